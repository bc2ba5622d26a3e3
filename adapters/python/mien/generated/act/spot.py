# Generated from mien/act/Spot.hx. Do not edit.

from __future__ import annotations

from typing import TYPE_CHECKING, Final, NamedTuple

from ..math.vec3 import ZERO as VEC3_ZERO

if TYPE_CHECKING:
    from ..math.vec3 import Vec3


class Spot(NamedTuple):
    """A place as a tag gives it."""

    index_: int
    """Which of the host's places it is, or one of the above."""
    point: Vec3
    is_direction: bool
    """Whether `point` is a direction from the character's head."""

    def is_known(self) -> bool:
        return self.index_ >= VIEWER


UNNAMED: Final = -1
VIEWER: Final = -2
NOWHERE: Final = Spot(-3, VEC3_ZERO, False)
