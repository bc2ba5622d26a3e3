# Generated from mien/act/Brows.hx. Do not edit.

from __future__ import annotations

from typing import TYPE_CHECKING, Final

from ..control.stage import LONG_AGO as STAGE_LONG_AGO
from ..math import scalar
from ..pose.channel import Channel

if TYPE_CHECKING:
    from ..pose.mixer import Mixer

_RISE: Final = 0.15
_FALL: Final = 0.3


class Brows:
    """Raises the brows, or with an amount under 0 lowers them, for a while."""

    __slots__ = ("_from", "_amount", "_start", "_release")

    def __init__(self) -> None:
        self._from = 0.0
        self._amount = 0.0
        self._start = STAGE_LONG_AGO
        self._release = STAGE_LONG_AGO

    def move(self, now: float, height: float, seconds: float) -> None:
        self._from = self._level_at(now)
        self._amount = height
        self._start = now
        self._release = now + max(seconds, _RISE)

    def is_moving(self, now: float) -> bool:
        return now < self._release + _FALL

    def apply(self, now: float, mixer: Mixer) -> None:
        level = self._level_at(now)
        if level > 0.0:
            mixer.set_channel(Channel.BROW_INNER_UP, 1.0, level)
            mixer.set_channel(Channel.BROW_OUTER_UP_LEFT, 1.0, level)
            mixer.set_channel(Channel.BROW_OUTER_UP_RIGHT, 1.0, level)
        elif level < 0.0:
            mixer.set_channel(Channel.BROW_DOWN_LEFT, 1.0, -level)
            mixer.set_channel(Channel.BROW_DOWN_RIGHT, 1.0, -level)

    def _level_at(self, now: float) -> float:
        risen = scalar.lerp(self._from, self._amount, scalar.smoothstep(now, self._start, self._start + _RISE))
        return risen * (1.0 - scalar.smoothstep(now, self._release, self._release + _FALL))
