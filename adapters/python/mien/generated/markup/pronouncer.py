# Generated from mien/markup/Pronouncer.hx. Do not edit.

from __future__ import annotations

from typing import TYPE_CHECKING, Final

from .. import support
from . import script_limits, writing
from .ending import Ending
from .mark_kind import MarkKind

if TYPE_CHECKING:
    from .lexicon import Lexicon
    from .mark import Mark
    from .script import Script
    from .script_word import ScriptWord

# A word that is longer is not looked up.
_LONGEST_WORD: Final = 220

# Nor is a part with more signs in it than this, which bounds the work for each word.
_MOST_SIGNS: Final = 8


class Pronouncer:
    """Gives a Script's words the pronunciations of the contexts that they stand in."""

    __slots__ = ("_names", "_days", "_ends", "_took_stop")

    def __init__(self, context: str, day: int) -> None:
        # The contexts that hold, innermost last: each one's name, its day, and the word before which it ends.
        self._names: list[str] = []
        self._days: list[int] = []
        self._ends: list[int] = []
        # Whether the latest entry that was found took a full stop with it, as "Dr." does.
        self._took_stop = False
        self._names.append(context)
        self._days.append(day)
        self._ends.append(script_limits.MOST_WORDS + 1)

    def apply(self, lexicon: Lexicon, script: Script) -> None:
        """A word that a tag has given a pronunciation keeps it."""
        count = 0
        next = 0
        for i in range(len(script.words)):
            if script.words[i].written == "":
                continue
            while self._ends[len(self._ends) - 1] <= count:
                self._names.pop()
                self._days.pop()
                self._ends.pop()
            while next < len(script.marks) and script.marks[next].word <= count:
                if script.marks[next].kind == MarkKind.CONTEXT:
                    self._enter(script.marks[next])
                next += 1
            count += 1
            if script.words[i].spoken == script.words[i].written:
                self._pronounce(lexicon, script.words[i], i == len(script.words) - 1)
        script._count_sentences()

    def _enter(self, mark: Mark) -> None:
        outer = len(self._ends) - 1
        name = self._names[outer] if mark.name == "" else mark.name
        day = self._days[outer] if mark.date == "" else writing.day(mark.date)
        end = (mark.word + mark.words
            if mark.words > 0 and mark.word + mark.words < self._ends[outer] else self._ends[outer])
        self._names.append(name)
        self._days.append(day)
        self._ends.append(end)

    def _pronounce(self, lexicon: Lexicon, word: ScriptWord, is_last: bool) -> None:
        codes = support.code_points(word.written)
        self._took_stop = False
        if len(codes) <= _LONGEST_WORD:
            word.spoken = self._replaced(lexicon, codes, 0)
        if self._took_stop:
            word.spoken += "." if is_last and writing.ending(word.spoken) == Ending.NONE else ""
            word.ending = writing.ending(word.spoken)

    def _replaced(self, lexicon: Lexicon, codes: list[int], from_: int) -> str:
        """The longest entry wins: "C++" before "C", and "RAAF" within "(RAAF-led)," or "RAAF's" but not in "RAAFA"."""
        start = from_
        while start < len(codes) and not writing.is_letter(codes[start]):
            start += 1
        lead = writing.part(codes, from_, start)
        end = start
        signs = 0
        while end < len(codes) and (writing.is_letter(codes[end]) or signs < _MOST_SIGNS):
            signs += 0 if writing.is_letter(codes[end]) else 1
            end += 1
        shortest = end
        while end > start:
            if end == len(codes) or (not writing.is_letter(codes[end]) and not Pronouncer._joins(codes, end)):
                said = lexicon.look_up(writing.part(codes, start, end), self._names[len(self._names) - 1],
                    self._days[len(self._days) - 1])
                if said != "":
                    self._took_stop = codes[end - 1] == ord(".")
                    return lead + said + self._rest(lexicon, codes, end)
                shortest = end
            end -= 1
        if start == len(codes):
            return lead
        return lead + writing.part(codes, start, shortest) + self._rest(lexicon, codes, shortest)

    def _rest(self, lexicon: Lexicon, codes: list[int], from_: int) -> str:
        if from_ < len(codes) and Pronouncer._is_apostrophe(codes[from_]):
            return writing.part(codes, from_, len(codes))
        return self._replaced(lexicon, codes, from_)

    @staticmethod
    def _joins(codes: list[int], at: int) -> bool:
        """The stop in "example.com" parts nothing, and nor does the apostrophe in "don't". That in "RAAF's" does."""
        if at + 1 == len(codes) or not writing.is_letter(codes[at + 1]):
            return False
        return codes[at] == ord(".") or (Pronouncer._is_apostrophe(codes[at]) and codes[at + 1] != ord("s"))

    @staticmethod
    def _is_apostrophe(code: int) -> bool:
        return code == ord("'") or code == 0x2019
