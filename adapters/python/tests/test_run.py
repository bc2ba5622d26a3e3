"""`mien run`: scenarios in, frames out."""

import csv
import json
import sys
from pathlib import Path

import numpy as np
import pytest
import soundfile
from matplotlib.image import imread

import mien

GREETING = Path(__file__).parents[3] / "examples" / "scenarios" / "greeting.json"


@pytest.fixture(scope="module")
def baked():
    return mien.load_scenario(GREETING).bake(24)


def test_the_csv_has_a_row_at_each_k_over_fps_and_its_numbers_round_trip(cli, baked):
    assert cli("run", GREETING, "--fps", 24, "-o", "out.CSV") == (0, "")
    header, *rows = csv.reader(Path("out.CSV").read_text().splitlines())
    assert header[:2] == ["time", "eyeBlinkLeft"] and header[53] == "viseme_sil" and len(header) == 68 + 55 * 7
    assert header[68:75] == ["hips.px", "hips.py", "hips.pz", "hips.qx", "hips.qy", "hips.qz", "hips.qw"]
    assert [float(row[0]) for row in rows] == [k / 24 for k in range(145)]
    assert np.array_equal(np.array(rows, float), baked.table)


def test_json_and_npz_hold_the_same_frames_and_events(cli, baked):
    assert (
        cli("run", GREETING, "--fps", 24, "-o", "out.json")
        == cli("run", GREETING, "--fps", 24, "-o", "out.npz")
        == (0, "")
    )
    text, arrays = json.loads(Path("out.json").read_text()), np.load("out.npz")
    assert text["version"] == arrays["version"] == 1
    assert (
        text["face"]["jawOpen"]
        == arrays["face"][:, list(arrays["face_names"]).index("jawOpen")].tolist()
        == baked["jawOpen"].tolist()
    )
    assert text["bones"]["hips"]["position"] == arrays["positions"][:, 0].tolist()
    assert text["bones"]["rightLittleDistal"]["rotation"] == baked.rotations[:, -1].tolist()
    assert [event["name"] for event in text["events"]] == list(arrays["events"]["name"])
    assert sorted(arrays["events"]["name"]) == ["speech.end", "speech.start", "walk.arrival"]


def test_the_plot_shows_the_curves(cli):
    Path("still.json").write_text('{"duration": 0}')
    assert cli("run", GREETING, "-o", "busy.png") == cli("run", "still.json", "-o", "still.png") == (0, "")
    busy, still = (np.sum(np.ptp(imread(name)[..., :3], axis=2) > 0.2) for name in ("busy.png", "still.png"))
    assert busy > 5 * still


def test_a_missing_extra_gets_an_install_hint(cli, monkeypatch):
    monkeypatch.delitem(sys.modules, "mien.plot", raising=False)
    monkeypatch.setitem(sys.modules, "matplotlib.axes", None)
    status, message = cli("run", GREETING, "-o", "out.png")
    assert status == 2 and 'pip install ".[plot]"' in message


def test_the_last_frame_is_kept_where_duration_times_fps_rounds_down():
    assert mien.Character().bake(2.3, 100).time[-1] == 2.3


def test_a_pose_stays_as_it_was_and_baking_goes_on_from_the_present():
    anna = mien.Character(1)
    first = anna.advance(1)
    kept = first.row()
    assert anna.bake(1, 2).time.tolist() == [1, 1.5, 2]
    assert first.row() == kept and first.bones["head"].position.y == pytest.approx(1.53, abs=0.01)


def one(**command):
    return json.dumps({"duration": 1, "commands": [{"do": "blink.now"}, command]})


