# Generated from mien/control/Status.hx. Do not edit.

from enum import IntEnum


class Status(IntEnum):
    """How a command ended. Unless it is Ok, the command changed nothing."""

    OK = 0
    """Done."""
    OUT_OF_RANGE = 1
    """A number is not finite, or lies outside its range."""
    TIME_REVERSED = 2
    """Time cannot run backwards."""
    UNKNOWN_NAME = 3
    """A name is not known."""
    MISSING_ARGUMENT = 4
    """A required argument is missing."""
    MALFORMED = 5
    """An argument has the wrong kind or number of values."""
    WRONG_LENGTH = 6
    """A list is empty, or longer than its limit."""
    OUT_OF_ORDER = 7
    """A phone ends before it starts."""
    DAMAGED = 8
    """This is not a snapshot, or it has been cut short or altered."""
    NEWER_VERSION = 9
    """It was saved by a newer Mien."""
    NOT_OPEN = 10
    """No line is open to add this to. Call `_begin` first for timings, or `listen` for audio."""
    MISSING_CLIP = 11
    """The snapshot needs a clip that this character has not been given. Add it first."""
    NO_STEPS = 12
    """A clip has no left and right step that walk forward, or that turn the way it is meant to."""


STATUS_BY_VALUE = {member.value: member for member in Status}
