# Generated from mien/body/Route.hx. Do not edit.

from __future__ import annotations

import math
from typing import TYPE_CHECKING, Final

from ..control.stage import TICK as STAGE_TICK
from ..math import scalar, trig
from ..math.vec3 import ZERO as VEC3_ZERO

if TYPE_CHECKING:
    from ..math.placement import Placement
    from ..math.vec3 import Vec3

# Metres a second, each second.
_ACCELERATION: Final = 1.8

# Less than `_ACCELERATION`, which leaves some for steering.
BRAKING: Final = 1.3
_FASTEST_TURNING: Final = 130.0 * trig.DEGREE
_TURN_ACCELERATION: Final = 600.0 * trig.DEGREE

# Nearer to the goal than this, it shuffles there without turning to face it.
_SHUFFLE_RANGE: Final = 0.35
_SHUFFLE_SPEED: Final = 0.3


class Route:
    """Steers the root along its waypoints, as seen from above. Its rates are tuned by eye."""

    __slots__ = ("position", "velocity", "heading", "turn_rate", "travelled", "interval", "_waypoints", "_next",
        "_wanted_velocity", "_wanted_heading", "_diversion", "_is_held")

    def __init__(self) -> None:
        self.position = VEC3_ZERO
        self.velocity = VEC3_ZERO
        # Radians to the left of +Z. It is not wrapped, so that it never jumps.
        self.heading = 0.0
        # Radians a second, to the left.
        self.turn_rate = 0.0
        # How far it has walked in all, as seen from above.
        self.travelled = 0.0
        # The seconds that one tick counts for. A small body lives faster, so for it they are more.
        self.interval = STAGE_TICK
        self._waypoints: list[Vec3] = []
        self._next = 0
        self._wanted_velocity = VEC3_ZERO
        self._wanted_heading = 0.0
        # Where to go on this tick in place of straight to the waypoint, or zero.
        self._diversion = VEC3_ZERO
        # Whether it has a waypoint, but was allowed no speed.
        self._is_held = False
        # Room for `head_for`, which may not allocate.
        self._waypoints.append(VEC3_ZERO)
        self._waypoints.clear()

    def place(self, point: Vec3, facing: float) -> None:
        """Stands there at once. Any waypoints remain."""
        self.position = point
        self.velocity = VEC3_ZERO
        self._wanted_velocity = VEC3_ZERO
        self.heading = facing
        self._wanted_heading = facing
        self.turn_rate = 0.0

    def clear(self) -> None:
        self.drop_waypoints()
        self._wanted_heading = self.heading + self.turn_rate * abs(self.turn_rate) / (2.0 * _TURN_ACCELERATION)

    def add(self, point: Vec3) -> None:
        self._waypoints.append(point)

    def drop_waypoints(self) -> None:
        self._waypoints.clear()
        self._next = 0

    def head_for(self, point: Vec3) -> None:
        """Makes a point its only waypoint."""
        self.drop_waypoints()
        self.add(point)

    def has_waypoint(self) -> bool:
        return self._next < len(self._waypoints)

    def is_on_last_leg(self) -> bool:
        return self._next >= len(self._waypoints) - 1

    def waypoint(self) -> Vec3:
        return self._waypoints[self._next]

    def skip(self) -> None:
        self._next += 1

    def ahead(self) -> Vec3:
        """The line that it means to walk along now, or zero."""
        return (self._diversion if self._diversion.length() > 0.0 or not self.has_waypoint()
            else self._to_waypoint(self._next))

    def divert(self, line: Vec3) -> None:
        """Sends it along another line for the coming tick."""
        self._diversion = line

    def restrain(self, toward: Vec3, most: float) -> None:
        """Takes away any speed along the unit vector `toward` beyond `most`."""
        self.velocity = self.velocity.minus(toward.scaled(max(0.0, self.velocity.dot(toward) - most)))

    def lift_to(self, height: float) -> None:
        self.position = self.position.with_y(height)

    def carry(self, move: Placement, angle: float) -> None:
        """Goes with a floor that has moved, and has turned by `angle`."""
        self.position = move.to_world(self.position)
        self.velocity = move.rotation.rotate(self.velocity)
        self.heading += angle
        self._wanted_heading += angle
        end = len(self._waypoints)
        for index in range(self._next, end):
            self._waypoints[index] = move.to_world(self._waypoints[index])

    def turn_by(self, angle: float) -> None:
        self._wanted_heading = self.heading + angle

    def face(self, point: Vec3) -> None:
        """Turns to a point, once it has no waypoints left to face."""
        line = point.minus(self.position).with_y(0.0)
        if (line.length() > 0.01 and (self._next >= len(self._waypoints)
                or self._to_waypoint(self._next).length() <= _SHUFFLE_RANGE)):
            self._wanted_heading = self.heading + trig.wrap(line.yaw() - self.heading)

    def is_at_rest(self) -> bool:
        return (self._next >= len(self._waypoints) and self.velocity.length() == 0.0
            and self.heading == self._wanted_heading)

    def is_still(self) -> bool:
        """At rest, or waiting for its way to clear."""
        return ((self._is_held or not self.has_waypoint()) and self.velocity.length() == 0.0
            and self.heading == self._wanted_heading)

    def tick(self, speed: float, fastest: float, leftmost: float, rightmost: float) -> None:
        """`fastest`, `leftmost` and `rightmost` are the speed and the headings that the planted feet allow."""
        while (self._next < len(self._waypoints) - 1
                and self._to_waypoint(self._next).length() < 0.06 + 0.1 * self.velocity.length()):
            self._next += 1
        self._wanted_velocity = self._steer(speed) if self._next < len(self._waypoints) else VEC3_ZERO
        self._diversion = VEC3_ZERO
        self._is_held = speed == 0.0
        self.velocity = self.velocity.plus(
            self._wanted_velocity.limited(fastest).minus(self.velocity).limited(_ACCELERATION * self.interval))
        self.position = self.position.plus(self.velocity.scaled(self.interval))
        self.travelled += self.velocity.length() * self.interval
        if (self._next == len(self._waypoints) - 1 and self._to_waypoint(self._next).length() < 0.001
                and self.velocity.length() < 0.08):
            self.position = self._waypoints[self._next].with_y(self.position.y)
            self.velocity = VEC3_ZERO
            self._next += 1

        error = (scalar.clamp(self._wanted_heading, min(rightmost, self.heading), max(leftmost, self.heading))
            - self.heading)
        rate = min(min(self._fastest_turn(), math.sqrt(_TURN_ACCELERATION * abs(error))), abs(error) / self.interval)
        self.turn_rate = scalar.approach(self.turn_rate, scalar.signed(rate, error), _TURN_ACCELERATION * self.interval)
        self.heading += self.turn_rate * self.interval
        if abs(self._wanted_heading - self.heading) < 0.003 and abs(self.turn_rate) < 0.3:
            self.heading = self._wanted_heading
            self.turn_rate = 0.0

    def velocity_in(self, seconds: float) -> Vec3:
        """The velocity that it expects to have in some seconds."""
        return self.velocity.plus(self._wanted_velocity.minus(self.velocity).limited(_ACCELERATION * seconds))

    def position_in(self, seconds: float, lead: float) -> Vec3:
        """Where it expects to be in `seconds`, and `lead` more at the speed it has by then. Never past its goal."""
        later = self.velocity_in(seconds)
        changing = later.minus(self.velocity).length() / _ACCELERATION
        travel = later.scaled(seconds + lead).plus(self.velocity.minus(later).scaled(0.5 * changing))
        if self._next != len(self._waypoints) - 1:
            return self.position.plus(travel)
        remaining = self._to_waypoint(self._next)
        passes = (travel.dot(remaining) >= remaining.dot(remaining)
            and self.velocity.length() <= Route._braking_speed(remaining) + 0.2)
        return self.position.plus(remaining if passes else travel)

    def heading_in(self, seconds: float) -> float:
        return scalar.approach(self.heading, self._wanted_heading, self._fastest_turn() * seconds)

    def _to_waypoint(self, index: int) -> Vec3:
        return self._waypoints[index].minus(self.position).with_y(0.0)

    def _fastest_turn(self) -> float:
        """A fast walker turns wide, or the body would face one way and travel another."""
        return min(_FASTEST_TURNING, _ACCELERATION / max(self.velocity.length(), 0.1))

    @staticmethod
    def _braking_speed(line: Vec3) -> float:
        return math.sqrt(2.0 * BRAKING * line.length())

    def _steer(self, speed: float) -> Vec3:
        line = self.ahead()
        direction = line.unit_or(VEC3_ZERO)
        is_near = self._to_waypoint(self._next).length() <= _SHUFFLE_RANGE and self._next == len(self._waypoints) - 1
        error = trig.wrap(line.yaw() - self.heading)
        if not is_near and speed > 0.0:
            self._wanted_heading = self.heading + error

        aligned = speed * scalar.smoothstep(trig.cos(error), 0.2, 0.95)
        cruise = max(aligned, min(speed, _SHUFFLE_SPEED)) if is_near else aligned
        return direction.scaled(min(cruise, self._speed_for_path_ahead(speed)))

    @staticmethod
    def speed_before(leg: Vec3, following: Vec3, distance: float, speed: float) -> float:
        """The most speed, up to `speed`, at some distance from the corner between two legs."""
        corner = speed * scalar.lerp(1.0, 0.25, scalar.ramp(leg.angle_to(following), 0.2, 1.6))
        return min(speed, math.sqrt(corner * corner + 2.0 * BRAKING * distance))

    def _speed_for_path_ahead(self, speed: float) -> float:
        """The most speed from which it can still slow for the corners ahead, and stop at the end."""
        limit = speed
        leg = self._to_waypoint(self._next)
        distance = leg.length()
        index = self._next
        while 2.0 * BRAKING * distance < limit * limit and index < self._next + 64:
            index += 1
            if index == len(self._waypoints):
                return min(math.sqrt(2.0 * BRAKING * distance), 0.5 * distance / self.interval)
            following = self._waypoints[index].minus(self._waypoints[index - 1]).with_y(0.0)
            limit = min(limit, Route.speed_before(leg, following, distance, speed))
            distance += following.length()
            leg = following
        return limit
