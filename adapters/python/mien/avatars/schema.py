"""The type of each glTF and VRM field that Mien or a viewer follows. Other fields pass unread."""

from __future__ import annotations

from typing import Any, NamedTuple

from ..errors import MienError, quoted
from .container import Json, spelt
from .limits import MOST_NAME_LENGTH


class Index(NamedTuple):
    """A place in one of the top-level lists."""

    of: str


class Numbers(NamedTuple):
    least: int
    most: int


class Each(NamedTuple):
    """An object with any keys."""

    value: Any


class Size:
    """A whole number from 0."""


class Name:
    """Text that the core will search through."""


COMPONENT_BYTES = {5120: 1, 5121: 1, 5122: 2, 5123: 2, 5125: 4, 5126: 4}
COMPONENTS = {"SCALAR": 1, "VEC2": 2, "VEC3": 3, "VEC4": 4, "MAT2": 4, "MAT3": 9, "MAT4": 16}
MESHOPT = ("EXT_meshopt_compression", "KHR_meshopt_compression")

# A key that ends in ! is required. A set holds the valid values.
_ACCESSOR, _NODE, _VIEW = Index("accessors"), Index("nodes"), Index("bufferViews")
_SPAN = {"buffer!": Index("buffers"), "byteOffset": Size, "byteLength!": Size, "byteStride": Size}
_SPARSE = {"bufferView!": _VIEW, "byteOffset": Size}
_UV = {"offset": Numbers(2, 2), "scale": Numbers(2, 2)}
_TEXTURE = {"index!": Index("textures"), "extensions": {"KHR_texture_transform": _UV}}
_SOURCE = {"source": Index("images")}
_PRIMITIVE = {
    "attributes!": Each(_ACCESSOR),
    "indices": _ACCESSOR,
    "material": Index("materials"),
    "targets": [Each(_ACCESSOR)],
    "extensions": {"KHR_draco_mesh_compression": {"bufferView!": _VIEW}},
}
_EXPRESSION = {
    "isBinary": bool,
    "morphTargetBinds": [{"node!": _NODE, "index!": Size, "weight!": float}],
    "materialColorBinds": [{"material!": Index("materials"), "type!": str, "targetValue!": Numbers(3, 4)}],
    "textureTransformBinds": [{"material!": Index("materials"), **_UV}],
}
_SIDES = ("HorizontalInner", "HorizontalOuter", "VerticalUp", "VerticalDown")
_VRM_1 = {
    "humanoid": {"humanBones": Each({"node!": _NODE})},
    "lookAt": {"type": str, **{f"rangeMap{side}": {"outputScale": float} for side in _SIDES}},
    "expressions": {"preset": Each(_EXPRESSION), "custom": Each(_EXPRESSION)},
}
_VRM_ANIMATION = {
    "humanoid": _VRM_1["humanoid"],
    "expressions": dict.fromkeys(("preset", "custom"), Each({"node!": _NODE})),
}
# VRM 0.x writes -1 for "none", so its indices are checked where they are read.
_GROUP = {
    "name": Name,
    "presetName": Name,
    "isBinary": bool,
    "binds": [{"mesh": int, "index": int, "weight": float}],
    "materialValues": [{"materialName": str, "propertyName": str, "targetValue": Numbers(0, 4)}],
}
_VRM_0 = {
    "humanoid": {"humanBones": [{"bone": str, "node": int}]},
    "firstPerson": {"lookAtTypeName": str, **{f"lookAt{side}": {"yRange": float} for side in _SIDES}},
    "blendShapeMaster": {"blendShapeGroups": [_GROUP]},
}
_LISTS = {
    "scenes": {"nodes": [_NODE]},
    "nodes": {
        "name": Name,
        "children": [_NODE],
        "mesh": Index("meshes"),
        "skin": Index("skins"),
        "camera": Index("cameras"),
        "translation": Numbers(3, 3),
        "rotation": Numbers(4, 4),
        "scale": Numbers(3, 3),
        "matrix": Numbers(16, 16),
        "weights": [float],
    },
    "cameras": {},
    "skins": {"joints!": [_NODE], "inverseBindMatrices": _ACCESSOR, "skeleton": _NODE},
    "meshes": {"primitives!": [_PRIMITIVE], "weights": [float]},
    "accessors": {
        "bufferView": _VIEW,
        "byteOffset": Size,
        "componentType!": set(COMPONENT_BYTES),
        "type!": set(COMPONENTS),
        "count!": Size,
        "sparse": {"count!": Size, "indices!": {**_SPARSE, "componentType!": {5121, 5123, 5125}}, "values!": _SPARSE},
    },
    "bufferViews": {**_SPAN, "extensions": dict.fromkeys(MESHOPT, {**_SPAN, "count!": Size, "byteStride!": Size})},
    "buffers": {"byteLength!": Size, "uri": str},
    "images": {"uri": str, "bufferView": _VIEW, "mimeType": str},
    "samplers": {},
    "textures": {**_SOURCE, "extensions": dict.fromkeys(("KHR_texture_basisu", "EXT_texture_webp"), _SOURCE)},
    "materials": {
        "name": str,
        "pbrMetallicRoughness": {
            "baseColorFactor": Numbers(4, 4),
            **dict.fromkeys(("baseColorTexture", "metallicRoughnessTexture"), _TEXTURE),
        },
        "emissiveFactor": Numbers(3, 3),
        **dict.fromkeys(("normalTexture", "occlusionTexture", "emissiveTexture"), _TEXTURE),
    },
    "animations": {
        "name": str,
        "channels!": [{"sampler!": Size, "target!": {"node": _NODE}}],
        "samplers!": [{"input!": _ACCESSOR, "output!": _ACCESSOR}],
    },
}
_ROOT = {
    **{key: [item] for key, item in _LISTS.items()},
    "scene": Index("scenes"),
    "extensionsUsed": [str],
    "extensionsRequired": [str],
    "extensions": {"VRM": _VRM_0, "VRMC_vrm": _VRM_1, "VRMC_vrm_animation": _VRM_ANIMATION},
}


