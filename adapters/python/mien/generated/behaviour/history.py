# Generated from mien/behaviour/History.hx. Do not edit.

from __future__ import annotations

from typing import Final

from .. import support
from ..math import noise

_MOST_WORDS: Final = 200


class History:
    """The latest content words that have been said, as hashes of their stems."""

    __slots__ = ("_hashes", "_oldest")

    def __init__(self) -> None:
        self._hashes: list[int] = []
        self._oldest = 0

    def add(self, stem: str) -> bool:
        """Notes a word, and returns whether it was new."""
        hash = noise.hash_text(0, stem)
        is_new = hash not in self._hashes
        if len(self._hashes) < _MOST_WORDS:
            self._hashes.append(hash)
        else:
            self._hashes[self._oldest] = hash
            self._oldest = support.remainder(self._oldest + 1, _MOST_WORDS)
        return is_new

    def clear(self) -> None:
        self._hashes.clear()
        self._oldest = 0
