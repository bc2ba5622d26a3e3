# Generated from mien/gaze/HeadTurn.hx. Do not edit.

from __future__ import annotations

from typing import TYPE_CHECKING, Final

from ..control.stage import LONG_AGO as STAGE_LONG_AGO
from ..control.stage import TICK as STAGE_TICK
from ..math import scalar, trig
from ..math.quat import Quat
from ..math.spring import Spring
from ..pose.bone import Bone
from .angles import Angles
from .angles import AHEAD as ANGLES_AHEAD

if TYPE_CHECKING:
    from ..control.stage import Stage
    from ..pose.mixer import Mixer

_NECK_YAW: Final = 70.0 * trig.DEGREE
_NECK_PITCH: Final = 45.0 * trig.DEGREE
_TORSO_YAW: Final = 40.0 * trig.DEGREE
_TORSO_PITCH: Final = 15.0 * trig.DEGREE

# The torso joins in once the head must turn further than this.
_EASY_TURN: Final = 35.0 * trig.DEGREE

# With this rate the head has covered about 13% of a 50 degree shift when the eyes land.
_NECK_RATE: Final = 10.0
_TORSO_RATE: Final = 5.0

# How many seconds the torso starts after the head.
_TORSO_LAG: Final = 0.12

# A goal that moves by less than this in a tick is moving smoothly.
_SMOOTH: Final = 8.0 * trig.DEGREE


class HeadTurn:
    """What the neck and the torso add to a gaze shift. The limits are comfortable ones, tuned by eye."""

    __slots__ = ("_neck_yaw", "_neck_pitch", "_torso_yaw", "_torso_pitch", "_goal", "_torso_goal", "_neck_start",
        "_torso_start")

    def __init__(self) -> None:
        self._neck_yaw = Spring()
        self._neck_pitch = Spring()
        self._torso_yaw = Spring()
        self._torso_pitch = Spring()
        self._goal = ANGLES_AHEAD
        self._torso_goal = ANGLES_AHEAD
        self._neck_start = STAGE_LONG_AGO
        self._torso_start = STAGE_LONG_AGO

    def lag_behind(self, start: float, shift: float) -> None:
        """Holds the head back behind the eyes: 139 ms for a shift of 10 degrees, 50 ms for one of 40."""
        # An earlier wait is not prolonged, or a target that keeps jumping would freeze the head.
        if start < self._torso_start:
            return
        self._neck_start = start + scalar.lerp(0.139, 0.05, scalar.ramp(shift, 10.0 * trig.DEGREE, 40.0 * trig.DEGREE))
        self._torso_start = self._neck_start + _TORSO_LAG

    def tick(self, stage: Stage, wanted: Angles, use_neck: bool, use_torso: bool) -> None:
        """Moves toward a total turn of `wanted`."""
        used = Angles.of(stage.head_turn.forward())
        before = self._neck_goal(used, use_neck)
        if stage.tick_end > self._neck_start:
            self._goal = wanted
        if stage.tick_end > self._torso_start:
            slack = _EASY_TURN if use_neck else 0.0
            gain = 0.0 if not use_torso else 0.5 if use_neck else 1.0
            self._torso_goal = Angles(HeadTurn._excess(self._goal.yaw, slack, gain, _TORSO_YAW),
                HeadTurn._excess(self._goal.pitch, slack, gain, _TORSO_PITCH))

        # Smooth changes, as when the body turns under the head, are partly met at once.
        after = self._neck_goal(used, use_neck)
        carry = (0.5 if stage.tick_start > self._torso_start and before.squared_distance_to(after) < _SMOOTH * _SMOOTH
            else 0.0)
        self._neck_yaw.chase(after.yaw, _NECK_RATE, STAGE_TICK, carry * (after.yaw - before.yaw))
        self._neck_pitch.chase(after.pitch, _NECK_RATE, STAGE_TICK, carry * (after.pitch - before.pitch))
        self._torso_yaw.chase(self._torso_goal.yaw, _TORSO_RATE, STAGE_TICK)
        self._torso_pitch.chase(self._torso_goal.pitch, _TORSO_RATE, STAGE_TICK)

    def total(self) -> Angles:
        """The whole turn at the end of the tick."""
        return Angles(self._neck_yaw.value + self._torso_yaw.value, self._neck_pitch.value + self._torso_pitch.value)

    def apply(self, mixer: Mixer, blend: float) -> None:
        twist = self._torso_yaw.at(blend)
        bend = self._torso_pitch.at(blend)
        if twist != 0.0 or bend != 0.0:
            third = Quat.from_angles(twist * (1.0 / 3.0), bend * (1.0 / 3.0))
            mixer.rotate(Bone.SPINE, third)
            mixer.rotate(Bone.CHEST, third)
            mixer.rotate(Bone.UPPER_CHEST, third)

        yaw = self._neck_yaw.at(blend)
        pitch = self._neck_pitch.at(blend)
        if yaw != 0.0 or pitch != 0.0:
            # The head takes whatever the neck leaves, so that the two together do not tilt it.
            neck = Quat.from_angles(0.4 * yaw, 0.4 * pitch)
            mixer.rotate(Bone.NECK, neck)
            mixer.rotate(Bone.HEAD, neck.inverse().times(Quat.from_angles(yaw, pitch)))

    def _neck_goal(self, used: Angles, use_neck: bool) -> Angles:
        """What the torso leaves, within the reach that the host's own head turn, `used`, leaves."""
        if not use_neck:
            return ANGLES_AHEAD
        return Angles(HeadTurn._spare(self._goal.yaw - self._torso_yaw.value, self._goal.yaw, used.yaw, _NECK_YAW),
            HeadTurn._spare(self._goal.pitch - self._torso_pitch.value, self._goal.pitch, used.pitch, _NECK_PITCH))

    @staticmethod
    def _spare(turn: float, whole: float, used: float, limit: float) -> float:
        """Never turns against `whole`, so the neck does not swing back while the torso is still unwinding."""
        if turn * whole <= 0.0:
            return 0.0
        return scalar.clamp(turn, min(0.0, -limit - used), max(0.0, limit - used))

    @staticmethod
    def _excess(turn: float, slack: float, gain: float, limit: float) -> float:
        return scalar.signed(scalar.clamp(gain * (abs(turn) - slack), 0.0, limit), turn)
