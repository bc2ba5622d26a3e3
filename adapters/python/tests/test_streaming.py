"""Long bakes go to disk as they are made, and a write that is cut short leaves the old file whole."""

import json
import signal
import subprocess
import sys
import time
import tracemalloc
from pathlib import Path

import numpy as np
import pytest

import mien
from mien import frame_files, outputs, recording

GREETING = Path(__file__).parents[3] / "examples" / "scenarios" / "greeting.json"
STREAMED = [".csv", ".json", ".npz"]


@pytest.fixture
def small_chunks(monkeypatch):
    monkeypatch.setattr(outputs, "_CHUNK_FRAMES", 7)
    monkeypatch.setattr(frame_files, "_MOST_BYTES_IN_MEMORY", 1000)


@pytest.fixture(scope="module")
def baked():
    return mien.load_scenario(GREETING).bake(4)


@pytest.mark.parametrize("extension", STREAMED)
def test_chunks_give_the_bytes_of_a_whole_recording_and_have_no_limit_of_frames(
    cli, small_chunks, monkeypatch, baked, extension
):
    baked.save(f"whole{extension}")
    monkeypatch.setattr(recording, "MOST_FRAMES", 10)
    assert cli("run", GREETING, "--fps", 4, "-o", f"out{extension}") == (0, "")
    assert baked.events and Path(f"out{extension}").read_bytes() == Path(f"whole{extension}").read_bytes()
    assert len(list(Path().iterdir())) == 2


def test_an_output_that_is_held_in_memory_keeps_the_limit_of_frames(cli):
    Path("scene.json").write_text('{"duration": 14000}')
    status, error = cli("run", "scene.json", "-o", "out.png")
    assert status == 2 and "840001 frames, and the limit is 250000" in error


@pytest.mark.parametrize("extension", STREAMED)
def test_ten_times_the_frames_take_little_more_memory(small_chunks, tmp_path, extension):
    def peak(chunks):
        frames = (mien.Recording(np.zeros((20, len(recording.COLUMNS))), 60) for _ in range(chunks))
        with (tmp_path / "out").open("wb") as file:
            tracemalloc.start()
            frame_files.WRITERS[extension](frames, file)
            most = tracemalloc.get_traced_memory()[1]
            tracemalloc.stop()
        return most

    peak(1)  # For its imports.
    assert peak(20) < 1.5 * peak(2)


@pytest.mark.parametrize("extension", STREAMED)
def test_a_refusal_after_some_chunks_leaves_the_old_file(cli, small_chunks, extension):
    late = {"at": 0.4, "do": "face.express", "name": "glee"}
    Path("scene.json").write_text(json.dumps({"duration": 1, "commands": [late]}))
    Path(f"out{extension}").write_text("old")
    status, error = cli("run", "scene.json", "-o", f"out{extension}")
    assert status == 2 and "glee" in error
    assert Path(f"out{extension}").read_text() == "old" and len(list(Path().iterdir())) == 2


_BAKE = """import signal, sys, mien.cli, mien.outputs
signal.signal(signal.SIGINT, signal.default_int_handler)
mien.outputs._CHUNK_FRAMES = 2
sys.exit(mien.cli.main(["run", "scene.json", "-o", "out.csv"]))"""


@pytest.mark.parametrize(("name", "status", "leftovers"), [("SIGINT", 130, 0), ("SIGTERM", 143, 0), ("SIGKILL", -9, 1)])
def test_a_signal_in_the_middle_of_a_long_bake_leaves_the_old_file(tmp_path, name, status, leftovers):
    (tmp_path / "scene.json").write_text('{"duration": 14400}')
    (tmp_path / "out.csv").write_text("old")
    with subprocess.Popen([sys.executable, "-c", _BAKE], cwd=tmp_path, stderr=subprocess.PIPE) as child:
        while child.poll() is None and not any(path.stat().st_size for path in tmp_path.glob("*.part")):
            time.sleep(0.02)
        child.send_signal(getattr(signal, name))
        assert (child.communicate()[1], child.returncode) == (b"", status)
    assert (tmp_path / "out.csv").read_text() == "old" and len(list(tmp_path.glob("*.part"))) == leftovers
