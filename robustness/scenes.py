"""Honest snapshots, from many moments of the conformance suite's scenes."""

from __future__ import annotations

import re
from collections.abc import Iterator
from random import Random

from conformance_tests.corpus import SCRIPTS, busy, named
from conformance_tests.script import command_steps, step
from conformance_tests.targets import Runner

from . import edits

TARGET = "cpp-clang-O3-native"
"""The quickest, whose build of the core the week shares."""

_STILL = {"bad commands", "ranges", "forged snapshots"}


def snapshots(runner: Runner, seeds: range, moments: int, random: Random) -> list[edits.Lines]:
    logs = (runner.play(_interrupted(text, "snapshot", moments, random)).log for _, text in _scripts(seeds))
    return [edits.lines_of(snapshot) for log in logs for snapshot in _snapshots_in(log)]


def revive(runner: Runner, seeds: range, moments: int, random: Random) -> tuple[int, list[str]]:
    """Has each character restore its own snapshot now and then. Returns how often, and the scenes and keys refused."""
    count, refusals = 0, []
    for name, text in _scripts(seeds):
        script = _interrupted(text, "revive", moments, random)
        count += script.count("\nrevive\n")
        found = re.findall(r'^culprit .*|^refused \d+ "revive".*', runner.play(script).log, re.MULTILINE)
        refusals += [f"{name}: {line}" for line in found]
    return count, refusals


def _scripts(seeds: range) -> Iterator[tuple[str, str]]:
    """Each scene's name and steps. The random ones come once for each seed."""
    yield from ((name, write()) for name, write in SCRIPTS.items() if name not in _STILL and "busy" not in name)
    yield from ((f"{theme} {seed}", "".join(busy.halves(theme, seed))) for theme in busy.THEMES for seed in seeds)


def _interrupted(script: str, added: str, count: int, random: Random) -> str:
    """With the step `added` at up to `count` moments: half just after a command, and half after a frame."""
    lines = [line + "\n" for line in script.split("\n") if not line.startswith(("snapshot", "restore"))]
    for kinds in (("do ", "json ", "fit "), ("frame ",)):
        places = [i for i, line in enumerate(lines) if line.startswith(kinds)]
        for place in random.sample(places, min(count // 2, len(places))):
            lines[place] += step(added)
    return "".join(lines)


def giving_clips() -> str:
    """The steps that give a character each clip that those scenes use."""
    commands = (command for name in named.NAMES for _, command in named.scenario(name).commands)
    return "".join(dict.fromkeys(command_steps(command) for command in commands if command.name == "clips.add"))


# The core's reader and `step` go a character at a time, which is too slow for thousands of snapshots.


def _snapshots_in(log: str) -> list[str]:
    texts = re.findall(r'^snapshot "(.*)"$', log, re.MULTILINE)
    return [text.replace("\\0a", "\n").replace("\\22", '"').replace("\\5c", "\\") for text in texts]


def text_step(name: str, text: str) -> str:
    """For a text whose only control character is the line feed."""
    escaped = text.replace("\\", "\\5c").replace('"', "\\22").replace("\n", "\\0a")
    return f'{name} "{escaped}"\n'
