# Generated from mien/markup/StyleTags.hx. Do not edit.
"""Reads the tags that say how words sound. The factors for SSML's labels are ours: it gives none."""

from __future__ import annotations

from typing import TYPE_CHECKING, Final

from .. import support
from ..math import exponential, scalar
from . import script_limits
from .tag import Tag

if TYPE_CHECKING:
    from .script_word import ScriptWord

ENDINGS: Final = "none comma stop question exclamation"

# The most that a rate, a pitch or a volume may be multiplied by, or that the first two may be divided by.
_WIDEST: Final = 10.0
_LEVELS: Final[tuple[float, ...]] = (0.0, 0.0, 0.5, 1.0)
_BREAKS: Final[tuple[float, ...]] = (0.0, 0.1, 0.2, 0.4, 0.7, 1.2)
_RATES: Final[tuple[float, ...]] = (0.5, 0.75, 1.0, 1.25, 1.6, 1.0)
_PITCHES: Final[tuple[float, ...]] = (0.7, 0.85, 1.0, 1.15, 1.3, 1.0)
_VOLUMES: Final[tuple[float, ...]] = (0.25, 0.5, 1.0, 1.4, 2.0, 1.0, 0.0)

# The pitch of a voice, for a change that is given in hertz.
_HERTZ: Final = 150.0
_LN_2: Final = 0.6931471805599453
_LN_10: Final = 2.302585092994046


def pause(tag: Tag) -> float:
    tag.allow("seconds time strength")
    strength = tag.choice("strength", "none x-weak weak medium strong x-strong", 3)
    return tag.seconds("time" if tag.has("time") else "seconds", script_limits.LONGEST_PAUSE, _BREAKS[strength])


def emphasis(tag: Tag) -> float:
    tag.allow("level")
    if abs(Tag.number_in(tag.text("level"))) < 1000000000.0:
        return tag.number("level", 0.0, 1.0, 0.5)
    level = tag.choice("level", "none reduced moderate strong", 2)
    return _LEVELS[level]


def confidence(tag: Tag, style: ScriptWord) -> None:
    tag.allow("level importance urgency")
    if not tag.has("importance") and not tag.has("urgency"):
        tag.required("level")
    _mind(tag, "level", style)


def prosody(tag: Tag, style: ScriptWord) -> None:
    tag.allow("rate pitch volume contour range duration")
    rate = tag.match("rate", "x-slow slow medium fast x-fast default")
    style.rate = _RATES[rate] if rate >= 0 else _changed(tag, "rate", style.rate, "slow, fast, 80% or 1.2")
    pitch = tag.match("pitch", "x-low low medium high x-high default")
    style.pitch = _PITCHES[pitch] if pitch >= 0 else _changed(tag, "pitch", style.pitch, "low, high, +10% or -2st")
    volume = tag.match("volume", "x-soft soft medium loud x-loud default silent")
    style.volume = _VOLUMES[volume] if volume >= 0 else _changed(tag, "volume", style.volume, "soft, loud or -6dB")


def word(tag: Tag, style: ScriptWord) -> None:
    """`<word>` sets every field outright, as `Script.write` needs."""
    tag.allow("say ending emphasis pause rate pitch volume confidence importance urgency filler hesitation")
    style.emphasis = tag.number("emphasis", 0.0, _WIDEST, style.emphasis)
    style.rate = tag.number("rate", 1.0 / _WIDEST, _WIDEST, style.rate)
    style.pitch = tag.number("pitch", 1.0 / _WIDEST, _WIDEST, style.pitch)
    style.volume = tag.number("volume", 0.0, _WIDEST, style.volume)
    style.is_filler = tag.choice("filler", "false true", 0) == 1
    style.is_hesitation = tag.choice("hesitation", "false true", 0) == 1
    _mind(tag, "confidence", style)


def limit(word: ScriptWord) -> None:
    """Brings the voice's factors within their limits, to four places so that they are short to write."""
    word.rate = _rounded(scalar.clamp(word.rate, 1.0 / _WIDEST, _WIDEST))
    word.pitch = _rounded(scalar.clamp(word.pitch, 1.0 / _WIDEST, _WIDEST))
    word.volume = _rounded(scalar.clamp(word.volume, 0.0, _WIDEST))
    word.pause = _rounded(scalar.clamp(word.pause, 0.0, script_limits.LONGEST_PAUSE))


def _rounded(value: float) -> float:
    return (value * 10000.0 + 0.5) // 1.0 / 10000.0


def _mind(tag: Tag, level: str, style: ScriptWord) -> None:
    style.confidence = tag.number(level, 0.0, 1.0, style.confidence)
    style.importance = tag.number("importance", 0.0, 1.0, style.importance)
    style.urgency = tag.number("urgency", 0.0, 1.0, style.urgency)


def _changed(tag: Tag, key: str, current: float, examples: str) -> float:
    """A value with a sign changes the one that holds; any other stands by itself."""
    if not tag.has(key):
        return current
    first = support.code_points(tag.text(key) + " ")[0]
    is_change = first == ord("+") or first == ord("-")
    unit = ("%" if tag.unit(key, "%") else "db" if key == "volume" and tag.unit(key, "db") else ""
        if key != "pitch" else "st" if tag.unit(key, "st") else "hz" if tag.unit(key, "hz") else "")
    given = tag.before(key, unit)
    if not (abs(given) <= 10000.0):
        tag.refuse(key, "a value such as " + examples)
        return current
    if unit == "db" or unit == "st":
        return (current * exponential.exp(scalar.clamp(given * (_LN_10 / 20.0 if unit == "db" else _LN_2 / 12.0), -20.0,
            20.0)))
    # SSML 1.0 counts volume from 0 to 100.
    whole = _HERTZ if unit == "hz" else 100.0 if unit == "%" or key == "volume" else 1.0
    return current * (1.0 + given / whole) if is_change else given / whole
