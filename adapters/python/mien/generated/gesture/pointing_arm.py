# Generated from mien/gesture/PointingArm.hx. Do not edit.

from __future__ import annotations

import math
from typing import TYPE_CHECKING, Final

from ..control.event_queue import NEVER as EVENT_QUEUE_NEVER
from ..control.stage import LONG_AGO as STAGE_LONG_AGO
from ..math import scalar, trig
from ..math.quat import IDENTITY as QUAT_IDENTITY
from ..math.vec3 import Vec3
from ..math.vec3 import ZERO as VEC3_ZERO
from ..pose.bone import Bone
from ..pose.side import Side
from . import arm_aim
from .arm_pose import ArmPose
from .clearance import Clearance
from .fingers import Fingers
from .gesture_phase import GesturePhase
from .gesture_track import END_EVENT as GESTURE_TRACK_END_EVENT
from .gesture_track import QUICKEST_RISE as GESTURE_TRACK_QUICKEST_RISE
from .gesture_track import STROKE_EVENT as GESTURE_TRACK_STROKE_EVENT
from .glide import Glide
from .hand import Hand
from .hand_shape import HandShape
from .point_plan import PointPlan
from .point_plan import NONE as POINT_PLAN_NONE

if TYPE_CHECKING:
    from ..control.event_queue import EventQueue
    from ..control.stage import Stage
    from ..math.placement import Placement
    from ..pose.mixer import Mixer

# The natural seconds that it takes to come down.
RETRACTION: Final = 0.8

# An arm reaches behind by its own side, and across the body for all but the last 10 degrees.
_MIDDLE_YAW: Final = 10.0 * trig.DEGREE

# How far round from the chest's front an arm aims.
_MOST_ACROSS: Final = 120.0 * trig.DEGREE
_MOST_BEHIND: Final = 140.0 * trig.DEGREE

# Beyond this, gaze keeps to whichever side it was on.
_FURTHEST_GLANCE: Final = 154.0 * trig.DEGREE

# A bearing that changes by more than this in a tick has jumped, and the arm takes its time to follow.
_JUMP: Final = 6.0 * trig.DEGREE

# On the standard body, the least distance that it aims at from the point between its shoulders.
_NEAREST: Final = 0.28


