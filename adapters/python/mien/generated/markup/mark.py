# Generated from mien/markup/Mark.hx. Do not edit.

from __future__ import annotations

from .mark_kind import MarkKind


class Mark:
    """A tag of a Script that makes something happen at a word."""

    __slots__ = ("kind", "name", "word", "words", "early", "amount", "seconds", "part", "date", "line", "column",
        "time")

    def __init__(self) -> None:
        self.kind = MarkKind.SIGNAL
        # The mark, expression, emotion, gesture, shape, clip, place or context that it names.
        self.name = ""
        # How many written words come before it. Fillers are not counted, so inserting them moves no mark.
        self.word = 0
        # How many written words it spans, or 0.
        self.words = 0
        # The seconds of pause that lie between it and its word.
        self.early = 0.0
        # Its strength, its size or a clip's speed.
        self.amount = 1.0
        # How long it lasts; 0 is the length of its span, or its natural length.
        self.seconds = 0.0
        # The hand or the clip's track that it names, or "".
        self.part = ""
        # The day that a context is read as of, such as "2010-06-30", or "".
        self.date = ""
        # Where its name is written, counted from 1.
        self.line = 0
        self.column = 0
        # Seconds into the line, once it is timed.
        self.time = 0.0

    def copy(self) -> Mark:
        mark = Mark()
        mark.kind = self.kind
        mark.name = self.name
        mark.word = self.word
        mark.words = self.words
        mark.early = self.early
        mark.amount = self.amount
        mark.seconds = self.seconds
        mark.part = self.part
        mark.date = self.date
        mark.line = self.line
        mark.column = self.column
        mark.time = self.time
        return mark

    def _is_state(self) -> bool:
        """Whether it holds for its span, so that giving it again shows no second start."""
        return (self.kind != MarkKind.SIGNAL and self.kind != MarkKind.GESTURE and self.kind != MarkKind.CLIP
            and self.kind != MarkKind.WALK and self.kind != MarkKind.TURN)
