"""What the snapshot of an unused optional part looks like, so that JavaScript without that part can accept one."""

from __future__ import annotations

from pathlib import Path
from typing import NamedTuple

from . import model as m
from .emit.javascript_parts import Parts
from .metadata import Controller
from .self_test import run

_CHANGING = "time|random|faded|faded_before"
"""The fields of Controller that differ with time and seed alone."""

_PROGRAM = """import re
from {package}.character import Character
from {package}.math import noise
print(noise.hash_text(0, "\\n".join(filter(re.compile({telling!r}).match, Character().snapshot().split("\\n")))))"""


class Part(NamedTuple):
    name: str
    keys: str
    telling: str
    unused: str


def parts(program: m.Program, controllers: list[Controller], package: Path) -> list[Part]:
    """`package` is a folder that holds the generated Python."""
    found, homes = [], Parts(program)
    for part in homes.names:
        if names := [controller.name for controller in controllers if homes.of(controller.cls).part == part]:
            keys = rf"^({'|'.join(names)})\."
            telling = rf"{keys}(?!({_CHANGING})\b)"
            found.append(
                Part(part, keys, telling, run(package, _PROGRAM.format(package=package.name, telling=telling)))
            )
    return found
