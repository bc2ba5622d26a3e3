# Generated from mien/script/Record.hx. Do not edit.

from __future__ import annotations

from typing import Final

from .. import support
from ..clips import poses
from ..clips.clip import Clip
from ..control.event_queue import NEVER as EVENT_QUEUE_NEVER
from ..control.status import Status
from ..math import noise
from .entry import Entry

# No number of a snapshot is larger unless its range says so. Products of many such numbers are still finite.
_LARGEST: Final = 1000000000000000.0
_MANY_KEYS: Final = 2000


class Record:
    """Lists of numbers and texts under keys: a command's arguments, or a snapshot.

    One walk over some data serves both ways. While the record is being written, `number` and its kin store what
    they are given and return it. After `begin_reading` they return what was stored, and `finish` reports any
    mismatch.
    """

    __slots__ = ("keys", "entries", "is_reading", "problem", "_clips", "_is_judging", "_culprit", "_low", "_high",
        "_unread", "_places", "_current", "_expected", "_next_number", "_next_text", "_opened", "_counted", "_fault")

    def __init__(self) -> None:
        self.keys: list[str] = []
        self.entries: list[Entry] = []
        self.is_reading = False
        # Why a clip given as text could not be read, or "".
        self.problem = ""
        # The clips that its hashes stand for.
        self._clips: list[Clip] = []
        # Whether it is reading a snapshot, and has found no fault so far.
        self._is_judging = False
        # The key of a snapshot's first fault, or "".
        self._culprit = ""
        # The range of the numbers being read from a snapshot.
        self._low = 0.0
        self._high = 0.0
        # A snapshot's keys, with "" for each that has been opened.
        self._unread: list[str] = []
        # A hash table of places in `keys`, which is made if one of many must be searched for.
        self._places: list[int] = []
        self._current = -1
        self._expected = 0
        self._next_number = 0
        self._next_text = 0
        self._opened = 0
        self._counted = 0
        self._fault = Status.OK

    def begin_reading(self) -> None:
        self.is_reading = True
        self._places.clear()
        self._current = -1
        self._expected = 0
        self._opened = 0
        self._counted = 0
        self._fault = Status.OK

    def _begin_judging(self) -> None:
        """As `begin_reading`, and each number must be within its range."""
        self.begin_reading()
        self._is_judging = True
        self._culprit = ""
        self._unread = self.keys.copy()

    def open(self, key: str) -> bool:
        """Starts a key's values. When reading, it is false if there is no such key."""
        if self.is_reading:
            self._close()
            # A snapshot is read in the order in which it was written, and searching a long one would take its square.
            self._current = (self._expected
                if self._expected < len(self.keys) and self.keys[self._expected] == key else self._find(key))
            self._expected = self._expected if self._current < 0 else self._current + 1
            self._opened += 0 if self._current < 0 else 1
            if self._is_judging and self._current >= 0:
                self._unread[self._current] = ""
            self._limit()
        else:
            self._current = len(self.keys)
            self.keys.append(key)
            self.entries.append(Entry())
        self._next_number = 0
        self._next_text = 0
        return self._current >= 0

    def _within(self, key: str, least: float, most: float) -> bool:
        """As `open`, for numbers that have a range."""
        is_there = self.open(key)
        self._limit(least, most)
        return is_there

    def _limit(self, least: float = -1000000000000000.0, most: float = 1000000000000000.0) -> None:
        """Sets the range of the next numbers. If it ends at `EventQueue.NEVER`, a number beyond LARGEST must be
        that, or what its field starts with.
        """
        self._low = least
        self._high = most

    def _blame(self, key: str, field: str) -> None:
        """Takes what the invariants of the object at `key` returned: the rest of the key at fault, or ""."""
        if field != "":
            self._close()
            self._fail_at(key + "." + field, Status.DAMAGED)

    def require(self, key: str) -> None:
        """As `open`, but a missing key is a fault."""
        if not self.open(key):
            self._fail(Status.MISSING_ARGUMENT)

    def has_more(self) -> bool:
        """Whether the open key has values not yet read."""
        if self._current < 0 or self._fault != Status.OK:
            return False
        return (self._next_number < len(self.entries[self._current].numbers)
            or self._next_text < len(self.entries[self._current].texts))

    def number(self, value: float) -> float:
        if self._current >= 0 and not self.is_reading:
            self.entries[self._current].numbers.append(value)
        elif self._current >= 0 and self._next_number < len(self.entries[self._current].numbers):
            self._next_number += 1
            stored = self.entries[self._current].numbers[self._next_number - 1]
            if not self._is_judging or self._is_in_range(stored, value):
                return stored
            self._fail(Status.OUT_OF_RANGE)
        else:
            self._fail(Status.MALFORMED)
        return value

    def text(self, value: str) -> str:
        if self._current >= 0 and not self.is_reading:
            self.entries[self._current].texts.append(value)
        elif self._current >= 0 and self._next_text < len(self.entries[self._current].texts):
            self._next_text += 1
            return self.entries[self._current].texts[self._next_text - 1]
        else:
            self._fail(Status.MALFORMED)
        return value

    def integer(self, value: int) -> int:
        stored = self.number(float(value))
        if abs(stored) <= 2147483648.0 and support.to_int(stored) == stored:
            return support.to_int(stored)
        self._fail(Status.OUT_OF_RANGE)
        return value

    def choice(self, value: int, count: int) -> int:
        """A whole number from 0 up to, but not including, `count`."""
        stored = self.integer(value)
        if stored >= 0 and stored < count:
            return stored
        self._fail(Status.OUT_OF_RANGE)
        return 0

    def _count(self, value: int) -> int:
        """The length of a list of objects. Each has keys of its own, so all lists together hold no more than there
        are.
        """
        stored = self.choice(value, len(self.keys) - self._counted + 1) if self.is_reading else self.integer(value)
        self._counted += stored
        return stored

    def flag(self, value: bool) -> bool:
        return self.choice(1 if value else 0, 2) == 1

    def _clip(self, value: Clip) -> Clip:
        """A clip by its hash. One that is read must be among `_clips`, or be a pose that is built in."""
        hash = self.text(value.hash if value.problem == "" else "")
        if not self.is_reading:
            self._clips.append(value)
            return value
        for known in self._clips:
            if known.hash == hash:
                return known
        for index in range(0 if hash == "" else len(poses.NAMES)):
            pose = poses.make(index)
            if pose.hash == hash:
                return pose
        if hash != "":
            self._fail(Status.MISSING_CLIP)
        return Clip.read("")

    def _clip_text(self) -> Clip:
        """Reads a clip from the text of its file."""
        read = Clip.read(self.text(""))
        self.problem = read.problem
        return read

    def known(self, index: int) -> int:
        """Passes on the index at which a name was found. If it was not, that is a fault."""
        if index < 0:
            self._fail(Status.UNKNOWN_NAME)
        return 0 if index < 0 else index

    def finish(self) -> Status:
        """The first fault in reading. A key that nothing asked for is one too."""
        self._close()
        for i in range(len(self._unread)):
            if self._unread[i] != "":
                self._fail_at(self.keys[i], Status.UNKNOWN_NAME)
        if self._opened < len(self.keys):
            self._fail(Status.UNKNOWN_NAME)
        return self._fault

    def _close(self) -> None:
        if self.has_more():
            self._fail(Status.MALFORMED)
        self._current = -1

    def _find(self, key: str) -> int:
        """The first such key's place, or -1. A long snapshot that lacks many keys would otherwise take its square."""
        if len(self.keys) < _MANY_KEYS:
            return support.index_of(self.keys, key)
        if len(self._places) == 0:
            items: list[int] = []
            for _ in range(2 * len(self.keys)):
                items.append(-1)
            self._places = items
            for i in range(len(self.keys)):
                slot = self._slot_of(self.keys[i])
                self._places[slot] = i if self._places[slot] < 0 else self._places[slot]
        return self._places[self._slot_of(key)]

    def _slot_of(self, key: str) -> int:
        slot = support.remainder((noise.hash_text(0, key) & 0xFFFFFFFF) >> 1, len(self._places))
        while self._places[slot] >= 0 and self.keys[self._places[slot]] != key:
            slot = support.remainder(slot + 1, len(self._places))
        return slot

    def _is_in_range(self, value: float, starting: float) -> bool:
        is_usual = abs(value) <= _LARGEST or abs(value) == self._high or value == starting
        return value >= self._low and value <= self._high and (is_usual or self._high != EVENT_QUEUE_NEVER)

    def _fail(self, status: Status) -> None:
        self._fail_at("" if self._current < 0 else self.keys[self._current], status)

    def _fail_at(self, key: str, status: Status) -> None:
        if self._is_judging:
            self._culprit = key
        self._is_judging = False
        if self._fault == Status.OK:
            self._fault = status
