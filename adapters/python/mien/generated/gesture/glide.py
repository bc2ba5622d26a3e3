# Generated from mien/gesture/Glide.hx. Do not edit.

from __future__ import annotations

from typing import TYPE_CHECKING

from ..control.stage import LONG_AGO as STAGE_LONG_AGO
from ..control.stage import TICK as STAGE_TICK
from ..math import scalar

if TYPE_CHECKING:
    from ..control.stage import Stage


class Glide:
    """Numbers that come to rest on their goals at a set time. Each tick follows the cubic from their present values
    and speeds, so goals and time may change at any moment with no jump in either.
    """

    __slots__ = ("arrival", "_state")

    def __init__(self, count: int) -> None:
        # When the goals are reached.
        self.arrival = STAGE_LONG_AGO
        # For each number: its value, its value a tick earlier, its speed and its goal.
        self._state = [0.0] * (4 * count)

    def value(self, index: int) -> float:
        return self._state[4 * index]

    def at(self, index: int, blend: float) -> float:
        """A value part of the way through the last tick."""
        return scalar.lerp(self._state[4 * index + 1], self._state[4 * index], blend)

    def set_goal(self, index: int, goal: float) -> None:
        self._state[4 * index + 3] = goal

    def shift(self, index: int, change: float) -> None:
        """Moves a value outright, keeping its speed and its goal."""
        self._state[4 * index] += change

    def skip(self, first: int) -> None:
        """Puts the numbers from `first` on at their goals at once."""
        for index in range(first, len(self._state) >> 2):
            self._state[4 * index] = self._state[4 * index + 3]
            self._state[4 * index + 2] = 0.0

    def tick(self, stage: Stage) -> None:
        left = max(self.arrival - stage.tick_start, STAGE_TICK)
        s = STAGE_TICK / left
        rest = 1.0 - s
        for index in range(len(self._state) >> 2):
            at = 4 * index
            gap = self._state[at] - self._state[at + 3]
            speed = self._state[at + 2]
            self._state[at + 1] = self._state[at]
            self._state[at] = self._state[at + 3] + rest * rest * (gap * (1.0 + 2.0 * s) + speed * STAGE_TICK)
            self._state[at + 2] = rest * (speed * (1.0 - 3.0 * s) - 6.0 * s * gap / left)
