# Generated from mien/speech/Vowel.hx. Do not edit.

from __future__ import annotations

from typing import TYPE_CHECKING, Final, NamedTuple

from . import letters
from .alphabet import Alphabet

if TYPE_CHECKING:
    from .sound import Sound


class Vowel(NamedTuple):
    """The middle of a syllable, and how likely it is to be the stressed one of its word."""

    time: float
    weight: float

    @staticmethod
    def is_marked(symbol: str, alphabet: Alphabet) -> bool:
        """Whether a phone carries its alphabet's mark of primary stress."""
        if alphabet == Alphabet.ARPABET:
            return letters.has(symbol, ord("1"))
        return letters.has(symbol, 0x2C8) or letters.has(symbol, ord("\"") if alphabet == Alphabet.SAMPA else ord("'"))

    @staticmethod
    def weight_of(symbol: str, first: Sound, alphabet: Alphabet) -> float:
        """What each second of a phone counts for: less if it is a weak vowel, and nothing if it is none."""
        name = letters.folded(symbol, "012ˈˌː'\"")
        if name == "w" or name == "j" or (name == "y" and alphabet == Alphabet.ARPABET):
            return 0.0
        return (first.strength if first.is_vowel() else 0.65 if name == "er" or name == "ɝ" else 0.45
            if name == "ɚ" else 0.0)


# The weight of one that is marked as stressed, which no length reaches.
MARKED: Final = 100000.0
