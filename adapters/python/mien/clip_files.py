"""Reads `.clip` files, and the clips that commands are given."""

from __future__ import annotations

import os
import re
from pathlib import Path

from .errors import MienError, quoted
from .files import FilePath, read_text
from .generated.clips.clip import Clip
from .validation import place

_INLINE = re.compile(r"[\s\ufeff]*(#|mien\.clip\s)")


def read_clip(path: FilePath) -> Clip:
    """The clip in a `.clip` file. Give the same one to any number of characters."""
    text = read_text(path)
    with place(path):
        return _sound(Clip.read(text))


def clip_text(value: object, folder: FilePath) -> str:
    """A command's clip as the core takes it, from a Clip, the text of one, or a path that starts from `folder`."""
    if isinstance(value, Clip):
        return _sound(value).write()
    if isinstance(value, str) and _INLINE.match(value):
        _sound(Clip.read(value))
        return value.encode(errors="replace").decode()
    if not isinstance(value, (str, os.PathLike)) or not str(value).isprintable() or value == "":
        raise MienError(f'expected the path of a .clip file, or text that starts "mien.clip 1", not {quoted(value)}')
    path = Path(folder, value)
    text = read_text(path)
    with place(path):
        _sound(Clip.read(text))
    return text


def _sound(clip: Clip) -> Clip:
    if clip.problem:
        raise MienError(clip.problem)
    return clip
