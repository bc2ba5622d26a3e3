"""One line of dialogue, as a sheet or a folder gives it."""

from __future__ import annotations

from dataclasses import dataclass
from pathlib import Path

MOST_LINES = 200_000


@dataclass(frozen=True)
class Entry:
    id: str
    place: str
    """Such as "lines.csv: row 7"."""
    home: Path
    """The folder that the names of its files start from."""
    text: str = ""
    audio: str = ""
    timings: str = ""
    voice: str = ""
    language: str = ""
    seed: str = ""
    problem: str = ""
    """Why it could not be read. It is then reported, and not baked."""
