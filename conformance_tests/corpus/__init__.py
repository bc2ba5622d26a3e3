"""The scripts that the tests play in every language, and whose reach `build.py conform` measures. All are seeded."""

from __future__ import annotations

from collections.abc import Callable
from functools import partial

from . import busy, corners, forged, named, ranges, readers, rigs

SCRIPTS: dict[str, Callable[[], str]] = {
    **{name: partial(named.script, name) for name in named.NAMES},
    "bad commands": named.bad_commands,
    **{f"busy {theme}": partial(busy.script, theme) for theme in busy.THEMES},
    **rigs.SCRIPTS,
    **readers.SCRIPTS,
    **corners.SCRIPTS,
    "forged snapshots": forged.script,
    "ranges": ranges.script,
}
"""What writes each script, by its name. Each is played once in each language: most by test_corpus.py."""
