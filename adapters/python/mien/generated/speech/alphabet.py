# Generated from mien/speech/Alphabet.hx. Do not edit.

from enum import IntEnum


class Alphabet(IntEnum):
    """What a line's symbols are: phones in some spelling, the visemes of some tool, words or characters."""

    AUTO = 0
    """Whichever of the next five knows the most of the line's phones."""
    ARPABET = 1
    """In either case, with or without stress digits, and with TIMIT's extra phones."""
    IPA = 2
    SAMPA = 3
    """SAMPA or X-SAMPA, as MaryTTS writes it."""
    ROMAJI = 4
    """Japanese, as Open JTalk and Julius write it."""
    PINYIN = 5
    """Mandarin initials and finals, with or without tone digits."""
    OCULUS = 6
    """The names of our own 15 visemes."""
    AZURE = 7
    """Azure's viseme ids, from "0" to "21"."""
    SAPI = 8
    """SAPI's viseme ids, from "0" to "21"."""
    POLLY = 9
    """The visemes of Amazon Polly's speech marks."""
    RHUBARB = 10
    """Rhubarb's letters. It knows Papagayo's names too, but its E is the rounded shape."""
    PAPAGAYO = 11
    """The Preston Blair names of Papagayo and Moho, such as MBP and etc."""
    WORDS = 12
    """Each symbol is a written word, or several."""
    CHARACTERS = 13
    """Each symbol is one character of a text, spaces and punctuation included."""


ALPHABET_BY_VALUE = {member.value: member for member in Alphabet}
