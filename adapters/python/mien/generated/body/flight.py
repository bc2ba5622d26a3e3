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
        foot, span, width, steps = self
        x = point.x - foot.x
        z = point.z - foot.z
        square = span.x * span.x + span.z * span.z
        along = (x * span.x + z * span.z) / square
        across = x * span.z - z * span.x

        # The ends reach a hair further, so that rounding leaves no crack between two that meet.
        if abs(along - 0.5) > 0.500001 or 4.0 * across * across > width * width * square:
            return height.NOWHERE
        return foot.y + span.y * (along if steps == 0 else min(1.0, (along * steps // 1.0 + 1.0) / steps))
