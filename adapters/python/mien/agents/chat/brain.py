"""What a brain is given, and what it gives back."""

from __future__ import annotations

import threading
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass, field
from random import Random
from typing import NamedTuple, Protocol

from ...errors import MienError, unknown

LANGUAGES = {"en": "English", "es": "Spanish"}


class Exchange(NamedTuple):
    user: str
    """Plain text."""
    reply: str
    """Markup, as far as the character got with it."""


@dataclass
class Turn:
    """One thing that the user said, and the state of the conversation."""

    text: str
    """Plain text. Put it through `mien.Script.escape` before it goes into a reply."""
    language: str = "en"
    emotion: str = "neutral"
    """The character's: one of the twelve, or "neutral"."""
    user_expression: str = "neutral"
    """What a camera last saw."""
    history: Sequence[Exchange] = ()
    memory: dict[str, str] = field(default_factory=dict)
    """The brain's own, for the whole conversation. So one brain can hold several conversations."""
    random: Random = field(default_factory=lambda: Random(0))
    feel: Callable[[float, float, float], str] = lambda *_: "neutral"
    """Adds pleasure, arousal and dominance to the character's emotion, and returns the name that it comes to."""
    cancelled: threading.Event = field(default_factory=threading.Event)
    """Set when the user interrupts. A brain that waits for something should then stop."""


class Brain(Protocol):
    def reply(self, turn: Turn, /) -> Iterable[str]:
        """Markup, in pieces that may be cut anywhere. It runs on a thread of its own."""


def checked_language(given: object) -> str:
    if not isinstance(given, str) or given not in LANGUAGES:
        raise MienError(unknown("language", given, LANGUAGES))
    return given
