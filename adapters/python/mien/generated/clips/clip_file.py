# Generated from mien/clips/ClipFile.hx. Do not edit.

from __future__ import annotations

from typing import Final

from .. import support
from ..script import number_text
from ..script.json import Json
from . import clip_check
from .clip_draft import ClipDraft
from .clip_draft import _CURVE_COUNT as CLIP_DRAFT_CURVE_COUNT

VERSION: Final = 1

# The most characters that it reads: enough for the most numbers, as `write` gives them.
_LONGEST: Final = 32000000
_NO_NUMBER: Final = 1e300
_NOT_A_CLIP: Final = "this is not a clip: it must start with \"mien.clip 1\""
_FOR_NOTHING: Final = -1
_FOR_VERSION: Final = -2
_FOR_RATE: Final = -3


class ClipFile:
    """The text of a `._clip` file: `mien.clip 1`, perhaps `rate` and a number, then each curve's name and its
    numbers. Spaces, commas and line ends only separate, and `#` starts a comment.
    """

    __slots__ = ("_names", "_target", "_has_version", "_line")

    def __init__(self) -> None:
        self._names: list[str] = []
        self._target = _FOR_NOTHING
        self._has_version = False
        self._line = 1
        for curve in range(CLIP_DRAFT_CURVE_COUNT):
            self._names.append(ClipFile._folded(clip_check.name_of(curve)))

    @staticmethod
    def read(text: str) -> ClipDraft:
        draft = ClipDraft()
        if len(text) > _LONGEST:
            draft._problem = "it has over 32,000,000 characters"
            return draft
        file = ClipFile()
        fault = file._read_words(support.code_points(text), draft)
        draft._problem = "" if fault == "" else Json.at(file._line) + fault
        return draft

    @staticmethod
    def write(draft: ClipDraft) -> str:
        head = "mien.clip " + number_text.format(float(VERSION)) + "\nrate " + number_text.format(draft.rate)
        codes = support.code_points(head)
        for curve in range(CLIP_DRAFT_CURVE_COUNT):
            for i in range(len(draft._curves[curve])):
                gap = ("\n" + clip_check.name_of(curve) + " " if i == 0 else "\n "
                    if support.remainder(i, 12) == 0 else " ")
                for code in support.code_points(gap + number_text.format(draft._curves[curve][i])):
                    codes.append(code)
        codes.append(0xA)
        return support.from_code_points(codes)

    def _read_words(self, codes: list[int], draft: ClipDraft) -> str:
        start = 0
        is_comment = False
        end = len(codes) + 1
        for at in range(end):
            code = codes[at] if at < len(codes) else ord(" ")
            if not is_comment and code > ord(" ") and code != ord(",") and code != ord("#") and code != 0xFEFF:
                continue
            if at > start:
                fault = self._read_word(codes, start, at, draft)
                if fault != "":
                    return fault
            start = at + 1
            is_before_feed = start < len(codes) and codes[start] == 0xA
            ends_line = code == 0xA or (code == 0xD and not is_before_feed)
            is_comment = (is_comment or code == ord("#")) and not ends_line
            self._line += 1 if ends_line and start < len(codes) else 0
        return _NOT_A_CLIP if not self._has_version else "rate needs a number" if self._target == _FOR_RATE else ""

    def _read_word(self, codes: list[int], start: int, end: int, draft: ClipDraft) -> str:
        if end - start > 64:
            return "a word has over 64 characters" if self._has_version else _NOT_A_CLIP
        number = ClipFile._number_in(codes, start, end) if codes[start] <= ord("9") else _NO_NUMBER
        if number == _NO_NUMBER:
            return self._read_name(ClipFile._text_in(codes, start, end), draft)
        if self._target >= 0:
            draft._curves[self._target].append(number)
            return ""
        wanted = self._target
        self._target = _FOR_NOTHING
        if wanted == _FOR_RATE:
            draft.rate = number
            return "" if clip_check.is_rate(number) else "the rate must be from 1 to 240"
        if wanted == _FOR_NOTHING:
            return "expected the name of a curve before this number" if self._has_version else _NOT_A_CLIP
        self._has_version = number == VERSION
        if number > VERSION:
            return "it has version " + number_text.format(number) + ", which is newer than this Mien; upgrade Mien"
        return "" if self._has_version else _NOT_A_CLIP

    def _read_name(self, name: str, draft: ClipDraft) -> str:
        if not self._has_version:
            is_first = self._target == _FOR_NOTHING
            self._target = _FOR_VERSION
            return "" if is_first and ClipFile._folded(name) == "mien.clip" else _NOT_A_CLIP
        if self._target == _FOR_RATE:
            return "rate needs a number"
        self._target = (_FOR_RATE if ClipFile._folded(name) == "rate"
            else support.index_of(self._names, ClipFile._folded(name)))
        if self._target == _FOR_RATE:
            return ""
        if self._target < 0:
            return Json.quoted(name) + " is not a number, a bone, a face channel, \"position\" or \"rate\""
        is_repeated = draft._lines[self._target] > 0
        draft._lines[self._target] = self._line
        return name + " is given twice" if is_repeated else ""

    @staticmethod
    def _folded(name: str) -> str:
        """Names match in any case, with or without underscores."""
        letters: list[int] = []
        for code in support.code_points(name):
            if code != ord("_"):
                letters.append(code + 32 if code >= ord("A") and code <= ord("Z") else code)
        return support.from_code_points(letters)

    @staticmethod
    def _text_in(codes: list[int], start: int, end: int) -> str:
        word: list[int] = []
        for i in range(start, end):
            word.append(codes[i])
        return support.from_code_points(word)

    @staticmethod
    def _number_in(codes: list[int], start: int, end: int) -> float:
        """A short decimal is read in place, since a file is little else."""
        first = start + 1 if codes[start] == ord("-") else start
        digits = 0.0
        scale = 0.0
        for at in range(first, end):
            digit = codes[at] - ord("0")
            if digit >= 0 and digit <= 9 and at - first < 15:
                digits = 10.0 * digits + digit
                scale *= 10.0
            elif codes[at] == ord(".") and scale == 0.0 and end - first > 1:
                scale = 1.0
            else:
                return number_text.parse_decimal(ClipFile._text_in(codes, start, end), _NO_NUMBER)
        return _NO_NUMBER if first == end else (-digits if first > start else digits) / max(scale, 1.0)
