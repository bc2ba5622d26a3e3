"""What the build installs inside the checkout: a virtual environment, Node's packages and, in CI, .NET."""

from __future__ import annotations

import hashlib
import os
import shutil
import sys
from collections.abc import Callable, Iterable, Sequence
from importlib.util import find_spec
from pathlib import Path

from .system import SetUpError, Tool, require, run_step

ROOT = Path(__file__).resolve().parent.parent
VENV = ROOT / ".venv"
PYTHON = VENV / ("Scripts/python.exe" if os.name == "nt" else "bin/python")


def install_once(stamps: Sequence[Path], inputs: Iterable[Path], notice: str, install: Callable[[], None]) -> None:
    """Installs unless it has been done, in this place, since the inputs last changed.

    The first stamp records that. Any others are for smaller installs that this one covers.
    """
    digest = hashlib.sha256(os.fsencode(ROOT) + b"".join(path.read_bytes() for path in inputs)).hexdigest()
    if not (stamps[0].exists() and stamps[0].read_text() == digest):
        print(notice, file=sys.stderr, flush=True)
        install()
        for stamp in stamps:
            stamp.write_text(digest)


# For each purpose: its file of requirements, and the extras of Mien's own that it needs. Each covers those before.
_NEEDS = {
    "build": ("build", "plot"),
    "demo": ("build", "plot,voice"),
    "test": ("test", "chat,cluster,evolve,plot,present,recordings,remote,senses,studio,video,voice"),
}


def prepare_python(purpose: str) -> None:
    name, extras = _NEEDS[purpose]
    requirements = ROOT / "tools" / f"requirements-{name}.txt"

    def install() -> None:
        if not any(PYTHON.parent.glob("pip*")):
            if not find_spec("ensurepip"):  # Debian ships it apart from Python.
                require([Tool("Python's venv", "python3-venv", "", "", "")])
            run_step([sys.executable, "-m", "venv", VENV])
        run_step([PYTHON, "-m", "pip", "install", "--upgrade", "pip>=22.3"])
        run_step([PYTHON, "-m", "pip", "install", "--requirement", requirements, "--editable", f".[{extras}]"], ROOT)

    covered = list(_NEEDS)[: list(_NEEDS).index(purpose) + 1]
    inputs = [ROOT / "pyproject.toml", *sorted(requirements.parent.glob("requirements-*.txt"))]
    install_once(
        [VENV / f"{other}.stamp" for other in reversed(covered)],
        inputs,
        f"Installing into .venv: mien[{extras}] and tools/{requirements.name}",
        install,
    )


def prepare_native() -> None:
    """Installing built Python's native back end. This builds it again if the core has been regenerated since."""
    run_step([PYTHON, ROOT / "adapters/python/native/hatch_build.py"])


def prepare_node() -> None:
    def install() -> None:
        run_step([shutil.which("npm") or "npm", "ci", "--no-audit", "--no-fund"], ROOT)

    stamp = ROOT / "node_modules" / ".stamp"
    install_once(
        [stamp], [ROOT / "package-lock.json"], "Installing into node_modules: the packages of package.json", install
    )


def prepare_dotnet() -> None:
    """.NET is a target wherever it is found. CI must have it, and takes it from conda-forge."""
    prefix = ROOT / "build" / "dotnet"
    home = prefix / "lib" / "dotnet"
    if shutil.which("dotnet"):
        return
    if os.environ.get("CI") and not (home / "dotnet").exists():
        conda = next(filter(None, map(shutil.which, ("micromamba", "mamba", "conda"))), None)
        if conda is None:
            raise SetUpError("CI needs .NET: install the .NET SDK, or micromamba so that it can be fetched.")
        print("Installing into build/dotnet: dotnet-sdk from conda-forge", file=sys.stderr, flush=True)
        channel = ["--override-channels", "--channel", "conda-forge"]
        run_step([conda, "create", "--yes", "--prefix", prefix, *channel, "dotnet-sdk"])
    if home.exists():
        os.environ["PATH"] += os.pathsep + str(home)
