"""`mien clip`, and scenarios that name animation files."""

import json
from pathlib import Path

import pytest
from measure import event_names, play
from strides import stepping, worst_slide

import mien
from adapters.python.tests.avatars.figures import VRM_BONES, Figure
from adapters.python.tests.avatars.player import Player
from adapters.python.tests.clips.takes import limb_errors, wriggle


def test_a_converted_clip_reads_back_and_its_preview_moves_another_avatar_alike(cli):
    source = wriggle(Figure(a_pose=True, turned=True))
    Path("take.glb").write_bytes(source.glb())
    Path("child.glb").write_bytes(Figure(height=1.1, facing=-1, turned=True, without=("Neck",)).glb())
    assert cli("clip", "take.glb", "--avatar", "child.glb", "--fps", 30, "-o", "a.CLIP", "-o", "a.glb") == (0, "")
    assert mien.load_clip("a.CLIP").hash == mien.load_clip("take.glb").hash
    shown, given = Player(Path("a.glb").read_bytes()), Player(source.glb())
    bones = [(bone, node) for bone, node in VRM_BONES.items() if bone != "neck"]
    errors, _ = limb_errors(*({bone: each.position(node)[:-1] for bone, node in bones} for each in (shown, given)))
    assert errors.max() < 0.1


def test_a_walk_is_previewed_out_and_back(cli):
    Path("walk.clip").write_text(stepping(1.4).write())
    assert cli("clip", "walk.clip", "--walk", "--fps", 5, "-o", "a.glb") == (0, "")
    travel = Player(Path("a.glb").read_bytes()).position("hips")[:, 2]
    assert travel.max() > 2.8 and abs(travel[-1]) < 0.05


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        (("take.glb", "-o", "take.glb"), "that is the input"),
        (("take.glb", "--start", "2", "-o", "a.clip"), "take.glb: the start, 2 s, comes after its end at 0.5 s"),
        (("take.glb", "--end", "nan", "-o", "a.clip"), "take.glb: end: expected a number"),
        (("take.glb", "--walk", "-o", "a.clip"), "take.glb: walk_with: A clip has no left and right step"),
        (("still.glb", "-o", "a.clip"), "still.glb: it holds no animation"),
        (("none.bvh", "-o", "a.clip"), "none.bvh: cannot read it"),
    ],
)
def test_a_refused_conversion_gives_one_message_and_writes_nothing(cli, arguments, message):
    Path("take.glb").write_bytes(wriggle(Figure()).glb())
    Path("still.glb").write_bytes(Figure().glb())
    status, error = cli("clip", *arguments)
    assert status == 2 and message in error and error.count("\n") == 1 and not Path("a.clip").exists()


@pytest.mark.parametrize(("given", "end"), [("take.glb", None), ({"file": "take.glb", "name": "1", "end": 0.2}, 0.2)])
def test_a_scenario_imports_the_file_that_it_names_from_its_own_folder(tmp_path, given, end):
    (tmp_path / "take.glb").write_bytes(wriggle(Figure()).glb())

    def bake(clip):
        commands = [{"do": "clips.add", "name": "a", "clip": clip}, {"do": "clips.play", "name": "a", "loop": True}]
        (tmp_path / "scene.json").write_text(json.dumps({"duration": 0.4, "commands": commands}))
        return mien.load_scenario(tmp_path / "scene.json").bake(10).table

    assert (bake(given) == bake(mien.load_clip(tmp_path / "take.glb", end=end).write())).all()


@pytest.mark.parametrize(("file", "name"), [("avatars/mixamo-soldier.glb", "Walk"), ("clips/pymo-walk.bvh", None)])
def test_real_walks_arrive_with_their_feet_planted(samples, file, name):
    added = 0, "clips.add", {"name": "walk", "clip": {"file": str(samples / file), "name": name}}
    recording = play(5.5, added, (0, "stride.walk_with", {"walk": "walk"}), (0, "walk.to", {"point": [1, 0, 3]}))
    assert event_names(recording) == ["walk.arrival"] and worst_slide(recording) < 0.003
