# Generated from mien/emotion/Mixture.hx. Do not edit.

from __future__ import annotations

from typing import TYPE_CHECKING, Final, NamedTuple

from ..face import feelings
from ..math import scalar
from ..math.vec3 import ZERO as VEC3_ZERO
from ..support import new_tuple
from . import places

if TYPE_CHECKING:
    from ..math.vec3 import Vec3


class Mixture(NamedTuple):
    """How much of each of the twelve expressions a point of pleasure (x), arousal (y) and dominance (z) holds.

    Its direction chooses among them, and its length is their strength. So an emotion fades without becoming
    another.
    """

    direction: Vec3
    nearest: int
    """The expression that it holds most of, or -1 if none."""
    least: float
    """The remoteness of that one."""
    gain: float

    @staticmethod
    def of(point: Vec3, threshold: float) -> Mixture:
        size = point.length()
        if size < 1e-6:
            return NEUTRAL
        heading = point.scaled(1.0 / size)
        best = 0
        smallest = 3.0
        for i in range(feelings.COUNT):
            gap = Mixture._remoteness(heading, i)
            if gap < smallest:
                best = i
                smallest = gap
        unscaled = new_tuple(Mixture, (heading, best, smallest, 1.0))
        sum = 0.0
        full_size = 0.0
        for i in range(feelings.COUNT):
            part = unscaled.share(i)
            sum += part
            full_size += part * places.POINTS[i].length()
        strength = min(size * sum / full_size, 1.0)
        shown = strength * scalar.smoothstep(strength, threshold, threshold + _ONSET)
        return new_tuple(Mixture, (heading, best, smallest, shown / sum)) if shown > 0.0 else NEUTRAL

    def share(self, index: int) -> float:
        """From 0 to 1. The twelve sum to no more than 1."""
        return (0.0 if self.nearest < 0
            else self.gain * max(0.0, self.least / Mixture._remoteness(self.direction, index) - 1.0 / _REACH))

    @staticmethod
    def _remoteness(heading: Vec3, index: int) -> float:
        """One less the cosine of the angle to an expression, and never zero."""
        return 1.000001 - heading.dot(places.POINTS[index]) / places.POINTS[index].length()


NEUTRAL: Final = Mixture(VEC3_ZERO, -1, 0.0, 0.0)

# An expression drops out of a blend when it is this many times as remote as the nearest.
_REACH: Final = 5.0

# Past the threshold, the strength comes in over this much more.
_ONSET: Final = 0.1
