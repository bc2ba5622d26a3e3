"""Reads Biovision's BVH: a hierarchy of joints, then a line of numbers for each frame.

The libraries for it open the file themselves, in one encoding, and do not say on which line it is wrong.
"""

from __future__ import annotations

import math
import re
from collections.abc import Iterator

import numpy as np

from ..avatars.container import Json
from ..avatars.limits import MOST_NAME_LENGTH, MOST_NODE_DEPTH
from ..errors import MienError, quoted, unknown, warn
from .rotations import Rows, about, angles_between, product
from .take import Keys, Take

MOST_JOINTS = 1000
MOST_LINES = 200_000

_CHANNELS = [f"{axis}{kind}" for kind in ("position", "rotation", "scale") for axis in "XYZ"]
_NUMBER = re.compile(r"[-+]?(\d+[.,]?\d*|[.,]\d+)(e[-+]?\d+)?", re.ASCII | re.IGNORECASE)
_LARGEST = 1e9
_UNREAD = np.full(1, np.nan)

_Channel = tuple[int, str]


class _Words:
    """The header, a word at a time."""

    def __init__(self, lines: list[str]) -> None:
        self.line = 0
        self._words = self._scan(lines)
        self._left = ""

    def _scan(self, lines: list[str]) -> Iterator[str]:
        for self.line, line in enumerate(lines, 1):
            for word in re.finditer(r"[{}]|[^\s{}:]+", line):
                self._left = line[word.end() :]
                yield word[0]

    def fault(self, cause: str) -> MienError:
        return MienError(f"line {self.line}: {cause}")

    def next(self) -> str:
        if (word := next(self._words, None)) is None:
            raise self.fault("it is truncated: it ends before its frames begin")
        return word

    def expect(self, *words: str) -> str:
        if (word := self.next()).upper() not in words:
            raise self.fault(f"expected {' or '.join(words)}, not {quoted(word)}")
        return word.upper()

    def number(self) -> float:
        return _number(self.next(), self.line)

    def count(self) -> int:
        if (value := self.number()) < 0 or value % 1:
            raise self.fault(f"expected a whole number from 0, not {value:g}")
        return int(value)

    def name(self) -> str:
        """The rest of the line, as a name may hold spaces, and then the brace that opens the joint."""
        name = self._left.partition("{")[0].strip()
        if len(name) > MOST_NAME_LENGTH:
            raise self.fault(f"a name is longer than the limit of {MOST_NAME_LENGTH} characters")
        line = self.line
        while (word := self.next()) != "{":
            if self.line != line:
                raise self.fault(f"expected {{, not {quoted(word)}")
        return name


def _number(word: str, line: int) -> float:
    """Programs that follow the computer's language write a decimal comma. None groups thousands."""
    value = float(word.replace(",", ".")) if _NUMBER.fullmatch(word) else math.nan
    if not abs(value) < _LARGEST:
        raise MienError(f"line {line}: expected a number under 1e9, not {quoted(word)}")
    return value


def read(text: str, name: str) -> Take:
    """`name` goes in front of warnings."""
    if text.count("\n") > MOST_LINES:
        raise MienError(f"it has more lines than the limit of {MOST_LINES}")
    lines = text.split("\n")
    if not re.search(r"(?i)(?<!\S)hierarchy(?!\S)", text[:4096]):
        raise MienError("it is not a BVH file: it does not start with HIERARCHY")
    words = _Words(lines)
    while words.next().upper() != "HIERARCHY":
        pass
    nodes: list[Json] = []
    channels: list[_Channel] = []
    words.expect("ROOT")
    _read_joint(words, nodes, channels, 1)
    if words.expect("MOTION", "ROOT") == "ROOT":
        raise words.fault("it has a second skeleton; export one performer at a time")
    words.expect("FRAMES")
    promised = words.count()
    words.expect("FRAME")
    words.expect("TIME")
    interval = words.number()
    if not 1e-4 <= interval <= 10:
        raise words.fault(f"expected from 0.0001 to 10 seconds for a frame, not {interval:g}")
    frames = _read_frames(lines, words.line, len(channels))
    if len(frames) < promised - 1 or not len(frames):
        raise MienError(f"it is truncated: its header promises {promised} frames, and it has {len(frames)}")
    if len(frames) != promised:
        warn(f"{name}: its header promises {promised} frames, and it has {len(frames)}")
    return _take(nodes, _tracks(nodes, channels, frames), len(frames), interval)


