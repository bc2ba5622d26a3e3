"""From the paths that a user names to the brain that they hold."""

from __future__ import annotations

import runpy
import traceback
from collections.abc import Sequence
from pathlib import Path

from ...errors import MienError, printable
from .aiml import AimlBrain
from .brain import Brain
from .documents import within
from .eva import EvaBrain

_KINDS = (".aiml", ".xml", ".py")


def load_brain(names: Sequence[str]) -> Brain:
    paths = list(map(Path, names))
    kinds = set(map(_kind, paths))
    if len(kinds) > 1 or (kinds == {".py"} and len(paths) > 1):
        raise MienError("a brain is AIML files, or EVA's files, or one .py file, and not a mix")
    if kinds == {".py"}:
        return _from_python(paths[0])
    return AimlBrain(paths) if kinds == {".aiml"} else EvaBrain(paths)


def _kind(path: Path) -> str:
    if not path.exists():
        raise MienError(f"{path}: there is no such file or folder")
    if path.is_dir():
        return ".aiml" if within(path, ".aiml") else ".xml"
    if path.suffix.lower() not in _KINDS:
        raise MienError(f"{path}: a brain is an .aiml, .xml or .py file, or a folder of .aiml or .xml files")
    return path.suffix.lower()


def _from_python(path: Path) -> Brain:
    try:
        found = runpy.run_path(str(path), run_name=path.stem).get("brain")
    except MienError:
        raise
    except Exception as error:  # The user's own code.
        lines = [frame.lineno for frame in traceback.extract_tb(error.__traceback__) if frame.filename == str(path)]
        where = f"line {lines[-1]}: " if lines else ""
        raise MienError(f"{path}: {where}{printable(f'{type(error).__name__}: {error}'[:300])}") from None
    if isinstance(found, type) or not callable(getattr(found, "reply", None)):
        raise MienError(f"{path}: it must set `brain` to an object with a method reply(turn)")
    brain: Brain = found  # type: ignore[assignment]
    return brain
