# Generated from mien/gesture/PointController.hx. Do not edit.

from __future__ import annotations

from collections.abc import Iterable
from typing import TYPE_CHECKING, Final

from .. import checks, recorder
from ..control.controller import Controller
from ..control.event_queue import NEVER as EVENT_QUEUE_NEVER
from ..control.stage import LONG_AGO as STAGE_LONG_AGO
from ..control.stage import TICK as STAGE_TICK
from ..control.status import Status
from ..math import scalar, trig
from ..math.quat import Quat
from ..math.vec3 import Vec3
from ..pose import part
from ..pose.bone import Bone
from ..pose.side import Side
from .gesture_track import END_EVENT as GESTURE_TRACK_END_EVENT
from .gesture_track import STROKE_EVENT as GESTURE_TRACK_STROKE_EVENT
from .hand import Hand
from .point_plan import PointPlan
from .point_plan import NONE as POINT_PLAN_NONE
from .pointing_arm import PointingArm
from .pointing_arm import RETRACTION as POINTING_ARM_RETRACTION

if TYPE_CHECKING:
    from ..control.stage import Stage
    from ..gaze.gaze_controller import GazeController
    from ..pose.mixer import Mixer
    from .gesture_arm import GestureArm
    from .gesture_controller import GestureController

# A hand has got there. The value is its Hand.
_STROKE: Final = GESTURE_TRACK_STROKE_EVENT

# A hand is back, or has been given another place. The value is its Hand.
_END: Final = GESTURE_TRACK_END_EVENT

# The natural seconds from the start to the stroke, and for the whole of a point that markup asks for.
_LEAD: Final = 0.7
_LENGTH: Final = 2.5
_MOST_WAITING: Final = 4

# How far the chest turns on the root, and the head on the chest.
_MOST_TWIST: Final = 60.0 * trig.DEGREE
_MOST_NECK: Final = 75.0 * trig.DEGREE


