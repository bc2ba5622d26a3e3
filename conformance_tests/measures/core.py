"""The core as a model, and as one language's files from an emitter that has been tampered with."""

from __future__ import annotations

import shutil
from dataclasses import replace
from pathlib import Path

from codegen import model as m
from codegen import transpile
from codegen.analysis.effects import Effects
from codegen.front.haxe import modules_in
from codegen.generate import haxe_roots, write

from ..toolchains import Sources


def load() -> tuple[m.Program, Effects]:
    return transpile.load(haxe_roots(), [name for root in haxe_roots() for name in modules_in(root)])


def sources_with(language: str, files: dict[str, str], folder: Path) -> Sources:
    """The checkout's sources, but for one language, whose generated folder is copied and written over."""
    copy = shutil.copytree(getattr(Sources(), language), folder / "generated", ignore=shutil.ignore_patterns("*.pyc"))
    (folder / "package.json").write_text('{"type": "module"}', "utf-8")
    write(files, copy)
    return replace(Sources(), **{language: copy})  # type: ignore[arg-type]
