"""A client of the TCP port: a prompt at a terminal, or a filter in a pipe."""

from __future__ import annotations

import asyncio
import codecs
import io
import json
import re
import sys
import threading
from collections.abc import Callable, Coroutine
from concurrent.futures import Future
from contextlib import suppress
from typing import Any

from ...errors import MienError, printable, quoted
from . import TCP_PORT
from .requests import MOST_BYTES, VERSION

Send = Callable[[str], Coroutine[Any, Any, None]]

_ADDRESS = re.compile(r"(?P<port>\d{1,5})|(?:\[(?P<six>[\w:]+)\]|(?P<name>[\w.-]+))(?::(?P<its_port>\d{1,5}))?")
_SECONDS_TO_GREET = 10.0


class Console:
    def __init__(self, is_interactive: bool) -> None:
        self.is_interactive = is_interactive
        self.characters: list[str] = []
        self.chosen = ""
        self._has_failed = False
        self._own: set[tuple[str, int]] = set()

    async def run(self, address: str, token: str) -> int:
        """Returns the exit status: in a pipe, 2 if any line was refused or could not be spoken."""
        from_user = _prompt() if self.is_interactive else _pipe
        reader, writer = await self._connect(address, token)

        async def send(line: str) -> None:
            writer.write(line.encode(errors="replace") + b"\n")
            await writer.drain()

        sending, hearing = asyncio.create_task(from_user(self, send)), asyncio.create_task(self._hear(reader))
        try:
            await asyncio.wait([sending, hearing], return_when=asyncio.FIRST_COMPLETED)
            if hearing.done() or isinstance(sending.exception(), OSError):
                await hearing
                raise MienError(f"the server at {address} has closed the connection")
            sending.result()
            if not self.is_interactive:
                writer.write_eof()
                await hearing
        finally:
            for task in (sending, hearing):
                task.cancel()
            await asyncio.gather(sending, hearing, return_exceptions=True)
            writer.close()
        return 2 if self._has_failed and not self.is_interactive else 0

    async def _connect(self, address: str, token: str) -> tuple[asyncio.StreamReader, asyncio.StreamWriter]:
        found = _ADDRESS.fullmatch(address)
        if not found or (port := int(found["port"] or found["its_port"] or TCP_PORT)) > 65535:
            raise MienError(f"expected HOST:PORT, such as 127.0.0.1:{TCP_PORT}, not {quoted(address)}")
        try:
            opening = asyncio.open_connection(found["six"] or found["name"] or "127.0.0.1", port, limit=2**20)
            reader, writer = await asyncio.wait_for(opening, _SECONDS_TO_GREET)
        except (OSError, UnicodeError, asyncio.TimeoutError):
            raise MienError(f"no server answers at {address}; start one with `mien serve`") from None
        # Sent whatever the token, so that a server which wants one says so at once.
        writer.write(f"/token {printable(token)}\n".encode())
        hello: Any = None
        with suppress(OSError, ValueError, asyncio.TimeoutError):
            hello = json.loads(await asyncio.wait_for(reader.readline(), _SECONDS_TO_GREET))
        if isinstance(hello, dict) and hello.get("type") == "hello" and hello.get("version") == VERSION:
            self.characters, self.chosen = hello["characters"], hello["characters"][0]
            return reader, writer
        writer.close()
        if isinstance(hello, dict) and hello.get("type") == "error":
            raise MienError(f"{address}: {printable(hello['message'])}")
        raise MienError(f"{address} is not the TCP port of a `mien serve` with version {VERSION} of the protocol")

    async def _hear(self, reader: asyncio.StreamReader) -> None:
        with suppress(ConnectionResetError):
            while (line := await reader.readline()).endswith(b"\n"):
                self._show(json.loads(line))

    def _show(self, message: dict[str, Any]) -> None:
        if message["type"] == "error":
            self._complain(f"line {message['line']}: " * (not self.is_interactive) + message["message"])
        elif message["type"] == "event":
            if message["name"] == "say.failure" and (message["who"], message["value"]) in self._own:
                self._complain(message["text"])
            elif not (self.is_interactive and message["name"] in ("act.word", "speech.start", "speech.end")):
                shown = f"{message['time']:8.2f}  {message['who']}  {message['name']}  {message['text']}"
                print(printable(shown.rstrip()), flush=True)
        elif "text" in message:
            print(*map(printable, message["text"].splitlines()), sep="\n", flush=True)
        elif "characters" in message:
            self.characters = [each["name"] for each in message["characters"]]
            for each in message["characters"]:
                position = ",".join(f"{value:.2f}" for value in each["position"])
                print(printable(f"{each['name']}  at {position}{'  busy' * each['busy']}"), flush=True)
        elif "value" in message:
            self._own.add((message["who"], message["value"]))
        self.chosen = message.get("chosen", self.chosen)

    def _complain(self, problem: str) -> None:
        self._has_failed = True
        print(f"mien: {printable(problem)}", file=sys.stderr, flush=True)


def _prompt() -> Callable[[Console, Send], Coroutine[Any, Any, None]]:
    try:
        from .prompt import prompt
    except ImportError:
        raise MienError('the prompt needs prompt_toolkit: pip install ".[remote]" in Mien\'s folder') from None
    return prompt


async def _pipe(_: Console, send: Send) -> None:
    """Reads on a thread that will not keep the program alive, since no loop can watch a file, or a pipe on Windows."""
    loop = asyncio.get_running_loop()
    done: Future[None] = Future()

    def read() -> None:
        try:
            # Not sys.stdin, whose lock Python wants back as it exits.
            source = io.BufferedReader(io.FileIO(sys.stdin.fileno(), closefd=False))
            is_wide = source.peek(2)[:2] in (codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE)
            text = io.TextIOWrapper(source, "utf-16" if is_wide else "utf-8-sig")
            while line := text.readline(2 * MOST_BYTES):
                asyncio.run_coroutine_threadsafe(send(line.rstrip("\n")), loop).result()
            done.set_result(None)
        except UnicodeError:
            done.set_exception(MienError("the input is not UTF-8 or UTF-16 text"))
        except Exception as error:
            done.set_exception(error)

    done.set_running_or_notify_cancel()
    threading.Thread(target=read, name="mien-console", daemon=True).start()
    await asyncio.wrap_future(done)
