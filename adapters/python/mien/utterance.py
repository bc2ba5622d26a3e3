"""A line to speak."""

from __future__ import annotations

from collections.abc import Iterable
from typing import TYPE_CHECKING, NamedTuple

from .commands import check_variety, parse_phones
from .errors import warn
from .generated import checks
from .generated.behaviour.stresses import Stresses
from .generated.speech.alphabet import Alphabet
from .generated.speech.utterance import Utterance as CoreUtterance

if TYPE_CHECKING:
    import numpy as np
    from numpy.typing import NDArray


UNORDERED = "the phones of this line are out of order, and were sorted by their starts"


class Word(NamedTuple):
    """A word as it is written, with its punctuation, timed in seconds from the start of its line."""

    text: str
    start: float
    end: float


class Utterance(CoreUtterance):
    """Timed phones, each a symbol with its start and end in seconds; and their sound, if a voice made them."""

    __slots__ = ("audio", "markup", "sample_rate", "source", "spoken", "text", "words")

    def __init__(
        self,
        phones: Iterable[tuple[str, float, float]] = (),
        alphabet: Alphabet | str = Alphabet.AUTO,
        language: str = "",
    ) -> None:
        super().__init__()
        times, symbols = parse_phones(phones, {})
        given = list(zip(symbols, times[::2], times[1::2], strict=True))
        if (ordered := sorted(given, key=lambda phone: phone[1])) != given:
            warn(UNORDERED)
        for symbol, start, end in ordered:
            self.add(symbol, start, end)
        self.alphabet = checks.member(alphabet, Alphabet)
        check_variety(symbols, self.alphabet.name)
        self.language = checks.string(language)
        self.audio: NDArray[np.int16] | None = None
        """Mono samples, at `sample_rate` a second."""
        self.sample_rate = 0
        self.source = ""
        """Where its phones came from, such as "azure" or "alignment", if a reader or a recogniser made it."""
        self.text = ""
        """What it says, if that is known."""
        self.words: list[Word] = []
        self.markup = ""
        """Its script, for a character's `perform`, if it has one."""
        self.spoken: list[Word] = []
        """The times of the script's words as they are spoken, fillers included."""

    @property
    def duration(self) -> float:
        """When its last phone ends."""
        return self.phones[-1].end if self.phones else 0.0

    def stresses(self) -> list[tuple[str, float, float]]:
        """The rows for a character's `accompany`: its phones with a stress mark, or else what is heard in its audio."""
        marked = [(symbol, start, end) for symbol, start, end in self.phones if Stresses.is_marked(symbol)]
        if marked or self.audio is None:
            return marked
        from .recordings.listening import stress_times

        return [("ˈ", time, time) for time in stress_times(self.audio, self.sample_rate)]

    @property
    def sound_seconds(self) -> float:
        """The length of its audio, or 0 with none."""
        return 0.0 if self.audio is None else len(self.audio) / self.sample_rate

    def arguments(self) -> dict[str, object]:
        """The keys of a scenario's `speech.say`."""
        phones = [list(phone) for phone in self.phones]
        length = {"audio_seconds": self.audio_seconds} if self.audio_seconds else {}
        return {"alphabet": self.alphabet.name.lower(), "language": self.language, "phones": phones, **length}

    def performance(self) -> dict[str, object]:
        """The keys of a scenario's `act.perform`."""
        return {"text": self.markup, "words": [list(word) for word in self.spoken]}

    def commands(self) -> list[dict[str, object]]:
        """The commands of a scenario that play it, each still without its "at"."""
        script = [{"do": "act.perform", **self.performance()}] if self.markup else []
        return [{"do": "speech.say", **self.arguments()}, *script]

    def __repr__(self) -> str:
        symbols = " ".join(phone.symbol or "_" for phone in self.phones[:20]) + " ..." * (len(self.phones) > 20)
        return f"<Utterance of {self.duration:.2f} s: {symbols}>"
