"""A controller with every kind of argument and readout reaches the C API, and moves no number there."""

import re
import shutil

import pytest

from codegen import generate
from codegen.engines import capi
from codegen.errors import CodegenError
from conformance_tests.toolchains import CPP_FLAGS, run

HEADER = f"{capi.FOLDERS['c']}/include/mien/mien.h"
CONTROLLER = """package mien.contrib;

import mien.control.Controller;
import mien.control.Stage;
import mien.control.Status;
import mien.math.Quat;
import mien.math.Vec3;
import mien.pose.Mixer;
import mien.speech.Phone;

enum abstract Mood(Int) { var Calm; var Cross; }

/** Comes before /* the others. */
@:controller("all_kinds", Idle)
class AllKindsController extends Controller {
	/** It happened. */
	@:event static final DONE = 0;

	/** A word of C. */
	@:setting(0, 3) public var restrict = 1;

	public var mood(default, null) = Mood.Calm;
	public var aim(default, null) = Vec3.ZERO;
	public var label(default, null) = "";
	public var trail(default, null):Array<Vec3> = [];

	/** Takes one of each. */
	@:command
	public function take(character:Bool, @:range(0, 9) short:Int, @:range(0, 1) check:Float, call:String, feeling:Mood,
			point:Vec3, turn:Quat, list:Array<Vec3>, phones:Array<Phone>, samples:Array<Float>):Status {
		return Status.Ok;
	}

	function tick(stage:Stage):Void {}

	function apply(stage:Stage, mixer:Mixer):Void {}
}
"""


def numbers(root):
    return dict(re.findall(r"(MIEN_\w+) = (-?\d+)", (root / HEADER).read_text("utf-8")))


def test_a_new_controller_reaches_c_and_moves_no_number(tmp_path):
    for folder in ("core_hx/mien", "adapters/cpp/c/src"):
        shutil.copytree(generate.ROOT / folder, tmp_path / folder)
    (tmp_path / "core_hx/mien/contrib").mkdir(exist_ok=True)
    (tmp_path / "core_hx/mien/contrib/AllKindsController.hx").write_text(CONTROLLER)
    generate.write(generate.generate(tmp_path), tmp_path)

    assert numbers(generate.ROOT).items() < numbers(tmp_path).items()
    assert {"MIEN_EVENT_ALL_KINDS_DONE", "MIEN_MOOD_CROSS"} <= set(numbers(tmp_path))
    functions = set(re.findall(r"mien_all_kinds_(\w+)\(", (tmp_path / HEADER).read_text("utf-8")))
    readers = {f"get_{name}" for name in ("restrict", "mood", "aim", "label", "trail_count", "trail_at")}
    assert {"take", "set_restrict", *readers} <= functions
    run(["clang", "-std=c99", "-pedantic", "-Wall", "-Werror", "-fsyntax-only", tmp_path / HEADER])
    folders = [f"-I{tmp_path / generate.FOLDERS[kind]}/include" for kind in ("c", "cpp")]
    run(["clang++", *CPP_FLAGS, *folders, "-fsyntax-only", tmp_path / capi.FOLDERS["c"] / "src/controllers.cpp"])


def test_a_name_that_c_already_has_is_refused():
    header = (generate.ROOT / HEADER).read_text("utf-8")
    with pytest.raises(CodegenError, match="two things called mien_rig_pose"):
        capi.require_distinct_names(header + "mien_status mien_rig_pose(mien_character* character);\n")
