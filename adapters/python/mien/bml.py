"""Stages BML 1.0 with a voice."""

from __future__ import annotations

from collections.abc import Iterator, Mapping, Sequence
from xml.etree import ElementTree

from .avatars import Avatar
from .character import Character
from .errors import MienError, printable, warn
from .files import FilePath
from .performance import Line, Performance, check_shot
from .profiles import Profile, as_profile
from .recording import LONGEST_SECONDS, frame_times
from .say import viewer
from .scenario import Scenario
from .utterance import Utterance
from .validation import place
from .voices import synthesize

__all__ = ["perform"]

_LEAD_OUT = 0.7
_STEP = 1 / 60
"""Events are gathered each tick, so that none is lost from a full queue."""


def perform(
    text: str,
    avatar: Avatar | None = None,
    voice: str | None = None,
    seed: int = 0,
    fps: float = 60.0,
    shot: str = Performance.shot,
    *,
    places: Mapping[str, Sequence[float]] | None = None,
    profile: Profile | FilePath | None = None,
    name: str = "bml",
) -> Performance:
    """Plays the blocks in a text from time 0, looking at the viewer. Give the result to `mien.outputs.save`.

    `places` are the targets that the blocks may name. A block that cannot be played raises, with `name` in front;
    a behaviour that cannot is left out with a warning.
    """
    check_shot(shot)
    frame_times(0.0, fps)  # Made for its check, which should come before the slow voice.
    avatar = avatar or Avatar.default()
    points = {"viewer": viewer(avatar), **(places or {})}
    commands: list[dict[str, object]] = [{"do": "act.place", "name": key, "point": at} for key, at in points.items()]
    commands.append({"do": "gaze.look_at", "point": points["viewer"]})
    scene = {"seed": seed, "commands": commands, **({} if profile is None else {"profile": as_profile(profile)})}
    anna = next(Scenario({**scene, "duration": 0}, name).play([0.0], avatar))
    with place(name):
        anna.bml.read(text)
        if anna.bml.problem:
            raise MienError(printable(anna.bml.problem))
        spoken = [synthesize(speech, voice) if speech else Utterance() for speech in anna.bml.speeches]
        for index, line in enumerate(spoken):
            commands.append({"do": "bml.voice", "index": index, **_timings(line)})
            anna.do("bml.voice", index=index, **_timings(line))
        anna.realize(text)
        _check(anna)
        lines = tuple(Line(at, spoken[number - 1]) for at, number in _speech_starts(anna))
    commands.append({"do": "bml.realize", "text": text})
    duration = min(anna.time + _LEAD_OUT, LONGEST_SECONDS)
    scenario = Scenario({**scene, "duration": duration}, name)
    return Performance(scenario, avatar, lines, fps, shot)


def _timings(line: Utterance) -> dict[str, object]:
    given = line.arguments()
    given.pop("audio_seconds", None)
    return {**given, "words": [list(word) for word in line.words], "seconds": line.sound_seconds}


def _check(anna: Character) -> None:
    """Passes on the warnings so far, and raises if a whole block was dropped."""
    anna.bml.collect()
    messages = [ElementTree.fromstring(printable(message)) for message in anna.bml.feedback]
    for message in (message for message in messages if message.tag.endswith("warningFeedback")):
        cause = message.text or ""
        if message.get("type") == "PARSING_FAILURE" or cause.startswith("the block is dropped"):
            raise MienError(cause)
        warn(f"BML: {cause}")


def _speech_starts(anna: Character) -> Iterator[tuple[float, int]]:
    """Plays to the end of the last block."""
    while anna.bml.is_realizing:
        if anna.time > LONGEST_SECONDS:
            raise MienError(f"it lasts longer than the limit of {LONGEST_SECONDS:g} s")
        yield from ((event.time, event.value) for event in anna.advance(_STEP).events if event.name == "bml.speech")
    _check(anna)
