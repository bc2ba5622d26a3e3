# Generated from mien/behaviour/ConfidenceController.hx. Do not edit.

from __future__ import annotations

from typing import TYPE_CHECKING, Final

from .. import checks, support
from ..control.controller import Controller
from ..control.stage import LONG_AGO as STAGE_LONG_AGO
from ..math import scalar
from .cues import Cues
from .moment import Moment
from .rewriter import Rewriter

if TYPE_CHECKING:
    from ..act.act_controller import ActController
    from ..control.stage import Stage
    from ..markup.script import Script
    from ..markup.script_word import ScriptWord
    from ..pose.mixer import Mixer
    from ..speech.speech_controller import SpeechController

# Seconds for every cue to fade, after which it costs nothing.
_SETTLING: Final = 8.0


class ConfidenceController(Controller):
    """Shows how sure the character is of what it says, after ENGAGE; and how important and urgent that is.

    Each of the other settings is an effect at a level of 0, and shrinks in step to nothing at 1. They are tuned
    by eye.
    """

    __slots__ = ("_level", "_importance", "_urgency", "_at_start", "_before_prepositions", "_before_verbs",
        "_before_nouns", "_before_new_words", "_filler_share", "_hesitation", "_slowing", "_stumble_slowing",
        "_head_drop", "_head_tilt", "_nod_shrink", "_blink_rate", "_blink_length", "_frown", "_cheek_puff", "_anxiety",
        "_gaze_avoidance", "_doubt", "_gravity", "_haste", "_moment", "_cues", "_busy")

    level = checks.Setting(float, 0, 1)
    """How sure it is, where no tag says. At 1 nothing shows."""

    importance = checks.Setting(float, 0, 1)
    """How much its words matter, where no tag says: slower, louder, with larger nods and more eye contact."""

    urgency = checks.Setting(float, 0, 1)
    """How pressing its words are, where no tag says: faster and higher, with wide eyes and brisk gestures."""

    at_start = checks.Setting(float, 0, 1)
    """The chance of a stumble, which is a filler or a silent hesitation, at the start of a sentence."""

    before_prepositions = checks.Setting(float, 0, 1)
    """The chance of a stumble before a preposition."""

    before_verbs = checks.Setting(float, 0, 1)
    """The chance of a stumble before a verb."""

    before_nouns = checks.Setting(float, 0, 1)
    """The chance of a stumble before a noun."""

    before_new_words = checks.Setting(float, 0, 1)
    """The chance of a stumble before a name or a long noun, the first time that a text has it."""

    filler_share = checks.Setting(float, 0, 1)
    """The share of stumbles that are fillers, such as "um". The rest are silent."""

    hesitation = checks.Setting(float, 0, 3)
    """The mean length of a silent hesitation."""

    slowing = checks.Setting(float, 0, 0.5)
    """The share of its speed that all speech loses."""

    stumble_slowing = checks.Setting(float, 0, 0.5)
    """The share that the words on either side of a stumble lose as well."""

    head_drop = checks.Setting(float, 0, 25)
    """How far the head drops."""

    head_tilt = checks.Setting(float, 0, 20)
    """How far the head tilts in a silent hesitation."""

    nod_shrink = checks.Setting(float, 0, 1)
    """The share of their size that automatic nods and beats lose."""

    blink_rate = checks.Setting(float, 0.25, 5)
    """How many times as often it blinks in a silent hesitation. At other times the change is half as great."""

    blink_length = checks.Setting(float, 0.5, 3)
    """How many times as long those blinks last."""

    frown = checks.Setting(float, 0, 1)
    """How deeply it frowns during a filler."""

    cheek_puff = checks.Setting(float, 0, 1)
    """How fully it puffs its cheeks in a silent hesitation, which it does at most every 5 s."""

    anxiety = checks.Setting(float, 0, 1)
    """The strength of its anxious look, a blend of fear and anger."""

    gaze_avoidance = checks.Setting(float, 0, 1)
    """How much of its time in eye contact it loses, as a share."""

    def __init__(self) -> None:
        super().__init__()
        self._level = 1.0
        self._importance = 0.0
        self._urgency = 0.0
        self._at_start = 0.9
        self._before_prepositions = 0.3
        self._before_verbs = 0.25
        self._before_nouns = 0.2
        self._before_new_words = 0.6
        self._filler_share = 0.55
        self._hesitation = 0.8
        self._slowing = 0.15
        self._stumble_slowing = 0.15
        self._head_drop = 10.0
        self._head_tilt = 9.0
        self._nod_shrink = 0.6
        self._blink_rate = 2.6
        self._blink_length = 1.8
        self._frown = 0.7
        self._cheek_puff = 0.7
        self._anxiety = 0.6
        self._gaze_avoidance = 0.4
        # One less the confidence; the importance; and the urgency: those of the word that it is at, or the settings'.
        self._doubt = 0.0
        self._gravity = 0.0
        self._haste = 0.0
        self._moment = Moment()
        self._cues = Cues()
        # When it last had anything to show.
        self._busy = STAGE_LONG_AGO

    def _rewrite(self, script: Script) -> None:
        """Gives a script its stumbles and its ways of speaking: the same for the same text, seed and settings."""
        is_coloured = False
        for word in script.words:
            is_coloured = is_coloured or self._doubt_of(word) + self._importance_of(word) + self._urgency_of(word) > 0.0
        if is_coloured:
            # Wandering draws nothing, so it tells the seed and leaves the stream as it is.
            rewriter = Rewriter()
            rewriter.rewrite(script, self, support.to_int(1000000000.0 * self._random.wander(0, 0.0)))

    def _doubt_of(self, word: ScriptWord) -> float:
        return 0.0 if not self._enabled else 1.0 - (self._level if word.confidence < 0.0 else word.confidence)

    def _importance_of(self, word: ScriptWord) -> float:
        return 0.0 if not self._enabled else self._importance if word.importance < 0.0 else word.importance

    def _urgency_of(self, word: ScriptWord) -> float:
        return 0.0 if not self._enabled else self._urgency if word.urgency < 0.0 else word.urgency

    def _direct(self, stage: Stage, act: ActController, speech: SpeechController) -> None:
        if (self._level == 1.0 and self._importance + self._urgency == 0.0 and not act.is_performing
                and self._time > self._busy + _SETTLING):
            return
        self._moment.update(act, speech, self._time)
        if self._moment.is_scripted:
            self._doubt = self._doubt_of(act._script.words[self._moment.word])
            self._gravity = self._importance_of(act._script.words[self._moment.word])
            self._haste = self._urgency_of(act._script.words[self._moment.word])
        else:
            self._doubt = 1.0 - self._level if self._enabled else 0.0
            self._gravity = self._importance if self._enabled else 0.0
            self._haste = self._urgency if self._enabled else 0.0
        if self._doubt + self._gravity + self._haste > 0.0:
            self._busy = self._time
        if self._time > self._busy + _SETTLING:
            return

        # A recording cannot be given stumbles, so the pauses within it stand for both kinds.
        is_own_pause = self._moment.is_interrupted(act)
        is_planned = self._moment.is_hesitating(act)
        is_silent = is_planned or is_own_pause
        knit = 1.0 if self._moment.is_filling(act) else 0.6 if is_own_pause and not is_planned else 0.0
        self._cues.hold(self._doubt, self._gravity, self._haste)
        self._cues.stumble(knit * self._frown * self._doubt, self._head_tilt * self._doubt if is_silent else 0.0,
            self._random)
        self._cues.puff(self._moment.pause_end - self._moment.position if is_silent else 0.0,
            self._cheek_puff * self._doubt, self._time)

        unease = self._weight * self._doubt * (1.0 if is_silent else 0.5)
        stage.manner.blink_rate *= (scalar.lerp(1.0, self._blink_rate, unease)
            * (1.0 - 0.3 * self._weight * self._gravity))
        stage.manner.blink_length *= scalar.lerp(1.0, self._blink_length, unease)
        stage.manner.breath_rate *= 1.0 + 0.5 * self._weight * self._haste
        stage.manner.energy *= 1.0 + 0.3 * self._weight * self._cues.haste.value

    def _tick(self, stage: Stage) -> None:
        pass

    def _apply(self, stage: Stage, mixer: Mixer) -> None:
        if stage.tick_start <= self._busy + _SETTLING:
            self._cues.apply(mixer, stage.blend, self._head_drop, self._anxiety)
