# Generated from mien/stride/Tread.hx. Do not edit.

from __future__ import annotations

from typing import TYPE_CHECKING, Final

from .. import support
from ..math import scalar, trig
from ..math.vec3 import Vec3
from ..math.vec3 import ZERO as VEC3_ZERO
from ..pose import skeleton
from ..pose.bone import BONE_BY_VALUE
from .excerpt import Excerpt

if TYPE_CHECKING:
    from ..math.placement import Placement
    from ..pose.bone import Bone

# From the ball of a foot back to its heel, and down to its sole.
_HEEL: Final = 0.19
_SOLE: Final = 0.015


class Tread:
    """What one foot does in a cycle, on the standard body, as seen from a root that travels and turns evenly."""

    __slots__ = ("lift", "swing", "length", "floor", "splay", "_prints", "_pitches", "_leads", "_pitch_bias")

    def __init__(self) -> None:
        # The phase at which it lifts, and the share of the cycle that it is in the air.
        self.lift = 0.0
        self.swing = 0.0
        # Metres that the body travels in a cycle, or radians that it turns, if the planted foot is to stay still.
        self.length = 0.0
        # In mid-stance: the height of the sole, and how far the toes point to the left.
        self.floor = 0.0
        self.splay = 0.0
        # Where the ball would be if the foot were laid flat, with the height of the sole's lowest point.
        self._prints: list[Vec3] = []
        self._pitches: list[float] = []
        # How far ahead it is: in metres for a walk, and in radians for a turn.
        self._leads: list[float] = []
        self._pitch_bias = 0.0

    def measure(self, excerpt: Excerpt, hips: list[Placement], thigh: Bone, turn: float) -> None:
        """`hips` are at even steps of phase, with both ends. `turn` is 1 to the left, -1 to the right, or 0."""
        headings: list[float] = []
        samples = len(hips) - 1.0
        for i in range(len(hips)):
            ankle = hips[i]
            for link in range(3):
                ankle = ankle.child(skeleton.OFFSETS[thigh + link],
                    excerpt.rotation(BONE_BY_VALUE[thigh + link], i / samples))
            heading = Excerpt.heading_of(ankle.rotation)
            toes = Vec3.from_angles(heading, 0.0)
            pitch = trig.atan2(-ankle.rotation.forward().y, ankle.rotation.forward().dot(toes))
            ball = ankle.to_world(skeleton.OFFSETS[thigh + 3]).minus(Tread.rocking(heading, pitch))
            self._prints.append(ball.with_y(ball.y - _SOLE))
            self._pitches.append(pitch)
            headings.append(heading)
            self._leads.append(ball.z if turn == 0.0 else turn * heading)
        self._find_swing()
        planted = self.lift + self.swing + 0.35 * (1.0 - self.swing)
        self.floor = self.print(planted).y
        self.splay = scalar.clamp(Tread._sample(headings, planted), -0.5, 0.5)

        # Skeletons differ by some degrees in what they call a flat foot.
        self._pitch_bias = scalar.clamp(Tread._sample(self._pitches, planted), -0.2, 0.2)

    @staticmethod
    def rocking(heading: float, pitch: float) -> Vec3:
        """How far the ball leaves its print when the toes are raised, as the foot rocks on its heel."""
        if pitch >= 0.0:
            return VEC3_ZERO
        return Vec3.from_angles(heading, -pitch).minus(Vec3.from_angles(heading, 0.0)).scaled(_HEEL)

    def print(self, phase: float) -> Vec3:
        place = (phase - phase // 1.0) * (len(self._prints) - 1)
        index = support.to_int(min(place, len(self._prints) - 2.0))
        return self._prints[index].lerp(self._prints[index + 1], place - index)

    def pitch(self, phase: float) -> float:
        """Radians that the heel is raised."""
        return Tread._sample(self._pitches, phase) - self._pitch_bias

    def travel(self, t: float) -> float:
        """The share of its way that it has come, `t` of the way through its swing."""
        gained = (Tread._sample(self._leads, self.lift + t * self.swing) - Tread._sample(self._leads, self.lift)
            + self.length * t * self.swing)
        return scalar.clamp(gained / self.length, 0.0, 1.0)

    def arc(self, t: float) -> Vec3:
        """How far it is from the straight line between its two prints."""
        return self.print(self.lift + t
            * self.swing).minus(self.print(self.lift).lerp(self.print(self.lift + self.swing), t))

    def _find_swing(self) -> None:
        """A planted foot falls behind at a steady rate. So stance lies between its greatest lead and its least, but
        for the ends, where it is still slowing or has begun to move.
        """
        samples = len(self._leads) - 1
        first = 0
        last = 0
        for i in range(samples):
            first = i if self._leads[i] > self._leads[first] else first
            last = i if self._leads[i] < self._leads[last] else last
        last += samples if last <= first else 0
        steady = 0.75 * (self._leads[first] - self._leads[support.remainder(last, samples)]) / (last - first)
        while (self._leads[support.remainder(first, samples)]
                - self._leads[support.remainder(first + 1, samples)] < steady):
            first += 1
        while (self._leads[support.remainder(last - 1, samples)]
                - self._leads[support.remainder(last, samples)] < steady):
            last -= 1
        self.lift = float(support.remainder(last, samples)) / samples
        self.swing = 1.0 - float(last - first) / samples
        margin = 0.2 * (1.0 - self.swing)
        self.length = ((Tread._sample(self._leads, self.lift + self.swing + margin)
            - Tread._sample(self._leads, self.lift - margin)) / (3.0 * margin))

    @staticmethod
    def _sample(values: list[float], phase: float) -> float:
        place = (phase - phase // 1.0) * (len(values) - 1)
        index = support.to_int(min(place, len(values) - 2.0))
        return scalar.lerp(values[index], values[index + 1], place - index)
