# Generated from mien/control/LodController.hx. Do not edit.

from __future__ import annotations

from typing import TYPE_CHECKING, Final

from .. import checks
from ..math import scalar
from .controller import Controller
from .stage import TICK as STAGE_TICK

if TYPE_CHECKING:
    from ..pose.mixer import Mixer
    from .stage import Stage

_SECONDS_PER_LEVEL: Final = 0.3


class LodController(Controller):
    """Leaves out of the pose what cannot be seen from afar, which makes it cheaper.

    Every controller goes on ticking, so events keep their times, and back at level 0 the pose is the same to the
    bit as if the level had never changed.
    """

    __slots__ = ("_level", "_reached", "_reached_before")

    level = checks.Setting(int, 0, 3)
    """0 is all of it. 1 leaves out eyes, lids and gestures' fingers; 2 expressions and lips too; 3 idle motion too."""

    def __init__(self) -> None:
        super().__init__()
        self._level = 0
        # The level as it fades, at the two ends of the tick.
        self._reached = 0.0
        self._reached_before = 0.0

    def _goal(self) -> float:
        return float(self._level) if self._enabled else 0.0

    def _tick(self, stage: Stage) -> None:
        self._reached_before = self._goal() if stage.ticks == 1 else self._reached
        self._reached = scalar.approach(self._reached_before, self._goal(), STAGE_TICK / _SECONDS_PER_LEVEL)

    def _locate(self, stage: Stage, mixer: Mixer) -> None:
        mixer._coarseness = (self._goal()
            if stage.ticks == 0 else scalar.lerp(self._reached_before, self._reached, stage.blend))

    def _apply(self, stage: Stage, mixer: Mixer) -> None:
        pass
