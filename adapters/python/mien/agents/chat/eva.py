"""The brain of Heudin's EVA: keywords give categories, which move the emotion and pick a reply."""

from __future__ import annotations

import re
from collections.abc import Iterator, Sequence
from pathlib import Path

from ...errors import MienError
from ...generated.markup.script import Script
from .brain import LANGUAGES, Turn
from .documents import Paths
from .eva_files import BLANK, FALLBACK, Category, Knowledge, Template, phrases, read_knowledge
from .words import WORD, composed, folded

DEFAULT = Path(__file__).parent / "default"

_LONGEST_MEMORY = 3  # words
_CLAUSE_END = r"[.,;:!?¿¡]|\s(?:and|but|y|pero)\s"
# No blank of a template can have these names.
_LAST, _SAID = "last category", "lines said"


class EvaBrain:
    """Reads a thesaurus, a filter, categories and templates from .xml files or folders. By default, Mien's own."""

    def __init__(self, paths: Paths = DEFAULT) -> None:
        self._knowledge = read_knowledge(paths)

    def reply(self, turn: Turn, /) -> Iterator[str]:
        knowledge = self._knowledge.get(turn.language)
        if knowledge is None:
            raise MienError(f"this brain has no templates in {LANGUAGES.get(turn.language, turn.language)}")
        emotion, chosen, best = turn.emotion, FALLBACK, (0, 0)
        felt = set()
        for category, length, rest in _categories(composed(turn.text), knowledge):
            if category.remember:
                kept = re.findall(WORD, re.split(_CLAUSE_END, rest.lstrip(" :"))[0])
                if not 0 < len(kept) <= _LONGEST_MEMORY:
                    continue
                turn.memory[category.remember] = " ".join(kept)
            if any(category.impulse) and category.name not in felt:
                emotion = turn.feel(*category.impulse)
                felt.add(category.name)
            # Of equally long keywords, that of the category that is written first.
            if (length, -category.rank) > best and category.name in knowledge.templates:
                chosen, best = category.name, (length, -category.rank)
        if not best[0] and any(knowledge.impulse_of_nonsense):
            emotion = turn.feel(*knowledge.impulse_of_nonsense)
        templates = _fitting(knowledge, chosen, emotion, turn) or _fitting(knowledge, FALLBACK, emotion, turn)
        if see := next((template.see for template in templates if template.see), None):
            chosen, templates = see, _fitting(knowledge, see, emotion, turn)
        turn.memory[_LAST] = chosen
        if lines := [line for template in templates for line in template.lines]:
            yield re.sub(BLANK, lambda blank: Script.escape(turn.memory[blank[1]]), _freshest(lines, turn))


def _categories(text: str, knowledge: Knowledge) -> Iterator[tuple[Category, int, str]]:
    """Each that the text names, with the length of its keyword and the text that follows it."""
    found = list(re.finditer(WORD, text))
    kept = list(knowledge.simplified([folded(word[0]) for word in found]))
    for phrase, last in phrases([word for word, _ in kept], knowledge.keywords):
        if phrase in knowledge.keywords:
            yield knowledge.keywords[phrase], len(phrase), text[found[kept[last][1]].end() :]


def _fitting(knowledge: Knowledge, name: str, emotion: str, turn: Turn) -> list[Template]:
    """Of the templates whose conditions hold, those with the most; and of their lines, those that can be filled in."""
    facts = {
        "emotion": {emotion},
        "user_expression": {turn.user_expression},
        "after": {turn.memory.get(_LAST, "").lower()},
        "knowing": set(turn.memory),
    }
    usable = []
    for template in knowledge.templates.get(name, ()):
        lines = [line for line in template.lines if facts["knowing"].issuperset(re.findall(BLANK, line))]
        holds = all(facts[key].intersection(allowed) for key, allowed in template.conditions.items())
        if holds and (lines or template.see):
            usable.append(template._replace(lines=lines))
    most = max((len(template.conditions) for template in usable), default=0)
    return [template for template in usable if len(template.conditions) == most]


def _freshest(lines: Sequence[str], turn: Turn) -> str:
    """One that has not been said, or else the one said longest ago."""
    said = turn.memory.get(_SAID, "").split("\n")
    unsaid = [line for line in lines if line not in said]
    line = turn.random.choice(unsaid) if unsaid else min(lines, key=said.index)
    turn.memory[_SAID] = "\n".join([*(other for other in said if other != line), line])
    return line
