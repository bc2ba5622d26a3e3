# Generated from mien/gesture/ArmForms.hx. Do not edit.
"""The poses of the arm's gestures, as joint angles, so that they suit any build. Tuned by eye."""

from __future__ import annotations

import math
from typing import TYPE_CHECKING, Final

from .. import support
from ..math import scalar, trig
from ..math.quat import Quat
from .arm_pose import ArmPose
from .hand_shape import HandShape
from .move import Move

if TYPE_CHECKING:
    from .glide import Glide

# A Glide of an arm holds how far it has been taken over, and then this many angles.
ANGLES: Final = 8
_WAVE: Final = 0
_SHRUG: Final = 1
_HELD_OUT: Final = 2
_HELD_UP: Final = 3
_FIRST_BEAT: Final = 4

# The hand's shape in each beat: a chop, an offer, a press, a flick, a throw outward, a fine point.
_BEAT_SHAPES: Final[tuple[HandShape, ...]] = (HandShape.FLAT, HandShape.OPEN, HandShape.RELAXED, HandShape.RELAXED,
    HandShape.RELAXED, HandShape.PINCH)

# Two rows of degrees for each form: its middle, and what its stroke adds. The columns are the collar bone's lift; the
# upper arm's swing forward, swing out and turn out; the elbow's bend; the palm's roll down; and the wrist's bend toward
# the palm and toward the thumb.
_FORMS: Final[tuple[float, ...]] = (6.0, 38.0, 38.0, 44.0, 113.0, 55.0, -12.0, -3.0, 0.0, 0.0, 1.0, 10.0, -9.0, 0.0,
    0.0, -13.0, 0.0, 6.0, 12.0, 14.0, 76.0, -35.0, 0.0, 0.0, 21.0, 0.0, 0.0, 14.0, 16.0, -32.0, -20.0, 0.0, 2.0, 28.0,
    13.0, 0.0, 92.0, 0.0, -14.0, -6.0, 0.0, 5.0, 0.0, 0.0, -9.0, 0.0, 0.0, -3.0, 4.0, 36.0, 27.0, 30.0, 116.0, 60.0,
    -20.0, 0.0, 0.0, 3.0, 0.0, 0.0, -7.0, 0.0, -4.0, 0.0, 0.0, 16.0, 12.0, -8.0, 98.0, -8.0, -10.0, 0.0, 0.0, 1.0, 0.0,
    2.0, -11.0, 0.0, 0.0, -11.0, 0.0, 14.0, 10.0, 6.0, 97.0, -52.0, -4.0, -4.0, 0.0, 2.0, 0.0, 6.0, -9.0, -12.0, -12.0,
    0.0, 0.0, 16.0, 13.0, -5.0, 92.0, 55.0, -16.0, 0.0, 0.0, 1.0, 0.0, 0.0, -9.0, 0.0, 9.0, 0.0, 0.0, 14.0, 12.0, -18.0,
    88.0, -18.0, -4.0, 0.0, 0.0, 0.0, 0.0, 3.0, -4.0, -10.0, -11.0, -5.0, 0.0, 15.0, 11.0, 0.0, 99.0, -30.0, -3.0, 0.0,
    0.0, 0.0, 1.0, 13.0, -8.0, -18.0, -12.0, 0.0, 1.0, 21.0, 13.0, -8.0, 106.0, 18.0, -20.0, 0.0, 0.0, 2.0, 0.0, 0.0,
    -10.0, 0.0, 4.0, -8.0)

# What a beat of twice the ordinary size adds to its middle: larger beats are made higher and further out.
_LARGE_BEAT: Final[tuple[float, ...]] = (2.0, 8.0, 6.0, 8.0, 4.0, 0.0, 0.0, 0.0)


def choose(move: Move, shape: HandShape, chance: float) -> int:
    """The form of a gesture. `chance`, from 0 up to 1, picks among the beats."""
    if move == Move.BEAT:
        return _FIRST_BEAT + support.to_int(chance * (len(_BEAT_SHAPES) - 0.5))
    if move == Move.SIGN:
        return _HELD_OUT if shape == HandShape.THUMBS_UP or shape == HandShape.CUPPED else _HELD_UP
    return _WAVE if move == Move.WAVE else _SHRUG


def shape_of(form: int, sign: HandShape) -> HandShape:
    """The hand's shape in a form. `sign` is the one that was asked for, if any."""
    return _BEAT_SHAPES[form - _FIRST_BEAT] if form >= _FIRST_BEAT else HandShape.OPEN if form <= _SHRUG else sign


def set_goals(glide: Glide, form: int, size: float, extent: float) -> None:
    # A collar bone rises only so far.
    stroke = extent * (min(size, 0.7 + 0.3 * size) if form == _SHRUG else size)
    large = size - 1.0 if form >= _FIRST_BEAT else 0.0
    glide.set_goal(0, 1.0)
    for angle in range(ANGLES):
        at = 2 * ANGLES * form + angle
        glide.set_goal(1 + angle, _FORMS[at] + stroke * _FORMS[at + ANGLES] + large * _LARGE_BEAT[angle])


def pose(glide: Glide, blend: float, collar: Quat) -> ArmPose:
    """The arm that a Glide's angles give, within human limits. The collar bone lifts from where it is."""
    lift = Quat.slight(0.0, 0.0, glide.at(1, blend) * trig.DEGREE)
    forward = Quat.about_x(-glide.at(2, blend) * trig.DEGREE)
    swing = Quat.about_z(glide.at(3, blend) * trig.DEGREE).times(forward)
    hanging = Quat(0.0, 0.0, -math.sqrt(0.5), math.sqrt(0.5))
    upper = swing.times(Quat.about_y(glide.at(4, blend) * trig.DEGREE)).times(hanging)
    elbow = Quat.about_y(-scalar.clamp(glide.at(5, blend), 5.0, 140.0) * trig.DEGREE)
    roll = ArmPose.half_roll(scalar.clamp(glide.at(6, blend), -85.0, 85.0))
    wrist = Quat.slight(0.0, -scalar.clamp(glide.at(8, blend), -30.0, 20.0) * trig.DEGREE,
        -scalar.clamp(glide.at(7, blend), -55.0, 55.0) * trig.DEGREE)
    return ArmPose(lift.times(collar), upper, elbow, roll, roll.times(wrist))
