"""The scenarios that are kept as files, and their commands spoilt."""

from __future__ import annotations

import math
import warnings
from collections.abc import Iterator
from pathlib import Path

from mien import MienWarning, Scenario, load_scenario
from mien.commands import Command
from mien.recording import frame_times

from ..script import command_steps, script_of, step

FOLDER = Path(__file__).parent.parent / "scenarios"
NAMES = sorted(path.stem for path in FOLDER.glob("*.json"))


def scenario(name: str) -> Scenario:
    with warnings.catch_warnings():
        warnings.simplefilter("ignore", MienWarning)
        return load_scenario(FOLDER / f"{name}.json")


def script(name: str) -> str:
    played = scenario(name)
    return script_of(played, frame_times(played.duration, 60))


def _spoilt_commands() -> Iterator[Command]:
    """Each number of each command in turn as NaN, an infinity or a huge value; then names and shapes that are wrong."""
    commands = {(it.name, len(it.arguments)): it for name in NAMES for _, it in scenario(name).commands}
    for command in commands.values():
        for i, (key, numbers, texts) in enumerate(command.arguments):
            for bad in (math.nan, math.inf, -math.inf, 1e300) if numbers else ():
                spoilt = (key, [*numbers[:-1], bad], texts)
                yield Command(command.name, (*command.arguments[:i], spoilt, *command.arguments[i + 1 :]))
        yield Command(command.name, (*command.arguments, ("extra", [1], [])))
    yield Command("gaze.stare", ())
    yield Command("gaze.look_at", ())
    yield Command("gaze.look_at", (("point", [1, 2], []),))
    yield Command("gaze.look_at", (("point", [1, 2, 3, 4], []),))
    yield Command("blink.wink", (("side", [], ["middle"]),))
    yield Command("walk.follow", (("points", [], []),))
    yield Command("speech.say", (("phones", [0.5, 0.6, 0.2, 0.1], ["m", "a"]),))


def bad_commands() -> str:
    bad = [command_steps(command) for command in _spoilt_commands()]
    bad += [step("advance", [time]) for time in (0.5, math.nan, math.inf, 5000)] + [step("restore", texts=["x"])]
    return script_of(scenario("everything"), [1.5]) + "".join(bad) + step("snapshot")
