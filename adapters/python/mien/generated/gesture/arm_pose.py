# Generated from mien/gesture/ArmPose.hx. Do not edit.

from __future__ import annotations

from typing import TYPE_CHECKING, Final, NamedTuple

from ..math import scalar, trig
from ..math.quat import Quat
from ..math.vec3 import Vec3
from ..math.vec3 import LEFT as VEC3_LEFT
from ..pose.bone import BONE_BY_VALUE, Bone
from ..pose.side import Side
from ..support import new_tuple

if TYPE_CHECKING:
    from ..pose.figure import Figure
    from ..pose.mixer import Mixer


class ArmPose(NamedTuple):
    """An arm's joints. A right arm is held mirrored, so that +X always leads away from the body."""

    collar: Quat
    """The collar bone and the upper arm, both relative to the chest."""
    upper: Quat
    elbow: Quat
    """The elbow's bend, and then the forearm's roll about its own length."""
    roll: Quat
    wrist: Quat

    @staticmethod
    def beneath(mixer: Mixer, side: Side) -> ArmPose:
        """The arm as the layers so far have it."""
        collar = ArmPose._read(mixer, Bone.LEFT_SHOULDER, side)
        lower = ArmPose._read(mixer, Bone.LEFT_LOWER_ARM, side)
        elbow = Quat.between(VEC3_LEFT, lower.rotate(VEC3_LEFT))
        return new_tuple(ArmPose, (collar,
            ArmPose.via_middle(collar.times(ArmPose._read(mixer, Bone.LEFT_UPPER_ARM, side))), elbow,
            elbow.inverse().times(lower), ArmPose._read(mixer, Bone.LEFT_HAND, side)))

    @staticmethod
    def via_middle(q: Quat) -> Quat:
        """The same turn of an upper arm, with the sign that makes a blend to it pass through the middle of its
        range.
        """
        return new_tuple(Quat, (-q.x, -q.y, -q.z, -q.w)) if q.dot(_MIDDLE) < 0.0 else q

    @staticmethod
    def twin(bone: Bone, side: Side) -> Bone:
        """A left arm's or finger's bone, or its twin on the right."""
        count = 15 if bone >= Bone.LEFT_THUMB_METACARPAL else 4
        return bone if side == Side.LEFT else BONE_BY_VALUE[bone + count]

    @staticmethod
    def mirror(v: Vec3, side: Side) -> Vec3:
        return v if side == Side.LEFT else new_tuple(Vec3, (-v.x, v.y, v.z))

    @staticmethod
    def mirror_turn(q: Quat, side: Side) -> Quat:
        return q if side == Side.LEFT else new_tuple(Quat, (q.x, -q.y, -q.z, q.w))

    @staticmethod
    def offset(figure: Figure, bone: Bone, side: Side) -> Vec3:
        """The offset of a left bone's twin, mirrored."""
        return ArmPose.mirror(figure.offsets[ArmPose.twin(bone, side)], side)

    @staticmethod
    def palm_length(figure: Figure, side: Side) -> float:
        """From the wrist to the knuckles."""
        return ArmPose.offset(figure, Bone.LEFT_MIDDLE_PROXIMAL, side).length()

    @staticmethod
    def shoulder(figure: Figure, collar: Quat, side: Side) -> Vec3:
        """Where the upper arm starts, in the chest's frame."""
        return ArmPose.offset(figure, Bone.LEFT_SHOULDER,
            side).plus(collar.rotate(ArmPose.offset(figure, Bone.LEFT_UPPER_ARM, side)))

    @staticmethod
    def write(mixer: Mixer, bone: Bone, side: Side, rotation: Quat, amount: float) -> None:
        """Takes a left bone's twin `amount` of the way to the mirrored rotation."""
        mixer.set_rotation(ArmPose.twin(bone, side), ArmPose.mirror_turn(rotation, side), amount)

    @staticmethod
    def _read(mixer: Mixer, bone: Bone, side: Side) -> Quat:
        return ArmPose.mirror_turn(mixer.pose.local_rotation(ArmPose.twin(bone, side)), side)

    def toward(self, goal: ArmPose, amount: float) -> ArmPose:
        """Part of the way to `goal`. The upper arm's signs decide its way round: the shorter way would flip in
        mid-air.
        """
        if amount >= 1.0:
            return goal
        sum = new_tuple(Quat, (scalar.lerp(self.upper.x, goal.upper.x, amount),
            scalar.lerp(self.upper.y, goal.upper.y, amount), scalar.lerp(self.upper.z, goal.upper.z, amount),
            scalar.lerp(self.upper.w, goal.upper.w, amount)))
        return new_tuple(ArmPose, (self.collar.blend(goal.collar, amount),
            sum.normalized() if sum.dot(sum) > 1e-12 else self.upper, self.elbow.blend(goal.elbow, amount),
            self.roll.blend(goal.roll, amount), self.wrist.blend(goal.wrist, amount)))

    def adjusted(self, swing: Vec3, bend: float) -> ArmPose:
        """With the upper arm swung about the chest's axes, and the elbow bent further as far as it can, in radians."""
        now = -scalar.signed(1.0, self.elbow.w) * self.elbow.y
        room = scalar.clamp(bend, -2.0 * max(0.0, now - 0.02), 2.0 * max(0.0, _FULLEST_BEND - now))
        return new_tuple(ArmPose, (self.collar, Quat.slight(swing.x, swing.y, swing.z).times(self.upper),
            Quat.slight(0.0, -room, 0.0).times(self.elbow), self.roll, self.wrist))

    def forearm(self) -> Quat:
        """The forearm's rotation in the chest's frame."""
        return self.upper.times(self.elbow).times(self.roll)

    @staticmethod
    def half_roll(degrees: float) -> Quat:
        """Half of a turn of the palm, in degrees toward palm down. Forearm and wrist share it, so that no mesh
        pinches.
        """
        return Quat.about_x(0.5 * trig.DEGREE * degrees)

    def apply(self, mixer: Mixer, side: Side) -> None:
        ArmPose.write(mixer, Bone.LEFT_SHOULDER, side, self.collar, 1.0)
        ArmPose.write(mixer, Bone.LEFT_UPPER_ARM, side, self.collar.inverse().times(self.upper), 1.0)
        ArmPose.write(mixer, Bone.LEFT_LOWER_ARM, side, self.elbow.times(self.roll), 1.0)
        ArmPose.write(mixer, Bone.LEFT_HAND, side, self.wrist, 1.0)


# An upper arm in the middle of its range: forward, out and a little down.
_MIDDLE: Final = Quat(-0.433, -0.25, -0.433, 0.75)

# The sine of half of the elbow's fullest bend, 145 degrees.
_FULLEST_BEND: Final = 0.9537
