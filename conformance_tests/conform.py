"""Plays a scenario on every target and prints a hash for each; or measures how good the tests' own scripts are."""

from __future__ import annotations

import argparse
import sys

from codegen.errors import CodegenError
from codegen.transpile import EMITTERS
from mien import MienError
from mien.recording import frame_times
from mien.scenario import Scenario, load_scenario

from .compare import differences
from .script import script_of
from .targets import Targets
from .toolchains import ToolchainError


def conform(scenario: Scenario, targets: Targets, fps: float = 60.0) -> int:
    """Returns the exit status: 1 if any target differs."""
    results = targets.play(script_of(scenario, frame_times(scenario.duration, fps)))
    for name, result in results.items():
        print(name, result.hash)
    faults = differences(results)
    for fault in faults:
        print(fault)
    return 1 if faults else 0


def _measure(options: argparse.Namespace) -> int:
    from .corpus import SCRIPTS
    from .measures import coverage, planting

    scripts = {name: write() for name, write in SCRIPTS.items()}
    return (
        coverage.report(scripts.values())
        if options.coverage
        else planting.report(scripts, options.faults or [*EMITTERS])
    )


def main() -> int:
    parser = argparse.ArgumentParser(prog="build.py conform", description=__doc__)
    task = parser.add_mutually_exclusive_group(required=True)
    task.add_argument("scenario", nargs="?")
    task.add_argument("--coverage", action="store_true", help="print the lines of the core that the scripts miss")
    task.add_argument("--faults", nargs="*", choices=list(EMITTERS), help="plant faults in these emitters, or in all")
    parser.add_argument("--fps", type=float, default=60.0)
    options = parser.parse_args()
    try:
        if options.scenario is None:
            return _measure(options)
        scenario = load_scenario(options.scenario)
        frame_times(scenario.duration, options.fps)
        with Targets() as targets:
            return conform(scenario, targets, options.fps)
    except (MienError, CodegenError, ToolchainError) as error:
        print(error, file=sys.stderr)
        return 2 if isinstance(error, MienError) else 1


if __name__ == "__main__":
    sys.exit(main())
