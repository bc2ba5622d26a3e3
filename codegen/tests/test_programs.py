"""Each feature of the subset, as a tiny program run on every target."""

import struct
import subprocess
import sys
from pathlib import Path

import pytest

from codegen import transpile
from codegen.generate import ROOT, write
from conformance_tests.targets import Targets
from conformance_tests.toolchains import Sources, ToolchainError

ROOTS = [Path(__file__).parent / "programs", ROOT / "core_hx"]
PROGRAMS = ["integers", "edges", "floats", "flat", "strings", "flow", "objects", "sharing", "rarity", "naming"]


@pytest.fixture(scope="module")
def sources(tmp_path_factory):
    folder = tmp_path_factory.mktemp("programs")
    trees = transpile.emit(*transpile.load(ROOTS, ["mien.script.Replay"]))
    for language, tree in trees.items():
        write(tree, folder / language)
    return Sources(ROOTS, *(folder / language for language in ("cpp", "csharp", "python", "js")))


@pytest.fixture(scope="module")
def targets(sources):
    with Targets(sources) as built:
        yield built


@pytest.mark.parametrize("program", PROGRAMS)
def test_every_target_gets_the_expected_values(targets, program):
    names = [name for name in targets.runners if program != "edges" or not name.startswith("haxe")]
    for name, result in targets.play_each(dict.fromkeys(names, program)).items():
        numbers = [value.hex() for (value,) in struct.iter_unpack("<d", result.frames)]
        assert numbers and numbers[0::2] == numbers[1::2], name
        texts = [line.split("\t") for line in result.log.split("\n")[:-1]]
        assert [actual for actual, _ in texts] == [expected for _, expected in texts], name


@pytest.mark.parametrize(
    ("fault", "names"),
    [
        ("out of range", ["haxe-interp", "haxe-js", "python", "csharp-mono", "cpp-gcc-O3-native"]),
        ("division by zero", ["python", "cpp-clang-sanitized"]),
    ],
)
def test_conformance_builds_trap_a_fault(targets, fault, names):
    for name in names:
        with pytest.raises(ToolchainError, match=f"{name} stopped"):
            targets.play_each({name: fault})


def test_the_python_passes_mypy_strict(sources):
    command = [sys.executable, "-m", "mypy", "--strict", "--cache-dir=cache", "-p", "python"]
    result = subprocess.run(command, cwd=sources.python.parent, capture_output=True, text=True)
    assert result.returncode == 0, result.stdout
