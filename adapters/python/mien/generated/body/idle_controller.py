# Generated from mien/body/IdleController.hx. Do not edit.

from __future__ import annotations

from typing import TYPE_CHECKING, Final

from .. import checks
from ..control.controller import Controller
from ..control.stage import TICK as STAGE_TICK
from ..math import scalar, trig
from ..math.quat import Quat
from ..math.vec3 import Vec3
from ..pose.bone import Bone
from . import legs

if TYPE_CHECKING:
    from ..control.stage import Stage
    from ..pose.mixer import Mixer

# Breathing in takes this share of a breath at rest.
_INHALING: Final = 0.4


class IdleController(Controller):
    """Keeps a standing body alive: it breathes, sways over planted feet, and drifts at the head and arms. Tuned by
    eye.
    """

    __slots__ = ("_amount", "_breaths_per_minute", "_breaths", "_breaths_before")

    amount = checks.Setting(float, 0, 3)
    """Scales all of it. At 0 the body is still."""

    breaths_per_minute = checks.Setting(float, 0, 60)
    """People at rest take 12 to 20."""

    def __init__(self) -> None:
        super().__init__()
        self._amount = 1.0
        self._breaths_per_minute = 15.0
        # Breaths taken, at the two ends of the tick.
        self._breaths = 0.0
        self._breaths_before = 0.0

    def _tick(self, stage: Stage) -> None:
        self._breaths_before = self._breaths - self._breaths // 1.0
        unevenness = 1.0 + 0.15 * self._random.wander(0, stage.tick_start / 9.0)
        self._breaths = (self._breaths_before
            + unevenness * self._breaths_per_minute * stage.manner.breath_rate / 60.0 * STAGE_TICK)

    def _apply(self, stage: Stage, mixer: Mixer) -> None:
        shown = self._amount * (1.0 - mixer._stillness)
        degree = shown * trig.DEGREE
        sideways = self._random.wander(1, self._time / 5.0)
        lean = 0.0 if mixer.host_posed_legs else 0.8 * degree * sideways
        if not mixer.host_posed_legs:
            reach = shown * stage.figure.size
            left = mixer.placement(Bone.LEFT_FOOT)
            right = mixer.placement(Bone.RIGHT_FOOT)
            mixer.move_hips(Vec3(0.011 * sideways, 0.0, 0.008 * self._random.wander(2, self._time / 3.7)).scaled(reach))
            mixer.rotate(Bone.HIPS, Quat.slight(0.0, 1.2 * degree * self._random.wander(3, self._time / 6.1), lean))
            if mixer._walk_has_legs and not mixer._legs_in_demand:
                legs.sink(mixer, left.position, right.position, 1.0, 0.0)
            else:
                legs.stand(mixer, left, right, 1.0)

        # The chest lifts and opens, and the neck gives it back so that the head stays level.
        breath = (degree * stage.manner.breath_depth
            * IdleController._fullness(scalar.lerp(self._breaths_before, self._breaths, stage.blend)
            + self._random.wander(4, 0.0) * 4.0))
        mixer.rotate(Bone.SPINE, Quat.slight(0.4 * breath, 0.0, -1.3 * lean))
        mixer.rotate(Bone.CHEST, Quat.slight(-1.4 * breath, 0.0, 0.0))
        mixer.rotate(Bone.NECK, Quat.slight(0.8 * breath, 0.0, 0.3 * lean))
        nod = 1.2 * self._random.wander(5, self._time / 2.3)
        turn = 1.6 * self._random.wander(6, self._time / 3.1)
        mixer.rotate(Bone.HEAD, Quat.slight(degree * nod, degree * turn,
            degree * self._random.wander(7, self._time / 4.3)))

        mixer._hold_arms()
        mixer.rotate(Bone.LEFT_SHOULDER, Quat.slight(0.0, 0.0, 1.2 * breath))
        mixer.rotate(Bone.RIGHT_SHOULDER, Quat.slight(0.0, 0.0, -1.2 * breath))
        mixer.rotate(Bone.LEFT_UPPER_ARM,
            Quat.slight(1.5 * degree * self._random.wander(8, self._time / 3.3), 0.0, -breath))
        mixer.rotate(Bone.RIGHT_UPPER_ARM,
            Quat.slight(1.5 * degree * self._random.wander(9, self._time / 3.5), 0.0, breath))

    @staticmethod
    def _fullness(cycles: float) -> float:
        """How full the lungs are, from 0 to 1."""
        phase = cycles - cycles // 1.0
        return scalar.smoothstep(phase, 0.0, _INHALING) - scalar.smoothstep(phase, _INHALING, 1.0)
