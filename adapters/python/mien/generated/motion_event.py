# Generated from mien/generated/MotionEvent.hx. Do not edit.

from __future__ import annotations

from typing import TYPE_CHECKING, NamedTuple

from .event_kind import EVENT_KIND_BY_VALUE
from .support import new_tuple

if TYPE_CHECKING:
    from .control.signal import Signal
    from .event_kind import EventKind


class MotionEvent(NamedTuple):
    """Something that happened to a character."""

    kind: EventKind
    time: float
    """The character's time when it happened."""
    value: int
    """Which line or which walk it belongs to, counted from 1."""

    @staticmethod
    def of(signal: Signal, first: EventKind) -> MotionEvent:
        """`first` is the kind of the controller's event 0."""
        return new_tuple(MotionEvent, (EVENT_KIND_BY_VALUE[first + signal.code], signal.time, signal.value))
