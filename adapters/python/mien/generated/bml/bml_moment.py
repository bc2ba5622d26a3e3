# Generated from mien/bml/BmlMoment.hx. Do not edit.

from __future__ import annotations

from typing import Final, NamedTuple


class BmlMoment(NamedTuple):
    """A time that a constraint speaks of: a point of the network, and milliseconds after it."""

    point: int
    offset: float


UNKNOWN: Final = BmlMoment(-1, 0.0)
