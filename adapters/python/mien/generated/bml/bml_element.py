# Generated from mien/bml/BmlElement.hx. Do not edit.

from __future__ import annotations

from typing import TYPE_CHECKING

from ..script import number_text

if TYPE_CHECKING:
    from ..markup.xml_attribute import XmlAttribute


class BmlElement:
    """An element of a BmlDocument, or a run of its text."""

    __slots__ = ("name", "prefix", "text", "line", "column", "attributes", "after")

    def __init__(self) -> None:
        # Without its prefix; "" for text.
        self.name = ""
        self.prefix = ""
        self.text = ""
        self.line = 0
        self.column = 0
        self.attributes: list[XmlAttribute] = []
        # The index of the first element that is not inside it.
        self.after = 0

    def value(self, key: str, fallback: str) -> str:
        for attribute in self.attributes:
            if attribute.key == key:
                return attribute.value
        return fallback

    def located(self, cause: str) -> str:
        """Words for a user, with the place in front."""
        return ("line " + number_text.format(float(self.line)) + ", column " + number_text.format(float(self.column))
            + ": " + cause)
