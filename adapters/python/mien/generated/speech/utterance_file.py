# Generated from mien/speech/UtteranceFile.hx. Do not edit.

from __future__ import annotations

from typing import TYPE_CHECKING, Final

from .. import names, support
from ..control.status import Status
from ..script import number_text
from ..script.json import Json
from .alphabet import ALPHABET_BY_VALUE, Alphabet
from .phone import Phone
from .utterance import Utterance
from .utterance import MOST_PHONES as UTTERANCE_MOST_PHONES

if TYPE_CHECKING:
    from ..script.json_leaf import JsonLeaf

# Version 2 added `markup` and `spoken`. A file without them is still written as version 1.
VERSION: Final = 2

# The most characters that it reads.
LONGEST: Final = 16000000
_LISTS: Final[tuple[str, ...]] = ("phones", "words", "spoken")


class UtteranceFile:
    """Reads a line that a game is given as text: a baked `.utterance`, or MaryTTS's REALISED_DURATIONS."""

    __slots__ = ("problem", "utterance", "text", "words", "markup", "spoken")

    def __init__(self, contents: str) -> None:
        # Why it cannot be spoken, or "".
        self.problem = ""
        # Empty if there is a problem.
        self.utterance = Utterance()
        # What it says, if the file tells.
        self.text = ""
        # Each word as it is written, with its start and end, if the file tells.
        self.words: list[Phone] = []
        # The line's script and its words' times, for the character's `perform`; or "" and none.
        self.markup = ""
        self.spoken: list[Phone] = []
        fault = "it has over 16,000,000 characters" if len(contents) > LONGEST else self._read(contents)
        self.problem = fault
        if self.problem != "":
            self.utterance.phones.clear()
            self.words.clear()
            self.spoken.clear()
            self.markup = ""

    def _read(self, contents: str) -> str:
        codes = support.code_points(contents)
        first = 0
        while first < len(codes) and (codes[first] <= ord(" ") or codes[first] == 0xFEFF):
            first += 1
        return (self._read_baked(contents)
            if first < len(codes) and codes[first] == ord("{") else self._read_durations(codes, first))

    def _read_baked(self, contents: str) -> str:
        json = Json()
        line = json.read(contents)
        if line > 0:
            return Json.at(line) + "this is not a JSON object"
        has_phones = False
        for leaf in json.leaves:
            if leaf.section == "version" and leaf.is_number and leaf.number > VERSION:
                return ("it has version " + number_text.format(leaf.number)
                    + ", which is newer than this Mien; upgrade Mien")
            has_phones = has_phones or leaf.section == "phones"
        if not has_phones:
            return "this is not an utterance: it has no \"phones\""
        index = 0
        while index < len(json.leaves):
            leaf = json.leaves[index]
            is_row = leaf.list_depth > 0 and leaf.section in _LISTS
            fault = self._take_row(json.leaves, index) if is_row else self._take(leaf)
            if fault != "":
                return Json.at(leaf.line) + Json.quoted(leaf.section) + ": " + fault
            index += 4 if is_row else 1
        return ""

    def _take(self, leaf: JsonLeaf) -> str:
        is_text = leaf.depth == 1 and leaf.is_text
        match leaf.section:
            case "alphabet":
                if not (is_text and leaf.text in names.ALPHABET):
                    return "expected the name of an alphabet, such as \"ipa\""
                self.utterance.alphabet = ALPHABET_BY_VALUE[support.index_of(names.ALPHABET, leaf.text)]
            case "language":
                self.utterance.language = leaf.text
            case "markup":
                self.markup = leaf.text
            case "text":
                self.text = leaf.text
            case "version":
                is_known = leaf.number == 1.0 or leaf.number == VERSION
                return "" if leaf.depth == 1 and is_known else "expected a whole number from 1"
            case "phones" | "spoken" | "words":
                return "" if leaf.depth == 1 and leaf.mark == ord("[") else "expected a list"
            case _:
                return ("unknown key; an utterance has version, alphabet, language, text, phones, words, "
                    + "markup and spoken")
        return "" if is_text else "expected text"

    def _take_row(self, leaves: list[JsonLeaf], index: int) -> str:
        """The leaf at `index` opens a row."""
        length = 0
        while index + length + 1 < len(leaves) and leaves[index + length + 1].list_depth > 1:
            length += 1
        if (length != 3 or leaves[index].mark != ord("[") or leaves[index + 1].depth != 1
                or not (leaves[index + 1].is_text and leaves[index + 2].is_number and leaves[index + 3].is_number)):
            return "expected [text, start, end]"
        row = Phone(leaves[index + 1].text, leaves[index + 2].number, leaves[index + 3].number)
        if leaves[index].section == "spoken":
            return UtteranceFile._append(self.spoken, row)
        return (UtteranceFile._append(self.words, row)
            if leaves[index].section == "words" else UtteranceFile._append(self.utterance.phones, row))

    def _read_durations(self, codes: list[int], first: int) -> str:
        """Each row after a `#` is an end time, a colour and a phone."""
        if first == len(codes) or codes[first] != ord("#"):
            return "this is neither a baked utterance nor MaryTTS's durations"
        self.utterance.alphabet = Alphabet.SAMPA
        field: list[int] = []
        fields: list[str] = []
        line = 1
        start = 0.0
        for index in range(len(codes) + 1):
            code = codes[index] if index < len(codes) else 0xA
            if code > ord(" ") and index > first:
                field.append(code)
            elif len(field) > 0:
                fields.append(support.from_code_points(field))
                field.clear()
            if (code == 0xA or code == 0xD) and len(fields) > 0:
                end = number_text.parse_decimal(fields[0], -1.0)
                fault = ("expected an end time, a number and a phone"
                    if len(fields) != 3 or end < 0.0
                    else UtteranceFile._append(self.utterance.phones, Phone(fields[2], start, end)))
                if fault != "":
                    return Json.at(line) + fault
                start = end
                fields.clear()
            line += 1 if code == 0xA else 0
        return ""

    @staticmethod
    def _append(rows: list[Phone], row: Phone) -> str:
        if len(rows) == UTTERANCE_MOST_PHONES:
            return "there are over 200,000"
        status = Utterance._judge(row, rows[len(rows) - 1].start if len(rows) > 0 else 0.0)
        if status != Status.OK:
            return (Json.quoted(row.symbol)
                + (" is out of order" if status == Status.OUT_OF_ORDER else " is not within 0 to 14400 s"))
        rows.append(row)
        return ""
