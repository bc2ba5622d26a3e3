# Generated from mien/gesture/Move.hx. Do not edit.

from enum import IntEnum


class Move(IntEnum):
    """A kind of gesture. It is the value of the gesture's events."""

    WAVE = 0
    SHRUG = 1
    BEAT = 2
    NOD = 3
    SHAKE = 4
    TILT = 5
    SIGN = 6
    """A hand raised to show its shape."""


MOVE_BY_VALUE = {member.value: member for member in Move}
