# Generated from mien/stride/StrideInvariants.hx. Do not edit.
"""What a snapshot must hold to, in walking with clips. Each returns the key at fault, or ""."""

from __future__ import annotations

from typing import TYPE_CHECKING

from .. import support
from .cycle import _SAMPLES as CYCLE_SAMPLES

if TYPE_CHECKING:
    from ..body.walk_controller import WalkController
    from .cycle import Cycle
    from .stride_controller import StrideController
    from .tread import Tread


def stride(it: StrideController, walk: WalkController) -> str:
    feet = 0 if len(it._cycles) == 0 else 2
    if len(it._cycles) != 3 * feet or len(it._feet_before) != feet or len(it._slopes_before) != feet:
        return "cycles"
    if len(it._steps.feet) != feet or len(it._steps.slopes) != feet or len(it._steps._prints) != feet:
        return "steps.feet"
    if it._steps.count == 2.0:
        return "steps.count"
    if support.remainder(it._shown, 3) != 0:
        return "shown"
    if support.remainder(it._wanted, 3) != 0:
        return "wanted"

    # The rest is left from the last walk, until it borrows the limbs again.
    if walk._loan.before + walk._loan.after == 0.0:
        return ""
    left = abs(it._levels.y) + abs(it._levels_before.y) + abs(it._easing.y)
    right = abs(it._levels.z) + abs(it._levels_before.z) + abs(it._easing.z)
    if not it._has_walk(it._shown) or (it._has_feet and not it._has_walk(it._shown + it._leading)):
        return "cycles"
    return ("levels" if (left > 0.0 and not it._has_walk(it._shown + 1))
        or (right > 0.0 and not it._has_walk(it._shown + 2)) else "")


def _cycle(it: Cycle) -> str:
    """One of no length is not in use."""
    if it.length == 0.0:
        return ""
    is_whole = len(it._hips) == CYCLE_SAMPLES + 1
    for place in it._hips:
        is_whole = is_whole and place.rotation.is_rotation()
    return "hips" if not is_whole else "treads" if len(it.treads) != 2 or not it.is_usable() else ""


def _tread(it: Tread) -> str:
    return ("prints" if len(it._prints) < 2 else "pitches" if len(it._pitches) < 2 else "leads"
        if len(it._leads) < 2 else "")
