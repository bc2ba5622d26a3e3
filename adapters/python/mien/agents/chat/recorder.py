"""Keeps a conversation as a performance, in which the character listens, thinks and speaks."""

from __future__ import annotations

from collections.abc import Iterable, Mapping
from typing import Any

from ...avatars import Avatar
from ...performance import Line, Performance
from ...profiles import Profile
from ...say import viewer
from ...scenario import Scenario
from .conversation import Sentence

_SECONDS_A_WORD = 0.35
_THINKING = 0.8
_AFTERWARDS = 0.6


class Recorder:
    """Its time is that of the talk, as if it were spoken: it leaves out the waits for a typist, a brain or a voice."""

    def __init__(self, keeps: bool) -> None:
        """Unless it `keeps`, it only counts the time."""
        self.time, self._keeps = 0.0, keeps
        self._commands: list[dict[str, Any]] = []
        self._lines: list[Line] = []

    def add(self, commands: Iterable[Mapping[str, Any]], at: float | None = None) -> None:
        if self._keeps:
            self._commands += [{"at": self.time if at is None else at, **command} for command in commands]

    def hear(self, text: str) -> None:
        self.add([{"do": "behaviour.listen"}])
        self.time += _AFTERWARDS + _duration(text)
        self.add([{"do": "behaviour.partner_pause"}, {"do": "behaviour.think"}])

    def think(self) -> None:
        self.time += _THINKING

    def say(self, sentence: Sentence) -> None:
        self.add(sentence.commands)
        if sentence.line and self._keeps:
            self._lines.append(Line(self.time, sentence.line))
        self.time += sentence.line.sound_seconds if sentence.line else _duration(sentence.text)

    def performance(self, avatar: Avatar | None, profile: Profile, seed: int) -> Performance:
        avatar = avatar or Avatar.default()
        duration = self.time + _AFTERWARDS
        commands = [{"at": 0.0, "do": "behaviour.address", "point": viewer(avatar)}]
        commands += sorted((each for each in self._commands if each["at"] <= duration), key=lambda each: each["at"])
        scenario = Scenario({"seed": seed, "duration": duration, "profile": profile, "commands": commands}, "chat")
        return Performance(scenario, avatar, tuple(self._lines), shot="medium")


def _duration(text: str) -> float:
    return _SECONDS_A_WORD * len(text.split())
