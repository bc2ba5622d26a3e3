"""Python: baking on the native back end, a body on each back end, and the time to import."""

from __future__ import annotations

import os
import sys
import tempfile
from collections.abc import Callable, Iterator
from pathlib import Path
from unittest import mock

import mien
from conformance_tests.toolchains import Sources, compile_cpp, run
from mien.generated.character import Character as PureCore
from mien.generated.rig.rig_pose import RigPose

from . import scenes
from .python_peers import haxe_python
from .table import Row, duration
from .timing import best_of, cpu_seconds

_BAKED_SECONDS = 60
_FRAME = 1 / scenes.FPS
_IMPORT = "import time; start = time.process_time(); {}; print(time.process_time() - start)"


def rows() -> Iterator[Row]:
    with mock.patch.dict(os.environ, MIEN_BACKEND="native"):
        yield from _baking()
        yield _body("native")
        yield from _importing()
    with mock.patch.dict(os.environ, MIEN_BACKEND="pure"):
        yield _body("pure", "≤ 0.25")
        yield _against_haxe()


def _baking() -> Iterator[Row]:
    """The body of the scenes, walking and speaking for a minute."""
    commands = [
        *scenes.body(),
        {"do": "speech.say", "alphabet": "ipa", "phones": scenes.phones(_BAKED_SECONDS)},
        {"do": "walk.to", "point": (1.0, 0.0, 100.0)},
    ]
    scenario = mien.Scenario({"duration": _BAKED_SECONDS, "commands": commands})
    table = scenario.bake().table
    program = compile_cpp("g++", "-O2", Sources().cpp, Path(haxe_python.__file__).with_name("bake.cpp"))

    def from_character() -> float:
        character = scenes.character(commands)
        return cpu_seconds(lambda: character.bake(_BAKED_SECONDS))

    def in_cpp() -> float:
        seconds, last = map(float, run([program, start, str(len(table))]).split())
        assert last == table[-1, -1], "C++ baked something else"
        return seconds

    with tempfile.TemporaryDirectory() as folder:
        start = Path(folder, "snapshot")
        start.write_text(scenes.character(commands).snapshot(), "utf-8")
        best = best_of(9, {"Character": from_character, "Scenario": lambda: cpu_seconds(scenario.bake), "C++": in_cpp})
    each = {name: duration(seconds / len(table)) for name, seconds in best.items()}
    for name in ("Character", "Scenario"):
        what = f"Python, native: a frame of `{name}.bake`"
        yield Row(what, each[name], f"the same loop in C++, {each['C++']}", best[name] / best["C++"], "≤ 1.5")


def _body(backend: str, target: str = "") -> Row:
    def measure() -> float:
        character = scenes.character(scenes.body(), avatar=mien.Avatar.default())

        def play() -> None:
            for frame in range(1, scenes.FRAMES + 1):
                character.skip_to(frame / scenes.FPS)
                character.gaze.track(scenes.target(frame / scenes.FPS))
                character.avatar_pose()

        return cpu_seconds(play) / scenes.FRAMES

    best = min(measure() for _ in range(5))
    return Row(f"Python, {backend}: a body", duration(best), f"a frame, {duration(_FRAME)}", best / _FRAME, target)


def _against_haxe() -> Row:
    """Both are the bare core, without what `mien.Character` adds."""
    avatar, theirs = mien.Avatar.default(), haxe_python.compiled()
    snapshot = scenes.character(scenes.body(), avatar=avatar).snapshot()
    ends: list[list[float]] = []

    def ours() -> Callable[[], list[float]]:
        core, out = PureCore(), RigPose(avatar.rig)
        core.restore(snapshot)

        def play() -> list[float]:
            for frame in range(1, scenes.FRAMES + 1):
                core.try_advance_to(frame / scenes.FPS)
                core.gaze.try_track(mien.Vec3(*scenes.target(frame / scenes.FPS)))
                avatar.rig.apply(core.pose(), out)
            return out.transforms

        return play

    def timed(play: Callable[[], list[float]]) -> float:
        return cpu_seconds(lambda: ends.append(play())) / scenes.FRAMES

    best = best_of(
        5, {"ours": lambda: timed(ours()), "Haxe": lambda: timed(haxe_python.player(theirs, snapshot, avatar))}
    )
    assert all(end == ends[0] for end in ends), "Haxe's Python played something else"
    against = f"Haxe's own Python, {duration(best['Haxe'])}"
    return Row("Python, pure: a body's core", duration(best["ours"]), against, best["ours"] / best["Haxe"], "≤ 1")


def _importing() -> Iterator[Row]:
    """In a new process each time, whose modules have been compiled to bytecode as `pip` leaves them."""
    with tempfile.TemporaryDirectory() as folder, mock.patch.dict(os.environ, PYTHONDONTWRITEBYTECODE=""):
        python = [sys.executable, "-X", f"pycache_prefix={folder}", "-c"]
        for code, target in (("import mien", "≤ 1"), ("import mien; mien.Character().advance(0)", "")):
            best = min(float(run([*python, _IMPORT.format(code)])) for _ in range(8))
            yield Row(f"Python: `{code}`", duration(best), "150 ms", best / 0.15, target)
