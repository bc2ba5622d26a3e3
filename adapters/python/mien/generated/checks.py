# Generated from the controllers' metadata. Do not edit.
"""Turns what a caller gives into what the core expects, and a refusal into an exception."""

from __future__ import annotations

import numbers
from collections.abc import Iterable
from enum import IntEnum
from typing import Any, Generic, TypeVar, overload

from .control.status import Status

T = TypeVar("T")
E = TypeVar("E", bound=IntEnum)
S = TypeVar("S", bool, int, float)

_REASONS = {
    Status.OUT_OF_RANGE: "A number is not finite, or lies outside its range.",
    Status.TIME_REVERSED: "Time cannot run backwards.",
    Status.UNKNOWN_NAME: "A name is not known.",
    Status.MISSING_ARGUMENT: "A required argument is missing.",
    Status.MALFORMED: "An argument has the wrong kind or number of values.",
    Status.WRONG_LENGTH: "A list is empty, or longer than its limit.",
    Status.OUT_OF_ORDER: "A phone ends before it starts.",
    Status.DAMAGED: "This is not a snapshot, or it has been cut short or altered.",
    Status.NEWER_VERSION: "It was saved by a newer Mien.",
    Status.NOT_OPEN: "No line is open to add this to. Call `begin` first for timings, or `listen` for audio.",
    Status.MISSING_CLIP: "The snapshot needs a clip that this character has not been given. Add it first.",
    Status.NO_STEPS: "A clip has no left and right step that walk forward, or that turn the way it is meant to.",
}
_LIMITS = {
    "advance": "up to 3600 s a call",
    "advance_to": "up to 3600 s a call",
    "act.say":
        "seconds: 0 to 14400 s",
    "act.place":
        "point: x, y, z in metres, each within 1000000 of zero",
    "host.set_root":
        "position: x, y, z in metres, each within 1000000 of zero; rotation: a unit quaternion x, y, z, w",
    "host.set_bone":
        "rotation: a unit quaternion x, y, z, w",
    "host.set_hips":
        "position: x, y, z in metres, each within 1000000 of zero",
    "host.set_channel":
        "value: 0 to 1",
    "behaviour.address":
        "point: x, y, z in metres, each within 1000000 of zero",
    "behaviour.notice":
        "point: x, y, z in metres, each within 1000000 of zero; weight: 0 to 100",
    "clips.play":
        "speed: 0 to 10; weight: 0 to 1; fade: 0 to 10 s",
    "clips.adjust":
        "speed: 0 to 10; weight: 0 to 1; fade: 0 to 10 s",
    "clips.stop":
        "fade: 0 to 10 s",
    "clips.stop_track":
        "fade: 0 to 10 s",
    "walk.to":
        "point: x, y, z in metres, each within 1000000 of zero",
    "walk.follow":
        "points: x, y, z in metres, each within 1000000 of zero",
    "walk.face":
        "point: x, y, z in metres, each within 1000000 of zero",
    "walk.turn":
        "angle: -360 to 360 degrees",
    "walk.pursue":
        "point: x, y, z in metres, each within 1000000 of zero; distance: 0.3 to 100 m",
    "walk.place":
        "point: x, y, z in metres, each within 1000000 of zero; heading: -360 to 360 degrees",
    "walk.add_ramp":
        "start: x, y, z in metres, each within 1000000 of zero; end: x, y, z in metres, each within 1000000 of "
        "zero; width: 0.1 to 10000 m",
    "walk.add_stairs":
        "start: x, y, z in metres, each within 1000000 of zero; end: x, y, z in metres, each within 1000000 of "
        "zero; width: 0.1 to 10000 m; steps: 1 to 1000",
    "walk.set_heights":
        "points: x, y, z in metres, each within 1000000 of zero; columns: 2 to 5000",
    "walk.hit":
        "point: x, y, z in metres, each within 1000000 of zero",
    "walk.add_obstacle":
        "point: x, y, z in metres, each within 1000000 of zero; radius: 0 to 1000 m",
    "walk.add_wall":
        "start: x, y, z in metres, each within 1000000 of zero; end: x, y, z in metres, each within 1000000 of "
        "zero; thickness: 0 to 2000 m",
    "walk.avoid":
        "id: 0 to 1e+06; point: x, y, z in metres, each within 1000000 of zero; radius: 0 to 10 m",
    "bml.voice":
        "index: 0 to 100000; seconds: 0 to 14400 s",
    "emotion.feel":
        "strength: 0 to 1; seconds: 0 to 86400 s",
    "emotion.impulse":
        "pleasure: -2 to 2; arousal: -2 to 2; dominance: -2 to 2",
    "gesture.wave":
        "amount: 0 to 2; seconds: 0 to 86400 s",
    "gesture.shrug":
        "amount: 0 to 2; seconds: 0 to 86400 s",
    "gesture.beat":
        "amount: 0 to 2",
    "gesture.nod":
        "amount: 0 to 2; seconds: 0 to 86400 s",
    "gesture.shake":
        "amount: 0 to 2; seconds: 0 to 86400 s",
    "gesture.tilt":
        "amount: 0 to 2; seconds: 0 to 86400 s",
    "gesture.sign":
        "seconds: 0 to 86400 s",
    "gesture.shape":
        "seconds: 0 to 86400 s",
    "gaze.look_at":
        "point: x, y, z in metres, each within 1000000 of zero",
    "gaze.track":
        "point: x, y, z in metres, each within 1000000 of zero",
    "gaze.glance":
        "point: x, y, z in metres, each within 1000000 of zero; seconds: 0 to 86400 s",
    "point.at":
        "point: x, y, z in metres, each within 1000000 of zero; seconds: 0 to 86400 s",
    "point.reach":
        "point: x, y, z in metres, each within 1000000 of zero; seconds: 0 to 86400 s",
    "face.express":
        "strength: 0 to 1; rise: 0 to 60 s; sustain: 0 to 86400 s; decay: 0 to 60 s",
    "face.relax":
        "seconds: 0 to 60 s",
    "face.define":
        "weight: 0 to 1",
    "speech.say":
        "audio_seconds: 0 to 14400 s",
    "speech.say_text":
        "seconds: 0 to 14400 s",
    "speech.queue":
        "audio_seconds: 0 to 14400 s",
    "speech.append":
        "audio_seconds: 0 to 14400 s",
    "speech.listen":
        "sample_rate: 8000 to 48000 Hz",
    "speech.hear":
        "samples: mono audio from -1 to 1, so divide 16-bit numbers by 32768",
    "speech.seek":
        "seconds: 0 to 14400 s",
    "speech.sync":
        "seconds: 0 to 14400 s",
    "speech.map_phone":
        "strength: 0 to 1",
    "blink.wink":
        "seconds: 0 to 60 s",
}


