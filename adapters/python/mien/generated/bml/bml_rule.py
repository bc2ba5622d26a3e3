# Generated from mien/bml/BmlRule.hx. Do not edit.

from __future__ import annotations

from typing import NamedTuple


class BmlRule(NamedTuple):
    """That one point of a BmlNetwork comes at least so many milliseconds after another."""

    from_: int
    to: int
    gap: float
