"""Stages a text: the character meets the viewer's eye, and performs it."""

from __future__ import annotations

from collections.abc import Iterable, Mapping, Sequence
from typing import Any

from .avatars import Avatar
from .character import Character, skip_far
from .commands import signatures
from .errors import MienError
from .files import FilePath
from .generated.markup.mark_kind import MarkKind
from .generated.markup.script import Script
from .markup import read_script
from .performance import Line, Performance, check_shot
from .profiles import Profile, as_profile
from .recording import frame_times
from .scenario import Scenario

_LEAD_IN = 0.6
"""Seconds for the eyes to find the viewer and the smile to rise."""
_LEAD_OUT = 0.7
_SMILE = 0.3
_DISTANCE_PER_EYE_HEIGHT = 1.25
"""Puts the viewer 2 m from eyes that are 1.6 m up."""
_TO_A_CAMERA = {"behaviour.speaking_gaze": 0.8}
"""Looking away as much as people do in conversation seems shifty on a screen."""

_OF_THE_BODY = {MarkKind.CLIP, MarkKind.WALK, MarkKind.TURN}
_OF_THE_HANDS = {MarkKind.GESTURE, MarkKind.POINT, MarkKind.REACH, MarkKind.SHAPE}
_OF_THE_HEAD = ("nod", "shake", "tilt")
_LONGEST_AFTERMATH = 30.0
"""Seconds that it waits, after the last word, for a gesture, a clip or a walk to end."""


def perform(
    text: str,
    avatar: Avatar | None = None,
    voice: str | None = None,
    seed: int = 0,
    fps: float = 60.0,
    shot: str | None = None,
    *,
    profile: Profile | FilePath | None = None,
    commands: Iterable[Mapping[str, Any]] = (),
) -> Performance:
    """Plain text, markup or SSML. With no avatar, the default character speaks. Give the result to `mien.outputs.save`.

    `commands` are a scenario's, and come first: they may load a lexicon, add clips, name places or set an emotion. With
    no shot, it takes the closest that shows what the tags do.
    """
    check_shot(shot or Performance.shot)
    # Made for its checks, which should come before the slow voice.
    frame_times(0.0, fps)
    avatar = avatar or Avatar.default()
    eye = viewer(avatar)
    opening = [
        {"do": "act.place", "name": "viewer", "point": eye},
        {"do": "behaviour.address", "point": eye},
        *commands,
    ]
    personality = as_profile({} if profile is None else profile)
    settings = {key: value for key, value in _TO_A_CAMERA.items() if key not in personality.settings}
    scene = {"seed": seed, "profile": personality, "settings": settings}
    character = next(Scenario({**scene, "duration": _LEAD_IN, "commands": opening}, "say").play([_LEAD_IN], avatar))

    lines, at = [], _LEAD_IN
    for utterance in character.voice(text, voice):
        lines.append(Line(at, utterance))
        at += max(utterance.duration, utterance.sound_seconds)
    if not any(line.utterance.phones for line in lines):
        raise MienError("there is nothing to say: the text has no words")
    scripts = [read_script(line.utterance.markup) for line in lines]
    smiles = _is_neutral(character, scripts) and not any(command["do"] == "face.express" for command in opening)
    duration = (_end_of_action(character, lines, at) if any(script.marks for script in scripts) else at) + _LEAD_OUT
    if smiles:
        sustain = min(duration, signatures()["face.express"]["sustain"]["high"])
        smile = {"do": "face.express", "name": "happiness", "strength": _SMILE, "rise": _LEAD_IN, "sustain": sustain}
        opening.insert(0, smile)
    spoken = [{"at": line.at, **command} for line in lines for command in line.utterance.commands()]
    scenario = Scenario({**scene, "duration": duration, "commands": [*opening, *spoken]}, "say")
    return Performance(scenario, avatar, tuple(lines), fps, shot or _shot(scripts))


def viewer(avatar: Avatar) -> tuple[float, float, float]:
    """Where the viewer's eye is: on +Z, level with the avatar's own."""
    bones = Character(avatar=avatar).pose().bones
    height = (bones["leftEye"].position.y + bones["rightEye"].position.y) / 2
    return 0.0, height, height * _DISTANCE_PER_EYE_HEIGHT


def _end_of_action(character: Character, lines: Sequence[Line], end: float) -> float:
    """When the body has done what the tags asked. What never ends, such as a pose, is not waited for."""
    for at, utterance in lines:
        skip_far(character, at)
        character.play(utterance)
    skip_far(character, end)
    for tenth in range(round(10 * _LONGEST_AFTERMATH)):
        character.skip_to(end + tenth / 10)
        hands = character.gesture.is_gesturing or character.point.is_pointing
        if not (hands or character.clips.is_playing or character.walk.is_walking):
            return character.time
    return end


def _is_neutral(character: Character, scripts: Sequence[Script]) -> bool:
    """Whether nothing else decides its face, so that it may smile a little."""
    kinds = {mark.kind for script in scripts for mark in script.marks}
    has_doubt = any(0 <= word.confidence < 1 for script in scripts for word in script.words)
    feels = any((character.emotion.pleasure, character.emotion.arousal, character.emotion.dominance))
    is_plain = not (kinds & {MarkKind.EXPRESSION, MarkKind.EMOTION} or has_doubt or feels)
    return (
        is_plain and character.confidence.level == 1 and character.behaviour.enabled and character.behaviour.amount > 0
    )


def _shot(scripts: Sequence[Script]) -> str:
    kinds = {mark.kind for script in scripts for mark in script.marks if mark.name not in _OF_THE_HEAD}
    return "full-body" if kinds & _OF_THE_BODY else "medium" if kinds & _OF_THE_HANDS else Performance.shot
