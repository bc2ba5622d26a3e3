# Generated from mien/act/Take.hx. Do not edit.

from __future__ import annotations

from typing import TYPE_CHECKING, Final

from ..gesture.move import Move
from ..markup.mark_kind import MarkKind
from ..markup.script import Script

if TYPE_CHECKING:
    from .deed import Deed

# No deed begins longer than this before its time.
_LONGEST_LEAD: Final = 1.5

# What the audio's clock has jumped past by more than this is left out.
_TOO_LATE: Final = 0.5

# A clock that steps back by less than this is only being corrected, and repeats nothing.
_CORRECTION: Final = 0.25


class Take:
    """A script on its line, and how far it has been played."""

    __slots__ = ("script", "deeds", "line", "first_mark", "has_begun", "reached", "_first_word", "_first_deed")

    def __init__(self) -> None:
        self.script = Script()
        # One for each of the script's marks.
        self.deeds: list[Deed] = []
        # The number of its line in `speech`.
        self.line = 0
        # The event value of its first mark.
        self.first_mark = 0
        self.has_begun = False
        # The furthest that it has played since it last went back. It is under 0 while the line before plays.
        self.reached = 0.0
        self._first_word = 0
        self._first_deed = 0

    def schedule(self) -> None:
        """Times the marks and their deeds by the words."""
        written: list[int] = []
        for i in range(len(self.script.words)):
            if self.script.words[i].written != "":
                written.append(i)
        count = len(self.script.words)
        for i in range(len(self.deeds)):
            mark = self.script.marks[i]
            deed = self.deeds[i]
            index = written[mark.word] if mark.word < len(written) else count
            earliest = self.script.words[index - 1].end if index > 0 else 0.0
            start = self.script.words[index].start if index < count else earliest + self.script.pause
            mark.time = min(start, max(earliest, start - mark.early))
            is_accent = deed.kind == MarkKind.GESTURE and (deed.handle == Move.BEAT or deed.handle == Move.NOD)
            deed.time = (self.script.words[index].stress
                if is_accent and index < count and mark.early == 0.0 else mark.time)
            last = mark.word + mark.words if mark.word + mark.words < len(written) else len(written)
            spanned = max(0.01, self.script.words[written[last - 1]].end - deed.time) if last > mark.word else 0.0
            deed.seconds = mark.seconds if mark.seconds > 0.0 else spanned

    def seek(self, position: float) -> None:
        """Counts all before that place as done and all after it as not; but for a look or the like that spans it."""
        self.has_begun = True
        self.reached = position
        self._first_word = 0
        while self._first_word < len(self.script.words) and self.script.words[self._first_word].start < position:
            self._first_word += 1
        self._first_deed = 0
        for deed in self.deeds:
            deed.is_done = deed.time < position and not (deed.is_state and deed.time + deed.seconds > position)

    def follow(self, position: float) -> None:
        """Follows a clock that may have jumped either way."""
        self.reached = self.reached if self.has_begun else min(position, 0.0)
        self.has_begun = True
        if position < self.reached - _CORRECTION:
            self.seek(position)
        elif position > self.reached + _TOO_LATE:
            self.seek(position - _TOO_LATE)
        self.reached = max(self.reached, position)

    def take_word(self, horizon: float) -> int:
        """The next word that begins before the horizon, or -1."""
        if self._first_word == len(self.script.words) or self.script.words[self._first_word].start >= horizon:
            return -1
        self._first_word += 1
        return self._first_word - 1

    def take_deed(self, horizon: float) -> int:
        """The next deed that must begin before the horizon, or -1."""
        while self._first_deed < len(self.deeds) and self.deeds[self._first_deed].is_done:
            self._first_deed += 1
        index = self._first_deed
        while index < len(self.deeds) and self.script.marks[index].time < horizon + _LONGEST_LEAD:
            if not self.deeds[index].is_done and self.deeds[index].time - self.deeds[index].lead < horizon:
                self.deeds[index].is_done = True
                return index
            index += 1
        return -1
