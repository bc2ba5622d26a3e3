# Generated from mien/clips/ClipTrack.hx. Do not edit.

from enum import IntEnum


class ClipTrack(IntEnum):
    """Where on the body a clip plays. A clip takes over from the one before it on its track, and plays beside those
    on others. Head takes in the face. Ambient is the whole body, beneath all others; it loops, and waits for
    Body.
    """

    BODY = 0
    ARMS = 1
    LEFT_ARM = 2
    RIGHT_ARM = 3
    HEAD = 4
    AMBIENT = 5


CLIP_TRACK_BY_VALUE = {member.value: member for member in ClipTrack}
