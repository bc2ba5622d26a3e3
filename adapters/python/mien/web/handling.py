"""What the studio's routes share."""

from __future__ import annotations

import asyncio
import json
import threading
from collections.abc import Callable, Iterator, Mapping
from concurrent.futures import Future
from contextlib import suppress
from typing import TypeVar

from aiohttp import web

from ..errors import MienError
from .guard import read_body

MOST_JSON_BYTES = 64 * 2**10

_Result = TypeVar("_Result")


async def read_json(request: web.Request) -> object:
    body = await read_body(request, MOST_JSON_BYTES, "the request")
    try:
        return json.loads(body)
    except (ValueError, RecursionError):
        raise MienError("the request is not valid JSON") from None


async def aside(work: Callable[[], _Result]) -> _Result:
    """Runs on a thread that, unlike asyncio's own, does not make Ctrl+C wait for a video to finish."""
    result: Future[_Result] = Future()

    def run() -> None:
        if result.set_running_or_notify_cancel():
            try:
                result.set_result(work())
            except Exception as error:
                result.set_exception(error)

    threading.Thread(target=run, name="mien-studio", daemon=True).start()
    return await asyncio.wrap_future(result)


async def send_lines(request: web.Request, lines: Iterator[Mapping[str, object]], if_none: str) -> web.StreamResponse:
    """A line of JSON for each, as soon as it is made. An error after the first comes as a line too."""
    line = await aside(lambda: next(lines, None))
    if line is None:
        raise MienError(if_none)
    response = web.StreamResponse(headers={"Content-Type": "application/x-ndjson"})
    with suppress(ConnectionError):
        await response.prepare(request)
        while line is not None:
            await response.write(json.dumps(line).encode() + b"\n")
            try:
                line = await aside(lambda: next(lines, None))
            except MienError as error:
                line = {"error": str(error)}
    return response
