# Generated from mien/script/Replay.hx. Do not edit.

from __future__ import annotations

from typing import TYPE_CHECKING

from .. import dispatcher, names, support
from ..character import Character
from ..control.status import Status
from ..event_kind import EventKind
from ..math import self_check
from ..math.quat import Quat
from ..math.vec3 import Vec3
from ..pose import skeleton
from ..pose.pose import CHANNEL_COUNT as POSE_CHANNEL_COUNT
from ..rig import binder
from ..rig.avatar import Avatar
from ..rig.overlay import Overlay
from ..rig.rig import Rig
from ..rig.rig_map import RigMap
from ..rig.rig_pose import RigPose
from ..speech.utterance_file import UtteranceFile
from . import record_text, self_test
from .json_command import JsonCommand
from .record import Record

if TYPE_CHECKING:
    from ..pose.pose import Pose


class Replay:
    """Plays a list of steps, written as a Record, so that every language can be given the very same inputs.

    The steps are `seed N` for a new character; `advance T`; `frame T`, which also yields a pose; `with "key"
    VALUES`, an argument of the next `do "controller.command"`; `snapshot`; `restore "text"`; and `exact`, the
    self-check. `json "text"` runs a JsonCommand, `line "text"` says an UtteranceFile, and `self_test` logs the
    SelfTest's report. After `start_recording`, `stop_recording` logs a scenario.

    For an avatar there are `node "name" PARENT TRANSLATION ROTATION SCALE IS_JOINT`; `shapes "name" ...`; `_fit`,
    with a rig map's text or without; and `_retarget`, which logs the pose in the avatar's terms. `overlay
    POSITION ROTATION`, with a position and a rotation more for each of the first nodes if the host has animated
    them, logs an Overlay's.
    """

    __slots__ = ("values", "_steps", "_output", "_character", "_pending", "_avatar", "_rig", "_overlay", "_next")

    def __init__(self, script: str) -> None:
        # The latest frame: its time, the face channels, then each bone in the world.
        self.values = [0.0] * (1 + POSE_CHANNEL_COUNT + 7 * skeleton.BONE_COUNT)
        self._steps = Record()
        self._output = Record()
        self._character = Character()
        self._pending = Record()
        self._avatar = Avatar()
        self._rig = Rig(Avatar(), RigMap())
        self._overlay = Overlay(Rig(Avatar(), RigMap()))
        self._next = 0
        if not record_text.parse(script, self._steps):
            self._refuse("script", Status.MALFORMED)
            self._next = len(self._steps.keys)

    def next_frame(self) -> bool:
        """Plays on to the next frame and puts it in `values`. False when there are no more."""
        while self._next < len(self._steps.keys):
            name = self._steps.keys[self._next]
            status = self._play(name, self._steps.entries[self._next].numbers.copy(),
                self._steps.entries[self._next].texts.copy())
            self._next += 1
            if status != Status.OK:
                self._refuse(name, status)
            self._log_events()
            if name == "frame":
                self._capture(self._character.pose())
                return True
        return False

    def log(self) -> str:
        """The refusals, events and snapshots so far, as the text of a Record."""
        return record_text.format(self._output)

    def _play(self, name: str, numbers: list[float], texts: list[str]) -> Status:
        number = numbers[0] if len(numbers) > 0 else 0.0
        text = texts[0] if len(texts) > 0 else ""
        match name:
            case "advance" | "frame":
                return self._character.try_advance_to(number)
            case "do":
                status = dispatcher.run(self._character, text, self._pending)
                self._pending = Record()
                return status
            case "exact":
                self._output.open(name)
                self._output.flag(self_check.is_exact())
            case "fit":
                return self._fit(text)
            case "json":
                command = JsonCommand(text)
                command.run(self._character)
                self._note(name, command.problem)
            case "line":
                file = UtteranceFile(text)
                self._note(name, file.problem)
                return self._character.speech.try_say(file.utterance)
            case "node":
                return self._add_node(text, numbers)
            case "overlay":
                return self._lay(numbers)
            case "restore":
                return self._character.try_restore(text)
            case "retarget":
                self._retarget()
            case "seed":
                self._character = Character(support.to_int(number))
            case "self_test":
                self._note(name, self_test.report())
            case "shapes":
                index = 0
                while index < len(texts):
                    shape = texts[index]
                    index += 1
                    self._avatar.add_shape(shape)
            case "snapshot":
                self._note(name, self._character.snapshot())
            case "start_recording":
                self._character.start_recording()
            case "stop_recording":
                scenario = self._character.stop_recording()
                self._note("recording", scenario)
            case "with":
                self._pending.open(text)
                end = len(numbers)
                for i in range(end):
                    self._pending.number(numbers[i])
                end2 = len(texts)
                for i in range(1, end2):
                    self._pending.text(texts[i])
            case _:
                return Status.UNKNOWN_NAME
        return Status.OK

    def _add_node(self, name: str, n: list[float]) -> Status:
        if len(n) != 12:
            return Status.MALFORMED
        rotation = Quat(n[4], n[5], n[6], n[7])
        self._avatar.add_node(name, support.to_int(n[0]), Vec3(n[1], n[2], n[3]), rotation, Vec3(n[8], n[9], n[10]),
            n[11] != 0.0)
        return Status.OK

    def _fit(self, text: str) -> Status:
        map = binder.bind(self._avatar)
        if text != "":
            map.read(text)
        made = Rig(self._avatar, map)
        self._rig = made
        self._overlay = Overlay(self._rig)
        self._avatar = Avatar()
        written = map.write()
        self._output.open("rig")
        self._output.text(self._rig.problem)
        self._output.text(written)
        self._output.text(self._rig.summary)
        return self._character.try_fit(self._rig)

    def _retarget(self) -> None:
        result = RigPose(self._rig)
        self._rig.apply(self._character.pose(), result)
        self._output.open("retarget")
        for i in range(len(result.transforms)):
            self._output.number(result.transforms[i])
        for i in range(len(result.weights)):
            self._output.number(result.weights[i])

    def _lay(self, n: list[float]) -> Status:
        if len(n) == 0 or support.remainder(len(n), 7) != 0:
            return Status.MALFORMED
        status = self._overlay.place(self._character, Vec3(n[0], n[1], n[2]), Quat(n[3], n[4], n[5], n[6]))
        for index in range(support.to_int(len(n) / 7.0) - 1):
            i = 7 * index + 7
            self._overlay.set_node(index, Vec3(n[i], n[i + 1], n[i + 2]), Quat(n[i + 3], n[i + 4], n[i + 5], n[i + 6]))
            self._overlay.set_shape(index, n[i + 6])
        self._overlay.solve(self._rig, self._character)
        self._output.open("overlay")
        self._output.flag(self._overlay.moves_object)
        self._output.integer(self._overlay.viseme)
        for index in self._overlay.order:
            self._output.number(self._overlay.position(index).length() + self._overlay.rotation(index).w)
        for i in range(len(self._overlay.weights)):
            self._output.number(self._overlay.weights[i])
        return status

    def _note(self, key: str, text: str) -> None:
        self._output.open(key)
        self._output.text(text)

    def _refuse(self, name: str, status: Status) -> None:
        self._output.open("refused")
        self._output.integer(self._next)
        self._output.text(name)
        self._output.text(names.STATUS[status])

    def _log_events(self) -> None:
        while True:
            event = self._character.next_event()
            if event.kind == EventKind.NOTHING:
                return
            self._output.open("event")
            self._output.number(event.time)
            self._output.integer(event.value)
            self._output.text(names.EVENT_KIND[event.kind])

    def _capture(self, pose: Pose) -> None:
        self.values[0] = pose.time
        for i in range(len(pose.face)):
            self.values[1 + i] = pose.face[i]
        for i in range(len(pose.world)):
            self.values[1 + len(pose.face) + i] = pose.world[i]
