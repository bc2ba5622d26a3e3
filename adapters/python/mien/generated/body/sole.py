# Generated from mien/body/Sole.hx. Do not edit.
"""Tries a sole against the ground, at the standard body's size."""

from __future__ import annotations

from typing import TYPE_CHECKING, Final

from ..math import trig
from ..math.vec3 import Vec3
from ..math.vec3 import ZERO as VEC3_ZERO
from . import height
from .foothold import Foothold

if TYPE_CHECKING:
    from .foot import Foot
    from .footing import Footing
    from .ground import Ground

# A foothold with less of a flaw than this is taken as it is.
SOUND: Final = 0.04

# The flaw of a foot in the air.
_UNBORNE: Final = 9.0
_TOE: Final = 0.068
_HEEL: Final = 0.2
_SIDE: Final = 0.045


def rest(ground: Ground, ball: Vec3, toes: Vec3, level: float) -> Foothold:
    """How it rests with its ball over a place. Out of a leg's reach of `level`, it stays in the air at that height."""
    side = Vec3(toes.z, 0.0, -toes.x)
    front = ball.plus(toes.scaled(_TOE * ground.feet))
    back = ball.minus(toes.scaled(_HEEL * ground.feet))
    a = ground.under(front.plus(side.scaled(_SIDE)))
    b = ground.under(front.minus(side.scaled(_SIDE)))
    c = ground.under(back.plus(side.scaled(_SIDE)))
    d = ground.under(back.minus(side.scaled(_SIDE)))
    middle = ground.under(front.lerp(back, 0.5))
    top = max(max(max(a, b), max(c, d)), middle)
    if abs(top - level) > 2.0 * height.TALLEST_STEP:
        return Foothold(ball.with_y(level), VEC3_ZERO, _UNBORNE)
    strain = 2.0 if abs(middle - level) > height.TALLEST_STEP else 0.0

    mean = 0.25 * (a + b + c + d)
    twist = 0.25 * abs(a - b - c + d)
    along = 0.5 * (a + b - c - d) / ((_TOE + _HEEL) * ground.feet)
    fall = 0.5 * (_HEEL - _TOE) * ground.feet * along
    beneath = ground.under(ball)
    unevenness = max(abs(middle - mean), abs(beneath - fall - mean)) + twist
    if unevenness < 0.02:
        slope = toes.scaled(along).plus(side.scaled(0.25 * (a - b + c - d) / _SIDE))
        height_ = max(mean, middle) + twist + fall
        return Foothold(ball.with_y(height_), slope, strain + 10.0 * unevenness)

    # Across an edge it lies level on the higher side. The ball matters most, and a heel may overhang.
    borne = 0.6 * _gap(top, beneath) + 0.6 * _gap(top, middle) + 0.3 * _gap(top, ground.under(ball.lerp(back, 0.75)))
    corners = 0.05 * (_gap(top, a) + _gap(top, b) + _gap(top, c) + _gap(top, d))
    return Foothold(ball.with_y(top), VEC3_ZERO, strain + 0.05 + borne + corners)


def seek(ground: Ground, foot: Foot, other: Foot, level: float) -> Foothold:
    """The best foothold near a foot's place: ahead of it, behind it or to its side, and clear of the `other`."""
    toes = Vec3.from_angles(foot.heading, 0.0)
    side = Vec3(toes.z, 0.0, -toes.x)
    best = rest(ground, foot.ball, toes, level)
    least = 0.0 if best.flaw < SOUND else best.flaw
    distance = 0.01
    while distance < min(least, 0.3):
        for index in range(4 if distance < 0.15 else 2):
            way = toes if index < 2 else side
            ball = foot.ball.plus(way.scaled(distance if (index & 1) == 0 else -distance))
            hold = rest(ground, ball, toes, level)
            apart = ball.minus(other.ball)
            is_crowded = index >= 2 and apart.dot(side) * foot.ball.minus(other.ball).dot(side) < 0.016
            cost = hold.flaw + (distance if index < 2 else 2.0 * distance)
            if cost < least and not is_crowded:
                best = hold
                least = cost
        distance += 0.01
    return best


def bears(ground: Ground, foot: Foot, footing: Footing, level: float) -> bool:
    """Whether a planted foot rests as the ground would have it."""
    hold = rest(ground, foot.ball, Vec3.from_angles(foot.heading, 0.0), level)
    is_settled = hold.flaw < SOUND or hold.flaw >= _UNBORNE or footing.shift.length() > 0.0
    error = abs(hold.ball.y - foot.ball.y) + 0.2 * hold.slope.minus(footing.slope).length()
    return is_settled and error < 0.005


def depth(ground: Ground, foot: Foot, slope: Vec3, shift: Vec3) -> float:
    """How deep in the ground a foot is, were it moved by `shift` along its slope. Negative if it is clear."""
    toes = Vec3.from_angles(foot.heading, 0.0)
    side = Vec3(toes.z, 0.0, -toes.x).scaled(_SIDE)
    deepest = -1.0
    last_ground = height.NOWHERE
    last_sole = 1.0
    for index in range(5):
        along = ground.feet * (_TOE if index == 0 else -_HEEL * (index - 1) / 3.0)
        pitch = foot.pitch - foot.toe_bend if index == 0 else foot.pitch
        offset = toes.scaled(along * trig.cos(pitch)).plus(shift)
        sole = -along * trig.sin(pitch)
        beneath = max(_above(ground, foot.ball, offset.plus(side), slope),
            _above(ground, foot.ball, offset.minus(side), slope))

        # The nose of a step may lie anywhere between two samples.
        deepest = max(deepest, max(beneath, last_ground) - min(sole, last_sole))
        last_ground = beneath
        last_sole = sole
    return deepest


def _above(ground: Ground, ball: Vec3, offset: Vec3, slope: Vec3) -> float:
    """How far the ground at an offset from the ball stands above the sole's plane."""
    return ground.under(ball.plus(offset)) - ball.y - slope.dot(offset)


def _gap(sole: float, height: float) -> float:
    return 1.0 if sole - height > 0.01 else 0.0
