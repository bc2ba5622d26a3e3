# Generated from mien/markup/ScriptLimits.hx. Do not edit.
"""How large a Script may be."""

from __future__ import annotations

from typing import Final

# In characters. A prepared word may take 200.
LONGEST: Final = 2000000

# The most words, and the most marks.
MOST_WORDS: Final = 10000
LONGEST_PAUSE: Final = 600.0
