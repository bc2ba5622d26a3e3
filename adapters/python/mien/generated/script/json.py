# Generated from mien/script/Json.hx. Do not edit.

from __future__ import annotations

from typing import Final

from .. import support
from . import number_text
from .json_leaf import JsonLeaf

_DEEPEST: Final = 32
_END: Final = -1
_NO_NUMBER: Final = 1e300


class Json:
    """Reads JSON as a flat list of leaves. A null is left out."""

    __slots__ = ("leaves", "hollows", "_codes", "_path", "_next", "_line", "_list_depth")

    def __init__(self) -> None:
        self.leaves: list[JsonLeaf] = []
        # The objects that have no members, and so no leaves.
        self.hollows: list[JsonLeaf] = []
        self._codes: list[int] = []
        self._path: list[str] = []
        self._next = 0
        self._line = 1
        self._list_depth = 0

    def read(self, text: str) -> int:
        """Returns 0 if the text is one JSON object, and otherwise the line on which it stops being so."""
        self._codes = support.code_points(text)
        self._next = 1 if len(self._codes) > 0 and self._codes[0] == 0xFEFF else 0
        if self._peek() == ord("{") and self._value() and self._peek() == _END:
            return 0
        return self._line

    @staticmethod
    def at(line: int) -> str:
        """How a message about a line begins."""
        return "line " + number_text.format(line + 0.0) + ": "

    @staticmethod
    def quoted(text: str) -> str:
        """Text as a JSON string."""
        result: list[int] = [ord("\"")]
        for code in support.code_points(text):
            if code < ord(" ") or code == 0x7F:
                for part in support.code_points("\\u00"):
                    result.append(part)
                result.append(number_text.code_of(code >> 4))
                result.append(number_text.code_of(code & 15))
                continue
            if code == ord("\"") or code == ord("\\"):
                result.append(ord("\\"))
            result.append(code)
        return support.from_code_points(result) + "\""

    def _current(self) -> int:
        return self._codes[self._next] if self._next < len(self._codes) else _END

    def _peek(self) -> int:
        """The next character that is not a space."""
        while self._current() != _END and self._current() <= ord(" "):
            self._line += 1 if self._current() == 0xA else 0
            self._next += 1
        return self._current()

    def _accept(self, code: int) -> bool:
        if self._peek() != code:
            return False
        self._next += 1
        return True

    def _value(self) -> bool:
        if len(self._path) + self._list_depth > _DEEPEST:
            return False
        if self._accept(ord("{")):
            if not self._accept(ord("}")):
                return self._members()
            self._add(ord("{"), "", 0.0)
            self.hollows.append(self.leaves.pop())
            return True
        if self._accept(ord("[")):
            self._add(ord("["), "", 0.0)
            return self._accept(ord("]")) or self._items()
        if not self._accept(ord("\"")):
            return self._word()
        text = self._rest()
        self._add(ord("\""), text, 0.0)
        return self._accept(ord("\""))

    def _members(self) -> bool:
        while self._accept(ord("\"")):
            key = self._rest()
            self._path.append(key)
            if not (self._accept(ord("\"")) and self._accept(ord(":")) and self._value()):
                return False
            self._path.pop()
            if not self._accept(ord(",")):
                return self._accept(ord("}"))
        return False

    def _items(self) -> bool:
        self._list_depth += 1
        while self._value():
            if not self._accept(ord(",")):
                self._list_depth -= 1
                return self._accept(ord("]"))
        return False

    def _rest(self) -> str:
        """The inside of a string, up to its closing quote."""
        text: list[int] = []
        while self._current() >= ord(" ") and self._current() != ord("\""):
            code = self._current()
            self._next += 1
            if code == ord("\\"):
                code = self._escaped()
            is_low = code >= 0xDC00 and code <= 0xDFFF and len(text) > 0
            if is_low and text[len(text) - 1] >= 0xD800 and text[len(text) - 1] < 0xDC00:
                code += 0x10000 + support.shift_left(text.pop() - 0xD800, 10) - 0xDC00
            text.append(code)
        if self._current() != ord("\"") and self._current() != _END:
            # A line break must not pass for space before the quote.
            self._codes[self._next] = ord("?")
        return support.from_code_points(text)

    def _escaped(self) -> int:
        letter = self._current()
        self._next += 1
        if letter != ord("u"):
            index = support.index_of(support.code_points("btn?fr"), letter)
            return letter if index < 0 else 8 + index
        code = 0
        for _ in range(4):
            code = (support.shift_left(code, 4)
                + number_text.digit_of(self._current() | 32 if self._current() >= ord("A") else self._current()))
            self._next += 1
        return code

    def _word(self) -> bool:
        letters: list[int] = []
        while (self._current() > ord(" ") and self._current() != ord(",") and self._current() != ord("}")
                and self._current() != ord("]")):
            letters.append(self._current())
            self._next += 1
        text = support.from_code_points(letters)
        is_flag = text == "true" or text == "false"
        amount = number_text.parse_decimal(text, _NO_NUMBER)
        if is_flag or amount != _NO_NUMBER:
            self._add(letters[0] if is_flag else ord("0"), "", 0.0 if is_flag else amount)
        return is_flag or amount != _NO_NUMBER or text == "null"

    def _add(self, mark: int, text: str, amount: float) -> None:
        self.leaves.append(JsonLeaf(self._key_at(0), self._key_at(1), self._key_at(2), len(self._path),
            mark == ord("\""), text, mark == ord("0"), amount, mark, self._list_depth, self._line))

    def _key_at(self, depth: int) -> str:
        return self._path[depth] if depth < len(self._path) else ""
