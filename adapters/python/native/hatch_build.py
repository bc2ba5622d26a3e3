"""Compiles the native back end. `pip install` runs it as a hook; run as a script, it builds in the checkout."""

from __future__ import annotations

import os
import runpy
import shlex
import shutil
import subprocess
import sys
import sysconfig
import tempfile
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from typing import Any

HERE = Path(__file__).resolve().parent
CORE = HERE.parents[1] / "cpp" / "generated"
PACKAGE = HERE.parent / "mien"

# The user's CXXFLAGS are left out: -ffast-math and its kin would change the bits. Indices are checked, so that a
# fault in the core can at worst end the process.
_FLAGS = "-std=c++17 -w -fPIC -fvisibility=hidden -fno-rtti -ffp-contract=off -DMIEN_CHECKED".split()
# The core throws nothing itself, but running out of memory must unwind through it, to become a MemoryError.
_CORE_FLAGS = ["-fno-exceptions", "-funwind-tables"]

# Code that no frame runs is not optimised, which nearly halves the time to compile.
_COLD = "bml/ clips/clip_ clips/retarget dispatcher. markup/ recorder. rig/ script/ snapshot. text/ values.".split()
_HOT_ANYWAY = "bml/bml_controller. rig/face_rig. rig/rig. rig/rig_pose.".split()

_SELF_TEST = "import ctypes, sys; sys.exit(not ctypes.CDLL(sys.argv[1]).mien_is_exact())"


class BuildError(Exception):
    pass


def _run(*command: str | Path) -> None:
    try:
        result = subprocess.run(command, stdin=subprocess.DEVNULL, capture_output=True, errors="replace", timeout=1200)
    except (OSError, subprocess.TimeoutExpired) as error:
        raise BuildError(error) from None
    if result.returncode != 0:
        raise BuildError(f"{command[0]} failed:\n{result.stderr[-4000:]}")


def _compiler() -> list[str]:
    found = filter(None, map(shutil.which, ("c++", "g++", "clang++")))
    command = shlex.split(os.environ.get("CXX", ""), posix=os.name != "nt") or [next(found, "c++")]
    _run(*command, "--version")
    return command


def _passes_self_test(library: Path) -> bool:
    try:
        _run(sys.executable, "-I", "-c", _SELF_TEST, library)
    except BuildError:
        return False
    return True


def _compile(compiler: list[str], work: Path, library: Path) -> None:
    for source in sorted((CORE / "src").rglob("*.cpp")):
        name = source.relative_to(CORE / "src").as_posix()
        is_cold = name.startswith(tuple(_COLD)) and not name.startswith(tuple(_HOT_ANYWAY))
        with (work / ("cold.cpp" if is_cold else "hot.cpp")).open("a", encoding="utf-8") as unit:
            unit.write(f'#include "src/{name}"\n')
    # The linker keeps the first copy of an inline function, so the optimised unit comes first.
    units = {
        work / "hot.cpp": ["-O2", *_CORE_FLAGS],
        work / "cold.cpp": ["-O0", *_CORE_FLAGS],
        HERE / "generated" / "library.cpp": ["-O0", "-fno-access-control"],
    }

    def compiled(unit: Path) -> Path:
        made = work / f"{unit.stem}.o"
        _run(*compiler, *_FLAGS, *units[unit], "-I", CORE, "-I", CORE / "include", "-c", unit, "-o", made)
        return made

    with ThreadPoolExecutor(os.cpu_count()) as pool:
        objects = list(pool.map(compiled, units))
    _run(*compiler, "-shared", *["-static"] * (os.name == "nt"), *objects, "-o", library)


def build(folder: Path = PACKAGE / "native") -> Path:
    """The library: the checkout's if that is up to date, or else a new one in `folder`, in place of any older."""
    name: str = runpy.run_path(str(PACKAGE / "generated" / "library.py"))["FILE"]
    compiler = _compiler()
    if _passes_self_test(PACKAGE / "native" / name):
        return PACKAGE / "native" / name
    with tempfile.TemporaryDirectory(dir=folder, prefix="build-") as work:
        made = Path(work, name)
        _compile(compiler, Path(work), made)
        if not _passes_self_test(made):
            raise BuildError("the library does not load, or does not give the bits that it should")
        for stale in folder.glob("core-*.so"):
            stale.unlink(missing_ok=True)
        return made.replace(folder / name)


def get_build_hook() -> type:
    from hatchling.builders.hooks.plugin.interface import BuildHookInterface

    class Hook(BuildHookInterface[Any]):
        def initialize(self, version: str, build_data: dict[str, Any]) -> None:
            if os.environ.get("MIEN_BACKEND", "").strip().lower() == "pure":
                return
            try:
                self._folder = tempfile.TemporaryDirectory()
                library = build() if version == "editable" else build(Path(self._folder.name))
            except (BuildError, OSError, ValueError) as error:
                self.app.display_warning(f"Mien will use its pure Python core. No native one was built: {error}")
                return
            if version != "editable":
                platform = sysconfig.get_platform().replace("-", "_").replace(".", "_")
                build_data["force_include"][str(library)] = f"mien/native/{library.name}"
                build_data.update(pure_python=False, tag=f"py3-none-{platform}")

    return Hook


if __name__ == "__main__":
    try:
        print(f"The native back end is {build()}")
    except (BuildError, OSError) as error:
        sys.exit(f"The native back end was not built: {error}")
