# Generated from mien/body/Carriage.hx. Do not edit.

from __future__ import annotations

from typing import TYPE_CHECKING, Final, NamedTuple

from ..math import scalar, trig
from ..math.quat import Quat
from ..math.vec3 import Vec3
from ..pose.bone import Bone
from ..support import new_tuple

if TYPE_CHECKING:
    from ..pose.mixer import Mixer


class Carriage(NamedTuple):
    """What the body above the legs does in a walk. Its angles are tuned by eye."""

    shift: float
    """From -1, over the right foot, to 1, over the left."""
    dip: float
    """Metres that the standard body's hips have sunk."""
    swing: float
    """1 when the left leg leads in a comfortable walk, and -1 when the right does."""
    pace: float
    """Forward speed, as a share of a comfortable walk's."""

    def lerp(self, other: Carriage, amount: float) -> Carriage:
        return new_tuple(Carriage, (scalar.lerp(self.shift, other.shift, amount),
            scalar.lerp(self.dip, other.dip, amount), scalar.lerp(self.swing, other.swing, amount),
            scalar.lerp(self.pace, other.pace, amount)))

    def is_still(self) -> bool:
        return abs(self.shift) + abs(self.dip) + abs(self.swing) + abs(self.pace) < 1e-5

    def apply(self, mixer: Mixer, energy: float, stoop: float) -> None:
        """`energy` scales the swing of the arms, and `stoop` leans the trunk by so many radians more."""
        twist = self.swing * trig.DEGREE
        roll = self.shift * trig.DEGREE
        lean = self.pace * trig.DEGREE

        # The hips turn with the leading leg, the shoulders against it, and the head not at all.
        mixer.move_hips(new_tuple(Vec3, (0.022 * self.shift, -self.dip, 0.0)).scaled(mixer.pose.figure.size))
        mixer.rotate(Bone.HIPS, Quat.slight(lean + 0.5 * stoop, -5.0 * twist, 2.5 * roll))
        mixer.rotate(Bone.SPINE, Quat.slight(2.0 * lean + 0.5 * stoop, 4.0 * twist, -2.0 * roll))
        mixer.rotate(Bone.CHEST, Quat.slight(0.0, 4.5 * twist, -roll))
        mixer.rotate(Bone.NECK, Quat.slight(-2.0 * lean - 0.7 * stoop, -3.5 * twist, 0.5 * roll))

        # Each arm swings against its leg, and its elbow bends as it comes forward.
        arms = energy * twist
        left = 1.0 - mixer._left_arm_claimed
        right = 1.0 - mixer._right_arm_claimed
        mixer.rotate(Bone.LEFT_UPPER_ARM, Quat.slight(left * (17.0 * arms + 2.0 * lean), 0.0, 0.0))
        mixer.rotate(Bone.RIGHT_UPPER_ARM, Quat.slight(right * (-17.0 * arms + 2.0 * lean), 0.0, 0.0))
        mixer.rotate(Bone.LEFT_LOWER_ARM, Quat.slight(0.0, -left * max(0.0, 12.0 * lean - 10.0 * arms), 0.0))
        mixer.rotate(Bone.RIGHT_LOWER_ARM, Quat.slight(0.0, right * max(0.0, 12.0 * lean + 10.0 * arms), 0.0))


STILL: Final = Carriage(0.0, 0.0, 0.0, 0.0)
