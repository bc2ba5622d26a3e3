# Generated from mien/bml/BmlWarning.hx. Do not edit.

from __future__ import annotations

from typing import Final, NamedTuple


class BmlWarning(NamedTuple):
    """Something in a request that cannot be done as asked, under one of the standard's types."""

    type: str
    text: str


PARSING: Final = "PARSING_FAILURE"
TARGET: Final = "NO_SUCH_TARGET"
SCHEDULE: Final = "IMPOSSIBLE_TO_SCHEDULE"
BEHAVIOUR: Final = "BEHAVIOR_TYPE_NOT_SUPPORTED"
CUSTOM_BEHAVIOUR: Final = "CUSTOM_BEHAVIOUR_NOT_SUPPORTED"
ATTRIBUTE: Final = "CUSTOM_ATTRIBUTE_NOT_SUPPORTED"
CREATION: Final = "CANNOT_CREATE_BEHAVIOR"
