"""Turns a passage of notes into a speech: its sound, its commands, and the shapes that it points at."""

from __future__ import annotations

import re
import unicodedata
from collections.abc import Iterable, Mapping
from typing import Any, NamedTuple

from ...avatars import Avatar
from ...character import Character
from ...commands import Command, parse_command
from ...errors import MienError, quoted, warn
from ...files import FilePath
from ...generated.checks import CommandError
from ...generated.markup.mark import Mark
from ...generated.markup.mark_kind import MarkKind
from ...generated.markup.script import Script
from ...markup import read_script
from ...profiles import Profile, as_profile
from ...scenario import Scenario
from ...utterance import Utterance
from .notes import with_line_pauses
from .slides import Box, Slide

_LEAD_IN, _LEAD_OUT = 0.8, 1.0
"""Seconds of silence round a speech, in which a hand can reach a shape by the first word and stay after the last."""
_SILENCE = 4.0
"""How long a speech with no words lasts, unless its pauses say."""
_NATURAL_HOLD = 2.0
"""How long a hand stays on a shape when its tag does not say. The core's own second is too brief to read by."""
_MOST_HINTS = 300
_OF_A_HAND = (MarkKind.POINT, MarkKind.REACH)
_OF_A_PLACE = (*_OF_A_HAND, MarkKind.GAZE, MarkKind.TURN, MarkKind.WALK)
_TO_AN_AUDIENCE = {"behaviour.speaking_gaze": 0.85, "gaze.head_alignment": 0.3}


class Speech(NamedTuple):
    duration: float
    commands: list[Command]
    """All given at its start."""
    line: Utterance | None
    places: dict[str, Box]
    """The shapes that its markup names. The page, which lays out the stage, says where in the world they are."""
    highlights: list[tuple[float, float, Box]]
    """From when to when it points at each."""


class Speaker:
    def __init__(
        self,
        avatar: Avatar,
        voice: str | None,
        profile: Profile | FilePath,
        seed: int,
        commands: Iterable[Mapping[str, Any]],
    ) -> None:
        self.avatar, self._voice = avatar, voice
        personality = as_profile(profile)
        settings = {key: value for key, value in _TO_AN_AUDIENCE.items() if key not in personality.settings}
        scene = {"seed": seed, "profile": personality, "settings": settings, "commands": list(commands)}
        self.opening = Scenario({**scene, "duration": 0.0}, "present")
        """What makes the character, before the first slide."""

    def check(self, markup: str, slide: Slide) -> None:
        self._placed(markup, slide)
        if ignored := ", ".join(map(quoted, read_script(markup).ignored)):
            warn(f"slide {slide.number}: this SSML is not supported, and was passed over: {ignored}")

    def speak(self, markup: str, slide: Slide) -> Speech:
        character, named = self._placed(markup, slide)
        character.prepare(with_line_pauses(markup.strip()))
        script = read_script(character.act.prepared)
        # Numbered, so that a name on one slide means nothing on the next.
        places = {}
        for mark in script.marks:
            if mark.kind in _OF_A_PLACE and mark.name in named:
                box, mark.name = named[mark.name], f"shape {list(named).index(mark.name)}"
                places[mark.name] = box
                character.act.place(mark.name, (0, 0, 0))
                if mark.kind in _OF_A_HAND and not mark.words:
                    mark.seconds = mark.seconds or _NATURAL_HOLD
        if not any(letter.isalnum() for word in script.words for letter in word.spoken):
            return _mime(script, places)
        script.words[0].pause += _LEAD_IN
        line = character.speak(script.write(), self._voice)
        highlights = [(*_span(mark, line), places[mark.name]) for mark in _pointing(script, places)]
        commands = [parse_command("speech.say", line.arguments()), parse_command("act.perform", line.performance())]
        return Speech(max(line.duration, line.sound_seconds) + _LEAD_OUT, commands, line, places, highlights)

    def _placed(self, markup: str, slide: Slide) -> tuple[Character, dict[str, Box]]:
        """A character who has found no fault in the markup, and the shapes that it names, as it spells them."""
        character = next(self.opening.play([0.0], self.avatar))
        marks = [mark for mark in read_script(markup).marks if mark.kind in _OF_A_PLACE]
        named = {mark.name: box for mark in marks if (box := _find(mark, slide))}
        # The other names are there for the core to suggest.
        for name in (*named, *(shape.name for shape in slide.shapes[:_MOST_HINTS])):
            character.act.place(name, (0, 0, 0))
        try:
            character.prepare(markup)
        except CommandError:
            raise MienError(character.act.problem) from None
        return character, named


def _find(mark: Mark, slide: Slide) -> Box | None:
    """None if no shape has that name, since it may be a direction or a point."""
    alike = [shape for shape in slide.shapes if _folded(shape.name) == _folded(mark.name)]
    alike = [shape for shape in alike if shape.name == mark.name] or alike
    shown = [shape.box for shape in alike if shape.box]
    where = f"line {mark.line}, column {mark.column}"
    if len(shown) > 1:
        raise MienError(f"{where}: {len(shown)} shapes are named {quoted(mark.name)}; rename one in the Selection Pane")
    if not alike and _folded(mark.name) == "slide":
        return Box(0.0, 0.0, 1.0, 1.0)
    if alike and not shown:
        raise MienError(f"{where}: the shape {quoted(mark.name)} is hidden, or off the slide")
    return shown[0] if shown else None


def _folded(name: str) -> str:
    """PowerPoint corrects capitals, quotes and dashes in the notes, and not in a shape's name."""
    plain = re.sub("[-–—]+", "-", re.sub("[\"“”„'‘’]", "'", unicodedata.normalize("NFKC", name)))
    return " ".join(plain.casefold().split())


def _pointing(script: Script, places: Mapping[str, Box]) -> list[Mark]:
    return [mark for mark in script.marks if mark.kind in _OF_A_HAND and mark.name in places]


def _span(mark: Mark, line: Utterance) -> tuple[float, float]:
    words = line.words
    start = (words[mark.word].start if mark.word < len(words) else line.sound_seconds) - mark.early
    return start, start + mark.seconds if mark.seconds else words[mark.word + mark.words - 1].end


def _mime(script: Script, places: dict[str, Box]) -> Speech:
    """Tags with no words, which no voice would take."""
    length = script.pause + sum(word.pause for word in script.words)
    highlights = [
        (length - mark.early, length - mark.early + mark.seconds, places[mark.name])
        for mark in _pointing(script, places)
    ]
    return Speech(length or _SILENCE, [parse_command("act.say", {"text": script.write()})], None, places, highlights)
