# Generated from mien/markup/Ending.hx. Do not edit.

from enum import IntEnum


class Ending(IntEnum):
    """What follows a word. The last three end its sentence."""

    NONE = 0
    COMMA = 1
    """Also a colon, a semicolon or a dash."""
    STOP = 2
    QUESTION = 3
    EXCLAMATION = 4


ENDING_BY_VALUE = {member.value: member for member in Ending}
