# Generated from mien/behaviour/Stress.hx. Do not edit.

from __future__ import annotations

from typing import Final, NamedTuple


class Stress(NamedTuple):
    """A stressed syllable that might be accented, timed in seconds into its line."""

    time: float
    end: float
    """When its word or its vowel ends."""
    weight: float
    """How much it deserves an accent: 0.5 is enough."""


# A weight over this is an emphasis that was asked for.
HEAVIEST: Final = 1.2
