# Generated from mien/speech/SpeechSource.hx. Do not edit.

from enum import IntEnum


class SpeechSource(IntEnum):
    """What a line's mouth shapes were worked out from."""

    PHONES = 0
    VISEMES = 1
    SPELLING = 2
    """Words or characters, by the rules of their language."""
    GUESS = 3
    """Words or characters, some of which have no rules here."""
    AUDIO = 4


SPEECH_SOURCE_BY_VALUE = {member.value: member for member in SpeechSource}
