# Generated from mien/markup/Script.hx. Do not edit.

from __future__ import annotations

from typing import TYPE_CHECKING

from .. import support
from ..control.status import Status
from .ending import Ending
from .script_word import ScriptWord

if TYPE_CHECKING:
    from .mark import Mark


class Script:
    """A line as markup gives it: words, how each is said, and what happens at them."""

    __slots__ = ("words", "marks", "pause", "problem", "line", "column")

    def __init__(self) -> None:
        self.words: list[ScriptWord] = []
        self.marks: list[Mark] = []
        # Seconds of silence after the last word.
        self.pause = 0.0
        # Why `read` refused its text, or "".
        self.problem = ""
        # Where the problem is, counted from 1.
        self.line = 0
        self.column = 0

    def read(self, text: str) -> Status:
        """Reads plain text, markup or SSML, in place of what it held."""
        self.words.clear()
        letters: list[int] = []
        sentence = 0
        for code in support.code_points(text + " "):
            if code > ord(" "):
                letters.append(code)
            elif len(letters) > 0:
                word = ScriptWord()
                sign = support.index_of(support.code_points(",.?!"), letters[len(letters) - 1])
                word.written = support.from_code_points(letters)
                word.spoken = word.written
                word.ending = Ending(sign + 1)
                word.sentence = sentence
                sentence += 1 if sign > 0 else 0
                self.words.append(word)
                letters.clear()
        return Status.OK

    def write(self) -> str:
        """Markup that reads back the same."""
        text = ""
        for word in self.words:
            text += ("" if text == "" else " ") + word.spoken
        return text
