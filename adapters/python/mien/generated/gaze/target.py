# Generated from mien/gaze/Target.hx. Do not edit.

from __future__ import annotations

from typing import TYPE_CHECKING, Final

from ..control.stage import LONG_AGO as STAGE_LONG_AGO
from ..control.stage import TICK as STAGE_TICK
from ..math import scalar, trig
from ..math.vec3 import ZERO as VEC3_ZERO

if TYPE_CHECKING:
    from ..math.vec3 import Vec3

# Smooth pursuit cannot keep up with more than this many radians a second.
FASTEST_PURSUIT: Final = 100.0 * trig.DEGREE


class Target:
    """A point in the world, known from samples that may come at any rate."""

    __slots__ = ("_position", "_velocity", "_sampled", "_gap")

    def __init__(self) -> None:
        self._position = VEC3_ZERO
        self._velocity = VEC3_ZERO
        self._sampled = STAGE_LONG_AGO
        self._gap = 0.0

    def sample(self, point: Vec3, time: float, longest_gap: float, eye: Vec3) -> bool:
        """Takes a sample, and returns whether it continues a movement that an eye at `eye` could follow. It does not
        if more than `longest_gap` seconds have passed.
        """
        elapsed = time - self._sampled
        most = 2.0 * FASTEST_PURSUIT * max(elapsed, 0.002)
        continues = elapsed <= longest_gap and Target.are_within(point.minus(eye), self._position.minus(eye), most)
        if not continues:
            self._velocity = VEC3_ZERO
        elif elapsed >= 0.001:
            self._velocity = point.minus(self._position).scaled(1.0 / elapsed)
            self._gap = elapsed
        self._position = point
        self._sampled = time
        return continues

    @staticmethod
    def are_within(a: Vec3, b: Vec3, angle: float) -> bool:
        """Whether two directions are no more than `angle` apart. Well inside it, their tangent settles that."""
        across = a.cross(b)
        bound = 0.99 * angle * a.dot(b)
        return (bound > 0.0 and across.dot(across) < bound * bound) or a.angle_to(b) <= angle

    def forget(self) -> None:
        """Makes the next sample count as a new target."""
        self._sampled = STAGE_LONG_AGO

    def at(self, time: float) -> Vec3:
        """Where it should be by then. Once a sample is overdue, the guess returns to the last one given."""
        elapsed = time - self._sampled
        overdue = 1.5 * self._gap + 2.0 * STAGE_TICK
        lead = min(elapsed, overdue) * (1.0 - scalar.ramp(elapsed, overdue, 2.0 * overdue))
        return self._position.plus(self._velocity.scaled(lead))
