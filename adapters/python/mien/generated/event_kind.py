# Generated from mien/generated/EventKind.hx. Do not edit.

from enum import IntEnum


class EventKind(IntEnum):
    """What a MotionEvent reports. Compare by name: the numbers shift as controllers are added."""

    NOTHING = 0
    """No event is waiting."""
    ACT_WORD = 1
    """A word has begun. The value is its index in the script's words."""
    ACT_MARK = 2
    """A mark tag has been reached. `mark_name` gives its name from the value."""
    CLIPS_END = 3
    """A clip has reached its last frame."""
    CLIPS_INTERRUPTION = 4
    """A clip or a pose was stopped, or another took its place."""
    WALK_ARRIVAL = 5
    """It has reached its point, or faced it, and both feet are down."""
    WALK_INTERRUPTION = 6
    """Another command, a root sample or being switched off ended it early."""
    WALK_OBSTRUCTION = 7
    """It has given up: no way leads to its point, a cliff is in the way, or others have long barred it."""
    BML_PREDICTION = 8
    """A block has been scheduled."""
    BML_BLOCK_START = 9
    """A block has begun."""
    BML_SYNC_POINT = 10
    """A behaviour has reached a sync point."""
    BML_BLOCK_END = 11
    """A block is over, or has been replaced."""
    BML_WARNING = 12
    """Something cannot be done as it was asked for: see `problem`."""
    BML_SPEECH = 13
    """A speech has begun: start its sound. The value counts the `_voice` commands from 1, and is 0 if it had none."""
    EMOTION_CHANGE = 14
    """Its `name` has changed. The value is the new name's place in `emotions`."""
    GESTURE_STROKE = 15
    """A gesture's stroke has landed. The value is its Move."""
    GESTURE_END = 16
    """A gesture is over, or another has taken its place. The value is its Move."""
    POINT_STROKE = 17
    """A hand has got there. The value is its Hand."""
    POINT_END = 18
    """A hand is back, or has been given another place. The value is its Hand."""
    SPEECH_START = 19
    """A line has begun."""
    SPEECH_END = 20
    """A line has finished, been stopped, or given way to another."""
    SPEECH_UNKNOWN_PHONE = 21
    """What was just given has phones that the map lacks. They show as a slack mouth: see `unknown_phones`."""
    SPEECH_GUESS = 22
    """What was just given is in a script or a language with no spelling rules here, so its mouth is a guess."""
    SPEECH_VOICE_START = 23
    """Someone has begun to speak in the audio that it listens to."""
    SPEECH_VOICE_END = 24
    """They have fallen silent."""
    SPEECH_STRESS = 25
    """A stressed syllable sounds in the audio that it listens to."""
    SPEECH_OVERRUN = 26
    """What was just given has phones that outlast its `audio_seconds`, and they were cut."""
    SPEECH_UNORDERED = 27
    """What was just given has phones that are not in order of their starts, and they were sorted."""


EVENT_KIND_BY_VALUE = {member.value: member for member in EventKind}
