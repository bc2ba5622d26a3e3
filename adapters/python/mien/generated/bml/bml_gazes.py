# Generated from mien/bml/BmlGazes.hx. Do not edit.
"""Reads and plays `gaze`, `gaze_shift` and `headDirectionShift`."""

from __future__ import annotations

from typing import TYPE_CHECKING, Final

from ..control.stage import TICK as STAGE_TICK
from ..gaze.angles import AHEAD as ANGLES_AHEAD
from ..gaze.gaze_reach import GazeReach
from ..math import scalar, trig
from ..math.vec3 import Vec3
from ..rig.words import Words
from . import bml_attributes
from .bml_behaviour import EYES as BML_BEHAVIOUR_EYES
from .bml_kind import BmlKind
from .bml_warning import ATTRIBUTE as BML_WARNING_ATTRIBUTE

if TYPE_CHECKING:
    from ..control.stage import Stage
    from ..gaze.gaze_controller import GazeController
    from .bml_behaviour import BmlBehaviour
    from .bml_element import BmlElement

_INFLUENCES: Final = "UNSPECIFIED EYES HEAD NECK SHOULDER WAIST WHOLE"
_REACHES: Final[tuple[GazeReach, ...]] = (GazeReach.USUAL, GazeReach.EYES, GazeReach.HEAD, GazeReach.HEAD,
    GazeReach.TORSO, GazeReach.TORSO, GazeReach.TORSO)

# Each an eighth of a turn on from the last.
_DIRECTIONS: Final = "RIGHT UPRIGHT UP UPLEFT LEFT DOWNLEFT DOWN DOWNRIGHT"

# Seconds by which the eyes have made the widest jump, and the head has all but followed.
_QUICKEST: Final = 0.15
_NATURAL: Final = 0.5
_MOST_YAW: Final = 70.0 * trig.DEGREE
_MOST_PITCH: Final = 45.0 * trig.DEGREE


def read_gaze(behaviour: BmlBehaviour, element: BmlElement) -> None:
    behaviour.add_envelope("ready", _NATURAL, 1.5, _NATURAL, _QUICKEST)
    behaviour.parts = 0 if behaviour.is_shift else BML_BEHAVIOUR_EYES
    influence = bml_attributes.choice(behaviour, element, "influence", Words.split(_INFLUENCES), 0)
    behaviour.reach = _REACHES[influence]
    if influence == len(_REACHES) - 1:
        behaviour.warn(BML_WARNING_ATTRIBUTE, element, "influence=\"WHOLE\" turns the torso, and not the feet")
    angle = bml_attributes.number(behaviour, element, "offsetAngle", 0.0, -180.0, 180.0) * trig.DEGREE
    if angle != 0.0:
        eighths = bml_attributes.choice(behaviour, element, "offsetDirection", Words.split(_DIRECTIONS), 0)
        way = 0.25 * trig.PI * eighths
        behaviour.yaw = -angle * trig.cos(way)
        behaviour.pitch = angle * trig.sin(way)
    bml_attributes.expect(behaviour, element, "target influence offsetAngle offsetDirection")


def read_head_direction(behaviour: BmlBehaviour, element: BmlElement) -> None:
    behaviour.add_envelope("ready", 0.6, 0.0, 0.0, _QUICKEST)
    bml_attributes.expect(behaviour, element, "target")


def look(behaviour: BmlBehaviour, now: float, gaze: GazeController) -> None:
    """Begins to look, or follows a target that has moved. A shift lies beneath any glance."""
    line = behaviour.target.minus(gaze._viewpoint)
    way = Vec3.from_angles(line.yaw() + behaviour.yaw, line.pitch() + behaviour.pitch)
    is_offset = behaviour.yaw != 0.0 or behaviour.pitch != 0.0
    point = gaze._viewpoint.plus(way.scaled(line.length())) if is_offset else behaviour.target
    if not behaviour.is_shift:
        gaze.try_glance(point, max(0.0, behaviour.times[2] - 0.5 * STAGE_TICK - now))
        gaze._glance_reach = behaviour.reach
        return
    was_glancing = gaze._is_glancing
    if behaviour.reached == 0:
        gaze._target.forget()
    gaze.try_track(point)
    gaze._is_glancing = was_glancing
    gaze._target_reach = behaviour.reach
    if behaviour.reached == 0:
        gaze._jump_at_once()


def cut(behaviour: BmlBehaviour, now: float, gaze: GazeController) -> None:
    """Ends it before its time."""
    if behaviour.kind == BmlKind.HEAD_DIRECTION:
        gaze._target_reach = GazeReach.USUAL
    elif behaviour.is_shift:
        gaze.try_stop()
    else:
        gaze._glance_end = now


def face_target(behaviour: BmlBehaviour, stage: Stage, gaze: GazeController) -> None:
    """Works out the turn on the body that faces the target, as far as a neck goes. The eyes keep their own target."""
    gaze._target_reach = GazeReach.EYES
    gaze._head_goal = ANGLES_AHEAD
    line = stage.head.to_local(stage.root.to_local(behaviour.target))
    seen = line.with_y(line.y - stage.figure.eye_centre().y)
    behaviour.yaw = scalar.clamp(seen.yaw(), -_MOST_YAW, _MOST_YAW)
    behaviour.pitch = scalar.clamp(seen.pitch(), -_MOST_PITCH, _MOST_PITCH)
