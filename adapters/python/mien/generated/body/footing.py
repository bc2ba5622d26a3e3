# Generated from mien/body/Footing.hx. Do not edit.

from __future__ import annotations

from typing import TYPE_CHECKING, Final, NamedTuple

from ..math.vec3 import ZERO as VEC3_ZERO
from ..support import new_tuple

if TYPE_CHECKING:
    from ..math.quat import Quat
    from ..math.vec3 import Vec3
    from .foot import Foot
    from .foothold import Foothold


class Footing(NamedTuple):
    """What uneven ground adds to one foot."""

    slope: Vec3
    """How much the sole rises for each metre along X and along Z."""
    shift: Vec3
    """How far the foot has gone out of its way for a foothold."""

    @staticmethod
    def of(hold: Foothold, due: Vec3) -> Footing:
        """At a foothold, for a foot whose ball was `due` elsewhere."""
        return new_tuple(Footing, (hold.slope, hold.ball.minus(due).with_y(0.0)))

    def height_of(self, foot: Foot) -> float:
        """The height of the ground under the ankle of a planted foot."""
        return foot.ball.y + self.slope.dot(foot.instep().minus(foot.ball))

    def misfit(self, foot: Foot, height: float) -> float:
        """About how many metres a foot is from where a level floor at `height` would have it."""
        return abs(foot.ball.y - height) + 0.2 * self.slope.length() + self.shift.length()

    def lerp(self, other: Footing, amount: float) -> Footing:
        return new_tuple(Footing, (self.slope.lerp(other.slope, amount), self.shift.lerp(other.shift, amount)))

    def turned(self, turn: Quat) -> Footing:
        return new_tuple(Footing, (turn.rotate(self.slope), turn.rotate(self.shift)))


LEVEL: Final = Footing(VEC3_ZERO, VEC3_ZERO)
