# Generated from mien/math/Placement.hx. Do not edit.

from __future__ import annotations

from typing import TYPE_CHECKING, Final, NamedTuple

from ..support import new_tuple
from .quat import IDENTITY as QUAT_IDENTITY
from .vec3 import ZERO as VEC3_ZERO

if TYPE_CHECKING:
    from .quat import Quat
    from .vec3 import Vec3


class Placement(NamedTuple):
    """Where something is and how it is turned."""

    position: Vec3
    rotation: Quat

    def to_world(self, point: Vec3) -> Vec3:
        """A point given in this frame, as seen from outside it."""
        return self.position.plus(self.rotation.rotate(point))

    def to_local(self, point: Vec3) -> Vec3:
        """An outside point, as seen in this frame."""
        return self.rotation.inverse().rotate(point.minus(self.position))

    def child(self, offset: Vec3, turn: Quat) -> Placement:
        """A frame given in this one, as seen from outside it."""
        return new_tuple(Placement, (self.to_world(offset), self.rotation.times(turn)))


ORIGIN: Final = Placement(VEC3_ZERO, QUAT_IDENTITY)
