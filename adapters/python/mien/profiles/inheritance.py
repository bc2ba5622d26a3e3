"""Reads a profile and its ancestors, and lays each over those before it."""

from __future__ import annotations

import os
import re
from collections.abc import Mapping
from dataclasses import dataclass, field
from pathlib import Path

from ..commands import parse_command, parse_setting, schema
from ..errors import MienError, printable, quoted, unknown
from ..files import FilePath, read_json
from ..generated.face.face_controller import MOST_INGREDIENTS
from ..validation import as_object, check_version, number_within, place

VERSION = 1
DEEPEST = 16
MOST_PARENTS = 16
MOST_FILES = 100
PROPORTIONS = ("head_width", "forehead", "face_length", "jaw_width", "muzzle", "eye_size")

_BUILT_IN = Path(__file__).parent / "built_in"
_KEYS = ("version", "about", "extends", "settings", "expressions", "proportions")
_EXPRESSIONS, _PROPORTIONS = _KEYS[-2:]


@dataclass
class Traits:
    about: str = ""
    settings: dict[str, float | bool] = field(default_factory=dict)
    expressions: dict[str, dict[str, float]] = field(default_factory=dict)
    proportions: dict[str, float] = field(default_factory=dict)

    def take(self, other: Traits, only: list[str] | None = None) -> None:
        """`only` holds controllers, single settings, and perhaps "expressions" and "proportions"."""
        for key, value in other.settings.items():
            if only is None or key in only or key.split(".")[0] in only:
                self.settings[key] = value
        if only is None or _EXPRESSIONS in only:
            for name, weights in other.expressions.items():
                self.expressions[name] = self.expressions.get(name, {}) | weights
        if only is None or _PROPORTIONS in only:
            self.proportions |= other.proportions
        _check_size(sum(map(len, self.expressions.values())))

    def data(self) -> dict[str, object]:
        parts = {"about": self.about, "settings": self.settings, "expressions": self.expressions}
        parts[_PROPORTIONS] = self.proportions
        return {"version": VERSION} | {key: part for key, part in parts.items() if part}


def built_in_names() -> list[str]:
    return sorted(path.stem for path in _BUILT_IN.glob("*.json"))


def is_name(source: FilePath) -> bool:
    """A path has a dot or a slash in it, so a built-in name never depends on what files lie about."""
    return isinstance(source, str) and not re.search(r"[./\\]", source)


class Resolver:
    def __init__(self) -> None:
        self.done: dict[Path, Traits] = {}
        """Each file is read once, however many descendants it has."""
        self._chain: list[Path] = []

    def read(self, source: FilePath, folder: Path | None) -> Traits:
        path = _locate(source, folder)
        real = Path(os.path.realpath(path))
        if real in self._chain:
            names = [each.name for each in (*self._chain[self._chain.index(real) :], real)]
            raise MienError(f"profiles extend each other in a circle: {printable(' > '.join(names))}")
        if real not in self.done:
            if len(self._chain) >= DEEPEST:
                raise MienError(f"profiles extend each other more than {DEEPEST} deep")
            if len(self.done) + len(self._chain) >= MOST_FILES:
                raise MienError(f"one profile is made of more than {MOST_FILES} files")
            data = read_json(path)
            self._chain.append(real)
            with place(path):
                self.done[real] = self.resolve(data, path.parent)
            self._chain.pop()
        return self.done[real]

    def resolve(self, data: object, folder: Path | None) -> Traits:
        check_version(as_object(data), VERSION)
        fields = as_object(data, _KEYS)
        with place('"about"'):
            traits = Traits(_text(fields.get("about", "")))
        with place('"extends"'):
            for source, only in _parents(fields.get("extends", [])):
                traits.take(self.read(source, folder), only)
        with place('"settings"'):
            traits.take(Traits(settings=_settings(as_object(fields.get("settings", {})))))
        with place('"expressions"'):
            traits.take(Traits(expressions=_expressions(as_object(fields.get("expressions", {})))))
        with place('"proportions"'):
            traits.take(Traits(proportions=checked_proportions(fields.get("proportions", {}))))
        return traits


def checked_proportions(given: object) -> dict[str, float]:
    found = {}
    for name, value in as_object(given, PROPORTIONS).items():
        with place(quoted(name)):
            found[name] = number_within(value, -1.0, 1.0)
    return found


def _locate(source: FilePath, folder: Path | None) -> Path:
    if is_name(source) and str(source).lower() in built_in_names():
        return _BUILT_IN / f"{str(source).lower()}.json"
    if is_name(source):
        raise MienError(f"{unknown('profile', source, built_in_names())} For a file, give its path, such as ./me.json")
    if folder is None:
        raise MienError(f"only built-in profiles can be extended here, not {quoted(source)}; `mien profile` flattens")
    if not str(source).isprintable():
        raise MienError(f"{quoted(source)} is not a path")
    path = folder / (source.replace("\\", "/") if isinstance(source, str) else source)
    if os.path.exists(path) and not os.path.isfile(path):
        raise MienError(f"{path}: it is not a file")
    return path


def _parents(value: object) -> list[tuple[str, list[str] | None]]:
    parents = _listed(value)
    if len(parents) > MOST_PARENTS:
        raise MienError(f"it has {len(parents)} parents, and the limit is {MOST_PARENTS}")
    return [_part(parent) if isinstance(parent, Mapping) else (_text(parent), None) for parent in parents]


def _part(parent: object) -> tuple[str, list[str]]:
    fields = as_object(parent, ("from", "only"))
    if len(fields) < 2:
        raise MienError('a part of a parent needs both "from" and "only"')
    settings = [f"{name}.{key}" for name, controller in schema().items() for key in controller["settings"]]
    valid = [*schema(), *settings, _EXPRESSIONS, _PROPORTIONS]
    only = [_text(each) for each in _listed(fields["only"])]
    for each in only:
        if each not in valid:
            raise MienError(f'"only": {unknown("controller or setting", each, valid)}')
    return _text(fields["from"]), only


def _settings(given: Mapping[str, object]) -> dict[str, float | bool]:
    """Each as its own kind, since the core's reader takes a mask as a whole number and a switch as true or false."""
    found: dict[str, float | bool] = {}
    for name, value in given.items():
        ((key, (number,), _),) = parse_setting(name, value).arguments
        kind = schema()[name.split(".")[0]]["settings"][key]["kind"]
        found[name] = bool(number) if kind == "bool" else int(number) if kind == "int" else number
    return found


def _expressions(given: Mapping[str, object]) -> dict[str, dict[str, float]]:
    found: dict[str, dict[str, float]] = {}
    count = 0
    for name, weights in given.items():
        with place(quoted(name)):
            for channel, weight in as_object(weights).items():
                _check_size(count := count + 1)
                defined = parse_command("face.define", {"name": name, "channel": channel, "weight": weight})
                _, (_, _, (spelt,)), (_, (number,), _) = defined.arguments
                found.setdefault(name, {})[spelt] = number
    return found


def _check_size(weights: int) -> None:
    if weights > MOST_INGREDIENTS:
        raise MienError(f"the expressions have more than {MOST_INGREDIENTS} weights in all")


def _listed(value: object) -> list[object]:
    return list(value) if isinstance(value, (list, tuple)) else [value]


def _text(value: object) -> str:
    if not isinstance(value, (str, os.PathLike)) or re.search("[\ud800-\udfff]", str(value)):
        raise MienError(f"expected text, not {quoted(value)}")
    return str(value)
