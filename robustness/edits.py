"""The ways in which the sweep edits a snapshot."""

from __future__ import annotations

import math
import re
from functools import cache
from random import Random

from mien import Character
from mien.generated.script import number_text

Lines = dict[str, list[str]]
"""A snapshot's values as they are written, by key."""

_SMALL = [0, 0, 1, 1, -1, 2, 3, -2, 0.5, -0.5, 7, 24, 32, 100, 1000, -1000, 1e-9, -1e-9, 1e-180, 1e-322]
_LARGE = [1e6, 1e9, 2e9, 2**31 - 1, -(2**31), 9e14, -9e14, 1e18, 1e300, -1e300, math.inf, math.nan]
_NUMBERS = [number_text.format(float(number)) for number in _SMALL + _LARGE]
_TEXTS = ['""', '"a"', '" "', '"<"', '"' + "a." * 3000 + '"']


def lines_of(snapshot: str) -> Lines:
    rows = (re.findall(r'"[^"]*"|[^ ]+', line) for line in snapshot.split("\n")[1:-2])
    return {key: values for key, *values in rows}


def body_of(lines: Lines) -> str:
    """What goes between a snapshot's first and last lines. To be quick, it leaves out what a new character has."""
    new = _new_lines()
    return "".join(" ".join([key, *values]) + "\n" for key, values in lines.items() if values != new.get(key))


@cache
def _new_lines() -> Lines:
    """Without the lengths of lists of objects, whose items are read only if those are there."""
    lines = lines_of(Character().snapshot())
    lists = {key.partition(".0.")[0] for key in lines if ".0." in key}
    return {key: values for key, values in lines.items() if key not in lists}


def kind_of(key: str) -> str:
    """The same for a field of each item of a list."""
    return re.sub(r"\.\d+", ".N", key)


def edit(lines: Lines, key: str, donor: tuple[Lines, str], random: Random) -> str:
    """Changes or drops a key, or takes its values or its whole object from a key of its kind. Returns what it did."""
    way = random.choices(["value", "length", "drop", "swap", "splice"], [12, 3, 1, 4, 2])[0]
    values, (other, its_key) = list(lines.get(key, [])), donor
    if way == "splice" and "." in key:
        ours, its = (name.rpartition(".")[0] + "." for name in (key, its_key))
        _drop(lines, ours)
        lines |= {ours + name.removeprefix(its): given for name, given in other.items() if name.startswith(its)}
        return f"{ours}* from another"
    if way == "drop":
        lines.pop(key, None)
        _drop(lines, key + ".")
        return f"{key} dropped"
    if way == "swap" or not values:
        values = other[its_key]
    elif way == "length" and len(values) > 1:
        values = _resized(values, random)
    else:
        place = random.randrange(len(values))
        values[place] = _awkward(values[place], random)
    if len(values) == 1 and values[0].isdigit():
        _drop_items(lines, key, int(values[0]))
    lines[key] = values
    return f"{key} {' '.join(values)}"[:300]


def _drop(lines: Lines, start: str) -> None:
    for name in [name for name in lines if name.startswith(start)]:
        del lines[name]


def _drop_items(lines: Lines, key: str, count: int) -> None:
    """Or a shorter list of objects would be refused merely for the keys that are left over."""
    for name in [name for name in lines if name.startswith(key + ".")]:
        if int(name[len(key) + 1 :].partition(".")[0]) >= count:
            del lines[name]


def _awkward(value: str, random: Random) -> str:
    if value.startswith('"'):
        return random.choice(_TEXTS)
    is_nudged = value.isdigit() and random.random() < 0.25
    return str(int(value) + random.choice([-1, 1])) if is_nudged else random.choice(_NUMBERS)


def _resized(values: list[str], random: Random) -> list[str]:
    """By whole items, if the count that it draws is a true one."""
    runs = [[value for value in values if value.startswith('"') == is_text] for is_text in (False, True)]
    counts = [n for n in range(1, len(values) + 1) if all(len(run) % n == 0 for run in runs)]
    count = random.choice([n for n in counts if len(values) <= 11 * n] or counts)
    kept = random.choice([0, 1, count // 2, count - 1, count + 1, 2 * count])
    return [value for run in runs for value in (run * 2)[: kept * len(run) // count]]
