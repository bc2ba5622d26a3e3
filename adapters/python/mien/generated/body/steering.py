# Generated from mien/body/Steering.hx. Do not edit.

from __future__ import annotations

import math
from typing import TYPE_CHECKING, Final

from ..control.stage import TICK as STAGE_TICK
from ..math import scalar, trig
from ..math.quat import Quat
from ..math.vec3 import ZERO as VEC3_ZERO
from .neighbours import Neighbours
from .obstacle import FAR as OBSTACLE_FAR
from .pathfinder import Pathfinder
from .pathfinder import BODY as PATHFINDER_BODY
from .route import Route
from .route import BRAKING as ROUTE_BRAKING

if TYPE_CHECKING:
    from ..math.vec3 import Vec3

# How far ahead it looks for people, and the room that it likes beyond its body's. For the standard body.
_HORIZON: Final = 4.0
_COMFORT: Final = 0.15

# It tries this many directions to each side, `_FAN_STEP` apart.
_FAN: Final = 12
_FAN_STEP: Final = 10.0 * trig.DEGREE

# It gives up after this many seconds of getting no nearer.
_PATIENCE: Final = 30.0

# How many seconds it waits, having backed off.
_YIELD_WAIT: Final = 1.0


class Steering:
    """Diverts a route round obstacles and neighbours. Among people it takes the direction in which it would get
    nearest to its aim before meeting anyone. It prefers its right, which breaks the tie when two meet head-on.
    Tuned by eye.
    """

    __slots__ = ("pathfinder", "neighbours", "remaining", "_nearest", "_stalled", "_waypoint", "_swerve", "_jammed",
        "_yielding", "_escape")

    def __init__(self) -> None:
        self.pathfinder = Pathfinder()
        self.neighbours = Neighbours()
        # How much of the way to the waypoint is left, in the world's metres.
        self.remaining = 0.0
        self._nearest = OBSTACLE_FAR
        self._stalled = 0.0
        self._waypoint = VEC3_ZERO
        # Radians to the left of its aim that it last chose.
        self._swerve = 0.0
        # For how many seconds people have kept it from getting nearer.
        self._jammed = 0.0
        # For how many more it gives way, and in what direction.
        self._yielding = 0.0
        self._escape = VEC3_ZERO

    def is_needed(self) -> bool:
        return len(self.pathfinder.obstacles) > 0 or len(self.neighbours.movers) > 0

    def restart(self) -> None:
        self.pathfinder.forget()
        self._nearest = OBSTACLE_FAR
        self._stalled = 0.0
        self._yielding = 0.0

    def is_thwarted(self, route: Route) -> bool:
        """Whether it should give up the route's present waypoint."""
        return (self.pathfinder.is_lost or self._stalled > _PATIENCE
            or (route.is_on_last_leg() and not self.pathfinder.admits(self._waypoint)))

    def plan(self, route: Route) -> None:
        """Finds the way to the route's waypoint, passing over any but the last that lie in an obstacle."""
        size = self.pathfinder.size
        here = route.position.scaled(size).with_y(0.0)
        while not route.is_on_last_leg() and not self.pathfinder.admits(route.waypoint().scaled(size).with_y(0.0)):
            route.skip()
        target = route.waypoint().scaled(size).with_y(0.0)
        if target.minus(self._waypoint).length() > 0.0:
            self._nearest = OBSTACLE_FAR
        self._waypoint = target
        self.pathfinder.update(here, self._waypoint)
        self.remaining = self.pathfinder.aim(self._waypoint).minus(here).length() + self.pathfinder.beyond()
        self._stalled += STAGE_TICK
        if self.remaining < self._nearest - 0.1 * size:
            self._nearest = self.remaining
            self._stalled = 0.0

    def steer(self, route: Route, cruise: float, shortfall: float, time: float) -> float:
        """Diverts the route for this tick, and returns the most speed for it. It means to stop `shortfall` early."""
        size = self.pathfinder.size
        here = route.position.scaled(size).with_y(0.0)
        pace = max(cruise, 0.3) * math.sqrt(size)
        speed = cruise
        left = self.remaining - shortfall if route.is_on_last_leg() else OBSTACLE_FAR

        # If someone has its place, it waits a little way off, and not for long.
        if (shortfall == 0.0 and left < _HORIZON * size
                and self.neighbours.occupy(self._waypoint, PATHFINDER_BODY * size, time)):
            left = max(0.0, left - size)
            speed = min(speed, math.sqrt(ROUTE_BRAKING * left / size))
            self._stalled += 6.0 * STAGE_TICK
        line = self.pathfinder.aim(self._waypoint).minus(here)
        way = line.unit_or(VEC3_ZERO)
        horizon = min(_HORIZON * size, left)
        is_barred = self._run_among_people(here, way, pace, time) < horizon
        self._weigh_yielding(here, is_barred, time)
        if self._yielding > 0.0:
            speed = (0.0 if self._yielding < _YIELD_WAIT
                else min(0.7, self._swerve_from(route, self._escape, pace, 1.5 * size, time)))
        elif is_barred:
            speed = min(speed, self._swerve_from(route, way, pace, horizon, time))
            if not route.is_on_last_leg() and self.remaining < 1.2 * size:
                route.skip()
        else:
            self._swerve = 0.0
            if self.pathfinder.beyond() > 0.0:
                route.divert(line.scaled(1.0 / size))
                speed = Route.speed_before(line, self.pathfinder.next_leg(self._waypoint), line.length() / size, speed)
        for obstacle in self.pathfinder.obstacles:
            speed = self._fend(route, obstacle.line_from(here), obstacle.radius, 1.0, speed)
        for index in range(len(self.neighbours.movers)):
            mover = self.neighbours.movers[index]
            if not mover.is_stale(time):
                speed = self._fend(route, mover.position_at(time).minus(here), self.neighbours.radii[index], 0.5, speed)
        return 0.0 if speed < 0.05 else speed

    def _weigh_yielding(self, here: Vec3, is_barred: bool, time: float) -> None:
        """In a knot, as at a door, it backs off to one side from whoever has the right of way, and waits."""
        self._yielding = max(0.0, self._yielding - STAGE_TICK)
        self._jammed = self._jammed + STAGE_TICK if is_barred and self._yielding == 0.0 and self._stalled > 0.0 else 0.0
        if self._jammed > 1.0:
            self._escape = Quat.about_y(0.6).rotate(self.neighbours.retreat(here, 0.75 * self.pathfinder.size, time))
            self._yielding = _YIELD_WAIT + 2.0 if self._escape.length() > 0.0 else 0.0

    def _swerve_from(self, route: Route, way: Vec3, pace: float, horizon: float, time: float) -> float:
        """Diverts the route in the best direction near `way`, and returns a speed that suits the room there."""
        size = self.pathfinder.size
        here = route.position.scaled(size).with_y(0.0)
        before = self._swerve
        least = OBSTACLE_FAR
        room = 0.0
        for index in range(-_FAN, _FAN + 1):
            angle = index * _FAN_STEP
            direction = Quat.about_y(angle).rotate(way)
            free = self._run(here, direction, pace, time)
            share = min(1.0, free / horizon)
            cramp = 0.7 * (1.0 - share) + 0.8 * (1.0 - scalar.ramp(free, 0.0, 0.5 * size))
            habit = 0.15 * abs(angle - before) + (0.12 if index > 0 else 0.0)
            cost = direction.scaled(share).minus(way).length() + cramp + habit
            if cost < least:
                least = cost
                self._swerve = angle
                room = free / size
        route.divert(Quat.about_y(self._swerve).rotate(way).scaled(min(room, horizon / size)))
        return room / 0.7

    def _run_among_people(self, here: Vec3, way: Vec3, pace: float, time: float) -> float:
        return self.neighbours.run(here, way.scaled(pace), (PATHFINDER_BODY + _COMFORT) * self.pathfinder.size,
            self._waypoint, time)

    def _run(self, here: Vec3, way: Vec3, pace: float, time: float) -> float:
        """How far it can go in a direction before it meets someone or something."""
        size = self.pathfinder.size
        free = self._run_among_people(here, way, pace, time)
        for obstacle in self.pathfinder.obstacles:
            free = min(free, obstacle.run(here, way, (PATHFINDER_BODY + 0.02) * size))
        return free

    def _fend(self, route: Route, line: Vec3, radius: float, share: float, speed: float) -> float:
        """Whatever was planned, it never closes on a thing faster than it can stop within its `share` of the gap.
        `line` leads to the thing's middle.
        """
        gap = share * max(0.0, (line.length() - radius) / self.pathfinder.size - PATHFINDER_BODY)
        if gap > 2.0:
            return speed
        toward = line.unit_or(VEC3_ZERO)
        route.restrain(toward, min(math.sqrt(6.0 * gap), 8.0 * gap))
        closing = route.ahead().unit_or(VEC3_ZERO).dot(toward)
        return min(speed, math.sqrt(2.0 * ROUTE_BRAKING * gap) / closing) if closing > 0.05 else speed
