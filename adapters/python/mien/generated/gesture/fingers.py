# Generated from mien/gesture/Fingers.hx. Do not edit.

from __future__ import annotations

from typing import TYPE_CHECKING, Final

from ..control import detail
from ..math import scalar, trig
from ..math.quat import Quat
from ..math.vec3 import LEFT as VEC3_LEFT
from ..pose import skeleton
from ..pose.bone import Bone
from .arm_pose import ArmPose
from .glide import Glide
from .hand_shape import HandShape

if TYPE_CHECKING:
    from ..control.stage import Stage
    from ..pose.mixer import Mixer
    from ..pose.side import Side

# A row of degrees for each HandShape, tuned by eye: the thumb's turn under the palm, its swing toward the fingers and
# its curl; the curl of the index, the middle and the little finger; and their spread.
_SHAPES: Final[tuple[float, ...]] = (25.0, 8.0, 10.0, 10.0, 16.0, 24.0, 2.0, 8.0, -8.0, 0.0, 2.0, 3.0, 5.0, 8.0, 10.0,
    18.0, 6.0, 3.0, 4.0, 6.0, -1.0, 50.0, 0.0, 42.0, 82.0, 85.0, 88.0, -1.0, 50.0, 2.0, 36.0, 0.0, 76.0, 85.0, 0.0, 0.0,
    -30.0, -10.0, 82.0, 85.0, 88.0, -1.0, 62.0, 0.0, 42.0, 0.0, 0.0, 85.0, 12.0, 64.0, -2.0, 16.0, 46.0, 22.0, 10.0,
    4.0, 48.0, -10.0, 12.0, 17.0, 20.0, 24.0, 6.0)
_COLUMNS: Final = 7


class Fingers:
    """Moves one hand's fingers from shape to shape, and back to what the layers beneath have them do."""

    __slots__ = ("_glide", "_shape", "_is_shaped")

    def __init__(self) -> None:
        # How far the fingers have been taken over, and then the columns, in radians.
        self._glide = Glide(_COLUMNS + 1)
        self._shape = HandShape.RELAXED
        self._is_shaped = False

    def is_busy(self) -> bool:
        """Whether they show, or are about to."""
        return self._is_shaped or self._glide.at(0, 0.5) != 0.0

    def take(self, next: HandShape, arrival: float) -> None:
        if self._is_shaped and next == self._shape:
            return
        for column in range(_COLUMNS):
            self._glide.set_goal(1 + column, _SHAPES[_COLUMNS * next + column] * trig.DEGREE)
        if not self.is_busy():
            self._glide.skip(1)
        self._glide.set_goal(0, 1.0)
        self._glide.arrival = arrival
        self._shape = next
        self._is_shaped = True

    def release(self, arrival: float) -> None:
        if not self._is_shaped:
            return
        self._glide.set_goal(0, 0.0)
        self._glide.arrival = arrival
        self._is_shaped = False

    def tick(self, stage: Stage) -> None:
        if self.is_busy():
            self._glide.tick(stage)

    def apply(self, mixer: Mixer, side: Side, blend: float) -> None:
        amount = scalar.clamp(self._glide.at(0, blend), 0.0, 1.0) * mixer._share_below(detail.FINGERS)
        if amount == 0.0:
            return
        thumb = Quat.about_x(self._glide.at(1, blend)).times(Quat.about_y(self._glide.at(2, blend)))
        curl = Quat.slight(0.0, self._glide.at(3, blend), 0.0)
        ArmPose.write(mixer, Bone.LEFT_THUMB_METACARPAL, side,
            thumb.times(Fingers._aligned(mixer, Bone.LEFT_THUMB_PROXIMAL, side)), amount)
        ArmPose.write(mixer, Bone.LEFT_THUMB_PROXIMAL, side, curl, amount)
        ArmPose.write(mixer, Bone.LEFT_THUMB_DISTAL, side, curl, amount)

        spread = self._glide.at(7, blend)
        middle = self._glide.at(5, blend)
        little = self._glide.at(6, blend)
        fan = spread * (1.0 - 0.6 * little)
        Fingers._bend(mixer, Bone.LEFT_INDEX_PROXIMAL, side, self._glide.at(4, blend), -spread, amount)
        Fingers._bend(mixer, Bone.LEFT_MIDDLE_PROXIMAL, side, middle, 0.1 * spread + spread * spread * 3.0, amount)
        Fingers._bend(mixer, Bone.LEFT_RING_PROXIMAL, side, scalar.lerp(middle, little, 0.85), fan, amount)
        Fingers._bend(mixer, Bone.LEFT_LITTLE_PROXIMAL, side, little, 2.0 * fan, amount)

    @staticmethod
    def _bend(mixer: Mixer, first: Bone, side: Side, curl: float, spread: float, amount: float) -> None:
        # With this, a "slight" turn is within 3% of the angle up to a right angle.
        turn = curl * (1.0 + 0.11 * curl * curl)
        second = skeleton.BONES[first + 1]
        third = skeleton.BONES[first + 2]
        knuckle = Quat.slight(0.0, spread, 0.0).times(Quat.slight(0.0, 0.0, -turn))
        straight = Fingers._aligned(mixer, second, side)
        middle = straight.inverse().times(Quat.slight(0.0, 0.0, -1.2 * turn)).times(Fingers._aligned(mixer, third,
            side))
        ArmPose.write(mixer, first, side, knuckle.times(straight), amount)
        ArmPose.write(mixer, second, side, middle, amount)
        ArmPose.write(mixer, third, side, Quat.slight(0.0, 0.0, -0.65 * turn), amount)

    @staticmethod
    def _aligned(mixer: Mixer, bone: Bone, side: Side) -> Quat:
        """Avatars' fingers rest at all angles. This turns the link that ends at `bone` to lie as the standard one
        does.
        """
        standard = skeleton.OFFSETS[bone].unit_or(VEC3_LEFT)
        return Quat.between(ArmPose.offset(mixer.pose.figure, bone, side).unit_or(standard), standard)
