# Generated from mien/rig/Binder.hx. Do not edit.
"""Works out a rig map from an avatar's names and the shape of its skeleton, with no configuration."""

from __future__ import annotations

from typing import TYPE_CHECKING

from .. import names, support
from ..pose import part, skeleton
from ..pose.bone import Bone
from ..pose.channel import CHANNEL_BY_VALUE
from .bone_finder import BoneFinder
from .face_finder import FaceFinder
from .link import Link
from .rig_map import RigMap

if TYPE_CHECKING:
    from .avatar import Avatar


def bind(avatar: Avatar) -> RigMap:
    map = RigMap()
    if avatar._fault() != "":
        return map
    bones = BoneFinder(avatar)
    face = FaceFinder(avatar)
    map.speech = face.speech if face.speech != "" else "jaw" if bones.found[Bone.JAW] >= 0 else "none"

    has_look_shapes = False
    for link in face.links:
        has_look_shapes = has_look_shapes or _is_look(link)
    turns_eyes = bones.found[Bone.LEFT_EYE] >= 0 and not (avatar.eyes_are_shapes and has_look_shapes)
    used: list[int] = []
    for bone in skeleton.BONES:
        node = bones.found[bone]
        if node >= 0 and node not in used and (turns_eyes or part.of_bone(bone) != part.EYES):
            used.append(node)
            map.bones.append(Link(names.BONE[bone], avatar.node_names[node], 1.0))

    for name in names.CHANNEL:
        is_first = True
        for link in face.links:
            if link.ours != name:
                continue
            if is_first:
                map.face.append(Link(link.ours, link.theirs, 1.0))
            else:
                map.approximated.append(link)
            is_first = False
        for link in face.stand_ins:
            if link.ours == name:
                map.approximated.append(link)
    for link in face.expressions:
        map.expressions.append(link)
    return map


def _is_look(link: Link) -> bool:
    channel = CHANNEL_BY_VALUE[support.index_of(names.CHANNEL, link.ours)]
    return part.of_channel(channel) == part.EYES
