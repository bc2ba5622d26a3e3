"""Speaks a text sentence by sentence, through the cache, and joins the sentences into one line."""

from __future__ import annotations

from collections import deque
from collections.abc import Generator, Iterable
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from itertools import islice

import numpy as np

from ..errors import MienError
from ..generated.speech.phone import Phone
from ..generated.speech.utterance import LONGEST_SECONDS, MOST_PHONES
from ..sound import Samples, resample
from ..utterance import Utterance, Word
from . import cache
from .engine import Engine
from .sentences import split_sentences, without_false_stops
from .words import time_words

_AHEAD = 3  # sentences
_PAUSE = 0.3  # seconds between sentences, at least
_RATE_OF_SILENCE = 22_050


def speak_ahead(engine: Engine, text: str) -> Generator[Utterance, None, None]:
    """Each sentence that makes a sound. Played end to end they are the whole text, pauses included."""
    with closing(speak_each(engine, text)) as sentences:
        yield from (line for line in sentences if line.words)


def speak_each(engine: Engine, text: str) -> Generator[Utterance, None, None]:
    """The silent ones too, which have no words."""
    sentences = list(split_sentences(text))
    thread = ThreadPoolExecutor(1, "mien-voice")
    jobs = (
        thread.submit(_speak, engine, sentence, is_last=count == len(sentences))
        for count, sentence in enumerate(sentences, 1)
    )
    try:
        waiting = deque(islice(jobs, _AHEAD))
        while waiting:
            waiting.extend(islice(jobs, 1))
            yield waiting.popleft().result()
    finally:
        thread.shutdown(wait=False, cancel_futures=True)


def _speak(engine: Engine, sentence: str, is_last: bool) -> Utterance:
    line = cache.load(engine.identity, sentence)
    if line is None:
        line = engine.speak(without_false_stops(sentence))
        line.text, line.words = sentence, time_words(sentence, line, engine.pronounce)
        if not line.words:
            return line
        cache.store(engine.identity, line)
    if not is_last:
        _end_in_a_pause(line)
    return line


def _end_in_a_pause(line: Utterance) -> None:
    assert line.audio is not None
    missing = round((line.words[-1].end + _PAUSE) * line.sample_rate) - len(line.audio)
    if missing > 0:
        line.audio = np.pad(line.audio, (0, missing))
        start = line.duration if line.phones[-1].symbol else line.phones.pop().start
        line.add("", start, len(line.audio) / line.sample_rate)


def joined(text: str, sentences: Iterable[Utterance]) -> Utterance:
    whole = Utterance((), "ipa")
    whole.text, whole.sample_rate = text, _RATE_OF_SILENCE
    sounds: list[Samples] = []
    count = 0
    for line in sentences:
        assert line.audio is not None
        if not sounds:
            whole.alphabet, whole.language, whole.sample_rate = line.alphabet, line.language, line.sample_rate
        at = max(count / whole.sample_rate, whole.duration)
        whole.phones += [Phone(symbol, at + start, at + end) for symbol, start, end in line.phones]
        whole.words += [Word(word, at + start, at + end) for word, start, end in line.words]
        sounds.append(resample(line.audio, line.sample_rate, whole.sample_rate))
        count += len(sounds[-1])
        if len(whole.phones) > MOST_PHONES or whole.duration > LONGEST_SECONDS:
            raise MienError(f"spoken, the text passes the limit of {MOST_PHONES} phones or {LONGEST_SECONDS:g} s")
    whole.audio = np.concatenate([np.zeros(0, np.int16), *sounds])
    return whole
