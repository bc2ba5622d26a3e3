"""What every timing format comes down to."""

from __future__ import annotations

import re
from collections.abc import Collection, Iterable
from dataclasses import dataclass, field
from functools import lru_cache
from typing import NamedTuple

from ..errors import MienError, quoted, unknown
from ..generated.speech import spelling
from ..generated.speech.alphabet import Alphabet
from ..generated.speech.sound import PAUSE
from ..generated.speech.utterance import LONGEST_SECONDS, MOST_PHONES

NUMBER = r"[-+]?(?:[0-9]+(?:[.,][0-9]*)?|\.[0-9]+)(?:[eE][-+]?[0-9]+)?"
"""With a decimal point or a decimal comma."""

CLOCK = r"(?:[0-9]{1,3}:)?[0-9]{1,3}:[0-9]{1,2}(?:[.,][0-9]{1,9})?"
"""Such as 01:02:03,450 or 02:03.45."""


def to_number(text: str) -> float:
    return float(text.replace(",", ".")) + 0.0


def clock_seconds(text: str) -> float:
    return round(sum(to_number(part) * 60.0**power for power, part in enumerate(reversed(text.split(":")))), 9)


class Unit(NamedTuple):
    name: str
    per_second: float


SECONDS = Unit("seconds", 1.0)
MILLISECONDS = Unit("milliseconds", 1e3)
MICROSECONDS = Unit("microseconds", 1e6)
TICKS = Unit("units of 100 ns", 1e7)


def samples_at(rate: float) -> Unit:
    return Unit("audio samples", rate)


class Audio(NamedTuple):
    """What a reader may need to know of the recording."""

    seconds: float
    rate: int


class Row(NamedTuple):
    label: str
    start: float
    end: float
    place: str
    """Such as "line 3"."""

    def check(self) -> None:
        row = f"{self.place}: {quoted(self.label)}"
        if self.start < 0:
            raise MienError(f"{row} starts before zero, at {self.start:g} s")
        if self.end < self.start:
            raise MienError(f"{row} ends at {self.end:g} s, before it starts at {self.start:g} s")
        if self.end > LONGEST_SECONDS:
            raise MienError(f"{row} ends at {self.end:g} s, and the limit is {LONGEST_SECONDS:g} s")


@dataclass
class Timings:
    """A file's content, in its own unit and order."""

    source: str
    rows: list[Row]
    alphabet: Alphabet = Alphabet.AUTO
    units: tuple[Unit, ...] = (SECONDS,)
    """Those that the format may use."""
    has_ends: bool = True
    """False where each row lasts until the next, so that nothing says when the last one ends."""
    words: list[Row] = field(default_factory=list)
    """For captions, where the rows are not words themselves."""
    text: str = ""
    language: str = ""
    markup: str = ""
    spoken: list[Row] = field(default_factory=list)
    warnings: list[str] = field(default_factory=list)


def until_next(marks: Iterable[tuple[str, float, str]]) -> list[Row]:
    """Rows from a label, a start and a place each. They keep their order, and the latest has no length."""
    rows = [Row(label, start, start, place) for label, start, place in marks]
    in_order = sorted(range(len(rows)), key=lambda index: rows[index].start)
    for index, following in zip(in_order, in_order[1:], strict=False):
        rows[index] = rows[index]._replace(end=rows[following].start)
    return rows


def usual_seconds(text: str) -> float:
    """Roughly how long a text takes to say. A digit or a Chinese character stands for several letters."""
    return 0.15 + 0.07 * sum(5 if letter.isdigit() else 3 if letter > "\u2e80" else 1 for letter in text)


def numbered_lines(text: str, trimmed: bool = True) -> list[tuple[str, str]]:
    """The place and the text of each line that holds more than separators."""
    lines = ((number, line) for number, line in enumerate(text.split("\n"), 1) if line.strip(" \t,;\xa0"))
    return [(f"line {number}", line.strip() if trimmed else line) for number, line in lines]


def is_comment(line: str) -> bool:
    """A spreadsheet's errors, such as #N/A and #REF!, are not."""
    return line.startswith("#") and not re.match(r"#(?:N/A|[A-Z/0]+[!?])", line)


def named_tier(wanted: str, names: Collection[str], noun: str) -> str:
    for name in names:
        if name == wanted or (wanted not in names and name.lower() == wanted.lower()):
            return name
    raise MienError(unknown(noun, wanted, names))


def other_tiers(names: list[str], noun: str) -> list[str]:
    """The warning for taking the first of several."""
    choice = f"using the {noun} {quoted(names[0])}; choose another of {quoted(names[1:])} with --tier"
    return [choice] if len(names) > 1 else []


def check_count(count: int) -> None:
    if count > MOST_PHONES:
        raise MienError(f"it has {count} entries, and the limit is {MOST_PHONES}")


def is_pause(label: str, alphabet: Alphabet) -> bool:
    if alphabet in (Alphabet.WORDS, Alphabet.CHARACTERS):
        return not any(map(str.isalnum, label))
    return len(label) < 12 and _is_silent(label, alphabet)


@lru_cache(maxsize=1024)
def _is_silent(label: str, alphabet: Alphabet) -> bool:
    # Every alphabet of phones has the same pauses, and this one is the quickest to refuse the rest.
    return spelling.sounds(label, alphabet or Alphabet.IPA, "") == [PAUSE]
