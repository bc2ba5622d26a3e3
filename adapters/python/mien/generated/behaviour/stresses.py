# Generated from mien/behaviour/Stresses.hx. Do not edit.

from __future__ import annotations

from typing import TYPE_CHECKING

from .. import support
from ..markup.ending import Ending
from ..math import scalar
from ..speech import letters
from .stress import Stress
from .stress import HEAVIEST as STRESS_HEAVIEST

if TYPE_CHECKING:
    from ..act.act_controller import ActController
    from ..speech.phone import Phone
    from ..speech.speech_controller import SpeechController
    from .moment import Moment


class Stresses:
    """A timed line's stressed syllables, in order: its script's, or else those given for it, or else its long
    vowels.
    """

    __slots__ = ("_lines", "_counts", "_given")

    def __init__(self) -> None:
        # The lines that were given stresses, and how many each has in `_given`.
        self._lines: list[int] = []
        self._counts: list[int] = []
        self._given: list[Stress] = []

    def add(self, speech: SpeechController, phones: list[Phone]) -> None:
        """Keeps the marked phones for the latest line, and forgets those of lines that are over."""
        old_lines = self._lines.copy()
        old_counts = self._counts.copy()
        old = self._given.copy()
        self._lines.clear()
        self._counts.clear()
        self._given.clear()
        first = 0
        for i in range(len(old_lines)):
            if old_lines[i] >= speech._current() and old_lines[i] != speech._lines:
                self._lines.append(old_lines[i])
                self._counts.append(old_counts[i])
                for k in range(first, first + old_counts[i]):
                    self._given.append(old[k])
            first += old_counts[i]
        before = len(self._given)
        for phone in phones:
            length = phone.end - phone.start
            if Stresses.is_marked(phone.symbol):
                self._given.append(Stress(Stresses._onset(phone.start, phone.end), phone.end,
                    0.6 + 0.4 * Stresses._weigh(length)))
        self._lines.append(speech._lines)
        self._counts.append(len(self._given) - before)

    def covers(self, speech: SpeechController) -> bool:
        """Whether the playing line was given any, or none on purpose."""
        return len(self._lines) > 0 and speech.is_speaking and speech._current() in self._lines

    def are_timed(self, moment: Moment, speech: SpeechController) -> bool:
        """Whether they are known ahead, as those of audio are not."""
        return moment.is_scripted or not speech._feed.is_audio or self._given_for(moment.line) > 0

    def count(self, moment: Moment, act: ActController, speech: SpeechController) -> int:
        if moment.is_scripted:
            return len(act._script.words)
        return self._given_for(moment.line) if self._given_for(moment.line) > 0 else len(speech._track._segments)

    def at(self, i: int, moment: Moment, act: ActController, speech: SpeechController) -> Stress:
        if moment.is_scripted:
            return Stresses._of_word(act, i)
        if self._given_for(moment.line) == 0:
            return Stresses._of_sound(speech, i)
        first = 0
        for k in range(support.index_of(self._lines, moment.line)):
            first += self._counts[k]
        return self._given[first + i]

    def _given_for(self, line: int) -> int:
        index = support.index_of(self._lines, line)
        return 0 if index < 0 else self._counts[index]

    @staticmethod
    def _of_word(act: ActController, i: int) -> Stress:
        """Of a phrase's new words, the last takes the main accent."""
        word = act._script.words[i]
        usual = word.novelty * (1.0 if word.ending == Ending.NONE else STRESS_HEAVIEST)
        least = 1.0 if word.ending == Ending.EXCLAMATION else 0.0
        weight = STRESS_HEAVIEST + word.emphasis if word.emphasis > 0.0 else max(usual, least)
        return Stress(word.stress, word.end, 0.0 if word.is_filler else weight)

    @staticmethod
    def _of_sound(speech: SpeechController, i: int) -> Stress:
        """A vowel counts with the one that it glides on to, and a weak one hardly at all."""
        own = speech._track._segments[i]
        next = speech._track._segments[i + 1 if i + 1 < len(speech._track._segments) else i]
        end = next.end if next.sound.is_vowel() and next.start < own.end + 0.01 else own.end
        weight = own.sound.strength * Stresses._weigh(end - own.start) if own.sound.is_vowel() else 0.0
        return Stress(Stresses._onset(own.start, own.end), end, weight)

    @staticmethod
    def _onset(start: float, end: float) -> float:
        """An accent lands early in its vowel."""
        return start + min(0.5 * (end - start), 0.05)

    @staticmethod
    def _weigh(seconds: float) -> float:
        return scalar.ramp(seconds, 0.05, 0.16)

    @staticmethod
    def is_marked(symbol: str) -> bool:
        """As IPA, SAMPA and ARPAbet mark a main stress."""
        codes = support.code_points(symbol)
        return ((len(codes) > 0 and letters.has("ˈ'\"", codes[0]))
            or (len(codes) > 1 and codes[len(codes) - 1] == ord("1")))
