# Generated from mien/bml/BmlNews.hx. Do not edit.

from enum import IntEnum


class BmlNews(IntEnum):
    """The kinds of feedback, numbered as BmlController's events."""

    PREDICTION = 0
    BLOCK_START = 1
    SYNC_POINT = 2
    BLOCK_END = 3
    WARNING = 4
    SPEECH = 5
    """It has an event, and no XML."""


BML_NEWS_BY_VALUE = {member.value: member for member in BmlNews}
