"""A researcher's whole path, in a copy of the checkout: `new`, an edit to that one file, and `generate`."""

import json
import os
import shutil
import subprocess
import sys

import numpy as np
import pytest

from codegen.generate import FOLDERS, ROOT
from conformance_tests.compare import differences, frames_of
from conformance_tests.corpus import forged
from conformance_tests.script import read_log, step
from conformance_tests.targets import Targets
from conformance_tests.toolchains import Sources, run
from mien.recording import COLUMNS
from mien.web.browser import chromium
from tools import blender

FILE = "core_hx/mien/contrib/HeadTiltController.hx"


class Copy:
    def __init__(self, folder):
        self.root, self.outside = folder / "mien", folder / "lab"
        for name in run(["git", "ls-files", "-z", "--cached", "--others", "--exclude-standard"], ROOT).split("\0"):
            if (ROOT / name).is_file():
                (self.root / name).parent.mkdir(parents=True, exist_ok=True)
                shutil.copy(ROOT / name, self.root / name)
        paths = os.pathsep.join(map(str, [self.root, self.root / "adapters/python"]))
        self.environment = {**os.environ, "PYTHONPATH": paths, "MIEN_HAXE_PATH": ""}

    def python(self, *arguments, status=0):
        command = [sys.executable, *arguments]
        result = subprocess.run(command, cwd=self.root, env=self.environment, capture_output=True, encoding="utf-8")
        assert result.returncode == status, result.stdout + result.stderr
        return result.stdout + result.stderr

    def generated(self, kind):
        return "".join(
            path.read_text("utf-8") for path in (self.root / FOLDERS[kind]).rglob("*.*") if path.suffix != ".pyc"
        )


@pytest.fixture(scope="module")
def copy(tmp_path_factory):
    """It has HeadTilt, edited; and the tutorial's controller and one with invariants, kept outside the checkout."""
    made = Copy(tmp_path_factory.mktemp("researcher"))
    assert FILE in made.python("build.py", "new", "HeadTilt")
    text = (made.root / FILE).read_text("utf-8")
    (made.root / FILE).write_text(text.replace("angle", "sideBend").replace("= 12.0", "= 21.5"), "utf-8")
    (made.outside / "mien/contrib").mkdir(parents=True)
    shutil.copy(ROOT / "examples/haxe/MimicController.hx", made.outside / "mien/contrib")
    shutil.copy(ROOT / "codegen/tests/QueueController.hx", made.outside / "mien/contrib")
    made.environment["MIEN_HAXE_PATH"] = str(made.outside)
    made.python("build.py", "generate")
    return made


@pytest.fixture(scope="module")
def targets(copy):
    folders = (copy.root / FOLDERS[kind] for kind in ("cpp", "csharp", "python", "js"))
    names = ["haxe-interp", "python", "javascript", "csharp-mono", "cpp-clang-O0"]
    with Targets(Sources([copy.root / "core_hx", copy.outside], *folders), names) as built:
        yield built


def told(command):
    return step("json", texts=[json.dumps(command)])


def test_four_languages_play_it_alike_and_it_starts_switched_off(targets):
    start = step("seed", [0]) + told({"do": "idle.set", "amount": 0})
    scene = told({"do": "head_tilt.play", "seconds": 1}) + step("frame", [1]) + step("snapshot") + step("frame", [2])
    on, off = (targets.play(start + told({"do": "head_tilt.set", "enabled": flag}) + scene) for flag in (True, False))
    assert differences(on) == differences(off) == differences(targets.play(start + scene)) == []
    roll = COLUMNS.index("head.qz")
    assert np.degrees(2 * np.arcsin(frames_of(on["python"])[0, roll])) == pytest.approx(21.5, abs=0.1)
    assert frames_of(off["python"])[0, roll] == frames_of(targets.play(start + scene)["python"])[0, roll] == 0
    assert [event.texts for event in read_log(on["python"].log, "event")] == [("head_tilt.done",)]
    assert "head_tilt.side_bend 21.5" in read_log(on["python"].log, "snapshot")[0].texts[0]


def test_released_snapshots_still_open_and_the_self_test_still_passes(targets):
    stored = (ROOT / "core_hx/tests/stored/snapshot-1.txt").read_text("utf-8")
    results = targets.play(step("restore", texts=[stored]) + step("self_test"))
    assert differences(results) == [] and read_log(results["python"].log, "refused") == []
    assert "passed" in results["python"].log


def test_its_snapshots_are_held_to_its_metadata_and_its_invariants(targets):
    lines = [
        "head_tilt.side_bend 31",
        "head_tilt.lean.value nan",
        "queue.until 0x1.p600",
        "queue.next -1",
        "queue.next 1",
    ]
    script = told({"do": "queue.add", "angle": 1}) + step("revive")
    results = targets.play(script + "".join(step("restore", texts=[forged.sealed(line)]) for line in lines))
    assert differences(results) == []
    assert [line.texts[0] for line in read_log(results["python"].log, "culprit")] == [x.split()[0] for x in lines]


