"""Writes a scene for the compiled programs: a line for each of the avatar's nodes and shapes, and for each command."""

from __future__ import annotations

import json
from collections.abc import Iterator
from pathlib import Path

import mien
from mien.avatars.container import split
from mien.avatars.description import shapes_of
from mien.avatars.transforms import local_transform

from ..scenes import Commands


def write(path: Path, commands: Commands, with_avatar: bool = False) -> Path:
    lines = [*(_avatar() if with_avatar else ()), *map(json.dumps, commands)]
    path.write_text("".join(f"{line}\n" for line in lines), encoding="utf-8")
    return path


def _avatar() -> Iterator[str]:
    gltf = split(mien.Avatar.default().glb).gltf
    parents = {child: index for index, node in enumerate(gltf["nodes"]) for child in node.get("children", ())}
    for index, node in enumerate(gltf["nodes"]):
        position, rotation, _ = local_transform(node)
        numbers = " ".join(repr(float(number)) for number in (*position, *rotation))
        yield f"node {node['name']} {parents.get(index, -1)} {numbers}"
    yield from (f"shape {name}" for name in shapes_of(gltf))
