"""What several commands do alike: checking outputs early, loading what options name, and saving."""

from __future__ import annotations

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
from ..files import DEFAULT_AVATAR, FilePath
from ..performance import Performance
from ..profiles import Profile
from ..timings.drawings import SWITCH_FPS, Drawings
from ..validation import number_within, place

if TYPE_CHECKING:
    from ..avatars import Avatar


def prepare(options: Namespace, *inputs: FilePath | None) -> Avatar | None:
    """Makes the quick checks that every output needs, and loads the avatar."""
    for output in options.outputs:
        protect(output, options.avatar or DEFAULT_AVATAR, options.rig_map, *inputs)
        outputs.check(output)
    with place("fps"):
        number_within(fps_of(options), 1.0, 1000.0)
    with place("--extended-shapes"):
        Drawings(options.extended_shapes)
    avatar = avatar_of(options)
    for output in options.outputs:
        protect(output, *(avatar.files if avatar else ()))
    return avatar


def fps_of(options: Namespace) -> float:
    return Performance.fps if options.fps is None else float(options.fps)


def save(performance: Performance, options: Namespace, sound: str | None = None, seconds: float = 0.0) -> None:
    sound = sound or next((path for path in options.outputs if outputs.extension_of(path) == ".wav"), None)
    drawn = Drawings(options.extended_shapes, options.dat_letters, os.path.abspath(sound) if sound else "", seconds)
    for output in options.outputs:
        has_own_rate = options.fps is None and outputs.extension_of(output) == ".dat"
        with tidy_when_terminated():
            outputs.save(replace(performance, fps=SWITCH_FPS) if has_own_rate else performance, output, drawn)


@contextmanager
def tidy_when_terminated() -> Iterator[None]:
    """SIGTERM would end Python on the spot, and leave the unfinished file, which may be gigabytes."""
    if threading.current_thread() is not threading.main_thread():
        yield
        return
    before = signal.signal(signal.SIGTERM, lambda number, _: sys.exit(128 + number))
    try:
        yield
    finally:
        signal.signal(signal.SIGTERM, before)


def try_video_tools() -> None:
    """So that a missing one is named before a voice is fetched and the text is spoken."""
    from ..web.browser import chromium, program

    program("MIEN_FFMPEG", ("ffmpeg",), "ffmpeg")
    with chromium():
        pass


def avatar_of(options: Namespace) -> Avatar | None:
    if options.avatar is None and options.rig_map is None:
        return None
    from ..avatars import Avatar

    return Avatar.load(DEFAULT_AVATAR if options.avatar is None else options.avatar, options.rig_map)


def profile_of(options: Namespace) -> Profile | None:
    return None if options.profile is None else Profile.load(options.profile)


def lexicon_and_clips_of(options: Namespace) -> list[dict[str, object]]:
    """The commands that give them to a character."""
    from ..lexicon import Lexicon

    commands = Lexicon.load(options.lexicon).commands if options.lexicon else []
    return commands + [{"do": "clips.add", "name": Path(path).stem, "clip": path} for path in options.clips]


def check_json(output: str, what: str) -> None:
    with place(output):
        if Path(output).suffix.lower() != ".json":
            raise MienError(f"{what} is a .json file")
        outputs.check_place(output)


def protect(output: str, *inputs: FilePath | None) -> None:
    for path in inputs:
        if path and os.path.exists(path) and os.path.exists(output) and os.path.samefile(path, output):
            raise MienError(f"{output}: that is the input; choose another name for the output")
