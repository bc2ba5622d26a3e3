# Generated from mien/math/Trig.hx. Do not edit.
"""Trigonometry in radians, good to 1e-12. Each platform's own differs in the last bits, so we do not use it."""

from __future__ import annotations

import math
from typing import Final

from .. import support

PI: Final = 3.141592653589793

# One degree, in radians.
DEGREE: Final = PI / 180.0
_QUARTER_HIGH: Final = 1.5707963267341256
_QUARTER_LOW: Final = 6.077100506506192e-11

# Most angles are under this, where the nearest quarter turn is none.
_NEAR_ZERO: Final = 0.78


def sin(angle: float) -> float:
    return angle * _sine_over_angle(angle * angle) if abs(angle) < _NEAR_ZERO else _wave(angle, 0)


def cos(angle: float) -> float:
    return _cosine(angle * angle) if abs(angle) < _NEAR_ZERO else _wave(angle, 1)


def atan2(y: float, x: float) -> float:
    """The angle of the point (x, y), from -pi to pi. It is 0 at the origin."""
    across = abs(x)
    up = abs(y)
    if up == 0.0:
        return PI if x < 0.0 else 0.0
    fraction = up / across if up <= across else across / up

    # Turning by 45 degrees and then halving the angle leaves a tangent under 0.2, where the series is short.
    is_steep = fraction > 0.4142
    turned = (fraction - 1.0) / (fraction + 1.0) if is_steep else fraction
    half = turned / (1.0 + math.sqrt(1.0 + turned * turned))
    square = half * half
    tail = 1.0 / 9.0 - square * (1.0 / 11.0 - square * (1.0 / 13.0 - square * (1.0 / 15.0)))
    angle = 2.0 * half * (1.0 - square * (1.0 / 3.0 - square * (0.2 - square * (1.0 / 7.0 - square * tail))))
    if is_steep:
        angle += 0.25 * PI
    if up > across:
        angle = 0.5 * PI - angle
    if x < 0.0:
        angle = PI - angle
    return -angle if y < 0.0 else angle


def asin(sine: float) -> float:
    return atan2(sine, math.sqrt(max(0.0, (1.0 - sine) * (1.0 + sine))))


def acos(cosine: float) -> float:
    return 0.5 * PI - asin(cosine)


def wrap(angle: float) -> float:
    """The same direction, from -pi to pi."""
    return angle - 2.0 * PI * ((angle / (2.0 * PI) + 0.5) // 1.0)


def _wave(angle: float, shift: int) -> float:
    """The sine, some quarter turns on: a Taylor series about the nearest quarter turn."""
    quarters = (angle * (2.0 / PI) + 0.5) // 1.0
    x = angle - quarters * _QUARTER_HIGH - quarters * _QUARTER_LOW
    quadrant = (support.to_int(quarters) & 3) + shift
    value = x * _sine_over_angle(x * x) if (quadrant & 1) == 0 else _cosine(x * x)
    return value if (quadrant & 2) == 0 else -value


def _sine_over_angle(square: float) -> float:
    tail = 1.0 / 362880.0 - square * (1.0 / 39916800.0 - square * (1.0 / 6227020800.0))
    return 1.0 - square * (1.0 / 6.0 - square * (1.0 / 120.0 - square * (1.0 / 5040.0 - square * tail)))


def _cosine(square: float) -> float:
    tail = 1.0 / 40320.0 - square * (1.0 / 3628800.0 - square * (1.0 / 479001600.0))
    return 1.0 - square * (0.5 - square * (1.0 / 24.0 - square * (1.0 / 720.0 - square * tail)))
