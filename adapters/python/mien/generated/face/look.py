# Generated from mien/face/Look.hx. Do not edit.

from __future__ import annotations

from typing import TYPE_CHECKING

from .. import support
from ..control.stage import LONG_AGO as STAGE_LONG_AGO
from ..math import noise, scalar
from . import feelings

if TYPE_CHECKING:
    from ..pose.channel import Channel
    from ..pose.mixer import Mixer
    from .ingredient import Ingredient


class Look:
    """One expression on the face: its channels, and its rise, sustain and decay."""

    __slots__ = ("name", "end", "feeling", "_channels", "_weights", "_key", "_initial", "_strength", "_start", "_peak",
        "_release")

    def __init__(self) -> None:
        self.name = ""
        # When it has faded away.
        self.end = STAGE_LONG_AGO
        # Its place in `Feelings.NAMES` if it has that built-in face, or -1.
        self.feeling = -1
        self._channels: list[Channel] = []
        self._weights: list[float] = []
        self._key = 0
        self._initial = 0.0
        self._strength = 0.0
        self._start = STAGE_LONG_AGO
        self._peak = STAGE_LONG_AGO
        self._release = STAGE_LONG_AGO

    def clear(self, expression: str, built_in: int = -1) -> None:
        """Becomes that expression, with no channels yet."""
        self.name = expression
        self.feeling = built_in
        self._key = noise.hash_text(0, expression)
        self._channels.clear()
        self._weights.clear()

    def begin(self, time: float, level: float, rise: float, sustain: float, decay: float) -> None:
        """Goes on from its present level."""
        self._initial = self.level_at(time)
        self._strength = level
        self._start = time
        self._peak = time + rise
        self._release = self._peak + sustain
        self.end = self._release + decay

    def fade(self, time: float, seconds: float) -> None:
        """Decays from its present level, unless it would be gone sooner anyway."""
        if self.end <= time + seconds:
            return
        self._strength = self.level_at(time)
        self._peak = time
        self._release = time
        self.end = time + seconds

    def set(self, channel: Channel, weight: float) -> None:
        index = support.index_of(self._channels, channel)
        if index < 0:
            self._channels.append(channel)
            self._weights.append(weight)
        else:
            self._weights[index] = weight

    def set_pair(self, left: Channel, right: Channel, weight: float) -> None:
        self.set(left, weight)
        self.set(right, weight)

    def take(self, ingredients: list[Ingredient]) -> None:
        """Sets the channels that the user has defined for its name."""
        for ingredient in ingredients:
            if ingredient.expression == self.name:
                self.set(ingredient.channel, ingredient.weight)

    def write(self, level: float, mixer: Mixer) -> None:
        if self.feeling >= 0:
            feelings.write(self.feeling, level, mixer)
        for i in range(len(self._channels)):
            mixer.set_channel(self._channels[i], 1.0, level * self._weights[i])
        mixer.show_expression(self._key, level)

    def level_at(self, time: float) -> float:
        if time < self._peak:
            return scalar.lerp(self._initial, self._strength, scalar.smoothstep(time, self._start, self._peak))
        return self._strength * (1.0 - scalar.smoothstep(time, self._release, self.end))
