"""The pipeline: Haxe source, to a checked model, to the text of each language's files."""

from __future__ import annotations

import multiprocessing
import sys
from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import contextmanager, suppress
from pathlib import Path

from . import model as m
from .analysis.dependencies import check_cycles
from .analysis.effects import Effects
from .analysis.loops import settle_loops
from .analysis.order import check_order
from .analysis.ownership import check_ownership
from .analysis.rarity import check_rarity
from .emit.base import Emitter
from .emit.cpp import CppEmitter
from .emit.csharp import CSharpEmitter
from .emit.javascript import JavaScriptEmitter
from .emit.python import PythonEmitter
from .front import haxe
from .front.declarations import read_program

EMITTERS: dict[str, type[Emitter]] = {
    "cpp": CppEmitter,
    "csharp": CSharpEmitter,
    "python": PythonEmitter,
    "js": JavaScriptEmitter,
}


def load(roots: Sequence[Path], modules: Sequence[str]) -> tuple[m.Program, Effects]:
    """Reads the modules, and raises CodegenError unless they are in the subset."""
    program, effects = analyse(haxe.dump(roots, modules))
    check(program, effects)
    return program, effects


def analyse(declarations: list[haxe.Node]) -> tuple[m.Program, Effects]:
    """The model of a dump, which has yet to be checked."""
    program = read_program(declarations)
    effects = Effects(program)
    settle_loops(program, effects)
    return program, effects


def check(program: m.Program, effects: Effects) -> None:
    check_order(program, effects)
    check_ownership(program, effects)
    check_rarity(program, effects)
    check_cycles(program)


def emit(program: m.Program, effects: Effects, languages: Iterable[str] = EMITTERS) -> dict[str, dict[str, str]]:
    """For each language, its files by relative path."""
    return {language: EMITTERS[language](program, effects).files() for language in languages}


@contextmanager
def emit_meanwhile(
    program: m.Program, effects: Effects, languages: Sequence[str]
) -> Iterator[Callable[[], dict[str, dict[str, str]]]]:
    """As `emit`, on another core where a process can be forked with the model in it. Call the result to get it."""
    if sys.platform != "linux":
        yield lambda: emit(program, effects, languages)
        return
    forking = multiprocessing.get_context("fork")
    ours, theirs = forking.Pipe(duplex=False)

    def work() -> None:
        with suppress(Exception):
            theirs.send(emit(program, effects, languages))

    def result() -> dict[str, dict[str, str]]:
        try:
            trees: dict[str, dict[str, str]] = ours.recv()
        except EOFError:  # It failed, and doing it again here raises why.
            return emit(program, effects, languages)
        return trees

    worker = forking.Process(target=work, daemon=True)
    worker.start()
    theirs.close()
    try:
        yield result
    finally:
        worker.kill()  # Its work is unwanted if the program has been refused meanwhile.
        worker.join()
        ours.close()
