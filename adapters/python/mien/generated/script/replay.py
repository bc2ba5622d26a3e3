# Generated from mien/script/Replay.hx. Do not edit.

from __future__ import annotations

from typing import TYPE_CHECKING

from .. import dispatcher, names, support
from ..character import Character
from ..control.status import Status
from ..event_kind import EventKind
from ..markup.script import Script
from ..math import self_check
from ..pose import skeleton
from ..pose.pose import CHANNEL_COUNT as POSE_CHANNEL_COUNT
from ..speech.utterance_file import UtteranceFile
from . import record_text, self_test
from .json_command import JsonCommand
from .record import Record
from .replay_model import ReplayModel

if TYPE_CHECKING:
    from ..pose.pose import Pose


class Replay:
    """Plays a list of steps, written as a Record, so that every language can be given the very same inputs.

    The steps are `seed N` for a new character; `advance T`; `frame T`, which also yields a pose; `with "key"
    VALUES`, an argument of the next `do "controller.command"`; `snapshot`; `restore "text"`; and `exact`, the
    self-check. `json "text"` runs a JsonCommand, `line "text"` says an UtteranceFile, and `self_test` logs the
    SelfTest's report. After `start_recording`, `stop_recording` logs a scenario. `revive` restores a snapshot of
    this moment, `markup IS_LENIENT "text"` logs what a Script makes of it, and `readouts` logs the character's
    texts.

    ReplayModel has the steps for an avatar.
    """

    __slots__ = ("values", "_steps", "_output", "_character", "_pending", "_model", "_next")

    def __init__(self, script: str) -> None:
        # The latest frame: its time, the face channels, then each bone in the world.
        self.values = [0.0] * (1 + POSE_CHANNEL_COUNT + 7 * skeleton.BONE_COUNT)
        self._steps = Record()
        self._output = Record()
        self._character = Character()
        self._pending = Record()
        self._model = ReplayModel()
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
            case "json":
                command = JsonCommand(text)
                command.run(self._character)
                self._note(name, command.problem)
            case "line":
                file = UtteranceFile(text)
                self._note(name, file.problem)
                return self._character.speech.try_say(file.utterance)
            case "markup":
                self._read_markup(text, number != 0.0)
            case "readouts":
                self._log_readouts()
            case "restore":
                return self._restore(text)
            case "revive":
                saved = self._character.snapshot()
                return self._restore(saved)
            case "seed":
                self._character = Character(support.to_int(number))
            case "self_test":
                self._note(name, self_test.report())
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
                return self._model.play(name, numbers, texts, self._character, self._output)
        return Status.OK

    def _restore(self, text: str) -> Status:
        status = self._character.try_restore(text)
        if self._character.refused_key != "":
            self._note("culprit", self._character.refused_key)
        return status

    def _read_markup(self, text: str, is_lenient: bool) -> None:
        script = Script()
        script.read(text, is_lenient)
        self._note("markup", script.problem)
        self._output.text(script.write())
        self._output.text(script.part(1, 3).write())
        self._output.text(Script.escape(text))

    def _log_readouts(self) -> None:
        """The texts that commands leave for the host."""
        self._note("readouts", self._character.act.problem)
        self._output.integer(self._character.act.problem_line)
        self._output.integer(self._character.act.problem_column)
        self._output.text(self._character.act.prepared)
        self._output.text(self._character.act.latest_mark)
        self._output.text(self._character.bml.problem)
        for message in self._character.bml.feedback:
            self._output.text(message)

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
