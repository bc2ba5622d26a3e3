"""The HTTP port: the page, the element's script and avatars, the WebSocket, and speech for games."""

from __future__ import annotations

import asyncio
import html
from collections.abc import AsyncIterator
from contextlib import ExitStack, suppress
from functools import cache

from aiohttp import WSMsgType, web
from aiohttp.typedefs import Handler

from ...errors import MienError, printable
from ...generated.checks import CommandError
from ...web.bundle import ADDONS, script
from ...web.guard import Allowance, add_headers
from .access import Access
from .clients import Client, Clients, to_json
from .requests import MOST_BYTES
from .speech import Speech
from .viewers import Viewers

BURST, PER_SECOND = 100, 10.0

_SCRIPT = "/mien-avatar.js"
_PAGE = """<!doctype html>
<html lang="en">
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>Mien</title>
<link rel="icon" href="data:,">
<style>
body {{ margin: 0; height: 100vh; display: grid; gap: 2px }}
body {{ grid-template-columns: repeat(auto-fit, minmax(280px, 1fr)) }}
figure {{ margin: 0; position: relative }}
mien-avatar {{ position: absolute; width: 100%; height: 100% }}
figcaption {{ position: absolute; top: 12px; left: 14px; color: #1d2a38; font: 600 15px system-ui, sans-serif }}
</style>
{figures}
<script src="{script}"></script>
</html>
"""
_FIGURE = '<figure><mien-avatar character="{0}" token="{1}"></mien-avatar><figcaption>{0}</figcaption></figure>'


class Site:
    def __init__(self, clients: Clients, access: Access) -> None:
        self._clients, self._access, self._scene = clients, access, clients.scene
        self._allowance = Allowance(burst=BURST, per_second=PER_SECOND)
        self._bundling = asyncio.Lock()
        self.viewers: dict[str, Viewers] = {}
        self.silent: set[object] = set()
        """The connections that have yet to make a request."""

    def application(self) -> web.Application:
        app = web.Application(middlewares=[self._guard])
        app.on_response_prepare.extend([add_headers, self._share])
        speech = Speech(self._scene)
        app.add_routes([web.get("/", self._page), web.get(_SCRIPT, self._script), web.get("/ws", self._socket)])
        app.add_routes([web.get("/avatars/{name}", self._avatar)])
        app.add_routes([web.post("/speech", speech.make), web.get("/sounds/{key}.wav", speech.sound)])
        return app

    @web.middleware
    async def _guard(self, request: web.Request, handler: Handler) -> web.StreamResponse:
        self.silent.discard(request.protocol)
        host, origin = request.headers.get("Host", ""), request.headers.get("Origin")
        if not self._access.knows_host(host):
            raise web.HTTPForbidden(text="this server does not answer to that host name")
        if request.path != _SCRIPT:  # It is the same for everyone, and a script tag gives no origin.
            if _is_foreign(request) if origin is None else not self._access.allows_origin(origin, host):
                raise web.HTTPForbidden(text="this page's origin is not allowed; see --allow-origin")
            may = self._access.may_command if request.method == "POST" else self._access.may_watch
            if not may(_token(request)):
                raise web.HTTPUnauthorized(text="it needs the server's token", headers={"WWW-Authenticate": "Bearer"})
            if not self._allowance.take():
                raise web.HTTPTooManyRequests(text="too many requests; wait a moment", headers={"Retry-After": "1"})
        try:
            return await handler(request)
        except (MienError, CommandError) as error:
            raise web.HTTPBadRequest(text=printable(str(error))) from None

    async def _share(self, request: web.Request, response: web.StreamResponse) -> None:
        origin = request.headers.get("Origin", "")
        if request.path == _SCRIPT:
            response.headers.update(
                {"Cross-Origin-Resource-Policy": "cross-origin", "Access-Control-Allow-Origin": "*"}
            )
        elif self._access.allows_origin(origin, request.headers.get("Host", "")):
            response.headers["Access-Control-Allow-Origin"] = origin

    async def _page(self, _: web.Request) -> web.Response:
        await self._bundled()  # So that a lack of Node.js is said here, and not by an empty page.
        figures = (_FIGURE.format(html.escape(name), self._access.watching_token) for name in self._scene.actors)
        return web.Response(text=_PAGE.format(figures="\n".join(figures), script=_SCRIPT), content_type="text/html")

    async def _script(self, _: web.Request) -> web.Response:
        return web.Response(body=await self._bundled(), content_type="text/javascript", charset="utf-8")

    async def _bundled(self) -> bytes:
        async with self._bundling:
            return await asyncio.to_thread(_element)

    async def _avatar(self, request: web.Request) -> web.Response:
        return web.Response(body=self._scene[request.match_info["name"]].avatar.glb, content_type="model/gltf-binary")

    async def _socket(self, request: web.Request) -> web.StreamResponse:
        socket = web.WebSocketResponse(max_msg_size=MOST_BYTES, compress=False, timeout=1.0)
        await socket.prepare(request)
        client = Client(socket.send_str)
        chosen = request.query.get("watch") or self._scene._first
        # A browser keeps the cause of a refused handshake from its page, so these are told over the socket.
        with suppress(OSError), ExitStack() as stack:
            try:
                may_command = self._access.may_command(_token(request))
                session = stack.enter_context(self._clients.admit(client, chosen, may_command))
            except MienError as error:
                await socket.send_str(to_json({"type": "error", "message": str(error)}))
                return socket
            if "watch" in request.query:
                if chosen not in self.viewers:
                    self.viewers[chosen] = Viewers(self._scene[chosen])
                stack.enter_context(self.viewers[chosen].including(client))
            if not await client.converse(session, _messages(socket), lingers=False) and request.transport:
                request.transport.abort()
        return socket


async def _messages(socket: web.WebSocketResponse) -> AsyncIterator[str]:
    async for message in socket:
        if message.type == WSMsgType.BINARY:
            raise MienError("this socket takes text, not binary messages")
        if message.type == WSMsgType.TEXT:
            yield message.data


def _is_foreign(request: web.Request) -> bool:
    """For a request with no Origin, such as an image's. A link to the server's own page may come from anywhere."""
    is_visit = request.path == "/" and request.headers.get("Sec-Fetch-Dest") == "document"
    return not is_visit and request.headers.get("Sec-Fetch-Site", "none") not in ("none", "same-origin")


def _token(request: web.Request) -> str:
    return request.query.get("token") or request.headers.get("Authorization", "").removeprefix("Bearer ")


@cache
def _element() -> bytes:
    return script("avatar", ADDONS).encode()
