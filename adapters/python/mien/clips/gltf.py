"""Reads one animation of a glTF, GLB or VRM Animation file."""

from __future__ import annotations

from pathlib import Path

import numpy as np

from ..avatars.accessors import read_numbers
from ..avatars.container import Container, Json, split
from ..avatars.folder import Folder
from ..avatars.packing import pack
from ..avatars.schema import COMPONENTS
from ..avatars.shapes import morph_shapes
from ..avatars.structure import check_document, target_count
from ..errors import MienError, quoted, unknown
from ..validation import place
from .take import Keys, Take

_WIDTHS = {"translation": 3, "rotation": 4, "scale": 3}
_MOST_NUMBERS = 30_000_000


def read(data: bytes, folder: Path, name: str | None) -> Take:
    model = split(data)
    gltf = model.gltf
    check_document(gltf)
    index = _choose(gltf, name)
    gltf.pop("images", None)  # Motion needs none, so one that is missing does no harm.
    pack(model, Folder(folder))
    take = Take(gltf, 0.0, 0.0)
    with place(f"animations[{index}]"):
        _read_channels(model, gltf["animations"][index], take)
    extension = gltf.get("extensions", {}).get("VRMC_vrm_animation", {})
    take.bones = {bone: entry["node"] for bone, entry in extension.get("humanoid", {}).get("humanBones", {}).items()}
    expressions = extension.get("expressions", {})
    for expression, entry in (*expressions.get("preset", {}).items(), *expressions.get("custom", {}).items()):
        # An expression's weight is how far its node has moved along X.
        if keys := take.tracks.pop((entry["node"], "translation"), None):
            take.shapes[f"vrm:{expression}"] = Keys(keys.times, keys.values[:, :1], keys.interpolation)
    return take


def _choose(gltf: Json, name: str | None) -> int:
    """By its name, or failing that by its number from 1."""
    names = [animation.get("name") or str(i) for i, animation in enumerate(gltf.get("animations", ()), 1)]
    if not names:
        raise MienError("it holds no animation")
    if name is None:
        if len(names) > 1:
            listed = ", ".join(map(quoted, names[:20])) + ", ..." * (len(names) > 20)
            raise MienError(f"it holds {len(names)} animations, so name one: {listed}")
        return 0
    for spellings in (names, [each.lower() for each in names], [str(i + 1) for i in range(len(names))]):
        if found := [i for i, each in enumerate(spellings) if each == (name if spellings is names else name.lower())]:
            return found[0]
    raise MienError(unknown("animation", name, names))


def _read_channels(model: Container, animation: Json, take: Take) -> None:
    gltf = model.gltf
    samplers = [animation["samplers"][channel["sampler"]] for channel in animation["channels"]]
    used = [gltf["accessors"][sampler[key]] for sampler in samplers for key in ("input", "output")]
    if sum(accessor["count"] * COMPONENTS[accessor["type"]] for accessor in used) > _MOST_NUMBERS:
        raise MienError(f"it has more numbers than the limit of {_MOST_NUMBERS}")
    morphs = {bind[:2]: name for name, shape in morph_shapes(gltf).items() for bind in shape.morphs}
    for i, (channel, sampler) in enumerate(zip(animation["channels"], samplers, strict=True)):
        node, path = channel["target"].get("node"), channel["target"].get("path")
        if node is None or path not in ("weights", *_WIDTHS):
            continue
        mesh = gltf["nodes"][node].get("mesh")
        width = _WIDTHS.get(path, 0 if mesh is None else target_count(gltf["meshes"][mesh]))
        if not width:
            continue
        with place(f"channels[{i}]"):
            keys = _keys(model, sampler, width)
        if path == "weights":
            for target in range(width):
                take.shapes[morphs[node, target]] = Keys(keys.times, keys.values[:, [target]], keys.interpolation)
        else:
            take.tracks[node, path] = keys
        take.duration = max(take.duration, float(keys.times[-1]))
        if len(keys.times) > 2:
            take.fps = max(take.fps, 1 / max(float(np.median(np.diff(keys.times))), 1e-3))


def _keys(model: Container, sampler: Json, width: int) -> Keys:
    interpolation = sampler.get("interpolation", "LINEAR")
    if interpolation not in (kinds := ("STEP", "LINEAR", "CUBICSPLINE")):
        raise MienError(unknown("interpolation", interpolation, kinds))
    times, values = read_numbers(model, sampler["input"]), read_numbers(model, sampler["output"])
    if not len(times) or (np.diff(times) < 0).any():
        raise MienError("its times run backwards" if len(times) else "it has no keys")
    wanted = len(times) * width * (3 if interpolation == "CUBICSPLINE" else 1)
    if len(values) != wanted:
        raise MienError(f"its {len(times)} keys need {wanted} numbers, and it has {len(values)}")
    return Keys(times, values.reshape(-1, width), interpolation)
