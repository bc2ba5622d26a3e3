"""Samples a take, and hands its frames to the core's retargeter."""

from __future__ import annotations

import numpy as np

from ..avatars.avatar import read_rig_map
from ..avatars.description import describe
from ..errors import MienError, printable
from ..files import FilePath
from ..generated.clips.clip import Clip
from ..generated.clips.retargeter import Retargeter
from ..generated.math.quat import Quat
from ..generated.math.vec3 import Vec3
from ..generated.rig import binder
from .rotations import Rows
from .take import Take

LONGEST_SECONDS = 240.0
"""At 30 frames a second, every bone and channel of this much fits in a Clip."""


def retarget(take: Take, start: float, end: float | None, rig_map: FilePath | None) -> Clip:
    times, rate = frame_times(take.duration, take.fps, start, end)
    retargeter, shapes = _bind(take, rig_map)
    if retargeter.problem and take.is_captured:
        # With every rotation at zero, some skeletons fold up into no shape of a body.
        take.rest_on_first_frame()
        retargeter, shapes = _bind(take, rig_map)
    if retargeter.problem:
        raise MienError(printable(retargeter.problem))
    retargeter.is_captured = take.is_captured

    nodes = list(retargeter.nodes)
    placed = zip(take.placements(nodes, times), take.moves(nodes), strict=True)
    moved = [(i, positions.tolist(), turns.tolist()) for i, ((positions, turns), moves) in enumerate(placed) if moves]
    weights = [(shapes.index(name), keys.at(times)[:, 0].tolist()) for name, keys in take.shapes.items()]
    for frame in range(len(times)):
        for index, positions, turns in moved:
            retargeter.set_node(index, Vec3(*positions[frame]), Quat(*turns[frame]))
        for shape, column in weights:
            retargeter.set_shape(shape, column[frame])
        retargeter.add_frame()
    clip = retargeter.finish(rate)
    if clip.problem == "it has no frames":
        raise MienError("its animation moves no bone of the body, and no shape of the face that Mien knows")
    return clip


def frame_times(duration: float, fps: float, start: float, end: float | None) -> tuple[Rows, float]:
    """The last frame falls on the end exactly, so that a loop stays whole. So the rate is seldom a round number."""
    end = duration if end is None else min(end, duration)
    if start > end:
        raise MienError(f"the start, {start:g} s, comes after its end at {end:.6g} s")
    if (length := end - start) > LONGEST_SECONDS:
        raise MienError(f"it lasts {length:.0f} s, and the limit is {LONGEST_SECONDS:g} s; give a start and an end")
    steps = round(length * (60 if fps > 45 and length <= LONGEST_SECONDS / 2 else 30))
    return np.linspace(start, end, steps + 1), steps / length if steps else 30.0


def _bind(take: Take, rig_map: FilePath | None) -> tuple[Retargeter, list[str]]:
    skeleton = describe(take.gltf)
    for bone, node in take.bones.items():
        skeleton.assign_bone(bone, node)
    for name in take.shapes:
        skeleton.add_shape(name)
    bound = binder.bind(skeleton) if rig_map is None else read_rig_map(rig_map)
    return Retargeter(skeleton, bound), list(skeleton.shape_names)