def _read_joint(words: _Words, nodes: list[Json], channels: list[_Channel], depth: int) -> int:
    if len(nodes) == MOST_JOINTS or depth > MOST_NODE_DEPTH:
        raise words.fault(f"its joints pass the limit of {MOST_JOINTS} in all, or {MOST_NODE_DEPTH} deep")
    index = len(nodes)
    node: Json = {"name": words.name(), "children": []}
    nodes.append(node)
    words.expect("OFFSET")
    node["translation"] = [words.number() for _ in range(3)]
    while (word := words.expect("CHANNELS", "JOINT", "END", "}")) != "}":
        if word == "CHANNELS":
            for _ in range(words.count()):
                given = words.next()
                if given.capitalize() not in _CHANNELS:
                    raise words.fault(unknown("channel", given, _CHANNELS))
                channels.append((index, given.capitalize()))
            if len(channels) > len(_CHANNELS) * len(nodes):
                raise words.fault(f"a joint has more than {len(_CHANNELS)} channels")
        else:
            node["children"].append(_read_joint(words, nodes, channels, depth + 1))
    return index


def _read_frames(lines: list[str], first: int, width: int) -> Rows:
    """NumPy reads a plain line quickly. Any other is read a word at a time, which finds its fault."""
    rows = []
    for number, line in enumerate(lines[first:], first + 1):
        if not (words := line.split()):
            continue
        if len(words) != width:
            raise MienError(f"line {number}: it has {len(words)} numbers, and its joints have {width} channels")
        try:
            row = np.array(words, float) if line.isascii() and "_" not in line else _UNREAD
        except ValueError:
            row = _UNREAD
        rows.append(row if np.abs(row).max() < _LARGEST else np.array([_number(word, number) for word in words]))
    return np.array(rows)


def _tracks(nodes: list[Json], channels: list[_Channel], frames: Rows) -> dict[tuple[int, str], Rows]:
    """Rotations combine in the order of their channels. A position takes the place of the joint's offset."""
    tracks: dict[tuple[int, str], Rows] = {}
    for (node, channel), column in zip(channels, frames.T, strict=True):
        axis = "XYZ".index(channel[0])
        if channel.endswith("position"):
            offsets = np.ones((len(frames), 1)) * nodes[node]["translation"]
            tracks.setdefault((node, "translation"), offsets)[:, axis] = column
        elif channel.endswith("rotation"):
            before, turn = tracks.get((node, "rotation")), about(axis, column)
            tracks[node, "rotation"] = turn if before is None else product(before, turn)
    return tracks


def _take(nodes: list[Json], tracks: dict[tuple[int, str], Rows], count: int, interval: float) -> Take:
    if count > 3 and _opens_on_a_reference([rows for (_, path), rows in tracks.items() if path == "rotation"]):
        for (node, path), rows in tracks.items():
            nodes[node][path] = rows[0].tolist()
        tracks, count = {key: rows[1:] for key, rows in tracks.items()}, count - 1
    times = np.linspace(0.0, (count - 1) * interval, count)
    keys = {key: Keys(times, rows) for key, rows in tracks.items()}
    return Take({"nodes": nodes}, float(times[-1]), 1 / interval, keys, is_captured=True)


def _opens_on_a_reference(rotations: list[Rows]) -> bool:
    """Converted takes, such as CMU's, begin with one frame of T-pose, from which the body leaps into the motion."""
    leaps = sum((angles_between(rows[:3], rows[1:4]) for rows in rotations), np.zeros(3))
    return bool(leaps[0] > 1.5 and leaps[0] > 8 * leaps[1:].min() and leaps[1:].max() > 0)
