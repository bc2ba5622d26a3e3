"""Fuzzes each parser for a while. What it learns is kept in build/fuzz, and the next run goes on from there."""

from __future__ import annotations

import argparse
import sys
from collections.abc import Iterator, Sequence

from codegen.generate import ROOT

from . import core, python, readers
from .engine import Effort, Result

FOLDER = ROOT / "build" / "fuzz"


def _results(names: Sequence[str], effort: Effort) -> Iterator[Result]:
    for name in names:
        yield from [core.fuzz(name, effort, FOLDER)] if name in core.TARGETS else python.fuzz([name], effort, FOLDER)


def main() -> int:
    known = [*core.TARGETS, *readers.TARGETS]
    parser = argparse.ArgumentParser(prog="python build.py fuzz", description=__doc__)
    parser.add_argument("targets", nargs="*", metavar="TARGET", help=f"only these, of: {', '.join(known)}")
    parser.add_argument("--seconds", type=int, default=180, help="for each target (default: 180)")
    parser.add_argument("--seed", type=int, default=0, help="the default, 0, draws a new one")
    options = parser.parse_args()
    if unknown := [name for name in options.targets if name not in known]:
        parser.error(f"there is no target {unknown[0]!r}; they are: {', '.join(known)}")
    FOLDER.mkdir(parents=True, exist_ok=True)
    print("| Target | Inputs | Branches | Broke |\n|---|---|---|---|", flush=True)
    failures = []
    for name, runs, edges, failure in _results(options.targets or known, Effort(-1, options.seconds, options.seed)):
        print(f"| {name} | {runs:,} | {edges:,} | {'yes' if failure else 'no'} |", flush=True)
        failures += [f"\n== {name}\n{failure}"] * bool(failure)
    print(*failures, sep="\n", file=sys.stderr)
    return int(bool(failures))


if __name__ == "__main__":
    sys.exit(main())
