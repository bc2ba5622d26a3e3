# Generated from mien/stride/Cycle.hx. Do not edit.

from __future__ import annotations

from typing import TYPE_CHECKING, Final

from .. import support
from ..math import trig
from ..math.placement import Placement
from ..math.quat import Quat
from ..math.quat import IDENTITY as QUAT_IDENTITY
from ..math.vec3 import ZERO as VEC3_ZERO
from ..pose import part, skeleton
from ..pose.bone import Bone
from .excerpt import Excerpt
from .tread import Tread

if TYPE_CHECKING:
    from ..clips.clip import Clip
    from ..pose.mixer import Mixer

_SAMPLES: Final = 48


class Cycle:
    """Two steps of a walk or of a turn, on the spot, whether or not their clip travels.

    Cycles keep time with each other by `_steps`, which is 0 when the left foot lifts, 1 when the right does, and
    so on.
    """

    __slots__ = ("turn", "length", "excerpt", "treads", "_hips")

    def __init__(self) -> None:
        # 1 for a turn to the left, -1 for one to the right, and 0 for a walk.
        self.turn = 0.0
        # Metres that it travels, or radians that it turns.
        self.length = 0.0
        self.excerpt = Excerpt()
        # The left foot, then the right.
        self.treads: list[Tread] = []
        self._hips: list[Placement] = []

    def measure(self, clip: Clip, way: float) -> None:
        """Call it once. Until then, `length` is 0."""
        self.turn = way
        self.excerpt.find(clip, self.turn != 0.0)
        turned = self._hold_in_place()
        for thigh in [Bone.LEFT_UPPER_LEG, Bone.RIGHT_UPPER_LEG]:
            tread = Tread()
            tread.measure(self.excerpt, self._hips, thigh, self.turn)
            self.treads.append(tread)

        # Feet pivot in a turn, so the hips tell its angle better, unless the clip keeps them facing front.
        self.length = (self.turn * turned
            if self.turn != 0.0 and abs(turned) > 0.3 else 0.5 * (self.treads[0].length + self.treads[1].length))

    def is_usable(self) -> bool:
        """Whether each foot in turn lifts and goes the right way."""
        for foot in range(2):
            tread = self.treads[foot]
            if tread.length < 0.1 or tread.swing > 0.9 or self.span(foot) < 0.15 or tread.arc(0.5).y < -0.01:
                return False
        return self.length > 0.2 and self.excerpt.seconds > 0.3 and self.excerpt.seconds < 6.0

    def span(self, foot: int) -> float:
        """The share of the cycle from one foot's lifting to the other's."""
        gap = self.treads[1 - foot].lift - self.treads[foot].lift
        return gap - gap // 1.0

    def phase_at(self, steps: float) -> float:
        foot = support.to_int(steps // 1.0) & 1
        phase = self.treads[foot].lift + (steps - steps // 1.0) * self.span(foot)
        return phase - phase // 1.0

    def pose(self, mixer: Mixer, steps: float, amount: float) -> None:
        """Takes all but the legs `amount` of the way to the cycle. What a clip is playing on the arms stays."""
        phase = self.phase_at(steps)
        index = support.to_int(min(phase * _SAMPLES, _SAMPLES - 1.0))
        place = self._hips[index].position.lerp(self._hips[index + 1].position, phase * _SAMPLES - index)
        floor = 0.5 * (self.treads[0].floor + self.treads[1].floor)
        shift = place.with_y(place.y - floor).minus(skeleton.OFFSETS[Bone.HIPS]).scaled(mixer.pose.figure.size)
        mixer.move_hips(mixer.pose.figure.offsets[Bone.HIPS].plus(shift).minus(mixer.pose.hips_position).scaled(amount))
        mixer.set_rotation(Bone.HIPS,
            self._hips[index].rotation.blend(self._hips[index + 1].rotation, phase * _SAMPLES - index), amount)
        for bone in skeleton.BONES:
            part_ = part.of_bone(bone)
            claimed = (mixer._left_arm_claimed if part_ == part.LEFT_ARM else mixer._right_arm_claimed
                if part_ == part.RIGHT_ARM else 0.0)
            if part_ >= part.HEAD and part_ != part.LEGS and self.excerpt.drives(bone):
                mixer.set_rotation(bone, self.excerpt.rotation(bone, phase), amount * (1.0 - claimed))

    def _hold_in_place(self) -> float:
        """Fills `_hips`, less the even part of their travel and turning. Returns how far they turned, to the left."""
        heading = Excerpt.heading_of(self.excerpt.hips(0.0).rotation)
        first = heading
        sum = 0.0
        for i in range(1, _SAMPLES + 1):
            before = heading
            heading += trig.wrap(Excerpt.heading_of(self.excerpt.hips(float(i) / _SAMPLES).rotation) - heading)
            sum += 0.5 * (before + heading) / _SAMPLES
        turned = heading - first
        origin = self.excerpt.hips(0.0).position
        chord = self.excerpt.hips(1.0).position.minus(origin)
        held: list[Placement] = []
        centre = VEC3_ZERO
        for i in range(_SAMPLES + 1):
            # A walk that veers follows an arc.
            phase = float(i) / _SAMPLES
            path = origin.plus(Quat.about_y(0.5 * turned * (phase - 1.0)).rotate(chord).scaled(phase))
            back = Quat.about_y(-(sum + turned * (phase - 0.5)))
            given = self.excerpt.hips(phase)
            held.append(Placement(back.rotate(given.position.minus(path)), back.times(given.rotation)))
            centre = centre.plus(held[i].position.scaled(1.0 / _SAMPLES if i < _SAMPLES else 0.0))
        gap = held[_SAMPLES].rotation.inverse().times(held[0].rotation)
        for i in range(_SAMPLES + 1):
            rotation = held[i].rotation.times(QUAT_IDENTITY.blend(gap, float(i) / _SAMPLES))
            self._hips.append(Placement(held[i].position.minus(centre.with_y(-origin.y)), rotation))
        return turned
