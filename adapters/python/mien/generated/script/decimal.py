# Generated from mien/script/Decimal.hx. Do not edit.
"""Finite numbers as JSON has them, with digits enough for a reader that rounds correctly to get the same bits."""

from __future__ import annotations

from typing import Final

from .. import support
from ..math import exponential
from . import number_text

# Seventeen would need rounding. With one more, the rest can be cut off.
_DIGITS: Final = 18
_LIMB: Final = 1000000.0


def of(value: float) -> str:
    if value < 0.0:
        return "-" + of(0.0 - value)
    short = number_text.format(value)
    if ord("x") not in support.code_points(short):
        return short

    # The value is a whole number times 2^power, and 2^-n is 5^n / 10^n: so its digits are those of a product.
    power = exponential.exponent_of(value) - 52
    limbs: list[float] = []
    _spill(limbs, exponential.doubled(value, -power))
    left = -power if power < 0 else power
    while left > 0:
        factor = 1.0
        while left > 0 and factor < 100000000.0:
            factor *= 5.0 if power < 0 else 2.0
            left -= 1
        _multiply(limbs, factor)
    digits = _digits_of(limbs)
    return _spelt(digits, len(digits) + (power if power < 0 else 0))


def _multiply(limbs: list[float], factor: float) -> None:
    carry = 0.0
    end = len(limbs)
    for i in range(end):
        product = limbs[i] * factor + carry
        carry = product / _LIMB // 1.0
        limbs[i] = product - carry * _LIMB
    _spill(limbs, carry)


def _spill(limbs: list[float], whole: float) -> None:
    rest = whole
    while rest > 0.0:
        above = rest / _LIMB // 1.0
        limbs.append(rest - above * _LIMB)
        rest = above


def _digits_of(limbs: list[float]) -> list[int]:
    """The least first."""
    digits: list[int] = []
    for limb in limbs:
        rest = support.to_int(limb)
        for _ in range(6):
            digits.append(support.remainder(rest, 10))
            rest = support.to_int(rest / 10.0)
    while digits[len(digits) - 1] == 0:
        digits.pop()
    return digits


def _spelt(digits: list[int], point: int) -> str:
    """`point` is how many of the digits stand before the decimal point."""
    is_plain = point > -4 and point < 16
    before = point if is_plain else 1
    codes: list[int] = []
    for place in range(0 if before > 0 else before - 1, _DIGITS):
        if place == before:
            codes.append(ord("."))
        codes.append(ord("0") + (digits[len(digits) - 1 - place] if place >= 0 and place < len(digits) else 0))
    return support.from_code_points(codes) + ("" if is_plain else "e" + number_text.format(point - 1.0))
