"""Keeps the character in each viewer's page in step: a snapshot first, then every command with its time."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from contextlib import contextmanager

from ...commands import Command
from ...performance import Line
from ...sound import wav_bytes
from ...utterance import Utterance
from ...web.captions import cues
from ...web.document import encoded
from .actor import Actor
from .clients import Client, to_json
from .session import Message


class Viewers:
    """Those of one character. A message is encoded once for all of them."""

    def __init__(self, actor: Actor) -> None:
        self._actor = actor
        self._clients: set[Client] = set()
        actor._followers.append(self._follow)

    @contextmanager
    def including(self, client: Client) -> Iterator[None]:
        actor = self._actor
        state = {"rigMap": actor.avatar.rig_map, "snapshot": actor.character.snapshot(), "line": _line(actor.line)}
        client.reply({"type": "snapshot", "commands": list(actor._clips.values()), **state})
        self._clients.add(client)
        try:
            yield
        finally:
            self._clients.remove(client)

    def tick(self) -> None:
        """Tells them how far they may play, since no command can now come before that time."""
        self._follow([], None)

    def _follow(self, commands: Sequence[Command], line: Utterance | None) -> None:
        if self._clients:
            at = self._actor.character.time
            text = to_json({"type": "step", "at": at, "commands": commands, "line": _line(line)})
            for client in self._clients:
                client.send(text)


def _line(line: Utterance | None) -> Message | None:
    if line is None or line.audio is None:
        return None
    return {"cues": cues([Line(0.0, line)]), "sound": encoded(wav_bytes(line.audio, line.sample_rate))}
