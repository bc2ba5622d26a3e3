# Generated from mien/act/WordTimes.hx. Do not edit.
"""Gives a Script's words their times where no one has measured them, and their stresses."""

from __future__ import annotations

from typing import TYPE_CHECKING, Final

from ..markup import writing
from ..markup.ending import Ending
from ..speech.alphabet import Alphabet
from ..speech.reading import Reading
from ..speech.utterance import Utterance

if TYPE_CHECKING:
    from ..markup.script import Script
    from ..markup.script_word import ScriptWord
    from ..speech.outline import Outline
    from ..speech.speech_controller import SpeechController

# The seconds of a letter at an ordinary pace, and of what a word takes besides.
_LETTER: Final = 0.055
_WORD: Final = 0.07

# With no vowels to go by, the stress falls this far through a word, and no later than the second figure.
_STRESS_SHARE: Final = 0.4
_LATEST_STRESS: Final = 0.2


def guess(script: Script, first: int, end: int) -> list[float]:
    """Each word's seconds, from its spelling. A digit or an ideograph counts as four letters."""
    lengths: list[float] = []
    for i in range(first, end):
        seconds = _WORD
        for code in writing.letters(script.words[i].spoken):
            seconds += 4.0 * _LETTER if code <= ord("9") or code >= 0x2E80 else _LETTER
        lengths.append(seconds)
    return lengths


def _natural_seconds(script: Script, first: int, lengths: list[float]) -> float:
    """The seconds from the start of the first word to the end of the last, at their own pace."""
    seconds = 0.0
    for i in range(len(lengths)):
        seconds += lengths[i] / script.words[first + i].rate + (0.0 if i == 0 else _gap_before(script, first + i))
    return seconds


def spread(script: Script, first: int, lengths: list[float], from_: float, to: float) -> None:
    """Lays words of those lengths, from `first` on, between two times."""
    pauses = 0.0
    for i in range(1, len(lengths)):
        pauses += script.words[first + i].pause
    # A pause that was asked for keeps its length, unless the words would have almost no time.
    natural = max(_natural_seconds(script, first, lengths), 0.001)
    is_tight = to - from_ < pauses + 0.3 * (natural - pauses) or natural - pauses < 0.001
    pace = (to - from_) / natural if is_tight else (to - from_ - pauses) / (natural - pauses)
    at = from_
    for i in range(len(lengths)):
        kept = 0.0 if is_tight else script.words[first + i].pause
        at += 0.0 if i == 0 else kept + pace * (_gap_before(script, first + i) - kept)
        script.words[first + i].start = min(at, to)
        at += pace * lengths[i] / script.words[first + i].rate
        script.words[first + i].end = min(at, to)


def estimate(script: Script, speech: SpeechController) -> None:
    """Lays the words over the sounds of the line that was given last; at a natural pace, if more may come."""
    lengths = guess(script, 0, len(script.words))
    is_playing = speech._current() == speech._lines
    start = speech._outline.start
    end = speech._duration() if speech._outline.end == 0.0 and is_playing else speech._outline.end
    if end == 0.0 or (is_playing and speech._feed.is_open):
        end = max(end, start + _natural_seconds(script, 0, lengths))
    spread(script, 0, lengths, start, end)


def mouth(script: Script, seconds: float, language: str) -> Utterance:
    """Times the words by the spelling rules, over `seconds` or at a natural pace, and gives them as a line."""
    reading = Reading()
    said: list[str] = []
    for word in script.words:
        said.append(word.spoken)
    lengths = reading.measure(said, language)
    before = script.words[0].pause if len(said) > 0 else 0.0
    whole = seconds if seconds > 0.0 else before + _natural_seconds(script, 0, lengths) + script.pause
    kept = min(1.0, 0.8 * whole / (before + script.pause)) if seconds > 0.0 and before + script.pause > 0.0 else 1.0
    spread(script, 0, lengths, kept * before, max(kept * before, whole - kept * script.pause))

    utterance = Utterance()
    utterance.alphabet = Alphabet.WORDS
    utterance.language = reading.utterance.language
    utterance.audio_seconds = whole
    for word in script.words:
        utterance.add(word.spoken, word.start, word.end)
    return utterance


def find_stresses(script: Script, outline: Outline) -> None:
    """The stress is the vowel that is marked so, or else the longest and fullest."""
    next = 0
    for word in script.words:
        word.stress = _by_rule(word)
        best = 0.0
        while next < len(outline.vowels) and outline.vowels[next].time < word.end:
            vowel = outline.vowels[next]
            # A last vowel is long without being stressed, so a later one must clearly outweigh an earlier.
            if vowel.time >= word.start and vowel.weight > 1.3 * best:
                best = vowel.weight
                word.stress = vowel.time
            next += 1


def _by_rule(word: ScriptWord) -> float:
    return word.start + min(_STRESS_SHARE * (word.end - word.start), _LATEST_STRESS)


def _gap_before(script: Script, index: int) -> float:
    """A pause that is asked for takes the place of the punctuation's."""
    ending = script.words[index - 1].ending
    if script.words[index].pause > 0.0:
        return script.words[index].pause
    return 0.0 if ending == Ending.NONE else 0.18 if ending == Ending.COMMA else 0.35
