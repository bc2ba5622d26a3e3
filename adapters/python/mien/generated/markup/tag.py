# Generated from mien/markup/Tag.hx. Do not edit.

from __future__ import annotations

from typing import TYPE_CHECKING, Final

from .. import support
from ..rig.words import Words
from ..script import number_text
from . import writing
from .problem import Problem
from .xml_attribute import XmlAttribute

if TYPE_CHECKING:
    from .xml_tokens import XmlTokens

_NO_NUMBER: Final = 1e300


class Tag:
    """The attributes of the tag just read, as checked values. A bad one is noted, and gives its fallback."""

    __slots__ = ("name", "line", "column", "is_empty", "problem", "_attributes")

    def __init__(self) -> None:
        # In lower case.
        self.name = ""
        self.line = 0
        self.column = 0
        self.is_empty = False
        self.problem = Problem()
        self._attributes: list[XmlAttribute] = []

    @staticmethod
    def number_in(text: str) -> float:
        """A decimal, or what NumberText writes; NO_NUMBER for anything else."""
        codes = support.code_points(text)
        unsigned = writing.part(codes, 1 if len(codes) > 0 and codes[0] == ord("+") else 0, len(codes))
        exact = number_text.parse(unsigned, _NO_NUMBER)
        return exact if abs(exact) < _NO_NUMBER else number_text.parse_decimal(unsigned, _NO_NUMBER)

    def take(self, tokens: XmlTokens, known: str) -> None:
        self.name = known
        self.line = tokens.line
        self.column = tokens.column
        self.is_empty = tokens.is_empty
        self._attributes.clear()
        for given in tokens.attributes:
            # Namespaces, xml:lang and vendors' own attributes mean nothing here.
            if given.key != "xmlns" and ord(":") not in support.code_points(given.key):
                self._attributes.append(XmlAttribute(writing.folded(given.key), given.value, given.line, given.column))

    def allow(self, keys: str) -> None:
        """Notes any attribute that is not among `keys`, which spaces part."""
        known = Words.split(keys)
        folded: list[str] = []
        for key in known:
            folded.append(writing.folded(key))
        for i in range(len(self._attributes)):
            given = self._attributes[i]
            if keys == "":
                self.problem.add(given.line, given.column,
                    "<" + self.name + "> takes no attributes; remove " + given.key)
            elif given.key not in folded:
                self.problem.add_unknown(given.line, given.column, "<" + self.name + "> attribute", given.key, known)

    def has(self, key: str) -> bool:
        return self._find(key) >= 0

    def text(self, key: str) -> str:
        index = self._find(key)
        return "" if index < 0 else writing.tidy(self._attributes[index].value)

    def required(self, key: str) -> str:
        if self.text(key) == "":
            self.problem.add(self.line, self.column, "<" + self.name + "> needs " + key + "=\"...\"")
        return self.text(key)

    def place(self, key: str) -> XmlAttribute:
        """Where an attribute stands, or else its tag."""
        index = self._find(key)
        return XmlAttribute(key, "", self.line, self.column) if index < 0 else self._attributes[index]

    def number(self, key: str, low: float, high: float, fallback: float) -> float:
        if not self.has(key):
            return fallback
        value = 0.01 * self.before(key, "%") if self.unit(key, "%") else Tag.number_in(self.text(key))
        return self.within(key, value, low, high, fallback, "a number")

    def seconds(self, key: str, high: float, fallback: float) -> float:
        """"1.5", "1.5s" or "1500ms"."""
        if not self.has(key):
            return fallback
        value = (self.before(key, "ms") / 1000.0
            if self.unit(key, "ms") else self.before(key, "s" if self.unit(key, "s") else ""))
        return self.within(key, value, 0.0, high, fallback, "a time such as 0.5s or 500ms, in seconds")

    def match(self, key: str, names: str) -> int:
        """The place of its value among `names`, which spaces part; or -1."""
        folded: list[str] = []
        for each in Words.split(names):
            folded.append(writing.folded(each))
        return support.index_of(folded, writing.folded(self.text(key))) if self.has(key) else -1

    def choice(self, key: str, names: str, fallback: int) -> int:
        """As `match`, but any other value is a problem."""
        index = self.match(key, names)
        at = self.place(key)
        if index < 0 and self.has(key):
            self.problem.add_unknown(at.line, at.column, key, self.text(key), Words.split(names))
        return fallback if index < 0 else index

    def unit(self, key: str, ending: str) -> bool:
        """Whether its value ends in a unit."""
        codes = support.code_points(self.text(key))
        wanted = support.code_points(ending)
        for i in range(len(wanted)):
            if len(codes) < len(wanted) or (codes[len(codes) - len(wanted) + i] | 32) != wanted[i]:
                return False
        return True

    def before(self, key: str, ending: str) -> float:
        """The number before its unit."""
        codes = support.code_points(self.text(key))
        return Tag.number_in(writing.tidy(writing.part(codes, 0, len(codes) - len(ending))))

    def within(self, key: str, value: float, low: float, high: float, fallback: float, kind: str) -> float:
        if value >= low and value <= high:
            return value
        self.refuse(key, kind + " from " + number_text.format(low) + " to " + number_text.format(high))
        return fallback

    def refuse(self, key: str, wanted: str) -> None:
        at = self.place(key)
        self.problem.add(at.line, at.column, key + " is " + Problem.quote(self.text(key)) + "; write " + wanted)

    def _find(self, key: str) -> int:
        wanted = "interpretas" if key == "interpret-as" else key
        for i in range(len(self._attributes)):
            if self._attributes[i].key == wanted:
                return i
        return -1
