"""Opens the two ports, and plays the scene in real time."""

from __future__ import annotations

import asyncio
import socket
import time
from collections.abc import Callable
from contextlib import AsyncExitStack

from aiohttp import web

from ...errors import MienError, quoted
from ...validation import number_within, place
from .access import Access
from .clients import MOST_CLIENTS, Clients
from .requests import MOST_BYTES
from .scene import STEP, Scene
from .site import Site
from .tcp import TcpPort

SECONDS_TO_ASK = 10.0
_TICK = 0.9 * STEP
"""A sleep overruns a little, and a tick that is longer than a step would cost two."""
_LONGEST_STEP = 1.0
"""After a longer stall, such as the machine's sleep, the scene goes on from where it was."""
_KEEP_ALIVE = {"TCP_KEEPIDLE": 30, "TCP_KEEPINTVL": 10, "TCP_KEEPCNT": 3}


class Server:
    def __init__(self, scene: Scene, access: Access, port: int, tcp_port: int) -> None:
        if not scene.actors:
            raise MienError("the scene has no character to serve; add one")
        self._scene, self._access = scene, access
        self.clients = Clients(scene)
        self._http = _listen(access.address, port)
        try:
            self._tcp = _listen(access.address, tcp_port)
        except MienError:
            self._http.close()
            raise
        self.port, self.tcp_port = self._http.getsockname()[1], self._tcp.getsockname()[1]

    def run(self) -> None:
        address, token = self._access.address, self._access.watching_token
        host = socket.gethostname() if address in ("0.0.0.0", "::") else f"[{address}]" if ":" in address else address
        print(f"Mien is serving {', '.join(self._scene.actors)} (Ctrl+C stops it)")
        print(f"  watch    http://{host}:{self.port}/{token and f'?token={token}'}")
        print(f"  command  mien console {host}:{self.tcp_port}", flush=True)
        asyncio.run(self.play())

    async def play(self) -> None:
        """Until it is cancelled."""
        site = Site(self.clients, self._access)
        runner = web.AppRunner(
            site.application(), access_log=None, shutdown_timeout=0.2, keepalive_timeout=15, auto_decompress=False
        )
        async with AsyncExitStack() as stack:
            await runner.setup()
            stack.push_async_callback(runner.cleanup)
            http = await asyncio.get_running_loop().create_server(_limited(runner, site.silent), sock=self._http)
            tcp = await asyncio.start_server(
                TcpPort(self.clients, self._access).serve, sock=self._tcp, limit=MOST_BYTES
            )
            stack.callback(http.close)
            stack.callback(tcp.close)
            stack.callback(self._hush)
            last = time.monotonic()
            while True:
                await asyncio.sleep(max(last + _TICK - time.monotonic(), _TICK / 4))
                last, before = time.monotonic(), last
                for event in self._scene.advance(min(last - before, _LONGEST_STEP), wait=False):
                    self.clients.announce(event)
                for viewers in site.viewers.values():
                    viewers.tick()

    def _hush(self) -> None:
        """Python waits for the voices' threads before it exits."""
        for actor in self._scene.actors.values():
            actor.do("speech.stop")


class _Refusal(asyncio.Protocol):
    def connection_made(self, transport: asyncio.BaseTransport) -> None:
        transport.close()


def _limited(runner: web.AppRunner, silent: set[object]) -> Callable[[], asyncio.Protocol]:
    """aiohttp takes any number of connections, and waits for ever for their first request."""

    def expire(connection: web.RequestHandler) -> None:
        if connection in silent:
            silent.remove(connection)
            connection.force_close()

    def accept() -> asyncio.Protocol:
        assert runner.server
        if max(len(runner.server.connections), len(silent)) >= 4 * MOST_CLIENTS:
            return _Refusal()
        silent.add(connection := runner.server())
        asyncio.get_running_loop().call_later(SECONDS_TO_ASK, expire, connection)
        return connection

    return accept


def _listen(address: str, port: int) -> socket.socket:
    with place("the port"):
        port = int(number_within(port, 0, 65535, whole=True))
    try:
        listener = socket.create_server((address, port), family=socket.AF_INET6 if ":" in address else socket.AF_INET)
    except (OSError, UnicodeError, TypeError) as error:
        cause = (getattr(error, "strerror", None) or "that is not an address").partition(" (")[0]
        raise MienError(f"cannot listen on port {port} of {quoted(address)}: {cause}") from None
    # Connections inherit these, so a client whose machine has gone gives up its place within a minute.
    listener.setsockopt(socket.SOL_SOCKET, socket.SO_KEEPALIVE, 1)
    for name, value in _KEEP_ALIVE.items():
        if hasattr(socket, name):
            listener.setsockopt(socket.IPPROTO_TCP, getattr(socket, name), value)
    return listener
