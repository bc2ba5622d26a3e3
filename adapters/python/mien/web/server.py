"""Serves the studio over HTTP, on loopback only."""

from __future__ import annotations

import os
import socket
import threading
import webbrowser
from collections.abc import Callable

from aiohttp import web

from ..avatars import Avatar
from ..avatars.limits import MOST_BYTES
from ..errors import MienError, printable
from ..profiles import Profile
from ..validation import number_within, place
from .chat_routes import chat_routes
from .chats import ChatOptions
from .guard import Allowance, add_headers, guard, read_body
from .handling import MOST_JSON_BYTES, aside, read_json, send_lines
from .studio import Studio


def serve(
    port: int,
    avatar: Avatar | None,
    open_browser: bool,
    profile: Profile | None = None,
    chat: ChatOptions | None = None,
) -> None:
    host("Mien studio", lambda port: application(Studio(avatar, profile, chat), port, Allowance()), port, open_browser)


def host(title: str, make: Callable[[int], web.Application], port: int, open_browser: bool) -> None:
    """Serves what `make` gives for the port that is found, until it is interrupted."""
    with listen(port) as listener:
        port = listener.getsockname()[1]
        app = make(port)
        address = f"http://127.0.0.1:{port}/"
        print(f"{title} is at {address} (Ctrl+C stops it)", flush=True)
        if open_browser:
            threading.Thread(target=webbrowser.open, args=(address,), daemon=True).start()
        is_main = threading.current_thread() is threading.main_thread()
        web.run_app(app, sock=listener, print=None, access_log=None, shutdown_timeout=1, handle_signals=is_main)


def listen(port: int) -> socket.socket:
    with place("the port"):
        port = int(number_within(port, 0, 65535, whole=True))
    try:
        return socket.create_server(("127.0.0.1", port))
    except OSError as error:
        raise MienError(f"cannot listen on port {port}: {os.strerror(error.errno or 0)}; choose another") from None


def application(studio: Studio, port: int, allowance: Allowance) -> web.Application:
    async def page(_: web.Request) -> web.Response:
        return web.Response(body=studio.page, content_type="text/html", charset="utf-8")

    async def voices(_: web.Request) -> web.Response:
        return web.json_response(await aside(lambda: studio.voices))

    async def model(request: web.Request) -> web.Response:
        return web.Response(body=studio.avatar(request.match_info["key"]).glb, content_type="model/gltf-binary")

    async def shaped(request: web.Request) -> web.Response:
        fields = await read_json(request)
        return web.Response(body=await aside(lambda: studio.shaped(fields)), content_type="model/gltf-binary")

    async def add_avatar(request: web.Request) -> web.Response:
        name = _file_name(request, "avatar")
        data = await read_body(request, MOST_BYTES, name)
        return web.json_response(await aside(lambda: studio.add_avatar(data, name)))

    async def read_profile(request: web.Request) -> web.Response:
        name = _file_name(request, "profile")
        return web.json_response(studio.read_profile(await read_body(request, MOST_JSON_BYTES, name), name))

    async def say(request: web.Request) -> web.StreamResponse:
        sentences = studio.sentences(await read_json(request))
        return await send_lines(request, sentences, "there is nothing to say in that text")

    async def download(request: web.Request) -> web.Response:
        fields = await read_json(request)
        body, kind = await aside(lambda: studio.download(fields))
        return web.Response(body=body, content_type=kind, headers={"Content-Disposition": "attachment"})

    app = web.Application(middlewares=[guard(port, allowance)], handler_args={"auto_decompress": False})
    app.on_response_prepare.append(add_headers)
    app.add_routes([web.get("/", page), web.get("/voices", voices), web.get("/avatars/{key}", model)])
    app.add_routes([web.post("/avatars", add_avatar), web.post("/say", say), web.post("/download", download)])
    app.add_routes([web.post("/profile", read_profile), web.post("/shaped", shaped), *chat_routes(studio)])
    return app


def _file_name(request: web.Request, otherwise: str) -> str:
    return printable(request.query.get("name", otherwise)[:200])
