# Generated from mien/body/Flight.hx. Do not edit.

from __future__ import annotations

from typing import TYPE_CHECKING, NamedTuple

from . import height

if TYPE_CHECKING:
    from ..math.vec3 import Vec3


class Flight(NamedTuple):
    """A ramp, a platform or a flight of stairs: a rectangle of ground that rises from one end to the other."""

    foot: Vec3
    """The middle of its lower end."""
    span: Vec3
    """From there to the middle of its upper end."""
    width: float
    steps: int
    """How many risers it has, or 0 if it is smooth."""

    def height_at(self, point: Vec3) -> float:
        """`Height.NOWHERE` beyond its sides and ends."""
        x = point.x - self.foot.x
        z = point.z - self.foot.z
        square = self.span.x * self.span.x + self.span.z * self.span.z
        along = (x * self.span.x + z * self.span.z) / square
        across = x * self.span.z - z * self.span.x

        # The ends reach a hair further, so that rounding leaves no crack between two that meet.
        if abs(along - 0.5) > 0.500001 or 4.0 * across * across > self.width * self.width * square:
            return height.NOWHERE
        return (self.foot.y + self.span.y
            * (along if self.steps == 0 else min(1.0, (along * self.steps // 1.0 + 1.0) / self.steps)))
