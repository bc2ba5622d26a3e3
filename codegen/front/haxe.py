"""Runs the Haxe compiler to get its typed tree."""

from __future__ import annotations

import json
import os
import subprocess
import tempfile
from collections.abc import Sequence
from pathlib import Path
from typing import Any

from ..errors import CodegenError

Node = dict[str, Any]

MACROS = Path(__file__).parent.parent / "haxe"
_SELDOM_COLLECT = {"OCAMLRUNPARAM": "o=600,i=8M"}
"""Haxe is written in OCaml, whose collector would otherwise take a quarter of its time."""


def modules_in(root: Path) -> list[str]:
    """The dotted name of every Haxe module under a source folder."""
    return sorted(".".join(path.relative_to(root).with_suffix("").parts) for path in root.rglob("*.hx"))


def class_path(roots: Sequence[Path]) -> list[str]:
    """Compiler arguments that find the sources and the macros they use. An earlier root hides a later one."""
    return [argument for root in reversed([*roots, MACROS]) for argument in ("-cp", str(root.resolve()))]


def dump(
    roots: Sequence[Path], modules: Sequence[str], *, bodies: bool = True, without: Sequence[str] = ()
) -> list[Node]:
    """Types the modules and returns their declarations and those they use, as written by haxe/Dump.hx.

    The modules in `without` are typed, but left out.
    """
    with tempfile.TemporaryDirectory() as folder:
        output = Path(folder) / "tree.json"
        arguments = [list(modules), [root.resolve().as_posix() for root in roots], str(output), bodies, list(without)]
        macro = f"Dump.run({json.dumps(arguments, ensure_ascii=False)[1:-1]})"
        flags = [
            "--interp",
            "--no-inline",
            "--no-output",
            "-D",
            "mien_dump",
            "-D",
            "loop-unroll-max-cost=0",
            # Commands call the Recorder, which is there only when the whole core is read.
            *(["-D", "mien_unrecorded"] * ("mien.script.Tape" not in modules)),
            "--macro",
            macro,
        ]
        try:
            command = ["haxe", *class_path(roots), *flags]
            result = subprocess.run(command, capture_output=True, encoding="utf-8", env=os.environ | _SELDOM_COLLECT)
        except FileNotFoundError:
            raise CodegenError("haxe is not installed; `python build.py generate` sets it up") from None
        if result.returncode != 0:
            raise CodegenError(result.stderr.strip())
        declarations: list[Node] = json.loads(output.read_bytes(), strict=False)
    return declarations
