"""Reads the clips that commands are given."""

from __future__ import annotations

import os
import re
from collections.abc import Mapping
from pathlib import Path
from typing import Any

from .errors import MienError, quoted
from .files import FilePath, read_text
from .generated.clips.clip import Clip
from .validation import as_object, place

_INLINE = re.compile(r"[\s\ufeff]*(#|mien\.clip\s)", re.IGNORECASE)
_IMPORTED = (".bvh", ".glb", ".gltf", ".vrm", ".vrma")


def clip_text(value: object, folder: FilePath) -> str:
    """A command's clip as the core takes it, from a Clip, the text of one, or a path that starts from `folder`."""
    if isinstance(value, Clip):
        return _sound(value).write()
    if isinstance(value, str) and _INLINE.match(value):
        _sound(Clip.read(value))
        return value.encode(errors="replace").decode()
    if isinstance(value, Mapping):
        return _imported(value, folder)
    path = _path(value, folder)
    if path.suffix.lower() in _IMPORTED:
        return _imported({"file": value}, folder)
    text = read_text(path)
    with place(path):
        _sound(Clip.read(text))
    return text


def _path(value: object, folder: FilePath) -> Path:
    if not isinstance(value, (str, os.PathLike)) or not str(value).isprintable() or value == "":
        raise MienError(f'expected the path of a .clip file, or text that starts "mien.clip 1", not {quoted(value)}')
    return Path(folder, value)


def _imported(value: Mapping[str, Any], folder: FilePath) -> str:
    from .clips import load_clip

    as_object(value, ("file", "name", "start", "end"))
    with place('"file"'):
        path = _path(value.get("file"), folder)
    return load_clip(path, value.get("name"), start=value.get("start", 0.0), end=value.get("end")).write()


def _sound(clip: Clip) -> Clip:
    if clip.problem:
        raise MienError(clip.problem)
    return clip
