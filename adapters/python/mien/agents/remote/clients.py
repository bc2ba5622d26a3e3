"""The connected clients. Each has its own queue and its own pace, so that none can hold up another."""

from __future__ import annotations

import asyncio
import json
from collections.abc import AsyncIterator, Awaitable, Callable, Iterator
from contextlib import contextmanager, suppress

from ...errors import MienError
from ...web.guard import Allowance
from .actor import Event
from .requests import VERSION
from .scene import Scene
from .session import Message, Session

MOST_CLIENTS = 64
_KEPT_FOR_COMMANDS = 8
"""The watching token is public, and its holders must not lock the owner out."""
MOST_UNSENT = 4096
PATIENCE = 20.0
"""Seconds for a client to take one message."""
BURST, PER_SECOND = 200, 100.0
_SHARE = 0.25
"""Of the server's time, the most that one client's requests may take."""


def to_json(message: Message) -> str:
    return json.dumps(message, ensure_ascii=False, separators=(",", ":")).encode(errors="replace").decode()


class Client:
    def __init__(self, write: Callable[[str], Awaitable[None]]) -> None:
        self._write = write
        self._unsent: asyncio.Queue[str | None] = asyncio.Queue()
        self._is_behind = asyncio.Event()

    def send(self, text: str) -> None:
        if self._unsent.qsize() < MOST_UNSENT:
            self._unsent.put_nowait(text)
        else:
            self._is_behind.set()

    def reply(self, message: Message) -> None:
        self.send(to_json(message))

    async def converse(self, session: Session, lines: AsyncIterator[str], lingers: bool) -> bool:
        """Until the client has finished, gone or fallen behind. Returns whether all was sent.

        An error from `lines` is the last thing that it is told.
        """
        reading = asyncio.create_task(self._read(session, lines, lingers))
        writing, behind = asyncio.create_task(self._flush()), asyncio.create_task(self._is_behind.wait())
        try:
            await asyncio.wait([writing, behind], return_when=asyncio.FIRST_COMPLETED)
            return writing.done() and writing.result()
        finally:
            for task in (reading, writing, behind):
                task.cancel()

    async def _read(self, session: Session, lines: AsyncIterator[str], lingers: bool) -> None:
        allowance, count = Allowance(burst=BURST, per_second=PER_SECOND), 0
        try:
            async for line in lines:
                count += 1
                while not allowance.take():
                    await asyncio.sleep(1 / PER_SECOND)
                seconds = await session.handle(line, count) if line.strip("\ufeff \t\r\n") else 0.0
                await asyncio.sleep(seconds * (1 / _SHARE - 1))
            if lingers:
                await session.finish()
        except MienError as error:
            self.reply({"type": "error", "line": count + 1, "message": str(error)})
        except OSError:
            pass
        finally:
            self._unsent.put_nowait(None)

    async def _flush(self) -> bool:
        with suppress(OSError, asyncio.TimeoutError):
            while (text := await self._unsent.get()) is not None:
                await asyncio.wait_for(self._write(text), PATIENCE)
            return True
        return False


class Clients:
    def __init__(self, scene: Scene) -> None:
        self.scene = scene
        self._all: set[Client] = set()

    def __len__(self) -> int:
        return len(self._all)

    @contextmanager
    def admit(self, client: Client, chosen: str, may_command: bool) -> Iterator[Session]:
        if len(self._all) >= (most := MOST_CLIENTS if may_command else MOST_CLIENTS - _KEPT_FOR_COMMANDS):
            raise MienError(f"the server has its limit of {most} clients")
        session = Session(self.scene, client.reply, self.scene[chosen].name, may_command)
        client.reply({"type": "hello", "version": VERSION, "characters": list(self.scene.actors)})
        self._all.add(client)
        try:
            yield session
        finally:
            self._all.remove(client)

    def announce(self, event: Event) -> None:
        text = to_json({"type": "event", **event._asdict(), "time": round(event.time, 3)})
        for client in self._all:
            client.send(text)
