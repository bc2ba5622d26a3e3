# Generated from mien/control/Layer.hx. Do not edit.

from enum import IntEnum


class Layer(IntEnum):
    """The order in which controllers tick and combine. A later layer acts on top of the earlier ones."""

    HOST = 0
    IDLE = 1
    CLIPS = 2
    GAIT = 3
    GESTURE = 4
    GAZE = 5
    EXPRESSION = 6
    SPEECH = 7
    BLINK = 8


LAYER_BY_VALUE = {member.value: member for member in Layer}
