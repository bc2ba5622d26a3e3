"""Writes frames as .csv, .json or .npz. They come in chunks, so memory does not grow with their number."""

from __future__ import annotations

import json
import os
from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager
from typing import IO, TYPE_CHECKING, BinaryIO

from .pose import BONES, CHANNELS, Event

if TYPE_CHECKING:
    from .recording import Floats, Recording

VERSION = 1
"""Of the .json and .npz files."""

_FIRST_BONE = 1 + len(CHANNELS)
_MOST_BYTES_IN_MEMORY = 16 * 2**20


class _Spool:
    """Holds frames for the formats that go curve by curve. Each chunk is stored a column at a time."""

    def __init__(self, chunks: Iterable[Recording], file: IO[bytes]) -> None:
        self._file = file
        self._places: list[tuple[int, int]] = []
        self.events: list[Event] = []
        for chunk in chunks:
            self.fps = chunk.fps
            self.events += chunk.events
            self._places.append((file.tell(), len(chunk)))
            file.write(chunk.table.astype("<f8", copy=False).tobytes("F"))
        self.events.sort(key=lambda event: event.time)
        self.frames = sum(frames for _, frames in self._places)

    def columns(self, first: int, count: int) -> Iterator[Floats]:
        """For each chunk, its frames by those columns."""
        import numpy as np

        for start, frames in self._places:
            self._file.seek(start + 8 * frames * first)
            yield np.frombuffer(self._file.read(8 * frames * count), "<f8").reshape(count, frames).T


@contextmanager
def _spooled(chunks: Iterable[Recording], output: BinaryIO) -> Iterator[_Spool]:
    """It lies beside the output, since the system's temporary folder may itself be memory."""
    from tempfile import SpooledTemporaryFile

    name = getattr(output, "name", None)
    folder = os.path.dirname(name) if isinstance(name, str) and os.path.isfile(name) else None
    with SpooledTemporaryFile(_MOST_BYTES_IN_MEMORY, dir=folder) as file:
        yield _Spool(chunks, file)


def _write_csv(chunks: Iterable[Recording], file: BinaryIO) -> None:
    for index, chunk in enumerate(chunks):
        if index == 0:
            file.write((",".join(chunk.columns) + "\n").encode())
        for row in chunk.table:
            file.write((",".join(map(repr, row.tolist())) + "\n").encode())


def _write_json(chunks: Iterable[Recording], file: BinaryIO) -> None:
    def text(value: object) -> str:
        return json.dumps(value, separators=(",", ":"))

    def put_curve(opening: str, first: int, count: int = 1) -> None:
        file.write(f"{opening}[".encode())
        for index, values in enumerate(spool.columns(first, count)):
            file.write(("," * (index > 0) + text((values if count > 1 else values[:, 0]).tolist())[1:-1]).encode())
        file.write(b"]")

    with _spooled(chunks, file) as spool:
        events = text([event._asdict() for event in spool.events])
        put_curve(f'{{"version":{VERSION},"fps":{spool.fps},"events":{events},\n"time":', 0)
        for i, name in enumerate(CHANNELS):
            put_curve(("," if i else ',\n"face":{') + f'\n"{name}":', 1 + i)
        for i, name in enumerate(BONES):
            put_curve(("}," if i else '},\n"bones":{') + f'\n"{name}":{{"position":', _FIRST_BONE + 7 * i, 3)
            put_curve(',"rotation":', _FIRST_BONE + 7 * i + 3, 4)
        file.write(b"}}}\n")


def _write_npz(chunks: Iterable[Recording], file: BinaryIO) -> None:
    import zipfile

    import numpy as np

    def put(name: str, value: object) -> None:
        with archive.open(f"{name}.npy", "w") as member:
            np.save(member, np.asarray(value))

    def put_frames(name: str, shape: tuple[int, ...], parts: Iterable[Floats]) -> None:
        with archive.open(f"{name}.npy", "w", force_zip64=True) as member:
            header = {"descr": "<f8", "fortran_order": False, "shape": (spool.frames, *shape)}
            np.lib.format.write_array_header_1_0(member, header)
            for part in parts:
                member.write(part.tobytes())

    def bones(part: slice) -> Iterator[Floats]:
        return (each.reshape(-1, len(BONES), 7)[:, :, part] for each in spool.columns(_FIRST_BONE, 7 * len(BONES)))

    with _spooled(chunks, file) as spool, zipfile.ZipFile(file, "w", zipfile.ZIP_DEFLATED) as archive:
        put("version", VERSION)
        put("fps", spool.fps)
        put_frames("time", (), spool.columns(0, 1))
        put_frames("face", (len(CHANNELS),), spool.columns(1, len(CHANNELS)))
        put("face_names", CHANNELS)
        put_frames("positions", (len(BONES), 3), bones(slice(0, 3)))
        put_frames("rotations", (len(BONES), 4), bones(slice(3, 7)))
        put("bone_names", BONES)
        put("events", np.array(spool.events, [("name", "U64"), ("time", "f8"), ("value", "i4")]))


WRITERS: dict[str, Callable[[Iterable[Recording], BinaryIO], None]] = {
    ".csv": _write_csv,
    ".json": _write_json,
    ".npz": _write_npz,
}
"""Each takes at least one chunk."""
