# Generated from mien/body/Mover.hx. Do not edit.

from __future__ import annotations

from typing import TYPE_CHECKING, Final, NamedTuple

from ..control.stage import LONG_AGO as STAGE_LONG_AGO
from ..math.vec3 import ZERO as VEC3_ZERO
from ..support import new_tuple

if TYPE_CHECKING:
    from ..math.vec3 import Vec3


class Mover(NamedTuple):
    """Someone on the floor, known from samples that may come at any rate."""

    position: Vec3
    velocity: Vec3
    sampled: float

    def seen_at(self, point: Vec3, time: float) -> Mover:
        """After one more sample."""
        place = point.with_y(0.0)
        elapsed = time - self.sampled
        if elapsed < 0.001 or self.is_stale(time):
            return new_tuple(Mover, (place, self.velocity_at(time), time))
        measured = place.minus(self.position).scaled(1.0 / elapsed).limited(6.0)
        return new_tuple(Mover, (place, self.velocity.lerp(measured, elapsed / (elapsed + 0.1)), time))

    def is_stale(self, time: float) -> bool:
        return time - self.sampled > _MEMORY

    def position_at(self, time: float) -> Vec3:
        return self.position.plus(self.velocity_at(time).scaled(min(time - self.sampled, 0.15)))

    def velocity_at(self, time: float) -> Vec3:
        return VEC3_ZERO if self.is_stale(time) else self.velocity


UNSEEN: Final = Mover(VEC3_ZERO, VEC3_ZERO, STAGE_LONG_AGO)

# Seconds after which a sample says nothing of how it moves.
_MEMORY: Final = 0.5
