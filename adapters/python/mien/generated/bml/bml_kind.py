# Generated from mien/bml/BmlKind.hx. Do not edit.

from enum import IntEnum


class BmlKind(IntEnum):
    """What a behaviour does. A shift has the kind of its passing form."""

    WAIT = 0
    SPEECH = 1
    FACE = 2
    GAZE = 3
    GESTURE = 4
    HEAD = 5
    POINTING = 6
    HEAD_DIRECTION = 7
    LOCOMOTION = 8
    CLIPS = 9
    """A posture, or a gesture that is a clip."""


BML_KIND_BY_VALUE = {member.value: member for member in BmlKind}
