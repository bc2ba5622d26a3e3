import json
import os
import pty
import re
import signal
import subprocess
import sys
import threading
from pathlib import Path
from types import SimpleNamespace

import cv2
import pytest
import soundfile

import mien
from adapters.python.tests.chat.model import HOLD, PATIENCE, model, smiling_face
from mien.agents.chat import Conversation
from mien.agents.chat.recorder import Recorder
from mien.agents.chat.terminal import Loudspeaker, Terminal
from mien.cli import main

ROOT = Path(__file__).parents[4]
HOUSE = ROOT / "examples" / "chat" / "house.py"


@pytest.fixture
def chat(tmp_path, monkeypatch, capsys):
    """Runs `mien chat` on a file of messages, and returns its exit status, its lines and its errors."""
    monkeypatch.chdir(tmp_path)

    def run(messages, *arguments, encoding="utf-8"):
        Path("in.txt").write_text(messages, encoding, newline="\r\n")
        with open("in.txt") as file:
            monkeypatch.setattr(sys, "stdin", file)
            status = main(["chat", *map(str, arguments)])
        out, errors = capsys.readouterr()
        return status, out.splitlines(), errors

    return run


def test_the_house_example_is_controlled_in_english(chat):
    talk = {
        "Turn on the kitchen light": "Done.|There you are.",
        "turn the kitchen light on, please": "It already is.",
        "You are useless. Turn on the light": ".* Which room\\?",
        "the living room": "There. Not that you deserve it.",
        "How many lights are on?": "Lights that are on: 2.",
        "set it to 99 degrees": "I can set it from 10 to 28 degrees.",
    }
    status, lines, _ = chat("\n\n".join(talk), "--brain", HOUSE, encoding="utf-16")
    assert status == 0
    assert all(re.fullmatch(wanted, line) for wanted, line in zip(talk.values(), lines, strict=True)), lines


def test_the_house_example_answers_aloud_in_spanish(chat):
    messages = "pon la calefaccion a 21,5 grados\n¿Qué temperatura hace?"
    status, lines, _ = chat(messages, "--brain", HOUSE, "--language", "es", "-o", "talk.wav")
    assert (status, lines) == (0, ["La calefacción está a 21.5 grados.", "Hace 21.5 grados."])
    sound, rate = soundfile.read("talk.wav")
    assert not sound[: 3 * rate].any(), "it listens and thinks first"
    assert abs(sound[3 * rate : 5 * rate]).max() > 0.1


def test_chat_hears_a_recording_and_sees_a_smile_in_a_video(chat, monkeypatch):
    monkeypatch.setenv("MIEN_WHISPER", "openai/whisper-tiny")
    monkeypatch.setenv("OPENCV_FFMPEG_LOGLEVEL", "-8")
    line, frame = mien.synthesize("Good morning."), smiling_face()
    soundfile.write("me.wav", line.audio, line.sample_rate)
    video = cv2.VideoWriter("me.avi", cv2.VideoWriter_fourcc(*"MJPG"), 10, frame.shape[1::-1])
    video.write(frame[..., ::-1].copy())
    video.release()
    saved = []
    monkeypatch.setattr("mien.outputs.save", lambda performance, _: saved.append(performance))
    status, lines, errors = chat("", "--listen", "me.wav", "--watch", "me.avi", "--voice", "en-us", "-o", "x.csv")
    assert (status, lines) == (0, ["Hello! What a nice smile. How are you today?"])
    assert "morning" in errors
    moments = [
        (anna.behaviour.role.name, anna.pose().face["mouthSmileLeft"] > 0.3)
        for anna in saved[0].scenario.play([1.0, 1.8, 2.5])
    ]
    assert moments[:2] == [("LISTENING", True), ("THINKING", True)] and moments[2][0] == "SPEAKING"


def test_the_chat_guides_brain_and_loop_run(chat):
    brain, loop = re.findall(r"(?s)```python\n(.*?)```", (ROOT / "docs" / "chat.md").read_text("utf-8"))
    Path("echo.py").write_text(brain, "utf-8")
    assert chat("<wave/> \x1b!", "--brain", "echo.py")[:2] == (0, ["You said: <wave/> !"])
    names = {}
    exec(loop, names)
    assert names["anna"].emotion.name == "happy"


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        ("--model x", "--model needs --endpoint"),
        ("--endpoint http://127.0.0.1:1/v1", "needs --model"),
        ("--page -o x.wav", "--output is for the terminal"),
        ("--port 0", "--port needs --page"),
        ("--brain none.aiml", "none.aiml: there is no such file"),
        ("--brain in.txt", "a brain is an .aiml"),
        ("--brain bad.py", "bad.py: line 2: NameError"),
    ],
)
def test_chat_refuses_bad_options(chat, arguments, message):
    Path("bad.py").write_text("\nbrain = nothing")
    status, lines, errors = chat("Hello", *arguments.split())
    assert (status, lines) == (2, [])
    assert message in errors


def test_in_a_terminal_a_new_line_and_ctrl_c_interrupt_and_an_error_does_not_end_the_chat():
    ours, theirs = pty.openpty()
    failure = b"data: %b\n" % json.dumps({"error": "busy"}).encode()
    with model(["First.", HOLD, "Never."], [failure], ["Last.", HOLD]) as server, open(ours, "r+b", 0) as screen:
        command = [sys.executable, "-m", "mien", "chat", "--endpoint", server.url, "--model", "tiny"]
        with subprocess.Popen(command, stdin=theirs, stdout=theirs, stderr=theirs) as process:
            os.close(theirs)
            watchdog = threading.Timer(PATIENCE, process.kill)
            watchdog.start()
            shown = b""
            try:
                for typed, wanted in ((b"one\n", b"Mien: First."), (b"two\n", b"busy"), (b"three\n", b"Last.")):
                    screen.write(typed)
                    while wanted not in shown:
                        shown += screen.read(1000)
                assert server.hung_up.wait(PATIENCE)
                server.hung_up.clear()
                process.send_signal(signal.SIGINT)
                assert server.hung_up.wait(PATIENCE)
                screen.write(b"\x04")
                assert process.wait() == 0
            finally:
                watchdog.cancel()
                process.kill()


def test_an_interruption_stops_the_loudspeaker(monkeypatch, capsys):
    calls, playing = [], threading.Event()
    device = SimpleNamespace(
        play=lambda *_: (calls.append("play"), playing.set()),
        get_stream=lambda: SimpleNamespace(active=True),
        stop=lambda: calls.append("stop"),
    )
    monkeypatch.setitem(sys.modules, "sounddevice", device)

    def user():
        yield "Count"
        playing.wait(PATIENCE)
        yield ""

    conversation = Conversation(SimpleNamespace(reply=lambda _: ["One. Two."]), voice="espeak:en-us")
    Terminal(conversation, Recorder(keeps=False), Loudspeaker()).answer_live([user()])
    assert (calls, capsys.readouterr().out) == (["play", "stop"], "One.\n")
