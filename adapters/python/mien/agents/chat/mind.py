"""A character that nobody sees, which keeps a conversation's emotion and gives its lines their tone.

The one on show belongs to another thread, or to a page. It is sent the same commands, and so feels the same.
"""

from __future__ import annotations

import threading
from collections.abc import Callable, Iterator

from ...character import Character
from ...commands import schema
from ...files import FilePath
from ...generated.markup.mark_kind import MarkKind
from ...generated.markup.script import Script
from ...markup import read_script
from ...profiles import Profile
from ...utterance import Utterance

SETTINGS = {"emotion.sustain": 8.0, "emotion.decay": 25.0}
"""Unless a profile says otherwise. An emotion has to outlast the user's typing to colour the next reply."""
LONGEST_PAUSE = 3.0

_NEEDED = ("act", "confidence", "emotion")


class Mind:
    def __init__(self, profile: Profile, seed: int, clock: Callable[[], float]) -> None:
        self.profile = Profile({"settings": SETTINGS | profile.settings, "expressions": profile.expressions})
        self._character = Character(seed, profile=self.profile)
        self._character.act.lenient = True
        for name in schema().keys() - _NEEDED:
            getattr(self._character, name).enabled = False
        self._clock, self._start = clock, clock()
        self._lock = threading.Lock()
        self._settle()

    def emotion(self) -> str:
        with self._lock:
            self._catch_up()
            return self._character.emotion.name

    def feel(self, pleasure: float, arousal: float, dominance: float) -> str:
        with self._lock:
            self._catch_up()
            self._character.emotion.impulse(pleasure, arousal, dominance)
            self._settle()
            return self._character.emotion.name

    def prepare(self, markup: str) -> Script:
        """With its bad tags dropped, in the tone of this moment. Then its <emotion> tags are felt."""
        script = read_script(markup, lenient=True)
        for word in script.words:
            word.pause = min(word.pause, LONGEST_PAUSE)
        script.pause = min(script.pause, LONGEST_PAUSE)
        with self._lock:
            self._catch_up()
            self._character.prepare(script.write())
            script.read(self._character.act.prepared)
            for mark in script.marks:
                if mark.kind == MarkKind.EMOTION:
                    self._character.emotion.feel(mark.name, mark.amount)
                    self._settle()
        return script

    def voice(self, prepared: str, voice: FilePath | None) -> Iterator[Utterance]:
        with self._lock:
            return self._character.voice(prepared, voice)

    def _settle(self) -> None:
        """Runs ahead of the clock, since a new emotion has its name only when it has risen."""
        emotion = self._character.emotion
        self._character.skip_to(self._character.time + max(emotion.fast_transition, emotion.slow_transition))

    def _catch_up(self) -> None:
        character = self._character
        behind = self._clock() - self._start - character.time
        # Any longer changes nothing.
        step = min(behind, character.emotion.sustain + character.emotion.decay + 1)
        if step > 0:
            character.skip_to(character.time + step)
            self._start += behind - step
