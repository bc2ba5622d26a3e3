"""Finds and loads the library that was built from this very core."""

from __future__ import annotations

import ctypes
from ctypes import c_char_p, c_int, c_size_t, c_void_p
from functools import cache
from pathlib import Path

from ..generated.library import FILE

FOLDER = Path(__file__).parent


class Library:
    def __init__(self, path: Path) -> None:
        # Short calls keep the GIL: beside a busy thread, each would otherwise wait 5 ms to get it back.
        keeping, releasing = ctypes.PyDLL(str(path)), ctypes.CDLL(str(path))
        self.new, self.free, self.call = keeping.mien_new, keeping.mien_free, keeping.mien_call
        self.bake = releasing.mien_bake
        self.new.argtypes, self.new.restype = [c_int], c_void_p
        self.free.argtypes, self.free.restype = [c_void_p], None
        self.call.argtypes = [c_void_p, c_int, c_char_p, c_size_t, c_char_p, c_size_t]
        self.bake.argtypes = [c_void_p, c_void_p, c_int, c_void_p]


@cache
def load() -> Library | str:
    """The library, or why there is none."""
    if not (FOLDER / FILE).exists():
        is_stale = any(FOLDER.glob("core-*.so"))
        return "the native one was built from an older core" if is_stale else "the native one was not built"
    try:
        return Library(FOLDER / FILE)
    except OSError as error:
        return f"the native one does not load: {error}"
