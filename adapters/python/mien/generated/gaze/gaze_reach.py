# Generated from mien/gaze/GazeReach.hx. Do not edit.

from enum import IntEnum


class GazeReach(IntEnum):
    """How much of the body turns for a look."""

    USUAL = 0
    """As the settings have it."""
    EYES = 1
    HEAD = 2
    """The head faces the target squarely, on a still torso."""
    TORSO = 3
    """The same, and the torso helps with a wide turn."""


GAZE_REACH_BY_VALUE = {member.value: member for member in GazeReach}
