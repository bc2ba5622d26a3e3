import json

import numpy as np
import pytest

import mien
from mien import MienError, Profile, Status
from mien.cli import main
from mien.commands import schema
from mien.generated.character import Character as CoreCharacter
from mien.generated.script.json_command import JsonCommand
from mien.profiles import inheritance

MINE = {
    "extends": "presenter",
    "settings": {"gaze.use_neck": False, "idle.mask": 63, "walk.speed": 1e-1},
    "expressions": {"süß": {"cheek_puff": 0.5}, "happy": {"mouthSmileLeft": 1}},
}


def write(path, **data):
    path.parent.mkdir(exist_ok=True)
    path.write_text(json.dumps(data), "utf-8")
    return path


def test_later_parents_win_and_the_child_wins_over_all(tmp_path):
    grin = {"grin": {"mouthSmileLeft": 0.2, "jawOpen": 0.1}}
    write(tmp_path / "base/root.json", settings={"idle.amount": 0.1, "walk.speed": 0.5}, expressions=grin)
    write(tmp_path / "base/a.json", extends="root.json", settings={"idle.amount": 0.2, "blink.lid_follow": 0.2})
    write(tmp_path / "b.json", extends="base\\root.json", settings={"blink.lid_follow": 0.3}, about="Not inherited.")
    own = {"settings": {"walk.speed": 0.9}, "expressions": {"grin": {"JawOpen": 0.4}}}
    profile = Profile.load(write(tmp_path / "me.json", extends=["base/a.json", "b.json"], **own))
    assert profile.settings == {"idle.amount": 0.1, "walk.speed": 0.9, "blink.lid_follow": 0.3}
    assert profile.expressions == {"grin": {"mouthSmileLeft": 0.2, "jawOpen": 0.4}}
    assert len(profile.files) == 4 and profile.about == ""


def test_a_part_of_a_parent_can_be_taken():
    nervous = Profile.load("Nervous").settings
    profile = Profile({"extends": {"from": "nervous", "only": ["behaviour", "idle.amount"]}})
    wanted = ("behaviour.looking_away", "behaviour.beats", "behaviour.glances", "idle.amount")
    assert profile.settings == {key: nervous[key] for key in wanted}


def test_every_setting_of_every_controller_can_be_held_saved_and_applied(tmp_path):
    specs = {f"{name}.{key}": spec for name, each in schema().items() for key, spec in each["settings"].items()}
    settings = {key: spec.get("low", not spec["default"]) for key, spec in specs.items()}
    Profile({"settings": settings}).save(tmp_path / "all.json")
    anna = mien.Character(profile=tmp_path / "all.json")
    assert {key: getattr(getattr(anna, key.split(".")[0]), key.split(".")[1]) for key in specs} == settings


def test_each_built_in_one_has_the_mood_that_it_describes():
    moods = {}
    for name in Profile.built_in():
        anna = mien.Character(profile=name)
        anna.skip_to(0.1)
        moods[name] = anna.emotion.name
    wanted = {"calm": "carefree", "cheerful": "happy", "grumpy": "annoyed", "nervous": "frightened"}
    assert moods == wanted | {"presenter": "happy", "receptionist": "neutral"}


def test_the_receptionist_only_blinks_and_speaks():
    commands = [
        {"do": "confidence.set", "level": 0.2},
        {"do": "emotion.feel", "name": "angry"},
        {"do": "act.say", "text": "Good morning! Which doctor are you here to see?"},
    ]

    def moving(**profile):
        recording = mien.Scenario({"duration": 5, "commands": commands, **profile}).bake(15)
        channels = {name for name in mien.CHANNELS if np.ptp(recording[name]) > 0}
        return channels, np.ptp(np.delete(recording.rotations, mien.BONES.index("jaw"), 1), axis=0).max()

    channels, turning = moving(profile="receptionist")
    assert turning == 0 and {"eyeBlinkLeft", "jawOpen"} < channels
    assert not [name for name in channels if not name.startswith(("eyeBlink", "mouth", "jaw", "viseme", "tongue"))]
    assert moving()[1] > 0.01


