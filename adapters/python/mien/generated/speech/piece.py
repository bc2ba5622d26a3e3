# Generated from mien/speech/Piece.hx. Do not edit.

from __future__ import annotations

from typing import TYPE_CHECKING, Final

from .. import support
from ..control.status import Status
from .alphabet import Alphabet
from .cue import Cue
from .phone_map import PhoneMap
from .phone_map import MOST_SYMBOLS as PHONE_MAP_MOST_SYMBOLS
from .reading import Reading
from .sound import NEUTRAL as SOUND_NEUTRAL
from .sound import NOTHING as SOUND_NOTHING
from .speech_source import SpeechSource
from .track import ONSET as TRACK_ONSET
from .vowel import Vowel
from .vowel import MARKED as VOWEL_MARKED

if TYPE_CHECKING:
    from .sound import Sound
    from .utterance import Utterance

# Timings may outlast their sound by this many seconds and still be right.
_ROUNDING: Final = 0.05


class Piece:
    """A line, or a part of one, turned from whatever it was given as into sounds."""

    __slots__ = ("cues", "unknown", "alphabet", "source", "is_overrun", "was_unordered", "vowels")

    def __init__(self) -> None:
        self.cues: list[Cue] = []
        # The symbols that the map lacks, each once.
        self.unknown: list[str] = []
        self.alphabet = Alphabet.IPA
        self.source = SpeechSource.PHONES
        # Whether its phones went on after its sound.
        self.is_overrun = False
        self.was_unordered = False
        self.vowels: list[Vowel] = []

    def read(self, utterance: Utterance, map: PhoneMap) -> Status:
        self.was_unordered = utterance.validate() == Status.OUT_OF_ORDER
        if self.was_unordered:
            return self._read_in_order(utterance._sorted(), map)
        return self._read_in_order(utterance, map)

    def _read_in_order(self, utterance: Utterance, map: PhoneMap) -> Status:
        valid = utterance.validate()
        if valid != Status.OK:
            return valid
        status = self._interpret(utterance, map)
        if utterance.audio_seconds > 0.0:
            self._fit(utterance.audio_seconds)
        return status

    def _interpret(self, utterance: Utterance, map: PhoneMap) -> Status:
        if utterance.alphabet != Alphabet.WORDS and utterance.alphabet != Alphabet.CHARACTERS:
            is_visemes = utterance.alphabet >= Alphabet.OCULUS
            self.source = SpeechSource.VISEMES if is_visemes else SpeechSource.PHONES
            return self._take(utterance, map)
        reading = Reading()
        understood = reading.read_timed(utterance)
        return self._take_reading(reading, utterance.alphabet, map) if understood == Status.OK else understood

    def read_text(self, text: str, seconds: float, language: str, map: PhoneMap) -> Status:
        reading = Reading()
        understood = reading.read_text(text, seconds, language)
        return self._take_reading(reading, Alphabet.WORDS, map) if understood == Status.OK else understood

    def _fit(self, seconds: float) -> None:
        """Makes it end with its sound, on a mark that shows nothing."""
        self.is_overrun = len(self.cues) > 0 and self.cues[len(self.cues) - 1].end > seconds + _ROUNDING
        limit = max(0.0, seconds - TRACK_ONSET) if self.is_overrun else seconds
        while len(self.cues) > 0 and self.cues[len(self.cues) - 1].start >= limit:
            self.cues.pop()
        end = len(self.cues)
        for i in range(end):
            cue = self.cues[i]
            self.cues[i] = Cue(cue.sound, cue.start, min(cue.end, limit), cue.index_, cue.count_)
        self.cues.append(Cue(SOUND_NOTHING, seconds, seconds, 0, 1))

    def _take_reading(self, reading: Reading, given: Alphabet, map: PhoneMap) -> Status:
        status = self._take(reading.utterance, map)
        self.source = SpeechSource.GUESS if reading.is_guess else SpeechSource.SPELLING
        self.alphabet = given
        return status

    def _take(self, utterance: Utterance, map: PhoneMap) -> Status:
        symbols = PhoneMap.symbols_of(utterance)
        if len(symbols) > PHONE_MAP_MOST_SYMBOLS:
            return Status.WRONG_LENGTH
        self.alphabet = (map.detect(symbols, utterance.language)
            if utterance.alphabet == Alphabet.AUTO else utterance.alphabet)
        looks: list[list[Sound]] = []
        are_stressed: list[bool] = []
        vowel_weights: list[float] = []
        for symbol in symbols:
            sounds = map.sounds(symbol, self.alphabet, utterance.language)
            if len(sounds) == 0:
                self.unknown.append(symbol)
                sounds.append(SOUND_NEUTRAL)
            are_stressed.append(Vowel.is_marked(symbol, self.alphabet))
            vowel_weights.append(Vowel.weight_of(symbol, sounds[0], self.alphabet))
            looks.append(sounds)
        is_stressed = False
        for phone in utterance.phones:
            kind = support.index_of(symbols, phone.symbol)
            # A stress mark may stand on a consonant before its vowel.
            is_stressed = is_stressed or are_stressed[kind]
            if vowel_weights[kind] > 0.0:
                weight = VOWEL_MARKED if is_stressed else vowel_weights[kind] * (phone.end - phone.start)
                self.vowels.append(Vowel(0.5 * (phone.start + phone.end), weight))
                is_stressed = False
            sounds = looks[kind]
            for index in range(len(sounds)):
                self.cues.append(Cue(sounds[index], phone.start, phone.end, index, len(sounds)))
        return Status.OK
