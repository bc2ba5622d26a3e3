# Generated from mien/gesture/Hand.hx. Do not edit.

from enum import IntEnum


class Hand(IntEnum):
    """Which of the character's own hands to use."""

    AUTO = 0
    """Whichever suits: the nearer one, or one that is free."""
    LEFT = 1
    RIGHT = 2
    BOTH = 3


HAND_BY_VALUE = {member.value: member for member in Hand}
