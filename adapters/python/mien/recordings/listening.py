"""Visemes and stresses from the core's live analysis, which needs no words and no extra."""

from __future__ import annotations

from itertools import groupby

from ..generated import names
from ..generated.speech.hearing import Hearing
from ..generated.speech.mouth import Mouth
from ..sound import Samples, resample
from ..utterance import Utterance

_RATE = 16_000
_FPS = 100
_AT_REST = 0.1
_SHORTEST = 4  # frames; a briefer shape is only the way from one to the next


def _hear(samples: Samples, rate: int) -> tuple[Hearing, int]:
    """The analysis of all of it, and how many frames it fills."""
    hearing = Hearing()
    hearing.start(_RATE, True)
    sound = resample(samples, rate, _RATE)
    for first in range(0, len(sound), _RATE):
        hearing.push((sound[first : first + _RATE] / 32768).tolist())
    hearing.finish()
    return hearing, len(sound) * _FPS // _RATE


def stress_times(samples: Samples, rate: int) -> list[float]:
    hearing, frames = _hear(samples, rate)
    return [frame / _FPS for frame in range(frames) if hearing.has_stress((frame - 0.5) / _FPS, (frame + 0.5) / _FPS)]


def listen(samples: Samples, rate: int, language: str) -> Utterance:
    (hearing, frames), mouth = _hear(samples, rate), Mouth()

    def strongest(frame: int) -> str:
        hearing.sample(min((frame + 0.5) / _FPS, hearing.duration), mouth)
        mouth.resolve(1.0)
        weight, name = max(zip(mouth.shapes[1:], names.VISEME[1:], strict=True))
        return name if weight >= _AT_REST else "sil"

    visemes: list[tuple[str, float, float]] = []
    end = 0
    for name, run in groupby(map(strongest, range(frames))):
        start, end = end, end + len(list(run))
        if visemes and (name == visemes[-1][0] or (end - start < _SHORTEST and "PP" not in (name, visemes[-1][0]))):
            visemes[-1] = (*visemes[-1][:2], end / _FPS)
        else:
            visemes.append((name, start / _FPS, end / _FPS))
    line = Utterance(visemes, "oculus", language)
    line.source = "audio"
    return line
