# Generated from mien/markup/Lexicon.hx. Do not edit.

from __future__ import annotations

from typing import TYPE_CHECKING, Final

from .. import support
from ..rig.words import Words
from . import writing
from .problem import Problem

if TYPE_CHECKING:
    from .pronunciation import Pronunciation

_MOST_ENTRIES: Final = 20000
_MOST_CONTEXTS: Final = 1000

# Later than any day.
LATEST: Final = 100000000
_LONGEST_TEXT: Final = 200
_BUCKETS: Final = 1024


class Lexicon:
    """Pronunciations by context and by day. A context is a path such as "gov.military", under the root ""."""

    __slots__ = ("contexts", "entries", "_heads", "_links")

    def __init__(self) -> None:
        # Every one that has been named, with its ancestors, but not the root.
        self.contexts: list[str] = []
        self.entries: list[Pronunciation] = []
        # A hash table: each bucket's latest entry, and for each entry the one before it, or -1.
        self._heads: list[int] = []
        self._links: list[int] = []

    @staticmethod
    def judge(entry: Pronunciation) -> str:
        """Why an entry cannot be added, or ""."""
        codes = support.code_points(entry.written)
        if len(codes) > _LONGEST_TEXT or len(entry.spoken) > _LONGEST_TEXT:
            return "a word and its pronunciation may each have 200 characters at most"
        if (len(codes) == 0 or not writing.is_letter(codes[0]) or writing.tidy(entry.written) != entry.written
                or ord(" ") in codes):
            return Problem.quote(entry.written) + " must be one word, and begin with a letter or a digit"
        return ("a revision's date must be a day such as 2010-06-30"
            if entry.since < 0 else Lexicon.judge_context(entry.context))

    @staticmethod
    def judge_context(context: str) -> str:
        steps = Words.split(context, ord("."))
        is_path = len(steps) <= 16 and "" not in steps and writing.tidy(context) == context
        if context == "" or (is_path and len(context) <= _LONGEST_TEXT):
            return ""
        return Problem.quote(context) + " is no context; write up to 16 names with dots between, as in gov.military"

    def clear(self) -> None:
        self.contexts.clear()
        self.entries.clear()
        self._heads.clear()
        self._links.clear()

    def excess(self, more_entries: int = 0, more_contexts: int = 0) -> str:
        """Why it is too large, or would be with another's entries; or ""."""
        if len(self.entries) + more_entries <= _MOST_ENTRIES and len(self.contexts) + more_contexts <= _MOST_CONTEXTS:
            return ""
        return "a lexicon may have 20,000 pronunciations and 1,000 contexts at most"

    def merge(self, other: Lexicon) -> str:
        """Takes in all of another, or else nothing; and returns why not, or ""."""
        new_entries = 0
        new_contexts = 0
        for entry in other.entries:
            new_entries += 1 if self._index_of(entry) < 0 else 0
        for context in other.contexts:
            new_contexts += 0 if self.has_context(context) else 1
        if self.excess(new_entries, new_contexts) != "":
            return self.excess(new_entries, new_contexts)
        items = other.contexts
        index = 0
        while index < len(items):
            context = items[index]
            index += 1
            self.add_context(context)
        items2 = other.entries
        index2 = 0
        while index2 < len(items2):
            entry = items2[index2]
            index2 += 1
            self.add(entry)
        return ""

    def has_context(self, context: str) -> bool:
        return context == "" or context in self.contexts

    def add_context(self, context: str) -> None:
        if not self.has_context(context):
            self.contexts.append(context)
            self.add_context(Lexicon._parent_of(context))

    def add(self, entry: Pronunciation) -> bool:
        """It takes the place of one with the same word, context and day, and returns whether there was one."""
        self.add_context(entry.context)
        while len(self._heads) < _BUCKETS:
            self._heads.append(-1)
        same = self._index_of(entry)
        if same >= 0:
            self.entries[same] = entry
            return True
        bucket = Lexicon._bucket_of(entry.written, entry.context)
        self._links.append(self._heads[bucket])
        self._heads[bucket] = len(self.entries)
        self.entries.append(entry)
        return False

    def look_up(self, written: str, context: str, day: int) -> str:
        """What the nearest context said of a word on that day, or "". An entry in small letters fits capitals too."""
        index = self._find(written, context, day)
        if index < 0:
            index = self._find(writing.small(written), context, day)
        if index >= 0 and self.entries[index].spoken != "":
            return self.entries[index].spoken
        return "" if context == "" else self.look_up(written, Lexicon._parent_of(context), day)

    def _index_of(self, entry: Pronunciation) -> int:
        index = self._find(entry.written, entry.context, entry.since)
        return index if index >= 0 and self.entries[index].since == entry.since else -1

    def _find(self, written: str, context: str, day: int) -> int:
        """The latest revision in that very context that is no later than the day, or -1."""
        found = -1
        index = -1 if len(self._heads) == 0 else self._heads[Lexicon._bucket_of(written, context)]
        while index >= 0:
            entry = self.entries[index]
            if (entry.since <= day and entry.written == written and entry.context == context
                    and (found < 0 or entry.since > self.entries[found].since)):
                found = index
            index = self._links[index]
        return found

    @staticmethod
    def _parent_of(context: str) -> str:
        codes = support.code_points(context)
        end = len(codes) - 1
        while end > 0 and codes[end] != ord("."):
            end -= 1
        return writing.part(codes, 0, end)

    @staticmethod
    def _bucket_of(written: str, context: str) -> int:
        hash = 0
        for code in support.code_points(written + context):
            hash = support.wrapping_add(support.wrapping_mul(hash, 31), code)
        return hash & (_BUCKETS - 1)
