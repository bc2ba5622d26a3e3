"""The motion of a virtual human: lip-sync, gaze, emotion, gesture and walking."""

from typing import TYPE_CHECKING

from .character import Character
from .clip_files import read_clip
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

if TYPE_CHECKING:
    from .avatars import Avatar
    from .clips import load_clip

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
    "read_clip",
    "read_timings",
    "synthesize",
]


if not TYPE_CHECKING:

    def __getattr__(name: str) -> object:
        """These are imported on first use, because they would nearly double the time that `import mien` takes."""
        module = {"Avatar": ".avatars", "load_clip": ".clips"}.get(name)
        if module is None:
            raise AttributeError(f"module 'mien' has no attribute {name!r}")
        from importlib import import_module

        return getattr(import_module(module, __name__), name)
