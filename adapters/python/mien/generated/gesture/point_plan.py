# Generated from mien/gesture/PointPlan.hx. Do not edit.

from __future__ import annotations

from typing import TYPE_CHECKING, Final, NamedTuple

from ..math.vec3 import ZERO as VEC3_ZERO
from .hand import Hand

if TYPE_CHECKING:
    from ..math.vec3 import Vec3


class PointPlan(NamedTuple):
    """A point or a reach that has been asked for."""

    target: Vec3
    """In the world."""
    hand: Hand
    reaches: bool
    stroke: float
    """When the hand should get there, and when it should leave."""
    release: float


NONE: Final = PointPlan(VEC3_ZERO, Hand.AUTO, False, 0.0, 0.0)
