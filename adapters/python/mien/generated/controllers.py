# Generated from the controllers' metadata. Do not edit.
from .character import Character


class Controllers:
    """A character's controllers, and the commands that direct several of them, as attributes."""

    __slots__ = (
        "act",
        "host",
        "lod",
        "behaviour",
        "confidence",
        "idle",
        "clips",
        "stride",
        "walk",
        "bml",
        "emotion",
        "gesture",
        "gaze",
        "point",
        "face",
        "speech",
        "blink",
        "prepare",
        "perform",
        "say",
        "accompany",
        "walk_with",
        "realize",
        "_core",
    )

    def __init__(self, core: Character) -> None:
        self._core = core
        self.act = core.act
        self.host = core.host
        self.lod = core.lod
        self.behaviour = core.behaviour
        self.confidence = core.confidence
        self.idle = core.idle
        self.clips = core.clips
        self.stride = core.stride
        self.walk = core.walk
        self.bml = core.bml
        self.emotion = core.emotion
        self.gesture = core.gesture
        self.gaze = core.gaze
        self.point = core.point
        self.face = core.face
        self.speech = core.speech
        self.blink = core.blink
        self.prepare = core.prepare
        self.perform = core.perform
        self.say = core.say
        self.accompany = core.accompany
        self.walk_with = core.walk_with
        self.realize = core.realize
