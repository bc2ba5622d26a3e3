# Generated from mien/control/Controller.hx. Do not edit.

from __future__ import annotations

from abc import ABC, abstractmethod
from typing import TYPE_CHECKING, Final

from .. import checks
from ..math import scalar
from ..math.random_stream import RandomStream
from ..pose import part
from .event_queue import EventQueue
from .stage import TICK as STAGE_TICK

if TYPE_CHECKING:
    from ..pose.mixer import Mixer
    from ..script.tape import Tape
    from .stage import Stage

_FADE_SECONDS: Final = 0.3


class Controller(ABC):
    """One behaviour of a character. It changes its state only in commands and in `_tick`, and `_apply` only reads
    that state: so a pose never depends on how often it is asked for.
    """

    __slots__ = ("_enabled", "_weight", "_mask", "_time", "_random", "_events", "_faded", "_faded_before", "_is_taped",
        "_tapes", "_native")

    enabled = checks.Setting(bool)
    """Switched off, it fades from the pose within 0.3 s."""

    weight = checks.Setting(float, 0, 1)
    """How much of it shows, over the layers beneath."""

    mask = checks.Setting(int, 0, 511)
    """The parts it may move, as a sum of Part bits."""

    def __init__(self) -> None:
        self._enabled = False
        self._weight = 1.0
        self._mask = part.ALL
        # The character's time, which is when a command takes effect.
        self._time = 0.0
        # Its own stream, so that no other controller changes what it draws.
        self._random = RandomStream()
        # Where it reports its events.
        self._events = EventQueue()
        self._faded = 0.0
        self._faded_before = 0.0
        # Whether its commands go by way of the Recorder.
        self._is_taped = False
        # One, once its character has recorded.
        self._tapes: list[Tape] = []

    @abstractmethod
    def _tick(self, stage: Stage) -> None:
        """Moves its state on to the end of the stage's tick."""

    @abstractmethod
    def _apply(self, stage: Stage, mixer: Mixer) -> None:
        """Writes its layer for the time `stage.now`."""

    def _refit(self, stage: Stage) -> None:
        """Takes in `stage.figure`, which has just changed."""

    def _locate(self, stage: Stage, mixer: Mixer) -> None:
        """May place the root. This runs for every controller before any layer is written."""

    def _visibility(self, stage: Stage) -> float:
        """The share of its weight that shows now."""
        return self._presence(stage)

    def _presence(self, stage: Stage) -> float:
        """`enabled`, as a number that fades between 0 and 1."""
        if stage.ticks == 0:
            return 1.0 if self._enabled else 0.0
        if self._faded == self._faded_before:
            return self._faded
        return scalar.smoothstep(scalar.lerp(self._faded_before, self._faded, stage.blend), 0.0, 1.0)

    def _step(self, stage: Stage) -> None:
        goal = 1.0 if self._enabled else 0.0
        if self._faded != goal or self._faded_before != goal:
            self._faded_before = goal if stage.ticks == 1 else self._faded
            self._faded = scalar.approach(self._faded_before, goal, STAGE_TICK / _FADE_SECONDS)
        self._tick(stage)

    def _mix(self, stage: Stage, mixer: Mixer) -> None:
        shown = self._weight * self._visibility(stage)
        if shown > 0.0:
            mixer.begin_layer(shown, self._mask)
            self._apply(stage, mixer)
