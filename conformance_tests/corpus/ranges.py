"""Every setting and every argument that has a range, inside it and outside, as the metadata lists them."""

from __future__ import annotations

import math
from random import Random

from mien.commands import Command, parse_command, signatures

from ..script import command_steps, step
from . import busy
from .named import FOLDER

_WRONG: dict[str, list[float]] = {"point": [0, math.inf, 0], "rotation": [0, 0, 0, 2]}


def outside() -> list[str]:
    """Each must be refused."""
    random, steps = Random("outside"), []
    for name, specs in signatures().items():
        given = busy.command(random, name)
        sound = parse_command(given.pop("do"), {} if name.endswith(".set") else given, folder=FOLDER).arguments
        steps.append(command_steps(Command(name, (*sound, ("extra", [1], [])))))
        for key, spec in specs.items():
            if wrong := [spec["high"] + 1] if "high" in spec else _WRONG.get(spec["kind"]):
                others = [argument for argument in sound if argument[0] != key]
                steps.append(command_steps(Command(name, (*others, (key, wrong, [])))))
    return steps


def script() -> str:
    """All is recorded, so that each setting is noted too."""
    steps = step("start_recording") + "".join(outside())
    for name, specs in signatures().items():
        if name.endswith(".set"):
            changed = {
                key: _other_than(spec["default"], spec.get("low"), spec.get("high")) for key, spec in specs.items()
            }
            steps += command_steps(parse_command(name, changed))
    return steps + step("frame", [0.5]) + step("stop_recording")


def _other_than(default: object, low: object, high: object) -> object:
    return not default if isinstance(default, bool) else low if default == high else high
