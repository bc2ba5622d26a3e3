# Generated from mien/pose/Side.hx. Do not edit.

from enum import IntEnum


class Side(IntEnum):
    """The character's own left or right."""

    LEFT = 0
    RIGHT = 1


SIDE_BY_VALUE = {member.value: member for member in Side}
