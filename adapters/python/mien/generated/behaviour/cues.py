# Generated from mien/behaviour/Cues.hx. Do not edit.

from __future__ import annotations

from typing import TYPE_CHECKING, Final

from ..control.stage import LONG_AGO as STAGE_LONG_AGO
from ..control.stage import TICK as STAGE_TICK
from ..math import trig
from ..math.quat import Quat
from ..math.spring import Spring
from ..pose.bone import Bone
from ..pose.channel import Channel

if TYPE_CHECKING:
    from ..math.random_stream import RandomStream
    from ..pose.mixer import Mixer

# The most seconds that a puff of the cheeks is held, and the fewest from one to the next.
_PUFF_SECONDS: Final = 0.5
_PUFF_SPACING: Final = 5.0


class Cues:
    """How doubt, importance and urgency show in the head and the face. Tuned by eye."""

    __slots__ = ("haste", "_doubt", "_gravity", "_frown", "_tilt", "_cheeks", "_side", "_puffed")

    def __init__(self) -> None:
        self.haste = Spring()
        self._doubt = Spring()
        self._gravity = Spring()
        self._frown = Spring()
        self._tilt = Spring()
        self._cheeks = Spring()
        self._side = 1.0
        self._puffed = STAGE_LONG_AGO

    def hold(self, doubt_goal: float, gravity_goal: float, haste_goal: float) -> None:
        """Moves toward the lasting cues."""
        self._doubt.chase(doubt_goal, 5.0, STAGE_TICK)
        self._gravity.chase(gravity_goal, 4.0, STAGE_TICK)
        self.haste.chase(haste_goal, 7.0, STAGE_TICK)

    def stumble(self, frown_goal: float, tilt_goal: float, random: RandomStream) -> None:
        """Moves toward a frown, and toward a tilt in degrees. Each new tilt may go to either side."""
        if tilt_goal == 0.0 and abs(self._tilt.value) < 1.0:
            self._side = -1.0 if random.uniform() < 0.5 else 1.0
        self._frown.chase(frown_goal, 14.0 if frown_goal > 0.0 else 7.0, STAGE_TICK)
        self._tilt.chase(self._side * tilt_goal, 7.0 if tilt_goal > 0.0 else 4.0, STAGE_TICK)

    def puff(self, silence: float, size: float, time: float) -> None:
        """Puffs if `silence` seconds leave time for it, and lets go before the lips must move."""
        if silence > 0.28 and time >= self._puffed + _PUFF_SPACING:
            self._puffed = time
        self._cheeks.chase(size if silence > 0.14 and time < self._puffed + _PUFF_SECONDS else 0.0, 24.0, STAGE_TICK)

    def apply(self, mixer: Mixer, blend: float, head_drop: float, anxiety: float) -> None:
        # With importance it leans in, and keeps its head level.
        lean = 4.0 * trig.DEGREE * self._gravity.at(blend)
        drop = head_drop * trig.DEGREE * self._doubt.at(blend) - lean
        roll = trig.DEGREE * self._tilt.at(blend)
        mixer.rotate(Bone.SPINE, Quat.slight(lean, 0.0, 0.0))
        mixer.rotate(Bone.NECK, Quat.slight(0.4 * drop, 0.0, 0.4 * roll))
        mixer.rotate(Bone.HEAD, Quat.slight(0.6 * drop, 0.0, 0.6 * roll))

        # Anxiety has fear's lifted inner brows and stretched lips, and anger's lowered brows and pressed lips.
        anxious = anxiety * self._doubt.at(blend)
        knit = self._frown.at(blend)
        Cues._show(mixer, Channel.BROW_INNER_UP, 1.1 * anxious)
        Cues._show_pair(mixer, Channel.BROW_DOWN_LEFT, Channel.BROW_DOWN_RIGHT,
            0.45 * anxious + 0.75 * knit + 0.2 * self._gravity.at(blend))
        Cues._show_pair(mixer, Channel.EYE_SQUINT_LEFT, Channel.EYE_SQUINT_RIGHT, 0.15 * anxious + 0.45 * knit)
        Cues._show_pair(mixer, Channel.EYE_WIDE_LEFT, Channel.EYE_WIDE_RIGHT,
            0.2 * anxious + 0.5 * self.haste.at(blend))
        Cues._show_pair(mixer, Channel.MOUTH_STRETCH_LEFT, Channel.MOUTH_STRETCH_RIGHT, 0.3 * anxious)
        Cues._show_pair(mixer, Channel.MOUTH_FROWN_LEFT, Channel.MOUTH_FROWN_RIGHT, 0.35 * anxious)
        Cues._show_pair(mixer, Channel.MOUTH_PRESS_LEFT, Channel.MOUTH_PRESS_RIGHT,
            0.2 * anxious + 0.4 * self._cheeks.at(blend))
        Cues._show(mixer, Channel.CHEEK_PUFF, self._cheeks.at(blend))

    @staticmethod
    def _show_pair(mixer: Mixer, left: Channel, right: Channel, level: float) -> None:
        Cues._show(mixer, left, level)
        Cues._show(mixer, right, level)

    @staticmethod
    def _show(mixer: Mixer, channel: Channel, level: float) -> None:
        if level > 0.0:
            mixer.set_channel(channel, 1.0, min(level, 1.0))
