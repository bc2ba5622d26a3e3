"""Changes the proportions of a face, by bending the space round the head. No bone moves, so no pose changes."""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import dataclass

import numpy as np

from ..errors import MienError
from .accessors import Rows, read_numbers
from .container import Container, Json, split
from .packing import add_view

_BONES = ("neck", "head", "leftEye", "rightEye")
_STILL = 1e-7  # of the distance between the eyes


@dataclass
class _Head:
    """Lengths are in units of the distance between the eyes, from midway between them: left, up and forward."""

    origin: Rows
    axes: Rows
    unit: float

    def bent(self, points: Rows, amounts: Mapping[str, float]) -> Rows:
        """How far each point moves."""
        local = (points - self.origin) @ self.axes.T / self.unit
        x, y, z = local.T
        moved = np.zeros_like(local)
        front = _ramp(z, -1.4, -0.2)
        below, above = _ramp(-y, 0.15, 1.3), _ramp(y, 0.25, 1.6)
        moved[:, 0] += 0.16 * amounts.get("head_width", 0) * np.sign(x) * _ramp(np.abs(x), 0.7, 1.5)
        moved[:, 0] += 0.2 * amounts.get("jaw_width", 0) * np.tanh(x) * below
        moved[:, 1] += 0.25 * amounts.get("forehead", 0) * above - 0.2 * amounts.get("face_length", 0) * below * front
        moved[:, 2] += 0.16 * amounts.get("muzzle", 0) * front * np.exp(-(x**2 + (y + 0.75) ** 2) / 0.25)
        for side in (0.5, -0.5):
            from_eye = local - (side, 0.0, 0.0)
            moved += (
                0.14
                * amounts.get("eye_size", 0)
                * from_eye
                * _ramp(-np.linalg.norm(from_eye, axis=1), -0.7, -0.4)[:, None]
            )
        return np.asarray(moved @ self.axes * self.unit)


def _ramp(values: Rows, low: float, high: float) -> Rows:
    share = np.clip((values - low) / (high - low), 0, 1)
    return np.asarray(share * share * (3 - 2 * share))


def shaped_glb(glb: bytes, bones: Mapping[str, str], amounts: Mapping[str, float]) -> bytes:
    """`bones` is a rig map's."""
    model = split(glb)
    gltf = model.gltf
    names = [node.get("name") for node in gltf.get("nodes", [])]
    if not all(bones.get(bone) in names for bone in _BONES):
        raise MienError("a face's proportions need an avatar with bones for the neck, the head and both eyes")
    if "KHR_draco_mesh_compression" in gltf.get("extensionsUsed", ()):
        raise MienError("a face's proportions cannot be changed in a mesh that is compressed with Draco")
    nodes = [names.index(bones[bone]) for bone in _BONES]
    of_the_head = _with_descendants(gltf, nodes[1])
    skinned = {node["mesh"]: gltf["skins"][node["skin"]] for node in gltf["nodes"] if {"mesh", "skin"} <= set(node)}
    whole = [skin for skin in skinned.values() if set(nodes) <= set(skin["joints"]) and "inverseBindMatrices" in skin]
    if not whole:
        raise MienError("a face's proportions need a mesh that is skinned to the neck, the head and both eyes")

    writer = _Writer(model)
    for mesh, skin in skinned.items():
        head = _head_in(model, skin if skin in whole else whole[0], nodes)
        follows = np.array([joint in of_the_head for joint in skin["joints"]])
        for primitive in gltf["meshes"][mesh]["primitives"]:
            if {"POSITION", "JOINTS_0", "WEIGHTS_0"} <= set(primitive["attributes"]):
                writer.bend(primitive, head, follows, amounts)
    gltf["buffers"][0]["byteLength"] = len(writer.binary)
    model.binary = bytes(writer.binary)
    return model.glb()


def _with_descendants(gltf: Json, node: int) -> set[int]:
    found, waiting = set(), [node]
    while waiting:
        found.add(node := waiting.pop())
        waiting += gltf["nodes"][node].get("children", [])
    return found


def _head_in(model: Container, skin: Json, nodes: list[int]) -> _Head:
    matrices = read_numbers(model, skin["inverseBindMatrices"]).reshape(-1, 4, 4)
    neck, head, left, right = (np.linalg.pinv(matrices[skin["joints"].index(node)])[3, :3] for node in nodes)
    across, up = left - right, head - neck
    forward = np.cross(across, up)
    if not np.linalg.norm(forward):
        raise MienError("a face's proportions need the neck, the head and the eyes in different places")
    axes = np.array([across, np.cross(forward, across), forward])
    return _Head((left + right) / 2, axes / np.linalg.norm(axes, axis=1)[:, None], float(np.linalg.norm(across)))


class _Writer:
    def __init__(self, model: Container) -> None:
        self.model, self.binary = model, bytearray(model.binary or b"")

    def bend(self, primitive: Json, head: _Head, follows: np.ndarray, amounts: Mapping[str, float]) -> None:
        attributes = primitive["attributes"]
        points = self._rows(attributes["POSITION"], 3)
        joints = np.minimum(self._rows(attributes["JOINTS_0"], 4).astype(int), len(follows) - 1)
        share = (follows[joints] * self._rows(attributes["WEIGHTS_0"], 4)).sum(axis=1, keepdims=True)
        if not share.any():
            return
        shift = share * head.bent(points, amounts)
        attributes["POSITION"] = self._add(points + shift, np.arange(len(points)))
        # A shape's end is bent too, so that lids still shut and lips still meet.
        for target in (target for target in primitive.get("targets", []) if "POSITION" in target):
            change = self._rows(target["POSITION"], 3)
            used = np.flatnonzero(np.abs(change).max(axis=1) > _STILL * head.unit)
            if len(used):
                change[used] += share[used] * head.bent(points[used] + change[used], amounts) - shift[used]
                target["POSITION"] = self._add(change, used)

    def _rows(self, accessor: int, width: int) -> Rows:
        return read_numbers(self.model, accessor).reshape(-1, width)

    def _add(self, rows: Rows, used: np.ndarray) -> int:
        """A new accessor, which is sparse unless every row is used."""
        gltf, single = self.model.gltf, rows.astype("<f4")
        accessor: Json = {"componentType": 5126, "type": "VEC3", "count": len(rows)}
        accessor |= {"min": single.min(axis=0).tolist(), "max": single.max(axis=0).tolist()}
        values = {"bufferView": add_view(gltf, self.binary, single[used].tobytes())}
        if len(used) == len(rows):
            accessor |= values
        else:
            indices = {"bufferView": add_view(gltf, self.binary, used.astype("<u4").tobytes()), "componentType": 5125}
            accessor["sparse"] = {"count": len(used), "indices": indices, "values": values}
        gltf["accessors"].append(accessor)
        return len(gltf["accessors"]) - 1
