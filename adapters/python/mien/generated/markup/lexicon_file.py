# Generated from mien/markup/LexiconFile.hx. Do not edit.

from __future__ import annotations

from typing import TYPE_CHECKING, Final

from ..script import number_text
from ..script.json import Json
from . import writing
from .lexicon import Lexicon
from .problem import Problem
from .pronunciation import Pronunciation

if TYPE_CHECKING:
    from ..script.json_leaf import JsonLeaf

VERSION: Final = 1
_LONGEST: Final = 4000000
_EXPECTED: Final = "expected a text, or a list of revisions such as [[\"2010-06-30\", \"text\"]]"


class LexiconFile:
    """Reads a lexicon's JSON: under "contexts", each context's words, each with a text or with rows of [day, text]."""

    __slots__ = ("problem", "is_newer", "lexicon")

    def __init__(self, contents: str) -> None:
        # Why it cannot be used, or "".
        self.problem = ""
        self.is_newer = False
        self.lexicon = Lexicon()
        is_too_long = len(contents) > _LONGEST
        fault = "it has over 4,000,000 characters" if is_too_long else self._read(contents)
        self.problem = fault

    def _read(self, contents: str) -> str:
        json = Json()
        line = json.read(contents)
        if line > 0:
            return Json.at(line) + "this is not a JSON object"
        for leaf in json.leaves:
            self.is_newer = leaf.section == "version" and leaf.is_number and leaf.number > VERSION
            if self.is_newer:
                return ("it has version " + number_text.format(leaf.number)
                    + ", which is newer than this Mien; upgrade Mien")
        has_contexts = False
        for hollow in json.hollows:
            fault = (self._take_context(hollow.key) if hollow.section == "contexts" and hollow.depth <= 2 else ""
                if hollow.depth == 0 else LexiconFile._misplaced(hollow))
            if fault != "":
                return Json.at(hollow.line) + fault
            has_contexts = has_contexts or hollow.depth > 0
        index = 0
        while index < len(json.leaves):
            leaf = json.leaves[index]
            is_row = leaf.mark == ord("[") and leaf.list_depth == 1
            fault = self._take(json.leaves, index, is_row)
            if fault != "":
                return Json.at(leaf.line) + fault
            has_contexts = has_contexts or leaf.section == "contexts"
            index += 3 if is_row else 1
        return "" if has_contexts else "this is not a lexicon: it has no \"contexts\""

    def _take(self, leaves: list[JsonLeaf], index: int, is_row: bool) -> str:
        leaf = leaves[index]
        if leaf.section == "version" and leaf.depth == 1 and leaf.is_number and leaf.number == VERSION:
            return ""
        if leaf.section != "contexts" or leaf.depth != 3:
            return LexiconFile._misplaced(leaf)
        if leaf.list_depth == 0 and (leaf.is_text or leaf.mark == ord("[")):
            return self._add(leaf, leaf.text, "") if leaf.is_text else ""
        if (not (is_row and LexiconFile._is_field(leaves, index + 1) and LexiconFile._is_field(leaves, index + 2))
                or (index + 3 < len(leaves) and leaves[index + 3].list_depth > 1)):
            return LexiconFile._misplaced(leaf)
        return self._add(leaf, leaves[index + 2].text, leaves[index + 1].text)

    @staticmethod
    def _is_field(leaves: list[JsonLeaf], index: int) -> bool:
        return (index < len(leaves) and leaves[index].is_text and leaves[index].list_depth == 2
            and leaves[index].depth == 3)

    @staticmethod
    def _misplaced(leaf: JsonLeaf) -> str:
        if leaf.section == "version":
            return "\"version\": expected a whole number from 1"
        if leaf.section != "contexts":
            return Problem.unknown("key", leaf.section, ["version", "contexts"])
        if leaf.depth >= 3:
            return Problem.quote(leaf.subkey) + ": " + _EXPECTED
        return "expected words within contexts, as in \"contexts\": {\"navy\": {\"RAN\": \"R A N\"}}"

    def _add(self, leaf: JsonLeaf, spoken: str, since: str) -> str:
        entry = Pronunciation(leaf.subkey, writing.tidy(spoken), leaf.key, writing.day(since))
        fault = Lexicon.judge(entry)
        if fault != "":
            return fault
        if self.lexicon.add(entry):
            return Problem.quote(entry.written) + " is given twice for one context and day"
        return self.lexicon.excess()

    def _take_context(self, context: str) -> str:
        fault = Lexicon.judge_context(context)
        if fault != "":
            return fault
        self.lexicon.add_context(context)
        return self.lexicon.excess()
