"""A scenario, who plays it, and what is heard: all that any output needs."""

from __future__ import annotations

from dataclasses import dataclass
from typing import TYPE_CHECKING, NamedTuple

from .errors import MienError, unknown
from .scenario import Scenario
from .utterance import Utterance, Word

if TYPE_CHECKING:
    from .avatars import Avatar


class Line(NamedTuple):
    at: float
    """When the scenario's `speech.say` for it comes."""
    utterance: Utterance
    """With its audio and its words, if it has any."""


@dataclass(frozen=True)
class Performance:
    scenario: Scenario
    avatar: Avatar | None = None
    """None is the standard body in frames, and the default character in anything that shows one."""
    lines: tuple[Line, ...] = ()
    fps: float = 60.0
    shot: str = "medium-close-up"
    """One of SHOTS."""

    def model(self) -> Avatar:
        """What is shown: its avatar or the default character, with the face that the scenario's profile gives it."""
        from .avatars import Avatar

        profile = self.scenario.profile
        return (self.avatar or Avatar.default()).shaped(profile.proportions if profile else {})

    def joined(self) -> Utterance:
        """Its lines as one, without their sound, timed from the start of the scenario."""
        spellings = {(line.utterance.alphabet, line.utterance.language) for line in self.lines}
        if len(spellings) != 1:
            raise MienError("its lines differ in alphabet or language" if spellings else "it has no spoken line")
        whole = Utterance((), *spellings.pop())
        for at, line in sorted(self.lines, key=lambda line: line.at):
            while whole.phones and whole.phones[-1].start > at:  # A line gives way to the next.
                whole.phones.pop()
            for symbol, start, end in line.phones:
                whole.add(symbol, at + start, at + end)
            whole.words += [Word(text, at + start, at + end) for text, start, end in line.words]
            whole.text = f"{whole.text} {line.text}".strip()
        return whole


SHOTS = ("full-body", "medium", "medium-close-up", "full-close-up", "extreme-close-up")


def check_shot(shot: object) -> str:
    if not isinstance(shot, str) or shot not in SHOTS:
        raise MienError(unknown("shot", shot, SHOTS))
    return shot
