"""Chooses between the native core and the pure one."""

from __future__ import annotations

import os
from _thread import RLock
from typing import TYPE_CHECKING

from .errors import MienError, quoted

if TYPE_CHECKING:
    from .generated.character import Character
    from .native.library import Library
    from .native.link import Link


class Lock(RLock):  # type: ignore[misc]
    """A character's lock. A copy of the character gets a new one."""

    def __reduce__(self) -> tuple[type[Lock], tuple[()]]:
        return Lock, ()


def _chosen() -> Library | str:
    """The library that new characters use, or why they are pure."""
    wanted = os.environ.get("MIEN_BACKEND", "").strip().lower()
    if wanted not in ("", "native", "pure"):
        raise MienError(f'MIEN_BACKEND must be "native" or "pure", not {quoted(os.environ["MIEN_BACKEND"])}')
    if wanted == "pure":
        return "MIEN_BACKEND asks for it"
    from .native.library import load

    found = load()
    if wanted and isinstance(found, str):
        raise MienError(f"MIEN_BACKEND asks for the native back end, but {found}; install Mien again with a compiler")
    return found


def description() -> str:
    chosen = _chosen()
    return f"pure Python back end: {chosen}" if isinstance(chosen, str) else "native back end"


def new_core(seed: int, lock: Lock) -> Character:
    chosen = _chosen()
    if isinstance(chosen, str):
        from .generated.character import Character

        return Character(seed)
    from .native import core

    return core.new_core(chosen, seed, lock)


def link_of(core: object) -> Link | None:
    """Where a core or a controller keeps its state, unless it is pure."""
    return getattr(core, "_native", None)
