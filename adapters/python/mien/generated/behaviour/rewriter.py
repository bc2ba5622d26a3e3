# Generated from mien/behaviour/Rewriter.hx. Do not edit.

from __future__ import annotations

from typing import TYPE_CHECKING, Final

from .. import support
from ..markup.ending import Ending
from ..math.random_stream import RandomStream
from .history import History
from .parse import Parse
from .word_class import WordClass

if TYPE_CHECKING:
    from ..markup.script import Script
    from ..markup.script_word import ScriptWord
    from .confidence_controller import ConfidenceController

_NEVER: Final = 1000000000.0
_FILLERS: Final[tuple[str, ...]] = ("um,", "uh,", "um,", "er,")


class Rewriter:
    """What confidence, importance and urgency do to a script before a voice speaks it.

    Each word has a level of doubt at which it stumbles, drawn from the text and the seed alone. So less
    confidence only ever adds stumbles to those that more would have.
    """

    __slots__ = ("_draws", "_thresholds")

    def __init__(self) -> None:
        self._draws = RandomStream()
        self._thresholds: list[float] = []

    def rewrite(self, script: Script, settings: ConfidenceController, seed: int) -> None:
        parse = Parse(script)
        self._draws.restart(seed, "")
        for token2 in parse.tokens:
            self._draws.restart(support.to_int(self._draws.uniform() * 2000000000.0), token2.base)
        said = History()
        for i in range(len(parse.tokens)):
            sentence = script.words[parse.places[i]].sentence
            opens = i == 0 or sentence != script.words[parse.places[i - 1]].sentence
            is_new_term = parse.is_term(i) and said.add(parse.tokens[i].stem)
            chance = (settings._at_start if opens else settings._before_new_words
                if is_new_term else Rewriter._chance_of(parse, i, settings))
            draw = self._draws.uniform()
            self._thresholds.append(draw / chance if chance > 0.0 else _NEVER)

        given: list[ScriptWord] = []
        for word in script.words:
            given.append(word.copy())
        script.words.clear()
        token = 0
        for word in given:
            Rewriter._colour(word, settings)
            if not word.is_filler:
                self._stumble(script, word, token, parse.is_english, settings)
                token += 1
            script.words.append(word.copy())

    @staticmethod
    def _chance_of(parse: Parse, i: int, settings: ConfidenceController) -> float:
        subject = parse.class_of(i)
        match subject:
            case WordClass.NOUN:
                return settings._before_nouns
            case WordClass.VERB:
                return settings._before_verbs
            case WordClass.PREPOSITION:
                return settings._before_prepositions
            case _:
                return 0.0

    @staticmethod
    def _colour(word: ScriptWord, settings: ConfidenceController) -> None:
        gravity = settings._importance_of(word)
        haste = settings._urgency_of(word)
        word.rate *= ((1.0 - settings._slowing * settings._doubt_of(word)) * (1.0 - 0.12 * gravity)
            * (1.0 + 0.25 * haste))
        word.pitch *= 1.0 - 0.04 * gravity + 0.08 * haste
        word.volume *= 1.0 + 0.15 * max(gravity, haste)

    def _stumble(self, script: Script, word: ScriptWord, token: int, may_fill: bool,
            settings: ConfidenceController) -> None:
        """Puts a filler or a silence before `word`, which comes next in the script, if its doubt is great enough."""
        kind = self._draws.uniform()
        size = self._draws.between(0.75, 1.25)
        doubt = settings._doubt_of(word)
        patience = 1.0 - 0.5 * settings._urgency_of(word)
        count = len(script.words)
        has_stumbled = word.is_hesitation or (count > 0 and script.words[count - 1].is_filler)
        if has_stumbled or self._thresholds[token] >= doubt * patience or not self._is_first_of_neighbours(token):
            return

        slower = 1.0 - settings._stumble_slowing * doubt
        word.rate *= slower
        if count > 0 and script.words[count - 1].sentence == word.sentence:
            script.words[count - 1].rate *= slower
        if not may_fill or kind >= settings._filler_share:
            word.is_hesitation = True
            word.pause = max(word.pause, settings._hesitation * size * patience * (0.6 + 0.4 * doubt))
            return
        script.words.append(Rewriter._filler_for(word, _FILLERS[support.to_int(3.999 * kind / settings._filler_share)]))
        word.pause = 0.0

    def _is_first_of_neighbours(self, token: int) -> bool:
        """Of two words in a row, only the one that needs less doubt may stumble."""
        return ((token == 0 or self._thresholds[token] < self._thresholds[token - 1])
            and (token + 1 == len(self._thresholds) or self._thresholds[token] <= self._thresholds[token + 1]))

    @staticmethod
    def _filler_for(word: ScriptWord, sound: str) -> ScriptWord:
        """It takes over the word's pause, and its way of speaking."""
        filler = word.copy()
        filler.written = ""
        filler.spoken = sound
        filler.ending = Ending.COMMA
        filler.emphasis = 0.0
        filler.is_filler = True
        return filler
