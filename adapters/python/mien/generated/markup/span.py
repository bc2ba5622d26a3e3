# Generated from mien/markup/Span.hx. Do not edit.

from __future__ import annotations

from .script_word import ScriptWord


class Span:
    """A tag that is open."""

    __slots__ = ("name", "line", "column", "mark", "outer")

    def __init__(self) -> None:
        self.name = ""
        self.line = 0
        self.column = 0
        # The index of its Mark, or -1.
        self.mark = -1
        # The style outside it.
        self.outer = ScriptWord()
