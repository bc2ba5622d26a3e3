import io
import json
import subprocess
import sys

import numpy as np
import pytest

from adapters.python.tests.web.staging import ah, changed, performance, pixels
from mien import MienError
from mien.web import write_mp4
from mien.web.video import stills

SIZE = (192, 108)


def decoded(path, *options):
    return subprocess.run(["ffmpeg", "-v", "error", "-i", path, *options, "-"], capture_output=True, check=True).stdout


def test_each_frame_and_the_sound_come_at_their_times(tmp_path):
    played = performance(1.5, lines=[(0.6, ah(0.5, ["Ah"]))], fps=10, shot="extreme-close-up")
    path = tmp_path / "a.mp4"
    with path.open("wb") as file:
        write_mp4(played, file, SIZE)
    probe = subprocess.run(["ffprobe", "-show_streams", "-of", "json", path], capture_output=True, check=True)
    assert [stream["codec_name"] for stream in json.loads(probe.stdout)["streams"]] == ["h264", "aac"]

    sound = np.frombuffer(decoded(path, "-f", "s16le", "-ar", "16000"), "<i2")
    assert np.argmax(np.abs(sound) > 2000) / 16000 == pytest.approx(0.6, abs=0.005)

    frames = np.frombuffer(decoded(path, "-f", "rawvideo", "-pix_fmt", "rgb24"), np.uint8)
    frames = frames.reshape(-1, SIZE[1], SIZE[0], 3).astype(int)
    assert len(frames) == 16
    opening, before = map(pixels, stills(played, [0.6, 0.5], SIZE, captions=True))
    errors = np.abs(frames - opening).mean(axis=(1, 2, 3))
    assert errors.argmin() == 6 and errors[6] < 4
    # The caption comes with the line.
    assert changed(before, opening)[-15:].sum() > 100


@pytest.mark.parametrize("setting, name", [("MIEN_FFMPEG", "ffmpeg"), ("MIEN_CHROMIUM", "Chromium")])
def test_a_missing_program_gets_a_hint(monkeypatch, tmp_path, setting, name):
    monkeypatch.setenv("MIEN_FFMPEG", sys.executable)
    monkeypatch.delenv(setting, raising=False)
    monkeypatch.setenv("PATH", str(tmp_path))
    monkeypatch.setattr("mien.web.browser._NAMES", ("chromium",))
    with pytest.raises(MienError, match=f"need {name}.*set {setting}"):
        write_mp4(performance(0), io.BytesIO())
    monkeypatch.setenv(setting, str(tmp_path / "nothing"))
    with pytest.raises(MienError, match=f"{setting} is .* not a program"):
        write_mp4(performance(0), io.BytesIO())


def test_missing_playwright_gets_a_hint(monkeypatch):
    monkeypatch.setitem(sys.modules, "playwright.sync_api", None)
    with pytest.raises(MienError, match=r'pip install "\.\[video\]"'):
        write_mp4(performance(0), io.BytesIO())


def test_an_encoder_that_fails_is_quoted_and_nothing_is_written(monkeypatch, tmp_path):
    broken = tmp_path / "ffmpeg"
    broken.write_text("#!/bin/sh\necho 'Unknown encoder libx264' >&2\nexit 1\n")
    broken.chmod(0o755)
    monkeypatch.setenv("MIEN_FFMPEG", str(broken))
    file = io.BytesIO()
    with pytest.raises(MienError, match="Unknown encoder libx264"):
        write_mp4(performance(0.2, fps=10), file, SIZE)
    assert not file.getvalue()


def test_limits():
    with pytest.raises(MienError, match="the limit is 36000"):
        write_mp4(performance(601), io.BytesIO())
    with pytest.raises(MienError, match="must be even"):
        write_mp4(performance(1), io.BytesIO(), (101, 100))


def test_a_scenarios_stairs_are_drawn_while_they_are_there():
    stairs = {"at": 1, "do": "walk.add_stairs", "start": (0.4, 0, 0), "end": (1.2, 0.6, 0), "width": 1, "steps": 3}
    show = performance(3, stairs, {"at": 2, "do": "walk.clear_ground"}, shot="full-body")
    before, during, after = (pixels(still)[50:85, 70:] for still in stills(show, [0.5, 1.5, 2.5], (96, 96)))
    assert changed(before, during).mean() > 0.3 and not changed(before, after).any()
