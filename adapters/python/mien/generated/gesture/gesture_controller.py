# Generated from mien/gesture/GestureController.hx. Do not edit.

from __future__ import annotations

from typing import TYPE_CHECKING, Final

from ..control.controller import Controller
from ..control.status import Status

if TYPE_CHECKING:
    from ..control.stage import Stage
    from ..pose.mixer import Mixer
    from .hand import Hand
    from .move import Move

_LEADS: Final[tuple[float, ...]] = (0.65, 0.55, 0.55, 0.3, 0.25, 0.45, 0.65)
_LENGTHS: Final[tuple[float, ...]] = (2.6, 1.9, 2.2, 0.9, 1.3, 2.0, 2.4)


class GestureController(Controller):
    """Waves, shrugs, beats, nods, shakes and tilts, and shapes the hands, with no clips."""

    __slots__ = ()

    @staticmethod
    def _lead_of(move: Move) -> float:
        return _LEADS[move]

    @staticmethod
    def _length_of(move: Move) -> float:
        return _LENGTHS[move]

    def _make(self, move: Move, hand: Hand, amount: float, stroke: float, seconds: float) -> Status:
        return Status.OK

    def _suggest(self, move: Move, hand: Hand, amount: float, stroke: float) -> Status:
        return Status.OK

    def _tick(self, stage: Stage) -> None:
        pass

    def _apply(self, stage: Stage, mixer: Mixer) -> None:
        pass
