"""One character in the native library."""

from __future__ import annotations

from array import array
from collections.abc import Sequence
from ctypes import Structure, c_size_t, c_void_p, string_at
from typing import TYPE_CHECKING, Any, NamedTuple

from ..generated import members
from . import wire

if TYPE_CHECKING:
    from ..backend import Lock
    from ..generated.clips.clip import Clip
    from ..generated.control.status import Status
    from ..generated.math.placement import Placement
    from ..generated.motion_event import MotionEvent
    from ..generated.rig.rig import Rig
    from ..generated.rig.rig_pose import RigPose
    from ..generated.script.record import Record
    from ..recording import Floats
    from .library import Library

# As in library.cpp.
_RUN, _FRAME, _HOLD_RIG, _RETARGET, _HELD_CLIPS = range(-1, -6, -1)
_OUT_OF_MEMORY = 1

_CLIPS = wire.items(members.CLIP)
_EVENTS = wire.items(members.MOTION_EVENT)


class _Answer(Structure):
    _fields_ = (("numbers", c_void_p), ("number_bytes", c_size_t), ("text", c_void_p), ("text_bytes", c_size_t))


class Frame(NamedTuple):
    """As much of the core's pose as `mien.Pose` keeps."""

    time: float
    root: Placement
    face: list[float]
    world: list[float]
    rotations: list[float]


class Link:
    """Its callers hold `lock`, because a bake lets other threads run."""

    _handle: int | None = None

    def __init__(self, library: Library, seed: int, lock: Lock, core: Any) -> None:
        self.lock, self.core, self._library = lock, core, library
        self._rig: Rig | None = None
        self._handle = library.new(seed)
        if self._handle is None:
            raise MemoryError
        self._answer = _Answer.from_address(self._handle)

    def __del__(self) -> None:
        if self._handle is not None:
            self._library.free(self._handle)

    def ask(self, request: int, codecs: Sequence[wire.Codec] = (), values: Sequence[object] = ()) -> wire.Reply:
        numbers = text = b""
        if codecs:
            written = wire.Request()
            for codec, value in zip(codecs, values, strict=True):
                codec.put(written, value)
            numbers, text = array("d", written.numbers).tobytes(), b"".join(written.texts)
            del written  # A long text would otherwise be held twice.
        return self._reply(self._library.call(self._handle, request, numbers, len(numbers), text, len(text)))

    def _reply(self, outcome: int) -> wire.Reply:
        if outcome:
            raise MemoryError if outcome == _OUT_OF_MEMORY else RuntimeError("the native core could not answer")
        answer = self._answer
        numbers = array("d", string_at(answer.numbers, answer.number_bytes)).tolist() if answer.number_bytes else []
        return wire.Reply(numbers, string_at(answer.text, answer.text_bytes) if answer.text_bytes else b"")

    def run(self, command: str, record: Record) -> Status:
        status: Status = members.STATUS.take(self.ask(_RUN, (wire.STRING, members.RECORD), (command, record)))
        return status

    def frame(self) -> Frame:
        reply = self.ask(_FRAME)
        return Frame(reply.number(), members.PLACEMENT.take(reply), reply.numbers(), reply.numbers(), reply.numbers())

    def retarget(self, rig: Rig, out: RigPose) -> None:
        if rig is not self._rig:
            self.ask(_HOLD_RIG, [members.RIG], [rig])
            self._rig = rig
        reply = self.ask(_RETARGET)
        out.weights[:], out.transforms[:] = reply.numbers(), reply.numbers()

    def held_clips(self) -> list[Clip]:
        """Those that its snapshot refers to."""
        clips: list[Clip] = _CLIPS.take(self.ask(_HELD_CLIPS))
        return clips

    def bake(self, times: Floats, rows: Floats) -> tuple[Status, list[MotionEvent]]:
        """Fills a row for each time, without the GIL."""
        assert len(rows) == len(times) and rows.flags.c_contiguous and times.flags.c_contiguous
        reply = self._reply(self._library.bake(self._handle, times.ctypes.data, len(times), rows.ctypes.data))
        return members.STATUS.take(reply), _EVENTS.take(reply)
