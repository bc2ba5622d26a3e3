"""A whole talk: the slides, and what is said and asked on each."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from tqdm import tqdm

from ...errors import warn
from ...validation import place
from .notes import Answer, Passage, passages
from .slides import Slide
from .speaker import Speaker, Speech

# With no words, so that they suit any language.
_NO_NOTES = '<pause seconds="0.3"/><gaze at="slide" seconds="2"/><pause seconds="3.7"/>'
_YES = '<nod/><expression name="happiness"/><pause seconds="2"/>'
_NO = '<shake/><pause seconds="1.5"/>'


class Choice(NamedTuple):
    label: str
    is_right: bool
    response: Speech


class Step(NamedTuple):
    slide: int
    """Its index among those that are shown."""
    speech: Speech
    choices: tuple[Choice, ...]
    """If the speech is a question."""


class Talk(NamedTuple):
    title: str
    speaker: Speaker
    slides: Sequence[Slide]
    steps: Sequence[Step]

    @classmethod
    def of(cls, slides: Sequence[Slide], speaker: Speaker, name: str) -> Talk:
        """`name` is its title if the first slide has none."""
        if not any(slide.notes.strip() for slide in slides):
            warn(f"{name}: no slide has speaker notes, so the talk is silent")
        steps: list[Step] = []
        with tqdm(slides, "mien: speaking", unit="slide", leave=False, disable=None) as progress:
            for index, slide in enumerate(progress):
                with place(f"slide {slide.number}"):
                    steps += _steps(index, slide, speaker)
        return cls(slides[0].title or name, speaker, slides, steps)


def rehearse(slides: Sequence[Slide], speaker: Speaker) -> None:
    """Raises for the first fault in any slide's notes, with no need of a voice."""
    for slide in slides:
        with place(f"slide {slide.number}: notes"):
            for passage in passages(slide.notes):
                for markup in (passage.markup, *(answer.response for answer in passage.answers)):
                    speaker.check(markup, slide)


def _steps(index: int, slide: Slide, speaker: Speaker) -> Iterator[Step]:
    for passage in passages(slide.notes) or [Passage(_NO_NOTES)]:
        choices = (Choice(*answer[:2], speaker.speak(_response(answer), slide)) for answer in passage.answers)
        yield Step(index, speaker.speak(passage.markup, slide), tuple(choices))


def _response(answer: Answer) -> str:
    return answer.response.strip() or (_YES if answer.is_right else _NO)
