"""What today's Mien makes of each stored sample, and how it lays out what it writes.

A sample is never rewritten: a new version of a format gets a new file. Its folder names its format.
"""

from __future__ import annotations

import hashlib
import json
import shutil
import sqlite3
import tempfile
import warnings
from collections.abc import Callable, Iterator
from contextlib import closing
from pathlib import Path

import numpy as np

import mien
from mien.batch.ledger import NAME, open_ledger
from mien.cli import main
from mien.commands import signatures
from mien.generated.rig.rig_map import RigMap
from mien.generated.speech.utterance_file import UtteranceFile
from mien.phone_map import read_phone_map

SAMPLES = Path(__file__).parent / "samples"


def _flat(data: object, path: str = "") -> Iterator[str]:
    if isinstance(data, dict):
        for key, value in data.items():
            yield from _flat(value, f"{path}{key} ")
    else:
        yield path + json.dumps(data, ensure_ascii=False)


def _state(snapshot: str, *keys: str) -> Iterator[str]:
    return (line for line in snapshot.splitlines() if line.startswith(keys))


def _scenario(path: Path) -> Iterator[str]:
    scenario = mien.load_scenario(path)
    scenario.rehearse()
    yield f"from {scenario.start} for {scenario.duration} s, seed {scenario.character().snapshot().split()[3]}"
    yield from (
        f"{at} {command.name} {argument}" for at, command in scenario.commands for argument in command.arguments
    )


def _snapshot(path: Path) -> Iterator[str]:
    """Its settings and its clock. Other state may be renamed or dropped only if the old file still restores."""
    character = mien.Character()
    character.restore(path.read_text("utf-8"))
    character.pose()
    settings = [f"{name[:-3]}{key} " for name, specs in signatures().items() if name.endswith(".set") for key in specs]
    stored = [key for key in settings if f"\n{key}" in path.read_text("utf-8")]
    yield from _state(character.snapshot(), "seed ", "stage.now ", *stored)


def _rig_map(path: Path) -> Iterator[str]:
    read = RigMap()
    read.read(path.read_text("utf-8"))
    yield from _flat(json.loads(read.write()) | {"problem": read.problem, "version": None})


def _utterance(path: Path) -> Iterator[str]:
    """Python and the core each have a reader."""
    line, file = mien.read_timings(path), UtteranceFile(path.read_text("utf-8"))
    for reader, whole, phones in (("Python", line, line.phones), ("core", file, file.utterance.phones)):
        yield f"{reader} {[(it.symbol, round(it.start, 9), round(it.end, 9)) for it in phones]}"
        yield f"{reader} {whole.text!r} {whole.markup!r}, {len(whole.words)} words, {len(whole.spoken)} spoken"


def _clip(path: Path) -> Iterator[str]:
    clip = mien.load_clip(path)
    yield f"{clip.frame_count} frames at {clip.rate}, hash {clip.hash}"


def _lexicon(path: Path) -> Iterator[str]:
    character = mien.Character()
    mien.Lexicon.load(path).apply(character)
    for context in ("", '<context name="navy"/>', '<context name="navy" date="2001-01-01"/>'):
        character.prepare(f"{context}HQ")
        script = mien.Script()
        script.read(character.act.prepared)
        yield f"{context}HQ is {script.words[0].spoken}"


def _profile(path: Path) -> Iterator[str]:
    yield from _flat(json.loads(mien.Profile.load(path).to_json()) | {"version": None})


def _batch(path: Path) -> Iterator[str]:
    """The record of a batch that wrote one file, which holds "hello"."""
    with tempfile.TemporaryDirectory() as folder:
        shutil.copy(path, Path(folder, NAME))
        Path(folder, "a.utterance").write_bytes(b"hello")
        with open_ledger(Path(folder)) as ledger:
            yield from (f"done from {key!r}: {ledger.is_done('a.utterance', key)}" for key in ("key", "other"))
        with closing(sqlite3.connect(Path(folder, NAME))) as database:
            (digest,) = database.execute("SELECT digest FROM outputs").fetchone()
            yield f"by SHA-256: {digest == hashlib.sha256(b'hello').hexdigest()}"


def layout(path: Path) -> Iterator[str]:
    """Of a file of curves: its keys, columns and shapes."""
    if path.suffix == ".csv":
        yield "columns " + hashlib.sha256(path.read_bytes().splitlines()[0]).hexdigest()[:16]
    elif path.suffix == ".npz":
        with np.load(path) as arrays:
            yield from (f"{key} {arrays[key].dtype.kind} {arrays[key].shape[1:]}" for key in arrays)
            yield from (f"{key} {arrays[key].tolist()}" for key in ("version", "face_names", "bone_names"))
    else:
        data = json.loads(path.read_bytes())
        yield f"version {data['version']}, events with {sorted(data['events'][0])}"
        yield from _flat(_shapes(data | {"events": []}))


def _shapes(data: object) -> object:
    return {key: _shapes(it) for key, it in data.items()} if isinstance(data, dict) else np.shape(np.array(data))


def _curves(path: Path) -> Iterator[str]:
    """Mien does not read these, so it writes one like the sample, and gives the part of its layout that holds."""
    with tempfile.TemporaryDirectory() as folder:
        fresh = Path(folder, path.name)
        main(["run", str(SAMPLES / "scenario/1.json"), "--fps", "1", "-o", str(fresh)])
        yield from set(layout(fresh)) & set(layout(path))


_READERS: dict[str, Callable[[Path], Iterator[str]]] = {
    "scenario": _scenario,
    "snapshot": _snapshot,
    "phone-map": lambda path: (json.dumps(entry, sort_keys=True) for entry in read_phone_map(path)),
    "rig-map": _rig_map,
    "utterance": _utterance,
    "clip": _clip,
    "lexicon": _lexicon,
    "profile": _profile,
    "batch": _batch,
    "curves": _curves,
}


def lines() -> set[str]:
    with warnings.catch_warnings():
        warnings.simplefilter("ignore", mien.MienWarning)
        paths = sorted(SAMPLES.glob("*/*"))
        return {
            f"{path.parent.name}/{path.name}: {fact}" for path in paths for fact in _READERS[path.parent.name](path)
        }
