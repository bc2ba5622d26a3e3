# Generated from mien/script/Tape.hx. Do not edit.

from __future__ import annotations

from typing import TYPE_CHECKING, Final

from .. import support
from . import decimal
from .json import Json

if TYPE_CHECKING:
    from ..clips.clip import Clip
    from ..math.quat import Quat
    from ..math.vec3 import Vec3
    from ..speech.phone import Phone

# Under what `mien run` reads, with room for letters of several bytes.
_MOST_CHARACTERS: Final = 30000000
_LONGEST_SECONDS: Final = 14400.0


class Tape:
    """Commands as the text of a scenario. While a character records, each controller has a tape, as it cannot reach
    the character's. Commands to different controllers touch different state, so their order within a moment is
    free.
    """

    __slots__ = ("_codes", "_settings", "_start", "_end", "_kept", "_first_command")

    def __init__(self) -> None:
        self._codes: list[int] = []
        # The controller's settings when they were last looked at.
        self._settings: list[float] = []
        self._start = 0.0
        self._end = 0.0
        self._kept = 0
        self._first_command = 0

    def begin(self, time: float, snapshot: str, clips: list[Clip]) -> None:
        """Opens a scenario that starts from a snapshot, which needs the clips."""
        hashes: list[str] = [""]
        self._write("{\"version\": 2,\n\"clips\": [")
        for clip in clips:
            if clip.problem == "" and clip.hash not in hashes:
                self._write((",\n" if len(hashes) > 1 else "") + Json.quoted(clip.write()))
                hashes.append(clip.hash)
        self._write("],\n\"snapshot\": " + Json.quoted(snapshot) + ",\n\"commands\": [")
        self._first_command = len(self._codes)
        self._kept = len(self._codes)
        self._start = time
        self._end = time

    def take(self, other: Tape) -> None:
        """Moves a controller's commands here."""
        for code in other._codes.copy():
            self._codes.append(code)
        other._codes.clear()

    def keep(self, time: float) -> bool:
        """Keeps all so far, as the whole of what happened through `time`. False if that would pass a limit."""
        if len(self._codes) > _MOST_CHARACTERS or time - self._start > _LONGEST_SECONDS:
            return False
        self._kept = len(self._codes)
        self._end = time
        return True

    def finish(self) -> str:
        """The scenario, as far as it was kept."""
        text: list[int] = []
        for i in range(self._kept):
            # Each command starts with a comma.
            if i != self._first_command:
                text.append(self._codes[i])
        return support.from_code_points(text) + "\n],\n\"duration\": " + decimal.of(self._end - self._start) + "}\n"

    def is_new(self, index: int, value: float) -> bool:
        """Looks at the controller's `index`th setting, and says whether it has changed since the last look."""
        if index == len(self._settings):
            self._settings.append(value)
        before = self._settings[index]
        self._settings[index] = value
        return before != value

    def set_float(self, time: float, command: str, key: str, value: float) -> None:
        self.open(time, command)
        self.add_float(key, value)
        self.close()

    def set_int(self, time: float, command: str, key: str, value: int) -> None:
        self.set_float(time, command, key, value + 0.0)

    def set_bool(self, time: float, command: str, key: str, value: bool) -> None:
        self.open(time, command)
        self.add_bool(key, value)
        self.close()

    def open(self, time: float, command: str) -> None:
        self._write(",\n{\"at\": " + decimal.of(time) + ", \"do\": \"" + command + "\"")

    def close(self) -> None:
        self._write("}")

    def add_float(self, key: str, value: float) -> None:
        self._add(key, decimal.of(value))

    def add_int(self, key: str, value: int) -> None:
        self.add_float(key, value + 0.0)

    def add_bool(self, key: str, value: bool) -> None:
        self._add(key, "true" if value else "false")

    def add_text(self, key: str, value: str) -> None:
        self._add(key, Json.quoted(value))

    def add_clip(self, key: str, value: Clip) -> None:
        self.add_text(key, value.write())

    def add_point(self, key: str, value: Vec3) -> None:
        self._add(key, "[" + Tape._coordinates(value.x, value.y, value.z) + "]")

    def add_rotation(self, key: str, value: Quat) -> None:
        self._add(key, "[" + Tape._coordinates(value.x, value.y, value.z) + ", " + decimal.of(value.w) + "]")

    def add_points(self, key: str, values: list[Vec3]) -> None:
        self._add(key, "[")
        for i in range(len(values)):
            self._write((", [" if i > 0 else "[") + Tape._coordinates(values[i].x, values[i].y, values[i].z) + "]")
        self._write("]")

    def add_phones(self, key: str, values: list[Phone]) -> None:
        self._add(key, "[")
        for i in range(len(values)):
            span = decimal.of(values[i].start) + ", " + decimal.of(values[i].end)
            self._write((", [" if i > 0 else "[") + Json.quoted(values[i].symbol) + ", " + span + "]")
        self._write("]")

    def add_samples(self, key: str, values: list[float]) -> None:
        self._add(key, "[")
        for i in range(len(values)):
            self._write((", " if i > 0 else "") + decimal.of(values[i]))
        self._write("]")

    @staticmethod
    def _coordinates(x: float, y: float, z: float) -> str:
        return decimal.of(x) + ", " + decimal.of(y) + ", " + decimal.of(z)

    def _add(self, key: str, json: str) -> None:
        self._write(", \"" + key + "\": " + json)

    def _write(self, text: str) -> None:
        for code in support.code_points(text):
            self._codes.append(code)
