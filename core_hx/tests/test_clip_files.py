import json

import pytest

import mien
from mien import Bone, Channel, Clip

TEXT = "mien.clip 1\nrate 2 # slow\nposition 0 1 0\nhead 0 0 0 1,\n 0 0.70711 0 0.70711\njawOpen 0 5e-1\n"


def test_a_clip_is_sampled_between_its_frames_and_holds_past_its_ends():
    clip = Clip.read(TEXT)
    assert (clip.problem, clip.duration, clip.frame_count) == ("", 0.5, 2)
    assert clip.drives(Bone.HEAD) and not clip.drives(Bone.NECK)
    turns = [clip.rotation(Bone.HEAD, time).y for time in (-1, 0.25, 1e300, float("nan"))]
    assert turns == pytest.approx([0, 0.38268, 0.70711, 0], abs=1e-5)
    assert tuple(clip.hips(0.3)) == (0, 1, 0) and clip.weight(Channel.JAW_OPEN, 0.25) == 0.25


def test_the_hash_depends_on_the_content_alone_and_never_changes():
    assert Clip.read(TEXT).hash == Clip.read(Clip.read(TEXT).write()).hash == "9d4f768c8c0c6376"
    changes = [("rate 2", "rate 3"), ("head", "neck"), ("0 1 0", "0 1.00001 0"), ("0 1 0", "1 0 0"), ("", "")]
    assert len({Clip.read(TEXT.replace(*change)).hash for change in changes}) == len(changes)


@pytest.mark.parametrize(("encoding", "newline"), [("utf-8-sig", "\r\n"), ("utf-16", "\r"), ("utf-8", "\n")])
def test_a_clip_file_reads_however_it_was_saved(tmp_path, encoding, newline):
    (tmp_path / "a.clip").write_text("# Größe\n\n" + TEXT.upper().replace(" ", "\t"), encoding, newline=newline)
    assert mien.load_clip(tmp_path / "a.clip").hash == Clip.read("\ufeff" + TEXT.replace("\n", newline)).hash


@pytest.mark.parametrize(
    ("text", "problem"),
    [
        ("", "line 1: this is not a clip"),
        ("HIERARCHY", "line 1: this is not a clip"),
        ("mien.clip 2\nnew things", "line 1: it has version 2, which is newer"),
        ("mien.clip 1", "it has no frames"),
        ("mien.clip 1\n3", "line 2: expected the name of a curve"),
        ("mien.clip 1\r\nrate 0", "line 2: the rate must be from 1 to 240"),
        ("mien.clip 1\rrate\r", "line 2: rate needs a number"),
        ("mien.clip 1\n\ntail 0 0 0 1", 'line 3: "tail" is not a number, a bone'),
        ("mien.clip 1\nhead 0 0 nan 1", 'line 2: "nan" is not a number'),
        ("mien.clip 1\nhead 0 0 1.2.3 1", 'line 2: "1.2.3" is not a number'),
        ("mien.clip 1\nhead 0 0 1\njawOpen 1", "line 2: head needs 4 for each frame, but has 3"),
        ("mien.clip 1\nhead 0 0 0 1 0 0 0 0", "line 2: head at frame 2 is not a unit quaternion"),
        ("mien.clip 1\njawOpen 1\njawOpen 1", "line 3: jawOpen is given twice"),
        ("mien.clip 1\njawOpen 0 1 0\njawLeft 0 1", "line 3: jawLeft has 2 frames; give it 1 or 3"),
        ("mien.clip 1\njawOpen 2", "line 2: jawOpen at frame 1 is not from 0 to 1"),
        ("mien.clip 1\nposition 0 1e9 0", "line 2: position at frame 1 is not within 1000 m"),
        ("mien.clip 1\njawOpen " + "1" * 99, "line 2: a word has over 64 characters"),
    ],
)
def test_a_bad_clip_tells_its_line_and_is_refused(text, problem):
    clip = Clip.read(text)
    assert clip.problem.startswith(problem) and not clip.drives(Bone.HEAD)
    with pytest.raises(mien.CommandError):
        mien.Character().clips.add("bad", clip)


def test_a_draft_past_the_limit_is_refused():
    draft = mien.ClipDraft()
    for _ in range(500_001):
        draft.add_rotation(Bone.HEAD, mien.Quat(0, 0, 0, 1))
    assert Clip(draft).problem == "it has over 2,000,000 numbers"


def test_a_scenario_takes_a_clip_as_text_or_as_a_path_beside_it(tmp_path):
    def load(clip, name="turn"):
        commands = [{"do": "clips.add", "name": "turn", "clip": clip}, {"do": "clips.play", "name": name}]
        (tmp_path / "s.json").write_text(json.dumps({"duration": 0.5, "commands": commands}))
        return mien.load_scenario(tmp_path / "s.json").bake(2)["jawOpen"][-1]

    (tmp_path / "turn.clip").write_text(TEXT)
    (tmp_path / "bad.clip").write_text(TEXT + "tail 1")
    assert load("turn.clip") == load(TEXT) == 0.5
    for given, words in [
        (["bad.clip"], r'command 1: clips.add: "clip": .*bad.clip: line 7'),
        (["gone.clip"], "gone.clip: cannot read it"),
        ([3], "expected the path of a .clip file"),
        (["turn.clip", "trun"], 'clip "trun".*turn'),
    ]:
        with pytest.raises(ValueError, match=words):
            load(*given)
