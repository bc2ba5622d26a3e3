# Generated from mien/markup/Wording.hx. Do not edit.

from __future__ import annotations

from typing import TYPE_CHECKING, Final

from .. import support
from . import script_limits, writing
from .ending import Ending
from .script_word import ScriptWord

if TYPE_CHECKING:
    from .mark import Mark
    from .script import Script

# No more loose punctuation than this joins one word.
_MOST_TRAILERS: Final = 8


class Wording:
    """Gathers text into a Script's words, each in the style that holds at its first letter."""

    __slots__ = ("style", "count", "accent", "_word", "_written", "_spoken", "_has_letters", "_is_spaced", "_trailers",
        "_pause", "_first_mark")

    def __init__(self) -> None:
        self.style = ScriptWord()
        # How many written words are complete.
        self.count = 0
        # The emphasis of the next word alone, or -1.
        self.accent = -1.0
        self._word = ScriptWord()
        self._written: list[int] = []
        self._spoken: list[int] = []
        self._has_letters = False
        self._is_spaced = False
        self._trailers = 0
        self._pause = 0.0
        # The first mark that has no word yet.
        self._first_mark = 0

    def add_text(self, text: str, script: Script) -> None:
        for code in support.code_points(text):
            if script._is_too_long():
                return
            if writing.is_space(code):
                self.end_word(script)
                self._is_spaced = True
                continue
            if writing.is_letter(code):
                if (self._has_letters and len(self._written) > 0
                        and writing.splits_after(self._written[len(self._written) - 1])):
                    self.end_word(script)
                self._take_style()
            self._written.append(code)
            self._spoken.append(code)

    def add_whole(self, shown: str, said: str) -> None:
        """Adds what is written one way and spoken another, as one word. Punctuation that touches it joins it."""
        self._take_style()
        writing.append(self._written, shown)
        writing.append(self._spoken, said)

    def add_pause(self, seconds: float, script: Script) -> None:
        """The silence goes before the next word. Marks that are waiting for that word happen before it."""
        self.interrupt(script)
        self._pause = min(self._pause + seconds, script_limits.LONGEST_PAUSE)

    def add_mark(self, mark: Mark, script: Script) -> None:
        """Adds a mark at this place."""
        self.interrupt(script)
        mark.word = self.count
        # Until its word comes, it keeps the pause so far, to learn how much follows.
        mark.time = self._pause
        script.marks.append(mark)

    def interrupt(self, script: Script) -> None:
        """Ends a word that has begun, but leaves an opening quote for the next."""
        if self._has_letters or (not self._is_spaced and self.count > 0):
            self.end_word(script)

    def end_sentence(self, script: Script) -> None:
        self.end_word(script)
        last = len(script.words) - 1
        if last >= 0 and (script.words[last].ending == Ending.NONE or script.words[last].ending == Ending.COMMA):
            script.words[last].ending = Ending.STOP

    def finish(self, script: Script) -> None:
        self.end_word(script)
        script.pause = self._pause
        self._settle_marks(script)

    def end_word(self, script: Script) -> None:
        if len(self._written) == 0 and len(self._spoken) == 0:
            self._has_letters = False
            return
        last = len(script.words) - 1
        if not self._has_letters and last >= 0 and self._trailers < _MOST_TRAILERS and writing.trails(self._written):
            text = (" " if self._is_spaced else "") + support.from_code_points(self._written)
            script.words[last].written += "" if script.words[last].written == "" else text
            script.words[last].spoken += text
            if writing.ending(text) != Ending.NONE:
                script.words[last].ending = writing.ending(text)
            self._trailers += 1
        else:
            if not self._has_letters:
                self._take_style()
            self._word.written = support.from_code_points(self._written)
            self._word.spoken = support.from_code_points(self._spoken)
            self._word.ending = writing.ending(self._word.spoken)
            self._word.pause = self._pause
            script.words.append(self._word.copy())
            if len(self._written) > 0:
                self._settle_marks(script)
                self.count += 1
            self._pause = 0.0
            self._trailers = 0
        self._written.clear()
        self._spoken.clear()
        self._has_letters = False
        self._is_spaced = False

    def _take_style(self) -> None:
        if not self._has_letters:
            self._word.copy_from(self.style)
            self._word.emphasis = self._word.emphasis if self.accent < 0.0 else self.accent
            self.accent = -1.0
        self._word.emphasis = max(self._word.emphasis, self.style.emphasis)
        self._has_letters = True

    def _settle_marks(self, script: Script) -> None:
        for i in range(self._first_mark, len(script.marks)):
            if script.marks[i].early < 0.0:
                script.marks[i].early = max(0.0, self._pause - script.marks[i].time)
            script.marks[i].time = 0.0
        self._first_mark = len(script.marks)
