# Generated from mien/pose/Figure.hx. Do not edit.

from __future__ import annotations

from typing import TYPE_CHECKING, Final

from .. import support
from ..math import noise
from . import skeleton
from .bone import Bone

if TYPE_CHECKING:
    from ..math.vec3 import Vec3

# The length of the standard body's leg, from hip to ankle.
STANDARD_LEG: Final = 0.85


class Figure:
    """The build of the body that a character moves: the standard one, or an avatar's once it has been fitted."""

    __slots__ = ("offsets", "size", "eye_range", "expressions")

    def __init__(self) -> None:
        # Each Bone's position relative to its parent, in metres, in the T-pose.
        self.offsets: list[Vec3] = []
        # Its legs' length over the standard body's. Steps and sway scale by this, and walking speed by its root.
        self.size = 1.0
        # The most degrees that its eyes can turn to either side.
        self.eye_range = 55.0
        # The expressions that the avatar has shapes of its own for.
        self.expressions: list[str] = []
        for offset in skeleton.OFFSETS:
            self.offsets.append(offset)

    def copy_from(self, other: Figure) -> None:
        self._copy_build(other)
        names = other.expressions.copy()
        self.expressions.clear()
        for name in names:
            self.expressions.append(name)

    def _copy_build(self, other: Figure) -> None:
        for bone in range(skeleton.BONE_COUNT):
            self.offsets[bone] = other.offsets[bone]
        self.size = other.size
        self.eye_range = other.eye_range

    def _fingerprint(self) -> float:
        """A hash of 52 bits, of all that `_copy_build` copies."""
        return ((self._hash(1) & 0xFFFFFFFF) >> 6) * 67108864.0 + ((self._hash(2) & 0xFFFFFFFF) >> 6)

    def _hash(self, key: int) -> int:
        bits = Figure._stirred(Figure._stirred(noise.mix(key), self.size), self.eye_range)
        for offset in self.offsets:
            bits = Figure._stirred(Figure._stirred(Figure._stirred(bits, offset.x), offset.y), offset.z)
        return bits

    @staticmethod
    def _stirred(hash: int, value: float) -> int:
        """Takes in a number's whole part, and then its fraction, 24 bits at a time."""
        bits = ~hash if value < 0.0 else hash
        rest = abs(value)
        for _ in range(5):
            whole = rest // 1.0
            bits = noise.mix(support.wrapping_add(bits, support.to_int(min(whole, 16777216.0))))
            rest = (rest - whole) * 16777216.0
        return bits

    def rest_position(self, bone: Bone) -> Vec3:
        """Where a bone is in the T-pose, from the root."""
        return (self.offsets[bone] if bone == Bone.HIPS
            else self.rest_position(skeleton.PARENTS[bone]).plus(self.offsets[bone]))

    def eye_centre(self) -> Vec3:
        """The point midway between the eyes, in the head's frame."""
        return self.offsets[Bone.LEFT_EYE].lerp(self.offsets[Bone.RIGHT_EYE], 0.5)
