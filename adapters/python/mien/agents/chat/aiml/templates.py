"""Works out a template. Text and tags are kept apart throughout, so that nothing a user types can become a tag."""

from __future__ import annotations

import time
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field

from ....errors import MienError, printable, quoted
from ....generated.markup.script import Script
from ..brain import Turn
from ..documents import Element
from ..words import folded, keys, words
from .patterns import Patterns

DEEPEST = 120
"""Elements within each other, counted through every <srai>."""
MOST_STEPS = 5000
MOST_CHARACTERS = 10_000

HTML = ("a", "b", "br", "em", "i", "img", "li", "ol", "p", "strong", "ul")
"""Common in files that were written for a web page. Their text is spoken."""

_CASES: dict[str, Callable[[str], str]] = {
    "uppercase": str.upper,
    "lowercase": str.lower,
    "formal": str.title,
    "sentence": lambda text: text[:1].upper() + text[1:],
}
_SWAPS = {
    (
        "person",
        "en",
    ): "i:you me:you my:your mine:yours myself:yourself am:are you:me your:my yours:mine",
    ("person", "es"): "yo:tú me:te mi:tu mis:tus soy:eres estoy:estás te:me tu:mi tus:mis eres:soy conmigo:contigo",
    ("person2", "en"): "i:they me:them my:their mine:theirs am:are",
    ("gender", "en"): "he:she him:her his:her she:he her:him",
}
_STARS = ("star", "thatstar", "topicstar")
_REWORDING = ("person", "person2", "gender")
ELEMENTS = (*_CASES, *_STARS, *_REWORDING, *"action bot condition date get input random set sr srai that think".split())


class _Tag(str):
    """A piece that is markup. Any other is text."""


def as_text(pieces: Sequence[str]) -> str:
    return " ".join("".join(piece for piece in pieces if not isinstance(piece, _Tag)).split())


def as_markup(pieces: Sequence[str]) -> str:
    return " ".join("".join(piece if isinstance(piece, _Tag) else Script.escape(piece) for piece in pieces).split())


@dataclass
class _Scope:
    stars: list[list[str]]
    variables: dict[str, str] = field(default_factory=dict)


class Answer:
    """The work of one turn, which has one budget."""

    def __init__(
        self, patterns: Patterns, turn: Turn, actions: Mapping[str, Callable[..., object]], bot: Mapping[str, str]
    ) -> None:
        self._patterns, self._turn, self._actions, self._bot = patterns, turn, actions, bot
        self._that = ""
        self._depth = self._steps = 0
        self.has_matched = False

    def to(self, text: str, that: str) -> list[str]:
        self._that = that
        parts = [words(text), words(that), words(self._turn.memory.get("topic", ""))]
        # A search costs in step with its words.
        self._steps += sum(map(len, parts)) // 10
        match = self._patterns.match(parts)
        if match is None:
            return []
        self.has_matched = True
        return self._inside(match.template, _Scope(match.stars))

    def _inside(self, element: Element, scope: _Scope) -> list[str]:
        self._depth += 1
        pieces: list[str] = []
        for child in element.children:
            self._steps += 1
            if self._depth > DEEPEST or self._steps > MOST_STEPS:
                raise MienError(f"{element.where}: this answer goes too deep or too far; does a <srai> go in circles?")
            pieces += [child] if isinstance(child, str) else self._evaluate(child, scope)
            if sum(map(len, pieces)) > MOST_CHARACTERS:
                raise MienError(f"{element.where}: this answer passes the limit of {MOST_CHARACTERS} characters")
        self._depth -= 1
        return pieces

    def _evaluate(self, element: Element, scope: _Scope) -> list[str]:
        name = element.name
        if name in ("srai", "sr"):
            return self.to(self._text_or_star(element, scope), self._that)
        if name == "random":
            items = element.elements("li")
            return self._inside(self._turn.random.choice(items), scope) if items else []
        if name == "condition":
            return self._condition(element, scope)
        if name in ELEMENTS:
            return [self._text(element, scope)]
        opening, closing = element.tags()
        if name in HTML:
            gap = " " * (name in ("br", "li", "p"))
            return [gap, *self._inside(element, scope), gap]
        return [_Tag(opening), *self._inside(element, scope), _Tag(closing)]

    def _text(self, element: Element, scope: _Scope) -> str:
        name, attributes = element.name, element.attributes
        index = int(attributes.get("index", "1").partition(",")[0])
        if name in _STARS:
            return _nth(scope.stars[_STARS.index(name)], index)
        if name in _CASES:
            return _CASES[name](as_text(self._inside(element, scope)))
        if name in _REWORDING:
            swaps = dict(pair.split(":") for pair in _SWAPS.get((name, self._turn.language), "").split())
            return " ".join(swaps.get(folded(word), word) for word in self._text_or_star(element, scope).split())
        if name in ("get", "set"):
            store, key = self._place(attributes, scope)
            if name == "set":
                store[key] = as_text(self._inside(element, scope))
            return store.get(key, "")
        if name == "input":
            return _nth([self._turn.text, *(exchange.user for exchange in reversed(self._turn.history))], index)
        if name == "that":
            return self._that
        if name == "bot":
            return self._bot.get(attributes.get("name", ""), "")
        if name == "date":
            return time.strftime(attributes.get("format", "%Y-%m-%d %H:%M"))
        if name == "action":
            return self._call(element, scope)
        self._inside(element, scope)  # <think>
        return ""

    def _text_or_star(self, element: Element, scope: _Scope) -> str:
        return as_text(self._inside(element, scope)) if element.children else _nth(scope.stars[0], 1)

    def _place(self, attributes: Mapping[str, str], scope: _Scope) -> tuple[dict[str, str], str]:
        if "var" in attributes:
            return scope.variables, attributes["var"]
        return self._turn.memory, attributes.get("name", "")

    def _condition(self, element: Element, scope: _Scope) -> list[str]:
        for item in [element] if "value" in element.attributes else element.elements("li"):
            store, key = self._place({**element.attributes, **item.attributes}, scope)
            wanted, value = item.attributes.get("value"), store.get(key, "")
            if wanted is None or (bool(value) if wanted == "*" else keys(wanted) == keys(value)):
                return self._inside(item, scope)
        return []

    def _call(self, element: Element, scope: _Scope) -> str:
        arguments = dict(element.attributes)
        name = arguments.pop("name").strip()
        for argument in element.elements("argument"):
            arguments[argument.required("name")] = as_text(self._inside(argument, scope))
        if self._turn.cancelled.is_set():
            return ""
        try:
            result = self._actions[name](**arguments)
        except Exception as error:
            cause = printable(f"{type(error).__name__}: {error}"[:300])
            raise MienError(f"{element.where}: the action {quoted(name)} failed: {cause}") from error
        return "" if result is None else str(result)


def _nth(values: Sequence[str], index: int) -> str:
    return values[index - 1] if index <= len(values) else ""
