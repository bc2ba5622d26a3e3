# Generated from mien/markup/SayAs.hx. Do not edit.
"""Rewrites the text of SSML's say-as so that any voice reads it as asked."""

from __future__ import annotations

from typing import Final

from .. import support
from ..rig.words import Words
from ..script import number_text
from . import writing

_BY_LETTER: Final = "characters spellout verbatim letters digits numberdigit telephone"
_MONTHS: Final = "January February March April May June July August September October November December"


def spoken(text: str, interpretation: str, format: str, is_english: bool) -> str:
    """"" if the voice must be left to it. Ordinals, cardinals and dates are known in English only."""
    kind = writing.folded(interpretation)
    if kind in Words.split(_BY_LETTER):
        return _spelt(text, kind == "telephone")
    if not is_english:
        return ""
    numbers = _numbers_in(text)
    if kind == "date":
        return _date(numbers, "ymd" if format == "" and len(numbers) == 3 and numbers[0] > 31 else format)
    if len(numbers) != 1 or number_text.format(float(numbers[0])) != text:
        return ""
    return (_ordinal(numbers[0]) if kind == "ordinal" else _grouped(text)
        if kind == "cardinal" or kind == "number" else "")


def _spelt(text: str, has_groups: bool) -> str:
    """A telephone number rests between its groups."""
    said: list[int] = []
    is_parted = False
    for code in support.code_points(text):
        if writing.is_letter(code):
            if len(said) > 0:
                writing.append(said, ", " if is_parted and has_groups else " ")
            said.append(code - 32 if code >= ord("a") and code <= ord("z") else code)
        is_parted = not writing.is_letter(code)
    return support.from_code_points(said)


def _numbers_in(text: str) -> list[int]:
    """None, if it has letters or a number of over nine digits."""
    numbers: list[int] = []
    digits: list[int] = []
    for code in support.code_points(text + " "):
        if number_text.digit_of(code) < 10 and len(digits) < 9:
            digits.append(code)
        elif writing.is_letter(code):
            return []
        elif len(digits) > 0:
            numbers.append(support.to_int(number_text.parse(support.from_code_points(digits), 0.0)))
            digits.clear()
    return numbers


def _ordinal(value: int) -> str:
    last = 0 if support.remainder(support.to_int(value / 10.0), 10) == 1 else support.remainder(value, 10)
    return (number_text.format(float(value))
        + ("st" if last == 1 else "nd" if last == 2 else "rd" if last == 3 else "th"))


def _grouped(text: str) -> str:
    """With a comma, 1,984 is no year."""
    digits = support.code_points(text)
    said = ""
    for i in range(len(digits)):
        said += ("," if i > 0 and support.remainder(len(digits) - i, 3) == 0 else "") + writing.part(digits, i, i + 1)
    return said


def _date(numbers: list[int], format: str) -> str:
    order = writing.letters(format)
    month_at = support.index_of(order, ord("m"))
    day_at = support.index_of(order, ord("d"))
    year_at = support.index_of(order, ord("y"))
    if len(order) != len(numbers) or month_at < 0 or numbers[month_at] < 1 or numbers[month_at] > 12:
        return ""
    return (Words.split(_MONTHS)[numbers[month_at] - 1] + ("" if day_at < 0 else " " + _ordinal(numbers[day_at]))
        + ("" if year_at < 0 else " " + number_text.format(float(numbers[year_at]))))
