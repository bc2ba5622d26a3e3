# Generated from mien/markup/Problem.hx. Do not edit.

from __future__ import annotations

from typing import Final

from .. import support
from ..rig import nearest
from ..script import number_text
from ..script.json import Json

_LONGEST_QUOTE: Final = 60


class Problem:
    """The first thing found wrong with a text, and where."""

    __slots__ = ("cause", "line", "column", "count")

    def __init__(self) -> None:
        self.cause = ""
        self.line = 0
        self.column = 0
        # How many have been found.
        self.count = 0

    @staticmethod
    def quote(text: str) -> str:
        """A user's text for a message: short, and on one line."""
        codes = support.code_points(text)
        kept: list[int] = []
        for i in range(len(codes) if len(codes) < _LONGEST_QUOTE else _LONGEST_QUOTE):
            kept.append(codes[i])
        return Json.quoted(support.from_code_points(kept) + ("..." if len(codes) > _LONGEST_QUOTE else ""))

    @staticmethod
    def unknown(what: str, name: str, known: list[str]) -> str:
        """Says that a name is not known, with the nearest that is, or else the first few."""
        hint = nearest.hint(name, known)
        if hint == "":
            for i in range(len(known) if len(known) < 16 else 16):
                hint += ("; use one of " if i == 0 else ", ") + known[i]
        return "unknown " + what + " " + Problem.quote(name) + ("; there are none" if hint == "" else hint)

    def add(self, at_line: int, at_column: int, why: str) -> None:
        if self.count == 0:
            self.cause = why
            self.line = at_line
            self.column = at_column
        self.count += 1

    def add_unknown(self, at_line: int, at_column: int, what: str, name: str, known: list[str]) -> None:
        """A suggestion is costly to find, so only the first problem gets one."""
        self.add(at_line, at_column, Problem.unknown(what, name, known) if self.count == 0 else "")

    def clear(self) -> None:
        self.cause = ""
        self.line = 0
        self.column = 0
        self.count = 0

    def message(self) -> str:
        """The cause, after its place if it has one."""
        if self.line == 0:
            return self.cause
        return ("line " + number_text.format(self.line + 0.0) + ", column " + number_text.format(self.column + 0.0)
            + ": " + self.cause)
