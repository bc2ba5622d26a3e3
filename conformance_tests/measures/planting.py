"""Plants each fault in an emitter, builds the core with it, and plays the corpus until a script shows it."""

from __future__ import annotations

import sys
import tempfile
from collections.abc import Mapping, Sequence
from functools import cache
from pathlib import Path

from codegen import model as m
from codegen.analysis.effects import Effects
from codegen.transpile import EMITTERS

from ..compare import differences
from ..targets import Targets
from ..toolchains import MCS, RUNNERS, TOOLCHAINS, Sources, ToolchainError, run
from .core import load, sources_with
from .faults import FAULTS, Fault

_NAMES = {"cpp": "C++", "csharp": "C#", "python": "Python", "js": "JavaScript"}

# A fault may loop for ever, or fill the memory.
_LEASH = ["prlimit", "--cpu=120", f"--data={2**31}", "--core=0"]


def _build(language: str, sources: Sources, folder: Path) -> list[str]:
    """The command that starts its runner. Warnings are off, so that only playing can catch the fault."""
    if language == "cpp":
        files = [*sorted(sources.cpp.rglob("*.cpp")), RUNNERS / "runner.cpp"]
        (folder / "all.cpp").write_text("".join(f'#include "{path}"\n' for path in files), "utf-8")
        run(
            ["clang++", "-std=c++17", "-w", "-fno-exceptions", "-DMIEN_CHECKED", "-Igenerated/include", "all.cpp"],
            folder,
        )
        return [str(folder / "a.out")]
    if language == "csharp":
        quiet = [flag for flag in MCS if not flag.startswith("-warn")]
        run([*quiet, "-warn:0", "-out:runner.exe", "-recurse:generated/*.cs", RUNNERS / "Runner.cs"], folder)
        return ["mono", str(folder / "runner.exe")]
    return TOOLCHAINS["javascript" if language == "js" else language](sources)


class Planter:
    """Only a fault that builds counts, so one that does not raises ToolchainError."""

    def __init__(self, program: m.Program, effects: Effects, scripts: Mapping[str, str], sound: Targets) -> None:
        self._model, self._scripts = (program, effects), scripts
        self._expected = cache(lambda name: sound.play(scripts[name])["javascript"])
        self._sound_files = cache(lambda language: EMITTERS[language](program, effects).files())

    def catcher(self, fault: Fault, language: str) -> str:
        """The name of the first script that shows the fault, or ""."""
        sound = self._sound_files(language)
        files = fault.emitter(language)(*self._model).files() if language in fault.mixins else sound
        files = {name: fault.patched(language, text) for name, text in files.items()}
        if files == sound:
            raise ToolchainError(f"it changes nothing in {_NAMES[language]}")
        with tempfile.TemporaryDirectory() as folder, Targets(names=["javascript"]) as faulty:
            sources = sources_with(language, files, Path(folder))
            faulty.runners["javascript"].command = _LEASH + _build(language, sources, Path(folder))
            return next((name for name in self._scripts if self._shows(faulty, name)), "")

    def _shows(self, faulty: Targets, name: str) -> bool:
        expected = self._expected(name)
        try:
            return bool(differences({"sound": expected} | faulty.play(self._scripts[name])))
        except ToolchainError:
            return True


def report(scripts: Mapping[str, str], languages: Sequence[str]) -> int:
    """Prints what catches each fault. Returns the exit status: 1 if any gets through."""
    print("| Fault | Emitter | Caught by |\n|---|---|---|")
    caught = []
    with Targets(names=["javascript"]) as sound:
        planter = Planter(*load(), scripts, sound)
        for fault in FAULTS:
            for language in (language for language in fault.languages if language in languages):
                try:
                    caught.append(planter.catcher(fault, language))
                except ToolchainError as error:
                    print(f"This fault needs rewriting: {error}", file=sys.stderr)
                    caught.append("")
                print(f"| {fault.name} | {_NAMES[language]} | {caught[-1] or '**nothing**'} |", flush=True)
    print(f"\n{sum(map(bool, caught))} of {len(caught)} were caught.")
    return int(not all(caught))
