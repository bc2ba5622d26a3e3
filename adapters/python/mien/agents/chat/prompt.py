"""Teaches a language model the markup, from the core's own lists of names."""

from __future__ import annotations

from functools import cache

from ...character import Character
from ...commands import schema
from ...generated.markup import mark_tags
from .brain import LANGUAGES, Turn

TAGS = (*mark_tags.NAMES, *mark_tags.MOVES.split(), *"pause emphasis confidence break prosody say-as sub".split())

PERSONA = "You are Mien, a friendly virtual human."


def system_prompt(persona: str, turn: Turn) -> str:
    state = f"Answer in {LANGUAGES[turn.language]}. You now feel {turn.emotion}; let that colour your words."
    if turn.user_expression != "neutral":
        state += f" The user's face seems to show {turn.user_expression}."
    return f"{persona}\n\n{_markup()}\n\n{state}"


@cache
def feelings() -> list[str]:
    """The twelve that an emotion can be called. The face's basic names come after them."""
    names = Character().emotion.emotions()
    return names[: names.index("happiness")]


@cache
def _markup() -> str:
    commands, emotions = schema()["gesture"]["commands"], feelings()
    expressions = [name for name in Character().face.expressions() if name not in emotions]
    lines = [
        "An animated character speaks your replies aloud. Write a few short sentences: no Markdown, lists or emoji.",
        "You may put one or two of these tags in a sentence. Each acts at the next word, and is not spoken.",
        f'<emotion name="{emotions[0]}"/> Changes how you feel. Names: {", ".join(emotions)}.',
        f'<expression name="{expressions[0]}"/> Makes a face for a moment. Names: {", ".join(expressions)}.',
        *(f"<{move}/> {_summary(commands[move]['doc'])}" for move in mark_tags.MOVES.split()),
        "<emphasis>word</emphasis> Stresses a word.",
        '<confidence level="0.3">words</confidence> Sounds unsure of them.',
        '<pause seconds="0.5"/> Waits.',
    ]
    return "\n".join(lines)


def _summary(doc: str) -> str:
    """Its first clause, before the details of its arguments."""
    return doc.partition(",")[0].partition(".")[0] + "."
