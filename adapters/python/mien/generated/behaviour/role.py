# Generated from mien/behaviour/Role.hx. Do not edit.

from enum import IntEnum


class Role(IntEnum):
    """A character's part in a conversation."""

    IDLE = 0
    LISTENING = 1
    THINKING = 2
    SPEAKING = 3


ROLE_BY_VALUE = {member.value: member for member in Role}
