"""One line's work. A job carries its files in and its outputs back, so a worker needs none of the client's disk."""

from __future__ import annotations

import io
import json
import threading
import warnings
from argparse import Namespace
from dataclasses import dataclass, field, replace
from functools import lru_cache
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import NamedTuple

from .. import __version__, outputs, say
from ..avatars import Avatar
from ..cli.lipsync import lipsync_scene
from ..errors import MienError, MienWarning
from ..frame_files import WRITERS
from ..generated.checks import CommandError
from ..lexicon import Lexicon
from ..performance import Performance
from ..profiles import Profile
from ..recording import frame_times
from ..timings.drawings import SWITCH_FPS, Drawings

_ONE_AT_A_TIME = threading.Lock()
"""Warnings are caught for a whole process, so its threads take turns."""


class File(NamedTuple):
    name: str
    data: bytes


class Model(NamedTuple):
    glb: File
    rig_map: str


@dataclass(frozen=True)
class Job:
    """All that the outputs depend on."""

    extensions: tuple[str, ...]
    text: str
    audio: File | None
    timings: File | None
    voice: str
    language: str
    seed: int
    fps: float | None
    shot: str
    drawings: Drawings
    model: Model | None
    version: str = __version__
    # The texts of their files. A ledger's keys come from the repr, so these stay out of it: see `key_of`.
    profile: str = field(default="", repr=False)
    lexicon: str = field(default="", repr=False)


@dataclass
class Baked:
    files: list[bytes] = field(default_factory=list)
    """One for each of the job's extensions, or none."""
    problem: str = ""
    warnings: list[str] = field(default_factory=list)


def run(job: Job) -> Baked:
    if job.version != __version__:
        return Baked(problem=f"the worker has Mien {__version__}, and the batch needs {job.version}")
    with _ONE_AT_A_TIME, TemporaryDirectory(prefix="mien-") as scratch, warnings.catch_warnings(record=True) as notices:
        warnings.simplefilter("always", MienWarning)
        copies = {role: Path(scratch, role) for role in ("audio", "timings") if getattr(job, role)}

        def as_named(message: object) -> str:
            text = str(message)
            for role, copy in copies.items():
                text = text.replace(str(copy), getattr(job, role).name)
            return text

        try:
            for role, copy in copies.items():
                copy.write_bytes(getattr(job, role).data)
            performance = _performance(job, copies)
            performance.scenario.name = as_named(performance.scenario.name)
            files = [_written(job, performance, extension) for extension in job.extensions]
        except (MienError, CommandError) as error:
            return Baked(problem=as_named(error))
        ours = (notice.message for notice in notices if notice.category is MienWarning)
        return Baked(files, warnings=list(dict.fromkeys(map(as_named, ours))))


def _performance(job: Job, copies: dict[str, Path]) -> Performance:
    avatar, fps = _avatar(job.model) if job.model else None, job.fps or Performance.fps
    profile = Profile(json.loads(job.profile)) if job.profile else None
    if not copies:
        commands = _lexicon(job.lexicon).commands if job.lexicon else []
        staging = (avatar, job.voice or None, job.seed, fps, job.shot)
        return say.perform(job.text, *staging, profile=profile, commands=commands)
    options = Namespace(
        file=str(copies.get("timings") or copies["audio"]),
        audio=copies.get("audio") if job.timings else None,
        text=job.text or None,
        language=job.language,
        seed=job.seed,
        alphabet="auto",
        **dict.fromkeys(("phone_map", "tier", "dat_fps")),
    )
    scenario, line = lipsync_scene(options, is_recording=not job.timings, profile=profile)
    return Performance(scenario, avatar, (line,), fps, job.shot)


def _written(job: Job, performance: Performance, extension: str) -> bytes:
    drawings, heard = job.drawings, performance.lines[0].utterance
    if job.audio and heard.audio is not None:
        drawings = replace(drawings, sound_seconds=heard.sound_seconds)
    if extension == ".dat" and job.fps is None:
        performance = replace(performance, fps=SWITCH_FPS)
    if extension in WRITERS:  # These stream without limit, but a job's files come back through memory.
        frame_times(performance.scenario.duration, performance.fps)
    file = io.BytesIO()
    outputs.write(performance, extension, file, drawings)
    return file.getvalue()


@lru_cache(maxsize=1)
def _lexicon(text: str) -> Lexicon:
    return Lexicon(text)


@lru_cache(maxsize=1)
def _avatar(model: Model) -> Avatar:
    with TemporaryDirectory(prefix="mien-") as scratch:
        rig_map = Path(scratch, "rig.json")
        rig_map.write_text(model.rig_map, encoding="utf-8")
        return Avatar(model.glb.data, model.glb.name, rig_map=rig_map)
