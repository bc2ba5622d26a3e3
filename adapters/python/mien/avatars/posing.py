"""A pose in an avatar's own nodes and shapes."""

from __future__ import annotations

from typing import NamedTuple

from ..generated.math.quat import Quat
from ..generated.math.vec3 import Vec3
from ..generated.rig.rig_pose import RigPose
from .avatar import Avatar
from .transforms import local_transform


class NodePose(NamedTuple):
    name: str
    translation: Vec3
    """From its parent, in the file's units."""
    rotation: Quat
    """Relative to its parent. It takes the place of the node's own."""


class AvatarPose(NamedTuple):
    nodes: dict[int, NodePose]
    """Each node that Mien drives, by its index in the file."""
    shapes: dict[str, float]
    """The weight of each shape that Mien drives. A VRM expression is named "vrm:" and its own name."""


class Poser:
    """Names what an avatar's rig has written to `out` for one character."""

    def __init__(self, avatar: Avatar) -> None:
        self.rig = rig = avatar.rig
        self.out = RigPose(rig)
        nodes = [avatar._gltf["nodes"][i] for i in rig.nodes]
        self._names = [node.get("name", "") for node in nodes]
        self._fixed = [None if rig.moves_node(k) else local_transform(node)[0] for k, node in enumerate(nodes)]
        self._shapes = {name: i for i, name in enumerate(avatar._shapes) if rig.drives_shape(i)}

    def pose(self) -> AvatarPose:
        out = self.out
        nodes = {
            node: NodePose(self._names[k], self._fixed[k] or out.translation(k), out.rotation(k))
            for k, node in enumerate(self.rig.nodes)
        }
        return AvatarPose(nodes, {name: out.weights[i] for name, i in self._shapes.items()})
