# Generated from mien/bml/BmlSpan.hx. Do not edit.

from __future__ import annotations

from typing import Final, NamedTuple


class BmlSpan(NamedTuple):
    """The seconds from one of a behaviour's sync points to its next."""

    least: float
    natural: float
    most: float


# No block lasts longer.
LONGEST: Final = 14400.0
