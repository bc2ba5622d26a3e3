# Generated from mien/body/Neighbours.hx. Do not edit.

from __future__ import annotations

from typing import TYPE_CHECKING, Final

from .. import support
from ..math import scalar
from ..math.vec3 import Vec3
from ..math.vec3 import ZERO as VEC3_ZERO
from .mover import UNSEEN as MOVER_UNSEEN
from .obstacle import Obstacle
from .obstacle import FAR as OBSTACLE_FAR

if TYPE_CHECKING:
    from .mover import Mover

_MOST: Final = 12
_PRECEDENCE: Final = Vec3(0.53, 0.0, 0.85)


class Neighbours:
    """The nearest of the other characters that the host reports."""

    __slots__ = ("movers", "radii", "_ids")

    def __init__(self) -> None:
        self.movers: list[Mover] = []
        self.radii: list[float] = []
        self._ids: list[int] = []

    def notice(self, id: int, point: Vec3, radius: float, time: float, here: Vec3) -> None:
        """Takes a sample. A newcomer replaces one no longer reported, or else the furthest, if it is nearer."""
        while len(self._ids) < _MOST:
            self._ids.append(-1)
            self.movers.append(MOVER_UNSEEN)
            self.radii.append(0.0)
        slot = support.index_of(self._ids, id)
        if slot < 0:
            furthest = point.minus(here).with_y(0.0).length()
            for index in range(_MOST):
                mover = self.movers[index]
                distance = OBSTACLE_FAR if mover.is_stale(time) else mover.position.minus(here).with_y(0.0).length()
                if distance > furthest:
                    furthest = distance
                    slot = index
            if slot < 0:
                return
            self._ids[slot] = id
            self.movers[slot] = MOVER_UNSEEN
        self.movers[slot] = self.movers[slot].seen_at(point, time)
        self.radii[slot] = radius

    def run(self, here: Vec3, velocity: Vec3, margin: float, goal: Vec3, time: float) -> float:
        """How far a point `here` can go at `velocity` before it is within `margin` of someone, or about `_FAR`. It
        keeps no further from anyone than its `goal` is.
        """
        seconds = OBSTACLE_FAR
        for index in range(len(self.movers)):
            mover = self.movers[index]
            if mover.is_stale(time):
                continue

            # Whoever is behind must look out for themselves.
            line = mover.position_at(time).minus(here)
            if line.dot(velocity) > -0.3 * line.length() * velocity.length():
                room = scalar.clamp(mover.position.minus(goal).length() - self.radii[index], 0.65 * margin, margin)
                reach = 0.98 * min(self.radii[index] + room, line.length())
                seconds = min(seconds, Obstacle.meeting(line, velocity.minus(mover.velocity), reach))
        return seconds * velocity.length()

    def occupy(self, point: Vec3, margin: float, time: float) -> bool:
        """Whether someone stands within `margin` of a point."""
        for index in range(len(self.movers)):
            mover = self.movers[index]
            is_standing = not mover.is_stale(time) and mover.velocity.length() < 0.5
            if is_standing and mover.position.minus(point).length() < self.radii[index] + margin:
                return True
        return False

    def retreat(self, here: Vec3, margin: float, time: float) -> Vec3:
        """The way away from all within `margin` who have the right of way, or zero. That goes by place along one odd
        direction, so that any two agree on it without a word, and one of any knot never has to yield.
        """
        away = VEC3_ZERO
        for index in range(len(self.movers)):
            line = self.movers[index].position.minus(here)
            if (not self.movers[index].is_stale(time) and line.length() < self.radii[index] + margin
                    and line.dot(_PRECEDENCE) > 0.0):
                away = away.minus(line.unit_or(VEC3_ZERO))
        return away.unit_or(VEC3_ZERO)
