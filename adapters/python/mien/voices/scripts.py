"""Speaks prepared markup: each word in its spoken form and manner, with its written form kept for captions."""

from __future__ import annotations

from bisect import bisect_right
from collections.abc import Generator, Sequence
from contextlib import closing
from itertools import accumulate, dropwhile

from ..errors import MienError
from ..generated.markup.script import Script
from ..generated.markup.script_word import ScriptWord
from ..markup import read_script
from ..utterance import Utterance, Word
from .engine import Engine
from .lines import joined, speak_each
from .prosody import Delivery, delivered

# What a strong emphasis does to a word. Tuned against the default voice's own accents.
_SLOWER, _HIGHER, _LOUDER = 0.2, 0.15, 0.3


def speak_script(engine: Engine, markup: str, is_whole: bool) -> Generator[Utterance, None, None]:
    """Each sentence, timed from 0, with its share of the markup; or all as one line."""
    script = read_script(markup)
    ends = list(accumulate(_size(word.spoken) for word in script.words))
    text = " ".join(word.spoken for word in script.words)
    last_sound = _size("".join(dropwhile(lambda character: not character.isalnum(), reversed(text))))
    first, size = 0, 0
    waiting: list[Utterance] = []
    with closing(speak_each(engine, text)) as sentences:
        for sentence in sentences:
            size += _size(sentence.text)
            waiting.append(sentence)
            end = bisect_right(ends, size)
            # Without spaces, as in Chinese, one word of the script may hold several sentences. And one that makes no
            # sound, such as "...", goes with its neighbour, so that its tags are kept.
            if not is_whole and sentence.words and end > first and ends[end - 1] == size < last_sound:
                yield _performed(script.part(first, end), waiting)
                first, waiting = end, []
    if any(sentence.words for sentence in waiting):
        yield _performed(script.part(first, len(ends)), waiting)
    elif is_whole:
        raise MienError("there is nothing to say: the text has no words")


def _size(text: str) -> int:
    """The characters that cutting a text into sentences and words leaves alone."""
    return sum(character.isprintable() and not character.isspace() for character in text)


def _performed(script: Script, sentences: Sequence[Utterance]) -> Utterance:
    line = joined("", (sentence for sentence in sentences if sentence.words))
    ends, size = [], 0
    for sentence in sentences:
        ends += [size + own for own in accumulate(_size(word.text) for word in sentence.words)]
        size += _size(sentence.text)
    line.words = _timed(script.words, line.words, ends)
    line = delivered(line, [_delivery(word) for word in script.words], script.pause)
    line.markup, line.spoken = script.write(), line.words
    written = zip((word.written for word in script.words), line.spoken, strict=True)
    line.words = [Word(text, start, end) for text, (_, start, end) in written if text]
    line.text = " ".join(word.text for word in line.words)
    return line


def _timed(words: Sequence[ScriptWord], heard: Sequence[Word], ends: Sequence[int]) -> list[Word]:
    """Both lists cut the same text, in different places. `ends` says where in it each word that was heard ends."""
    timed, at, latest = [], 0, 0.0
    for word in words:
        first = heard[min(bisect_right(ends, at), len(heard) - 1)]
        at += _size(word.spoken)
        last = heard[min(bisect_right(ends, at - 1), len(heard) - 1)]
        start = max(first.start, latest)
        latest = max(start, last.end) if any(map(str.isalnum, word.spoken)) or len(words) == 1 else start
        timed.append(Word(word.spoken, start, latest))
    return timed


def _delivery(word: ScriptWord) -> Delivery:
    stress = word.emphasis
    rate, pitch = word.rate * (1 - _SLOWER * stress), word.pitch * (1 + _HIGHER * stress)
    return Delivery(rate, pitch, word.volume * (1 + _LOUDER * stress), word.pause)
