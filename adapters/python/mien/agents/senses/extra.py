"""The libraries of the `senses` extra."""

from __future__ import annotations

from importlib import import_module
from typing import Any

from ...errors import MienError


def library(name: str, purpose: str) -> Any:
    try:
        return import_module(name)
    except ImportError:
        raise MienError(f'{purpose} needs more libraries: pip install ".[senses]" in Mien\'s folder') from None
