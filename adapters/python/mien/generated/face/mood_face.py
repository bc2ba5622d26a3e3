# Generated from mien/face/MoodFace.hx. Do not edit.

from __future__ import annotations

import math
from typing import TYPE_CHECKING

from .. import support
from ..math import scalar
from ..pose import part
from . import feelings
from .look import Look

if TYPE_CHECKING:
    from ..pose.mixer import Mixer
    from .ingredient import Ingredient


class MoodFace:
    """The blend of the twelve expressions that the emotion controller keeps on the face."""

    __slots__ = ("is_showing", "mask", "_levels", "_levels_before", "_replacements", "_replaced")

    def __init__(self) -> None:
        self.is_showing = False
        # The parts that it may move.
        self.mask = part.ALL
        # The level of each, at the two ends of the tick.
        self._levels = [0.0] * feelings.COUNT
        self._levels_before = [0.0] * feelings.COUNT
        # The faces that the user or the avatar has for some of them, and which each one stands for.
        self._replacements: list[Look] = []
        self._replaced: list[int] = []

    def step(self, shares: list[float], amount: float, parts: int) -> None:
        """Takes the next tick's levels."""
        # Two faces at half strength would each be too faint to read, so a blend keeps its length and not its sum.
        sum = 0.0
        squares = 0.0
        for i in range(feelings.COUNT):
            sum += shares[i]
            squares += shares[i] * shares[i]
        gain = amount * sum / math.sqrt(squares) if squares > 0.0 else 0.0
        self.mask = parts
        self.is_showing = False
        for i in range(feelings.COUNT):
            self._levels_before[i] = self._levels[i]
            self._levels[i] = min(gain * shares[i], 1.0)
            self.is_showing = self.is_showing or self._levels[i] + self._levels_before[i] > 0.0

    def forget_replacements(self) -> None:
        self._replacements.clear()
        self._replaced.clear()

    def replace(self, name: str, ingredients: list[Ingredient]) -> None:
        self._replaced.append(support.index_of(feelings.NAMES, name))
        self._replacements.append(Look())
        look = self._replacements[len(self._replacements) - 1]
        look.clear(name)
        look.take(ingredients)

    def write(self, blend: float, mixer: Mixer) -> None:
        for i in range(feelings.COUNT):
            level = scalar.lerp(self._levels_before[i], self._levels[i], blend)
            if level > 0.0 and i in self._replaced:
                self._replacements[support.index_of(self._replaced, i)].write(level, mixer)
            elif level > 0.0:
                feelings.write(i, level, mixer)
