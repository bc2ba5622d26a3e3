"""What each command does. Each imports what only it needs, so that the others start quickly."""

from __future__ import annotations

import json
import os
from argparse import Namespace
from pathlib import Path

from .. import outputs
from ..errors import MienError
from ..files import replacing
from ..performance import Line, Performance
from ..profiles import Profile
from ..recording import LONGEST_SECONDS
from ..scenario import load_scenario
from ..validation import number_within, place
from .common import (
    avatar_of,
    check_json,
    fps_of,
    lexicon_and_clips_of,
    prepare,
    profile_of,
    protect,
    save,
    try_video_tools,
)
from .lipsync import lipsync_scene


def say(options: Namespace) -> None:
    from ..generated.markup.script import Script
    from ..say import perform

    model = os.path.expanduser((options.voice or "").removeprefix("piper:"))
    models = (model, f"{model}.json") if model.lower().endswith(".onnx") else ()
    chosen = profile_of(options)
    avatar = prepare(options, *models, options.lexicon, *options.clips, *(chosen.files if chosen else ()))
    commands = lexicon_and_clips_of(options)
    if options.confidence is not None:
        with place("--confidence"):
            commands.append({"do": "confidence.set", "level": number_within(options.confidence, 0.0, 1.0)})
    if options.emotion is not None:
        commands.append({"do": "emotion.feel", "name": options.emotion, "seconds": LONGEST_SECONDS})
    if ".mp4" in map(outputs.extension_of, options.outputs):
        try_video_tools()
    text = Script.escape(options.text) if options.plain else options.text
    staging = (avatar, options.voice, options.seed, fps_of(options), options.shot)
    save(perform(text, *staging, profile=chosen, commands=commands), options)


def run(options: Namespace) -> None:
    avatar = prepare(options, options.file)
    if Path(options.file).suffix.lower() in (".bml", ".xml"):
        from .bml import bml_performance

        performance = bml_performance(options, avatar, fps_of(options))
    elif options.voice or options.places:
        raise MienError(f"{options.file}: it is a scenario, and --voice and --place go with a .bml file")
    else:
        scenario = load_scenario(options.file, options.profile)
        lines = tuple(Line(*line) for line in scenario.lines)
        performance = Performance(scenario, avatar, lines, fps_of(options), options.shot)
    profile = performance.scenario.profile
    for output in options.outputs:
        protect(output, *(profile.files if profile else ()))
    save(performance, options)


def lipsync(options: Namespace) -> None:
    from ..sound import is_audio

    avatar = prepare(options, options.file, options.audio, options.phone_map)
    is_recording = is_audio(options.file)
    scenario, line = lipsync_scene(options, is_recording, options.behave)
    sound, heard = options.file if is_recording else options.audio, line.utterance
    save(Performance(scenario, avatar, (line,), fps_of(options), options.shot), options, sound, heard.sound_seconds)


def batch(options: Namespace) -> int:
    from .batch import run_batch

    return run_batch(options)


def clip(options: Namespace) -> None:
    from ..clips import load_clip
    from ..clips.preview import preview

    kept = [output for output in options.outputs if outputs.extension_of(output) == ".clip"]
    for output in kept:
        protect(output, options.file, options.source_map)
        with place(output):
            outputs.check_place(output)
    options.outputs = [output for output in options.outputs if output not in kept]
    avatar = prepare(options, options.file, options.source_map)
    loaded = load_clip(options.file, options.name, start=options.start, end=options.end, rig_map=options.source_map)
    if options.outputs or options.walk:
        scenario = preview(loaded, options.file, options.walk)
        save(Performance(scenario, avatar, (), fps_of(options), options.shot), options)
    for output in kept:
        with replacing(output) as file:
            file.write(loaded.write().encode())


def inspect(options: Namespace) -> None:
    from ..avatars import Avatar
    from .summary import summary

    if options.output is not None:
        protect(options.output, options.avatar, options.rig_map)
        check_json(options.output, "a rig map")
    avatar = Avatar.load(options.avatar, options.rig_map)
    report = avatar.report()
    if options.output is not None:
        protect(options.output, *avatar.files)
        with replacing(options.output) as file:
            file.write((json.dumps(report, indent=2, ensure_ascii=False) + "\n").encode(errors="backslashreplace"))
    print(json.dumps(report, indent=2) if options.json else summary(report))


def profile(options: Namespace) -> None:
    chosen = profile_of(options)
    if chosen is None and options.output is not None:
        raise MienError("name the profile to save")
    if chosen is None:
        for name in Profile.built_in():
            print(f"{name:14}{Profile.load(name).about}")
    elif options.output is None:
        print(chosen.to_json(), end="")
    else:
        protect(options.output, *chosen.files)
        check_json(options.output, "a profile")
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
    serve_studio(options.port, avatar_of(options), not options.no_browser, profile_of(options))
