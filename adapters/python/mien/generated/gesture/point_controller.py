# Generated from mien/gesture/PointController.hx. Do not edit.

from __future__ import annotations

from typing import TYPE_CHECKING, Final

from ..control.controller import Controller
from ..control.status import Status

if TYPE_CHECKING:
    from ..control.stage import Stage
    from ..math.vec3 import Vec3
    from ..pose.mixer import Mixer
    from .hand import Hand

_LEAD: Final = 0.7
_LENGTH: Final = 2.4


class PointController(Controller):
    """Points at or reaches for a place in the world."""

    __slots__ = ()

    def _aim(self, point: Vec3, hand: Hand, stroke: float, seconds: float) -> Status:
        return Status.OK

    def _tick(self, stage: Stage) -> None:
        pass

    def _apply(self, stage: Stage, mixer: Mixer) -> None:
        pass
