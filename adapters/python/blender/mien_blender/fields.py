"""Makes Blender properties from the controllers' metadata, and reads them back as the core's arguments."""

from typing import Any, NamedTuple

import numpy as np
from bpy import props
from bpy.path import abspath
from bpy.types import Object, PropertyGroup

from mien import MienError
from mien.commands import Spec, schema

from . import axes

_STREAMING = ("speech.begin", "speech.append", "speech.listen", "speech.finish")

OBJECT = "__object"
"""Ends the name of the property that holds an object in place of a point, or a path of points."""


def kinds(command: Spec) -> set[str]:
    return {spec["kind"] for spec in command["arguments"].values()}


def _is_offered(name: str, command: Spec) -> bool:
    """The extension gives the host's samples itself, and streams nothing. A sample of a point follows an object."""
    if name.startswith("host.") or name in _STREAMING or "samples" in kinds(command):
        return False
    return not command["is_sample"] or "point" in kinds(command)


COMMANDS: dict[str, Spec] = {
    f"{name}.{verb}": command
    for name, controller in schema().items()
    for verb, command in controller["commands"].items()
    if _is_offered(f"{name}.{verb}", command)
}


class Attached(NamedTuple):
    """Points that move with an object, in its own space."""

    object: str
    points: tuple[tuple[float, ...], ...]


def title(name: str) -> str:
    return name.replace("_", " ").replace(".", ": ").title()


def identifier(command: str) -> str:
    return command.replace(".", "__")


def group(name: str, specs: dict[str, Spec], **options: Any) -> type:
    """A PropertyGroup with a property for each setting or argument."""
    found = {}
    for key, spec in specs.items():
        label = title(key) + (f" ({spec['unit']})" if "unit" in spec else "")
        common = {"name": label, "description": spec.get("doc", "").rstrip("."), **options}
        if spec["kind"] != "points":
            found[key] = _property(spec, common)
        if spec["kind"] in ("point", "points"):
            found[key + OBJECT] = props.PointerProperty(
                type=Object, name="Object" if spec["kind"] == "point" else "Path", **options
            )
    return type(f"MIEN_PG_{name}", (PropertyGroup,), {"__annotations__": found})


def _property(spec: Spec, common: dict[str, Any]) -> Any:
    if "default" in spec:
        common = {**common, "default": spec["default"]}
    match spec["kind"]:
        case "bool":
            return props.BoolProperty(**common)
        case "int" | "float":
            make = props.IntProperty if spec["kind"] == "int" else props.FloatProperty
            nearest_zero = sorted((spec["low"], 0, spec["high"]))[1]
            return make(min=spec["low"], max=spec["high"], **{"default": nearest_zero, **common})
        case "choice":
            return props.EnumProperty(items=[(choice, choice, "") for choice in spec["choices"]], **common)
        case "point":
            return props.FloatVectorProperty(subtype="TRANSLATION", **common)
        case "rotation":
            return props.FloatVectorProperty(subtype="EULER", **common)
        case "clip":
            return props.StringProperty(subtype="FILE_PATH", **common)
        case _:  # Text, or phones as JSON.
            return props.StringProperty(**common)


def read(values: PropertyGroup, specs: dict[str, Spec]) -> dict[str, Any]:
    return {key: _read(values, key, spec["kind"]) for key, spec in specs.items()}


def _read(values: PropertyGroup, key: str, kind: str) -> Any:
    if kind == "points":
        return _path(values.path_resolve(key + OBJECT))
    value = values.path_resolve(key)
    match kind:
        case "float":
            return float(str(np.float32(value)))  # What was typed: 0.7, and not 0.69999999.
        case "point":
            target = values.path_resolve(key + OBJECT)
            return Attached(target.name, ((0.0, 0.0, 0.0),)) if target else tuple(value)
        case "clip":
            return abspath(value)
        case "rotation":
            return axes.rotation(value.to_quaternion())
    return value


def _path(target: Object | None) -> Attached:
    if target is None or target.type != "CURVE" or not target.data.splines:
        raise MienError("choose a curve as its path")
    spline = target.data.splines[0]
    return Attached(target.name, tuple(tuple(point.co[:3]) for point in spline.bezier_points or spline.points))
