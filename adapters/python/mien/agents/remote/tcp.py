"""The TCP port: a request on each line, and a line of JSON for each reply and event."""

from __future__ import annotations

import asyncio
import re
from collections.abc import AsyncIterator
from contextlib import suppress

from ...errors import MienError
from .access import Access
from .clients import MOST_CLIENTS, Client, Clients, to_json
from .requests import MOST_BYTES

SECONDS_FOR_TOKEN = 10.0

_OF_A_BROWSER = re.compile(r"^\S+ \S+ HTTP/\d|[\x00-\x08\x0e-\x1f]")
"""A page can aim HTTP or TLS at any port, with lines of its choosing further on. Neither gets past its first line."""


class TcpPort:
    def __init__(self, clients: Clients, access: Access) -> None:
        self._clients, self._access = clients, access
        self._open: set[asyncio.StreamWriter] = set()

    async def serve(self, reader: asyncio.StreamReader, writer: asyncio.StreamWriter) -> None:
        if len(self._open) >= 2 * MOST_CLIENTS:
            writer.transport.abort()
            return
        self._open.add(writer)
        try:
            with suppress(OSError, asyncio.TimeoutError, asyncio.CancelledError):
                if await self._converse(reader, writer):
                    # Closing with input unread would reset the connection, and could lose the last message.
                    writer.write_eof()
                    await asyncio.wait_for(_discard(reader), 2.0)
        finally:
            self._open.remove(writer)
            writer.transport.abort()

    async def _converse(self, reader: asyncio.StreamReader, writer: asyncio.StreamWriter) -> bool:
        async def write(text: str) -> None:
            writer.write(text.encode() + b"\n")
            await writer.drain()

        writer.transport.set_write_buffer_limits(0)
        client, lines = Client(write), _lines(reader, bool(self._access.token))
        try:
            if self._access.token:
                await self._check_token(lines)
            with self._clients.admit(client, self._clients.scene._first, may_command=True) as session:
                return await client.converse(session, lines, lingers=True)
        except MienError as error:
            await write(to_json({"type": "error", "message": str(error)}))
            return True

    async def _check_token(self, lines: AsyncIterator[str]) -> None:
        first = ""
        with suppress(asyncio.TimeoutError, StopAsyncIteration):
            first = await asyncio.wait_for(anext(lines), SECONDS_FOR_TOKEN)
        verb, _, token = first.lstrip("\ufeff").strip().partition(" ")
        if verb != "/token" or not self._access.may_command(token):
            raise MienError("the first line must be /token and this server's token")


async def _lines(reader: asyncio.StreamReader, needs_token: bool) -> AsyncIterator[str]:
    """A token that is not needed is passed over, and so is never counted as a line."""
    while True:
        try:
            line = (await reader.readline()).decode()
        except UnicodeDecodeError:
            raise MienError("this port takes lines of UTF-8 text") from None
        except ValueError:
            raise MienError(f"a line is longer than the limit of {MOST_BYTES >> 10} kB") from None
        if not line:
            return
        if _OF_A_BROWSER.search(line):
            raise MienError("this port takes lines of UTF-8 text, not HTTP or control characters")
        if needs_token or line.split()[:1] != ["/token"]:
            yield line


async def _discard(reader: asyncio.StreamReader) -> None:
    while await reader.read(MOST_BYTES):
        await asyncio.sleep(0.01)
