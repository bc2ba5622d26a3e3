# Generated from mien/body/Obstacle.hx. Do not edit.

from __future__ import annotations

import math
from typing import Final, NamedTuple

from ..math import scalar
from ..math.vec3 import Vec3
from ..math.vec3 import ZERO as VEC3_ZERO
from ..support import new_tuple


class Obstacle(NamedTuple):
    """All within `radius` of a line on the floor: a wall with round ends, or a pillar if the line is a point."""

    start: Vec3
    end: Vec3
    radius: float

    def line_from(self, point: Vec3) -> Vec3:
        """From a point on the floor to the nearest point of its line."""
        span = self.end.minus(self.start)
        share = point.minus(self.start).dot(span) / max(span.dot(span), 1e-12)
        return self.start.lerp(self.end, scalar.clamp(share, 0.0, 1.0)).minus(point)

    def gap(self, point: Vec3) -> float:
        """How far a point is from its surface."""
        return self.line_from(point).length() - self.radius

    def run(self, point: Vec3, way: Vec3, margin: float) -> float:
        """How far a point can go along the unit vector `way` before it is within `margin`, or `FAR`. One that is
        already that near may come no nearer.
        """
        start, end, radius = self
        reach = max(0.0001, min(radius + margin, self.line_from(point).length() - 0.0001))
        ends = min(Obstacle.meeting(start.minus(point), way, reach), Obstacle.meeting(end.minus(point), way, reach))
        span = end.minus(start)
        normal = new_tuple(Vec3, (span.z, 0.0, -span.x)).unit_or(VEC3_ZERO)
        aside = point.minus(start).dot(normal)
        closing = -way.dot(normal) if aside > 0.0 else way.dot(normal)
        if closing < 1e-9 or abs(aside) < reach:
            return ends
        distance = (abs(aside) - reach) / closing
        along = point.plus(way.scaled(distance)).minus(start).dot(span)
        return distance if along >= 0.0 and along <= span.dot(span) else ends

    @staticmethod
    def meeting(centre: Vec3, velocity: Vec3, reach: float) -> float:
        """When a point that leaves the origin at `velocity` enters a circle, or `FAR`."""
        closing = centre.dot(velocity)
        square = velocity.dot(velocity)
        room = closing * closing - square * (centre.dot(centre) - reach * reach)
        return FAR if closing <= 1e-9 or room <= 0.0 else max(0.0, (closing - math.sqrt(room)) / square)


FAR: Final = 1000000000.0
