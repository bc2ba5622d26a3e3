"""The Unity package as it is installed: its files, its editor tools and its sample."""

import json
import re
from pathlib import Path

import pytest

from codegen.engines.unity_meta import PACKAGE
from codegen.generate import ROOT
from conformance_tests.toolchains import MCS, run
from mien.commands import schema
from mien.generated.script import self_test
from tools.archives import unity
from tools.archives.common import VERSION

HERE = Path(__file__).parent


def guid_of(meta):
    return re.match(r"fileFormatVersion: 2\nguid: ([0-9a-f]{32})\n", meta.read_text())[1]


def test_every_file_and_folder_has_one_meta_with_a_guid_of_its_own(package):
    paths = {path for path in package.rglob("*") if "Documentation~" not in path.parts and path.name != "Samples~"}
    metas = {path for path in paths if path.suffix == ".meta"}
    assert metas == {Path(f"{path}.meta") for path in paths - metas}, "run `python -m codegen.engines.unity_meta`"
    assert len({guid_of(meta) for meta in metas}) == len(metas)


def test_the_guids_that_users_scenes_hold_never_change(package):
    assert guid_of(package / "unity/Runtime/MienCharacter.cs.meta") == "cf3533355c72a9dc05899c2c236f754d"
    assert guid_of(package / "unity/generated/MienGaze.cs.meta") == "c19f466ca8b23569c1cb0e8d94364d3c"


def test_the_archive_is_the_git_package_and_comes_out_the_same_each_time(package, tmp_path):
    manifest = json.loads((package / "package.json").read_text())
    assert manifest["version"] == VERSION and all((package / it["path"]).is_dir() for it in manifest["samples"])
    extra = {path.name for path in package.iterdir() if not (ROOT / PACKAGE / path.name).exists()}
    assert extra == {"LICENSE.md", "LICENSE.md.meta", "Documentation~"} and not (package / "tests~").exists()
    (again,) = unity.build(tmp_path)
    assert again.read_bytes() == (package.parent / again.name).read_bytes()


def test_the_packaged_guide_links_only_to_its_own_headings(package):
    guide = (package / "Documentation~/unity.md").read_text("utf-8")
    headings = {"#" + title.lower().replace(" ", "-") for title in re.findall(r"(?m)^#+ (.+)", guide)}
    assert set(re.findall(r"\]\(([^)]+)\)", guide)) <= headings and "docs/generated/reference.md" in guide


def test_each_public_stand_in_names_where_it_was_checked():
    for path in (HERE / "standin").glob("*.cs"):
        for lead in re.findall(r"^((?:    (?://|\[).*\n)*)    public ", path.read_text(), re.MULTILINE):
            assert re.search(r"// Checked: \S+\.cs", lead), path.name


def test_the_controllers_own_components_need_only_the_core_and_apply_their_settings(package, builds, tmp_path):
    stubs = sorted((package / "unity/generated").glob("*.cs"))
    assert len(stubs) == len(schema())
    (tmp_path / "Main.cs").write_text(
        "static class Program { static void Main() { var anna = new Mien.Character();"
        + "".join(f"new Mien.Unity.{stub.stem}().ApplyTo(anna);" for stub in stubs)
        + "new Mien.Unity.MienWalk { speed = 99, enabled = false }.ApplyTo(anna);"
        + 'System.Console.Write($"{anna.Blink.BlinksPerMinute} {anna.Walk.Speed} {anna.Walk.Enabled}"); } }'
    )
    for name in ("Mien.dll", "UnityEngine.dll"):
        (tmp_path / name).write_bytes((builds / "desktop" / name).read_bytes())
    run([*MCS, "-out:main.exe", "-r:Mien.dll", "-r:UnityEngine.dll", "Main.cs", *stubs], tmp_path)
    assert run(["mono", tmp_path / "main.exe"]) == "17 2 False"


def test_the_inspector_reports_the_binding_and_both_self_tests_give_pythons_hash(play):
    seen = play("Inspector", culture="tr-TR")
    assert re.match(r"Bound \d\d bones and \d\d face channels", seen["report"]) and seen["is untouched"]
    assert seen["self-tests"] == [self_test.report()] * 2 and "passed" in seen["self-tests"][0]


def test_an_utterance_is_imported_with_its_sound_however_it_was_saved(play, package, tmp_path):
    original = package / "Samples~/GangOfFour/Resources/MienHello.utterance"
    text = original.read_text("utf-8")
    (tmp_path / "wide.utterance").write_text(text, "utf-16", newline="\r\n")
    (tmp_path / "cut.utterance").write_text(text[:100], "utf-8")
    seen = play("Importing", original, tmp_path / "wide.utterance", tmp_path / "cut.utterance", has_errors=True)
    assert seen["lines"] == [["Hello there.", True], ["Hello there.", False], ["", False]]
    (error,) = seen["errors"]
    assert "cut.utterance: line " in error


def test_a_clip_file_is_imported_read_once_and_played(play, tmp_path):
    (tmp_path / "raise.clip").write_text("mien.clip 1\nleftUpperArm 0 0 0.6 0.8\n", "utf-16", newline="\r\n")
    (tmp_path / "bad.clip").write_text("mien.clip 1\ntail 0")
    seen = play("PlayingClips", tmp_path / "raise.clip", tmp_path / "bad.clip", has_errors=True)
    assert seen["shared"] and seen["rise"] > 0.2
    assert "bad.clip: line 2" in seen["errors"][0]
    assert sum("clips.add was refused" in text for text in seen["errors"] + seen["warnings"]) == 2


def test_a_baked_clip_replays_the_performance(play):
    seen = play("Baking")
    assert seen["gap"] < 0.001 and seen["widest"] > 0.3


def test_a_humanoid_is_baked_as_muscles_from_where_it_stood(play):
    ends = dict(play("Baking", "humanoid")["ends"])
    assert not any(":Transform:" in name for name in ends) and any("blendShape.jawOpen" in name for name in ends)
    muscles = ("Left Arm Down-Up", "LeftHand.Thumb.Spread", "RightHand.Little.2 Stretched")
    assert [ends[f":Animator:{name}"] for name in muscles] == [0.25, 0.5, 0.75]
    assert [0.9 * ends[f":Animator:RootT.{axis}"] for axis in "xyz"] == pytest.approx([0, 0.84, 1], abs=0.03)
    assert abs(ends[":Animator:RootQ.w"]) > 0.99


def test_the_gang_of_four_greet_on_approach_follow_with_their_gaze_and_walk_to_a_mark(play, package):
    sample = package / "Samples~/GangOfFour"
    guid = re.search(r"m_Script: .* guid: (\w+)", (sample / "GangOfFour.unity").read_text())[1]
    (script,) = (path.stem for path in sample.glob("*.cs") if guid_of(Path(f"{path}.meta")) == guid)
    seen = play("Sample", script, sample / "Resources")
    assert ["moves the jaw" in report for report in seen["reports"]] == [True, False, True, True]
    assert seen["Visit Anna: watching"] == [True, False, False, False] and seen["Visit Anna"][0] < 0.5
    assert max(seen["Visit Ben"][:2]) < 0.5 and not any(seen["Send Cleo to the mark: watching"])
    greeting = ["speechStart", "speechEnd"]
    assert seen["heard"] == [greeting, greeting, ["walkArrival"], []] and seen["sound"] > 0
    assert seen["from mark"] < 0.01
