# Generated from mien/gaze/Angles.hx. Do not edit.

from __future__ import annotations

import math
from typing import TYPE_CHECKING, Final, NamedTuple

from ..math import scalar, trig
from ..support import new_tuple

if TYPE_CHECKING:
    from ..math.vec3 import Vec3


class Angles(NamedTuple):
    """A direction as radians to the left of straight ahead, and above it."""

    yaw: float
    pitch: float

    @staticmethod
    def of(direction: Vec3) -> Angles:
        return new_tuple(Angles, (direction.yaw(), direction.pitch()))

    def kept_to(self, side: float) -> Angles:
        """Something near dead behind counts as being on the side of `side`, so that gaze does not flick across."""
        yaw, pitch = self
        crosses = abs(yaw) > 155.0 * trig.DEGREE and yaw * side < 0.0
        return new_tuple(Angles, (yaw + scalar.signed(2.0 * trig.PI, side), pitch)) if crosses else self

    def lerp(self, other: Angles, amount: float) -> Angles:
        return new_tuple(Angles, (scalar.lerp(self.yaw, other.yaw, amount),
            scalar.lerp(self.pitch, other.pitch, amount)))

    def distance_to(self, other: Angles) -> float:
        return math.sqrt(self.squared_distance_to(other))

    def squared_distance_to(self, other: Angles) -> float:
        yaw, pitch = self
        other_yaw, other_pitch = other
        return (other_yaw - yaw) * (other_yaw - yaw) + (other_pitch - pitch) * (other_pitch - pitch)

    def calmed_at_poles(self) -> Angles:
        """Straight up or down, every yaw is the same direction: this lets it fade to zero on the way there."""
        return new_tuple(Angles, (self.yaw
            * (1.0 - scalar.smoothstep(abs(self.pitch), 68.0 * trig.DEGREE, 85.0 * trig.DEGREE)), self.pitch))

    def within(self, range_: float) -> Angles:
        """Pulled inside an eye's reach: `range` to either side, and less up and down."""
        yaw, pitch = self
        tall = pitch * (1.0 / 0.7 if pitch > 0.0 else 1.0 / 0.85)
        square = yaw * yaw + tall * tall
        if square <= range_ * range_:
            return self
        share = range_ / math.sqrt(square)
        return new_tuple(Angles, (yaw * share, pitch * share))


AHEAD: Final = Angles(0.0, 0.0)
