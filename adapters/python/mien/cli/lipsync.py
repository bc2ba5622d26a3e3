"""The scene that `mien lipsync` plays."""

from __future__ import annotations

from argparse import Namespace

from ..errors import MienError
from ..generated.markup.script import Script
from ..performance import Line
from ..phone_map import read_phone_map
from ..profiles import Profile
from ..scenario import Scenario
from ..timings import read_timings
from ..utterance import Utterance

_RELAXING = 0.25
"""Seconds after the last phone, for the mouth to come to rest."""


def lipsync_scene(
    options: Namespace, is_recording: bool, behaves: bool = False, profile: Profile | None = None
) -> tuple[Scenario, Line]:
    mapped = read_phone_map(options.phone_map) if options.phone_map else []
    language = options.language or (str(mapped[0]["language"]) if mapped else "")
    utterance = (_from_recording if is_recording else _from_timings)(options, language)
    commands = [
        *({"do": "speech.map_phone", **entry} for entry in mapped),
        {"do": "speech.say", **utterance.arguments()},
        *([_behaviour(utterance)] if behaves else []),
    ]
    duration = utterance.duration + _RELAXING
    if utterance.audio is not None:
        length = utterance.sound_seconds
        duration = max(length, min(duration, length + _RELAXING))
    scene = {"seed": options.seed, "duration": duration, "commands": commands}
    return Scenario({**scene, "profile": profile} if profile else scene, options.file), Line(0.0, utterance)


def _behaviour(utterance: Utterance) -> dict[str, object]:
    """Its words tell what is new. With none, its stresses must do."""
    if utterance.markup:
        return {"do": "act.perform", **utterance.performance()}
    if not utterance.words:
        return {"do": "behaviour.accompany", "phones": utterance.stresses()}
    text = " ".join(Script.escape(word.text) for word in utterance.words)
    return {"do": "act.perform", "text": text, "words": utterance.words}


def _from_timings(options: Namespace, language: str) -> Utterance:
    given = {"tier": options.tier, "alphabet": options.alphabet, "audio": options.audio, "fps": options.dat_fps}
    utterance = read_timings(options.file, language=language, **given)
    utterance.text = options.text or utterance.text
    return utterance


def _from_recording(options: Namespace, language: str) -> Utterance:
    from ..recordings import from_audio

    given = {"--audio": options.audio, "--tier": options.tier, "--alphabet": options.alphabet != "auto"}
    for flag, value in {**given, "--dat-fps": options.dat_fps}.items():
        if value:
            raise MienError(f"{options.file}: it is a recording, and {flag} goes with a file of timings")
    return from_audio(options.file, options.text, language)
