"""A server on a thread and on free loopback ports, and a plain client of its TCP port."""

import asyncio
import json
import socket
import threading
import time
from concurrent.futures import Future
from contextlib import contextmanager, suppress

from mien.agents.remote import Scene
from mien.agents.remote.access import Access
from mien.agents.remote.server import Server

TOKEN = "only-for-these-tests"
PATIENCE = 60


def cast(*names):
    scene = Scene(voice="espeak:en-us")
    for name in names:
        scene.add(name)
    return scene


@contextmanager
def serving(scene=None, token="", origins=(), port=0):
    """The server also has its `url`, its `scene`, and `call`, which runs a function on its thread."""
    scene = scene or cast("anna")
    server, started = Server(scene, Access("127.0.0.1", token, origins), port, 0), Future()

    async def play():
        started.set_result(asyncio.current_task())
        with suppress(asyncio.CancelledError):
            await server.play()

    def call(function):
        async def run():
            return function()

        return asyncio.run_coroutine_threadsafe(run(), task.get_loop()).result(PATIENCE)

    thread = threading.Thread(target=asyncio.run, args=(play(),), daemon=True)
    thread.start()
    task = started.result(PATIENCE)
    server.url, server.scene, server.call = f"http://127.0.0.1:{server.port}", scene, call
    try:
        yield server
    finally:
        task.get_loop().call_soon_threadsafe(task.cancel)
        thread.join(PATIENCE)
        assert not thread.is_alive()


def until(condition):
    deadline = time.monotonic() + PATIENCE
    while not condition():
        assert time.monotonic() < deadline
        time.sleep(0.02)


class Netcat:
    def __init__(self, port):
        self.socket = socket.create_connection(("127.0.0.1", port), PATIENCE)
        self.file = self.socket.makefile("rb")

    def __enter__(self):
        return self

    def __exit__(self, *_):
        self.file.close()
        self.socket.close()

    def __iter__(self):
        return map(json.loads, self.file)

    def send(self, *lines):
        texts = (line if isinstance(line, str) else json.dumps(line) for line in lines)
        self.socket.sendall("".join(f"{text}\n" for text in texts).encode())

    def ask(self, line):
        self.send(line)
        return next(message for message in self if message["type"] in ("ok", "error"))

    def event(self, name):
        return next(message for message in self if message.get("name") == name)

    def rest(self):
        self.socket.shutdown(socket.SHUT_WR)
        return list(self)