class CommandError(ValueError):
    """A command or a setting refused its arguments, and changed nothing."""

    def __init__(self, message: str, status: Status = Status.MALFORMED) -> None:
        super().__init__(message)
        self.status = status


def require_ok(status: Status, command: str, problem: str = "") -> None:
    """A range is checked before the command runs, so its controller's `problem` may then be an earlier one."""
    if status:
        if problem and status != Status.OUT_OF_RANGE:
            raise CommandError(f"{command}: {problem}", status)
        limits = f" ({_LIMITS[command]})" if status == Status.OUT_OF_RANGE and command in _LIMITS else ""
        raise CommandError(f"{command}: {_REASONS[status]}{limits}", status)


def _wrong(given: object, wanted: str) -> CommandError:
    return CommandError(f"expected {wanted}, not {given!r:.80}")


def number(given: object) -> float:
    """Always a true float: a NumPy float32 would round everything that it touched."""
    if not isinstance(given, (float, numbers.Real)) or isinstance(given, bool):
        raise _wrong(given, "a number")
    try:
        return float(given)
    except OverflowError:
        raise _wrong("an integer that large", "a number") from None


def integer(given: object) -> int:
    if not isinstance(given, numbers.Integral) or isinstance(given, bool) or not -(2**31) <= int(given) < 2**31:
        raise _wrong(given, "a whole number that fits in 32 bits")
    return int(given)


def boolean(given: object) -> bool:
    if given not in (True, False):
        raise _wrong(given, "True or False")
    return bool(given)


def string(given: object) -> str:
    if not isinstance(given, str):
        raise _wrong(given, "a value of type str")
    return given


def instance(given: T, kind: type) -> T:
    if not isinstance(given, kind):
        raise _wrong(given, f"a value of type {kind.__name__}")
    return given


def value(given: Iterable[object], kind: type[T]) -> T:
    """A point, a rotation or a phone, from any sequence of its fields."""
    fields = tuple(kind.__annotations__)
    is_phone = fields[0] == "symbol"
    try:
        items = [string(item) if is_phone and i == 0 else number(item) for i, item in enumerate(given)]
    except (TypeError, CommandError):
        items = []
    if len(items) != len(fields):
        raise _wrong(given, f"{'a text and 2' if is_phone else len(fields)} numbers ({', '.join(fields)})")
    return kind(*items)


_spellings: dict[type, dict[str, Any]] = {}


def member(given: E | str, kind: type[E]) -> E:
    """A member of an enum, or its name in any casing."""
    if isinstance(given, kind):
        return given
    if kind not in _spellings:
        _spellings[kind] = {known.name.replace("_", ""): known for known in kind}
    found: E | None = _spellings[kind].get(string(given).replace("_", "").upper())
    if found is None:
        from difflib import get_close_matches

        nearest = get_close_matches(str(given).upper(), [known.name for known in kind], 1, 0.0)[0].lower()
        raise CommandError(f"{given!r:.80} is no {kind.__name__}; the nearest is {nearest!r}", Status.UNKNOWN_NAME)
    return found


class Setting(Generic[S]):
    """An attribute that refuses a value outside its range."""

    def __init__(self, kind: type[S], low: float = 0, high: float = 1) -> None:
        self._convert = {bool: boolean, int: integer, float: number}[kind]
        self._low, self._high = low, high

    def __set_name__(self, owner: type, name: str) -> None:
        self._name = name

    @overload
    def __get__(self, controller: None, owner: type) -> Setting[S]: ...

    @overload
    def __get__(self, controller: object, owner: type) -> S: ...

    def __get__(self, controller: object, owner: type) -> object:
        return self if controller is None else getattr(controller, "_" + self._name)

    def __set__(self, controller: object, given: S) -> None:
        converted = self._convert(given)
        if not self._low <= converted <= self._high:
            message = f"{self._name} must be from {self._low} to {self._high}, not {converted}"
            raise CommandError(message, Status.OUT_OF_RANGE)
        setattr(controller, "_" + self._name, converted)
