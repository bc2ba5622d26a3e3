# Generated from mien/rig/RigChanges.hx. Do not edit.

from __future__ import annotations

from typing import TYPE_CHECKING

from ..pose import bone_set
from .rig_pose import RigPose

if TYPE_CHECKING:
    from ..pose.pose import Pose
    from .rig import Rig


class RigChanges:
    """Does the work of `Rig._apply` only for the nodes that may have moved, for a host in which moving one is
    costly.
    """

    __slots__ = ("result", "moved", "count", "_movers", "_posed")

    def __init__(self, rig: Rig) -> None:
        # The whole of the latest pose. Only read it.
        self.result = RigPose(rig)
        # Indices into the rig's `nodes`. The first `count` are those to move.
        self.moved: list[int] = []
        self.count = 0
        # For each node, the BoneSet of the one bone that moves it; or 0 if others can too.
        self._movers: list[int] = []
        # The bones that were away from rest in the last pose.
        self._posed = bone_set.ALL
        for joint in rig._joints:
            self.moved.append(0)
            self._movers.append(bone_set.of(joint.bone) if joint.is_plain else 0)

    def take(self, rig: Rig, pose: Pose) -> None:
        """`rig` is the one that this was made for, and the pose is of a character fitted to it. It allocates
        nothing.
        """
        rig._face.apply(pose, self.result.weights)
        resting = ~(self._posed | pose._posed)
        self._posed = pose._posed
        self.count = 0
        for index in range(len(self._movers)):
            if (self._movers[index] & resting) == 0:
                rig._apply_node(pose, index, self.result)
                self.moved[self.count] = index
                self.count += 1
