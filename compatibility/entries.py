"""The lines of a list. Each is one promise, so that adding to the API only adds lines."""

from __future__ import annotations

import re
from collections.abc import Iterable, Mapping, Sequence
from pathlib import Path
from typing import NamedTuple

from codegen.generate import ROOT

RECORDED = Path(__file__).parent / "recorded"


class Parameter(NamedTuple):
    text: str
    default: str | None = None


def member(name: str, parameters: Sequence[Parameter] | None, result: str) -> list[str]:
    """A function has a line for what a call must give, and one for each optional parameter at its place."""
    if parameters is None:
        return [f"{name}: {result}"]
    required = ", ".join(text for text, default in parameters if default is None)
    optional = [(place, text, default) for place, (text, default) in enumerate(parameters, 1) if default is not None]
    head = f"{name}({required})" + f": {result}" * bool(result)
    return [head, *(f"{name}(#{place} {text} = {default})" for place, text, default in optional)]


def of_rows(rows: Iterable[tuple[str, str, list[tuple[str, str | None]] | None, str]]) -> dict[str, set[str]]:
    """For each type, its lines. A row is the type, the member's name, its parameters or None, and its own type."""
    found: dict[str, set[str]] = {}
    for owner, name, given, result in rows:
        parameters = None if given is None else [Parameter(*parameter) for parameter in given]
        found.setdefault(owner, set()).update(member(f"{owner}.{name}", parameters, result))
    return found


def _internal() -> set[str]:
    """C++ cannot hide these."""
    texts = (path.read_text("utf-8") for path in (ROOT / "core_hx/mien").rglob("*.hx"))
    return {name for text in texts for name in re.findall(r"@:internal\s+(?:@:\S+\s+)*class (\w+)", text)}


def promised(types: Mapping[str, set[str]]) -> set[str]:
    """The lines of the types that the architecture calls public, the engines' and any that those mention."""
    section = (ROOT / "docs/architecture.md").read_text("utf-8").partition("## What is public")[2]
    named = {*re.findall(r"`(\w+)`", section), "CommandError", "CommandException"}
    reached = [name for name in types if name in named or re.match(r"[UFEA]?Mien|FAnimNode|three|mien-motion", name)]
    public = types.keys() - _internal()
    for name in reached:
        mentioned = re.findall(r"(?<![\w.])(?<!::)\w+", " ".join(types[name]))
        reached += sorted(public.intersection(mentioned) - set(reached))
    # The numbers of events shift as controllers are added.
    return {re.sub(r"^(\w*EventKind\.\w+):.*", r"\1", line) for name in reached for line in types[name]}


def recorded(name: str) -> set[str]:
    path = RECORDED / f"{name}.txt"
    return set(path.read_text("utf-8").splitlines()) if path.exists() else set()


def record(name: str, lines: Iterable[str]) -> None:
    (RECORDED / f"{name}.txt").write_text("".join(f"{line}\n" for line in sorted(lines)), "utf-8", newline="\n")
