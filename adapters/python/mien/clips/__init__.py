"""Clips from files: glTF, GLB, VRM Animation, BVH and Mien's own."""

from __future__ import annotations

import re
from pathlib import Path

from ..avatars.folder import read_file
from ..errors import MienError, printable, quoted
from ..files import FilePath, to_text
from ..generated import checks
from ..generated.clips.clip import Clip
from ..validation import number_within, place
from . import bvh, gltf
from .retargeting import retarget

__all__ = ["load_clip"]

_OPENINGS = {".glb": rb"\A(glTF|\s*\{)", ".bvh": rb"(?i)(\A|[\r\n])[ \t]*hierarchy\b", ".clip": rb"\A\s*mien\.clip\b"}


def load_clip(
    path: FilePath,
    name: str | None = None,
    *,
    start: float = 0.0,
    end: float | None = None,
    rig_map: FilePath | None = None,
) -> Clip:
    """Reads a .glb, .gltf, .vrm, .vrma, .bvh or .clip, as a clip that plays on any avatar.

    `name` picks one of several animations. `start` and `end` keep only those seconds of it. A rig map file binds a
    skeleton whose names Mien does not know.
    """
    with place(path):
        with place("name"):
            name = None if name is None else checks.string(name)
        with place("start"):
            start = number_within(start, 0.0, 1e6, "s")
        with place("end"):
            end = None if end is None else number_within(end, start, 1e6, "s")
        data = read_file(path)
    kind = _kind_of(data, Path(path).suffix.lower())
    text = to_text(data, path) if kind in (".bvh", ".clip") else ""
    with place(path):
        if text and name is not None:
            raise MienError(f"it holds one motion, with no name, so leave out the name {quoted(name)}")
        if kind == ".clip":
            if start or end is not None or rig_map is not None:
                raise MienError("it is a finished clip; give a start, an end or a rig map with the file it came from")
            clip = Clip.read(text)
        else:
            take = bvh.read(text, str(path)) if text else gltf.read(data, Path(path).parent, name)
            clip = retarget(take, start, end, rig_map)
        if clip.problem:
            raise MienError(printable(clip.problem))
    return clip


def _kind_of(data: bytes, extension: str) -> str:
    """By its content, or else by its name. With the zero bytes gone, a text starts alike in any encoding."""
    opening = data[:4096].replace(b"\0", b"").lstrip(b"\xef\xbb\xbf\xfe\xff")
    return next((kind for kind, pattern in _OPENINGS.items() if re.search(pattern, opening)), extension)
