"""Baked frames as NumPy arrays, and the files that they are saved to."""

from __future__ import annotations

import math
from collections.abc import Callable, Iterable
from pathlib import Path
from typing import TYPE_CHECKING, BinaryIO

from .errors import MienError, quoted, unknown
from .files import FilePath, replacing
from .frame_files import WRITERS
from .pose import BONES, CHANNELS, Event, Pose
from .validation import number_within, place

if TYPE_CHECKING:
    import numpy as np
    from numpy.typing import NDArray

    Floats = NDArray[np.float64]

EXTENSIONS = (".csv", ".json", ".npz", ".png")

LONGEST_SECONDS = 14400.0
MOST_FRAMES = 250_000

COLUMNS = ("time", *CHANNELS, *(f"{bone}.{part}" for bone in BONES for part in "px py pz qx qy qz qw".split()))


def frame_count(duration: float, fps: float) -> int:
    with place("fps"):
        rate = number_within(fps, 1.0, 1000.0)
    # The margin keeps the last frame where the product rounds down, as 2.3 * 100 does.
    return math.floor(number_within(duration, 0.0, LONGEST_SECONDS, "s") * rate + 1e-9) + 1


def limited_frame_count(duration: float, fps: float) -> int:
    """For frames that are all held in memory."""
    count, rate = frame_count(duration, fps), float(fps)
    if count > MOST_FRAMES:
        raise MienError(f"{duration:g} s at {rate:g} fps is {count} frames, and the limit is {MOST_FRAMES}")
    return count


def frame_times(duration: float, fps: float) -> list[float]:
    """k / fps, from 0 through the duration."""
    return [k / float(fps) for k in range(limited_frame_count(duration, fps))]


def frame_array(first: int, end: int, fps: float) -> Floats:
    """The times of a run of frames, without a Python number for each."""
    import numpy as np

    return np.arange(first, end, dtype=np.float64) / float(fps)


def blank_table(frames: int) -> Floats:
    import numpy as np

    return np.empty((frames, len(COLUMNS)))


def in_time(events: Iterable[Event]) -> list[Event]:
    return sorted(events, key=lambda event: event.time)


class Recording:
    """A run of frames. `recording["jawOpen"]` or `recording["head.py"]` is one column."""

    def __init__(self, table: Floats, fps: float, events: Iterable[Event] = ()) -> None:
        self.table = table
        """A row for each frame, and a column for each name in `columns`."""
        self.columns = COLUMNS
        self.fps = float(fps)
        self.events = tuple(events)
        self.time = table[:, 0]
        self.face = table[:, 1 : 1 + len(CHANNELS)]
        """Frames by CHANNELS."""
        bones = table[:, 1 + len(CHANNELS) :].reshape(len(table), len(BONES), 7)
        self.positions = bones[:, :, :3]
        """Frames by BONES by x, y, z, in the world."""
        self.rotations = bones[:, :, 3:]
        """Frames by BONES by x, y, z, w, in the world."""

    @classmethod
    def of(cls, poses: Iterable[Pose], count: int, fps: float) -> Recording:
        table = blank_table(count)
        events: list[Event] = []
        for row, pose in zip(table, poses, strict=True):
            row[:] = pose.row()
            events += pose.events
        return cls(table, fps, in_time(events))

    def __len__(self) -> int:
        return len(self.table)

    def __getitem__(self, column: str) -> Floats:
        if column not in COLUMNS:
            raise KeyError(unknown("column", column, COLUMNS))
        return self.table[:, COLUMNS.index(column)]

    def save(self, path: FilePath) -> None:
        """The extension picks the format: .csv, .json, .npz, or .png for a plot of the curves."""
        with place(path):
            write = writer_for(Path(path).suffix.lower())
        with replacing(path) as file:
            write(self, file)


def writer_for(extension: str) -> Callable[[Recording, BinaryIO], None]:
    if extension not in EXTENSIONS:
        raise MienError(f"cannot write {quoted(extension)} files from a recording; use .csv, .json, .npz or .png")
    if extension != ".png":
        return lambda recording, file: WRITERS[extension]([recording], file)
    try:
        from .plot import write_plot
    except ImportError:
        raise MienError('plots need matplotlib: pip install ".[plot]" in Mien\'s folder') from None
    return write_plot
