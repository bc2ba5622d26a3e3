# Generated from mien/control/EventQueue.hx. Do not edit.

from __future__ import annotations

from typing import Final

from .. import support
from .signal import Signal

CAPACITY: Final = 32

# The `next_time` of an empty queue.
NEVER: Final = 1e300


class EventQueue:
    """Events that wait for the host. It never grows: when it is full, the oldest is lost."""

    __slots__ = ("_ring", "_first", "_count")

    def __init__(self) -> None:
        self._ring: list[Signal] = []
        self._first = 0
        self._count = 0

    def open(self) -> None:
        """Makes room, once, for a controller that has events."""
        while len(self._ring) < CAPACITY:
            self._ring.append(Signal(0, 0.0, 0))

    def add(self, code: int, time: float, value: int) -> None:
        self.open()
        self._ring[support.remainder(self._first + self._count, CAPACITY)] = Signal(code, time, value)
        if self._count < CAPACITY:
            self._count += 1
        else:
            self._first = support.remainder(self._first + 1, CAPACITY)

    def take(self) -> Signal:
        """Removes the oldest event, of which there must be one."""
        oldest = self._ring[self._first]
        self._first = support.remainder(self._first + 1, CAPACITY)
        self._count -= 1
        return oldest

    @property
    def next_time(self) -> float:
        """When the oldest waiting event happened."""
        return self._ring[self._first].time if self._count > 0 else NEVER
