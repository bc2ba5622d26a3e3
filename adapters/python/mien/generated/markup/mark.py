# Generated from mien/markup/Mark.hx. Do not edit.

from __future__ import annotations


class Mark:
    """A tag of a Script that makes something happen at a word."""

    __slots__ = ("name", "word")

    def __init__(self) -> None:
        self.name = ""
        # How many written words come before it. Fillers are not counted, so inserting them moves no mark.
        self.word = 0
