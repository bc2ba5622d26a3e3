"""Builds the programs of this folder, and asks them for figures."""

from __future__ import annotations

import subprocess
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from functools import partial
from pathlib import Path
from tempfile import TemporaryDirectory

from codegen.generate import ROOT
from conformance_tests.toolchains import Sources, ToolchainError, compile_cpp, dotnet_program, mono_program

from ..scenes import Commands
from ..table import Row, duration
from ..timing import best_of
from . import scene_file

HERE = Path(__file__).parent
_CSHARP = [Sources().csharp, ROOT / "adapters" / "csharp" / "crowd", HERE]
_TOLERANCE = 1e-9


def cpp(flags: str = "-O3 -DNDEBUG") -> list[str]:
    """By default as CMake's Release builds it. The duel reaches the controllers' protected methods."""
    own = "-fno-access-control -pthread -Wno-sign-conversion"
    headers = [HERE, ROOT / "adapters" / "cpp" / "include"]
    return [str(compile_cpp("g++", flags, Sources().cpp, HERE / "main.cpp", own, _files(headers, "*.hpp")))]


def mono() -> list[str]:
    """In one assembly with the core, for the same reason."""
    return mono_program(_files(_CSHARP, "*.cs"))


def dotnet() -> list[str]:
    return dotnet_program(_files(_CSHARP, "*.cs"), checks_overflow=False)


def _files(folders: Sequence[Path], pattern: str) -> list[Path]:
    return sorted(file for folder in folders for file in folder.rglob(pattern))


class Program:
    def __init__(self, process: subprocess.Popen[str], folder: Path) -> None:
        self._process = process
        self._folder = folder

    def ask(self, *words: object) -> list[float]:
        assert self._process.stdin and self._process.stdout
        print(*words, file=self._process.stdin, flush=True)
        if not (answer := self._process.stdout.readline()):
            raise ToolchainError(f"the benchmark stopped at: {words}")
        return [float(word) for word in answer.split()]

    def figure(self, *words: object) -> float:
        return self.ask(*words)[0]

    def scene(self, name: str, commands: Commands, with_avatar: bool = False) -> str:
        """Writes it where the program finds it by that name."""
        return scene_file.write(self._folder / name, commands, with_avatar).name

    def check(self, controller: str) -> None:
        """The hand-written controller must give the generated one's output, and that must move."""
        gap, greatest = self.ask("compare", controller)
        if not (gap < _TOLERANCE and greatest > 0.9):
            raise ToolchainError(f"the hand-written {controller} is out by {gap}, with outputs up to {greatest}")

    def duels(self, language: str) -> Iterator[Row]:
        for controller in ("blink", "gaze"):
            self.check(controller)
            best = best_of(60, {side: partial(self.figure, side, controller) for side in ("generated", "by_hand")})
            ours, theirs = best["generated"], best["by_hand"]
            against = f"by hand, {duration(theirs)}"
            yield Row(f"{language}: {controller} alone", duration(ours), against, ours / theirs, "≤ 1.1")


@contextmanager
def started(command: Sequence[str]) -> Iterator[Program]:
    with (
        TemporaryDirectory() as folder,
        subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE, text=True, cwd=folder) as process,
    ):
        yield Program(process, Path(folder))
