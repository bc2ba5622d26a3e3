"""Reads what a performance depends on, as plain values that can be compared and kept."""

import json
from typing import Any, NamedTuple

import bpy
from bpy.types import Depsgraph, Object, Scene
from mathutils import Matrix

from mien import MienError
from mien.commands import schema
from mien.errors import unknown
from mien.validation import place

from . import actions, fields, parts
from .binding import Binding, bind

MOST_FRAMES = 50_000


class Cue(NamedTuple):
    frame: int
    command: str
    arguments: dict[str, Any]


class Script(NamedTuple):
    """What is the same at every frame."""

    binding: Binding
    seed: int
    frames: range
    fps: float
    cues: dict[int, list[Cue]]
    targets: frozenset[str]
    is_layered: bool
    """Whether the body takes the user's keyframes, in place of Mien's relaxed pose."""


class Sample(NamedTuple):
    """The scene at one frame, without Mien."""

    world: Matrix
    targets: dict[str, Matrix]
    settings: dict[str, dict[str, Any]]
    bases: dict[str, Matrix]
    shapes: dict[str, float]


def fps(scene: Scene) -> float:
    return float(scene.render.fps / scene.render.fps_base)


def read_script(owner: Object, scene: Scene) -> Script:
    binding = bind(owner)
    cues: dict[int, list[Cue]] = {}
    targets: set[str] = set()
    for cue in owner.mien.cues:
        with place(f"the cue at frame {cue.frame}"):
            if cue.command not in fields.COMMANDS:
                raise MienError(unknown("command", cue.command, fields.COMMANDS))
            arguments = fields.read(cue.arguments, fields.COMMANDS[cue.command]["arguments"])
        cues.setdefault(cue.frame, []).append(Cue(cue.frame, cue.command, arguments))
        if cue.script:
            cues[cue.frame].append(Cue(cue.frame, "act.perform", json.loads(cue.script)))
        targets |= {value.object for value in arguments.values() if isinstance(value, fields.Attached)}
    frames = range(min([scene.frame_start, *cues]), scene.frame_end + 1)
    if len(frames) > MOST_FRAMES:
        raise MienError(f"frames {frames[0]} to {frames[-1]} are more than the limit of {MOST_FRAMES}")
    return Script(binding, owner.mien.seed, frames, fps(scene), cues, frozenset(targets), actions.keys_bones(owner))


def read_sample(owner: Object, script: Script, depsgraph: Depsgraph) -> Sample:
    """The bones and shapes must hold the user's own values, and not Mien's."""
    now = owner.evaluated_get(depsgraph)
    settings = now.mien.settings
    driven = (shape for shape in parts.shapes(owner) if shape.name in script.binding.shapes)
    weights = {shape.name: shape.id_data.evaluated_get(depsgraph).key_blocks[shape.name].value for shape in driven}
    return Sample(
        now.matrix_world.copy(),
        {name: bpy.data.objects[name].evaluated_get(depsgraph).matrix_world.copy() for name in script.targets},
        {name: fields.read(settings.path_resolve(name), described["settings"]) for name, described in schema().items()},
        {name: now.pose.bones[name].matrix_basis.copy() for name in script.binding.chain},
        {name: weight for name, weight in weights.items() if weight},
    )


def is_still(owner: Object, script: Script) -> bool:
    """Whether every frame's sample is sure to be the same."""
    return not any(map(_is_animated, parts.keys(owner))) and not any(
        map(_may_move, [owner, *(bpy.data.objects[name] for name in script.targets)])
    )


def _is_animated(holder: bpy.types.ID) -> bool:
    data = holder.animation_data
    return bool(data and (data.action or data.nla_tracks or data.drivers))


def _may_move(thing: Object) -> bool:
    if _is_animated(thing) or thing.constraints or thing.rigid_body:
        return True
    parent = thing.parent
    return bool(parent and (thing.parent_type != "OBJECT" or parent.type == "CURVE" or _may_move(parent)))
