# Generated from mien/markup/Writing.hx. Do not edit.
"""What the characters of a word tell."""

from __future__ import annotations

from typing import Final

from .. import support
from ..rig.words import Words
from ..script import number_text
from .ending import Ending

_COMMAS: Final = ",;:—–、､，；：،؛፣"
_STOPS: Final = ".…。｡．۔।॥։።။។"
_QUESTIONS: Final = "?？؟"
_EXCLAMATIONS: Final = "!！"
_CLOSERS: Final = "\"')]}»”’」』）*_-"

# Their full stop ends no sentence.
_TITLES: Final = "mr mrs ms dr prof st mt lt capt col gen sgt rev fig vs cf eg ie"


def is_letter(code: int) -> bool:
    """A letter or a digit, in any script."""
    if code < 0xC0:
        return (code >= ord("0") and code <= ord("9")) or ((code | 32) >= ord("a") and (code | 32) <= ord("z"))
    is_sign = ((code >= 0x2000 and code < 0x2C00) or (code >= 0x3000 and code < 0x3005)
        or (code >= 0x3008 and code < 0x3020) or (code >= 0xFE00 and code < 0xFF10)
        or (code >= 0x1F000 and code < 0x20000) or code == 0xD7 or code == 0xF7)
    return not is_sign and (code < 0x580 or ending_of(code) == Ending.NONE)


def is_space(code: int) -> bool:
    return (code <= ord(" ") or code == 0xA0 or (code >= 0x2000 and code <= 0x200B) or code == 0x2028 or code == 0x2029
        or code == 0x202F or code == 0x3000)


def ending_of(code: int) -> Ending:
    if code in support.code_points(_COMMAS):
        return Ending.COMMA
    if code in support.code_points(_STOPS):
        return Ending.STOP
    if code in support.code_points(_QUESTIONS):
        return Ending.QUESTION
    return Ending.EXCLAMATION if code in support.code_points(_EXCLAMATIONS) else Ending.NONE


def splits_after(code: int) -> bool:
    """Whether the next letter begins a word though no space comes first, as in Chinese or after a dash."""
    return code > 0x2013 and ending_of(code) != Ending.NONE


def trails(codes: list[int]) -> bool:
    """Whether it is only punctuation that belongs to the word before."""
    for code in codes:
        if ending_of(code) == Ending.NONE and code not in support.code_points(_CLOSERS):
            return False
    return True


def ending(word: str) -> Ending:
    codes = support.code_points(word)
    end = len(codes)
    found = Ending.NONE
    while end > 0 and not is_letter(codes[end - 1]):
        own = ending_of(codes[end - 1])
        # The full stop of "etc.," is not the sentence's.
        if found == Ending.NONE or own == Ending.QUESTION:
            found = own
        end -= 1
    if found != Ending.STOP or end != len(codes) - 1 or codes[end] != ord(".") or end > 5:
        return found
    is_initial = end == 1 and codes[0] >= ord("A") and codes[0] <= ord("Z") and codes[0] != ord("I")
    return Ending.NONE if is_initial or folded(word) in Words.split(_TITLES) else found


def small(text: str) -> str:
    """With Latin, Greek and Cyrillic capitals made small."""
    codes: list[int] = []
    for code in support.code_points(text):
        codes.append(_small_of(code))
    return support.from_code_points(codes)


def letters(text: str) -> list[int]:
    """Its letters and digits alone, made small."""
    kept: list[int] = []
    for code in support.code_points(text):
        if is_letter(code):
            kept.append(_small_of(code))
    return kept


def _small_of(code: int) -> int:
    is_capital = ((code >= ord("A") and code <= ord("Z")) or (code >= 0xC0 and code < 0xDF)
        or (code >= 0x391 and code < 0x3AC) or (code >= 0x410 and code < 0x430))
    return code + 32 if is_capital else code


def folded(text: str) -> str:
    """So that "thumbs-up", "Thumbs up" and "thumbsUp" are one name."""
    return support.from_code_points(letters(text))


def part(codes: list[int], from_: int, to: int) -> str:
    kept: list[int] = []
    for i in range(from_, to):
        kept.append(codes[i])
    return support.from_code_points(kept)


def tidy(text: str) -> str:
    """With no space at either end, and single spaces within."""
    kept: list[int] = []
    is_parted = False
    for code in support.code_points(text):
        if is_parted and not is_space(code) and len(kept) > 0:
            kept.append(ord(" "))
        is_parted = is_space(code)
        if not is_parted:
            kept.append(code)
    return support.from_code_points(kept)


def append(codes: list[int], text: str) -> None:
    for code in support.code_points(text):
        codes.append(code)


def day(text: str) -> int:
    """A day written as 2010-06-30, as the number 20100630; 0 for "", and -1 for anything else."""
    if text == "":
        return 0
    codes = support.code_points(text)
    if len(codes) != 10 or codes[4] != ord("-") or codes[7] != ord("-"):
        return -1
    for i in range(10):
        if i != 4 and i != 7 and number_text.digit_of(codes[i]) > 9:
            return -1
    whole = support.to_int(number_text.parse(folded(text), 0.0))
    year = support.to_int(whole / 10000.0)
    month = support.remainder(support.to_int(whole / 100.0), 100)
    is_leap = (support.remainder(year, 4) == 0
        and (support.remainder(year, 100) != 0 or support.remainder(year, 400) == 0))
    days = (29 if is_leap else 28) if month == 2 else 30 + support.remainder(month + (month >> 3), 2)
    return (whole if month >= 1 and month <= 12 and support.remainder(whole, 100) >= 1
        and support.remainder(whole, 100) <= days else -1)
