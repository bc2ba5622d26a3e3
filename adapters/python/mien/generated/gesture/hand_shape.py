# Generated from mien/gesture/HandShape.hx. Do not edit.

from enum import IntEnum


class HandShape(IntEnum):
    """What the fingers do."""

    RELAXED = 0
    OPEN = 1
    """Fingers straight and spread."""
    FLAT = 2
    """Fingers straight and together."""
    FIST = 3
    POINT = 4
    THUMBS_UP = 5
    VICTORY = 6
    """Two fingers in a V."""
    PINCH = 7
    """The tips of the thumb and the index finger together."""
    CUPPED = 8
    """Curved, as round a ball."""


HAND_SHAPE_BY_VALUE = {member.value: member for member in HandShape}
