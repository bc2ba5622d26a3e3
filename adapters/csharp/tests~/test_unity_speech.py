"""Speech in Unity: the audio clock, drawn mouths, MaryTTS and the page around a WebGL build."""

import io
import json
import threading
import wave
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from itertools import groupby
from pathlib import Path
from urllib.parse import parse_qsl, urlsplit

import numpy as np
import pytest

from conformance_tests.toolchains import run

HERE = Path(__file__).parent


def test_unity_performs_a_baked_lines_markup_or_says_why_not(play):
    seen = play("BakedMarkup", has_errors=True)
    (complaint,) = seen["errors"] + seen["warnings"]
    assert seen["frown"] > 0.9 and seen["speaking"] and "without its markup: line 1, column 8" in complaint


def test_the_mouth_follows_the_audio_sources_sample_clock(play):
    seen = play("Clock", culture="tr-TR")
    positions = np.array(seen["positions"])
    assert np.abs(positions - 0.9 * np.arange(1, len(positions) + 1) / 64).max() < 0.05
    assert np.diff(positions[8:]).min() > 0
    assert seen["gaps"][40] > 0.3 and abs(seen["gaps"][-1]) < 0.01
    assert seen["paused"] == [True, pytest.approx(1.08, abs=0.11)]
    assert seen["sought"] == pytest.approx(2.68, abs=0.06)
    assert not seen["stopped"] and not seen["sounding"] and seen["mute"] == pytest.approx(1)
    assert seen["resumed"] == pytest.approx([2.45, 2.45], abs=0.06) and seen["queued"] == pytest.approx(0.95, abs=0.1)
    assert seen["heard"] == ["speechStart", "speechEnd"] * 5


def test_sprites_and_textures_need_no_rig_and_only_a_few_drawings_and_bake_to_a_clip(play):
    seen = play("Drawings")
    assert [name for name, _ in groupby(seen["mouths"]) if name != "Sil"] == ["PP", "O"] * 3
    assert seen["mouths"][-1] == "Sil" and [name for name, _ in groupby(seen["eyes"])] == ["open", "shut", "open"]
    assert seen["baked"] == [seen["mouths"], seen["eyes"]]


@pytest.fixture
def mary():
    """A mock of MaryTTS on the loopback interface. Its `answers` are a status and a body, or None for no answer."""
    sound, done = io.BytesIO(), threading.Event()
    with wave.open(sound, "wb") as file:
        file.setparams((1, 2, 16000, 0, "NONE", ""))
        file.writeframes(bytes(2 * 9600))

    class Handler(BaseHTTPRequestHandler):
        def do_GET(self):
            fields = dict(parse_qsl(urlsplit(self.path).query))
            server.asked.append((urlsplit(self.path).path, fields))
            if (answer := server.answers[fields["OUTPUT_TYPE"]]) is None:
                done.wait()
                return
            self.send_response(answer[0])
            self.end_headers()
            self.wfile.write(answer[1])

    server = ThreadingHTTPServer(("127.0.0.1", 0), Handler)
    server.asked, server.address = [], f"127.0.0.1:{server.server_port}"
    server.answers = {
        "REALISED_DURATIONS": (200, b"#\n0.15 125 m\n0.42000002 125 A\n0.6 125 _\n"),
        "AUDIO": (200, sound.getvalue()),
    }
    threading.Thread(target=server.serve_forever, args=(0.05,)).start()
    yield server
    done.set()
    server.shutdown()
    server.server_close()


def test_marytts_speaks_each_sentence_in_turn_and_text_stays_text(play, mary):
    sentences = ["Ma & VOICE=x #1, 50% + é?", "Ma."]
    seen = play("Mary", mary.address, "60", " ".join(sentences))
    assert seen["heard"] == ["speechStart", "speechEnd"] * 2 and seen["widest"] > 0.3 and seen["samples"] == 9600
    assert [fields["INPUT_TEXT"] for _, fields in mary.asked] == [text for text in sentences for _ in range(2)]
    assert {(path, fields["VOICE"], fields["LOCALE"]) for path, fields in mary.asked} == {
        ("/process", "cmu-slt-hsmm", "en_US")
    }


@pytest.mark.parametrize(
    ("kind", "answer", "cause"),
    [
        ("AUDIO", (500, b""), "500"),
        ("AUDIO", (200, b"<html>"), "not a WAV"),
        ("AUDIO", None, "timeout"),
        ("REALISED_DURATIONS", (200, b"#\n0.1 125 m\nsoon 125 A\n"), "line 3"),
    ],
)
def test_a_marytts_failure_is_logged_with_its_address_and_cause(play, mary, kind, answer, cause):
    mary.answers[kind] = answer
    seen = play("Mary", f"http://{mary.address}/", "60" if answer else "1", "Ma.", has_errors=True)
    (error,) = seen["errors"]
    assert mary.address in error and cause in error and seen["heard"] == []


def test_a_page_commands_a_webgl_build_and_hears_back(play, package, player):
    commands = [{"do": "walk.to", "point": [1, 0, 1.5]}, '{"do": "say", "text": "mama"}', {"do": "<b>é"}]

    def exchange(sent):
        seen = play("Page", *sent, build="webgl", preload=player, has_errors=bool(sent))
        calls = json.dumps([line.split("\t") for line in seen["stderr"].splitlines()])
        script = package / "unity/Plugins/WebGL/Mien.jslib"
        return seen | json.loads(run(["node", HERE / "page.mjs", script, calls, json.dumps(commands)]))

    seen = exchange(exchange([])["sent"])
    assert seen["object"] == pytest.approx([1, 0, 1.5], abs=0.01)
    assert sorted(kind for _, kind, _ in seen["heard"]) == [
        "error", "speech.end", "speech.start", "started", "walk.arrival",
    ]  # fmt: skip
    assert ["Anna", "error", "<b>é was refused: unknownName"] in seen["heard"]
