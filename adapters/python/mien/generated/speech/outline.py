# Generated from mien/speech/Outline.hx. Do not edit.

from __future__ import annotations

from typing import TYPE_CHECKING

from .viseme import Viseme

if TYPE_CHECKING:
    from .piece import Piece
    from .vowel import Vowel


class Outline:
    """What a script needs to know of its line's sounds."""

    __slots__ = ("vowels", "start", "end")

    def __init__(self) -> None:
        # In order of time.
        self.vowels: list[Vowel] = []
        # When the first sound starts and the last one ends; both 0 if there are none.
        self.start = 0.0
        self.end = 0.0

    def clear(self) -> None:
        self.vowels.clear()
        self.start = 0.0
        self.end = 0.0

    def add(self, piece: Piece) -> None:
        """A piece that comes out of its turn adds no vowels."""
        for vowel in piece.vowels:
            if len(self.vowels) == 0 or vowel.time >= self.vowels[len(self.vowels) - 1].time:
                self.vowels.append(vowel)
        for cue in piece.cues:
            if cue.sound.viseme != Viseme.SIL and (self.end == 0.0 or cue.start < self.start):
                self.start = cue.start
            if cue.sound.viseme != Viseme.SIL and cue.end > self.end:
                self.end = cue.end
