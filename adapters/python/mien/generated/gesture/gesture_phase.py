# Generated from mien/gesture/GesturePhase.hx. Do not edit.

from enum import IntEnum


class GesturePhase(IntEnum):
    """How far a gesture has got."""

    REST = 0
    PREPARATION = 1
    STROKE = 2
    HOLD = 3
    RETRACTION = 4


GESTURE_PHASE_BY_VALUE = {member.value: member for member in GesturePhase}
