# Generated from mien/markup/Pronunciation.hx. Do not edit.

from __future__ import annotations

from typing import NamedTuple


class Pronunciation(NamedTuple):
    """How a word is said in one context, from one day on."""

    written: str
    spoken: str
    """"" withdraws what the context had, so that its parent's holds."""
    context: str
    since: int
    """As `Writing.day` gives it."""
