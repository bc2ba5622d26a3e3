# Generated from mien/math/Noise.hx. Do not edit.
"""Randomness as a pure function of a key and a position, so that it can be asked in any order."""

from __future__ import annotations

from .. import support
from . import scalar


def mix(bits: int) -> int:
    """Scrambles 32 bits. The multipliers are from Chris Wellons's search for low-bias hashes."""
    first = support.wrapping_mul(bits ^ ((bits & 0xFFFFFFFF) >> 16), 0x21F0AAAD)
    second = support.wrapping_mul(first ^ ((first & 0xFFFFFFFF) >> 15), 0x735A2D97)
    return second ^ ((second & 0xFFFFFFFF) >> 15)


def hash_text(key: int, text: str) -> int:
    """A hash of some text that also depends on `key`."""
    hash = mix(key)
    for code in support.code_points(text):
        hash = mix(support.wrapping_add(hash, code + 1))
    return hash


def uniform(key: int, index: int) -> float:
    """From 0 up to, but not including, 1."""
    return ((mix(support.wrapping_add(mix(index), key)) & 0xFFFFFFFF) >> 1) / 2147483648.0


def smooth(key: int, position: float) -> float:
    """Wanders smoothly between -1 and 1, with about one swing for each unit of `position`."""
    cell = support.to_int(position // 1.0)
    t = position - cell
    before = (uniform(key, cell) - 0.5) * t
    after = (uniform(key, support.wrapping_add(cell, 1)) - 0.5) * (t - 1.0)
    return 4.0 * scalar.lerp(before, after, t * t * t * (10.0 + t * (6.0 * t - 15.0)))
