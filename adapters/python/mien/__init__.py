"""The motion of a virtual human: lip-sync, gaze, emotion, gesture and walking."""

from importlib import import_module
from importlib.util import find_spec
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from .avatars import Avatar
    from .character import Character
    from .clips import load_clip
    from .errors import MienError, MienWarning
    from .generated.checks import CommandError
    from .generated.clips.clip import Clip
    from .generated.clips.clip_draft import ClipDraft
    from .generated.control.controller import Controller
    from .generated.control.layer import Layer
    from .generated.control.stage import Stage
    from .generated.control.status import Status
    from .generated.gesture.hand import Hand
    from .generated.gesture.hand_shape import HandShape
    from .generated.gesture.move import Move
    from .generated.markup.script import Script
    from .generated.math.quat import Quat
    from .generated.math.vec3 import Vec3
    from .generated.pose import part as Part
    from .generated.pose.bone import Bone
    from .generated.pose.channel import Channel
    from .generated.pose.mixer import Mixer
    from .generated.speech.alphabet import Alphabet
    from .generated.speech.phone import Phone
    from .lexicon import Lexicon
    from .pose import BONES, CHANNELS, BonePose, Event, Pose
    from .profiles import Profile
    from .recording import Recording
    from .recordings import from_audio
    from .scenario import Scenario, load_scenario
    from .timings import parse_timings, read_timings
    from .utterance import Utterance, Word
    from .voices import synthesize
    from .words import from_text, from_words

__version__ = "0.1.0"

__all__ = [
    "BONES",
    "CHANNELS",
    "Alphabet",
    "Avatar",
    "Bone",
    "BonePose",
    "Channel",
    "Character",
    "Clip",
    "ClipDraft",
    "CommandError",
    "Controller",
    "Event",
    "Hand",
    "HandShape",
    "Layer",
    "Move",
    "Lexicon",
    "MienError",
    "MienWarning",
    "Mixer",
    "Part",
    "Phone",
    "Pose",
    "Profile",
    "Quat",
    "Recording",
    "Scenario",
    "Script",
    "Stage",
    "Status",
    "Utterance",
    "Vec3",
    "Word",
    "from_audio",
    "from_text",
    "from_words",
    "load_clip",
    "load_scenario",
    "parse_timings",
    "read_timings",
    "synthesize",
]

# Where each name is imported from when it is first used, so that a program loads only the parts that it needs.
_HOMES = {
    ".avatars": "Avatar",
    ".character": "Character",
    ".clips": "load_clip",
    ".errors": "MienError MienWarning",
    ".generated.checks": "CommandError",
    ".generated.clips.clip": "Clip",
    ".generated.clips.clip_draft": "ClipDraft",
    ".generated.control.controller": "Controller",
    ".generated.control.layer": "Layer",
    ".generated.control.stage": "Stage",
    ".generated.control.status": "Status",
    ".generated.gesture.hand": "Hand",
    ".generated.gesture.hand_shape": "HandShape",
    ".generated.gesture.move": "Move",
    ".generated.markup.script": "Script",
    ".generated.math.quat": "Quat",
    ".generated.math.vec3": "Vec3",
    ".generated.pose.bone": "Bone",
    ".generated.pose.channel": "Channel",
    ".generated.pose.mixer": "Mixer",
    ".generated.speech.alphabet": "Alphabet",
    ".generated.speech.phone": "Phone",
    ".lexicon": "Lexicon",
    ".pose": "BONES CHANNELS BonePose Event Pose",
    ".profiles": "Profile",
    ".recording": "Recording",
    ".recordings": "from_audio",
    ".scenario": "Scenario load_scenario",
    ".timings": "parse_timings read_timings",
    ".utterance": "Utterance Word",
    ".voices": "synthesize",
    ".words": "from_text from_words",
}


if not TYPE_CHECKING:

    def __getattr__(name: str) -> object:
        home = next((module for module, names in _HOMES.items() if name in names.split()), None)
        if home:
            found = getattr(import_module(home, __name__), name)
        elif name == "Part":
            found = import_module(".generated.pose.part", __name__)
        elif name.isidentifier() and name[0] != "_" and find_spec(f".{name}", __name__):
            found = import_module(f".{name}", __name__)
        else:
            raise AttributeError(f"module 'mien' has no attribute {name!r}")
        globals()[name] = found
        return found

    def __dir__() -> list[str]:
        return sorted({*globals(), *__all__})
