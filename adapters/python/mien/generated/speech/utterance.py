# Generated from mien/speech/Utterance.hx. Do not edit.

from __future__ import annotations

from typing import Final

from .. import support
from ..control.status import Status
from .alphabet import Alphabet
from .phone import Phone

MOST_PHONES: Final = 200000
LONGEST_SECONDS: Final = 14400.0


class Utterance:
    """A line to speak. In a scenario, its fields are the keys of the command."""

    __slots__ = ("phones", "alphabet", "language", "audio_seconds")

    def __init__(self) -> None:
        # Up to 200,000 phones within four hours. They are sorted by their starts, and each ends by the next.
        self.phones: list[Phone] = []
        # What the symbols are.
        self.alphabet = Alphabet.AUTO
        # A code such as "en" or "fr-CA", which picks the entries of the phone map that apply.
        self.language = ""
        # The length of its sound, or 0 if that is not known. The line lasts as long, and phones past it are cut.
        self.audio_seconds = 0.0

    def add(self, symbol: str, start: float, end: float) -> None:
        self.phones.append(Phone(symbol, start, end))

    def validate(self) -> Status:
        """Whether it can be spoken as it is. Phones that only need sorting are OutOfOrder too."""
        code: int = self.alphabet
        if code < 0 or code > Alphabet.CHARACTERS:
            return Status.OUT_OF_RANGE
        if not (self.audio_seconds >= 0.0 and self.audio_seconds <= LONGEST_SECONDS):
            return Status.OUT_OF_RANGE
        if len(self.phones) > MOST_PHONES:
            return Status.WRONG_LENGTH
        latest = 0.0
        for phone in self.phones:
            status = Utterance._judge(phone, latest)
            if status != Status.OK:
                return status
            latest = phone.start
        return Status.OK

    def _sorted(self) -> Utterance:
        """A copy with its phones in order of their starts. Ties keep their order."""
        copy = Utterance()
        copy.alphabet = self.alphabet
        copy.language = self.language
        copy.audio_seconds = self.audio_seconds
        items = self.phones
        index = 0
        while index < len(items):
            phone = items[index]
            index += 1
            copy.phones.append(phone)
        width = 1
        while width < len(self.phones):
            copy._merge_runs(width)
            width += width
        return copy

    def _merge_runs(self, width: int) -> None:
        """Merges each pair of sorted runs of that width."""
        runs = self.phones.copy()
        left = 0
        right = 0
        for i in range(len(runs)):
            middle = i - support.remainder(i, 2 * width) + width
            if i == middle - width:
                left = i
                right = middle
            has_right = right < middle + width and right < len(runs)
            takes_right = has_right and (left == middle or runs[right].start < runs[left].start)
            self.phones[i] = runs[right if takes_right else left]
            right += 1 if takes_right else 0
            left += 0 if takes_right else 1

    @staticmethod
    def _judge(phone: Phone, latest: float) -> Status:
        """Whether a phone may follow one that starts at `latest`."""
        phone_symbol, phone_start, phone_end = phone
        if not (phone_start >= 0.0 and phone_start <= LONGEST_SECONDS and abs(phone_end) <= LONGEST_SECONDS):
            return Status.OUT_OF_RANGE
        return Status.OUT_OF_ORDER if phone_start < latest or phone_end < phone_start else Status.OK
