"""Writes a talk as a page, or films that page."""

from __future__ import annotations

import io
from collections.abc import Iterator, Mapping
from typing import BinaryIO, NamedTuple

import soundfile

from ...errors import MienError
from ...performance import Line
from ...sound import wav_bytes
from ...utterance import Utterance
from ...web.captions import cues
from ...web.document import document, encoded
from ...web.page import MOST_BYTES, addons_for
from ...web.video import film_page
from .speaker import Speech
from .talk import Talk

_THINKING = 5.0
"""Seconds that a video leaves for an answer."""


class Moment(NamedTuple):
    """Something that happens in a video, which nobody can answer."""

    at: float
    action: str
    """As the page's Talk has it: "go" to a step, "wait" for an answer, or "answer"."""
    number: int
    speech: Speech | None


def write_html(talk: Talk, file: BinaryIO) -> None:
    file.write(_page(talk, []))


def write_mp4(talk: Talk, file: BinaryIO, fps: float, size: tuple[int, int]) -> None:
    *moments, end = _moments(talk)
    lines = [Line(at, speech.line) for at, _, _, speech in moments if speech and speech.line]
    film_page(lambda: _page(talk, moments), lines, end.at, fps, file, size)


def _moments(talk: Talk) -> Iterator[Moment]:
    """The last is the end."""
    at = 0.0
    for number, step in enumerate(talk.steps):
        yield Moment(at, "go", number, step.speech)
        at += step.speech.duration
        if step.choices:
            right = next(index for index, choice in enumerate(step.choices) if choice.is_right)
            yield Moment(at, "wait", 0, None)
            yield Moment(at + _THINKING, "answer", right, step.choices[right].response)
            at += _THINKING + step.choices[right].response.duration
    yield Moment(at, "wait", 0, None)


def _page(talk: Talk, moments: list[Moment]) -> bytes:
    """With moments it is to be filmed, and needs no sound."""
    avatar, opening = talk.speaker.avatar, talk.speaker.opening
    size = len(avatar.glb) + sum(len(slide.picture) for slide in talk.slides)

    def told(speech: Speech) -> Mapping[str, object]:
        nonlocal size
        line = speech.line
        sound, kind = _sound(line) if line and not moments else (b"", "")
        size += len(sound)
        return {
            "duration": speech.duration,
            "commands": [(0, command) for command in speech.commands],
            "voiced": [0] if line else [],
            "text": line.text if line else "",
            "cues": cues([Line(0.0, line)] if line else []),
            "places": speech.places,
            "highlights": speech.highlights,
            "sound": encoded(sound),
            "soundType": kind,
        }

    steps = [
        {
            "slide": step.slide,
            "speech": told(step.speech),
            "choices": [
                {"label": label, "isRight": right, "response": told(said)} for label, right, said in step.choices
            ],
        }
        for step in talk.steps
    ]
    if size > MOST_BYTES:
        raise MienError(f"the avatar, the slides and the sound are larger than a page's limit of {MOST_BYTES >> 20} MB")
    data = {
        "opening": {"seed": opening.seed, "commands": opening.commands, "voiced": []},
        "slides": [{"title": s.title, "text": s.text, "picture": encoded(s.picture)} for s in talk.slides],
        "steps": steps,
        "moments": [moment[:3] for moment in moments],
        "rigMap": avatar.rig_map,
        "avatar": encoded(avatar.glb),
    }
    return document("presenter", talk.title[:80], data, addons_for(avatar))


def _sound(line: Utterance) -> tuple[bytes, str]:
    """MP3, since a talk is long; or WAV where this libsndfile has no MP3, or MP3 lacks the voice's rate."""
    assert line.audio is not None
    packed = io.BytesIO()
    try:
        soundfile.write(packed, line.audio, line.sample_rate, format="MP3")
    except (soundfile.LibsndfileError, ValueError):
        return wav_bytes(line.audio, line.sample_rate), "audio/wav"
    return packed.getvalue(), "audio/mpeg"
