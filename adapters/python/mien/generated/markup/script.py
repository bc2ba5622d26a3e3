# Generated from mien/markup/Script.hx. Do not edit.

from __future__ import annotations

from typing import TYPE_CHECKING

from ..control.status import Status
from . import script_limits, script_text
from .ending import Ending
from .mark_kind import MarkKind
from .parser import Parser
from .xml_tokens import XmlTokens

if TYPE_CHECKING:
    from .mark import Mark
    from .script_word import ScriptWord


class Script:
    """A line as markup gives it: words, how each is said, and what happens at them."""

    __slots__ = ("words", "marks", "pause", "is_prepared", "ignored", "problem", "line", "column")

    def __init__(self) -> None:
        self.words: list[ScriptWord] = []
        # In the order of their words.
        self.marks: list[Mark] = []
        # Seconds of silence after the last word.
        self.pause = 0.0
        # Whether it has its pronunciations, disfluencies and tone of voice already.
        self.is_prepared = False
        # The SSML that it passed over, such as "phoneme" or "prosody contour", each once; up to 32.
        self.ignored: list[str] = []
        # Why `read` refused its text, or the first thing that a lenient one dropped; or "".
        self.problem = ""
        # Where the problem is, counted from 1.
        self.line = 0
        self.column = 0

    @staticmethod
    def escape(plain: str) -> str:
        """Markup for a text that is to be spoken just as it is."""
        return XmlTokens.escape(plain)

    def read(self, text: str, is_lenient: bool = False) -> Status:
        """Reads plain text, markup or SSML, in place of what it held. A lenient reading drops bad tags."""
        self._clear()
        if len(text) > script_limits.LONGEST:
            return self._refuse(Status.WRONG_LENGTH, "it has over 2,000,000 characters; split it into lines")
        parser = Parser(text)
        parser.read(self, is_lenient)
        if self._is_too_long():
            return self._refuse(Status.WRONG_LENGTH, "it has over 10,000 words or tags; split it into lines")
        self.problem = parser.tag.problem.cause
        self.line = parser.tag.problem.line
        self.column = parser.tag.problem.column
        if self.problem != "" and not is_lenient:
            self._clear()
            return Status.MALFORMED
        self._count_sentences()
        return Status.OK

    def write(self) -> str:
        """Markup that reads back the same."""
        return script_text.write(self)

    def part(self, first: int, end: int) -> Script:
        """The words from `first` up to `end`, with their marks. An expression, a look or a context that spans into
        them begins again at the first; a gesture, a clip or a walk does not.
        """
        run = Script()
        run.is_prepared = self.is_prepared
        run.pause = self.pause if end >= len(self.words) else 0.0
        from_ = 0
        to = 0
        end2 = end if end < len(self.words) else len(self.words)
        for i in range(end2):
            to += 0 if self.words[i].written == "" else 1
            from_ = to if i < first else from_
            if i >= first:
                run.words.append(self.words[i].copy())
        end3 = len(self.marks)
        for i in range(end3):
            mark = self.marks[i].copy()
            until = mark.word + mark.words if mark.word + mark.words < to else to
            is_within = mark.word >= from_ and (mark.word < to or end >= len(self.words))
            if is_within or (mark.word < from_ and until > from_ and mark._is_state()):
                mark.word = mark.word - from_ if is_within else 0
                mark.words = until - from_ - mark.word
                mark.early = mark.early if is_within else 0.0
                run.marks.append(mark)
        run._count_sentences()
        return run

    def _drop_contexts(self) -> None:
        wanted: list[bool] = []
        for mark in self.marks:
            wanted.append(mark.kind != MarkKind.CONTEXT)
        self._keep_marks(wanted)

    def _keep_marks(self, wanted: list[bool]) -> None:
        kept = 0
        end = len(self.marks)
        for i in range(end):
            if wanted[i] and kept < i:
                self.marks[kept] = self.marks[i].copy()
            kept += 1 if wanted[i] else 0
        while len(self.marks) > kept:
            self.marks.pop()

    def _is_too_long(self) -> bool:
        return len(self.words) > script_limits.MOST_WORDS or len(self.marks) > script_limits.MOST_WORDS

    def _ignore(self, name: str) -> None:
        if len(self.ignored) < 32 and name not in self.ignored:
            self.ignored.append(name)

    def _count_sentences(self) -> None:
        sentence = 0
        for word in self.words:
            word.sentence = sentence
            sentence += 0 if word.ending == Ending.NONE or word.ending == Ending.COMMA else 1

    def _refuse(self, status: Status, cause: str) -> Status:
        self._clear()
        self.problem = cause
        self.line = 0
        self.column = 0
        return status

    def _clear(self) -> None:
        self.words.clear()
        self.marks.clear()
        self.ignored.clear()
        self.pause = 0.0
        self.is_prepared = False
