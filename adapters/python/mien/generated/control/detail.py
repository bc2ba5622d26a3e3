# Generated from mien/control/Detail.hx. Do not edit.
"""The level of detail from which each thing is left out."""

from __future__ import annotations

from typing import Final

EYES: Final = 1
FINGERS: Final = 1
FACE: Final = 2
IDLE: Final = 3
NEVER: Final = 4

# For each Layer.
LAYERS: Final[tuple[int, ...]] = (NEVER, IDLE, NEVER, NEVER, NEVER, NEVER, FACE, FACE, EYES)
