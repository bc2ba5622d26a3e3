"""Prints the API of the `mien` package: its exported names, what they lead to, and the command line."""

from __future__ import annotations

import argparse
import enum
import importlib
import inspect
from collections.abc import Iterator
from pathlib import Path

import mien
from mien.cli.arguments import parser

from .entries import Parameter, member

_SPECIAL = ("__getitem__", "__len__", "__iter__", "__call__", "__enter__")


def _is_function(value: object) -> bool:
    return inspect.isroutine(value) and callable(value)


def _function(name: str, function: object) -> list[str]:
    assert callable(function)
    given = [it for it in inspect.signature(function).parameters.values() if it.name != "self"]
    placed, lines = [], []
    for parameter in given:
        default = None if parameter.default is parameter.empty else _shown(parameter.default)
        if parameter.kind in (parameter.VAR_POSITIONAL, parameter.VAR_KEYWORD):
            lines.append(f"{name}({'*' if parameter.kind is parameter.VAR_POSITIONAL else '**'})")
        elif parameter.kind is parameter.KEYWORD_ONLY and default is not None:
            lines.append(f"{name}(*, {parameter.name} = {default})")
        else:
            placed.append(Parameter(parameter.name, default))
    return member(name, placed, "") + lines


def _shown(value: object) -> str:
    if isinstance(value, enum.Enum):
        return value.name
    return repr(value) if isinstance(value, (bool, int, float, str, tuple, type(None))) else "..."


def _class(name: str, cls: type) -> Iterator[str]:
    if issubclass(cls, enum.Enum):
        yield from (f"{name}.{item.name} = {item.value}" for item in cls)
        return
    if issubclass(cls, BaseException):
        yield from (f"{name} is a {base.__name__}" for base in cls.__mro__[1:-2])
    if inspect.isfunction(constructor := inspect.getattr_static(cls, "__init__")):
        yield from _function(name, constructor)
    yield from (f"{name}[{place}] is {field}" for place, field in enumerate(getattr(cls, "_fields", ())))
    ours = [base for base in cls.__mro__ if base.__module__.startswith("mien")]
    for key in {key for base in ours for key in [*vars(base), *inspect.get_annotations(base)]}:
        if not key.startswith("_") or key in _SPECIAL:
            value = getattr(cls, key, None)
            yield from _function(f"{name}.{key}", value) if _is_function(value) else [f"{name}.{key}"]


def _exported(name: str, value: object) -> Iterator[str]:
    yield name
    if inspect.isclass(value):
        yield from _class(name, value)
    elif _is_function(value):
        yield from _function(name, value)
    elif isinstance(value, tuple):
        yield from (f"{name}[{place}] = {item}" for place, item in enumerate(value))


def _modules() -> Iterator[str]:
    """Those with an `__all__`. It is looked for in their text, as importing the others may need extras."""
    root = Path(mien.__file__).parent
    for path in root.rglob("*.py"):
        if "generated" not in path.parts and "\n__all__ = " in path.read_text("utf-8"):
            yield ".".join(path.relative_to(root.parent).with_suffix("").parts).removesuffix(".__init__")


def _command_line(name: str, command: argparse.ArgumentParser) -> Iterator[str]:
    placed = [action for action in command._actions if not action.option_strings]
    needed = [action for action in command._actions if action.required and action.option_strings]
    yield f"{name} needs {sum(action.required for action in placed)} {[action.option_strings[-1] for action in needed]}"
    for action in command._actions:
        if isinstance(action, argparse._SubParsersAction):
            for verb, inner in action.choices.items():
                yield from _command_line(f"{name} {verb}", inner)
            continue
        for flag in action.option_strings or [f"#{placed.index(action) + 1}"]:
            yield f"{name} {flag}" + " VALUE" * (action.nargs != 0)
            if action.default not in (None, argparse.SUPPRESS):
                yield f"{name} {flag} is by default {_shown(action.default)}"
            yield from (f"{name} {flag} may be {choice}" for choice in action.choices or ())


def lines() -> Iterator[str]:
    for name in _modules():
        module = importlib.import_module(name)
        for key in module.__all__:
            yield from _exported(f"{name}.{key}", getattr(module, key))
    character = mien.Character()
    for key in (key for key in dir(character) if not key.startswith("_")):
        if isinstance(value := getattr(character, key), mien.Controller):
            yield from _class(f"mien.Character.{key}", type(value))
        elif _is_function(value):
            yield from _function(f"mien.Character.{key}", value)
    yield from _command_line("$ mien", parser())


if __name__ == "__main__":
    print(*lines(), sep="\n")
