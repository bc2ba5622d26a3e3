# Generated from mien/math/SelfCheck.hx. Do not edit.
"""Tells a host whether its build of Mien gives the same bits as every other."""

from __future__ import annotations

from typing import Final

from .. import support
from . import exponential
from .quat import Quat
from .vec3 import Vec3
from .vec3 import FORWARD as VEC3_FORWARD
from .vec3 import LEFT as VEC3_LEFT

_EXPECTED: Final = 0.5323928471625341


def is_exact() -> bool:
    """False if the compiler fused or reordered arithmetic, as `-ffast-math` does, or if a remainder has the wrong
    sign. Call it once, at start-up.
    """
    return _probe() == _EXPECTED and _remainder(-7, 3) == -1 and _remainder(7, -3) == 1


def _remainder(dividend: int, divisor: int) -> int:
    """Languages differ on its sign. No built-in controller depends on that, but one that a user writes may."""
    return support.remainder(dividend, divisor)


def _probe() -> float:
    """Each round turns by the last bits of the one before, so one wrong rounding changes the result."""
    point = Vec3(0.1, 0.2, 0.3)
    for _ in range(200):
        magnified = point.x * 1099511627776.0
        turn = Quat.from_angles(6.0 * (magnified - magnified // 1.0), 7.0 * point.z)
        turned = turn.rotate(point.cross(VEC3_FORWARD))
        point = turned.plus(Vec3(point.yaw() / 3.0, exponential.exp(point.y), 0.5)).unit_or(VEC3_LEFT)
    return point.x
