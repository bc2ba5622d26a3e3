"""Writes the replay scripts that runners read, and reads their logs. The format is that of the core's Replay."""

from __future__ import annotations

import math
from collections.abc import Iterable
from dataclasses import dataclass

from mien.commands import Command
from mien.generated.script import record_text
from mien.generated.script.record import Record
from mien.scenario import Scenario


def _number(value: float) -> str:
    """Written by Python and not by the core, so that a fault in the core's own reading shows."""
    return float(value).hex().replace("p+", "p") if math.isfinite(value) else str(value)


def _text(value: str) -> str:
    return '"' + "".join(f"\\{ord(c):02x}" if c < " " or c in '"\\' else c for c in value) + '"'


def step(name: str, numbers: Iterable[float] = (), texts: Iterable[str] = ()) -> str:
    return " ".join([name, *map(_number, numbers), *map(_text, texts)]) + "\n"


def command_steps(command: Command) -> str:
    arguments = [step("with", numbers, [key, *texts]) for key, numbers, texts in command.arguments]
    return "".join(arguments) + step("do", texts=[command.name])


def timeline_steps(timeline: Iterable[tuple[float, Command | None]]) -> str:
    return "".join(
        step("advance", [time]) + command_steps(command) if command else step("frame", [time])
        for time, command in timeline
    )


def opening_steps(scenario: Scenario) -> str:
    if not scenario.opening:
        return step("seed", [scenario.seed])
    return "".join(map(command_steps, scenario.opening.clips)) + step("restore", texts=[scenario.opening.snapshot])


def script_of(scenario: Scenario, times: Iterable[float]) -> str:
    """Plays a scenario with a frame at each time. A last snapshot brings hidden state into the comparison."""
    return opening_steps(scenario) + timeline_steps(scenario.timeline(times)) + step("snapshot")


@dataclass(frozen=True)
class LogLine:
    key: str
    numbers: tuple[float, ...]
    texts: tuple[str, ...]


def read_log(log: str, key: str) -> list[LogLine]:
    record = Record()
    if not record_text.parse(log, record):
        raise ValueError(f"a runner wrote a log that cannot be read:\n{log}")
    lines = zip(record.keys, record.entries, strict=True)
    return [LogLine(name, tuple(entry.numbers), tuple(entry.texts)) for name, entry in lines if name == key]
