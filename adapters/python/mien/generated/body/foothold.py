# Generated from mien/body/Foothold.hx. Do not edit.

from __future__ import annotations

from typing import TYPE_CHECKING, NamedTuple

if TYPE_CHECKING:
    from ..math.vec3 import Vec3


class Foothold(NamedTuple):
    """How a foot would rest at a place."""

    ball: Vec3
    """The point of the sole under the ball."""
    slope: Vec3
    """How much the sole rises for each metre along X and along Z."""
    flaw: float
    """0 on flat ground. Otherwise, the metres that a foot would go out of its way for better."""
