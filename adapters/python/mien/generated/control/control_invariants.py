# Generated from mien/control/ControlInvariants.hx. Do not edit.
"""What a snapshot must hold to, in the stage and in every controller. Each returns the key at fault, or ""."""

from __future__ import annotations

from typing import TYPE_CHECKING, Final

from .. import support
from ..pose import skeleton
from ..pose.bone import Bone
from .event_queue import CAPACITY as EVENT_QUEUE_CAPACITY
from .stage import TICKS_PER_SECOND as STAGE_TICKS_PER_SECOND

if TYPE_CHECKING:
    from ..pose.figure import Figure
    from .event_queue import EventQueue
    from .stage import Stage

_SHINS_AND_FEET: Final[tuple[Bone, ...]] = (Bone.LEFT_LOWER_LEG, Bone.LEFT_FOOT, Bone.RIGHT_LOWER_LEG, Bone.RIGHT_FOOT)


def _stage(it: Stage) -> str:
    if it.tick_end != it.ticks / STAGE_TICKS_PER_SECOND:
        return "tick_end"
    if it.tick_start != max(it.ticks - 1.0, 0.0) / STAGE_TICKS_PER_SECOND:
        return "tick_start"
    if it.now < it.tick_start or it.now > it.tick_end:
        return "now"
    if not it.root.rotation.is_rotation():
        return "root"
    return "head" if not it.head.rotation.is_rotation() else "head_turn" if not it.head_turn.is_rotation() else ""


def _figure(it: Figure) -> str:
    is_sound = len(it.offsets) == skeleton.BONE_COUNT
    for bone in _SHINS_AND_FEET:
        is_sound = is_sound and it.offsets[bone].y < -1e-9
    return "" if is_sound else "offsets"


def _queue(it: EventQueue) -> str:
    return ("ring" if support.remainder(len(it._ring), EVENT_QUEUE_CAPACITY) != 0 else "count"
        if it._count > len(it._ring) else "")


def _codes(events: EventQueue, kinds: int) -> str:
    """For a controller that has this many kinds of event."""
    for signal in events._ring:
        if signal.code >= kinds:
            return "events.ring"
    return ""
