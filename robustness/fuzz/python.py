"""Runs the targets in readers.py under atheris: `python -m robustness.fuzz.python FOLDER RUNS SECONDS SEED NAME...`.

Importing and instrumenting are slow, so they are done once, and each target runs in a fork, which libFuzzer ends.
"""

from __future__ import annotations

import contextlib
import importlib
import multiprocessing
import os
import random
import re
import subprocess
import sys
import warnings
from collections.abc import Iterable, Sequence
from pathlib import Path
from types import FunctionType

import atheris

from mien import CommandError, MienError, MienWarning

from .engine import Effort, Result, literals, prepare, result_of
from .readers import PACKAGE, TARGETS, Target

_VALUE = re.compile(rb'-?\d[\d.]*(?:e-?\d+)?|"[^"\n]*"(?!:)|\[[^\[\]{}]*\]|\{[^{}]*\}')
_AWKWARD = rb"""0 -1 1 2 3 0.5 1e-320 1e-9 1e6 1e300 -1e300 1e999 NaN nan inf 4294967296 99999999999999999999
    null true "" "x" "1" "\u0000" "\ud800" [] {} [[]] [{}] [null] [0,0,0] [0,0,0,0] {"a":1}""".split()
_AWKWARD += ["²".encode(), b"9" * 400, b"9" * 5000]


def fuzz(names: Sequence[str], effort: Effort, folder: Path) -> list[Result]:
    arguments = [folder, effort.runs, effort.seconds, effort.seed, *names]
    steady = {**os.environ, "PYTHONHASHSEED": "0", "OPENBLAS_NUM_THREADS": "1"}
    done = subprocess.run([sys.executable, "-m", __name__, *map(str, arguments)], capture_output=True, env=steady)
    if done.returncode != 0:
        raise RuntimeError(done.stderr.decode(errors="replace"))
    logs = [(folder / f"{name}.log").read_text("utf-8", "replace") for name in names]
    return list(map(result_of, names, map(int, done.stdout.split()), logs))


def _mutate(data: bytes, room: int, seed: int) -> bytes:
    """Changing bytes mostly breaks the syntax, so half of the mutations swap a whole value for an awkward one."""
    draw = random.Random(seed)
    if draw.random() < 0.5 and (value := _VALUE.search(data, draw.randrange(len(data) + 1))):
        return (data[: value.start()] + draw.choice(_AWKWARD) + data[value.end() :])[:room]
    return bytes(atheris.Mutate(data, room))


def _run(name: str, target: Target, effort: Effort, folder: Path) -> None:
    def read(data: bytes) -> None:
        path.write_bytes(data)
        with contextlib.suppress(MienError, CommandError):
            target.read(path)

    path = folder / f"{name}.input"
    with (folder / f"{name}.log").open("wb") as log:
        os.dup2(log.fileno(), 1)
        os.dup2(log.fileno(), 2)
    warnings.simplefilter("error", RuntimeWarning)  # NumPy's, of an overflow or a NaN.
    warnings.simplefilter("ignore", MienWarning)
    arguments = prepare(name, target.seeds(), literals(target.files), effort, folder)
    atheris.Setup([name, *arguments], read, custom_mutator=_mutate)
    atheris.Fuzz()


def _instrument(files: Iterable[Path]) -> None:
    """Every function and method in them."""
    for path in sorted(files):
        parts = path.relative_to(PACKAGE.parent).with_suffix("").parts
        module = importlib.import_module(".".join(parts).removesuffix(".__init__"))
        own = [value for value in vars(module).values() if getattr(value, "__module__", "") == module.__name__]
        for value in [*own, *(member for cls in own if isinstance(cls, type) for member in vars(cls).values())]:
            if isinstance(value, FunctionType) and value.__code__.co_filename == module.__file__:
                atheris.instrument_func(value)


def _main(folder: str, runs: str, seconds: str, seed: str, *names: str) -> None:
    _instrument({path for name in names for path in TARGETS[name].files})
    for name in names:
        arguments = (name, TARGETS[name], Effort(int(runs), int(seconds), int(seed)), Path(folder))
        child = multiprocessing.get_context("fork").Process(target=_run, args=arguments)
        child.start()
        child.join()
        print(child.exitcode, flush=True)


if __name__ == "__main__":
    _main(*sys.argv[1:])
