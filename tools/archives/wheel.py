"""The Python package, pure so that it runs anywhere."""

from __future__ import annotations

import sys
from importlib.util import find_spec
from pathlib import Path

from ..environment import ROOT
from ..system import run_step


def build(folder: Path) -> list[Path]:
    offline = ["--no-build-isolation"] if find_spec("hatchling") else []
    command: list[str | Path] = [sys.executable, "-m", "pip", "wheel", "--no-deps", *offline, "-w", folder, ROOT]
    run_step(command, MIEN_BACKEND="pure")
    return list(folder.glob("mien-*-py3-none-any.whl"))
