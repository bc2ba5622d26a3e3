# Generated from mien/body/Height.hx. Do not edit.
"""Heights that mean something."""

from __future__ import annotations

from typing import Final

# Where there is no ground, or none is known yet.
NOWHERE: Final = -1000000000.0

# The highest step that the standard body takes, up or down.
TALLEST_STEP: Final = 0.31
