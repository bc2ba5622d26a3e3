"""A program loads only the parts of Mien that it uses."""

import ast
import sys
from pathlib import Path

import pytest

import mien
from conformance_tests.toolchains import run


def loaded_by(program):
    return set(run([sys.executable, "-c", f"import sys, mien; {program}; print(*sys.modules)"]).split())


def test_importing_mien_loads_none_of_it_and_no_numpy():
    assert {name for name in loaded_by("pass") if name.startswith(("mien", "numpy"))} == {"mien"}


def test_moving_a_character_needs_no_numpy_and_no_voices():
    assert not loaded_by("mien.Character().advance(1)") & {"numpy", "mien.voices", "mien.timings", "mien.avatars"}


def test_every_public_name_is_what_type_checkers_are_told():
    imports = [node for node in ast.walk(ast.parse(Path(mien.__file__).read_bytes())) if type(node) is ast.ImportFrom]
    told = {"__package__": "mien"}
    exec("\n".join(ast.unparse(node) for node in imports if node.level), told)
    assert {name for name in told if name[0] != "_"} == set(mien.__all__) <= set(dir(mien))
    assert all(getattr(mien, name) is told[name] for name in mien.__all__)
    with pytest.raises(AttributeError):
        mien.read_clip  # noqa: B018
