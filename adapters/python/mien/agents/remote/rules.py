"""What a script asks to have run, and the wording of its faults."""

from __future__ import annotations

import traceback
from collections.abc import Callable
from inspect import iscoroutinefunction, signature
from pathlib import Path

from ...errors import MienError, printable, quoted
from ...generated.checks import CommandError


class Rule:
    """A timer or a reaction. It takes the place of the function that it decorates."""

    def __init__(self, action: Callable[..., object], takes_event: bool) -> None:
        name = getattr(action, "__name__", "it")
        if not callable(action) or iscoroutinefunction(action):
            raise MienError(f"a rule is a plain function, not {'an async one' if callable(action) else quoted(action)}")
        try:
            signature(action).bind(*[None] * takes_event)
        except TypeError:
            raise MienError(f"{name} must take {'one argument, the event' if takes_event else 'no argument'}") from None
        self._action = action
        self._is_cancelled = False

    def cancel(self) -> None:
        """It never runs again."""
        self._is_cancelled = True

    def _run(self, *arguments: object) -> str:
        """Returns what went wrong, or ""."""
        try:
            if not self._is_cancelled:
                self._action(*arguments)
        except Exception as error:
            return describe(error, getattr(getattr(self._action, "__code__", None), "co_filename", ""))
        return ""


def describe(error: Exception, file: str) -> str:
    """With its innermost place in a script's file. The folder is left out, since clients are told."""
    cause = str(error) if isinstance(error, (MienError, CommandError)) else f"{type(error).__name__}: {error}"
    lines = [frame.lineno for frame in traceback.extract_tb(error.__traceback__) if frame.filename == file]
    if isinstance(error, SyntaxError) and error.filename == file:
        lines, cause = [error.lineno], f"SyntaxError: {error.msg}"
    return printable(f"{Path(file).name}: line {lines[-1]}: {cause}" if lines else cause)
