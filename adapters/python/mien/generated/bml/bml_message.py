# Generated from mien/bml/BmlMessage.hx. Do not edit.

from __future__ import annotations

from typing import TYPE_CHECKING, NamedTuple

if TYPE_CHECKING:
    from .bml_news import BmlNews


class BmlMessage(NamedTuple):
    """A piece of feedback."""

    code: BmlNews
    value: int
    """Its block's number."""
    time: float
    xml: str
    ticket: int
    """For a warning that may yet be withdrawn, its behaviour's ticket; otherwise 0."""
