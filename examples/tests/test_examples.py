"""Each language's example runs, and all print the same."""

import re
import sys

import pytest

from codegen.generate import ROOT
from conformance_tests.toolchains import CPP_FLAGS, Sources, compile_cpp, compile_csharp, run

EXAMPLES = ROOT / "examples"


@pytest.fixture(scope="module")
def expected():
    return run([sys.executable, EXAMPLES / "python" / "hello.py"])


def test_python(expected):
    assert re.findall(r"(?m)^(?!jaw).+", expected) == ["speech.start", "speech.end", "refused"]
    assert max(map(float, re.findall(r"jaw (\S+)", expected))) > 0.5


def test_javascript(expected):
    assert run(["node", EXAMPLES / "js" / "hello.mjs"]) == expected


def test_csharp(expected):
    assert run(["mono", compile_csharp(Sources().csharp, EXAMPLES / "csharp" / "Hello.cs")]) == expected


def test_cpp(expected):
    assert run([compile_cpp("g++", "-O0", Sources().cpp, EXAMPLES / "cpp" / "hello.cpp")]) == expected


def test_each_cpp_file_compiles_apart(tmp_path):
    library = Sources().cpp
    compiler = ["clang++", *CPP_FLAGS, "-I", library / "include"]
    # Every file includes this one first, so compiling it once hides no missing include.
    (tmp_path / "first.hpp").write_text('#include "mien/support.hpp"\n')
    run([*compiler, "-fpch-instantiate-templates", "first.hpp", "-o", "first.pch"], tmp_path)
    assert run([*compiler, "-include-pch", "first.pch", "-fsyntax-only", *library.rglob("*.cpp")], tmp_path) == ""


def test_the_readmes_python(tmp_path):
    (code,) = re.findall(r"(?s)```python\n(.*?)```", (ROOT / "README.md").read_text("utf-8"))
    assert 0 < float(run([sys.executable, "-c", code], tmp_path)) <= 1
