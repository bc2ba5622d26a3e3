# Generated from mien/emotion/Posture.hx. Do not edit.

from __future__ import annotations

from typing import TYPE_CHECKING, Final

from ..control.stage import TICK as STAGE_TICK
from ..gaze import eyes
from ..gaze.angles import Angles
from ..math import trig
from ..math.quat import Quat
from ..math.spring import Spring
from ..pose.bone import Bone
from . import bearing

if TYPE_CHECKING:
    from ..control.stage import Stage
    from ..gaze.gaze_controller import GazeController
    from ..pose.mixer import Mixer

COUNT: Final = 8

# A body takes half a second to follow a face, and the eyes a quarter.
_BODY_RATE: Final = 9.0
_EYE_RATE: Final = 19.0


class Posture:
    """How the spine, the shoulders, the head and the eyes are held: the first columns of `Bearing`."""

    __slots__ = ("is_plain", "_angles", "_eye_range", "_full_look")

    def __init__(self) -> None:
        # Whether it changes nothing.
        self.is_plain = True
        self._angles: list[Spring] = []
        self._eye_range = 0.0
        self._full_look = 1.0
        for _ in range(COUNT):
            self._angles.append(Spring())

    def step(self, goals: list[float], stage: Stage, gaze: GazeController) -> None:
        """`goals` are in degrees."""
        self._eye_range = min(gaze._eye_range, stage.figure.eye_range) * trig.DEGREE
        self._full_look = gaze._full_look_angle * trig.DEGREE
        self.is_plain = True
        for i in range(COUNT):
            self._angles[i].chase(goals[i] * trig.DEGREE, _BODY_RATE if i < bearing.EYE_YAW else _EYE_RATE, STAGE_TICK)
            self.is_plain = self.is_plain and self._angles[i].at(0.0) == 0.0 and self._angles[i].value == 0.0

    def apply(self, blend: float, mixer: Mixer) -> None:
        stoop = self._angles[bearing.STOOP].at(blend)
        lift = self._angles[bearing.SHOULDER_LIFT].at(blend)
        rounding = self._angles[bearing.SHOULDER_ROUNDING].at(blend)

        # The arms give it all back, and so still hang; the head gives it back too, and so has only its own angles.
        Posture._turn(mixer, Bone.SPINE, 0.35 * stoop, 0.0, 0.0)
        Posture._turn(mixer, Bone.CHEST, 0.65 * stoop, 0.0, 0.0)
        Posture._turn(mixer, Bone.LEFT_SHOULDER, 0.0, -rounding, lift)
        Posture._turn(mixer, Bone.RIGHT_SHOULDER, 0.0, rounding, -lift)
        Posture._turn(mixer, Bone.LEFT_UPPER_ARM, -stoop, 0.0, -lift)
        Posture._turn(mixer, Bone.RIGHT_UPPER_ARM, -stoop, 0.0, lift)

        yaw = self._angles[bearing.HEAD_YAW].at(blend)
        drop = -self._angles[bearing.HEAD_PITCH].at(blend)
        tilt = self._angles[bearing.HEAD_TILT].at(blend)
        Posture._turn(mixer, Bone.NECK, 0.4 * drop - 0.2 * stoop, 0.4 * yaw, 0.4 * tilt)
        Posture._turn(mixer, Bone.HEAD, 0.6 * drop - 0.8 * stoop, 0.6 * yaw, 0.6 * tilt)

        aside = self._angles[bearing.EYE_YAW].at(blend)
        up = self._angles[bearing.EYE_PITCH].at(blend)
        if aside != 0.0 or up != 0.0:
            beneath = eyes.current(mixer)
            eyes.aim(mixer, Angles(beneath.yaw + aside, beneath.pitch + up), 0.0, self._eye_range, self._full_look)

    @staticmethod
    def _turn(mixer: Mixer, bone: Bone, x: float, y: float, z: float) -> None:
        """A bone with no turn stays the host's."""
        if x != 0.0 or y != 0.0 or z != 0.0:
            mixer.rotate(bone, Quat.slight(x, y, z))