@pytest.mark.parametrize(
    ("data", "cause"),
    [
        ([], "expected an object"),
        ({"version": 2, "shapes": {}}, "upgrade Mien"),
        ({"extend": "calm"}, 'did you mean "extends"'),
        ({"extends": "clam"}, '"extends": unknown profile "clam"; did you mean "calm"'),
        ({"extends": "gone.json"}, "gone.json: cannot read it"),
        ({"extends": "."}, "not a file"),
        ({"extends": "a\0.json"}, "not a path"),
        ({"extends": [3]}, "expected text"),
        ({"extends": ["calm"] * 17}, "limit is 16"),
        ({"extends": {"from": "calm"}}, 'both "from" and "only"'),
        ({"extends": {"from": "calm", "only": "emotions"}}, 'did you mean "emotion"'),
        ({"extends": "./me.json"}, "in a circle: me.json > me.json"),
        ({"settings": {"emotion.mood_plesure": 1}}, 'did you mean "emotion.mood_pleasure"'),
        ({"settings": {"emotion.decay": -1}}, "from 0 to 120 s"),
        ({"expressions": {"x": {"jawOpn": 1}}}, 'did you mean "jawOpen"'),
        ({"expressions": {"x": {"jawOpen": 2}}}, '"x": face.define: "weight"'),
        ({"expressions": {str(i): {"jawOpen": 1} for i in range(4097)}}, "more than 4096"),
    ],
)
def test_a_bad_profile_names_its_file_and_its_fault(tmp_path, data, cause):
    (tmp_path / "me.json").write_text(json.dumps(data))
    with pytest.raises(MienError) as refusal:
        Profile.load(tmp_path / "me.json")
    assert str(refusal.value).startswith(f"{tmp_path / 'me.json'}: ") and cause in str(refusal.value)


def test_depth_and_breadth_are_limited_and_a_shared_ancestor_is_read_once(tmp_path, monkeypatch):
    write(tmp_path / "0.json", settings={"idle.amount": 2})
    for i in range(1, 17):
        write(tmp_path / f"{i}.json", extends=[f"{i - 1}.json"] * 16)
    assert Profile.load(tmp_path / "15.json").settings == {"idle.amount": 2}
    with pytest.raises(MienError, match="more than 16 deep"):
        Profile.load(tmp_path / "16.json")
    monkeypatch.setattr(inheritance, "MOST_FILES", 5)
    with pytest.raises(MienError, match="more than 5 files"):
        Profile({"extends": [f"{i}.json" for i in range(6)]}, folder=tmp_path)


def test_a_scenario_has_a_profile_beneath_its_settings_and_the_option_replaces_it(tmp_path, capsys):
    me = write(tmp_path / "cast/me.json", extends="cheerful", settings={"emotion.face_amount": 0.1})
    scene = write(tmp_path / "cast/scene.json", duration=1, profile="me.json", settings={"emotion.face_amount": 1})

    def last_frame(*options):
        assert main(["run", str(scene), "--fps", "1", "-o", str(tmp_path / "out.npz"), *options]) == 0
        return dict(zip(mien.CHANNELS, np.load(tmp_path / "out.npz")["face"][-1], strict=True))

    assert last_frame()["mouthSmileLeft"] > 0.5
    grumpy = last_frame("--profile", "grumpy")
    assert grumpy["mouthSmileLeft"] == 0 and grumpy["browDownLeft"] > 0.3
    assert main(["run", str(scene), "-o", str(me)]) == main(["profile", str(me), "-o", str(me)]) == 2
    assert capsys.readouterr().err.count("that is the input") == 2


def test_a_flattened_profile_does_in_the_core_what_it_does_in_python(tmp_path, capsys):
    assert main(["profile"]) == 0 and "receptionist  Only blinks and speaks." in capsys.readouterr().out
    assert main(["profile", str(write(tmp_path / "me.json", **MINE)), "-o", str(tmp_path / "flat.json")]) == 0
    game = CoreCharacter()
    assert JsonCommand((tmp_path / "flat.json").read_text("utf-8")).run(game) == Status.OK
    assert game.snapshot() == mien.Character(profile=Profile(MINE)).snapshot() != CoreCharacter().snapshot()


@pytest.mark.parametrize(
    ("rest", "cause"),
    [
        ('"extends": "calm"', "line 2: this profile extends another; flatten it"),
        ('"shapes": {"a": 1}, "version": 2', "only profiles of version 1"),
        ('"setings": {"idle.amount": 1}', 'no key "setings"'),
        ('"settings": {"idle.amount": 9}', '"idle.amount" was refused: outOfRange'),
        ('"settings": {"amount": 1}', '"amount" was refused: unknownName'),
        ('"settings": {"idle.amount": "1"}', "wrong kind of value"),
        ('"settings": {"idle": {"amount": 1}}', "wrong kind of value"),
        ('"expressions": {"x": {"jaw": 1}}', '"x": "jaw" was refused'),
    ],
)
def test_the_core_refuses_a_bad_profile_whole(rest, cause):
    game, command = CoreCharacter(), JsonCommand('{"settings": {"walk.speed": 0.5},\n' + rest + "}")
    assert command.run(game) != Status.OK and cause in command.problem
    assert game.snapshot() == CoreCharacter().snapshot()
