# Generated from mien/gesture/Bulk.hx. Do not edit.

from __future__ import annotations

import math
from typing import TYPE_CHECKING, NamedTuple

from ..math import scalar
from ..math.vec3 import Vec3
from ..math.vec3 import ZERO as VEC3_ZERO
from ..support import new_tuple

if TYPE_CHECKING:
    from ..math.placement import Placement


class Bulk(NamedTuple):
    """A rounded column of flesh, oval in section, that stands along the Y axis of its frame."""

    frame: Placement
    height: float
    """Half of the length of its straight part."""
    width: float
    """Its radii across, and from front to back."""
    depth: float

    def push(self, centre: Vec3, radius: float) -> Vec3:
        """About the shortest move that takes a ball out of it."""
        p = self.frame.to_local(centre)
        across = self.width + radius
        through = self.depth + radius
        x = p.x / across
        y = (p.y - scalar.clamp(p.y, -self.height, self.height)) / through
        z = p.z / through
        square = x * x + y * y + z * z
        if square >= 1.0:
            return VEC3_ZERO

        # The way out flips at the very middle, so the push fades to nothing there.
        out = math.sqrt(square)
        slope = new_tuple(Vec3, (x / across, y / through, z / through))
        return self.frame.rotation.rotate(slope.scaled(out
            * (1.0 - out) / (slope.dot(slope) + 0.03 / (through * through))))
