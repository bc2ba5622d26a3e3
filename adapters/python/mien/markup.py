"""Reads markup into the core's Script."""

from __future__ import annotations

from .generated.markup.script import Script


def read_script(markup: str, *, lenient: bool = False) -> Script:
    """It raises nothing: markup that is refused gives an empty Script, whose `problem` says why."""
    script = Script()
    script.read(markup, lenient)
    return script
