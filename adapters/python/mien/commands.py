"""Checks a command given by name against the core's metadata, and words what is wrong with it."""

from __future__ import annotations

import json
import re
from collections.abc import Callable, Iterable, Mapping
from functools import cache
from pathlib import Path
from typing import Any, NamedTuple

from .clip_files import clip_text
from .errors import MienError, quoted, unknown
from .files import FilePath
from .generated.body.walk_controller import MOST_WAYPOINTS
from .generated.math.quat import Quat
from .generated.math.vec3 import REACH
from .generated.script.record import Record
from .generated.speech.phone_map import MOST_SYMBOLS
from .generated.speech.utterance import LONGEST_SECONDS, MOST_PHONES
from .validation import number_within, place

_MOST_SAMPLES = 30_000_000

Spec = Mapping[str, Any]
Values = tuple[list[float], list[str]]


class Command(NamedTuple):
    name: str
    arguments: tuple[tuple[str, list[float], list[str]], ...]
    """Each key, with its numbers and its texts, as the core's dispatcher takes them."""

    def record(self) -> Record:
        record = Record()
        for key, values, texts in self.arguments:
            record.open(key)
            record.entries[-1].numbers.extend(values)
            record.entries[-1].texts.extend(texts)
        return record


@cache
def schema() -> dict[str, Any]:
    """Each controller's settings and commands, with their kinds, ranges and docs."""
    described: dict[str, Any] = json.loads((Path(__file__).parent / "generated" / "schema.json").read_bytes())
    return dict(described["controllers"])


@cache
def signatures() -> dict[str, dict[str, Spec]]:
    """The arguments of each command, `set` included."""
    found: dict[str, dict[str, Spec]] = {}
    for name, controller in schema().items():
        found |= {f"{name}.{verb}": command["arguments"] for verb, command in controller["commands"].items()}
        found[f"{name}.set"] = controller["settings"]
    return found


@cache
def _unlisted() -> dict[str, dict[str, Spec]]:
    """What an engine's adapter gives, and so a recorded scenario may hold."""
    return {f"{name}.{verb}": specs for name, it in schema().items() for verb, specs in it["unlisted"].items()}


def parse_command(
    name: object, given: Mapping[str, object], also: Iterable[str] = (), folder: FilePath = ""
) -> Command:
    """`also` holds the caller's own keys, which a misspelt one may have meant. Paths start from `folder`."""
    if not isinstance(name, str) or (specs := signatures().get(name, _unlisted().get(name))) is None:
        raise MienError(unknown("command", name, signatures()))
    for key in given:
        if key not in specs:
            raise MienError(f"{name}: {unknown('key', key, [*specs, *also])}")
    for key, spec in specs.items():
        if key not in given and "default" not in spec:
            raise MienError(f"{name}: the key {quoted(key)} is missing")
    arguments = []
    for key, value in given.items():
        with place(f'{name}: "{key}"'):
            arguments.append((key, *_KINDS[specs[key]["kind"]](value, {**specs[key], "folder": folder})))
    texts = {key: symbols for key, _, symbols in arguments}
    with place(f'{name}: "phones"'):
        check_variety(texts.get("phones", []), "".join(texts.get("alphabet", [])))
    return Command(name, tuple(arguments))


def parse_setting(name: str, value: object) -> Command:
    """`controller.setting`, as a `set` command."""
    valid = [f"{controller}.{key}" for controller, described in schema().items() for key in described["settings"]]
    if name not in valid:
        raise MienError(unknown("setting", name, valid))
    controller, key = name.split(".")
    return parse_command(f"{controller}.set", {key: value})


def _items(value: object, wanted: str, least: int, most: int) -> list[object]:
    items = list(value) if isinstance(value, Iterable) and not isinstance(value, (str, bytes, Mapping)) else None
    if items is None or not least <= len(items) <= most:
        raise MienError(
            f"expected {wanted}, not {f'{len(items)} items' if items and len(items) > 9 else quoted(value)}"
        )
    return items


def _number(value: object, spec: Spec) -> Values:
    return [number_within(value, spec["low"], spec["high"], spec.get("unit", ""), spec["kind"] == "int")], []


def _bool(value: object, _: Spec) -> Values:
    if value not in (True, False):
        raise MienError(f"expected true or false, not {quoted(value)}")
    return [float(bool(value))], []


def _text(value: object, _: Spec) -> Values:
    if not isinstance(value, str) or re.search("[\ud800-\udfff]", value):
        raise MienError(f"expected text, not {quoted(value)}")
    return [], [value]


def _choice(value: object, spec: Spec) -> Values:
    for choice in spec["choices"]:
        if isinstance(value, str) and choice.replace("_", "").lower() == value.replace("_", "").lower():
            return [], [choice]
    raise MienError(unknown("name", value, spec["choices"]))


def _point(value: object, _: Spec) -> Values:
    return [number_within(item, -REACH, REACH, "m") for item in _items(value, "a point [x, y, z]", 3, 3)], []


def _rotation(value: object, _: Spec) -> Values:
    parts = [number_within(item, -1.1, 1.1) for item in _items(value, "a quaternion [x, y, z, w]", 4, 4)]
    if not Quat(*parts).is_rotation():
        raise MienError(f"expected a quaternion of length 1, not {quoted(value)}")
    return parts, []


def _points(value: object, spec: Spec) -> Values:
    coordinates: list[float] = []
    for count, item in enumerate(_items(value, f"a list of 1 to {MOST_WAYPOINTS} points", 1, MOST_WAYPOINTS), 1):
        with place(f"point {count}"):
            coordinates += _point(item, spec)[0]
    return coordinates, []


def _samples(value: object, _: Spec) -> Values:
    items = _items(value, f"a list of up to {_MOST_SAMPLES} samples", 0, _MOST_SAMPLES)
    with place("full scale is 1"):
        return [number_within(item, -4.0, 4.0) for item in items], []


def _clip(value: object, spec: Spec) -> Values:
    return [], [clip_text(value, spec["folder"])]


def parse_phones(value: object, spec: Spec) -> Values:
    """Each phone's start and end, and the symbols."""
    times: list[float] = []
    symbols: list[str] = []
    for count, item in enumerate(_items(value, f"a list of up to {MOST_PHONES} phones", 0, MOST_PHONES), 1):
        with place(f"phone {count}"):
            symbol, *span = _items(item, "[symbol, start, end]", 3, 3)
            symbols += _text(symbol, spec)[1]
            start, end = (number_within(time, 0.0, LONGEST_SECONDS, "s") for time in span)
            if end < start:
                raise MienError(f"{quoted(symbol)} ends at {end} s, before it starts at {start} s")
        times += [start, end]
    return times, symbols


def check_variety(symbols: Iterable[str], alphabet: str) -> None:
    """Writing may have any number of different symbols, but phones and visemes cannot."""
    if alphabet.lower() not in ("words", "characters") and len(set(symbols)) > MOST_SYMBOLS:
        raise MienError(f"over {MOST_SYMBOLS} different symbols, so these are not phones")


_KINDS: dict[str, Callable[[object, Spec], Values]] = {
    "bool": _bool,
    "int": _number,
    "float": _number,
    "text": _text,
    "choice": _choice,
    "point": _point,
    "rotation": _rotation,
    "points": _points,
    "phones": parse_phones,
    "samples": _samples,
    "clip": _clip,
}
