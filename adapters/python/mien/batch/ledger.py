"""Remembers what each output was made from. SQLite keeps that whole through a kill, and keeps a second batch out."""

from __future__ import annotations

import hashlib
import sqlite3
from collections.abc import Iterator, Mapping
from contextlib import closing, contextmanager
from pathlib import Path

from ..errors import MienError
from ..files import replacing
from ..validation import check_version, place

NAME = ".mien-batch.sqlite"
VERSION = 1


class Ledger:
    def __init__(self, folder: Path, database: sqlite3.Connection) -> None:
        self._folder, self._database = folder, database

    def is_done(self, name: str, key: str) -> bool:
        """Whether the file was made from `key`, and is still as it was written."""
        row = self._database.execute("SELECT digest FROM outputs WHERE name = ? AND key = ?", (name, key)).fetchone()
        try:
            return row is not None and row[0] == _digest(self._folder / name)
        except OSError:
            return False

    def write(self, files: Mapping[str, bytes], key: str) -> None:
        """The files come first and are noted together, so a kill never leaves a line that passes for done too soon."""
        for name, data in files.items():
            _make((self._folder / name).parent)
            with replacing(self._folder / name) as file:
                file.write(data)
        rows = [(name, key, hashlib.sha256(data).hexdigest()) for name, data in files.items()]
        with self._database:
            self._database.executemany("REPLACE INTO outputs VALUES (?, ?, ?)", rows)


@contextmanager
def open_ledger(folder: Path) -> Iterator[Ledger]:
    _make(folder)
    path = folder / NAME
    try:
        with closing(sqlite3.connect(path, timeout=0)) as database:
            # An entry lost to a power cut costs one line's work, so no write waits for the disk.
            database.executescript("PRAGMA locking_mode = EXCLUSIVE; PRAGMA synchronous = OFF; BEGIN EXCLUSIVE; END")
            with place(path):
                check_version({"version": database.execute("PRAGMA user_version").fetchone()[0] or 1}, VERSION)
            database.execute(f"PRAGMA user_version = {VERSION}")
            database.execute("CREATE TABLE IF NOT EXISTS outputs (name TEXT PRIMARY KEY, key TEXT, digest TEXT)")
            for left_by_a_kill in folder.rglob(".mien-*.part"):
                left_by_a_kill.unlink(missing_ok=True)
            yield Ledger(folder, database)
    except sqlite3.OperationalError as error:
        if "locked" in str(error):
            raise MienError(f"{folder}: another batch is writing there") from None
        raise MienError(f"{path}: cannot write it: {error}") from None
    except sqlite3.DatabaseError:
        raise MienError(f"{path}: it is damaged; delete it, and every line will be baked again") from None


def _digest(path: Path) -> str:
    total = hashlib.sha256()
    with path.open("rb") as file:
        while block := file.read(1 << 20):
            total.update(block)
    return total.hexdigest()


def _make(folder: Path) -> None:
    try:
        folder.mkdir(parents=True, exist_ok=True)
    except OSError as error:
        raise MienError(f"{folder}: cannot make that folder: {error.strerror}") from None
