# Generated from mien/pose/BoneSet.hx. Do not edit.
"""A set of bones in one Int: a bit for each up to the wrists, and one for all the fingers of each hand."""

from __future__ import annotations

from typing import Final

from .. import support
from .bone import Bone

# How many bones have a bit of their own.
SINGLES: Final = 25
ALL: Final = 0x7FFFFFF

# For each bit, the set of those that hang straight from it.
CHILDREN: Final[tuple[int, ...]] = (0x2202, 0x4, 0x8, 0x220010, 0x20, 0x1C0, 0, 0, 0, 0x400, 0x800, 0x1000, 0, 0x4000,
    0x8000, 0x10000, 0, 0x40000, 0x80000, 0x100000, 0x2000000, 0x400000, 0x800000, 0x1000000, 0x4000000, 0, 0)
_FINGERS_PER_HAND: Final = 15


def of(bone: Bone) -> int:
    if bone < Bone.LEFT_THUMB_METACARPAL:
        return support.shift_left(1, bone)
    return support.shift_left(1, SINGLES if bone < Bone.RIGHT_THUMB_METACARPAL else SINGLES + 1)


def first(bit: int) -> int:
    """The first of the bones that a bit stands for. They run up to the first of the next bit's."""
    return bit if bit <= SINGLES else SINGLES + _FINGERS_PER_HAND * (bit - SINGLES)
