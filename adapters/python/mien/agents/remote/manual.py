"""Help and completion for typed commands, from the metadata."""

from __future__ import annotations

import json
import re
from collections.abc import Iterable, Iterator

from ...commands import Spec, schema
from ...errors import MienError, unknown
from .requests import VERBS, everything, is_command

_FORMS = """Hello <wave/>there.            speaks markup
/gaze.look_at 0,1.6,2          runs a command; values go in order, or as key=value
@NAME ...                      is for that character
{"do": "blink.now"}            is a scenario's command"""
_KINDS = {"point": "x,y,z", "rotation": "x,y,z,w", "bool": "true or false", "points": "[[x,y,z],...]"}


def help_on(topic: str) -> str:
    topic = topic.removeprefix("/")
    if not topic:
        verbs = (f"{usage(name):30} {summary(name)}" for name in VERBS)
        return "\n".join([_FORMS, *verbs, f"Controllers: {', '.join(schema())}"])
    if topic in schema():
        names = (name for name in everything() if name.startswith(f"{topic}."))
        return "\n".join([schema()[topic]["doc"], *map(usage, names)])
    if topic not in everything():
        raise MienError(unknown("topic", topic, [*schema(), *everything()]))
    arguments = (f"  {key}: {_described(spec)}" for key, spec in everything()[topic].items())
    return "\n".join([usage(topic), summary(topic), *arguments])


def usage(name: str) -> str:
    keys = (f"[{key}]" if "default" in spec else key for key, spec in everything()[name].items())
    return " ".join([f"/{name}", *keys])


def summary(name: str) -> str:
    controller, _, verb = name.partition(".")
    if verb == "set":
        return "Changes the settings that are given."
    return str((schema()[controller]["commands"][verb] if verb else VERBS[name])["doc"])


def completions(line: str, characters: Iterable[str]) -> Iterator[tuple[str, str]]:
    """What may stand in place of the last word of a line, each with a hint."""
    *before, last = re.split(r"\s+", line.lstrip())
    return ((text, hint) for text, hint in _candidates(before, last, characters) if text.startswith(last))


def _candidates(before: list[str], last: str, characters: Iterable[str]) -> Iterable[tuple[str, str]]:
    if not before and last.startswith("@"):
        return ((f"@{name}", "") for name in characters)
    before = before[1:] if before and before[0].startswith("@") else before
    if not before:
        slash = "" if "." in last and not last.startswith("/") else "/"
        return ((slash + name, summary(name)) for name in everything())
    name = before[0].removeprefix("/") if is_command(before[0]) else ""
    if name in ("use", "help"):
        return ((word, "") for word in (characters if name == "use" else [*schema(), *everything()]))
    specs = everything().get(name, {})
    key, has_key, _ = last.partition("=")
    if has_key:
        spec = specs.get(key, {})
        choices = ["true", "false"] if spec.get("kind") == "bool" else spec.get("choices", [])
        return ((f"{key}={choice}", "") for choice in choices)
    used = {word.partition("=")[0] for word in before}
    return ((f"{key}=", _described(spec)) for key, spec in specs.items() if key not in used)


def _described(spec: Spec) -> str:
    kind = ", ".join(spec.get("choices", ())) or _KINDS.get(spec["kind"], spec["kind"])
    span = f"{spec['low']:g} to {spec['high']:g} {spec.get('unit', '')}".strip() if "low" in spec else kind
    default = f"; default {json.dumps(spec['default'])}" if "default" in spec else ""
    return f"{span}{default}. {spec.get('doc', '')}".strip()
