"""Finds a user's turns in a stream of sound with Silero's detector, and their words with Whisper."""

from __future__ import annotations

from typing import Literal, NamedTuple

import numpy as np
from numpy.typing import ArrayLike, NDArray

from ...files import FilePath
from ...sound import from_array, resample
from .extra import library

RATE = 16_000
LONGEST_TURN = 28.0
"""Seconds, after which a turn is ended. Whisper takes 30."""

_WINDOW = 512  # samples that the detector judges at once
_STEP = 4  # windows gathered before it is run
_MEMORY = 24  # windows before them that it is given too, since it keeps no state between runs
_VOICED, _SILENT = 0.6, 0.35
_ONSET, _PAUSE, _END, _LEAD = 4, 9, 25, 10  # in windows of 32 ms
_MARGIN = 0.004  # seconds of sound on each side that resampling needs


class Heard(NamedTuple):
    kind: Literal["start", "pause", "text"]
    """The user began to speak, paused for 0.3 s, or finished. Every start has its text, which may be empty."""
    text: str = ""
    language: str = ""


class Listener:
    """`model` is a Whisper model's name or folder, as for `mien.from_audio`. With no language, each turn's is found."""

    def __init__(self, model: FilePath | None = None, language: str = "") -> None:
        self._detector = library("faster_whisper.vad", "listening").get_vad_model()
        self._whisper = library("mien.recordings.whisper", "listening").Whisper(model)
        self._language = language.replace("_", "-").partition("-")[0].lower()
        self._resampler = _Resampler(RATE)
        self._sound = np.zeros(0, np.float32)
        """The turn so far, or the last of the silence; then what has not been judged."""
        self._judged = 0
        self._first: int | None = None
        """The window at which the turn began."""
        self._run = 0
        """Voiced windows in a row outside a turn, and silent ones within it."""

    def feed(self, samples: ArrayLike, sample_rate: int) -> list[Heard]:
        """Takes the next piece of sound, of any size. The call that ends a turn waits for its words."""
        piece = from_array(samples, sample_rate)
        if sample_rate != self._resampler.rate:
            self._resampler = _Resampler(sample_rate)
        self._sound = np.concatenate([self._sound, self._resampler.push(piece) / np.float32(32768)])
        heard: list[Heard] = []
        while len(self._sound) >= (self._judged + _STEP) * _WINDOW:
            stretch = self._sound[max(0, self._judged - _MEMORY) * _WINDOW : (self._judged + _STEP) * _WINDOW]
            for chance in self._detector(stretch.copy()).ravel()[-_STEP:]:
                self._judged += 1
                heard += self._judge(float(chance))
            if self._first is None and (old := self._judged - _MEMORY) > 0:
                self._sound, self._judged = self._sound[old * _WINDOW :], _MEMORY
        return heard

    def _judge(self, chance: float) -> list[Heard]:
        if self._first is None:
            self._run = self._run + 1 if chance > _VOICED else 0
            if self._run < _ONSET:
                return []
            self._first, self._run = max(0, self._judged - _ONSET - _LEAD), 0
            return [Heard("start")]
        self._run = self._run + 1 if chance < _SILENT else 0
        if self._run < _END and (self._judged - self._first) * _WINDOW < LONGEST_TURN * RATE:
            return [Heard("pause")] if self._run == _PAUSE else []
        turn = self._sound[self._first * _WINDOW : self._judged * _WINDOW]
        self._first, self._run = None, 0
        language = self._language or self._whisper.language(turn)
        return [Heard("text", self._whisper.recognise(turn, language), language)]


class _Resampler:
    """Holds a little sound back, so that the joins between pieces make no clicks."""

    def __init__(self, rate: int) -> None:
        self.rate = rate
        self._period = rate // int(np.gcd(rate, RATE))  # After this many samples both rates are in step again.
        self._margin = -(-round(_MARGIN * rate) // self._period) * self._period
        self._held = np.zeros(self._margin, np.int16)

    def push(self, piece: NDArray[np.int16]) -> NDArray[np.int16]:
        self._held = np.concatenate([self._held, piece])
        ready = (len(self._held) - 2 * self._margin) // self._period * self._period
        if ready <= 0:
            return self._held[:0]
        made = resample(self._held[: ready + 2 * self._margin], self.rate, RATE)
        self._held = self._held[ready:]
        return made[self._margin * RATE // self.rate :][: ready * RATE // self.rate]
