# Generated from mien/gesture/GestureTrack.hx. Do not edit.

from __future__ import annotations

import math
from typing import TYPE_CHECKING, Final

from ..control.stage import LONG_AGO as STAGE_LONG_AGO
from ..math import scalar
from . import arm_forms
from .gesture_phase import GesturePhase
from .gesture_plan import NONE as GESTURE_PLAN_NONE
from .glide import Glide

if TYPE_CHECKING:
    from ..control.event_queue import EventQueue
    from ..control.stage import Stage
    from .gesture_plan import GesturePlan

# The codes of the events of both controllers.
STROKE_EVENT: Final = 0
END_EVENT: Final = 1

# The fewest seconds in which a stroke can land: with the limb in place, and with an arm that must first rise.
QUICKEST: Final = 0.14
QUICKEST_RISE: Final = 0.35


class GestureTrack:
    """Takes an arm, or one axis of the head, through a gesture's phases. A new gesture carries on from wherever it
    is.
    """

    __slots__ = ("glide", "plan", "phase", "form", "start", "stroke", "_size", "_pace", "_swings", "_departure",
        "_reports")

    def __init__(self, count: int = 1) -> None:
        # An arm's is laid out as ArmForms says. The head's holds the extent, times the gesture's size.
        self.glide = Glide(count)
        self.plan = GESTURE_PLAN_NONE
        self.phase = GesturePhase.REST
        # An arm's form, among ArmForms.
        self.form = 0
        # When the gesture began, and when its stroke lands.
        self.start = STAGE_LONG_AGO
        self.stroke = STAGE_LONG_AGO
        self._size = 0.0
        self._pace = 1.0
        self._swings = 0
        # A prepared stroke waits until then.
        self._departure = STAGE_LONG_AGO
        # Of the tracks that share a gesture, one reports its events.
        self._reports = False

    def is_engaged(self) -> bool:
        """Whether its gesture is yet to be retracted."""
        return self.phase != GesturePhase.REST and self.phase != GesturePhase.RETRACTION

    def is_explicit(self) -> bool:
        return self.plan.is_explicit and self.is_engaged()

    def stroke_due(self, next: GesturePlan) -> float:
        """When a stroke lands that `next` must wait for, or LONG_AGO if there is none."""
        is_coming = self.phase == GesturePhase.PREPARATION or self.phase == GesturePhase.STROKE
        return (self.stroke if is_coming and next.is_like(self.plan) and next.is_explicit == self.plan.is_explicit
            else STAGE_LONG_AGO)

    def is_busy(self) -> bool:
        """Whether it shows on this tick."""
        return self.phase != GesturePhase.REST or self.glide.at(0, 0.5) != 0.0

    def begin(self, stage: Stage, events: EventQueue, next: GesturePlan, next_form: int, next_size: float,
            is_reporter: bool) -> None:
        now = stage.tick_start
        was_busy = self.is_busy()
        in_place = 1.0 if next.uses_head() else self.glide.value(0) if next.is_like(self.plan) else 0.0
        self._end(events, now)
        self.plan = next
        self.form = next_form
        self._size = next_size
        self._reports = is_reporter
        self._pace = math.sqrt(scalar.clamp(stage.manner.energy, 0.4, 2.0))
        self.start = now
        self.stroke = max(self.plan.stroke, now + scalar.lerp(QUICKEST_RISE, QUICKEST, in_place))
        self._swings = 0
        self._departure = now

        # In a hurry the preparation shrinks, and then is left out.
        rhythm = self.plan.rhythm()
        ready = self.stroke - min(rhythm.stroke / self._pace, 0.6 * (self.stroke - now))
        prepares = rhythm.ready != 0.0 and ready - now >= scalar.lerp(0.28, 0.07, in_place)
        self.phase = GesturePhase.PREPARATION if prepares else GesturePhase.STROKE
        self._steer(rhythm.ready * min(1.0, (ready - now) / 0.12) if prepares else 1.0,
            ready if prepares else self.stroke)
        if not was_busy:
            self.glide.skip(1)

    def retime(self, ready: float, stroke_start: float, swing_pace: float) -> None:
        """For a gesture just begun: when it is to be prepared, when its stroke sets off, and how fast it then
        swings.
        """
        self._pace = swing_pace
        if self.phase == GesturePhase.PREPARATION:
            self.glide.arrival = ready
            self._departure = stroke_start

    def retract(self, now: float) -> None:
        if not self.is_engaged():
            return
        self.phase = GesturePhase.RETRACTION
        self.glide.set_goal(0, 0.0)
        self.glide.arrival = now + self.plan.rhythm().retraction / self._pace

    def tick(self, stage: Stage, events: EventQueue) -> None:
        if not self.is_busy():
            return
        self.glide.tick(stage)
        if (stage.tick_end < self.glide.arrival
                or (self.phase == GesturePhase.PREPARATION and stage.tick_end < self._departure)):
            return
        if self.phase == GesturePhase.PREPARATION:
            self.phase = GesturePhase.STROKE
            self._steer(1.0, self.stroke)
        elif self.phase == GesturePhase.RETRACTION:
            self._end(events, stage.tick_start)
        elif self.phase != GesturePhase.REST:
            if self.phase == GesturePhase.STROKE and self._reports:
                events.add(STROKE_EVENT, stage.tick_start, self.plan.move)
            self.phase = GesturePhase.HOLD
            self._swing()

    def _swing(self) -> None:
        rhythm = self.plan.rhythm()
        seconds = rhythm.swing / self._pace
        if self.glide.arrival + 0.5 * seconds > self.stroke + self.plan.hold:
            self.retract(self.glide.arrival)
            return
        self._swings += 1
        self._steer(rhythm.extent(self._swings), self.glide.arrival + seconds)

    def _steer(self, extent: float, arrival: float) -> None:
        if self.plan.uses_head():
            self.glide.set_goal(0, self._size * extent)
        else:
            arm_forms.set_goals(self.glide, self.form, self._size, extent)
        self.glide.arrival = arrival

    def _end(self, events: EventQueue, now: float) -> None:
        if self.phase != GesturePhase.REST and self._reports:
            events.add(END_EVENT, now, self.plan.move)
        self.phase = GesturePhase.REST