def test_the_random_conformance_scenarios_switch_it_on_and_command_it(copy, targets):
    program = """if True:
        import json, hypothesis, mien
        from conformance_tests import script, strategies
        wanted = lambda data: any(each["do"] == "head_tilt.play" and each["at"] < 1 for each in data["commands"])
        data = hypothesis.find(strategies.scenarios(), wanted, settings=hypothesis.settings(
            derandomize=True, database=None, max_examples=80, phases=["generate"]))
        print(json.dumps([data, script.script_of(mien.Scenario(data), [0.5, 1.0, 2.0])]))"""
    data, script = json.loads(copy.python("-W", "ignore", "-c", program))
    assert data["settings"]["head_tilt.enabled"] and differences(targets.play(script)) == []


@pytest.mark.parametrize(
    ("kind", "texts"),
    [
        ("docs", ["| `head_tilt.play` |", "| `side_bend` | 21.5 | -30 to 30 degrees |", "`head_tilt.done`"]),
        ("unity", ["[Range(-30.0f, 30.0f)]", "sideBend = 21.5f", "toward the right shoulder"]),
        ("unity_runtime", ["double sideBend = 21.5;", "void HeadTiltPlay(", "UnityEvent headTiltDone"]),
        ("unreal", ["SideBend = 21.5", "toward the right shoulder"]),
    ],
)
def test_it_reaches_the_engines_and_the_reference(copy, kind, texts):
    found = copy.generated(kind)
    assert [text for text in texts if text not in found] == []


def test_a_scenario_file_commands_it(copy):
    scene = {"duration": 1, "settings": {"head_tilt.enabled": True}, "commands": [{"do": "head_tilt.play"}]}
    (copy.root / "scene.json").write_text(json.dumps(scene))
    copy.python("-m", "mien", "run", "scene.json", "-o", "scene.out.json")
    assert json.loads((copy.root / "scene.out.json").read_text())["face"]["browInnerUp"][-1] > 0.39


def test_the_studio_has_its_slider_and_its_button(copy):
    command = [sys.executable, "-u", "-m", "mien", "studio", "--no-browser"]
    with subprocess.Popen(command, env=copy.environment, stdout=subprocess.PIPE, text=True) as studio:
        try:
            address = next(word for word in studio.stdout.readline().split() if word.startswith("http"))
            with chromium() as browser:
                page = browser.new_page(viewport={"width": 730, "height": 240})
                page.set_default_timeout(120_000)
                page.goto(address)
                page.evaluate("mien.then((made) => { window.it = made; })")
                assert page.input_value("[name='head_tilt.side_bend']") == "21.5"
                for control in ("[name='head_tilt.enabled']", "[value='head_tilt.play']"):
                    page.eval_on_selector(control, "(control) => control.click()")
                page.wait_for_function(f"() => it.character.pose().face[{COLUMNS.index('browInnerUp') - 1}] > 0.1")
        finally:
            studio.terminate()


def test_blenders_panel_has_it_and_it_moves_the_armature(copy, tmp_path):
    pack = "import pathlib, sys, tools.archives.blender as it; print(*it.build(pathlib.Path(sys.argv[1])))"
    environment = {"TEST_ZIP": copy.python("-c", pack, tmp_path).strip(), "BLENDER_USER_RESOURCES": str(tmp_path)}
    program = """if True:
        import bpy, conftest, math
        from staging import BONES, bind_only, cue, turned
        from test_interface import drawn
        owner = bind_only()
        owner.mien.settings.idle.amount = 0
        cue(1, "head_tilt.play", seconds=1)
        bpy.context.scene.frame_set(25)
        assert "Side Bend (degrees)" in drawn("MIEN_PT_settings") and "Head Tilt: Play" in drawn("MIEN_MT_commands")
        print(f"tilted {math.degrees(turned(owner, BONES['head']).angle):.1f}")"""
    command, inside = [blender.python(blender.VERSIONS[-1]), "-c", program], "adapters/python/blender/tests/inside"
    result = subprocess.run(command, cwd=copy.root / inside, env=environment, capture_output=True, text=True)
    assert "tilted 21.5" in result.stdout, result.stdout + result.stderr


def test_the_tutorials_model_has_the_papers_lag_and_bands(copy):
    tutorial = (ROOT / "docs/writing-a-controller.md").read_text("utf-8").split("\n## ")[1]
    check = tutorial.split("```python\n")[1].split("```")[0]
    assert copy.python("-c", check).split() == ["0.6"]
    assert float(copy.python("-c", check.replace("0.5 * t", "4 * t") + "print(max(pitch[90:]))").split()[1]) < 0.005
    excerpts = [part.split("```")[0] for part in tutorial.split("```haxe\n")[1:]]
    source = " ".join((ROOT / "examples/haxe/MimicController.hx").read_text("utf-8").split())
    assert excerpts and all(" ".join(excerpt.split()) in source for excerpt in excerpts)


@pytest.mark.parametrize(
    ("name", "cause"),
    [("Gaze", "taken"), ("Switch", "taken"), ("head-tilt", "taken"), ("mimic", "already there"), ("../x", "letters")],
)
def test_a_name_that_cannot_be_used_is_refused(copy, name, cause):
    assert cause in copy.python("build.py", "new", name, status=2)
