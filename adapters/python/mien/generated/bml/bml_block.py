# Generated from mien/bml/BmlBlock.hx. Do not edit.

from __future__ import annotations

from typing import TYPE_CHECKING

from ..control.stage import TICK as STAGE_TICK

if TYPE_CHECKING:
    from .bml_behaviour import BmlBehaviour


class BmlBlock:
    """A block that has been asked for."""

    __slots__ = ("id", "character_id", "number", "start", "end", "behaviours", "is_replaced")

    def __init__(self) -> None:
        self.id = ""
        self.character_id = ""
        # Counts the blocks from 1.
        self.number = 0
        # The character's times.
        self.start = 0.0
        self.end = 0.0
        self.behaviours: list[BmlBehaviour] = []
        # Whether a later block has taken its place. What is left of it is only fading.
        self.is_replaced = False

    def is_over(self, now: float) -> bool:
        """Whether it can be forgotten: its last tick has run, or it was replaced before its first."""
        return self.gone_at() + 2.0 * STAGE_TICK < now or (self.is_replaced and self.start >= self.end)

    def gone_at(self) -> float:
        """When nothing of it shows any more."""
        gone = self.end
        for behaviour in self.behaviours:
            gone = gone if behaviour.has_failed else max(gone, behaviour.gone_at())
        return gone
