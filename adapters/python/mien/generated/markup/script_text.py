# Generated from mien/markup/ScriptText.hx. Do not edit.
"""Writes a Script as markup. Every mark is an empty tag, and a word that is not plain has a tag of its own."""

from __future__ import annotations

from typing import TYPE_CHECKING

from .. import support
from ..rig.words import Words
from . import mark_tags, style_tags, writing
from .xml_tokens import XmlTokens

if TYPE_CHECKING:
    from .script import Script
    from .script_word import ScriptWord


def write(script: Script) -> str:
    text: list[int] = []
    count = 0
    next = 0
    for word in script.words:
        writing.append(text, " " if len(text) > 0 else "")
        while word.written != "" and next < len(script.marks) and script.marks[next].word <= count:
            writing.append(text, mark_tags.write(script.marks[next], word.pause))
            next += 1
        writing.append(text, _word_text(word))
        count += 0 if word.written == "" else 1
    for i in range(next, len(script.marks)):
        writing.append(text, mark_tags.write(script.marks[i], script.pause))
    if script.pause > 0.0:
        writing.append(text, "<pause" + mark_tags.number("seconds", script.pause, 0.0) + "/>")
    whole = support.from_code_points(text)
    return "<speak prepared=\"true\">" + whole + "</speak>" if script.is_prepared else whole


def _word_text(word: ScriptWord) -> str:
    ending: int = word.ending
    attributes = (mark_tags.attribute("say", word.spoken, word.written)
        + ("" if word.ending == writing.ending(word.spoken)
        else mark_tags.attribute("ending", Words.split(style_tags.ENDINGS)[ending], ""))
        + mark_tags.number("emphasis", word.emphasis, 0.0) + mark_tags.number("pause", word.pause, 0.0)
        + mark_tags.number("rate", word.rate, 1.0) + mark_tags.number("pitch", word.pitch, 1.0)
        + mark_tags.number("volume", word.volume, 1.0) + mark_tags.number("confidence", word.confidence, -1.0)
        + mark_tags.number("importance", word.importance, -1.0) + mark_tags.number("urgency", word.urgency, -1.0)
        + (" filler=\"true\"" if word.is_filler else "") + (" hesitation=\"true\"" if word.is_hesitation else ""))
    text = XmlTokens.escape(word.written)
    return text if attributes == "" and _is_one_word(word.written) else "<word" + attributes + ">" + text + "</word>"


def _is_one_word(text: str) -> bool:
    has_letters = False
    for code in support.code_points(text):
        if writing.is_space(code) or writing.splits_after(code):
            return False
        has_letters = has_letters or writing.is_letter(code)
    return has_letters
