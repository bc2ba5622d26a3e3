"""Runs the self-test in the Python that has just been printed, so that every target can carry its hash."""

from __future__ import annotations

import os
import subprocess
import sys
from pathlib import Path

from .errors import CodegenError

PENDING = "HASHHASH"
"""Stands for the hash until it is known."""


def measure(package: Path) -> str:
    """`package` is a folder that holds the generated Python."""
    return run(package, f"from {package.name}.script import self_test; print(self_test.hash())")


def run(package: Path, program: str) -> str:
    caching = os.environ | {"PYTHONDONTWRITEBYTECODE": "", "PYTHONPYCACHEPREFIX": ""}
    command = [sys.executable, "-S", "-c", program]
    result = subprocess.run(command, cwd=package.parent, env=caching, capture_output=True, text=True)
    if result.returncode != 0:
        fault = result.stderr.replace(str(package), "generated")
        raise CodegenError(f"The self-test's scene failed in the generated Python:\n{fault}")
    return result.stdout.strip()
