"""The routes of the studio's chat tab."""

from __future__ import annotations

import asyncio
from collections.abc import Callable
from contextlib import suppress
from functools import partial
from typing import Any

import numpy as np
from aiohttp import WSMsgType, web
from numpy.typing import NDArray

from ..agents.chat.brain import checked_language
from ..agents.chat.senses import Attention
from ..agents.senses import Listener
from ..errors import MienError
from ..validation import number_within, place
from .chats import for_page, parsed
from .handling import aside, read_json, send_lines
from .studio import Studio

MOST_MESSAGE_BYTES = 2**20

_Sense = Callable[[bytes], list[dict[str, object]]]


def chat_routes(studio: Studio) -> list[web.RouteDef]:
    async def reply(request: web.Request) -> web.StreamResponse:
        fields = await read_json(request)
        sentences = await aside(lambda: studio.reply(fields))
        watching = asyncio.ensure_future(_when_gone(request, sentences.cancel))
        try:
            return await send_lines(request, map(for_page, sentences), "the brain had nothing to say")
        finally:
            watching.cancel()
            sentences.cancel()

    return [web.post("/chat", reply), web.get("/chat/listen", _listen), web.get("/chat/watch", _watch)]


async def _listen(request: web.Request) -> web.StreamResponse:
    """Takes 32-bit samples, and tells of the user's turns."""
    language, rate = checked_language(request.query.get("language")), _number(request, "rate", 8000, 96_000)

    def begin() -> _Sense:
        listener = Listener(language=language)
        return lambda data: [each._asdict() for each in listener.feed(_array(data, "<f4", 1)[:, 0], round(rate))]

    return await _stream(request, begin)


async def _watch(request: web.Request) -> web.StreamResponse:
    """Takes frames of RGBA, and answers each."""
    width = round(_number(request, "width", 1, 1024))
    x, y, z = (_number(request, axis, -1e6, 1e6) for axis in "xyz")

    def begin() -> _Sense:
        attention = Attention((x, y, z))

        def see(data: bytes) -> list[dict[str, object]]:
            commands = attention.see(_array(data, "u1", width, 4))
            return [{"expression": attention.expression, "commands": parsed(commands)} if commands else {}]

        return see

    return await _stream(request, begin)


async def _stream(request: web.Request, begin: Callable[[], _Sense]) -> web.StreamResponse:
    socket = web.WebSocketResponse(max_msg_size=MOST_MESSAGE_BYTES, compress=False)
    await socket.prepare(request)
    with suppress(ConnectionError):
        try:
            sense = await aside(begin)
            await socket.send_json({"isReady": True})
            async for message in socket:
                if message.type != WSMsgType.BINARY:
                    break
                for answer in await aside(partial(sense, message.data)):
                    await socket.send_json(answer)
        except MienError as error:
            await socket.send_json({"error": str(error)})
        await socket.close()
    return socket


def _number(request: web.Request, key: str, low: float, high: float) -> float:
    try:
        given = float(request.query.get(key, ""))
    except ValueError:
        raise MienError(f"{key} must be a number") from None
    with place(key):
        return number_within(given, low, high)


def _array(data: bytes, kind: str, *shape: int) -> NDArray[Any]:
    try:
        return np.frombuffer(data, kind).reshape(-1, *shape)
    except ValueError:
        raise MienError("the message does not hold whole samples or rows") from None


async def _when_gone(request: web.Request, then: Callable[[], None]) -> None:
    """A page interrupts by hanging up, which aiohttp would show only at the next write."""
    while request.transport and not request.transport.is_closing():
        await asyncio.sleep(0.05)
    then()
