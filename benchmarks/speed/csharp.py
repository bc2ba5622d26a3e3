"""C# against hand-written controllers and against the 60 Hz frame, on Mono and, where it is installed, on .NET."""

from __future__ import annotations

import shutil
from collections.abc import Iterator, Sequence
from itertools import product

from . import scenes
from .compiled import programs
from .table import Row, duration

_FRAME = 1 / scenes.FPS
_COUNT = 100
_SIDES = ("generated", "by_hand")


def _duels(command: Sequence[str], language: str) -> Iterator[Row]:
    """The upper median of four processes, each of which compiles another side or controller first.

    That order decides where functions land in memory, and on Mono it moves a figure by up to a fifth.
    """
    runs = []
    for first in product(_SIDES, ("blink", "gaze")):
        with programs.started(command) as program:
            program.figure(*first)
            # .NET takes about a second to finish optimising, which is longer than the duel of the blinks lasts.
            for side in 400 * _SIDES:
                program.figure(side, "blink")
            runs.append(list(program.duels(language)))
    for alike in zip(*runs, strict=True):
        yield sorted(alike, key=lambda row: row.ratio)[len(alike) // 2]


def rows() -> Iterator[Row]:
    runtimes = {".NET": programs.dotnet, "Mono": programs.mono} if shutil.which("dotnet") else {"Mono": programs.mono}
    for runtime, build in runtimes.items():
        command = build()
        yield from _duels(command, f"C# on {runtime}")
        with programs.started(command) as program:
            cases = {
                "faces": program.scene("face", scenes.face()),
                "bodies": program.scene("body", scenes.body(), True),
            }
            for what, scene in cases.items():
                total = _COUNT * min(program.figure("play", scene, _COUNT, 100) for _ in range(8))
                frame = f"a frame, {duration(_FRAME)}"
                yield Row(f"C# on {runtime}: {_COUNT} {what}", duration(total), frame, _FRAME / total)
