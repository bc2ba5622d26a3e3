# Generated from mien/behaviour/Accents.hx. Do not edit.

from __future__ import annotations

from typing import TYPE_CHECKING, Final

from ..control.stage import LONG_AGO as STAGE_LONG_AGO
from .stress import Stress
from .stress import HEAVIEST as STRESS_HEAVIEST
from .stresses import Stresses

if TYPE_CHECKING:
    from ..act.act_controller import ActController
    from ..speech.speech_controller import SpeechController
    from .moment import Moment

# How many seconds ahead it chooses.
_NOTICE: Final = 0.6

# After this many seconds with no accent, a lesser word will do.
_LULL: Final = 2.2


class Accents:
    """Chooses the few stressed syllables that get an accent, early enough for a hand to get there."""

    __slots__ = ("stresses", "chosen", "_chosen_time", "_next", "_searched")

    def __init__(self) -> None:
        self.stresses = Stresses()
        # The latest choice.
        self.chosen = Stress(0.0, 0.0, 0.0)
        # The character's time at which that sounds.
        self._chosen_time = STAGE_LONG_AGO
        # The next stress to judge; or, for audio, how many seconds have been searched.
        self._next = 0
        self._searched = 0.0

    def rewind(self) -> None:
        """Judges the line anew from where it is."""
        self._next = 0
        self._searched = 0.0

    def choose(self, moment: Moment, act: ActController, speech: SpeechController, time: float, gap: float) -> bool:
        """Returns whether it has made a new choice, at least `gap` seconds after the last unless that is an
        emphasis.
        """
        if not self.stresses.are_timed(moment, speech):
            return self._listen(moment, speech, time, gap)
        count = self.stresses.count(moment, act, speech)
        while self._next < count:
            stress = self.stresses.at(self._next, moment, act, speech)
            wait = stress.time - moment.position
            if wait > _NOTICE:
                return False
            self._next += 1
            rest = time + wait - self._chosen_time
            is_due = rest >= gap and stress.weight >= (0.3 if min(rest, stress.time) > gap + _LULL else 0.5)
            is_asked = stress.weight > STRESS_HEAVIEST and rest > 0.25
            if wait > -0.05 and (is_asked or (is_due and not self._is_outweighed(stress, gap, moment, act, speech))):
                self.chosen = stress
                self._chosen_time = time + wait
                return True
        return False

    def _is_outweighed(self, stress: Stress, gap: float, moment: Moment, act: ActController,
            speech: SpeechController) -> bool:
        """Whether taking this one would shut out a better one that follows."""
        count = self.stresses.count(moment, act, speech)
        for i in range(self._next, self._next + 16 if self._next + 16 < count else count):
            later = self.stresses.at(i, moment, act, speech)
            if later.time < stress.time + gap and later.weight > stress.weight + 0.1:
                return True
        return False

    def _listen(self, moment: Moment, speech: SpeechController, time: float, gap: float) -> bool:
        """Audio that waits to be played is searched ahead. A microphone's stresses are known only as they pass."""
        horizon = min(moment.position + _NOTICE, speech._duration())
        self._searched = max(self._searched, min(moment.position, horizon) - 0.1)
        while self._searched < horizon:
            from_ = self._searched
            self._searched = min(from_ + 0.02, horizon)
            sounds = time + self._searched - moment.position
            if sounds - self._chosen_time >= gap and speech._feed.hearing.has_stress(from_, self._searched):
                self.chosen = Stress(self._searched, self._searched + 0.2, 0.85)
                self._chosen_time = sounds
                return True
        return False
