"""C++ on one core against the 60 Hz frame and against hand-written controllers, and on every core."""

from __future__ import annotations

import os
from collections.abc import Iterator
from functools import partial

from . import scenes
from .compiled import programs
from .table import Row, duration
from .timing import best_of

_FRAME = 1 / scenes.FPS
_FRAMES = 100
"""Each character starts up to 3 s into its scene, and so is still speaking at the end."""


def rows() -> Iterator[Row]:
    with programs.started(programs.cpp()) as program:
        face, body = program.scene("face", scenes.face()), program.scene("body", scenes.body(), with_avatar=True)
        hour = program.scene("hour", scenes.face(3600))
        far = program.scene("far", [*scenes.body(), {"do": "lod.set", "level": 3}], with_avatar=True)

        def best(rounds: int, *cases: tuple[str, int], verb: str = "play") -> list[float]:
            plays = {str(case): partial(program.figure, verb, *case, _FRAMES) for case in cases}
            return list(best_of(rounds, plays).values())

        few, many, few_bodies, bodies, many_bodies, far_bodies = best(
            3, (face, 100), (face, 10000), (body, 100), (body, 1500), (body, 10000), (far, 1500)
        )
        (local,) = best(3, (face, 10000), verb="local")
        for what, total, target in (
            ("10,000 faces, by `Poser.local_pose`", 10000 * local, "≥ 1"),
            ("10,000 faces, by `Character.pose`", 10000 * many, ""),
            ("1,500 bodies", 1500 * bodies, "≥ 1"),
        ):
            yield Row(f"C++: {what}", duration(total), f"a frame, {duration(_FRAME)}", _FRAME / total, target)
        yield _against("a face among 10,000", many, "among 100", few, "≤ 2")
        yield _against("a body among 10,000", many_bodies, "among 100", few_bodies, "≤ 2")
        short, long = best(5, (face, 10), (hour, 10))
        yield _against("a face in an hour's line", long, "in 5 s", short, "≤ 1.1")
        yield _against("a body at level of detail 3", far_bodies, "at 0", bodies)
        alone, together = map(min, zip(*(program.ask("crowd", body, 1500, _FRAMES) for _ in range(3)), strict=True))
        yield _against(f"a body in a crowd on {os.cpu_count()} threads", together, "on one", alone)
        yield from program.duels("C++")


def _against(what: str, ours: float, other: str, theirs: float, target: str = "") -> Row:
    return Row(f"C++: {what}", duration(ours), f"{other}, {duration(theirs)}", ours / theirs, target)
