"""A brain that answers from AIML files, as Maxine's did.

The interpreter is our own: those on PyPI are unmaintained, and can run a template's <system> in a shell.
"""

from __future__ import annotations

import re
import threading
from collections.abc import Iterator, Mapping
from itertools import product

from ....errors import MienError
from ..brain import LANGUAGES, Turn
from ..documents import Paths, find
from ..words import words
from .loading import Action, categories
from .patterns import Patterns
from .templates import Answer, as_markup, as_text

_NO_ANSWER = {"en": "<shrug/>I have no answer for that.", "es": "<shrug/>No tengo respuesta para eso."}
_THAT = "last reply"
_STOP = r"[!?¿¡;…]+|\.(?!\w)"


class AimlBrain:
    """Reads .aiml files or folders. Templates can call `actions`, and nothing else. `bot` answers <bot name="..."/>."""

    def __init__(
        self, paths: Paths, actions: Mapping[str, Action] | None = None, bot: Mapping[str, str] | None = None
    ) -> None:
        self._actions, self._bot = dict(actions or {}), {"name": "Mien", **(bot or {})}
        self._patterns: dict[str, Patterns] = {}
        # So that an action need not be safe for threads.
        self._lock = threading.Lock()
        files = list(find(paths, ".aiml"))
        # One tree will do where no file is for one language.
        if all(len(languages) > 1 for _, languages in files):
            self._patterns = dict.fromkeys(LANGUAGES, Patterns())
        for path, languages in files:
            trees = {self._patterns.setdefault(language, Patterns()) for language in languages}
            for (parts, template), tree in product(categories(path, self._actions, self._bot), trees):
                tree.add(parts, template)

    def reply(self, turn: Turn, /) -> Iterator[str]:
        patterns = self._patterns.get(turn.language)
        if patterns is None:
            raise MienError(f"this brain has no categories in {LANGUAGES.get(turn.language, turn.language)}")
        turn.memory.update(emotion=turn.emotion, user_expression=turn.user_expression, language=turn.language)
        answer = Answer(patterns, turn, self._actions, self._bot)
        replies = []
        with self._lock:
            for sentence in _sentences(turn.text) or [""]:
                pieces = answer.to(sentence, turn.memory.get(_THAT, ""))
                if said := _sentences(as_text(pieces)):
                    turn.memory[_THAT] = said[-1]
                replies.append(as_markup(pieces))
        yield " ".join(filter(None, replies)) if answer.has_matched else _NO_ANSWER[turn.language]


def _sentences(text: str) -> list[str]:
    return [sentence.strip() for sentence in re.split(_STOP, text) if words(sentence)]
