# Generated from mien/behaviour/Feedback.hx. Do not edit.

from __future__ import annotations

from typing import TYPE_CHECKING, Final

from ..control.stage import LONG_AGO as STAGE_LONG_AGO
from ..gesture.gesture_controller import GestureController
from ..gesture.hand import Hand
from ..gesture.move import Move

if TYPE_CHECKING:
    from ..math.random_stream import RandomStream

# The fewest seconds between two answers.
_SPACING: Final = 1.5

# It nods by itself only once no pause has been reported for this long.
_PATIENCE: Final = 10.0

# From a nod to its echo: 2.8 Hz, within the 2.6 to 6.5 of listeners (Hale et al. 2020).
_ECHO: Final = 0.36


class Feedback:
    """A listener's nods: at the partner's pauses while the host reports them, and otherwise every few seconds."""

    __slots__ = ("paused_at", "_answered", "_next", "_echo")

    def __init__(self) -> None:
        self.paused_at = STAGE_LONG_AGO
        self._answered = STAGE_LONG_AGO
        self._next = 0.0
        self._echo = 0.0

    def wait(self, time: float, random: RandomStream) -> None:
        """Puts off its own next nod."""
        self._next = time + random.between(2.5, 6.5)

    def tick(self, is_listening: bool, size: float, time: float, gesture: GestureController,
            random: RandomStream) -> bool:
        """Returns whether it has just answered a pause."""
        lead = GestureController._lead_of(Move.NOD)
        is_prompted = time < self.paused_at + 0.05
        if (size > 0.0 and time >= self._answered + _SPACING
                and (is_prompted or (is_listening and time >= self._next and time > self.paused_at + _PATIENCE))):
            depth = size * random.between(0.5, 0.8)
            gesture._suggest(Move.NOD, Hand.AUTO, depth, time + lead)
            self._echo = 0.7 * depth if random.uniform() < 0.4 else 0.0
            self._answered = time
            self.wait(time, random)
        elif self._echo > 0.0 and time >= self._answered + _ECHO:
            if time < self._answered + 2.0 * _ECHO:
                gesture._suggest(Move.NOD, Hand.AUTO, self._echo, time + lead)
            self._echo = 0.0
        return is_prompted and self._answered == time
