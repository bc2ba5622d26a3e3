# Generated from mien/markup/XmlAttribute.hx. Do not edit.

from __future__ import annotations

from typing import NamedTuple


class XmlAttribute(NamedTuple):
    """An attribute of a tag, and where it starts."""

    key: str
    """As written, with any prefix."""
    value: str
    line: int
    column: int
