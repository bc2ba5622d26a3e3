"""Reads what a client sends: JSON, a typed command, or markup."""

from __future__ import annotations

import json
import re
import shlex
from contextlib import suppress
from functools import cache
from typing import Any

from ...commands import Spec, schema, signatures
from ...errors import MienError, quoted, unknown
from ...files import json_decoder
from ...validation import as_object

VERSION = 1
MOST_BYTES = 64 * 2**10
MOST_LETTERS = 4000

_TEXT = {"kind": "text"}
VERBS: dict[str, Spec] = {
    "say": {
        "doc": "Speaks markup, after what it is saying or in its place. A line with no command does the same.",
        "arguments": {
            "text": _TEXT,
            "voice": {**_TEXT, "default": ""},
            "interrupt": {"kind": "bool", "default": False},
        },
    },
    "wait": {
        "doc": "Holds your next lines until the character has finished speaking and walking, for `seconds` at most.",
        "arguments": {"seconds": {"kind": "float", "low": 0, "high": 3600, "unit": "s", "default": 600}},
    },
    "use": {"doc": "Chooses the character for your next lines.", "arguments": {"name": _TEXT}},
    "list": {"doc": "Lists the characters, where they are and whether they are busy.", "arguments": {}},
    "help": {"doc": "Describes a controller or a command.", "arguments": {"topic": {**_TEXT, "default": ""}}},
}

_ADDRESSED = re.compile(r"@(\S+)\s*(.*)", re.DOTALL)
_KEYED = re.compile(r"([a-z_]+)=(.*)", re.DOTALL)


@cache
def everything() -> dict[str, dict[str, Spec]]:
    """The arguments of each verb and command."""
    return {**{name: verb["arguments"] for name, verb in VERBS.items()}, **signatures()}


def read(line: str) -> dict[str, object]:
    """Any form of request, as the JSON one."""
    line = line.lstrip("\ufeff").strip()
    addressed = _ADDRESSED.fullmatch(line)
    who, line = ({"who": addressed[1]}, addressed[2]) if addressed else ({}, line)
    if line.startswith("{"):
        with json_decoder() as decoder:
            return {**who, **as_object(decoder.decode(line))}
    if is_command(line):
        return {**who, **_typed(line.removeprefix("/"))}
    return {**who, "do": "say", "text": line}


def is_command(line: str) -> bool:
    """The slash may be left out before a controller's name, where no one can mean speech."""
    start = re.match(r"([a-z_]+)\.[a-z_]", line)
    return line.startswith("/") or (start is not None and start[1] in schema())


def _typed(line: str) -> dict[str, object]:
    words = shlex.shlex(line, posix=True)
    words.whitespace_split, words.commenters, words.quotes = True, "", '"'
    try:
        name, *values = list(words) or [""]
    except ValueError:
        raise MienError('a " is not closed, or the line ends in a backslash') from None
    if name not in everything():
        raise MienError(unknown("command", name, everything()))
    specs, given = everything()[name], {}
    for value in values:
        keyed = _KEYED.fullmatch(value)
        key, value = keyed.groups() if keyed else (next((key for key in specs if key not in given), ""), value)
        if not key:
            raise MienError(f'{name}: {quoted(value)} is one value too many. Write points as 0,1.6,2 and "quote text"')
        if key in given:
            raise MienError(f"{name}: {quoted(key)} is given twice")
        given[key] = _value(value, specs[key]["kind"] if key in specs else "float" if key == "at" else "text")
    return {**given, "do": name}


def _value(text: str, kind: str) -> Any:
    """What cannot be read stays text, for the command's own check to word."""
    if kind in ("text", "choice", "clip"):
        return text
    with suppress(ValueError):
        return float(text)
    with suppress(ValueError):
        return [float(part) for part in text.split(",")]
    with suppress(ValueError, RecursionError):
        return json.loads(text)
    return text
