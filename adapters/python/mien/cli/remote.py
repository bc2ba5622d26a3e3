"""`mien serve` and `mien console`."""

from __future__ import annotations

import os
import sys
from argparse import ArgumentParser, Namespace, _SubParsersAction
from typing import Any

from ..errors import MienError, quoted
from ..validation import as_object, place

_TOKEN = "a secret of 16 characters or more (default: MIEN_TOKEN, which other users of the machine cannot see)"


def add_commands(commands: _SubParsersAction[Any]) -> None:
    def command(name: str, summary: str) -> ArgumentParser:
        added: ArgumentParser = commands.add_parser(name, help=summary, description=f"{summary.capitalize()}.")
        added.add_argument("--token", help=_TOKEN)
        return added

    serve = command("serve", "let other programs and pages direct and show characters")
    serve.set_defaults(act=_serve)
    cast = "a name, then any of avatar=FILE voice=VOICE profile=PROFILE; repeat it for several (default: one, mien)"
    serve.add_argument("--character", action="append", nargs="+", default=[], metavar=("NAME", "KEY=VALUE"), help=cast)
    serve.add_argument("--script", action="append", default=[], metavar="PY", help="a file with setup(scene)")
    serve.add_argument("--avatar", help="for each character that names none")
    serve.add_argument("--voice", help="for each character that names none")
    serve.add_argument("--profile", help="for each character that names none")
    serve.add_argument("--address", default="127.0.0.1", help="any but loopback needs a token (default: %(default)s)")
    serve.add_argument("--port", type=int, default=7350, help="for HTTP and WebSocket (default: %(default)s)")
    serve.add_argument("--tcp-port", type=int, default=7351, help="for lines of text (default: %(default)s)")
    origins = "a site whose pages may connect, such as http://localhost:8000; repeat it for several"
    serve.add_argument("--allow-origin", action="append", default=[], metavar="ORIGIN", help=origins)

    console = command("console", "type or pipe markup and commands to `mien serve`")
    console.set_defaults(act=_console)
    where = "its TCP port (default: %(default)s)"
    console.add_argument("address", nargs="?", default="127.0.0.1:7351", metavar="HOST:PORT", help=where)


def _serve(options: Namespace) -> None:
    from ..agents.remote import Scene, serve
    from ..voices import synthesize_prepared

    scene = Scene(options.avatar, options.voice, options.profile)
    for name, *pairs in options.character:
        with place(f"--character {quoted(name)}"):
            if odd := [pair for pair in pairs if "=" not in pair]:
                raise MienError(f"expected KEY=VALUE, not {quoted(odd[0])}; each character has its own --character")
            given = dict(pair.split("=", 1) for pair in pairs)
            as_object(given, ("avatar", "voice", "profile"))
            scene.add(name, **given)
    for path in options.script:
        scene.load(path)
    if not scene.actors:
        scene.add("mien")
    for voice in {actor.voice for actor in scene.actors.values()} - {None}:
        synthesize_prepared([], voice)  # So that a wrong name is told now, and not at the first line.
    serve(scene, options.address, options.port, options.tcp_port, token=_token(options), origins=options.allow_origin)


def _console(options: Namespace) -> int:
    import asyncio

    from ..agents.remote.console import Console

    return asyncio.run(Console(sys.stdin.isatty()).run(options.address, _token(options)))


def _token(options: Namespace) -> str:
    return str(options.token or os.environ.get("MIEN_TOKEN", ""))
