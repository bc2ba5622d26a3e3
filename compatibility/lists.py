"""Today's list for each language, and for the file formats."""

from __future__ import annotations

import json
import os
import shutil
import subprocess
import sys
import tempfile
from collections.abc import Callable
from pathlib import Path

from codegen.generate import ROOT
from conformance_tests.toolchains import MCS, compile_csharp, run

from . import cpp_api, formats
from .entries import of_rows, promised

HERE = Path(__file__).parent


def _rows(printed: str) -> set[str]:
    return promised(of_rows(map(json.loads, printed.splitlines())))


def python(root: Path = ROOT) -> set[str]:
    """Of the pure back end, as compiled functions do not tell their parameters."""
    paths = os.pathsep.join(map(str, [root / "adapters/python", ROOT]))
    variables = os.environ | {"MIEN_BACKEND": "pure", "PYTHONPATH": paths, "PYTHONUTF8": "1"}
    command = [sys.executable, "-m", "compatibility.python_api"]
    return set(subprocess.check_output(command, env=variables, encoding="utf-8").splitlines())


def csharp(root: Path = ROOT) -> set[str]:
    """The core, and the Unity package's runtime as it builds against the stand-ins."""
    home = root / "adapters/csharp"
    program = compile_csharp(home / "generated", HERE / "Members.cs")
    engine = [path for path in (home / "tests~/standin").glob("*.cs") if path.name != "UnityEditor.cs"]
    ours = [path for folder in ("Runtime", "generated") for path in (home / "unity" / folder).rglob("*.cs")]
    with tempfile.TemporaryDirectory() as name:
        folder = Path(name)
        shutil.copy(program.with_name("Mien.dll"), folder)
        run([*MCS, "-t:library", "-out:UnityEngine.dll", *engine], folder)
        run([*MCS, "-t:library", "-out:Mien.Unity.dll", "-r:UnityEngine.dll", "-r:Mien.dll", *ours], folder)
        return _rows(run(["mono", program, "Mien.dll", "Mien.Unity.dll"], folder))


def cpp(root: Path = ROOT) -> set[str]:
    """The core, and the Unreal plugin."""
    home = root / "adapters/cpp"
    plugin = [path for path in (home / "unreal").rglob("*.h") if "Private" not in path.parts]
    return promised(cpp_api.types([*(home / "generated/include").rglob("*.hpp"), *plugin]))


def javascript(root: Path = ROOT) -> set[str]:
    return _rows(run(["node", HERE / "members.mjs", root / "adapters/js"]))


LISTS: dict[str, Callable[[], set[str]]] = {
    "python": python,
    "csharp": csharp,
    "cpp": cpp,
    "javascript": javascript,
    "formats": formats.lines,
}
