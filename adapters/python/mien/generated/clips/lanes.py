# Generated from mien/clips/Lanes.hx. Do not edit.
"""The lanes in which clips cross-fade, in the order in which they combine: five that replace, then five that add.
The Arms track is two lanes, so that either arm can be taken from it.
"""

from __future__ import annotations

from typing import TYPE_CHECKING, Final

from .. import support
from ..pose import part

if TYPE_CHECKING:
    from .clip_track import ClipTrack

AMBIENT: Final = 0
BODY: Final = 1

# Added to a lane, it gives the additive one of the same parts.
ADDING: Final = 5
COUNT: Final = 2 * ADDING
_PARTS: Final[tuple[int, ...]] = (part.ALL, part.ALL, part.LEFT_ARM, part.RIGHT_ARM,
    part.HEAD + part.LIDS + part.EYES + part.MOUTH + part.UPPER_FACE)

# For each ClipTrack, a bit for each of its replacing lanes.
_OF_TRACK: Final[tuple[int, ...]] = (2, 12, 4, 8, 16, 1)


def parts_of(lane: int) -> int:
    return _PARTS[support.remainder(lane, ADDING)]


def is_of(lane: int, track: ClipTrack) -> bool:
    return (_OF_TRACK[track] & support.shift_left(1, support.remainder(lane, ADDING))) != 0
