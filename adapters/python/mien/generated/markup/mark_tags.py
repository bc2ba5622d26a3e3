# Generated from mien/markup/MarkTags.hx. Do not edit.
"""Reads and writes the tags that become Marks."""

from __future__ import annotations

from typing import TYPE_CHECKING, Final

from .. import support
from ..rig.words import Words
from ..script import number_text
from . import script_limits, writing
from .mark import Mark
from .mark_kind import MARK_KIND_BY_VALUE, MarkKind
from .xml_tokens import XmlTokens

if TYPE_CHECKING:
    from .tag import Tag

# In the order of MarkKind.
NAMES: Final[tuple[str, ...]] = ("mark", "expression", "emotion", "gaze", "gesture", "point", "reach", "hand", "clip",
    "brows", "walk", "turn", "context")

# In the order of Move. Each is a tag too.
MOVES: Final = "wave shrug beat nod shake tilt"

# In the order of Hand.
HANDS: Final = "auto left right both"

# For each tag, the attributes that give its name, its amount, its part, its seconds and its date.
_KEYS: Final[tuple[str, ...]] = ("name - - - -", "name strength - seconds -", "name strength - - -", "at - - seconds -",
    "name amount hand seconds -", "at - hand seconds -", "at - hand seconds -", "shape - side seconds -",
    "name speed track seconds -", "- amount - seconds -", "to - - - -", "to - - - -", "name - - - date")
_LONGEST_SECONDS: Final = 3600.0


def has(name: str) -> bool:
    return name in NAMES or name in Words.split(MOVES)


def read(tag: Tag) -> Mark:
    mark = Mark()
    is_move = tag.name not in NAMES
    mark.kind = MarkKind.GESTURE if is_move else MARK_KIND_BY_VALUE[support.index_of(NAMES, tag.name)]
    keys = Words.split(_KEYS[mark.kind])
    allowed = ""
    for i in range(1 if is_move else 0, len(keys)):
        allowed += "" if keys[i] == "-" else keys[i] + " "
    tag.allow(allowed + "words early")

    is_optional = keys[0] == "-" or mark.kind == MarkKind.CONTEXT
    mark.name = tag.name if is_move else tag.text(keys[0]) if is_optional else tag.required(keys[0])
    mark.line = tag.place(keys[0]).line
    mark.column = tag.place(keys[0]).column
    is_clip = mark.kind == MarkKind.CLIP
    lowest = -1.0 if mark.kind == MarkKind.BROWS else 0.1 if is_clip else 0.0
    mark.amount = tag.number(keys[1], lowest, 2.0 if mark.kind == MarkKind.GESTURE else 10.0 if is_clip else 1.0, 1.0)
    if not is_clip:
        tag.choice(keys[2], HANDS, 0)
    mark.part = tag.text(keys[2])
    mark.seconds = tag.seconds(keys[3], _LONGEST_SECONDS, 0.0)
    mark.date = tag.text(keys[4])
    if writing.day(mark.date) < 0:
        tag.refuse(keys[4], "a day such as 2010-06-30")
    mark.words = support.to_int(tag.number("words", 0.0, float(script_limits.MOST_WORDS), 0.0))
    mark.early = tag.seconds("early", script_limits.LONGEST_PAUSE, -1.0)
    return mark


def write(mark: Mark, pause: float) -> str:
    """As an empty tag. `pause` is the silence that will be written after it."""
    keys = Words.split(_KEYS[mark.kind])
    return ("<" + NAMES[mark.kind] + attribute(keys[0], mark.name, "") + number(keys[1], mark.amount, 1.0)
        + attribute(keys[2], mark.part, "") + number(keys[3], mark.seconds, 0.0) + attribute(keys[4], mark.date, "")
        + number("words", float(mark.words), 0.0) + number("early", mark.early, pause) + "/>")


def attribute(key: str, value: str, usual: str) -> str:
    """Nothing, if the value is the usual one."""
    return "" if value == usual or key == "-" else " " + key + "=\"" + XmlTokens.escape(value) + "\""


def number(key: str, value: float, usual: float) -> str:
    return "" if value == usual else attribute(key, number_text.format(value), "")
