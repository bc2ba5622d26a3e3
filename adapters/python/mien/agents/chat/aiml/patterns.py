"""AIML's tree of patterns, and the search for the one that fits best."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import NamedTuple

from ..documents import Element
from ..words import folded

Parts = Sequence[Sequence[str]]
"""The words of an input, of what the character said last, and of the topic; or of the patterns for them."""

_WILDCARDS = ("#", "_", "^", "*")
_MAY_BE_EMPTY = ("#", "^")
_END = "<end>"
_NOTHING = "<nothing>"


class Match(NamedTuple):
    template: Element
    stars: list[list[str]]
    """For each of the three parts, what its wildcards took, as it was written."""


@dataclass(eq=False, slots=True)
class _Node:
    next: dict[str, _Node] = field(default_factory=dict)
    templates: dict[tuple[str, ...], Element] = field(default_factory=dict)
    """By the pattern's words with their accents, which tell "sí" from "si"."""


class Patterns:
    def __init__(self) -> None:
        self._root = _Node()

    def add(self, parts: Parts, template: Element) -> None:
        """It takes the place of an earlier one with the same patterns."""
        node, path = self._root, _path(parts)
        for word in path:
            if (key := folded(word)) not in node.next:
                node.next[key] = _Node()
            node = node.next[key]
        node.templates[tuple(word.lstrip("$").casefold() for word in path)] = template

    def match(self, parts: Parts) -> Match | None:
        """A search in depth, in AIML's order. No state is visited twice, so many wildcards cannot make it slow."""
        path = _path(parts)
        keys = [*map(folded, path), ""]
        seen = set()
        stack: list[tuple[_Node, int, bool, tuple[tuple[int, int], ...]]] = [(self._root, 0, False, ())]
        while stack:
            node, at, is_wild, spans = stack.pop()
            if (node, at) in seen:
                continue
            seen.add((node, at))
            if node.templates:
                return _match(node, path, spans)
            is_word = keys[at] != _END
            if is_wild and is_word:
                stack.append((node, at + 1, True, (*spans[:-1], (spans[-1][0], at + 1))))
            for key in ("*", "^", keys[at], "_", "#", f"${keys[at]}"):
                if (following := node.next.get(key)) is None:
                    continue
                if key not in _WILDCARDS:
                    stack.append((following, at + 1, False, spans))
                elif key in _MAY_BE_EMPTY or is_word:
                    end = at + (key not in _MAY_BE_EMPTY)
                    stack.append((following, end, True, (*spans, (at, end))))
        return None


def _path(parts: Parts) -> list[str]:
    return [word for part in parts for word in (*(part or [_NOTHING]), _END)]


def _match(node: _Node, path: Sequence[str], spans: Sequence[tuple[int, int]]) -> Match:
    typed = {word.casefold() for word in path}
    closest = max(node.templates, key=lambda pattern: sum(word in typed for word in pattern))
    stars: list[list[str]] = [[], [], []]
    for start, end in spans:
        stars[path[:start].count(_END)].append(" ".join(path[start:end]).replace(_NOTHING, ""))
    return Match(node.templates[closest], stars)
