"""Turns entries and the batch's options into jobs, and each job into a key that changes when its outputs would."""

from __future__ import annotations

import hashlib
import os
import re
from dataclasses import replace
from functools import lru_cache
from pathlib import Path

from ..errors import MienError, quoted
from .entry import Entry
from .job import File, Job

MOST_BYTES = 512 * 2**20


def job_of(entry: Entry, defaults: Job) -> Job:
    if not (entry.text or entry.audio or entry.timings):
        raise MienError("it has no text, audio or timings")
    # A spreadsheet may show a whole number with decimals.
    if not (seed := re.fullmatch(r"(-?[0-9]{1,18})(?:[.,]0*)?", entry.seed or str(defaults.seed))):
        raise MienError(f"expected the seed as a whole number, not {quoted(entry.seed)}")
    is_spoken = not (entry.audio or entry.timings)
    spoken_sound = f"{entry.id}.wav" if ".wav" in defaults.extensions else ""
    return replace(
        defaults,
        text=entry.text,
        audio=_file(entry, entry.audio),
        timings=_file(entry, entry.timings),
        voice=(entry.voice or defaults.voice) if is_spoken else "",
        language="" if is_spoken else entry.language or defaults.language,
        lexicon=defaults.lexicon if is_spoken else "",
        seed=int(seed[1]),
        drawings=replace(defaults.drawings, sound_file=entry.audio or spoken_sound),
    )


def path_of(entry: Entry, name: str) -> Path:
    """A sheet that was written on Windows has backslashes."""
    return entry.home / name.replace("\\", "/")


def key_of(job: Job) -> str:
    files = [file and (file.name, hashlib.sha256(file.data).hexdigest()) for file in (job.audio, job.timings)]
    model = job.model and (job.model.glb.name, _digest_of_shared(job.model.glb.data), job.model.rig_map)
    rest = replace(job, extensions=(), audio=None, timings=None, model=None)
    # A line with neither keeps the key that ledgers already hold for it.
    texts = map(_digest_of_shared, (job.profile, job.lexicon) if job.profile or job.lexicon else ())
    return hashlib.sha256(ascii((rest, files, model, _voice_files(job.voice), *texts)).encode()).hexdigest()


def _file(entry: Entry, name: str) -> File | None:
    if not name:
        return None
    path = path_of(entry, name)
    try:
        if not os.path.isfile(path):
            raise MienError(f"there is no file {path}")
        if path.stat().st_size > MOST_BYTES:
            raise MienError(f"{name}: it is larger than the limit of {MOST_BYTES >> 20} MB")
        return File(name, path.read_bytes())
    except OSError as error:
        raise MienError(f"{name}: cannot read it: {error.strerror}") from None


@lru_cache(maxsize=4)
def _digest_of_shared(data: bytes | str) -> str:
    """Of what is large, and the same for every line."""
    return hashlib.sha256(ascii(data).encode() if isinstance(data, str) else data).hexdigest()


def _voice_files(voice: str) -> list[tuple[int, int]]:
    """A user's own Piper model may be trained again under the same name. It is too large to read for each line."""
    model = os.path.expanduser(voice.removeprefix("piper:"))
    found = [
        os.stat(path) for path in (model, f"{model}.json") if model.lower().endswith(".onnx") and os.path.isfile(path)
    ]
    return [(status.st_size, status.st_mtime_ns) for status in found]
