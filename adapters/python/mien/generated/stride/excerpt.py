# Generated from mien/stride/Excerpt.hx. Do not edit.

from __future__ import annotations

from typing import TYPE_CHECKING, Final

from .. import support
from ..clips.clip import Clip
from ..math import scalar, trig
from ..math.placement import Placement
from ..math.placement import ORIGIN as PLACEMENT_ORIGIN
from ..math.quat import IDENTITY as QUAT_IDENTITY
from ..math.vec3 import Vec3
from ..math.vec3 import LEFT as VEC3_LEFT
from ..math.vec3 import REACH as VEC3_REACH
from ..pose import skeleton
from ..pose.bone import BONE_BY_VALUE, Bone

if TYPE_CHECKING:
    from ..math.quat import Quat

# A long take is searched this far, at this many samples a second.
_LONGEST: Final = 30.0
_RATE: Final = 30.0
_LEGS: Final[tuple[Bone, ...]] = (Bone.LEFT_UPPER_LEG, Bone.LEFT_LOWER_LEG, Bone.RIGHT_UPPER_LEG, Bone.RIGHT_LOWER_LEG)


class Excerpt:
    """Finds two steps in a clip, and plays them as a seamless loop. `phase` goes from 0 to 1 over them."""

    __slots__ = ("start", "seconds", "_clip")

    def __init__(self) -> None:
        self.start = 0.0
        self.seconds = 0.0
        self._clip = Clip.read("")

    def find(self, source: Clip, is_turn: bool) -> None:
        """`is_turn` says that the feet part in heading, and not in distance. A clip of just two steps is taken
        whole.
        """
        self._clip = source
        self.start = 0.0
        self.seconds = self._clip.duration
        passes = self._find_passes(is_turn)
        least = VEC3_REACH
        for i in range(1, len(passes)):
            cost = self._mismatch(passes[i - 1], passes[i], is_turn)
            if cost < least:
                least = cost
                self.start = passes[i - 1]
                self.seconds = passes[i] - self.start

    def drives(self, bone: Bone) -> bool:
        return self._clip.drives(bone)

    def rotation(self, bone: Bone, phase: float) -> Quat:
        """Whatever differs between the two ends is made up little by little over the whole loop."""
        gap = self._clip.rotation(bone,
            self.start + self.seconds).inverse().times(self._clip.rotation(bone, self.start))
        return self._clip.rotation(bone, self.start + phase * self.seconds).times(QUAT_IDENTITY.blend(gap, phase))

    def hips(self, phase: float) -> Placement:
        """As the clip has them, with their travel."""
        return Placement(self._clip.hips(self.start + phase * self.seconds),
            self._clip.rotation(Bone.HIPS, self.start + phase * self.seconds))

    @staticmethod
    def heading_of(rotation: Quat) -> float:
        """Radians to the left that something faces. Its sideways axis tells that even when it points at the floor."""
        return rotation.rotate(VEC3_LEFT).cross(Vec3(0.0, 1.0, 0.0)).yaw()

    def _find_passes(self, is_turn: bool) -> list[float]:
        """The times at which the left foot overtakes the right."""
        leads: list[float] = []
        for i in range(support.to_int(min(self._clip.duration, _LONGEST) * _RATE) + 1):
            leads.append(self._lead(i / _RATE, is_turn))
        low = leads[0]
        high = leads[0]
        for value in leads:
            low = min(low, value)
            high = max(high, value)
        middle = 0.5 * (low + high)
        passes: list[float] = []
        was_behind = False
        for i in range(1, len(leads)):
            was_behind = was_behind or leads[i - 1] < middle - 0.2 * (high - low)
            if was_behind and leads[i] > middle:
                passes.append((i - 1 + scalar.ramp(middle, leads[i - 1], leads[i])) / _RATE)
                was_behind = False
        return passes

    def _lead(self, time: float, is_turn: bool) -> float:
        left = self._ankle(Bone.LEFT_UPPER_LEG, time)
        right = self._ankle(Bone.RIGHT_UPPER_LEG, time)
        return (trig.wrap(Excerpt.heading_of(left.rotation) - Excerpt.heading_of(right.rotation))
            if is_turn else left.position.z - right.position.z)

    def _ankle(self, thigh: Bone, time: float) -> Placement:
        """From the hips."""
        joint = PLACEMENT_ORIGIN
        for link in range(3):
            joint = joint.child(skeleton.OFFSETS[thigh + link], self._clip.rotation(BONE_BY_VALUE[thigh + link], time))
        return joint

    def _mismatch(self, early: float, late: float, is_turn: bool) -> float:
        """In radians: how unlike the legs are at the two times, and how far a walk has veered between them."""
        veer = (Excerpt.heading_of(self._clip.rotation(Bone.HIPS, late))
            - Excerpt.heading_of(self._clip.rotation(Bone.HIPS, early)))
        sum = 0.0 if is_turn else abs(trig.wrap(veer))
        for bone in _LEGS:
            sum += 2.0 * trig.acos(min(1.0, abs(self._clip.rotation(bone, early).dot(self._clip.rotation(bone, late)))))

        # Two steps that take this long have a stand between them.
        return sum + max(0.0, late - early - 2.0)