@pytest.mark.parametrize(
    ("text", "message"),
    [
        (one(do="gaze.lookat"), 'command 2: unknown command "gaze.lookat"; did you mean "gaze.look_at"?'),
        (one(do="gaze.look_at", pont=[0, 0, 1]), 'command 2: gaze.look_at: unknown key "pont"; did you mean "point"?'),
        (one(do="blink.now", att=1), 'unknown key "att"; did you mean "at"?'),
        (one(do="gaze.look_at"), 'command 2: gaze.look_at: the key "point" is missing'),
        (one(do="gaze.look_at", point=[0, 1]), '"point": expected a point [x, y, z], not [0, 1]'),
        (one(do="walk.to", point=[0, float("nan"), 1]), "not NaN"),
        (one(do="walk.follow", points=[[0, 0, 0], [0, "1", 0]]), '"points": point 2: expected a number'),
        (one(do="blink.wink", side="rihgt"), '"side": unknown name "rihgt"; did you mean "right"?'),
        (one(do="blink.wink", seconds=True), "expected a number from 0 to 60 s, not true"),
        (one(do="blink.now", at=-1), 'blink.now: "at": expected a number from 0'),
        (one(do="speech.say", phones=[["m", 0, 1], ["a", 0.5, 0.2]]), 'phone 2: "a" ends at 0.2 s, before it starts'),
        (one(do="speech.say", phones=[["\ud800", 0, 1]]), "phone 1: expected text"),
        (one(do="host.set_root", position=[0, 0, 0], rotation=[0, 0, 0, 0]), "a quaternion of length 1"),
        (one(do="face.express", name="hapiness"), 'unknown expression "hapiness"; did you mean "happiness"?'),
        (one(do="speech.say", text="Hi", phones=[]), 'command 2: speech.say: unknown key "phones"'),
        (one(do="speech.say", text=5), "command 2: speech.say: expected"),
        (one(at=1), 'command 2: the key "do" is missing'),
        (one(do=["x"]), "unknown command"),
        (one(do="\x1b[2J\n"), r'unknown command "\u001b[2J\n"'),
        ('{"duration": 1, "settings": {"idle.amont": 0}}', 'unknown setting "idle.amont"; did you mean "idle.amount"?'),
        ('{"duration": 1, "settings": {"idle.amount": 7}}', '"amount": expected a number from 0 to 3, not 7'),
        ('{"duration": 1, "comands": []}', 'did you mean "commands"?'),
        ('{"duration": 1, "commands": {}}', '"commands": expected a list'),
        ('{"duration": 1, "seed": 1.5}', '"seed": expected a whole number'),
        ('{"duration": 1, "duration": 2}', 'the key "duration" appears twice'),
        ('{"duration": 1, "version": 3, "new": 1}', "upgrade Mien"),
        ('{"duration": ' + "9" * 5000 + "}", '"duration": expected a number from 0 to 14400 s'),
        ("{}", 'the key "duration" is missing'),
        ("[1]", "expected an object"),
        ('{\n"duration": 1 x}', "line 2, column 15: not valid JSON"),
        ("[" * 200_000, "nest too deeply"),
        (" ", "it is empty"),
    ],
    ids=lambda value: value[:50],
)
def test_a_bad_scenario_gets_one_line_and_leaves_the_old_output(cli, text, message):
    Path("scene.json").write_text(text)
    Path("out.csv").write_text("old")
    status, error = cli("run", "scene.json", "-o", "out.csv")
    assert status == 2 and error.startswith("mien: scene.json: ") and error.count("\n") == 1
    assert message in error
    assert Path("out.csv").read_text() == "old" and len(list(Path().iterdir())) == 2


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        (["missing.json", "-o", "out.csv"], "missing.json: cannot read it"),
        ([".", "-o", "out.csv"], ".: cannot read it"),
        ([GREETING, "-o", "out.txt"], "use .csv, .json, .npz, .png, .wav, .utterance, .glb"),
        ([GREETING, "-o", "no/out.csv"], "there is no folder no"),
        ([GREETING, "-o", GREETING], "that is the input"),
        ([GREETING, "--fps", "nan", "-o", "out.csv"], "fps: expected a number from 1 to 1000"),
        ([GREETING], "required: -o"),
    ],
)
def test_bad_arguments_get_one_line(cli, arguments, message):
    status, error = cli("run", *arguments)
    assert status == 2 and message in error and error.count("\n") == 1


def test_a_failed_write_leaves_nothing_behind(cli):
    Path("out.csv").mkdir()
    assert cli("run", GREETING, "--fps", 1, "-o", "out.csv")[0] == 2
    assert [path.name for path in Path().iterdir()] == ["out.csv"]


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "utf-16-be", "utf-32"])
def test_a_scenario_reads_the_same_however_it_was_saved(tmp_path, encoding):
    path = tmp_path / "scene.json"
    path.write_bytes(GREETING.read_text("utf-8").replace("\n", "\r\n\r\n").encode(encoding))
    assert mien.load_scenario(path).commands == mien.load_scenario(GREETING).commands


def test_a_line_given_as_text_is_heard_until_it_is_stopped(cli):
    say = {"at": 0.5, "do": "speech.say", "text": "Mama, may I have a moment?", "voice": "espeak:en-us"}
    Path("scene.json").write_text(json.dumps({"duration": 2, "commands": [{"at": 1.2, "do": "speech.stop"}, say]}))
    assert cli("run", "scene.json", "-o", "out.wav") == (0, "")
    sound, rate = soundfile.read("out.wav")
    assert np.flatnonzero(sound)[[0, -1]] / rate == pytest.approx([0.5, 1.2], abs=0.05)
    assert mien.load_scenario("scene.json").bake()["viseme_PP"][30:72].max() == 1


def test_an_unknown_expression_is_refused_by_outputs_that_play_it_later(cli):
    Path("scene.json").write_text(one(do="face.express", name="glee"))
    status, message = cli("run", "scene.json", "-o", "out.html")
    assert status == 2 and 'unknown expression "glee"' in message


def test_a_command_that_never_plays_is_reported(cli):
    Path("scene.json").write_text(one(do="blink.now", at=5))
    assert cli("run", "scene.json", "-o", "out.csv") == (
        0,
        "mien: warning: scene.json: command 2 comes after the duration of 1 s, so it never plays\n",
    )
