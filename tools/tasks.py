"""The commands of build.py."""

from __future__ import annotations

import os
import subprocess
import sys
from collections.abc import Callable, Sequence
from concurrent.futures import ThreadPoolExecutor
from functools import partial
from importlib.util import find_spec
from pathlib import Path

from . import blender, environment, system
from .environment import PYTHON, ROOT


def _run(*command: str | Path, folder: Path = ROOT) -> int:
    return _finish(command, False, folder).returncode


def _finish(command: Sequence[str | Path], is_quiet: bool, folder: Path = ROOT) -> subprocess.CompletedProcess[str]:
    paths = os.pathsep.join(filter(None, [str(ROOT), os.environ.get("PYTHONPATH")]))
    variables = {**os.environ, "PYTHONPATH": paths, "PYTHONUTF8": "1"}
    return subprocess.run(command, cwd=folder, env=variables, capture_output=is_quiet, encoding="utf-8")


def _python_with(module: str) -> str | Path:
    """The one that is running if it has the module, which spares an install."""
    if find_spec(module):
        return sys.executable
    environment.prepare_python("build")
    return PYTHON


def generate(arguments: Sequence[str]) -> int:
    system.require(system.TRANSPILING)
    return _run(_python_with("jinja2"), "-m", "codegen.generate", *arguments, folder=Path.cwd())


def new(arguments: Sequence[str]) -> int:
    return _run(_python_with("jinja2"), "-m", "codegen.scaffold", *arguments, folder=Path.cwd())


def package(arguments: Sequence[str]) -> int:
    system.require(system.PACKING)
    environment.prepare_node()  # TypeScript writes the types of the npm tarball.
    return _run(_python_with("pip"), "-m", "tools.package", *arguments, folder=Path.cwd())


def _prepare_targets() -> None:
    system.require(system.ALL)
    environment.prepare_dotnet()


def conform(arguments: Sequence[str]) -> int:
    _prepare_targets()
    environment.prepare_python("build")
    return _run(PYTHON, "-m", "conformance_tests.conform", *arguments, folder=Path.cwd())


def record(arguments: Sequence[str]) -> int:
    _prepare_targets()
    environment.prepare_python("test")
    environment.prepare_node()
    return _run(PYTHON, "-m", "adapters.cpp.tests.declarations") or _run(PYTHON, "-m", "compatibility", *arguments)


def demo(arguments: Sequence[str]) -> int:
    _prepare_targets()
    environment.prepare_python("demo")
    return generate([]) or _run(PYTHON, "-m", "conformance_tests.demo", *arguments)


def bench(arguments: Sequence[str]) -> int:
    """Arguments that start with neither name are the lip-sync benchmark's, which was once the only one."""
    name, *rest = arguments or ["speed"]
    if name not in ("speed", "lipsync"):
        name, rest = "lipsync", list(arguments)
    environment.prepare_python("test")
    if name == "speed":
        _prepare_targets()
        environment.prepare_native()
        environment.prepare_node()
    return _run(PYTHON, "-m", f"benchmarks.{name}", *rest)


def _try_to_break(module: str, arguments: Sequence[str]) -> int:
    system.require(system.ALL)
    environment.prepare_python("test")
    return _run(PYTHON, "-m", f"robustness.{module}", *arguments)


def _prepare_tests() -> None:
    system.require(system.DRAWING)
    environment.prepare_python("test")
    environment.prepare_native()
    environment.prepare_node()
    blender.prepare()


def test(arguments: Sequence[str]) -> int:
    _prepare_targets()
    if arguments:
        _prepare_tests()
        return _run(PYTHON, "-m", "pytest", *arguments)
    environment.prepare_python("build")
    with ThreadPoolExecutor(1) as beside:
        # Installing mostly waits, so the targets are compiled meanwhile. If one fails, its tests will say why.
        beside.submit(_finish, [PYTHON, "-c", "from conformance_tests.targets import Targets; Targets()"], True)
        _prepare_tests()
        return _check_all()


def _check_all() -> int:
    checks: dict[str, list[str | Path]] = {
        "drift": [PYTHON, "-m", "codegen.generate", "--check"],
        "ruff check": [PYTHON, "-m", "ruff", "check", "."],
        "ruff format": [PYTHON, "-m", "ruff", "format", "--check", "."],
        "mypy": [PYTHON, "-m", "mypy"],
        "eslint": ["node", "node_modules/eslint/bin/eslint.js", "--max-warnings=0", "."],
        "tsc": ["node", "node_modules/typescript/bin/tsc"],
    }
    # The linters use one core each, so they run beside the tests, and print when those are done.
    with ThreadPoolExecutor(1) as beside:
        jobs = {name: beside.submit(_finish, command, True) for name, command in checks.items()}
        tests = _run(PYTHON, "-m", "pytest", "-q", "--numprocesses=auto", "--maxprocesses=4", "--dist=loadfile")
    for name, job in jobs.items():
        print(f"== {name}\n{job.result().stdout}{job.result().stderr}", end="", flush=True)
    failed = [name for name, job in jobs.items() if job.result().returncode] + ["pytest"] * (tests != 0)
    if failed:
        print(f"Failed: {', '.join(failed)}", file=sys.stderr)
    return 1 if failed else 0


_COMMANDS: dict[str, Callable[[Sequence[str]], int]] = {
    "demo": demo,
    "test": test,
    "generate": generate,
    "conform": conform,
    "record": record,
    "bench": bench,
    "fuzz": partial(_try_to_break, "fuzz"),
    "week": partial(_try_to_break, "week"),
    "forge": partial(_try_to_break, "forgery"),
    "new": new,
    "package": package,
}


def main(arguments: Sequence[str], usage: str) -> int:
    if not arguments or arguments[0] not in _COMMANDS:
        asked_for_help = arguments[:1] in (["-h"], ["--help"])
        print(usage, file=sys.stdout if asked_for_help else sys.stderr)
        return 0 if asked_for_help else 2
    try:
        return _COMMANDS[arguments[0]](arguments[1:])
    except system.SetUpError as error:
        print(error, file=sys.stderr)
        return 1
    except KeyboardInterrupt:
        return 130
