# Generated from mien/body/Pilot.hx. Do not edit.

from __future__ import annotations

from typing import TYPE_CHECKING

from ..control.stage import TICK as STAGE_TICK
from ..math.vec3 import ZERO as VEC3_ZERO
from . import going
from .pursuit import Pursuit
from .steering import Steering

if TYPE_CHECKING:
    from .gait import Gait
    from .ground import Ground
    from .route import Route


class Pilot:
    """Moves the route on, as fast as a pursued target, the obstacles, the neighbours and the ground allow."""

    __slots__ = ("steering", "pursuit", "_balked")

    def __init__(self) -> None:
        self.steering = Steering()
        self.pursuit = Pursuit()
        # For how many seconds a wall or a drop has held it up.
        self._balked = 0.0

    def restart(self) -> None:
        self._balked = 0.0
        self.steering.restart()

    def tick(self, route: Route, gait: Gait, ground: Ground, cruise: float, time: float) -> bool:
        """False if the route's goal should be given up. A pursuit never is: it waits for a way to open."""
        speed = cruise
        is_thwarted = False
        if self.pursuit.is_on:
            speed = self.pursuit.tick(route, self.steering, cruise, time)
        elif route.has_waypoint() and self.steering.is_needed():
            self.steering.plan(route)
            is_thwarted = self.steering.is_thwarted(route)
        if route.has_waypoint() and self.steering.is_needed():
            speed = (0.0 if is_thwarted
                else self.steering.steer(route, speed, self.pursuit.distance if self.pursuit.is_on else 0.0, time))
        if ground.is_in_use:
            line = route.ahead()
            if ground.probes.is_on:
                ground.probes.tick(route.position.scaled(ground.size), line.unit_or(VEC3_ZERO))
            if route.has_waypoint() and speed > 0.0:
                speed = going.speed(ground, route.position, line, speed, gait.surge(line))
                self._balked = 0.0 if speed > 0.0 else self._balked + STAGE_TICK
                is_thwarted = self._balked > 1.0 and not self.pursuit.is_on and ground.is_known()
        route.tick(speed, gait.speed_limit(route, cruise), gait.heading_limit(1.0), gait.heading_limit(-1.0))
        return not is_thwarted
