# Generated from mien/gesture/GesturePlan.hx. Do not edit.

from __future__ import annotations

from typing import TYPE_CHECKING, Final, NamedTuple

from .hand import Hand
from .hand_shape import HandShape
from .move import Move
from .rhythm import OF_MOVES as RHYTHM_OF_MOVES

if TYPE_CHECKING:
    from .rhythm import Rhythm


class GesturePlan(NamedTuple):
    """A gesture that has been asked for."""

    move: Move
    hand: Hand
    shape: HandShape
    """What a Sign shows."""
    is_explicit: bool
    amount: float
    stroke: float
    """When its stroke should land."""
    hold: float
    """Seconds from the stroke to the retraction."""

    def rhythm(self) -> Rhythm:
        return RHYTHM_OF_MOVES[self.move]

    def is_like(self, other: GesturePlan) -> bool:
        return self.move == other.move and self.shape == other.shape

    def uses_head(self) -> bool:
        return self.move == Move.NOD or self.move == Move.SHAKE or self.move == Move.TILT


NONE: Final = GesturePlan(Move.BEAT, Hand.AUTO, HandShape.RELAXED, False, 0.0, 0.0, 0.0)
