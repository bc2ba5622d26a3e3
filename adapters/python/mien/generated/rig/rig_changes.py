# Generated from mien/rig/RigChanges.hx. Do not edit.

from __future__ import annotations

from typing import TYPE_CHECKING

from ..pose import skeleton
from .rig_pose import RigPose

if TYPE_CHECKING:
    from ..pose.pose import Pose
    from .rig import Rig


class RigChanges:
    """Does the work of `Rig._apply` only for the nodes that may have moved, for a host in which moving one is
    costly.
    """

    __slots__ = ("result", "moved", "count", "_seen")

    def __init__(self, rig: Rig) -> None:
        # The whole of the latest pose. Only read it.
        self.result = RigPose(rig)
        # Indices into the rig's `nodes`. The first `count` are those to move.
        self.moved: list[int] = []
        self.count = 0
        # Each bone's rotation when its node was last worked out. Zeros are no rotation, so all move the first time.
        self._seen = [0.0] * (4 * skeleton.BONE_COUNT)
        items = rig.nodes
        index = 0
        while index < len(items):
            index += 1
            self.moved.append(0)

    def take(self, rig: Rig, pose: Pose) -> None:
        """`rig` is the one that this was made for, and the pose is of a character fitted to it. It allocates
        nothing.
        """
        rig._face.apply(pose, self.result.weights)
        self.count = 0
        turns = pose.rotations
        end = len(self.moved)
        for index in range(end):
            joint = rig._joints[index]
            at = 4 * joint.bone
            if (joint.is_plain and self._seen[at] == turns[at] and self._seen[at + 1] == turns[at + 1]
                    and self._seen[at + 2] == turns[at + 2] and self._seen[at + 3] == turns[at + 3]):
                continue
            for i in range(at, at + 4):
                self._seen[i] = turns[i]
            rig._apply_node(pose, index, self.result)
            self.moved[self.count] = index
            self.count += 1
