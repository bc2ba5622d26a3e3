"""Cuts text into words, and compares them whatever their case and accents."""

from __future__ import annotations

import re
import unicodedata
from functools import lru_cache

WORD = r"(?:(?<!\S)-(?=\d))?[^\W_]+(?:(?:['’´]|(?<=\d)[.,:](?=\d))[^\W_]+)*"


def words(text: str) -> list[str]:
    """As they are written, without punctuation. "don't" and "-21.5" are one word each."""
    return re.findall(WORD, composed(text))


def composed(text: str) -> str:
    """Some keyboards and editors give a letter and its accent apart."""
    return unicodedata.normalize("NFC", text)


@lru_cache(50_000)
def folded(word: str) -> str:
    """The same for "Año" and "ano", and for "don't" and "dont"."""
    letters = unicodedata.normalize("NFKD", re.sub("['’´]", "", word)).casefold()
    return "".join(letter for letter in letters if not unicodedata.combining(letter))


def keys(text: str) -> tuple[str, ...]:
    return tuple(map(folded, words(text)))
