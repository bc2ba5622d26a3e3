# Generated from mien/clips/Retargeter.hx. Do not edit.

from __future__ import annotations

from typing import TYPE_CHECKING

from .. import support
from ..math import trig
from ..math.placement import Placement
from ..math.quat import Quat
from ..math.quat import IDENTITY as QUAT_IDENTITY
from ..math.vec3 import ZERO as VEC3_ZERO
from ..pose import part, skeleton
from ..pose.bone import BONE_BY_VALUE, Bone
from ..rig.rig import Rig
from .clip import Clip
from .clip_draft import ClipDraft
from .retarget_face import RetargetFace
from .retarget_travel import RetargetTravel

if TYPE_CHECKING:
    from ..math.vec3 import Vec3
    from ..rig.avatar import Avatar
    from ..rig.rig_map import RigMap


class Retargeter:
    """Makes a Clip from an animation on any humanoid skeleton, whatever its names, rest pose, units and axes.

    For each frame, give the nodes and shapes that the animation moves, and call `add_frame`. Then call `finish`.
    """

    __slots__ = ("problem", "nodes", "is_captured", "_bones", "_corrections", "_turns", "_is_given", "_is_driven",
        "_rotations", "_face", "_travel", "_alignment", "_scale", "_pelvis", "_hips")

    def __init__(self, avatar: Avatar, map: RigMap) -> None:
        # Why the skeleton or a frame cannot be used, or "".
        self.problem = ""
        # The avatar's nodes that are bones.
        self.nodes: list[int] = []
        # Set this for motion capture, which may start anywhere and facing any way, on a floor at any height.
        self.is_captured = False
        # For each of `nodes`: its bone, and the turn from its own frame to that bone's.
        self._bones: list[Bone] = []
        self._corrections: list[Quat] = []
        # Each Bone's rotation in the avatar's space in this frame, and whether it has one now, and in any frame.
        self._turns: list[Quat] = []
        self._is_given: list[bool] = []
        self._is_driven: list[bool] = []
        # Every bone's local rotation, frame after frame.
        self._rotations: list[Quat] = []
        self._face = RetargetFace()
        self._travel = RetargetTravel()
        # From the avatar's axes to ours, and from its units to the standard body's metres.
        self._alignment = QUAT_IDENTITY
        self._scale = 1.0
        # The point between the thighs, from the hips. Skeletons agree on it, though not on where the hips are.
        self._pelvis = VEC3_ZERO
        self._hips = VEC3_ZERO
        index = 0
        while index < len(skeleton.BONES):
            index += 1
            self._turns.append(QUAT_IDENTITY)
            self._is_given.append(False)
            self._is_driven.append(False)
        rig = Rig(avatar, map)
        self.problem = rig.problem
        if self.problem == "":
            self._bind(avatar, map, rig)

    def set_node(self, index: int, position: Vec3, rotation: Quat) -> None:
        """Gives the node at `index` of `nodes`, in the avatar's space. One that is never given is left undriven."""
        if index < 0 or index >= len(self.nodes):
            return
        if not (position.scaled(self._scale).is_place() and rotation.is_rotation()):
            self.problem = "a bone is more than 1000 km away, or its rotation is not a unit quaternion"
            return
        bone = self._bones[index]
        self._turns[bone] = self._alignment.times(rotation.normalized()).times(self._corrections[index])
        self._is_given[bone] = True
        self._is_driven[bone] = True
        if bone == Bone.HIPS:
            self._hips = self._alignment.rotate(position).scaled(self._scale)

    def set_shape(self, shape: int, weight: float) -> None:
        """Gives the weight of one of the avatar's shapes, from 0 to 1. It holds until it is given again."""
        self._face.set(shape, weight)

    def add_frame(self) -> None:
        for bone in skeleton.BONES:
            above = QUAT_IDENTITY if bone == Bone.HIPS else self._turns[skeleton.PARENTS[bone]]
            if not self._is_given[bone]:
                self._turns[bone] = above
            self._rotations.append(above.inverse().times(self._turns[bone]))
            self._is_given[bone] = False
        self._travel.add(Placement(self._hips.plus(self._turns[Bone.HIPS].rotate(self._pelvis)),
            self._turns[Bone.HIPS]), self._turns)
        self._face.add_frame()

    def finish(self, rate: float) -> Clip:
        """The frames so far, at `rate` a second. Check the `problem` of what it returns."""
        draft = ClipDraft()
        draft.rate = rate
        draft._problem = self.problem
        if self._is_driven[Bone.HIPS]:
            self._travel.write(draft, self.is_captured, self._alignment)
        for bone in skeleton.BONES:
            if bone != Bone.HIPS and self._drives(bone):
                self._write(draft, bone)
        self._face.write(draft)
        return Clip(draft)

    def _bind(self, avatar: Avatar, map: RigMap, rig: Rig) -> None:
        self._alignment = rig._model.rotation
        self._scale = rig.metres_per_unit / rig.figure.size
        self._pelvis = rig.figure.offsets[Bone.LEFT_UPPER_LEG].lerp(rig.figure.offsets[Bone.RIGHT_UPPER_LEG],
            0.5).scaled(1.0 / rig.figure.size)
        for index in range(len(rig.nodes)):
            bone = rig._joints[index].bone
            if bone >= Bone.LEFT_EYE and bone < Bone.LEFT_UPPER_LEG:
                continue
            self.nodes.append(rig.nodes[index])
            self._bones.append(bone)
            self._corrections.append(rig._joints[index].own.rotation.inverse())
        self._face.bind(avatar, map)
        if Bone.LEFT_FOOT in self._bones:
            self._hips = self._rest_of(avatar, Bone.HIPS)
            self._travel.resting_ankle = self._rest_of(avatar, Bone.LEFT_FOOT).y
            if not self._travel.rests_on_floor():
                self._level_foot(avatar, Bone.LEFT_LOWER_LEG, Bone.LEFT_FOOT, Bone.LEFT_TOES)
                self._level_foot(avatar, Bone.RIGHT_LOWER_LEG, Bone.RIGHT_FOOT, Bone.RIGHT_TOES)

    def _rest_of(self, avatar: Avatar, bone: Bone) -> Vec3:
        return self._alignment.rotate(avatar._world_position(self.nodes[support.index_of(self._bones,
            bone)])).scaled(self._scale)

    def _level_foot(self, avatar: Avatar, shin: Bone, foot: Bone, toes: Bone) -> None:
        """With no floor to lie flat on, a foot at rest is tilted as far as its leg is splayed: by 20 degrees in
        CMU's.
        """
        leg = self._rest_of(avatar, foot).minus(self._rest_of(avatar, shin))
        splay = Quat.about_z(trig.atan2(leg.x, -leg.y))
        for index in range(len(self._bones)):
            if self._bones[index] == foot or self._bones[index] == toes:
                self._corrections[index] = self._corrections[index].times(splay)

    def _drives(self, bone: Bone) -> bool:
        """A bone that the skeleton lacks is held straight with the next. A hand short of fingers stays relaxed."""
        if bone >= Bone.LEFT_THUMB_METACARPAL:
            is_left = part.of_bone(bone) == part.LEFT_ARM
            return (self._is_driven[bone]
                and (Bone.LEFT_RING_PROXIMAL if is_left else Bone.RIGHT_RING_PROXIMAL) in self._bones)
        has_next = skeleton.PARENTS[bone + 1] == bone and bone != Bone.HEAD and Bone.HIPS in self._bones
        return self._is_driven[bone] or (has_next and bone not in self._bones and self._drives(BONE_BY_VALUE[bone + 1]))

    def _write(self, draft: ClipDraft, bone: Bone) -> None:
        """A bone that never moves needs only one frame."""
        count = 1
        for frame in range(self._travel.frame_count()):
            if abs(self._rotations[frame * skeleton.BONE_COUNT + bone].dot(self._rotations[bone])) < 1.0 - 1e-10:
                count = self._travel.frame_count()
        for frame in range(count if self._travel.frame_count() > 0 else 0):
            draft.add_rotation(bone, self._rotations[frame * skeleton.BONE_COUNT + bone])
