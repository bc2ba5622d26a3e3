# Generated from mien/act/Tone.hx. Do not edit.

from __future__ import annotations

from typing import TYPE_CHECKING

from ..emotion.emotion_controller import EmotionController
from ..markup import style_tags
from ..markup.mark_kind import MarkKind

if TYPE_CHECKING:
    from ..markup.mark import Mark
    from ..markup.script import Script
    from ..markup.script_word import ScriptWord


class Tone:
    """Colours a Script's voice by the character's emotion, and from each emotion tag on by that tag's."""

    __slots__ = ("_rate", "_pitch", "_volume", "_end")

    def __init__(self) -> None:
        self._rate = 1.0
        self._pitch = 1.0
        self._volume = 1.0
        # The written word before which a tag's emotion ends, or -1.
        self._end = -1

    def apply(self, script: Script, emotion: EmotionController) -> None:
        self._take(emotion)
        count = 0
        next = 0
        for word in script.words:
            if count == self._end:
                self._take(emotion)
            while next < len(script.marks) and script.marks[next].word <= count:
                if script.marks[next].kind == MarkKind.EMOTION:
                    self._foresee(script.marks[next], emotion)
                next += 1
            self._colour(word)
            count += 0 if word.written == "" else 1

    def _foresee(self, mark: Mark, emotion: EmotionController) -> None:
        """Asks a stand-in, since the character must not feel it yet."""
        stand_in = EmotionController()
        stand_in._enabled = emotion._enabled
        stand_in._weight = emotion._weight
        stand_in._threshold = emotion._threshold
        stand_in._voice_amount = emotion._voice_amount
        stand_in._stir(emotion._index_of(mark.name), mark.amount)
        self._take(stand_in)
        self._end = mark.word + mark.words if mark.words > 0 else -1

    def _take(self, emotion: EmotionController) -> None:
        self._rate = emotion.voice_rate
        self._pitch = emotion.voice_pitch
        self._volume = emotion.voice_volume

    def _colour(self, word: ScriptWord) -> None:
        word.rate *= self._rate
        word.pitch *= self._pitch
        word.volume *= self._volume
        style_tags.limit(word)