class PointingArm:
    """One arm of the point controller."""

    __slots__ = ("plan", "phase", "start", "_side", "_fingers", "_glide", "_lag", "_bearing", "_shown", "_shown_before",
        "_centre", "_range", "_is_new", "_pace")

    def __init__(self, side: Side) -> None:
        self.plan = POINT_PLAN_NONE
        self.phase = GesturePhase.REST
        self.start = STAGE_LONG_AGO
        self._side = side
        self._fingers = Fingers()
        # How far the arm has been taken over, and how far it reaches rather than points.
        self._glide = Glide(2)
        # What the arm's bearing lacks of the target's, while it catches up.
        self._lag = Glide(3)
        # The target's yaw, pitch and nearness from between the shoulders, in the root's frame, mirrored.
        self._bearing = VEC3_ZERO
        # The same with the lag, at the two ends of the tick.
        self._shown = VEC3_ZERO
        self._shown_before = VEC3_ZERO
        # The point between the shoulders, and the distance from it at which nearness is 1.
        self._centre = VEC3_ZERO
        self._range = _NEAREST
        self._is_new = False
        self._pace = 1.0

    def is_engaged(self) -> bool:
        return self.phase == GesturePhase.STROKE or self.phase == GesturePhase.HOLD

    def is_busy(self) -> bool:
        return self.phase != GesturePhase.REST or self._glide.at(0, 0.5) != 0.0 or self._fingers.is_busy()

    def sight(self, stage: Stage, target: Vec3) -> Vec3:
        """Where to glance. For a target far behind, that is as far as the eyes go on the side that this arm goes
        round.
        """
        seen = ArmPose.mirror(stage.root.to_local(target), self._side)
        yaw = _MIDDLE_YAW + trig.wrap(seen.yaw() - _MIDDLE_YAW)
        if abs(yaw) <= _FURTHEST_GLANCE:
            return target
        level = Vec3.from_angles(scalar.signed(_FURTHEST_GLANCE, yaw), 0.0).scaled(seen.with_y(0.0).length())
        return stage.root.to_world(ArmPose.mirror(level.with_y(seen.y), self._side))

    def continues(self, stage: Stage, next: PointPlan) -> bool:
        """Whether `next` only moves the target of an open-ended point a little, as a host does that calls every
        frame.
        """
        from_ = stage.root.to_world(self._centre)
        return (self.is_engaged() and next.reaches == self.plan.reaches
            and min(next.release, self.plan.release) == EVENT_QUEUE_NEVER
            and next.target.minus(from_).angle_to(self.plan.target.minus(from_)) < 2.0 * _JUMP)

    def begin(self, stage: Stage, events: EventQueue, next: PointPlan) -> None:
        if self.continues(stage, next):
            self.plan = PointPlan(next.target, self.plan.hand, self.plan.reaches, self.plan.stroke, self.plan.release)
            return
        was_busy = self.is_busy()
        self._end(events, stage.tick_start)
        self.plan = next
        self.phase = GesturePhase.STROKE
        self.start = stage.tick_start
        self._is_new = True
        self._glide.set_goal(0, 1.0)
        self._glide.set_goal(1, 1.0 if self.plan.reaches else 0.0)
        if not was_busy:
            self._glide.skip(1)
        self._glide.arrival = max(self.plan.stroke, self.start + GESTURE_TRACK_QUICKEST_RISE)
        self._fingers.take(HandShape.CUPPED if self.plan.reaches else HandShape.POINT, self._glide.arrival - 0.1)

    def retract(self, now: float) -> None:
        self.retract_by(now + RETRACTION / self._pace)

    def retract_by(self, until: float) -> None:
        if not self.is_engaged():
            return
        self.phase = GesturePhase.RETRACTION
        self._glide.set_goal(0, 0.0)
        self._glide.arrival = until
        self._fingers.release(self._glide.arrival)

    def tick(self, stage: Stage, events: EventQueue) -> None:
        if not self.is_busy():
            return
        self._pace = math.sqrt(scalar.clamp(stage.manner.energy, 0.4, 2.0))
        if self.phase == GesturePhase.HOLD and stage.tick_start >= self.plan.release:
            self.retract(stage.tick_start)
        self._shown_before = self._shown
        if self.is_engaged():
            self._follow(stage)
        self._lag.tick(stage)
        self._shown = self._bearing.plus(self._lagging())
        self._glide.tick(stage)
        self._fingers.tick(stage)
        if self.phase == GesturePhase.STROKE and stage.tick_end >= self._glide.arrival:
            self.phase = GesturePhase.HOLD
            events.add(GESTURE_TRACK_STROKE_EVENT, stage.tick_start, self._hand())
        elif self.phase == GesturePhase.RETRACTION and stage.tick_end >= self._glide.arrival:
            self._end(events, stage.tick_start)

    def _follow(self, stage: Stage) -> None:
        shoulder = stage.figure.rest_position(Bone.LEFT_UPPER_ARM)
        self._centre = Vec3(0.0, shoulder.y, shoulder.z)
        line = ArmPose.mirror(stage.root.to_local(self.plan.target).minus(self._centre), self._side)
        nearest = max(_NEAREST * stage.figure.size, 1.5 * shoulder.x)

        # Round the back, it keeps to the way it has gone for 5 degrees more.
        yaw = line.yaw()
        kept = self._bearing.x + trig.wrap(yaw - self._bearing.x)
        keeps = not self._is_new and abs(kept - _MIDDLE_YAW) < 185.0 * trig.DEGREE
        next = Vec3(kept if keeps else _MIDDLE_YAW + trig.wrap(yaw - _MIDDLE_YAW), line.pitch(),
            nearest / max(line.length(), nearest))
        change = self._bearing.minus(next)
        if self._glide.value(0) == 0.0:
            self._lag.skip(0)
            self._shown_before = next
        elif self._is_new or change.length() > _JUMP:
            self._lag.shift(0, change.x)
            self._lag.shift(1, change.y)
            self._lag.shift(2, change.z)
            way = self._lagging().length()
            self._lag.arrival = max(self._glide.arrival, stage.tick_start + 0.25 + 0.14 * way)
            self._glide.arrival = (self._lag.arrival
                if self.phase == GesturePhase.STROKE and self._is_new else self._glide.arrival)
        self._bearing = next
        self._range = nearest
        self._is_new = False

    def _lagging(self) -> Vec3:
        return Vec3(self._lag.value(0), self._lag.value(1), self._lag.value(2))

    def _end(self, events: EventQueue, now: float) -> None:
        if self.phase != GesturePhase.REST:
            events.add(GESTURE_TRACK_END_EVENT, now, self._hand())
        self.phase = GesturePhase.REST

    def _hand(self) -> Hand:
        return Hand.LEFT if self._side == Side.LEFT else Hand.RIGHT

    def amount(self, blend: float) -> float:
        return scalar.clamp(self._glide.at(0, blend), 0.0, 1.0)

    def twist(self, blend: float) -> float:
        """How far to the left the chest should face for this arm to be comfortable."""
        now = self._shown_before.lerp(self._shown, blend)
        beyond = 0.5 * max(0.0, now.x - 75.0 * trig.DEGREE) + 0.45 * min(0.0, now.x + 10.0 * trig.DEGREE)
        return (beyond if self._side == Side.LEFT else -beyond) * (1.0 - PointingArm._steepness(now.y))

    @staticmethod
    def _steepness(pitch: float) -> float:
        """From 0 to 1, as a pitch nears straight up or down, where yaw means nothing."""
        return scalar.smoothstep(abs(pitch), 55.0 * trig.DEGREE, 88.0 * trig.DEGREE)

    def apply(self, mixer: Mixer, chest: Placement, blend: float) -> None:
        self._fingers.apply(mixer, self._side, blend)
        taken = self.amount(blend)
        if taken == 0.0:
            return
        figure = mixer.pose.figure
        now = self._shown_before.lerp(self._shown, blend)

        # Until the chest has turned, or if it may not, the arm goes only as far round as a shoulder allows.
        facing = ArmPose.mirror(mixer.pose.root.rotation.inverse().times(chest.rotation).forward(), self._side).yaw()
        slack = 90.0 * trig.DEGREE * PointingArm._steepness(now.y)
        yaw = scalar.clamp(now.x, facing - _MOST_ACROSS - slack, facing + _MOST_BEHIND + slack)

        # No elbow can draw back from something close behind the shoulder.
        nearest = 1.0 - 0.38 * scalar.smoothstep(now.x, 60.0 * trig.DEGREE, 120.0 * trig.DEGREE)
        line = Vec3.from_angles(yaw, now.y).scaled(self._range / scalar.clamp(now.z, 1e-7, nearest))
        world = mixer.pose.root.to_world(self._centre.plus(ArmPose.mirror(line, self._side)))
        target = ArmPose.mirror(chest.to_local(world), self._side)
        reach = scalar.clamp(self._glide.at(1, blend), 0.0, 1.0)

        beneath = ArmPose.beneath(mixer, self._side)
        clearance = Clearance.around(mixer, self._side, QUAT_IDENTITY)
        sweep = 0.75 * (yaw - facing - _MIDDLE_YAW) * (1.0 - PointingArm._steepness(now.y))
        clear = clearance.cleared(figure, arm_aim.arm(figure, self._side, beneath.collar, target, reach, sweep))
        aimed = arm_aim.finger(figure, self._side, clear, target, reach)

        # The elbow bends on the way up and down, so that the hand is thrust out rather than swung.
        fold = 3.6 * taken * (1.0 - taken) * scalar.ramp(now.y, -0.5 * trig.PI, 0.0)
        arm = clearance.eased(figure, beneath.toward(aimed, taken).adjusted(VEC3_ZERO, fold), taken)

        # Clearing the bent hand may have moved the arm again.
        settled = scalar.smoothstep(taken, 0.85, 1.0)
        arm.toward(arm_aim.finger(figure, self._side, arm, target, reach), settled).apply(mixer, self._side)
