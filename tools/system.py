"""The programs that the build needs from the operating system."""

from __future__ import annotations

import os
import shlex
import shutil
import subprocess
import sys
from collections.abc import Sequence
from pathlib import Path
from typing import NamedTuple


class SetUpError(Exception):
    """Something is missing, and the message says how to get it."""


class Tool(NamedTuple):
    """A program, and its package for each package manager. An empty name means that it has none there."""

    program: str
    apt: str
    dnf: str
    pacman: str
    brew: str


_SANITIZERS = "clang's sanitizers"

TRANSPILING = [Tool("haxe", "haxe", "haxe", "haxe", "haxe")]
PACKING = [Tool("node", "nodejs", "nodejs", "nodejs", "node"), Tool("npm", "npm", "npm", "npm", "node")]
ALL = [
    *TRANSPILING,
    *PACKING,
    Tool("mcs", "mono-mcs", "mono-core", "mono", "mono"),
    Tool("g++", "g++", "gcc-c++", "gcc", "gcc"),
    Tool("cmake", "cmake", "cmake", "cmake", "cmake"),
    Tool("make", "make", "make", "make", "make"),
    Tool("clang++", "clang", "clang", "clang", "llvm"),
    Tool(_SANITIZERS, "libclang-rt-dev", "compiler-rt", "compiler-rt", "llvm"),
    Tool("qemu-aarch64", "qemu-user", "qemu-user", "qemu-user", ""),
    Tool("aarch64-linux-gnu-g++", "g++-aarch64-linux-gnu", "", "aarch64-linux-gnu-gcc", ""),
    Tool("espeak-ng", "espeak-ng", "espeak-ng", "espeak-ng", "espeak-ng"),
]
DRAWING = [
    Tool("chromium", "chromium", "chromium", "chromium", "chromium"),
    Tool("ffmpeg", "ffmpeg", "ffmpeg-free", "ffmpeg", "ffmpeg"),
    Tool("loimpress", "libreoffice-impress", "libreoffice-impress", "libreoffice-still", "libreoffice"),
]
"""What the tests of pages, videos and presentations need besides."""

_INSTALLERS = {"dnf": "sudo dnf install", "pacman": "sudo pacman -S --needed", "brew": "brew install"}


def _is_present(tool: Tool) -> bool:
    if tool.program == "chromium":
        return any(map(shutil.which, ("chromium", "chromium-browser", "google-chrome")))
    if tool.program == "loimpress" and sys.platform != "linux":  # Elsewhere LibreOffice is not split in parts.
        return shutil.which("soffice") is not None
    if tool.program != _SANITIZERS:
        return shutil.which(tool.program) is not None
    if not shutil.which("clang++"):
        return False
    folder = subprocess.run(["clang++", "-print-resource-dir"], capture_output=True, text=True).stdout.strip()
    return any(Path(folder).glob("lib/*/*asan*"))


def run_step(command: Sequence[str | Path], folder: Path | None = None, **variables: str) -> None:
    """Runs one step of the set-up, quietly unless it fails. `variables` are added to its environment."""
    environment = {**os.environ, **variables}
    try:
        result = subprocess.run(command, cwd=folder, env=environment, stdout=subprocess.PIPE, stderr=subprocess.STDOUT)
    except OSError as error:
        raise SetUpError(f"Cannot run {command[0]}: {error.strerror}") from None
    if result.returncode != 0:
        output = result.stdout.decode(errors="replace")
        raise SetUpError(f"{output}\nThis set-up step failed: {shlex.join(map(str, command))}")


def require(tools: Sequence[Tool]) -> None:
    """Installs the missing ones on Debian and its kin. Elsewhere it raises SetUpError with the command to run."""
    missing = [tool for tool in tools if not _is_present(tool)]
    if not missing:
        return
    if not shutil.which("apt-get"):
        raise SetUpError(_advice(missing))
    packages = [tool.apt for tool in missing]
    prefix = [] if os.geteuid() == 0 else ["sudo"]
    if prefix and not shutil.which("sudo"):
        raise SetUpError(f"Some tools are missing. As root, run:\n  apt-get install {' '.join(packages)}")
    print(f"Installing with {'sudo ' * len(prefix)}apt-get: {' '.join(packages)}", file=sys.stderr, flush=True)
    apt = [*prefix, "env", "DEBIAN_FRONTEND=noninteractive", "apt-get"]
    run_step([*apt, "update"])
    run_step([*apt, "install", "--yes", "--no-install-recommends", *packages])


def _advice(missing: Sequence[Tool]) -> str:
    lines = [f"These are missing: {', '.join(tool.program for tool in missing)}."]
    manager = next((name for name in _INSTALLERS if shutil.which(name)), None)
    packages = [getattr(tool, manager) if manager else "" for tool in missing]
    if manager and any(packages):
        lines.append(f"Run:\n  {_INSTALLERS[manager]} {' '.join(dict.fromkeys(filter(None, packages)))}")
    if not all(packages):
        lines.append("This system has no package for some. Use Debian or Ubuntu (WSL or a container will do), and run:")
        lines.append(f"  sudo apt-get install {' '.join(tool.apt for tool in missing)}")
    return "\n".join(lines)