class PointController(Controller):
    """Points at or reaches for a place in the world. The eyes get there first, and then go back.

    It comes after gaze, which may turn the torso, so the finger holds its target whatever the body does.
    """

    __slots__ = ("_glance_seconds", "is_pointing", "_left", "_right", "_waiting", "_waiting_count", "_glance_end")

    glance_seconds = checks.Setting(float, 0, 60)
    """How long the eyes stay on the place. At 0 they are left alone."""

    def __init__(self) -> None:
        super().__init__()
        self._glance_seconds = 1.3
        # Whether an arm is out, or on its way out or back.
        self.is_pointing = False
        self._left = PointingArm(Side.LEFT)
        self._right = PointingArm(Side.RIGHT)
        # The first `_waiting_count` have not begun.
        self._waiting: list[PointPlan] = []
        self._waiting_count = 0
        self._glance_end = STAGE_LONG_AGO

    def at(self, point: Iterable[float], hand: Hand | str = Hand.AUTO, seconds: float = 0.0) -> None:
        """Points at a place within 0.7 s, for `seconds` in all, or at 0 until `stop`. Call it again as the place
        moves.
        """
        checks.require_ok(self.try_at(checks.value(point, Vec3), checks.member(hand, Hand), checks.number(seconds)),
            "point.at")

    def try_at(self, point: Vec3, hand: Hand = Hand.AUTO, seconds: float = 0.0) -> Status:
        if self._is_taped:
            return recorder.point_at(self, point, hand, seconds)
        if not point.is_place():
            return Status.OUT_OF_RANGE
        if hand < 0 or hand >= 4:
            return Status.OUT_OF_RANGE
        if not (seconds >= 0.0 and seconds <= 86400.0):
            return Status.OUT_OF_RANGE
        return self._enqueue(PointPlan(point, hand, False, self._time + _LEAD,
            PointController._release_after(self._time, seconds)))

    def reach(self, point: Iterable[float], hand: Hand | str = Hand.AUTO, seconds: float = 0.0) -> None:
        """As `at`, but puts an open palm on the place, or as near to it as the arm goes."""
        checks.require_ok(self.try_reach(checks.value(point, Vec3), checks.member(hand, Hand), checks.number(seconds)),
            "point.reach")

    def try_reach(self, point: Vec3, hand: Hand = Hand.AUTO, seconds: float = 0.0) -> Status:
        if self._is_taped:
            return recorder.point_reach(self, point, hand, seconds)
        if not point.is_place():
            return Status.OUT_OF_RANGE
        if hand < 0 or hand >= 4:
            return Status.OUT_OF_RANGE
        if not (seconds >= 0.0 and seconds <= 86400.0):
            return Status.OUT_OF_RANGE
        return self._enqueue(PointPlan(point, hand, True, self._time + _LEAD,
            PointController._release_after(self._time, seconds)))

    def stop(self, hand: Hand | str = Hand.BOTH) -> None:
        """Lowers that hand, or else both."""
        checks.require_ok(self.try_stop(checks.member(hand, Hand)), "point.stop")

    def try_stop(self, hand: Hand = Hand.BOTH) -> Status:
        if self._is_taped:
            return recorder.point_stop(self, hand)
        if hand < 0 or hand >= 4:
            return Status.OUT_OF_RANGE
        kept = 0
        for i in range(self._waiting_count):
            plan = self._waiting[i]
            if (hand == Hand.LEFT or hand == Hand.RIGHT) and plan.hand != hand:
                remaining = plan.hand if plan.hand != Hand.BOTH else Hand.RIGHT if hand == Hand.LEFT else Hand.LEFT
                self._waiting[kept] = PointPlan(plan.target, remaining, plan.reaches, plan.stroke, plan.release)
                kept += 1
        self._waiting_count = kept
        if hand != Hand.RIGHT:
            self._left.retract(self._time)
        if hand != Hand.LEFT:
            self._right.retract(self._time)
        return Status.OK

    def _make_room(self) -> None:
        self._events.open()
        while len(self._waiting) < _MOST_WAITING:
            self._waiting.append(POINT_PLAN_NONE)

    @staticmethod
    def _release_after(start: float, seconds: float) -> float:
        return start + seconds - POINTING_ARM_RETRACTION if seconds > 0.0 else EVENT_QUEUE_NEVER

    def _enqueue(self, plan: PointPlan) -> Status:
        self._make_room()

        # Of several calls for one hand between two ticks, the last stands.
        if self._waiting_count > 0:
            last = self._waiting[self._waiting_count - 1]
            if last.hand == plan.hand and abs(last.stroke - plan.stroke) <= 2.0 * STAGE_TICK:
                self._waiting_count -= 1
        if self._waiting_count == _MOST_WAITING:
            return Status.WRONG_LENGTH
        self._waiting[self._waiting_count] = plan
        self._waiting_count += 1
        self.is_pointing = True
        return Status.OK

    def _direct(self, stage: Stage, gaze: GazeController, gesture: GestureController) -> None:
        if not self.is_pointing:
            return
        kept = 0
        for i in range(self._waiting_count):
            plan = self._waiting[i]
            if stage.tick_end > plan.stroke - _LEAD:
                self._begin(stage, gaze, plan, gesture._left_handed)
            else:
                self._waiting[kept] = plan
                kept += 1
        self._waiting_count = kept
        self._share(self._left, gesture._left)
        self._share(self._right, gesture._right)

    def _begin(self, stage: Stage, gaze: GazeController, plan: PointPlan, left_handed: bool) -> None:
        hand = self._nearer(stage, plan.target, left_handed) if plan.hand == Hand.AUTO else plan.hand
        is_new = not (self._left.continues(stage, plan) if hand == Hand.LEFT else self._right.continues(stage, plan))
        if is_new:
            self._glance_end = min(self._time + self._glance_seconds, max(plan.stroke, plan.release))
        if self._enabled and self._weight > 0.0 and (self._mask & part.EYES) != 0 and self._glance_end > self._time:
            sight = self._left.sight(stage, plan.target) if hand == Hand.LEFT else self._right.sight(stage, plan.target)
            gaze.try_glance(sight, self._glance_end - self._time)
        if hand != Hand.RIGHT:
            self._left.begin(stage, self._events, plan)
        elif plan.hand == Hand.AUTO:
            self._left.retract(self._time)
        if hand != Hand.LEFT:
            self._right.begin(stage, self._events, plan)
        elif plan.hand == Hand.AUTO:
            self._right.retract(self._time)

    def _nearer(self, stage: Stage, target: Vec3, left_handed: bool) -> Hand:
        """The hand on the target's side. One that is already out keeps a target up to 30 degrees across."""
        seen = stage.root.to_local(target)
        preference = 0.02 if left_handed else -0.02
        bias = (preference if self._left.is_engaged() == self._right.is_engaged() else 0.58
            if self._left.is_engaged() else -0.58)
        return Hand.LEFT if seen.x + bias * max(seen.z, 0.001) > 0.0 else Hand.RIGHT

    def _share(self, arm: PointingArm, other: GestureArm) -> None:
        """Of a point and an explicit gesture that want one arm, the later has it."""
        if other.track.is_explicit() and other.track.start >= arm.start:
            arm.retract(self._time)
        other.is_pointing = self._enabled and arm.is_engaged()
        if other.is_pointing:
            other.track.retract(self._time)

    def _tick(self, stage: Stage) -> None:
        if not self.is_pointing:
            return
        self._left.tick(stage, self._events)
        self._right.tick(stage, self._events)
        self.is_pointing = self._waiting_count > 0 or self._left.is_busy() or self._right.is_busy()

    def _apply(self, stage: Stage, mixer: Mixer) -> None:
        if not self.is_pointing:
            return
        left_share = self._left.amount(stage.blend) if mixer.allows(Bone.LEFT_HAND) else 0.0
        right_share = self._right.amount(stage.blend) if mixer.allows(Bone.RIGHT_HAND) else 0.0
        wanted = left_share * self._left.twist(stage.blend) + right_share * self._right.twist(stage.blend)
        if wanted != 0.0 and mixer.allows(Bone.CHEST):
            PointController._twist(mixer, scalar.clamp(wanted, -_MOST_TWIST, _MOST_TWIST))
        chest = mixer.placement(Bone.UPPER_CHEST)
        self._left.apply(mixer, chest, stage.blend)
        self._right.apply(mixer, chest, stage.blend)

    @staticmethod
    def _twist(mixer: Mixer, wanted: float) -> None:
        """Turns the chest at least this far to the left of the root, under a head that stays as it is if it can."""
        chest = mixer.placement(Bone.UPPER_CHEST).rotation
        neck = mixer.pose.local_rotation(Bone.NECK).times(mixer.pose.local_rotation(Bone.HEAD))
        way = scalar.signed(1.0, wanted)
        lacking = way * (wanted - mixer.pose.root.rotation.inverse().times(chest).forward().yaw())
        turn = way * scalar.clamp(lacking, 0.0, 2.0 * abs(wanted))
        third = Quat.about_y(turn / 3.0)
        mixer.rotate(Bone.SPINE, third)
        mixer.rotate(Bone.CHEST, third)
        mixer.rotate(Bone.UPPER_CHEST, third)

        back = way * scalar.clamp(_MOST_NECK + way * neck.forward().yaw(), 0.0, way * turn)
        head = chest.times(Quat.about_y(turn - back)).times(neck)
        mixer.rotate(Bone.NECK, Quat.about_y(-0.4 * back))
        mixer.set_rotation(Bone.HEAD, mixer.placement(Bone.NECK).rotation.inverse().times(head))
