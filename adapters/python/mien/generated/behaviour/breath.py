# Generated from mien/behaviour/Breath.hx. Do not edit.

from __future__ import annotations

from typing import TYPE_CHECKING, Final

from ..control.stage import LONG_AGO as STAGE_LONG_AGO
from ..control.stage import TICK as STAGE_TICK
from ..math import scalar, trig
from ..math.quat import Quat
from ..math.spring import Spring
from ..pose.bone import Bone

if TYPE_CHECKING:
    from ..pose.mixer import Mixer
    from .moment import Moment

# The most seconds before speech that it starts to breathe in, and the fewest between two breaths.
_LEAD: Final = 0.5
_SPACING: Final = 1.4


class Breath:
    """A speaker's breathing: quickly in at a pause, and slowly out through the words. Tuned by eye."""

    __slots__ = ("_lungs", "_air", "_drawn")

    def __init__(self) -> None:
        self._lungs = Spring()
        self._air = 0.0
        self._drawn = STAGE_LONG_AGO

    def tick(self, moment: Moment, depth: float, time: float) -> None:
        """`depth` is 0 unless it is speaking."""
        is_opening = moment.is_fresh and moment.position < 0.1 and not moment.is_pausing
        is_due = is_opening or (moment.is_pausing and moment.pause_end - moment.position <= _LEAD)
        if depth > 0.0 and is_due and time >= self._drawn + _SPACING:
            self._drawn = time
        is_drawing = time < self._drawn + 0.3
        flow = max(depth, 1.0) / (0.25 if is_drawing else 2.5)
        self._air = scalar.approach(self._air, depth if is_drawing else 0.0, flow * STAGE_TICK)
        self._lungs.chase(self._air, 20.0, STAGE_TICK)

    def apply(self, mixer: Mixer, blend: float) -> None:
        """The chest lifts and the shoulders rise. The neck gives most of it back, and the arms all."""
        full = trig.DEGREE * self._lungs.at(blend)
        if full == 0.0:
            return
        mixer.rotate(Bone.CHEST, Quat.slight(-2.2 * full, 0.0, 0.0))
        mixer.rotate(Bone.NECK, Quat.slight(1.6 * full, 0.0, 0.0))
        mixer.rotate(Bone.LEFT_SHOULDER, Quat.slight(0.0, 0.0, 3.5 * full))
        mixer.rotate(Bone.RIGHT_SHOULDER, Quat.slight(0.0, 0.0, -3.5 * full))
        mixer.rotate(Bone.LEFT_UPPER_ARM, Quat.slight(0.0, 0.0, -3.0 * full))
        mixer.rotate(Bone.RIGHT_UPPER_ARM, Quat.slight(0.0, 0.0, 3.0 * full))
