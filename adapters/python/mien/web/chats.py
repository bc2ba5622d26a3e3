"""The conversations of the studio's open pages. Nothing here knows of HTTP."""

from __future__ import annotations

import threading
from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from typing import Any

from ..agents.chat import Brain, Conversation, EvaBrain, Sentence
from ..agents.chat.brain import LANGUAGES, checked_language
from ..agents.chat.conversation import MOST_CHARACTERS
from ..agents.chat.mind import SETTINGS
from ..commands import Command, parse_command
from ..errors import MienError
from ..performance import Line
from ..profiles import Profile
from ..sound import wav_bytes
from ..validation import number_within, place
from .captions import cues
from .document import encoded

MOST_CHATS = 8


@dataclass(frozen=True)
class ChatOptions:
    """What `mien chat --page` was given."""

    brain: Brain | None = None
    language: str = "en"
    voice: str | None = None
    """For that language. Unlike a page's choice, it may be a path."""
    seed: int = 0


class Chats:
    def __init__(self, options: ChatOptions | None) -> None:
        self.options = options or ChatOptions()
        self.page_data = {
            "isFirst": options is not None,
            "languages": LANGUAGES,
            "language": self.options.language,
            "mostCharacters": MOST_CHARACTERS,
            "settings": SETTINGS,
        }
        self._brain = self.options.brain
        self._open: dict[str, Conversation] = {}
        self._lock = threading.Lock()

    def conversation(self, fields: Mapping[str, object], voice: str | None, profile: Profile) -> Conversation:
        """That of the page's own key, brought up to date with what the page has."""
        key, language = str(fields.get("chat"))[:64], checked_language(fields.get("language", self.options.language))
        with place('"heard"'):
            heard = int(number_within(fields["heard"], 0, 1e6, whole=True)) if "heard" in fields else None
        with self._lock:
            self._brain = self._brain or EvaBrain()
            found = self._open.pop(key, None) or Conversation(self._brain, profile=profile, seed=self.options.seed)
            self._open = dict([*self._open.items(), (key, found)][-MOST_CHATS:])
        found.interrupt(heard)
        found.language = language
        found.voice = voice or (self.options.voice if language == self.options.language else None)
        found.user_expression = _expression(fields.get("expression", "neutral"))
        if (found.profile.settings, found.profile.expressions) != (SETTINGS | profile.settings, profile.expressions):
            found.profile = profile
        return found


def for_page(sentence: Sentence) -> dict[str, object]:
    line = sentence.line
    sent: dict[str, object] = {"text": sentence.text, "commands": parsed(sentence.commands), "cues": []}
    if line and line.audio is not None:
        sent |= {"cues": cues([Line(0.0, line)]), "sound": encoded(wav_bytes(line.audio, line.sample_rate))}
    return sent


def parsed(commands: Iterable[Mapping[str, Any]]) -> list[Command]:
    return [parse_command(each["do"], {k: v for k, v in each.items() if k not in ("do", "at")}) for each in commands]


def _expression(given: object) -> str:
    """It goes into a language model's prompt."""
    if not (isinstance(given, str) and given.isalpha() and len(given) < 20):
        raise MienError('"expression" must be one word')
    return given
