"""Input just past each stated limit, or far past it. Run as a program, it tries each under a cap on memory."""

from __future__ import annotations

import json
import os
import resource
import time
from collections.abc import Callable
from pathlib import Path
from typing import NamedTuple

import mien
from mien.avatars import Avatar
from mien.batch.sheet import read_sheet
from mien.clips import load_clip
from mien.generated.script.json_command import JsonCommand
from mien.generated.speech.utterance_file import UtteranceFile

CAP_BYTES = 2**29
"""Of address space, beyond what the imports took."""

MEGABYTE = 2**20


class Case(NamedTuple):
    row: str
    """The start of its row in the table of docs/files.md."""
    figure: str
    """As that row has it."""
    said: str
    """Part of the refusal, which shows that this limit was its cause."""
    attempt: Callable[[], object]


def _file(name: str, text: str = "", size: int = 0) -> Path:
    """With a `size`, the rest is a hole, which takes no room on the disk."""
    path = Path(name)
    path.write_text(text, "utf-8")
    os.truncate(path, size or path.stat().st_size)
    return path


def _raise(problem: str) -> None:
    if problem:
        raise mien.MienError(problem)


def _do(command: str, /, **arguments: object) -> None:
    mien.Character().do(command, **arguments)


def _bml(text: str) -> None:
    character = mien.Character()
    character.realize(text)
    _raise(character.bml.problem)


def _gltf(**parts: object) -> object:
    return Avatar.from_bytes(json.dumps({"asset": {"version": "2.0"}, **parts}).encode())


def _bvh(joints: int, frames: int) -> object:
    body = "JOINT j\n{\nOFFSET 0 1 0\nCHANNELS 0\n}\n" * joints
    head = f"HIERARCHY\nROOT hips\n{{\nOFFSET 0 0 0\nCHANNELS 1 Yposition\n{body}}}\n"
    return load_clip(_file("a.bvh", f"{head}MOTION\nFrames: {frames}\nFrame Time: 0.01\n" + "0\n" * frames))


CASES = [
    Case("A text file", "64 MB", "64 MB", lambda: mien.load_scenario(_file("a.json", "{", 4096 * MEGABYTE))),
    Case("A scenario", "4 hours", "14400 s", lambda: mien.Scenario({"duration": 14401})),
    Case("Frames held", "250,000", "250000", lambda: mien.Character().bake(14400, 1000)),
    Case("One step", "1 hour", "3600 s", lambda: mien.Character().advance(3601)),
    Case("A coordinate", "1,000 km", "1000000 m", lambda: _do("gaze.look_at", point=(0, 0, 1000001))),
    Case("Points in a path", "10,000", "10000 points", lambda: _do("walk.follow", points=[(0, 0, 0)] * 10_001)),
    Case("Phones in a line", "200,000", "200000", lambda: _do("speech.say", phones=[("a", 0, 1)] * 200_001)),
    Case(
        "Phones in a line",
        "1,000",
        "1000 different",
        lambda: _do("speech.say", phones=[(str(k), 0, 1) for k in range(1001)]),
    ),
    Case("Plain text", "2 million", "its limit", lambda: _do("speech.say_text", text="a " * 30 * MEGABYTE)),
    Case("Markup", "2 million", "2,000,000", lambda: _do("act.prepare", text=" " * 60 * MEGABYTE)),
    Case("Markup", "10,000", "10,000", lambda: _do("act.prepare", text="a " * 10_001)),
    Case("Markup", "32", "32 deep", lambda: _do("act.prepare", text="<emphasis>" * 33 + "a" + "</emphasis>" * 33)),
    Case("BML", "250,000", "250000", lambda: _bml("<bml>" + " " * 60 * MEGABYTE)),
    Case("BML", "32", "32 deep", lambda: _bml("<bml>" + "<a>" * 32 + "</a>" * 32 + "</bml>")),
    Case("A lexicon", "4 million", "4,000,000", lambda: mien.Lexicon("{" + " " * 60 * MEGABYTE + "}")),
    Case(
        "A JSON command",
        "32",
        "not a JSON",
        lambda: _raise(JsonCommand('{"do": "x", "a": ' + "[" * 33 + "]" * 33 + "}").problem),
    ),
    Case(
        "A JSON command",
        "40 million",
        "40,000,000",
        lambda: _raise(JsonCommand('{"do": "x", "a": ' + "[" * 60 * MEGABYTE).problem),
    ),
    Case(
        "An `.utterance`", "16 million", "16,000,000", lambda: _raise(UtteranceFile("{" + " " * 60 * MEGABYTE).problem)
    ),
    Case(
        "A `.clip`",
        "32 million",
        "32,000,000",
        lambda: mien.load_clip(_file("a.clip", "mien.clip 1" + " 0" * 30 * MEGABYTE)),
    ),
    Case("An avatar", "256 MB", "256 MB", lambda: Avatar.load(_file("a.glb", "glTF", 4096 * MEGABYTE))),
    Case("An avatar", "10,000", "10000", lambda: _gltf(nodes=[{}] * 10_001)),
    Case("An avatar", "256", "256", lambda: _gltf(nodes=[{"children": [k + 1]} for k in range(257)] + [{}])),
    Case("An avatar", "64", "64", lambda: _gltf(extras=json.loads("[" * 65 + "]" * 65))),
    Case("A BVH file", "1,000", "1000 in all", lambda: _bvh(1000, 1)),
    Case("A BVH file", "200,000", "200000", lambda: _bvh(1, 10**7)),
    Case("A profile", "16", "limit is 16", lambda: mien.Profile({"extends": ["calm"] * 17})),
    Case(
        "A dialogue sheet",
        "200,000",
        "200000",
        lambda: read_sheet(_file("a.csv", "id,text\n" + "a,b\n" * 15 * MEGABYTE), {}),
    ),
]


def _main() -> None:
    """Prints the seconds and the message of each refusal, as a line of JSON. It writes files where it is run."""
    os.environ.setdefault("MIEN_BACKEND", "pure")  # It is the slower, and takes the more memory.
    cap = int(Path("/proc/self/statm").read_text().split()[0]) * resource.getpagesize() + CAP_BYTES
    resource.setrlimit(resource.RLIMIT_AS, (cap, cap))
    for case in CASES:
        start, message = time.process_time(), "taken"
        try:
            case.attempt()
        except (mien.MienError, mien.CommandError) as error:
            message = str(error)
        except MemoryError:
            message = "out of memory"
        print(json.dumps([round(time.process_time() - start, 2), message]), flush=True)


if __name__ == "__main__":
    _main()
