# Generated from mien/gesture/GestureArm.hx. Do not edit.

from __future__ import annotations

from typing import TYPE_CHECKING

from ..control.stage import LONG_AGO as STAGE_LONG_AGO
from ..math import scalar
from . import arm_forms
from .arm_pose import ArmPose
from .clearance import Clearance
from .fingers import Fingers
from .gesture_phase import GesturePhase
from .gesture_track import GestureTrack
from .hand_shape import HandShape
from .move import Move

if TYPE_CHECKING:
    from ..control.event_queue import EventQueue
    from ..control.stage import Stage
    from ..math.quat import Quat
    from ..pose.mixer import Mixer
    from ..pose.side import Side


class GestureArm:
    """One arm of the gesture controller: its gesture, and a shape that its hand has been told to keep."""

    __slots__ = ("track", "is_pointing", "is_in_clip", "_fingers", "_kept", "_kept_until")

    def __init__(self) -> None:
        self.track = GestureTrack(1 + arm_forms.ANGLES)
        # Whether pointing has the arm.
        self.is_pointing = False
        # Whether a clip that was asked for has it.
        self.is_in_clip = False
        self._fingers = Fingers()
        self._kept = HandShape.RELAXED
        self._kept_until = STAGE_LONG_AGO

    def keep(self, shape: HandShape, until: float) -> None:
        self._kept = shape
        self._kept_until = until

    def is_free(self, now: float) -> bool:
        """Whether nothing explicit is using it."""
        return not self.is_pointing and not self.is_in_clip and not self.track.is_explicit() and now >= self._kept_until

    def is_beating(self) -> bool:
        """Whether it is still up from a beat."""
        return self.track.plan.move == Move.BEAT and self.track.phase != GesturePhase.REST

    def is_busy(self) -> bool:
        return self.track.is_busy() or self._fingers.is_busy()

    def tick(self, stage: Stage, events: EventQueue) -> None:
        now = stage.tick_start
        if self.is_in_clip and not self.track.is_explicit():
            self.track.retract(now)
        is_sign = self.track.is_engaged() and self.track.plan.move == Move.SIGN
        if now < self._kept_until and not is_sign:
            self._fingers.take(self._kept, now + 0.3)
        elif self.track.is_engaged():
            self._fingers.take(arm_forms.shape_of(self.track.form, self.track.plan.shape),
                max(now + 0.25, self.track.stroke - 0.1))
        else:
            self._fingers.release(now + 0.5)
        self._fingers.tick(stage)
        self.track.tick(stage, events)

    def apply(self, mixer: Mixer, side: Side, blend: float, look: Quat) -> None:
        self._fingers.apply(mixer, side, blend)
        amount = scalar.clamp(self.track.glide.at(0, blend), 0.0, 1.0)
        if amount == 0.0:
            return
        beneath = ArmPose.beneath(mixer, side)
        arm = beneath.toward(arm_forms.pose(self.track.glide, blend, beneath.collar), amount)
        Clearance.around(mixer, side, look).eased(mixer.pose.figure, arm, amount).apply(mixer, side)
