"""From ids to files that stay in the output folder, and that every system can hold side by side."""

from __future__ import annotations

import os
import re
import unicodedata
from collections.abc import Iterable, Sequence
from pathlib import Path

from ..errors import MienError, quoted
from ..files import FilePath
from .entry import Entry

_MOST_BYTES = 200
_DEVICE = re.compile(r"(con|prn|aux|nul|com\d|lpt\d) *(\..*)?", re.IGNORECASE)


class Names:
    def __init__(self, folder: Path, inputs: Iterable[FilePath]) -> None:
        self._folder = Path(os.path.realpath(folder))
        self._inputs = {_folded(os.path.realpath(path)) for path in inputs}
        self._owners: dict[str, Entry] = {}

    def claim(self, entry: Entry, extensions: Sequence[str]) -> list[str]:
        """The entry's files, from the folder, one for each extension."""
        names = [_stem(entry.id) + extension for extension in extensions]
        for name in names:
            path = os.path.realpath(self._folder / name)
            if not Path(path).is_relative_to(self._folder):
                raise MienError(f"{quoted(name)} is behind a link that leaves the output folder")
            self._protect(path)
            if (owner := self._owners.setdefault(_folded(path), entry)) is not entry:
                likeness = "" if owner.id == entry.id else f", as {quoted(owner.id)}, which some systems take for it"
                raise MienError(f"its id is already used by {owner.place}{likeness}")
        return names

    def reserve(self, path: FilePath) -> None:
        """Keeps a file for the batch's own use."""
        self._protect(path)
        self._inputs.add(_folded(os.path.realpath(path)))

    def _protect(self, path: FilePath) -> None:
        if _folded(os.path.realpath(path)) in self._inputs:
            raise MienError(f"{path}: the batch itself uses that file; choose another place for the output")


def _stem(given: str) -> str:
    if not given:
        raise MienError("it has no id")
    if not given.isprintable() or re.search('[<>:"|?*]', given):
        raise MienError('an id names a file, so it cannot hold < > : " | ? * or an invisible character')
    if len(given.encode()) > _MOST_BYTES:
        raise MienError(f"its id is longer than the limit of {_MOST_BYTES} bytes")
    parts = re.split(r"[/\\]", given)
    for part in parts:
        if not part or part != part.strip(". "):
            raise MienError("no part of an id may be empty, or begin or end with a dot or a space")
        if _DEVICE.fullmatch(part):
            raise MienError(f"Windows cannot have a file called {quoted(part)}")
    return "/".join(parts)


def _folded(path: str) -> str:
    return unicodedata.normalize("NFC", path).casefold()
