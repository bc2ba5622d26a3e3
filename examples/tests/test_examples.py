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


def test_rolling_back_mends_a_late_command():
    printed = run([sys.executable, EXAMPLES / "python" / "rollback.py"])
    assert re.findall("True|False", printed) == ["False", "True"]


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


def readme(language):
    (code,) = re.findall(rf"(?s)```{language}\n(.*?)```", (ROOT / "README.md").read_text("utf-8"))
    return code


def test_the_readmes_python(tmp_path):
    assert 0 < float(run([sys.executable, "-c", readme("python")], tmp_path)) <= 1


def test_the_readmes_other_languages_open_the_jaw_alike(tmp_path):
    core = (Sources().js / "index.js").as_uri()
    (tmp_path / "a.mjs").write_text(readme("js").replace("mien-motion", core))
    using, lines = readme("csharp").split("\n", 1)
    (tmp_path / "A.cs").write_text(f"using System; {using} static class A {{ static void Main() {{ {lines} }} }}")
    include, lines = readme("cpp").split("\n", 1)
    (tmp_path / "a.cpp").write_text(f"#include <iostream>\n{include}\nint main() {{ {lines} }}")
    programs = [["node", "a.mjs"], ["mono", compile_csharp(Sources().csharp, tmp_path / "A.cs")]]
    programs.append([compile_cpp("g++", "-O0", Sources().cpp, tmp_path / "a.cpp")])
    first, *others = (float(run(program, tmp_path)) for program in programs)
    assert first > 0.05 and others == pytest.approx([first, first], rel=1e-5)
