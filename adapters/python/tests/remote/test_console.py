"""`mien serve` and `mien console`, as commands."""

import asyncio
import os
import re
import signal
import socket
import subprocess
import sys

import pytest
from prompt_toolkit.application import create_app_session
from prompt_toolkit.input import create_pipe_input
from prompt_toolkit.output import DummyOutput

from mien.agents.remote import requests
from mien.agents.remote.console import Console
from mien.agents.remote.manual import completions, help_on
from mien.commands import signatures

from .serving import TOKEN, Netcat, serving
from .test_scene import EXAMPLE


@pytest.fixture
def piped(cli, tmp_path, monkeypatch):
    def run(data, *arguments):
        (tmp_path / "input").write_bytes(data)
        with open(tmp_path / "input") as source:
            monkeypatch.setattr("sys.stdin", source)
            return cli("console", *arguments)

    monkeypatch.delenv("MIEN_TOKEN", raising=False)
    return run


def test_the_served_example_runs_and_a_piped_console_joins_in():
    mien, environment = [sys.executable, "-m", "mien"], os.environ | {"MIEN_TOKEN": TOKEN}
    options = ["--script", EXAMPLE, "--voice", "espeak:en-us", "--port", "0", "--tcp-port", "0"]
    pipes = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE, "text": True, "env": environment}
    with subprocess.Popen([*mien, "serve", "--character", "eva", "voice=es", *options], **pipes) as server:
        try:
            banner = "".join(server.stdout.readline() for _ in range(3))
            assert "eva, anna, ben" in banner and TOKEN not in banner
            (port,) = re.findall(r"mien console 127.0.0.1:(\d+)", banner)
            with Netcat(int(port)) as client:
                client.send(f"/token {TOKEN}")
                done = subprocess.run([*mien, "console", port], input="Hola.\n/wait\n/list", timeout=60, **pipes)
                assert client.event("approach")["text"] == "ben"
                server.send_signal(signal.SIGINT)
                assert (server.wait(60), server.stderr.read()) == (130, "")
        finally:
            server.kill()
    assert (done.returncode, done.stderr) == (0, "")
    assert re.search(r"(?s)eva  act.word  Hola\..*eva  say.end.*\neva  at -?0.00,0.00,-?0.00\n", done.stdout)


def test_a_piped_console_names_each_refused_line_and_fails(piped):
    with serving(token=TOKEN) as server:
        lines = "/blink.set partial_share=0.25\r\n\r\n/blink.nów\r\n".encode("utf-16")
        status, errors = piped(lines, server.tcp_port, "--token", TOKEN)
        assert status == 2 and errors == 'mien: line 3: unknown command "blink.nów"; did you mean "blink.now"?\n'
        assert server.scene["anna"].character.blink.partial_share == 0.25
        assert "this server's token" in piped(b"", server.tcp_port)[1]
        assert "not UTF-8" in piped(b"\xe9\n", server.tcp_port, "--token", TOKEN)[1]


def test_the_commands_refuse_bad_options_in_one_line(cli, piped):
    with socket.create_server(("127.0.0.1", 0)) as taken, socket.socket() as closed:
        closed.bind(("127.0.0.1", 0))
        assert "start one with `mien serve`" in piped(b"", closed.getsockname()[1])[1]
        for options, cause in [
            (["--tcp-port", taken.getsockname()[1]], "cannot listen on port"),
            (["--character", "anna", "ben"], "each character has its own --character"),
            (["--character", "anna", "vice=x"], 'did you mean "voice"'),
            (["--voice", "pipr:x"], 'did you mean "piper"'),
            (["--script", "absent.py"], "absent.py"),
        ]:
            status, errors = cli("serve", "--port", "0", "--tcp-port", "0", *options)
            assert status == 2 and cause in errors and errors.count("\n") == 1


def test_at_the_prompt_tab_completes_a_command_that_then_runs():
    async def type_in(keys, server):
        console = asyncio.create_task(Console(True).run(str(server.tcp_port), ""))
        blink = server.scene["anna"].character.blink
        for typed, is_taken in [
            ("/blink.se", lambda: session.app and session.app.current_buffer.complete_state),
            ("\t lid_follow=0.5\r", lambda: blink.lid_follow == 0.5),
        ]:
            keys.send_text(typed)
            while not is_taken():
                await asyncio.sleep(0.02)
        keys.send_text("\x04")
        return await console

    with serving() as server, create_pipe_input() as keys, create_app_session(keys, DummyOutput()) as session:
        assert asyncio.run(asyncio.wait_for(type_in(keys, server), 30)) == 0


def test_every_command_in_the_metadata_has_help_and_completion():
    for name, arguments in signatures().items():
        assert f"/{name}" in dict(completions(f"@anna /{name[:-1]}", []))
        assert list(dict(completions(f"/{name} ", []))) == [f"{key}=" for key in arguments]
        assert all(f"\n  {key}: " in help_on(name) for key in arguments) and name in help_on(name.split(".")[0])
    assert list(dict(completions("/gesture.wave hand=l", []))) == ["hand=left"]
    assert list(dict(completions("@b", ["anna", "ben"]))) == ["@ben"] and not list(completions("Hello wa", []))


def test_typed_values_are_read_by_their_kind_and_speech_stays_speech():
    assert requests.read('/act.place "12" 1,2,3e0 at=2') == {
        "do": "act.place",
        "name": "12",
        "point": [1, 2, 3],
        "at": 2,
    }
    assert requests.read("walk.follow [[0,0,1]]")["points"] == [[0, 0, 1]]
    assert requests.read("/say it's interrupt=true") == {"do": "say", "text": "it's", "interrupt": True}
    assert {requests.read(line)["do"] for line in ("walk. Then run.", "example.com is down", "help")} == {"say"}
