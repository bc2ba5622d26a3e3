# Generated from mien/control/Manner.hx. Do not edit.

from __future__ import annotations


class Manner:
    """How the character's state of mind colours its motion on this tick. Each is a factor, and 1 changes nothing."""

    __slots__ = ("blink_rate", "blink_length", "breath_rate", "breath_depth", "walk_speed", "energy")

    def __init__(self) -> None:
        self.blink_rate = 1.0
        self.blink_length = 1.0
        self.breath_rate = 1.0
        self.breath_depth = 1.0
        self.walk_speed = 1.0
        # The size and briskness of gestures and of the arms' swing.
        self.energy = 1.0

    def reset(self) -> None:
        self.blink_rate = 1.0
        self.blink_length = 1.0
        self.breath_rate = 1.0
        self.breath_depth = 1.0
        self.walk_speed = 1.0
        self.energy = 1.0
