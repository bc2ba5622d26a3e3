# Generated from mien/act/Deed.hx. Do not edit.

from __future__ import annotations

from ..gesture.hand import Hand
from ..markup.mark_kind import MarkKind
from .spot import NOWHERE as SPOT_NOWHERE


class Deed:
    """A Mark with its names looked up and its times worked out, so that doing it allocates nothing."""

    __slots__ = ("kind", "handle", "detail", "hand", "spot", "amount", "time", "lead", "seconds", "is_state", "is_done")

    def __init__(self) -> None:
        self.kind = MarkKind.SIGNAL
        # The expression, emotion, move or clip, as its controller numbers them; for a signal, its event's value.
        self.handle = 0
        # A hand's shape, or a clip's track.
        self.detail = 0
        self.hand = Hand.AUTO
        self.spot = SPOT_NOWHERE
        self.amount = 1.0
        # Seconds into the line at which it shows, and how long before that it must begin.
        self.time = 0.0
        self.lead = 0.0
        # How long it holds from `time`, or 0 for its natural length.
        self.seconds = 0.0
        # Whether a seek into the middle of it takes it up.
        self.is_state = False
        self.is_done = False
