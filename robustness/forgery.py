"""Edits each key of honest snapshots in turn, and plays in C++ whatever `restore` then takes."""

from __future__ import annotations

import argparse
import subprocess
import sys
from collections import defaultdict
from collections.abc import Sequence
from itertools import islice
from pathlib import Path
from random import Random
from typing import NamedTuple

from conformance_tests.corpus import busy, named
from conformance_tests.script import command_steps, step
from conformance_tests.targets import Targets
from conformance_tests.toolchains import Sources, ToolchainError, compile_cpp
from mien import Scenario
from mien.commands import signatures

from . import edits, scenes, week

PROGRAM = Path(__file__).with_suffix(".cpp")
TRAPPING = "-O1 -fsanitize=undefined,float-divide-by-zero,float-cast-overflow -fno-sanitize-recover=all -DMIEN_CHECKED"
"""These also trap a division by zero, which raises in Python, and an Int that overflows."""

_BATCH = 100
_DIRECTORS = ("act", "bml")


class Forgery(NamedTuple):
    edits: str
    steps: str


class Outcome(NamedTuple):
    keys: int
    """How many kinds of key were edited."""
    taken: int
    refused: int
    failures: list[str]


def build(flags: str) -> Path:
    return compile_cpp("clang++", flags, Sources().cpp, PROGRAM, "-O1", week.HEADERS)


class Forger:
    def __init__(self, snapshots: Sequence[edits.Lines], random: Random) -> None:
        self.random = random
        # By value, or the few snapshots in which a field is at work would be lost among those in which it rests.
        found: dict[str, dict[str, list[tuple[edits.Lines, str]]]] = defaultdict(lambda: defaultdict(list))
        for lines in snapshots:
            for key, values in lines.items():
                found[edits.kind_of(key)][" ".join(values)].append((lines, key))
        self.places = {kind: list(by_value.values()) for kind, by_value in found.items()}
        self.commands: dict[str, list[str]] = defaultdict(list)
        for name in signatures():
            given = {"duration": 0, "commands": [busy.command(random, name) for _ in range(4)]}
            drawn = Scenario(given, name, named.FOLDER).commands
            self.commands[name.partition(".")[0]] += [command_steps(command) for _, command in drawn]

    def forge(self, kind: str) -> Forgery:
        """One time in four, other keys of the same controller are edited too."""
        random = self.random
        original, key = self._place(kind)
        lines, controller = dict(original), key.partition(".")[0]
        near = [name for name in lines if name.startswith(key.rpartition(".")[0])]
        keys = [key, *random.choices(near, k=random.choice([0, 0, 0, 0, 0, 0, 1, 3]))]
        done = "; ".join(edits.edit(lines, each, self._place(edits.kind_of(each)), random) for each in keys)
        return Forgery(done, scenes.text_step("forged", edits.body_of(lines)) + self._sequel(controller))

    def turns(self, kind: str) -> int:
        """How often a round forges it: more if it has many values."""
        lines, key = self._place(kind)
        return 1 + min(len(lines[key]) // 4, 7)

    def _place(self, kind: str) -> tuple[edits.Lines, str]:
        return self.random.choice(self.random.choice(self.places[kind]))

    def _sequel(self, controller: str) -> str:
        """Frames and commands: its own controller's, those that direct others, and any."""
        random, every = self.random, list(self.commands)
        own = controller if controller in every else "walk"
        names = [own, own, own, random.choice(_DIRECTORS), *random.choices(every, k=3)]
        commands = [random.choice(self.commands[name]) for name in random.sample(names, len(names))]
        opening = step("play", [0, 1]) + step("play", [random.choice([0, 0, 0.2, 3]), 8])
        between = step("play", [0.3, 3])
        return opening + between.join(commands) + step("play", [4, 10]) + step("verdict")


def sweep(program: Path, forger: Forger, rounds: int) -> Outcome:
    """Each round forges every kind of key."""
    kinds = (kind for _ in range(rounds) for kind in forger.places for _ in range(forger.turns(kind)))
    forgeries = map(forger.forge, kinds)
    verdicts: list[str] = []
    failures: list[str] = []
    opening = scenes.giving_clips()
    while batch := list(islice(forgeries, _BATCH)):
        while batch:
            steps = opening + "".join(forgery.steps for forgery in batch)
            result = subprocess.run([program], input=steps, capture_output=True, encoding="utf-8", errors="replace")
            verdicts += (given := result.stdout.splitlines())
            if len(given) < len(batch):
                cause = result.stderr.strip().partition("\n")[0] or f"status {result.returncode}"
                failures.append(f"{batch[len(given)].edits}\n    {cause}")
            batch = batch[len(given) + 1 :]
    return Outcome(len(forger.places), verdicts.count(""), len(verdicts) - verdicts.count(""), failures)


def main() -> int:
    parser = argparse.ArgumentParser(prog="python build.py forge", description=__doc__)
    parser.add_argument("--rounds", type=int, default=20, help="each edits every key (default: 20)")
    parser.add_argument("--seed", type=int, default=1)
    options = parser.parse_args()
    random = Random(options.seed)
    try:
        with Targets(names=[scenes.TARGET]) as targets:
            runner, first = targets.runners[scenes.TARGET], 1000 * options.seed
            revived, refusals = scenes.revive(runner, range(first, first + 2 * options.rounds), 30, random)
            snapshots = scenes.snapshots(runner, range(first, first + 6), 8, random)
        outcome = sweep(build(TRAPPING), Forger(snapshots, random), options.rounds)
    except ToolchainError as error:
        print(error, file=sys.stderr)
        return 1
    print(f"{revived:,} honest snapshots were restored, with {len(refusals):,} complaints")
    print(f"{outcome.keys:,} keys of {len(snapshots):,} snapshots were edited")
    print(f"{outcome.refused:,} forgeries were refused, {outcome.taken:,} played, and {len(outcome.failures):,} broke")
    print(*refusals, *outcome.failures, sep="\n", file=sys.stderr)
    return int(bool(refusals or outcome.failures))


if __name__ == "__main__":
    sys.exit(main())
