"""Writes a performance in the format that a file's extension names."""

from __future__ import annotations

import os
from collections.abc import Callable, Iterator
from pathlib import Path
from typing import BinaryIO

from . import frame_files, recording
from .errors import MienError, quoted, warn
from .files import FilePath, replacing
from .performance import Performance, check_shot
from .scenario import baked_chunks
from .timings import drawings
from .timings.drawings import Drawings
from .validation import place

EXTENSIONS = (*recording.EXTENSIONS, ".wav", ".utterance", ".glb", ".html", ".mp4", *drawings.EXTENSIONS)
WITH_SOUND = (".wav", ".html", ".mp4")

Writer = Callable[[Performance, BinaryIO], object]

_CHUNK_FRAMES = 4096
_ALL_DRAWINGS = Drawings()


def extension_of(path: FilePath) -> str:
    """In lower case. Rhubarb's JSON has two parts, since .json alone means Mien's curves."""
    name = Path(path).name.lower()
    return ".rhubarb.json" if name.endswith(".rhubarb.json") else Path(name).suffix


def check(path: FilePath) -> None:
    """Raises at once if the file could not be made, so that no slow work is wasted."""
    with place(path):
        _writer(extension_of(path), _ALL_DRAWINGS)
        check_place(path)


def check_place(path: FilePath) -> None:
    folder = os.path.dirname(os.path.realpath(path))
    if not os.path.isdir(Path(path).parent):
        raise MienError(f"cannot write it: there is no folder {Path(path).parent}")
    if os.path.exists(path) and not os.path.isfile(path):
        raise MienError("cannot write it: it is not a file")
    if not os.access(folder, os.W_OK):
        raise MienError(f"cannot write it: no permission to write in {folder}")


def save(performance: Performance, path: FilePath, drawn: Drawings = _ALL_DRAWINGS) -> None:
    """The extension picks the format. An old file is replaced only once the new one is whole."""
    check(path)
    with replacing(path) as file:
        write(performance, extension_of(path), file, drawn)


def write(performance: Performance, extension: str, file: BinaryIO, drawn: Drawings = _ALL_DRAWINGS) -> None:
    """`extension` is one of EXTENSIONS."""
    check_shot(performance.shot)
    if extension.lower() in WITH_SOUND:  # The other formats play the scenario here, and meet its faults as they go.
        performance.scenario.rehearse(performance.avatar)
    _writer(extension, drawn)(performance, file)


def _writer(extension: str, drawn: Drawings) -> Writer:
    extension = extension.lower()
    if extension in drawings.EXTENSIONS:
        return lambda show, file: file.write(drawn.text(show, extension).encode())
    if extension in frame_files.WRITERS:
        return lambda show, file: frame_files.WRITERS[extension](_chunks(show), file)
    if extension in recording.EXTENSIONS:
        write_frames = recording.writer_for(extension)
        return lambda show, file: write_frames(show.scenario.bake(show.fps, show.avatar), file)
    if extension in (".html", ".mp4"):
        from . import web

        return web.write_html if extension == ".html" else web.write_mp4
    if writer := {".wav": _write_wav, ".utterance": _write_utterance, ".glb": _write_glb}.get(extension):
        return writer
    raise MienError(f"cannot write {quoted(extension)} files; use {', '.join(EXTENSIONS[:-1])} or {EXTENSIONS[-1]}")


def _chunks(performance: Performance) -> Iterator[recording.Recording]:
    """Its frames, a few megabytes at a time, so that no length is too long for memory."""
    scenario, avatar = performance.scenario, performance.avatar
    with place(scenario.name):
        count, fps = recording.frame_count(scenario.duration, performance.fps), float(performance.fps)
    yield from baked_chunks(scenario, count, fps, avatar, _CHUNK_FRAMES)


def _write_wav(performance: Performance, file: BinaryIO) -> None:
    from .sound import mix, wav_bytes

    if all(line.utterance.audio is None for line in performance.lines):
        warn(f"{performance.scenario.name}: it has no sound, so the .wav is silent")
    file.write(wav_bytes(*mix(performance.lines, performance.scenario.duration)))


def _write_utterance(performance: Performance, file: BinaryIO) -> None:
    from .timings.baked import baked_text
    from .timings.played import as_played

    with place(performance.scenario.name):
        file.write(baked_text(as_played(performance)).encode(errors="replace"))


def _write_glb(performance: Performance, file: BinaryIO) -> None:
    from .avatars.animation import animated_glb

    scenario, avatar = performance.scenario, performance.model()
    with place(scenario.name):
        times = recording.frame_times(scenario.duration, performance.fps)
    file.write(animated_glb(avatar, times, (character.avatar_pose() for character in scenario.play(times, avatar))))
