# Generated from mien/markup/XmlToken.hx. Do not edit.

from enum import IntEnum


class XmlToken(IntEnum):
    """What XmlTokens has just read."""

    TEXT = 0
    OPEN = 1
    """An opening tag, or an empty one."""
    CLOSE = 2
    FAULT = 3
    """Something that is not XML. Reading may go on after it."""
    END = 4


XML_TOKEN_BY_VALUE = {member.value: member for member in XmlToken}
