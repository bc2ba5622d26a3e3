"""Opens the zip archive that a deck is, within limits, and says what a file is when it is something else."""

from __future__ import annotations

import mmap
import os
import shutil
import zipfile
import zlib
from typing import IO

from ...errors import MienError, quoted
from ...files import FilePath

MOST_BYTES = 2**30
MOST_ENTRIES = 20_000
_FREE_BYTES, _MOST_GROWTH = 64 * 2**20, 10
"""A deck's bulk is pictures and films, which hardly shrink. Only a bomb unpacks to more than both of these allow."""

_OLD_OFFICE = bytes.fromhex("d0cf11e0a1b11ae1")
_LOCKED = "it has a password; save a copy without one"
_ADVICE = "open it in PowerPoint or LibreOffice and save it as a .pptx"


def unpack(path: FilePath, into: IO[bytes]) -> None:
    """Copies it as an archive with no compression, so that later readers meet no size but those checked here."""
    try:
        with open(path, "rb") as file:
            _check_kind(file)
            with zipfile.ZipFile(file) as packed, zipfile.ZipFile(into, "w") as plain:
                _check_entries(packed.infolist(), os.fstat(file.fileno()).st_size)
                for name in dict.fromkeys(packed.namelist()):
                    with packed.open(name) as source, plain.open(name, "w") as target:
                        shutil.copyfileobj(source, target)
    except MienError:
        raise
    except OSError as error:
        raise MienError(f"cannot read it: {error.strerror}") from None
    except (zipfile.BadZipFile, zlib.error, EOFError, NotImplementedError, ValueError, IndexError):
        raise MienError("it is damaged or cut short; copy it again, or let PowerPoint repair it") from None


def _check_kind(file: IO[bytes]) -> None:
    start = file.read(len(_OLD_OFFICE))
    if start == _OLD_OFFICE:
        with mmap.mmap(file.fileno(), 0, access=mmap.ACCESS_READ) as whole:
            is_locked = whole.find("EncryptedPackage".encode("utf-16-le"), 0) >= 0
        raise MienError(_LOCKED if is_locked else f"it is in an old Office format, such as .ppt; {_ADVICE}")
    if not start.startswith(b"PK"):
        raise MienError("it is not a PowerPoint deck (.pptx)" if start else "it is empty")


def _check_entries(entries: list[zipfile.ZipInfo], packed_size: int) -> None:
    if len(entries) > MOST_ENTRIES:
        raise MienError(f"it has {len(entries)} parts, and the limit is {MOST_ENTRIES}")
    size, most = sum(entry.file_size for entry in entries), min(_FREE_BYTES + _MOST_GROWTH * packed_size, MOST_BYTES)
    if size > most:
        raise MienError(f"it unpacks to {size >> 20} MB, and the limit for a file of its size is {most >> 20} MB")
    for entry in entries:
        if entry.flag_bits & 1:
            raise MienError(_LOCKED)
        # The other methods cannot be unpacked a piece at a time.
        if entry.compress_type not in (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED):
            raise MienError(f"{quoted(entry.filename)} is not packed as PowerPoint packs it; {_ADVICE}")
    if not any(entry.filename == "[Content_Types].xml" for entry in entries):
        raise MienError(f"it is not a PowerPoint deck; if it is another kind of deck, {_ADVICE}")
