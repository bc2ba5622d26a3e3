# Generated from mien/act/ActController.hx. Do not edit.

from __future__ import annotations

from typing import TYPE_CHECKING, Final

from ..control.controller import Controller
from ..control.stage import TICK as STAGE_TICK
from ..control.status import Status
from ..markup.script import Script

if TYPE_CHECKING:
    from ..control.stage import Stage
    from ..pose.mixer import Mixer
    from ..speech.phone import Phone
    from ..speech.speech_controller import SpeechController

# A word has begun. The value is its index in the script's words.
_WORD: Final = 0

# A tag has been reached. The value is its index in the script's marks.
_MARK: Final = 1


class ActController(Controller):
    """Performs a line's script: it follows the speech, and fires each tag at its word."""

    __slots__ = ("is_performing", "position", "prepared", "_serial", "_scripts", "_speech_line", "_next_word")

    def __init__(self) -> None:
        super().__init__()
        # True while a line that has a script plays.
        self.is_performing = False
        # Seconds into that line.
        self.position = 0.0
        # The markup that `_prepare` left.
        self.prepared = ""
        # Counts the scripts that have begun to play.
        self._serial = 0
        self._scripts: list[Script] = []
        self._speech_line = 0
        self._next_word = 0

    def _prepare(self, text: str) -> Status:
        """Makes markup ready for a voice, and leaves it in `prepared`."""
        given = Script()
        status = given.read(text)
        if status == Status.OK:
            self.prepared = given.write()
        return status

    def _perform(self, speech: SpeechController, text: str, words: list[Phone]) -> Status:
        """Gives the line just given to `speech` its script. `words` are their times; with none, they are estimated."""
        given = Script()
        status = given.read(text)
        if status != Status.OK or not speech.is_speaking:
            return status
        count = len(given.words)
        for i in range(count):
            given.words[i].start = words[i].start if len(words) == count else speech._duration() * i / count
            given.words[i].end = words[i].end if len(words) == count else speech._duration() * (i + 1) / count
            given.words[i].stress = 0.7 * given.words[i].start + 0.3 * given.words[i].end
        self._scripts.clear()
        self._scripts.append(given)
        self._speech_line = speech._lines
        self._next_word = 0
        self.is_performing = False
        self._serial += 1
        return Status.OK

    def _say(self, speech: SpeechController, text: str, seconds: float = 0.0, language: str = "") -> Status:
        """Speaks and performs markup with no voice, over `seconds`, or at a natural pace if that is 0."""
        if not (seconds >= 0.0 and seconds <= 14400.0):
            return Status.OUT_OF_RANGE
        status = speech.try_say_text(text, seconds, language)
        return self._perform(speech, text, []) if status == Status.OK else status

    @property
    def _script(self) -> Script:
        """The playing line's script. Read it only while `is_performing`."""
        return self._scripts[0]

    def _direct(self, speech: SpeechController) -> None:
        self.is_performing = self._enabled and speech.is_speaking and speech._current() == self._speech_line
        if not self.is_performing:
            return
        self.position = speech.position
        while (self._next_word < len(self._script.words)
                and self._script.words[self._next_word].start < self.position + STAGE_TICK):
            self._events.add(_WORD, self._time, self._next_word)
            self._next_word += 1

    def _tick(self, stage: Stage) -> None:
        pass

    def _apply(self, stage: Stage, mixer: Mixer) -> None:
        pass
