"""What each command does. Each imports what only it needs, so that the others start quickly."""

from __future__ import annotations

import json
import os
import signal
import sys
import threading
from argparse import Namespace
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import replace
from pathlib import Path
from typing import TYPE_CHECKING

from .. import outputs
from ..errors import MienError
from ..files import DEFAULT_AVATAR, FilePath, replacing
from ..performance import Line, Performance
from ..profiles import Profile
from ..recording import LONGEST_SECONDS
from ..scenario import load_scenario
from ..timings.drawings import SWITCH_FPS, Drawings
from ..validation import number_within, place
from .lipsync import lipsync_scene

if TYPE_CHECKING:
    from ..avatars import Avatar


def say(options: Namespace) -> None:
    from ..generated.markup.script import Script
    from ..lexicon import Lexicon
    from ..say import perform

    model = os.path.expanduser((options.voice or "").removeprefix("piper:"))
    models = (model, f"{model}.json") if model.lower().endswith(".onnx") else ()
    chosen = _profile(options)
    avatar = _prepare(options, *models, options.lexicon, *options.clips, *(chosen.files if chosen else ()))
    commands = Lexicon.load(options.lexicon).commands if options.lexicon else []
    if options.confidence is not None:
        with place("--confidence"):
            commands.append({"do": "confidence.set", "level": number_within(options.confidence, 0.0, 1.0)})
    if options.emotion is not None:
        commands.append({"do": "emotion.feel", "name": options.emotion, "seconds": LONGEST_SECONDS})
    for path in options.clips:
        commands.append({"do": "clips.add", "name": Path(path).stem, "clip": path})
    if ".mp4" in map(outputs.extension_of, options.outputs):
        _try_video_tools()
    text = Script.escape(options.text) if options.plain else options.text
    staging = (avatar, options.voice, options.seed, _fps(options), options.shot)
    _save(perform(text, *staging, profile=chosen, commands=commands), options)


def run(options: Namespace) -> None:
    avatar = _prepare(options, options.file)
    if Path(options.file).suffix.lower() in (".bml", ".xml"):
        from .bml import bml_performance

        performance = bml_performance(options, avatar, _fps(options))
    elif options.voice or options.places:
        raise MienError(f"{options.file}: it is a scenario, and --voice and --place go with a .bml file")
    else:
        scenario = load_scenario(options.file, options.profile)
        lines = tuple(Line(*line) for line in scenario.lines)
        performance = Performance(scenario, avatar, lines, _fps(options), options.shot)
    profile = performance.scenario.profile
    for output in options.outputs:
        _protect(output, *(profile.files if profile else ()))
    _save(performance, options)


def lipsync(options: Namespace) -> None:
    from ..sound import is_audio

    avatar = _prepare(options, options.file, options.audio, options.phone_map)
    is_recording = is_audio(options.file)
    scenario, line = lipsync_scene(options, is_recording, options.behave)
    sound, heard = options.file if is_recording else options.audio, line.utterance
    _save(Performance(scenario, avatar, (line,), _fps(options), options.shot), options, sound, heard.sound_seconds)


def batch(options: Namespace) -> int:
    from .batch import run_batch

    return run_batch(options)


def clip(options: Namespace) -> None:
    from ..clips import load_clip
    from ..clips.preview import preview

    kept = [output for output in options.outputs if outputs.extension_of(output) == ".clip"]
    for output in kept:
        _protect(output, options.file, options.source_map)
        with place(output):
            outputs.check_place(output)
    options.outputs = [output for output in options.outputs if output not in kept]
    avatar = _prepare(options, options.file, options.source_map)
    loaded = load_clip(options.file, options.name, start=options.start, end=options.end, rig_map=options.source_map)
    if options.outputs or options.walk:
        scenario = preview(loaded, options.file, options.walk)
        _save(Performance(scenario, avatar, (), _fps(options), options.shot), options)
    for output in kept:
        with replacing(output) as file:
            file.write(loaded.write().encode())


