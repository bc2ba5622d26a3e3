"""Reads and checks EVA's thesaurus, filter, categories and templates."""

from __future__ import annotations

import re
from collections.abc import Container, Iterator, Sequence
from dataclasses import dataclass, field
from typing import NamedTuple

from ...character import Character
from ...errors import MienError, quoted, unknown
from ...generated.markup.script import Script
from ...validation import number_within, place
from .documents import Element, Paths, find, read
from .prompt import feelings
from .words import keys

FALLBACK = "NONSENSE"
BLANK = r"\{(\w+)\}"
LONGEST_PHRASE = 12  # words

_AXES = ("pleasure", "arousal", "dominance")
_CONDITIONS = ("emotion", "user_expression", "after", "knowing")
_ATTRIBUTES = {
    "filter": (),
    "synonyms": ("name",),
    "category": ("name", *_AXES, "remember"),
    "template": ("name", *_CONDITIONS, "see"),
}

Phrase = tuple[str, ...]


class Category(NamedTuple):
    name: str
    impulse: tuple[float, ...]
    remember: str
    rank: int


class Template(NamedTuple):
    conditions: dict[str, list[str]]
    lines: list[str]
    see: str
    """Another category, whose templates answer in its place."""


@dataclass
class Knowledge:
    """Of one language."""

    replacements: dict[Phrase, Phrase] = field(default_factory=dict)
    """The thesaurus; and the filter, whose phrases become nothing."""
    keywords: dict[Phrase, Category] = field(default_factory=dict)
    templates: dict[str, list[Template]] = field(default_factory=dict)
    impulse_of_nonsense: tuple[float, ...] = ()

    def simplified(self, words: Sequence[str]) -> Iterator[tuple[str, int]]:
        """Each word after the thesaurus and the filter, and the index of the last word that it stands for."""
        for phrase, last in phrases(words, self.replacements):
            yield from ((word, last) for word in self.replacements.get(phrase, phrase))


def phrases(words: Sequence[str], known: Container[Phrase]) -> Iterator[tuple[Phrase, int]]:
    """Cuts words into the longest known phrases and single words, each with the index of its last word."""
    start = 0
    while start < len(words):
        ends = range(min(len(words), start + LONGEST_PHRASE), start, -1)
        end = next((end for end in ends if tuple(words[start:end]) in known), start + 1)
        yield tuple(words[start:end]), end - 1
        start = end


def read_knowledge(paths: Paths) -> dict[str, Knowledge]:
    entries: dict[str, list[Element]] = {}
    for path, languages in find(paths, ".xml"):
        found = list(_entries(read(path)))
        if not found:
            raise MienError(f"{path}: it has no <category>, <template>, <synonyms> or <filter>")
        for language in languages:
            entries.setdefault(language, []).extend(found)
    character = Character()
    return {language: _knowledge(found, character) for language, found in entries.items()}


def _entries(elements: Sequence[Element]) -> Iterator[Element]:
    """They may stand alone, as in the paper, or within a root of any name."""
    for element in elements:
        if element.name in _ATTRIBUTES:
            for key in element.attributes.keys() - _ATTRIBUTES[element.name]:
                raise MienError(f"{element.where}: {unknown('attribute', key, _ATTRIBUTES[element.name])}")
            yield element
        elif any(isinstance(child, str) and child.strip() for child in element.children):
            raise MienError(f"{element.where}: {unknown('tag', element.name, _ATTRIBUTES)}")
        else:
            yield from _entries(element.elements())


def _knowledge(entries: Sequence[Element], character: Character) -> Knowledge:
    knowledge = Knowledge()
    kinds = {kind: [entry for entry in entries if entry.name == kind] for kind in _ATTRIBUTES}
    for entry in kinds["filter"] + kinds["synonyms"]:
        meaning = keys(entry.required("name")) if entry.name == "synonyms" else ()
        knowledge.replacements |= dict.fromkeys(_phrases_of(entry), meaning)
    for rank, entry in enumerate(kinds["category"]):
        _add_category(entry, rank, knowledge)
    names = {FALLBACK, *(entry.required("name").upper() for entry in kinds["category"])}
    blanks = {entry.attributes.get("remember", "").lower() for entry in kinds["category"]} - {""}
    valid = {
        "emotion": [*feelings(), "neutral"],
        "user_expression": [*character.face.expressions(), "neutral"],
        "after": [name.lower() for name in names],
        "knowing": sorted(blanks),
    }
    for entry in kinds["template"]:
        name, see = entry.required("name").upper(), entry.attributes.get("see", "").upper()
        conditions = {key: entry.required(key).lower().split() for key in _CONDITIONS if key in entry.attributes}
        lines = [line.strip() for line in _markup(entry).split("\n") if line.strip()]
        with place(entry.where):
            _require("category", [name, see or name], sorted(names))
            for key, values in conditions.items():
                _require({"after": "category", "knowing": "blank"}.get(key, key), values, valid[key])
            for line in lines:
                with place(quoted(line)):
                    _require("blank", re.findall(BLANK, line), sorted(blanks))
                    character.prepare(line)
        knowledge.templates.setdefault(name, []).append(Template(conditions, lines, see))
    if FALLBACK not in knowledge.templates:
        wanted = f'<template name="{FALLBACK}">, for when no keyword is found'
        raise MienError(f"{entries[0].path.parent}: the brain's files need a {wanted}")
    return knowledge


def _add_category(entry: Element, rank: int, knowledge: Knowledge) -> None:
    impulse = tuple(_amount(entry, axis) for axis in _AXES)
    category = Category(entry.required("name").upper(), impulse, entry.attributes.get("remember", "").lower(), rank)
    if category.name == FALLBACK:
        knowledge.impulse_of_nonsense = impulse
    for phrase in _phrases_of(entry):
        keyword = tuple(word for word, _ in knowledge.simplified(phrase))
        with place(f"{entry.where}: the keyword {quoted(' '.join(phrase))}"):
            if not keyword:
                raise MienError("the filter removes all of it")
            if (owner := knowledge.keywords.setdefault(keyword, category)).name != category.name:
                raise MienError(f"the category {quoted(owner.name)} has it already")


def _amount(entry: Element, axis: str) -> float:
    given: str | float = entry.attributes.get(axis, "0")
    try:
        given = float(str(given).replace(",", "."))
    except ValueError:
        pass
    with place(f"{entry.where}: {axis}"):
        return number_within(given, -1, 1)


def _phrases_of(entry: Element) -> list[Phrase]:
    """One a line, or between commas."""
    for inner in entry.elements():
        raise MienError(f"{inner.where}: <{entry.name}> holds only words, not <{inner.name}>")
    text = "".join(child for child in entry.children if isinstance(child, str))
    found = [phrase for phrase in map(keys, re.split(r"\n|,(?!\d)", text)) if phrase]
    if any(len(phrase) > LONGEST_PHRASE for phrase in found):
        raise MienError(f"{entry.where}: a phrase may have {LONGEST_PHRASE} words at most; put one on each line")
    return found


def _markup(element: Element) -> str:
    """Of its children."""
    return "".join(
        Script.escape(child) if isinstance(child, str) else _markup(child).join(child.tags())
        for child in element.children
    )


def _require(what: str, given: Sequence[str], valid: Sequence[str]) -> None:
    for name in given:
        if name not in valid:
            raise MienError(unknown(what, name, valid))
