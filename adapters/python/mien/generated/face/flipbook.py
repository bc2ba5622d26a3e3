# Generated from mien/face/Flipbook.hx. Do not edit.
"""Chooses drawings for a face that cannot blend: sprites, textures, or the switch layers of a 2D tool."""

from __future__ import annotations

from typing import TYPE_CHECKING, Final

from .. import support
from ..pose.channel import Channel
from ..speech.mouth import VISEME_COUNT as MOUTH_VISEME_COUNT
from ..speech.viseme import VISEME_BY_VALUE, Viseme

if TYPE_CHECKING:
    from ..pose.pose import Pose

_OPENING: Final[tuple[float, ...]] = (0.0, 0.0, 0.15, 0.3, 0.3, 0.38, 0.25, 0.2, 0.34, 0.28, 1.0, 0.6, 0.32, 0.7, 0.3)
_ROUNDING: Final[tuple[float, ...]] = (0.0, 0.0, -0.1, -0.1, -0.15, -0.1, 0.3, -0.3, -0.1, 0.4, 0.0, -0.25, -0.4, 0.7,
    1.0)

# A mouth whose visemes sum to less than this is at rest.
_RESTING: Final = 0.3


def viseme(pose: Pose) -> Viseme:
    """The viseme that shows the most. Lips that touch count before all else."""
    if pose.weight(Channel.VISEME_PP) >= 0.5:
        return Viseme.PP
    if pose.weight(Channel.VISEME_FF) >= 0.5:
        return Viseme.FF
    best = Viseme.SIL + 0
    most = 0.0
    total = 0.0
    for index in range(Viseme.TH, MOUTH_VISEME_COUNT):
        weight = pose.face[Channel.VISEME_SIL + index]
        total += weight
        if weight > most:
            most = weight
            best = index
    return Viseme.SIL if total < _RESTING else VISEME_BY_VALUE[best]


def lids_shut(pose: Pose) -> bool:
    return pose.weight(Channel.EYE_BLINK_LEFT) + pose.weight(Channel.EYE_BLINK_RIGHT) >= 1.2


def nearest(wanted: Viseme, available: int) -> Viseme:
    """The likest viseme among those drawn, where bit `1 << viseme` of `available` is set for each. With none, sil."""
    best = Viseme.SIL + 0
    least = 100.0
    for index in range(MOUTH_VISEME_COUNT):
        # A vowel needs an open mouth, and a seal a shut one, however unlike they are otherwise.
        is_shut = _OPENING[index] == 0.0
        is_wrong = is_shut if wanted >= Viseme.AA else _OPENING[wanted] == 0.0 and not is_shut
        distance = (-1.0 if index == wanted
            else abs(_OPENING[index] - _OPENING[wanted]) + abs(_ROUNDING[index] - _ROUNDING[wanted])
            + (10.0 if is_wrong else 0.0))
        if (available & support.shift_left(1, index)) != 0 and distance < least:
            least = distance
            best = index
    return VISEME_BY_VALUE[best]