def inspect(options: Namespace) -> None:
    from ..avatars import Avatar
    from .summary import summary

    if options.output is not None:
        _protect(options.output, options.avatar, options.rig_map)
        _check_json(options.output, "a rig map")
    avatar = Avatar.load(options.avatar, options.rig_map)
    report = avatar.report()
    if options.output is not None:
        _protect(options.output, *avatar.files)
        with replacing(options.output) as file:
            file.write((json.dumps(report, indent=2, ensure_ascii=False) + "\n").encode(errors="backslashreplace"))
    print(json.dumps(report, indent=2) if options.json else summary(report))


def profile(options: Namespace) -> None:
    chosen = _profile(options)
    if chosen is None and options.output is not None:
        raise MienError("name the profile to save")
    if chosen is None:
        for name in Profile.built_in():
            print(f"{name:14}{Profile.load(name).about}")
    elif options.output is None:
        print(chosen.to_json(), end="")
    else:
        _protect(options.output, *chosen.files)
        _check_json(options.output, "a profile")
        chosen.save(options.output)


def voices(_: Namespace) -> None:
    from ..voices import list_voices

    rows = [("VOICE", "ENGINE", "LANGUAGE", "NOTE"), *((v.name, v.engine, v.language, v.note) for v in list_voices())]
    widths = [max(map(len, column)) for column in zip(*rows, strict=True)]
    for row in rows:
        print("  ".join(map(str.ljust, row, widths)).rstrip())


def studio(options: Namespace) -> None:
    from ..web import serve_studio

    with place("--port"):
        number_within(options.port, 0, 65535, whole=True)
    serve_studio(options.port, _avatar(options), not options.no_browser, _profile(options))


def _prepare(options: Namespace, *inputs: FilePath | None) -> Avatar | None:
    """Makes the quick checks that every output needs, and loads the avatar."""
    for output in options.outputs:
        _protect(output, options.avatar or DEFAULT_AVATAR, options.rig_map, *inputs)
        outputs.check(output)
    with place("fps"):
        number_within(_fps(options), 1.0, 1000.0)
    with place("--extended-shapes"):
        Drawings(options.extended_shapes)
    avatar = _avatar(options)
    for output in options.outputs:
        _protect(output, *(avatar.files if avatar else ()))
    return avatar


def _fps(options: Namespace) -> float:
    return Performance.fps if options.fps is None else float(options.fps)


def _save(performance: Performance, options: Namespace, sound: str | None = None, seconds: float = 0.0) -> None:
    sound = sound or next((path for path in options.outputs if outputs.extension_of(path) == ".wav"), None)
    drawn = Drawings(options.extended_shapes, options.dat_letters, os.path.abspath(sound) if sound else "", seconds)
    for output in options.outputs:
        has_own_rate = options.fps is None and outputs.extension_of(output) == ".dat"
        with _tidy_when_terminated():
            outputs.save(replace(performance, fps=SWITCH_FPS) if has_own_rate else performance, output, drawn)


@contextmanager
def _tidy_when_terminated() -> Iterator[None]:
    """SIGTERM would end Python on the spot, and leave the unfinished file, which may be gigabytes."""
    if threading.current_thread() is not threading.main_thread():
        yield
        return
    before = signal.signal(signal.SIGTERM, lambda number, _: sys.exit(128 + number))
    try:
        yield
    finally:
        signal.signal(signal.SIGTERM, before)


def _try_video_tools() -> None:
    """So that a missing one is named before a voice is fetched and the text is spoken."""
    from ..web.browser import chromium, program

    program("MIEN_FFMPEG", ("ffmpeg",), "ffmpeg")
    with chromium():
        pass


def _avatar(options: Namespace) -> Avatar | None:
    if options.avatar is None and options.rig_map is None:
        return None
    from ..avatars import Avatar

    return Avatar.load(DEFAULT_AVATAR if options.avatar is None else options.avatar, options.rig_map)


def _profile(options: Namespace) -> Profile | None:
    return None if options.profile is None else Profile.load(options.profile)


def _check_json(output: str, what: str) -> None:
    with place(output):
        if Path(output).suffix.lower() != ".json":
            raise MienError(f"{what} is a .json file")
        outputs.check_place(output)


def _protect(output: str, *inputs: FilePath | None) -> None:
    for path in inputs:
        if path and os.path.exists(path) and os.path.exists(output) and os.path.samefile(path, output):
            raise MienError(f"{output}: that is the input; choose another name for the output")
