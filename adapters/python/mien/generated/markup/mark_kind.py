# Generated from mien/markup/MarkKind.hx. Do not edit.

from enum import IntEnum


class MarkKind(IntEnum):
    """The tag that a Mark came from."""

    SIGNAL = 0
    """`<mark>`, which only tells the host."""
    EXPRESSION = 1
    EMOTION = 2
    GAZE = 3
    GESTURE = 4
    POINT = 5
    REACH = 6
    SHAPE = 7
    CLIP = 8
    BROWS = 9
    WALK = 10
    TURN = 11
    CONTEXT = 12


MARK_KIND_BY_VALUE = {member.value: member for member in MarkKind}
