# Generated from mien/pose/Pose.hx. Do not edit.

from __future__ import annotations

from typing import Final

from .. import support
from ..math.placement import ORIGIN as PLACEMENT_ORIGIN
from ..math.quat import Quat
from ..math.vec3 import Vec3
from ..math.vec3 import ZERO as VEC3_ZERO
from . import bone_set, rest_pose, skeleton
from .bone import BONE_BY_VALUE, Bone
from .channel import Channel
from .figure import Figure

# 52 ARKit channels, then 15 visemes. Drive a rig's mouth from one set or the other, never both.
CHANNEL_COUNT: Final = 67
MOST_EXPRESSIONS: Final = 16

# The most bits that every language holds in an Int without boxing it.
_WORD: Final = 30


class Pose:
    """A character's face and body at one instant. Its character brings it up to date when asked, so only read it."""

    __slots__ = ("figure", "time", "root", "hips_position", "face", "rotations", "world", "_silent_face", "_has_speech",
        "_expression_keys", "_expression_weights", "_expression_count", "_driven_first", "_driven_second",
        "_driven_third", "_driven_body", "_driven_fingers", "_posed", "_stale")

    def __init__(self) -> None:
        # The body that it is a pose of.
        self.figure = Figure()
        # Seconds since the character was made.
        self.time = 0.0
        # The point on the floor under the character, and the way it faces.
        self.root = PLACEMENT_ORIGIN
        # Where the hips are, relative to the root.
        self.hips_position = VEC3_ZERO
        # A weight from 0 to 1 for each Channel.
        self.face = [0.0] * CHANNEL_COUNT
        # x, y, z, w of each Bone's rotation relative to its parent. All are the identity in the T-pose.
        self.rotations = [0.0] * (4 * skeleton.BONE_COUNT)
        # px, py, pz, qx, qy, qz, qw of each Bone in the world.
        self.world = [0.0] * (7 * skeleton.BONE_COUNT)
        # The ARKit channels as they were before speech, if there is any.
        self._silent_face = [0.0] * CHANNEL_COUNT
        self._has_speech = False
        self._expression_keys: list[int] = []
        self._expression_weights = [0.0] * MOST_EXPRESSIONS
        self._expression_count = 0
        self._driven_first = 0
        self._driven_second = 0
        self._driven_third = 0
        self._driven_body = 0
        self._driven_fingers = 0
        # The BoneSet that is not at rest, and the one that has turned since `world` was filled.
        self._posed = bone_set.ALL
        self._stale = bone_set.ALL
        for _ in range(MOST_EXPRESSIONS):
            self._expression_keys.append(0)

    def weight(self, channel: Channel) -> float:
        return self.face[channel]

    def silent_weight(self, channel: Channel) -> float:
        """An ARKit channel without speech, for a rig that speaks through visemes. It still gives way to sealed lips."""
        is_mouth = channel >= Channel.JAW_FORWARD if channel < Channel.BROW_DOWN_LEFT else channel >= Channel.TONGUE_OUT
        return self._silent_face[channel] if self._has_speech and is_mouth else self.face[channel]

    def expression_weight(self, key: int) -> float:
        """How strongly an expression shows. Its key is `Noise.hashText(0, name)`."""
        for i in range(self._expression_count):
            if self._expression_keys[i] == key:
                return self._expression_weights[i]
        return 0.0

    def local_rotation(self, bone: Bone) -> Quat:
        at = 4 * bone
        return Quat(self.rotations[at], self.rotations[at + 1], self.rotations[at + 2], self.rotations[at + 3])

    def world_position(self, bone: Bone) -> Vec3:
        at = 7 * bone
        return Vec3(self.world[at], self.world[at + 1], self.world[at + 2])

    def world_rotation(self, bone: Bone) -> Quat:
        at = 7 * bone
        return Quat(self.world[at + 3], self.world[at + 4], self.world[at + 5], self.world[at + 6])

    def drives_channel(self, channel: Channel) -> bool:
        """False if no layer touched it, in which case an adapter should leave the engine's own value alone."""
        index: int = channel
        if index < _WORD:
            return (support.shift_right(self._driven_first, index) & 1) != 0
        return ((support.shift_right(self._driven_second, index - _WORD) & 1
            if index < 2 * _WORD else support.shift_right(self._driven_third, index - 2 * _WORD) & 1) != 0)

    def drives_bone(self, bone: Bone) -> bool:
        """False if no layer touched it, in which case an adapter should leave the engine's own value alone."""
        index: int = bone
        return ((support.shift_right(self._driven_body, index) & 1
            if index < bone_set.SINGLES
            else support.shift_right(self._driven_fingers, index - bone_set.SINGLES) & 1) != 0)

    def _drive_channel(self, channel: Channel) -> None:
        index: int = channel
        if index < _WORD:
            self._driven_first = self._driven_first | support.shift_left(1, index)
        elif index < 2 * _WORD:
            self._driven_second = self._driven_second | support.shift_left(1, index - _WORD)
        else:
            self._driven_third = self._driven_third | support.shift_left(1, index - 2 * _WORD)

    def _drive_bone(self, bone: Bone) -> None:
        index: int = bone
        if index < bone_set.SINGLES:
            self._driven_body = self._driven_body | support.shift_left(1, index)
        else:
            self._driven_fingers = self._driven_fingers | support.shift_left(1, index - bone_set.SINGLES)

    def _clear(self) -> None:
        """Takes the face and the bones to rest."""
        self._has_speech = False
        self._expression_count = 0
        self._driven_first = 0
        self._driven_second = 0
        self._driven_third = 0
        self._driven_body = 0
        self._driven_fingers = 0
        for channel in range(CHANNEL_COUNT):
            self.face[channel] = 0.0
        rest = self._posed
        bit = 0
        while rest != 0:
            if (rest & 1) != 0:
                for index in range(bone_set.first(bit), bone_set.first(bit + 1)):
                    self._store(BONE_BY_VALUE[index], rest_pose.rotation(BONE_BY_VALUE[index]))
            rest = rest >> 1
            bit += 1
        self._stale = self._stale | self._posed
        self._posed = 0

    def _turn(self, bone: Bone, rotation: Quat) -> None:
        self._store(bone, rotation)
        self._note_turn(bone)

    def _note_turn(self, bone: Bone) -> None:
        if bone < Bone.LEFT_THUMB_METACARPAL:
            self._driven_body = self._driven_body | support.shift_left(1, bone)
            self._posed = self._posed | support.shift_left(1, bone)
        else:
            self._drive_bone(bone)
            self._posed = self._posed | bone_set.of(bone)

    def _turn_further(self, bone: Bone, by: Quat) -> None:
        self._turn(bone, by.times(self.local_rotation(bone)))

    def _store(self, bone: Bone, rotation: Quat) -> None:
        at = 4 * bone
        self.rotations[at] = rotation.x
        self.rotations[at + 1] = rotation.y
        self.rotations[at + 2] = rotation.z
        self.rotations[at + 3] = rotation.w

    def _solve(self) -> None:
        """Brings `world` up to date, for the bones that have moved and those that hang from them."""
        hips = self.root.child(self.hips_position, self.local_rotation(Bone.HIPS))
        moved = self._stale | self._posed
        if ((moved & bone_set.of(Bone.HIPS)) != 0 or not hips.position._equals(self.world_position(Bone.HIPS))
                or not hips.rotation._equals(self.world_rotation(Bone.HIPS))):
            self._place(Bone.HIPS, hips.position, hips.rotation)
            moved = bone_set.ALL
        bit = 0
        while support.shift_right(moved, bit) > 1:
            bit += 1
            if (support.shift_right(moved, bit) & 1) == 0:
                continue
            moved = moved | bone_set.CHILDREN[bit]
            for index in range(bone_set.first(bit), bone_set.first(bit + 1)):
                bone = BONE_BY_VALUE[index]
                parent = skeleton.PARENTS[index]
                base = self.world_rotation(parent)
                self._place(bone, self.world_position(parent).plus(base.rotate(self.figure.offsets[index])),
                    base.times(self.local_rotation(bone)))
        self._stale = 0

    def _place(self, bone: Bone, position: Vec3, rotation: Quat) -> None:
        """Adding zero turns -0 into 0, the one difference that the languages are allowed."""
        at = 7 * bone
        self.world[at] = position.x + 0.0
        self.world[at + 1] = position.y + 0.0
        self.world[at + 2] = position.z + 0.0
        self.world[at + 3] = rotation.x + 0.0
        self.world[at + 4] = rotation.y + 0.0
        self.world[at + 5] = rotation.z + 0.0
        self.world[at + 6] = rotation.w + 0.0
