"""Changes the pace, pitch and loudness of single words in a spoken line, and puts pauses between them.

No engine here can do that word by word, and speaking a sentence in pieces would break its melody. So the sound is
changed afterwards, by Praat's overlap-add, and the phones are moved with it.
"""

from __future__ import annotations

import threading
from collections.abc import Sequence
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from ..errors import MienError
from ..generated.speech.phone import Phone
from ..utterance import Utterance, Word
from .piper import HINT

SLOWEST, FASTEST = 0.4, 3.0
"""Praat's output holds three times its input."""

_GLIDE = 0.015  # seconds over which one word's manner gives way to the next, at each edge
_FADE = 0.008  # seconds, on each side of a pause
_KNEE = 0.9  # of full scale, above which a loud sound is rounded off
_SHORTEST = 0.1  # seconds that Praat needs to find a pitch in

_praat = threading.Lock()

_Wave = NDArray[np.float64]


class Delivery(NamedTuple):
    """How one word is said. Factors of 1 leave it as the voice had it."""

    rate: float = 1.0
    pitch: float = 1.0
    volume: float = 1.0
    pause: float = 0.0
    """Seconds of silence added before it."""


def delivered(line: Utterance, deliveries: Sequence[Delivery], last_pause: float = 0.0) -> Utterance:
    """A new line, with a Delivery for each of its words."""
    assert line.audio is not None
    if not last_pause and all(delivery == Delivery() for delivery in deliveries):
        return line
    rate = line.sample_rate
    length = len(line.audio) / rate
    rates, pitches, volumes, pauses = (np.array(column, float) for column in zip(*deliveries, strict=True))

    # Each word rules from its start to the next one's, so the gaps keep pace too.
    starts = np.array([word.start for word in line.words])
    edges = np.concatenate([[0.0], starts[1:], [max(length, starts[-1])]])
    glides = np.minimum(_GLIDE, np.diff(edges) / 3)
    knots = np.column_stack([edges[:-1] + glides, edges[1:] - glides]).ravel()
    stretches = np.repeat(1 / np.clip(rates, SLOWEST, FASTEST), 2)

    times = np.arange(len(line.audio) + 1) / rate
    wave = line.audio / 32768 * np.interp(times[:-1], knots, np.repeat(volumes, 2))
    moved = times
    if ((rates != 1).any() or (pitches != 1).any()) and length >= _SHORTEST:
        wave = _overlap_add(wave, rate, knots, stretches, np.repeat(pitches, 2))
        moved = np.concatenate([[0.0], np.cumsum(np.interp(times[:-1], knots, stretches))]) / rate

    gaps = [(start, round(pause * rate)) for start, pause in zip(starts, pauses, strict=True) if pause]
    wave = _with_gaps(wave, rate, [(round(np.interp(start, times, moved) * rate), count) for start, count in gaps])
    wave = np.pad(wave, (0, round(last_pause * rate)))

    def span(start: float, end: float) -> tuple[float, float]:
        waited = sum(count for at, count in gaps if at <= start) / rate
        first, last = np.interp([start, end], times, moved) + waited
        return float(first), float(last)

    made = Utterance((), line.alphabet, line.language)
    made.phones += [Phone(symbol, *span(start, end)) for symbol, start, end in line.phones]
    made.words = [Word(text, *span(start, end)) for text, start, end in line.words]
    made.text, made.sample_rate = line.text, rate
    made.audio = np.rint(_rounded_off(wave) * 32767).astype(np.int16)
    if (end := len(wave) / rate) > made.duration:
        made.add("", made.duration, end)
    return made


def _overlap_add(wave: _Wave, rate: int, knots: _Wave, stretches: _Wave, pitches: _Wave) -> _Wave:
    try:
        from parselmouth import Sound, praat
    except ImportError:
        raise MienError(f"changing a voice's rate or pitch needs Parselmouth: {HINT}") from None
    length = len(wave) / rate
    with _praat:
        # Praat cuts unvoiced sound at random.
        praat.run("random_initializeWithSeedUnsafelyButPredictably(1)")
        work = praat.call(Sound(wave, rate), "To Manipulation", 0.01, 60, 500)
        durations = praat.call("Create DurationTier", "pace", 0, length)
        for time, stretch in zip(knots, stretches, strict=True):
            praat.call(durations, "Add point", time, stretch)
        praat.call([work, durations], "Replace duration tier")

        melody, changed = praat.call(work, "Extract pitch tier"), praat.call("Create PitchTier", "melody", 0, length)
        for index in range(1, praat.call(melody, "Get number of points") + 1):
            time, hertz = (praat.call(melody, ask, index) for ask in ("Get time from index", "Get value at index"))
            praat.call(changed, "Add point", time, hertz * np.interp(time, knots, pitches))
        praat.call([work, changed], "Replace pitch tier")
        return np.array(praat.call(work, "Get resynthesis (overlap-add)").values[0])


def _with_gaps(wave: _Wave, rate: int, gaps: Sequence[tuple[int, int]]) -> _Wave:
    """Each gap is a place and a length, in samples."""
    pieces = np.split(wave, [at for at, _ in gaps])
    whole = [pieces[0]]
    for (_, count), after in zip(gaps, pieces[1:], strict=True):
        for edge in (whole[-1][::-1], after):
            faded = min(round(_FADE * rate), len(edge))
            edge[:faded] *= np.linspace(0, 1, faded)
        whole += [np.zeros(count), after]
    return np.concatenate(whole)


def _rounded_off(wave: _Wave) -> _Wave:
    excess = np.maximum(np.abs(wave) - _KNEE, 0)
    return np.asarray(wave - np.sign(wave) * (excess - (1 - _KNEE) * np.tanh(excess / (1 - _KNEE))))
