"""The commands of a scenario that a voice speaks, and how much of each is heard."""

from __future__ import annotations

from collections.abc import Callable, Iterator, Mapping, Sequence
from itertools import zip_longest
from typing import NamedTuple

from .character import Character, skip_far
from .commands import Command, parse_command
from .generated import checks
from .utterance import Utterance
from .validation import as_object, place
from .voices import synthesize

SILENCING = ("act.say", "speech.say", "speech.say_text", "speech.begin", "speech.listen", "speech.stop")


class Entry(NamedTuple):
    at: float
    command: Command
    line: Utterance | None = None
    """What a voice made for it."""
    voice: str | None = None
    """For an `act.say` that is still to be spoken. An empty name is the default voice."""


def plain_line(arguments: Mapping[str, object]) -> Utterance:
    """For a `speech.say` that gives a text in place of phones."""
    with place("speech.say"):
        text, voice = as_object(arguments, ("text", "voice"))["text"], arguments.get("voice")
        return synthesize(checks.string(text), None if voice is None else checks.string(voice))


def take_voice(arguments: dict[str, object]) -> str:
    """Removes the voice from the keys of an `act.say`. The voice decides the line's length and language."""
    with place("act.say"):
        as_object(arguments, ("text", "voice"))
        voice = arguments.pop("voice")
        return "" if voice is None else checks.string(voice)


def with_voices(entries: Sequence[Entry], new_character: Callable[[], Character]) -> Iterator[Entry]:
    """How markup sounds depends on the emotion, confidence and lexicon of the moment, so it is played up to there."""
    last = max((index for index, entry in enumerate(entries) if entry.voice is not None), default=-1)
    if last < 0:
        yield from entries
        return
    character = new_character()
    for at, command, line, voice in entries[: last + 1]:
        skip_far(character, at)
        with place(f"at {at:g} s"):
            if voice is None:
                character.do(command)
                yield Entry(at, command, line)
                continue
            (text,) = next(texts for key, _, texts in command.arguments if key == "text")
            line = character.speak(text, voice or None)
        yield Entry(at, parse_command("speech.say", line.arguments()), line)
        yield Entry(at, parse_command("act.perform", line.performance()))
    yield from entries[last + 1 :]


def heard(entries: Sequence[Entry]) -> Iterator[tuple[float, Utterance]]:
    """A line falls silent when it is stopped, or when another begins."""
    speech = [entry for entry in entries if entry.command.name in SILENCING]
    for (at, _, line, _), following in zip_longest(speech, speech[1:]):
        if line and line.audio is not None:
            if following:
                line.audio = line.audio[: round((following.at - at) * line.sample_rate)]
                line.words = [word for word in line.words if at + word.start < following.at]
            yield at, line
