"""C# against hand-written controllers and against the 60 Hz frame, on Mono and, where it is installed, on .NET."""

from __future__ import annotations

import shutil
from collections.abc import Iterator

from . import scenes
from .compiled import programs
from .table import Row, duration

_FRAME = 1 / scenes.FPS
_COUNT = 100


def _warm_up(program: programs.Program) -> None:
    """.NET takes about a second to finish optimising, which is longer than the duel of the blinks lasts."""
    for _ in range(500):
        for side in ("generated", "by_hand"):
            program.figure(side, "blink")


def rows() -> Iterator[Row]:
    runtimes = {".NET": programs.dotnet, "Mono": programs.mono} if shutil.which("dotnet") else {"Mono": programs.mono}
    for runtime, build in runtimes.items():
        with programs.started(build()) as program:
            _warm_up(program)
            yield from program.duels(f"C# on {runtime}")
            cases = {
                "faces": program.scene("face", scenes.face()),
                "bodies": program.scene("body", scenes.body(), True),
            }
            for what, scene in cases.items():
                total = _COUNT * min(program.figure("play", scene, _COUNT, 100) for _ in range(8))
                frame = f"a frame, {duration(_FRAME)}"
                yield Row(f"C# on {runtime}: {_COUNT} {what}", duration(total), frame, _FRAME / total)
