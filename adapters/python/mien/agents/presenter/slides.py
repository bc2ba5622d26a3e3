"""What is known of a slide."""

from __future__ import annotations

from collections.abc import Iterable
from typing import NamedTuple


class Box(NamedTuple):
    """In shares of the slide's width and height, from its top left corner."""

    left: float
    top: float
    right: float
    bottom: float

    @classmethod
    def around(cls, points: Iterable[tuple[float, float]]) -> Box:
        across, down = zip(*points, strict=True)
        return cls(min(across), min(down), max(across), max(down))

    def holds(self, other: Box) -> bool:
        """Whether the other's middle is inside it."""
        across, down = (other.left + other.right) / 2, (other.top + other.bottom) / 2
        return self.left <= across <= self.right and self.top <= down <= self.bottom


class Shape(NamedTuple):
    name: str
    box: Box | None
    """The part of it that is on the slide. None if it is hidden, or wholly off the slide."""
    is_text: bool
    """Whether it is a frame for words, which may fill only a corner of it."""


class Slide(NamedTuple):
    number: int
    """As PowerPoint counts, with the hidden ones."""
    title: str
    text: str
    notes: str
    shapes: tuple[Shape, ...]
    picture: bytes = b""
    """WebP, once it is drawn."""
