import os
import sys
import zipfile
from pathlib import Path

import numpy as np

from codegen.generate import ROOT
from conformance_tests.toolchains import run
from tools.archives.wheel import build


def test_the_wheel_is_pure_python_and_runs_outside_the_checkout(tmp_path, monkeypatch):
    (wheel,) = build(tmp_path)
    names = set(zipfile.ZipFile(wheel).namelist())
    assert {"mien/py.typed", "mien/data/mien.glb"} <= names and not any(name.endswith(".so") for name in names)

    run([sys.executable, "-m", "venv", "--without-pip", tmp_path / "env"])
    python = tmp_path / "env" / "bin" / "python"
    run([sys.executable, "-m", "pip", "--python", python, "install", "--no-deps", "--no-index", wheel])
    monkeypatch.setenv("PYTHONPATH", str(Path(np.__file__).parents[1]))
    run([python.with_name("mien"), "say", "Hello.", "--voice", "espeak:en-us", "-o", "hello.html"], tmp_path)
    assert (tmp_path / "hello.html").stat().st_size > 1_000_000

    monkeypatch.setenv("PATH", os.devnull)
    assert run([python, "-c", "import mien; print(mien.__file__)"], tmp_path).startswith(str(tmp_path))
    run([python.with_name("mien"), "run", ROOT / "examples/scenarios/greeting.json", "-o", "out.npz"], tmp_path)
    assert np.load(tmp_path / "out.npz")["face"].shape == (361, 67)


def wheel_with(compiler, folder, monkeypatch):
    monkeypatch.delenv("MIEN_BACKEND", raising=False)
    monkeypatch.setenv("CXX", compiler)
    run([sys.executable, "-m", "pip", "wheel", "--no-deps", "--no-build-isolation", "--wheel-dir", folder, ROOT])
    (wheel,) = folder.glob("*.whl")
    zipfile.ZipFile(wheel).extractall(folder / "site")
    monkeypatch.setenv("PYTHONPATH", str(folder / "site"))
    return wheel.name, run([sys.executable, "-m", "mien", "--version"], folder)


def test_with_a_compiler_pip_adds_the_native_back_end(tmp_path, monkeypatch):
    """It takes the library that the checkout has built already."""
    name, version = wheel_with("g++", tmp_path, monkeypatch)
    assert "-py3-none-" in name and not name.endswith("any.whl") and "(native back end)" in version


def test_with_a_compiler_that_fails_pip_installs_the_pure_core(tmp_path, monkeypatch):
    name, version = wheel_with("false", tmp_path, monkeypatch)
    assert name.endswith("-py3-none-any.whl") and "pure Python back end: the native one was not built" in version
