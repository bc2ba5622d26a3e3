# Generated from mien/speech/Reading.hx. Do not edit.

from __future__ import annotations

from typing import Final

from ..control.status import Status
from ..text import languages, pacing
from ..text.passage import Passage
from ..text.reader import Reader
from ..text.transcript import Transcript
from .alphabet import Alphabet
from .utterance import Utterance
from .utterance import MOST_PHONES as UTTERANCE_MOST_PHONES

# In characters: ten for each phone that a line may hold.
_LONGEST_TEXT: Final = 2000000


class Reading:
    """Turns writing into timed phones. Each Reading reads one line."""

    __slots__ = ("utterance", "is_guess")

    def __init__(self) -> None:
        # The phones, in order and within an Utterance's limits, with the alphabet and the language set.
        self.utterance = Utterance()
        # Whether some of it was in a script or a language that has no rules here.
        self.is_guess = False
        self.utterance.alphabet = Alphabet.IPA

    def read_timed(self, given: Utterance) -> Status:
        """`given` is valid, and its alphabet is Words or Characters."""
        rows = given.phones
        are_words = given.alphabet == Alphabet.WORDS
        whole = Passage()
        for i in range(len(rows)):
            if not are_words or len(whole.letters) < languages.ENOUGH:
                whole.append(rows[i].symbol + " " if are_words else rows[i].symbol, i)
        reader = Reader(self._choose(given.language, whole))
        if are_words:
            end = len(rows)
            for i in range(end):
                transcript = Transcript()
                reader.read_text(rows[i].symbol, 0, transcript)
                end2 = min(rows[i].end, rows[i + 1].start) if i + 1 < len(rows) else rows[i].end
                pacing.fill(transcript, rows[i].start, end2, self.utterance.phones)
                if len(self.utterance.phones) > UTTERANCE_MOST_PHONES:
                    break
        else:
            transcript = Transcript()
            reader.read(whole, transcript)
            pacing.follow(transcript, rows, self.utterance.phones)
        self.is_guess = reader.is_guess
        return self.utterance.validate()

    def read_text(self, text: str, seconds: float, language: str) -> Status:
        """Spreads a text over some seconds, or takes a natural pace if they are 0."""
        if len(text) > _LONGEST_TEXT:
            return Status.WRONG_LENGTH
        passage = Passage()
        passage.append(text, 0)
        reader = Reader(self._choose(language, passage))
        transcript = Transcript()
        reader.read(passage, transcript)
        transcript.gap(0.0, 0)
        pacing.fill(transcript, 0.0, seconds if seconds > 0.0 else pacing.natural_seconds(transcript),
            self.utterance.phones)
        self.is_guess = reader.is_guess
        return self.utterance.validate()

    def measure(self, words: list[str], language: str) -> list[float]:
        """How many seconds each word of a text takes at a natural pace. It settles the utterance's language too."""
        whole = Passage()
        for word in words:
            if len(whole.letters) < languages.ENOUGH:
                whole.append(word + " ", 0)
        reader = Reader(self._choose(language, whole))
        lengths: list[float] = []
        index = 0
        while index < len(words):
            word = words[index]
            index += 1
            transcript = Transcript()
            reader.read_text(word, 0, transcript)
            lengths.append(pacing.natural_seconds(transcript))
        return lengths

    def _choose(self, language: str, passage: Passage) -> str:
        self.utterance.language = languages.detect(passage) if language == "" else language
        return self.utterance.language