def check_types(gltf: Json) -> None:
    """glTF lets a whole number be written 3.0. Those become ints, in place."""
    _check(gltf, {"asset!": {"version!": str}}, (), gltf)
    if gltf["asset"]["version"].split(".")[0] != "2":
        raise MienError(f"it is glTF version {quoted(gltf['asset']['version'])}, and Mien reads version 2")
    _check(gltf, dict.fromkeys(_LISTS, [{}]), (), gltf)
    _check(gltf, _ROOT, (), gltf)


def _check(value: Any, spec: Any, path: tuple[str | int, ...], gltf: Json) -> Any:
    if isinstance(value, float) and value.is_integer() and (isinstance(spec, (Index, set)) or spec in (Size, int)):
        value = int(value)
    if wanted := _unmet(value, spec, gltf):
        raise MienError(f"{spelt(path)}: expected {wanted}, not {quoted(value)}")
    if isinstance(spec, list):
        for i, item in enumerate(value):
            value[i] = _check(item, spec[0], (*path, i), gltf)
    elif isinstance(spec, Each):
        for key, item in value.items():
            _check(key, Name, path, gltf)
            value[key] = _check(item, spec.value, (*path, key), gltf)
    elif isinstance(spec, dict):
        for marked, inner in spec.items():
            if (key := marked.rstrip("!")) in value:
                value[key] = _check(value[key], inner, (*path, key), gltf)
            elif key != marked:
                raise MienError(f'{spelt(path)}: the key "{key}" is missing')
    return value


def _is_number(value: object) -> bool:
    return isinstance(value, (int, float)) and not isinstance(value, bool) and abs(value) < 1e30


def _unmet(value: Any, spec: Any, gltf: Json) -> str:
    """What the value should have been, or nothing if it will do."""
    if isinstance(spec, Index):
        count = len(gltf.get(spec.of, ()))
        met, wanted = type(value) is int and 0 <= value < count, f"an index into its {count} {spec.of}"
    elif isinstance(spec, Numbers):
        met = isinstance(value, list) and spec.least <= len(value) <= spec.most and all(map(_is_number, value))
        wanted = f"{spec.most} numbers under 1e30"
    elif isinstance(spec, (dict, Each)):
        met, wanted = isinstance(value, dict), "an object"
    elif isinstance(spec, list):
        met, wanted = isinstance(value, list), "a list"
    elif isinstance(spec, set):
        met, wanted = type(value) in (int, str) and value in spec, "one of " + ", ".join(sorted(map(str, spec)))
    elif spec is Size:
        met, wanted = type(value) is int and value >= 0, "a whole number from 0"
    elif spec is Name:
        met = isinstance(value, str) and len(value) <= MOST_NAME_LENGTH
        wanted = f"a name of up to {MOST_NAME_LENGTH} characters"
    elif spec is float:
        met, wanted = _is_number(value), "a number under 1e30"
    else:
        met, wanted = type(value) is spec, {int: "a whole number", str: "text", bool: "true or false"}[spec]
    return "" if met else wanted
