"""Decides whether the studio's server answers a request at all."""

from __future__ import annotations

import time
from collections.abc import Callable

from aiohttp import web
from aiohttp.typedefs import Handler, Middleware

from ..errors import MienError

BURST = 40
PER_SECOND = 4.0
MOST_AT_ONCE = 4

_HEADERS = {
    "Cache-Control": "no-store",
    "Cross-Origin-Resource-Policy": "same-origin",
    "X-Content-Type-Options": "nosniff",
    "X-Frame-Options": "DENY",
}


class Allowance:
    """A bucket of `burst` requests that refills at `per_second`."""

    def __init__(
        self, clock: Callable[[], float] = time.monotonic, burst: int = BURST, per_second: float = PER_SECOND
    ) -> None:
        self._clock, self._left, self._time = clock, float(burst), clock()
        self._burst, self._per_second = burst, per_second

    def take(self) -> bool:
        now = self._clock()
        self._left, self._time = min(self._burst, self._left + self._per_second * (now - self._time)), now
        if self._left < 1:
            return False
        self._left -= 1
        return True


def guard(port: int, allowance: Allowance) -> Middleware:
    """Only the studio's own page is served: not another site's, nor one whose name was pointed at this machine."""
    hosts = [f"{name}:{port}".removesuffix(":80") for name in ("127.0.0.1", "localhost")]
    running = 0

    @web.middleware
    async def middleware(request: web.Request, handler: Handler) -> web.StreamResponse:
        nonlocal running
        host = request.headers.get("Host", "").lower()
        if host not in hosts:
            raise web.HTTPForbidden(text=f"the studio answers only at http://{hosts[0]}/")
        origin = request.headers.get("Origin")
        is_foreign = request.headers.get("Sec-Fetch-Site", "none") not in ("none", "same-origin")
        if is_foreign or (origin != f"http://{host}" and (origin is not None or request.method != "GET")):
            raise web.HTTPForbidden(text="the studio answers only its own page")
        if running >= MOST_AT_ONCE or not allowance.take():
            raise web.HTTPTooManyRequests(text="too many requests; wait a moment", headers={"Retry-After": "1"})
        running += 1
        try:
            return await handler(request)
        except MienError as error:
            raise web.HTTPBadRequest(text=str(error).encode(errors="replace").decode()) from None
        finally:
            running -= 1

    return middleware


async def add_headers(_: web.Request, response: web.StreamResponse) -> None:
    response.headers.update(_HEADERS)


async def read_body(request: web.Request, most: int, what: str) -> bytes:
    """Refuses before reading if the length is declared, and otherwise as soon as it is passed."""
    body = bytearray()
    while max(request.content_length or 0, len(body)) <= most:
        if not (chunk := await request.content.readany()):
            return bytes(body)
        body += chunk
    limit = f"{most >> 20} MB" if most >> 20 else f"{most >> 10} kB"
    raise web.HTTPRequestEntityTooLarge(most, len(body), text=f"{what} is larger than the limit of {limit}")
