"""Cuts speaker notes into what is told and what is asked, and undoes what PowerPoint does to typed tags."""

from __future__ import annotations

import html
import re
from collections.abc import Iterator
from typing import NamedTuple, NoReturn

from ...errors import MienError

LONGEST = 20_000
MOST_ANSWERS = 6

_TAG = re.compile(r"</?[A-Za-z][^<>]*>")
_DOUBLE, _SINGLE = '"“”„‟″«»', "'‘’‚′‹›"
# A value ends at the quote before the next attribute or the tag's end, so an apostrophe inside it is kept.
_VALUE = re.compile(
    rf"(=\s*)(?:[{_DOUBLE}]([^=]*?)[{_DOUBLE}]|[{_SINGLE}]([^=]*?)[{_SINGLE}]|[{_DOUBLE}]([^{_DOUBLE}]*)[{_DOUBLE}])"
    r"(?=\s*/?>|\s+[\w:-]+\s*=)"
)
_OURS = re.compile(r"<!--.*?-->|<(/?)(question|right|wrong)(?=[\s/>])([^<>]*)>", re.IGNORECASE | re.DOTALL)
_LABEL = re.compile(r"""\s+answer\s*=\s*(?:"([^"]*)"|'([^']*)')\s*/?""", re.IGNORECASE)


class Passage(NamedTuple):
    markup: str
    """After as many line ends and spaces as come before it, so that an error in it has its place in the notes."""
    answers: tuple[Answer, ...] = ()
    """If it is a question."""


class Answer(NamedTuple):
    label: str
    is_right: bool
    response: str
    """Markup, placed as a passage's is."""


def passages(notes: str) -> list[Passage]:
    if len(notes) > LONGEST:
        raise MienError(f"they have {len(notes)} characters, and the limit is {LONGEST}")
    notes = _TAG.sub(_straightened, notes)
    tags = (tag for tag in _OURS.finditer(notes) if tag[2])
    found, start = [], 0
    for tag in tags:
        if tag[0].lower().replace(" ", "") != "<question>":
            _refuse(tag, "expected <question> here, with no attributes")
        found.append(Passage(_between(notes, start, tag.start())))
        question, start = _question(tag, tags)
        found.append(question)
    found.append(Passage(_between(notes, start, len(notes))))
    return [passage for passage in found if passage.markup.strip() or passage.answers]


def with_line_pauses(markup: str) -> str:
    """Notes are often lists, whose lines have no full stops and would run together."""
    return re.sub(rf"({_TAG.pattern})|(?<=\w)(?=[ \t]*\n\s*[^\sa-z])", lambda found: found[1] or "<pause/>", markup)


def _straightened(tag: re.Match[str]) -> str:
    """Of the same length, so that columns stay right."""

    def straight(value: re.Match[str]) -> str:
        inside = next(text for text in value.groups()[1:] if text is not None)
        quote = "'" if '"' in inside else '"'
        return value[1] + quote + inside + quote

    return _VALUE.sub(straight, re.sub("[\xa0\u202f]", " ", tag[0]))


def _question(opening: re.Match[str], tags: Iterator[re.Match[str]]) -> tuple[Passage, int]:
    """The question, and where it ends."""
    notes, start = opening.string, opening.end()
    asked = ""
    answers: list[Answer] = []
    for tag in tags:
        before = _between(notes, start, tag.start())
        if not answers:
            asked = before
        elif before.strip():
            _refuse(tag, "there are words before this tag that belong to no answer; ask the question first")
        if tag[2].lower() == "question":
            if not tag[1]:
                break
            if not (2 <= len(answers) <= MOST_ANSWERS and any(answer.is_right for answer in answers)):
                _refuse(opening, f"a question needs 2 to {MOST_ANSWERS} answers, of which at least one is <right>")
            return Passage(asked, tuple(answers)), tag.end()
        answer, start = _answer(tag, tags)
        answers.append(answer)
    _refuse(opening, "this <question> is never closed")


def _answer(opening: re.Match[str], tags: Iterator[re.Match[str]]) -> tuple[Answer, int]:
    kind, given = opening[2].lower(), _LABEL.fullmatch(opening[3])
    label = " ".join(html.unescape(given[1] or given[2] or "").split()) if given else ""
    if opening[1] or not label:
        _refuse(opening, f'expected <{kind} answer="what its button says">')
    if opening[3].endswith("/"):
        return Answer(label, kind == "right", ""), opening.end()
    closing = next(tags, None)
    if closing is None or not closing[1] or closing[2].lower() != kind:
        _refuse(opening, f"this <{kind}> is never closed")
    return Answer(label, kind == "right", _between(opening.string, opening.end(), closing.start())), closing.end()


def _place(notes: str, at: int) -> tuple[int, int]:
    return notes.count("\n", 0, at) + 1, at - notes.rfind("\n", 0, at)


def _between(notes: str, start: int, end: int) -> str:
    line, column = _place(notes, start)
    return "\n" * (line - 1) + " " * (column - 1) + notes[start:end]


def _refuse(tag: re.Match[str], cause: str) -> NoReturn:
    line, column = _place(tag.string, tag.start())
    raise MienError(f"line {line}, column {column}: {cause}")
