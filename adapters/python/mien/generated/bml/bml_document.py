# Generated from mien/bml/BmlDocument.hx. Do not edit.

from __future__ import annotations

from typing import Final

from ..markup.xml_token import XmlToken
from ..markup.xml_tokens import XmlTokens
from ..speech import letters
from .bml_element import BmlElement

_MOST_CHARACTERS: Final = 250000
_DEEPEST: Final = 32
_LONGEST_VALUE: Final = 200


class BmlDocument:
    """Well-formed XML that holds BML blocks, as a list of its elements in the order in which they open."""

    __slots__ = ("elements", "blocks", "problem", "_unclosed")

    def __init__(self) -> None:
        self.elements: list[BmlElement] = []
        # Where its `bml` elements are. They may follow each other, or lie in a planner's own wrapper.
        self.blocks: list[int] = []
        # Why it cannot be used, or "".
        self.problem = ""
        # The elements that have opened and not yet closed.
        self._unclosed: list[int] = []

    def read(self, text: str) -> None:
        if len(text) > _MOST_CHARACTERS:
            self.problem = "line 1, column 1: it is longer than the limit of 250000 characters"
            return
        tokens = XmlTokens(text)
        token = tokens.next()
        while token != XmlToken.END and self.problem == "":
            self._take(token, tokens)
            token = tokens.next()
        if self.problem == "" and len(self._unclosed) > 0:
            last = self.elements[self._unclosed[len(self._unclosed) - 1]]
            self.problem = last.located("<" + last.name + "> is never closed")
        index = 0
        while self.problem == "" and index < len(self.elements):
            if self.elements[index].name == "bml":
                self.blocks.append(index)
            index = self.elements[index].after if self.elements[index].name == "bml" else index + 1
        if self.problem == "" and len(self.blocks) == 0:
            self.problem = "line 1, column 1: there is no <bml> element"

    def children(self, parent: int) -> list[int]:
        """What lies directly in an element, but for white space."""
        found: list[int] = []
        index = parent + 1
        while index < self.elements[parent].after:
            if self.elements[index].name != "" or letters.folded(self.elements[index].text, "") != "":
                found.append(index)
            index = self.elements[index].after
        return found

    def _take(self, token: XmlToken, tokens: XmlTokens) -> None:
        element = BmlElement()
        element.name = tokens.name
        element.prefix = tokens.prefix
        element.text = tokens.text if token == XmlToken.TEXT else ""
        element.line = tokens.line
        element.column = tokens.column
        element.after = len(self.elements) + 1
        for attribute in tokens.attributes:
            element.attributes.append(attribute)
            if len(attribute.value) > _LONGEST_VALUE:
                self.problem = element.located("the value of " + attribute.key + " is longer than 200 characters")
        if token == XmlToken.FAULT:
            self.problem = element.located(tokens.problem)
        elif token == XmlToken.CLOSE:
            self._close(element)
        elif token == XmlToken.OPEN and len(self._unclosed) == _DEEPEST:
            self.problem = element.located("elements may nest 32 deep at most")
        else:
            if token == XmlToken.OPEN and not tokens.is_empty:
                self._unclosed.append(len(self.elements))
            self.elements.append(element)

    def _close(self, tag: BmlElement) -> None:
        if len(self._unclosed) == 0:
            self.problem = tag.located("</" + tag.name + "> closes nothing")
            return
        index = self._unclosed[len(self._unclosed) - 1]
        self._unclosed.pop()
        self.elements[index].after = len(self.elements)
        if self.elements[index].name != tag.name or self.elements[index].prefix != tag.prefix:
            self.problem = tag.located("expected </" + self.elements[index].name + ">, not </" + tag.name + ">")
