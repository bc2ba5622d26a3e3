"""Indented lines of code, wrapped to a width."""

from __future__ import annotations

import re
import textwrap
from collections.abc import Iterator
from contextlib import contextmanager

WIDTH = 120

# Where a long line may break, best first. A comma stays on its line; an operator starts the next.
_BREAKS = (" => ", ", ", " ? ", " if ", " : ", " else ", " || ", " or ", " && ", " and ", " + ", " - ", " * ")
_TOKEN = re.compile(
    r""""(?:\\.|[^"\\])*"|'(?:\\.|[^'\\])*'|/\*.*?\*/|[(\[{}\])]|""" + "|".join(map(re.escape, _BREAKS))
)


class Writer:
    def __init__(self, indent: str = "    ", breaks_in_brackets_only: bool = False) -> None:
        self.lines: list[str] = []
        self.unit = indent
        self.depth = 0
        self.least_nesting = int(breaks_in_brackets_only)

    @property
    def margin(self) -> str:
        return self.unit * self.depth

    @property
    def room(self) -> int:
        return WIDTH - len(self.margin)

    def verbatim(self, text: str) -> None:
        self.lines.append(self.margin + text if text else "")

    def line(self, code: str) -> None:
        margin, nesting = self.margin, 0
        while len(margin + code) > WIDTH and (found := self._break(code, WIDTH - len(margin), nesting)):
            position, nesting = found
            self.lines.append(margin + code[:position].rstrip())
            margin, code = self.margin + self.unit * (2 if code.endswith((":", "{")) else 1), code[position:].lstrip()
        self.lines.append(margin + code)

    def _break(self, code: str, room: int, nesting: int) -> tuple[int, int] | None:
        """The position of the best break within `room`, and how many brackets are open there."""
        candidates = []
        for token in _TOKEN.finditer(code):
            nesting += (token[0] in "([{") - (token[0] in ")]}")
            position = token.start() + (token[0] in (", ", "("))
            if nesting < self.least_nesting or not 0 < position <= room:
                continue
            if token[0] == " => " and nesting > 0:
                continue  # JavaScript allows no break before a lambda's arrow.
            if token[0] in _BREAKS:
                candidates.append((int(position < room // 4), nesting, _BREAKS.index(token[0]), -position))
            elif token[0] == "(" and position >= room // 4 and code[position] != ")":
                candidates.append((2, nesting, 0, -position))  # The last resort: just inside a bracket.
        if not candidates:
            return None
        _, nesting, _, negated = min(candidates)
        return -negated, nesting

    def prose(self, prefix: str, text: str) -> None:
        for line in wrap(text, self.room - len(prefix)):
            self.verbatim((prefix + line).rstrip())

    def blank(self) -> None:
        if self.lines and self.lines[-1] and not self.lines[-1].endswith(("{", ":")):
            self.lines.append("")

    @contextmanager
    def indented(self) -> Iterator[None]:
        self.depth += 1
        yield
        self.depth -= 1

    def text(self) -> str:
        return "\n".join(self.lines).strip("\n") + "\n"


def wrap(text: str, width: int) -> list[str]:
    """Refills each paragraph; an empty line separates them."""
    lines: list[str] = []
    for paragraph in text.split("\n\n"):
        lines += ["", *textwrap.wrap(paragraph, width, break_long_words=False, break_on_hyphens=False)]
    return lines[1:]
