"""Gives one C++ character a week of random commands, and checks its poses, its memory and how it stands afterwards."""

from __future__ import annotations

import argparse
import re
import subprocess
import sys
import tempfile
from collections.abc import Iterable, Iterator
from itertools import count
from pathlib import Path
from typing import NamedTuple

from conformance_tests.script import command_steps, step
from conformance_tests.toolchains import Sources, ToolchainError, compile_cpp
from mien.commands import parse_command, schema, signatures

from .drawing import Drawer, examples

PROGRAM = Path(__file__).with_suffix(".cpp")
HEADERS = sorted(PROGRAM.parent.glob("*.hpp"))
FLAGS = "-O3 -march=native -DMIEN_CHECKED"
"""Those of a conformance target, whose build of the core it shares."""
PERIODS = 168
"""The heap is read this often in a run: each hour of a week."""
REVIVAL = 100
"""Its snapshot is restored after each run of this many commands."""

_CALMING = re.compile(r"\.(stop|release|dismiss|calm|relax|walk_with|clear_\w+)$")


class Report(NamedTuple):
    """What the program prints for the step `report`."""

    time: float
    poses: int
    accepted: int
    refused: int
    heap_bytes: int
    pose: list[float]


class Outcome(NamedTuple):
    periods: list[Report]
    drift: float
    """The most that any channel, coordinate or part of a rotation differs from a new character's, once calmed."""

    @property
    def heap_peaks(self) -> tuple[int, int]:
        """In the first half of the run, and in the second."""
        sizes = [report.heap_bytes for report in self.periods]
        return max(sizes[: PERIODS // 2]), max(sizes[PERIODS // 2 :])


def _do(name: str, /, **arguments: object) -> str:
    return command_steps(parse_command(name, arguments))


def _play(seconds: float, frames: int) -> str:
    return step("play", [seconds, frames])


def _defaults() -> Iterator[str]:
    for name, controller in schema().items():
        yield _do(f"{name}.set", **{key: spec["default"] for key, spec in controller["settings"].items()})


def _busy(drawer: Drawer, seconds: float, drawn: Iterator[int]) -> Iterator[str]:
    """Bursts of commands within one tick, runs at a frame rate, and quiet spells taken in long steps."""
    random, names = drawer.random, sorted(signatures())
    while seconds > 0:
        if random.random() < 0.01:  # Or else random weights and masks would hide most of the motion.
            yield from _defaults()
        if random.random() < 0.01:
            drawer.centre = random.choice([[0.0, 0.0, 0.0], drawer.point()])
            yield _do("walk.place", point=drawer.centre)
        is_example = random.random() < 0.2
        yield command_steps(random.choice(examples()) if is_example else drawer.command(random.choice(names)))
        longest, frames = random.choices([(0, 1), (0.1, 3), (1, 12), (6, 12), (60, 1)], [30, 25, 25, 18, 2])[0]
        wait = min(seconds, random.uniform(0, longest))
        seconds -= wait
        yield _play(wait, frames) + step("revive") * (next(drawn) % REVIVAL == 0)


def _calm() -> Iterator[str]:
    """Ends all that is going on, stills what moves by itself, and reports."""
    yield from _defaults()
    yield _do("bml.realize", text="<bml id='calm' composition='REPLACE'/>") + _play(1, 1)
    yield from (_do(name) for name in signatures() if _CALMING.search(name))
    yield _do("clips.stop_track", track="ambient") + _do("walk.place", point=[0, 0, 0])
    yield _do("idle.set", amount=0) + _do("blink.set", blinks_per_minute=0) + _do("behaviour.set", glances=0)
    yield _play(120, 120) + step("report")


def steps(seconds: float, seed: int) -> Iterator[str]:
    drawer, drawn = Drawer(seed), count()
    yield step("seed", [seed])
    for _ in range(PERIODS):
        yield from _busy(drawer, seconds / PERIODS, drawn)
        yield step("report")
    yield from _calm()
    yield step("seed", [seed])
    yield from _calm()


def short_lives(lives: int, seed: int) -> Iterator[str]:
    """A few commands for each of many characters, since room that is made on demand is made only once."""
    drawer = Drawer(seed)
    for life in range(lives):
        yield step("seed", [life])
        yield from _busy(drawer, 6, count(1))
    yield step("report")


def build() -> Path:
    return compile_cpp("clang++", FLAGS, Sources().cpp, PROGRAM, headers=HEADERS)


def reports(program: Path, texts: Iterable[str]) -> list[Report]:
    """Raises ToolchainError if a pose is unsound, a frame allocates or the program traps."""
    with tempfile.TemporaryFile() as script:
        script.writelines(text.encode() for text in texts)
        script.seek(0)
        result = subprocess.run([program], stdin=script, capture_output=True, encoding="utf-8", errors="replace")
    if result.returncode != 0:
        raise ToolchainError(f"the character broke, with status {result.returncode}:\n{result.stderr}")
    rows = [list(map(float, line.split())) for line in result.stdout.splitlines()]
    return [Report(row[0], int(row[1]), int(row[2]), int(row[3]), int(row[4]), row[5:]) for row in rows]


def live(program: Path, seconds: float, seed: int) -> Outcome:
    *periods, old, new = reports(program, steps(seconds, seed))
    return Outcome(periods, max(abs(a - b) for a, b in zip(old.pose, new.pose, strict=True)))


def main() -> int:
    parser = argparse.ArgumentParser(prog="python build.py week", description=__doc__)
    parser.add_argument("--days", type=float, default=7.0)
    parser.add_argument("--seed", type=int, default=1)
    options = parser.parse_args()
    try:
        outcome = live(build(), options.days * 86400, options.seed)
    except ToolchainError as error:
        print(error, file=sys.stderr)
        return 1
    last, (early, late) = outcome.periods[-1], outcome.heap_peaks
    print(f"{last.time * 60:,.0f} ticks; {last.accepted:,} commands taken and {last.refused:,} refused")
    print(f"{last.poses:,} poses, all sound")
    print(f"The heap's peak: {early:,} bytes in the first half, and {late:,} in the second")
    print(f"Calmed, it differs from a new character by {outcome.drift:.2g}")
    return int(outcome.drift > 1e-9 or late > 1.25 * early)


if __name__ == "__main__":
    sys.exit(main())
