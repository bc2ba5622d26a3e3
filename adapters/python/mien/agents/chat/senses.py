"""Brings the user's voice and face into a conversation."""

from __future__ import annotations

import re
import sys
import threading
from collections.abc import Iterable, Iterator
from typing import Any

from numpy.typing import ArrayLike

from ...avatars import Avatar
from ...errors import printable
from ...say import viewer
from ..senses import Listener, Watcher, audio_file, camera, microphone, react, video_file
from ..senses.sources import FRAMES_PER_SECOND
from .recorder import Recorder

_REACTION = 2.0  # seconds


def heard(source: str, language: str) -> Iterator[str]:
    """Each turn of a recording or of the "microphone"; and as each begins, an empty text, which interrupts."""
    pieces = microphone() if source == "microphone" else audio_file(source)
    listener = Listener(language=language)
    for samples, rate in pieces:
        for kind, text, _ in listener.feed(samples, rate):
            if text:
                print(f"(heard: {printable(text)})", file=sys.stderr)
            if kind != "pause":
                yield text


class Attention:
    """Follows the user's face, and answers each new expression with one."""

    def __init__(self, eye: tuple[float, float, float]) -> None:
        self._watcher = Watcher(eye)
        self.expression = "neutral"

    def see(self, frame: ArrayLike) -> list[dict[str, Any]]:
        """The commands for that frame; none, if it has no face."""
        seen = self._watcher.see(frame)
        before, self.expression = self.expression, seen.expression if seen else "neutral"
        commands = []
        for command in react(seen):
            if command["do"] != "emotion.feel":
                commands.append(command)
            elif self.expression != before:
                # In the face alone, or a smile would wipe out what the talk has made it feel.
                shown = {"name": command["name"], "strength": command["strength"], "sustain": _REACTION}
                commands.append({"do": "face.express", **shown})
        return commands


class Sight:
    """For the terminal: a video, which runs on the recorder's time, or "camera" or "camera:1"."""

    def __init__(self, source: str, avatar: Avatar | None, recorder: Recorder) -> None:
        self._attention = Attention((0.0, viewer(avatar or Avatar.default())[1], 0.0))
        self._recorder = recorder
        self._frames: Iterator[ArrayLike] = iter(())
        self._count = 0
        if device := re.fullmatch(r"camera(?::(\d{1,2}))?", source):
            frames = camera(int(device[1] or 0))
            threading.Thread(target=self._follow, args=(frames,), name="mien-camera", daemon=True).start()
        else:
            self._frames = video_file(source)

    def catch_up(self) -> str:
        """Records its reactions so far, and returns the user's expression now."""
        while (at := self._count / FRAMES_PER_SECOND) <= self._recorder.time:
            if (frame := next(self._frames, None)) is None:
                break
            self._recorder.add(self._attention.see(frame), at)
            self._count += 1
        return self._attention.expression

    def _follow(self, frames: Iterable[ArrayLike]) -> None:
        for frame in frames:
            commands = self._attention.see(frame)
            # The recorder's time stands still while the user types, and one look for each of its moments is enough.
            if self._count / FRAMES_PER_SECOND <= self._recorder.time:
                self._recorder.add(commands)
                self._count = int(self._recorder.time * FRAMES_PER_SECOND) + 1
