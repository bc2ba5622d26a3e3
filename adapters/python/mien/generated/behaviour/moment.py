# Generated from mien/behaviour/Moment.hx. Do not edit.

from __future__ import annotations

from typing import TYPE_CHECKING, Final

from ..markup.ending import Ending
from ..speech.viseme import Viseme

if TYPE_CHECKING:
    from ..act.act_controller import ActController
    from ..speech.speech_controller import SpeechController

_UNKNOWN: Final = 1000000000.0

# A silence must be this long to be a pause, and not the closure of a consonant.
_SHORTEST_PAUSE: Final = 0.15


class Moment:
    """Where the character is in its line on this tick, whether that line is a script, timed phones or audio."""

    __slots__ = ("is_speaking", "is_scripted", "is_fresh", "is_pausing", "line", "word", "position", "pause_start",
        "pause_end")

    def __init__(self) -> None:
        self.is_speaking = False
        self.is_scripted = False
        # Whether the line has just begun, resumed or jumped.
        self.is_fresh = False
        # Whether it is in a pause that speech will follow.
        self.is_pausing = False
        # The line's number, as speech counts them.
        self.line = 0
        # The script's word that is sounding or comes next; or else its last.
        self.word = 0
        # Seconds into the line; and where the pause starts and ends.
        self.position = 0.0
        self.pause_start = 0.0
        self.pause_end = 0.0

    def update(self, act: ActController, speech: SpeechController, time: float) -> None:
        if not speech.is_speaking or speech.is_paused:
            self.is_speaking = False
            self.is_scripted = False
            self.is_pausing = False
            return
        has_script = act.is_performing and len(act._script.words) > 0
        at = act.position if has_script else speech._heard_at(time)
        self.is_fresh = (not self.is_speaking or has_script != self.is_scripted or self.line != speech._current()
            or abs(at - self.position) > 0.25)
        self.is_speaking = True
        self.is_scripted = has_script
        self.line = speech._current()
        self.position = at
        if self.is_scripted:
            self._find_word(act)
        elif speech._feed.is_audio:
            self._find_silence(speech)
        else:
            self._find_sound(speech)

    def remaining(self, speech: SpeechController) -> float:
        """Seconds until it stops speaking, which is far off while more may come."""
        return _UNKNOWN if speech._feed.is_open or speech._waiting.length > 0 else speech._duration() - self.position

    def is_filling(self, act: ActController) -> bool:
        """Whether a filler sounds, or is about to."""
        return (self.is_scripted and act._script.words[self.word].is_filler
            and act._script.words[self.word].start < self.position + 0.2)

    def is_hesitating(self, act: ActController) -> bool:
        """Whether it is in a silence that confidence put there."""
        return self.is_scripted and self.is_pausing and act._script.words[self.word].is_hesitation

    def is_interrupted(self, act: ActController) -> bool:
        """Whether it is in a long pause within a sentence, other than one that ends a filler."""
        if not self.is_pausing or self.pause_start < 0.05 or self.pause_end - self.pause_start < 0.3:
            return False
        if not self.is_scripted:
            return True
        return (not act._script.words[self.word - 1].is_filler
            and act._script.words[self.word - 1].sentence == act._script.words[self.word].sentence)

    def climax(self, act: ActController, lead: float) -> int:
        """The word that ends a question or an exclamation, if it sounds now or within `lead` seconds; or -1."""
        i = self.word
        while (self.is_scripted and i < len(act._script.words) and i < self.word + 8
                and act._script.words[i].start < self.position + lead):
            ending = act._script.words[i].ending
            if (ending == Ending.QUESTION or ending == Ending.EXCLAMATION) and self.position < act._script.words[i].end:
                return i
            i += 1
        return -1

    def _find_word(self, act: ActController) -> None:
        last = len(act._script.words) - 1
        if self.is_fresh or self.word > last:
            self.word = 0
        while self.word < last and act._script.words[self.word].end <= self.position:
            self.word += 1
        self._set_pause(act._script.words[self.word - 1].end if self.word > 0 else 0.0,
            act._script.words[self.word].start)

    def _find_sound(self, speech: SpeechController) -> None:
        next = speech._track._first_ending_after(self.position)
        before = next - 1
        count = len(speech._track._segments)
        while next < count and speech._track._segments[next].sound.viseme == Viseme.SIL:
            next += 1
        while before >= 0 and speech._track._segments[before].sound.viseme == Viseme.SIL:
            before -= 1
        start = speech._track._segments[before].end if before >= 0 else 0.0
        self._set_pause(start, speech._track._segments[next].start if next < count else start)

    def _find_silence(self, speech: SpeechController) -> None:
        """Live audio does not say when a pause will end, so each is taken to last a little longer."""
        if self.is_fresh or speech.is_voiced:
            self.pause_start = self.position
        self.pause_end = self.position + 0.4
        self.is_pausing = not speech.is_voiced and self.position < self.pause_start + 1.0

    def _set_pause(self, start: float, end: float) -> None:
        self.pause_start = start
        self.pause_end = end
        self.is_pausing = self.position < end and end - start >= _SHORTEST_PAUSE
