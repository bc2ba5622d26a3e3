# Generated from mien/body/Pursuit.hx. Do not edit.

from __future__ import annotations

import math
from typing import TYPE_CHECKING, Final

from ..math import scalar, trig
from ..math.vec3 import ZERO as VEC3_ZERO
from .mover import UNSEEN as MOVER_UNSEEN
from .route import BRAKING as ROUTE_BRAKING

if TYPE_CHECKING:
    from ..math.vec3 import Vec3
    from .route import Route
    from .steering import Steering

# Once it has stopped, the target must draw this much further away, so that it does not start at every shuffle.
_SLACK: Final = 0.4

# While it waits, it steps round once the target is this far to one side.
_ASKANCE: Final = 50.0 * trig.DEGREE


class Pursuit:
    """Decides when, and how fast, to walk after a moving target. Tuned by eye."""

    __slots__ = ("is_on", "is_waiting", "distance", "_target", "_drift")

    def __init__(self) -> None:
        self.is_on = False
        self.is_waiting = True
        self.distance = 0.0
        self._target = MOVER_UNSEEN
        # The target's velocity, smoothed further, as a hand-held target shakes.
        self._drift = VEC3_ZERO

    def begin(self) -> None:
        self.is_on = True
        self.is_waiting = True
        self._target = MOVER_UNSEEN
        self._drift = VEC3_ZERO

    def sample(self, point: Vec3, apart: float, time: float) -> None:
        self._target = self._target.seen_at(point, time)
        self.distance = apart

    def tick(self, route: Route, steering: Steering, cruise: float, time: float) -> float:
        """Sets the route's goal and the way there, or turns it to face the target. Returns the speed, up to
        `cruise`.
        """
        size = steering.pathfinder.size
        point = self._target.position_at(time).scaled(1.0 / size)
        self._drift = self._drift.lerp(self._target.velocity_at(time), 0.04)
        if self._drift.length() < 1e-6:
            self._drift = VEC3_ZERO
        route.head_for(point)
        steering.plan(route)
        line = route.ahead()
        excess = (steering.remaining - self.distance) / size

        # It matches the target's speed and makes up any distance, but keeps room to stop if the target does.
        receding = max(0.0, self._drift.dot(line.unit_or(VEC3_ZERO))) / math.sqrt(size)
        stoppable = math.sqrt(2.0 * ROUTE_BRAKING * max(0.0, excess + 0.1))
        speed = min(receding + 1.1 * excess, stoppable)
        self.is_waiting = steering.pathfinder.is_lost or (excess < _SLACK if self.is_waiting else speed < 0.12)
        if not self.is_waiting:
            return scalar.clamp(speed, min(0.25, cruise), cruise)
        route.drop_waypoints()
        if abs(trig.wrap(line.yaw() - route.heading)) > _ASKANCE and line.length() > 0.3:
            route.face(point)
        return cruise
