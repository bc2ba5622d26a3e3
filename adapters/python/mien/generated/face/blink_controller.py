# Generated from mien/face/BlinkController.hx. Do not edit.

from __future__ import annotations

from typing import TYPE_CHECKING, Final

from .. import checks, recorder
from ..control.controller import Controller
from ..control.stage import SHORTEST_HOLD as STAGE_SHORTEST_HOLD
from ..control.stage import TICK as STAGE_TICK
from ..control.status import Status
from ..math import exponential, scalar, trig
from ..pose.bone import Bone
from ..pose.channel import Channel
from ..pose.side import Side
from .lid import Lid
from .lid import OPEN as LID_OPEN

if TYPE_CHECKING:
    from ..control.stage import Stage
    from ..pose.mixer import Mixer

# Seconds to close, for a spontaneous blink and a deliberate one.
_SPONTANEOUS_CLOSING: Final = 0.066
_DELIBERATE_CLOSING: Final = 0.078

# The standard deviation of the logarithm of an interval. Tuned by eye.
_INTERVAL_SPREAD: Final = 0.7

# The turn of the eye that would take a lid, following one to one, from open to shut.
_LID_TRAVEL: Final = 60.0 * trig.DEGREE


class BlinkController(Controller):
    """Blinks by itself, on large gaze shifts and on command, and moves the lids with the eyes.

    Switched off, it finishes the blink it is in and starts no more of its own; its commands still work.
    """

    __slots__ = ("_blinks_per_minute", "_speaking_factor", "_partial_share", "_gaze_shift_chance", "_lid_follow",
        "_left", "_right", "_is_still", "_wait")

    blinks_per_minute = checks.Setting(float, 0, 60)
    """The mean rate at rest: 17 (Bentivoglio et al. 1997). At 0 it never blinks by itself."""

    speaking_factor = checks.Setting(float, 0, 3)
    """How many times as often it blinks while speaking: 26 a minute against 17 (the same study)."""

    partial_share = checks.Setting(float, 0, 1)
    """The share of spontaneous blinks that do not shut the eye: 53% (Ousler et al. 2014)."""

    gaze_shift_chance = checks.Setting(float, 0, 1)
    """The chance of a blink on a gaze shift of 33 degrees or more; 97% is the ceiling (Evinger et al. 1994)."""

    lid_follow = checks.Setting(float, 0, 1)
    """How closely the lids follow the eyes' pitch: one to one (Becker and Fuchs 1988)."""

    def __init__(self) -> None:
        super().__init__()
        self._blinks_per_minute = 17.0
        self._speaking_factor = 1.53
        self._partial_share = 0.53
        self._gaze_shift_chance = 0.7
        self._lid_follow = 1.0
        self._left = LID_OPEN
        self._right = LID_OPEN
        # True once a tick has found both lids at rest, which saves asking them again until the next blink.
        self._is_still = False
        # What is left of the current interval, in units of the mean, so that a new rate counts at once.
        self._wait = 0.0

    def now(self) -> None:
        """Blinks fully with both eyes."""
        checks.require_ok(self.try_now(), "blink.now")

    def try_now(self) -> Status:
        if self._is_taped:
            return recorder.blink_now(self)
        self._blink(self._time, 1.0, _DELIBERATE_CLOSING)
        return Status.OK

    def wink(self, side: Side | str = Side.LEFT, seconds: float = 0.25) -> None:
        """Shuts one eye for a while."""
        checks.require_ok(self.try_wink(checks.member(side, Side), checks.number(seconds)), "blink.wink")

    def try_wink(self, side: Side = Side.LEFT, seconds: float = 0.25) -> Status:
        if self._is_taped:
            return recorder.blink_wink(self, side, seconds)
        if side < 0 or side >= 2:
            return Status.OUT_OF_RANGE
        if not (seconds >= 0.0 and seconds <= 60.0):
            return Status.OUT_OF_RANGE
        closure = self._left.closure(self._time) if side == Side.LEFT else self._right.closure(self._time)
        lid = Lid(self._time, closure, 1.0, 0.1, max(seconds, STAGE_SHORTEST_HOLD), 0.25)
        if side == Side.LEFT:
            self._left = lid
        else:
            self._right = lid
        self._is_still = False
        return Status.OK

    @property
    def is_blinking(self) -> bool:
        """Whether either lid is in a blink or a wink."""
        return self._is_busy(self._time)

    def _tick(self, stage: Stage) -> None:
        # A character is met part-way through an interval, so it does not open with a stare, nor a crowd in step.
        if stage.ticks == 1:
            self._wait = self._random.between(0.1, 1.0)
        self._is_still = not self._is_busy(stage.tick_start)
        if not self._enabled or self._blinks_per_minute == 0.0:
            return
        rate = self._blinks_per_minute * stage.manner.blink_rate
        self._wait -= rate * (self._speaking_factor if stage.is_speaking else 1.0) * (STAGE_TICK / 60.0)
        if not self._is_still:
            self._wait = max(self._wait, -0.5)
            return

        chance = self._gaze_shift_chance * scalar.ramp(stage.gaze_shift, 15.0 * trig.DEGREE, 33.0 * trig.DEGREE)
        if chance > 0.0 and self._random.uniform() < chance:
            self._blink(stage.tick_start, 1.0, _SPONTANEOUS_CLOSING, stage.manner.blink_length)
            self._wait = self._next_interval()
        elif self._wait <= 0.0:
            depth = self._random.between(0.65, 0.88) if self._random.uniform() < self._partial_share else 1.0
            self._blink(stage.tick_start, depth, _SPONTANEOUS_CLOSING, stage.manner.blink_length)

            # Carry the overshoot forward, or high rates would come out low.
            self._wait += self._next_interval()

    def _visibility(self, stage: Stage) -> float:
        return 1.0 if self._presence(stage) > 0.0 or self._is_busy(self._time) else 0.0

    def _apply(self, stage: Stage, mixer: Mixer) -> None:
        if not mixer._hold_lids():
            return
        follow = self._lid_follow * self._presence(stage) * (1.0 / _LID_TRAVEL)
        left_lift = follow * BlinkController._pitch_of(mixer, Bone.LEFT_EYE)
        right_lift = follow * BlinkController._pitch_of(mixer, Bone.RIGHT_EYE)
        BlinkController._lift_lid(mixer, Channel.EYE_BLINK_LEFT, Channel.EYE_WIDE_LEFT, left_lift)
        BlinkController._lift_lid(mixer, Channel.EYE_BLINK_RIGHT, Channel.EYE_WIDE_RIGHT, right_lift)
        if self._is_busy(self._time):
            BlinkController._shut_lid(mixer, Channel.EYE_BLINK_LEFT, Channel.EYE_WIDE_LEFT,
                self._left.closure(self._time))
            BlinkController._shut_lid(mixer, Channel.EYE_BLINK_RIGHT, Channel.EYE_WIDE_RIGHT,
                self._right.closure(self._time))

    @staticmethod
    def _pitch_of(mixer: Mixer, eye: Bone) -> float:
        return mixer.pose.local_rotation(eye).forward().pitch()

    @staticmethod
    def _lift_lid(mixer: Mixer, shut: Channel, wide: Channel, lift: float) -> None:
        mixer._set_held(wide if lift > 0.0 else shut, 1.0, min(abs(lift), 1.0))

    @staticmethod
    def _shut_lid(mixer: Mixer, shut: Channel, wide: Channel, closure: float) -> None:
        amount = scalar.clamp(closure, 0.0, 1.0)
        mixer._set_held(shut, 1.0, amount)
        mixer._set_held(wide, 0.0, amount)

    def _is_busy(self, at: float) -> bool:
        return not self._is_still and (at < self._left.end() or at < self._right.end())

    def _next_interval(self) -> float:
        """Log-normal with a mean of 1: most intervals are short, and a few are long."""
        return exponential.exp(_INTERVAL_SPREAD * (self._random.normal() - 0.5 * _INTERVAL_SPREAD))

    def _blink(self, start: float, depth: float, closing: float, length: float = 1.0) -> None:
        holding = 0.008 if depth < 1.0 else STAGE_SHORTEST_HOLD * max(length, 1.0)
        opening = self._random.between(0.16, 0.22) * length
        self._left = Lid(start, self._left.closure(start), depth, closing, holding, opening)
        self._right = Lid(start, self._right.closure(start), depth, closing, holding, opening)
        self._is_still = False
