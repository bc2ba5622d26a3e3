"""The C and C++ archives, unpacked outside the checkout, and the C API of the libraries built from them."""

import ctypes
import json
import math
import re
import shutil
import sys
import zipfile
from pathlib import Path

import pytest

import mien
from adapters.cpp.tests.c_binding import Binding, doubles
from codegen.generate import ROOT
from conformance_tests.toolchains import CPP_FLAGS, run
from mien.avatars.container import split
from mien.commands import schema
from mien.generated.rig.rig_pose import RigPose
from tools.archives import cpp
from tools.archives.common import VERSION

HERE = Path(__file__).parent
C_FLAGS = "-std=c99 -pedantic -Wall -Wextra -Wstrict-prototypes -Werror".split()
UNOPTIMISED = ["-GUnix Makefiles", "-DCMAKE_BUILD_TYPE=None", "-DCMAKE_CXX_FLAGS=-Wall -Wextra -Wconversion -Werror"]

HOST = """cmake_minimum_required(VERSION 3.24)
project(host LANGUAGES C CXX)
set(CMAKE_CXX_STANDARD 14)
set(CMAKE_CXX_VISIBILITY_PRESET hidden)
{route}
foreach(language c cpp)
  add_executable(${{language}} "{examples}/${{language}}/hello.${{language}}")
  target_link_libraries(${{language}} PRIVATE mien::mien)
endforeach()
"""


@pytest.fixture(scope="module")
def hello():
    return run([sys.executable, ROOT / "examples" / "python" / "hello.py"])


@pytest.fixture(scope="module")
def downloads(tmp_path_factory):
    folder = tmp_path_factory.mktemp("downloads with a space")
    for archive in cpp.build(folder):
        with zipfile.ZipFile(archive) as opened:
            opened.extractall(folder)
    return folder


def build(source, binary, *options):
    run(["cmake", "-S", source, "-B", binary, *UNOPTIMISED, *options])
    run(["cmake", "--build", binary])


@pytest.fixture(scope="module")
def installed(downloads):
    """The static library, installed and then moved."""
    build(downloads / f"mien-cpp-{VERSION}", downloads / "build")
    run(["cmake", "--install", downloads / "build", "--prefix", downloads / "first"])
    shutil.rmtree(downloads / "build")
    return (downloads / "first").rename(downloads / "installed")


def host(downloads, route, *options):
    """Builds both examples. Each route keeps Mien in the same two folders, so that it is compiled only once."""
    folder = downloads / "host"
    folder.mkdir(exist_ok=True)
    (folder / "CMakeLists.txt").write_text(HOST.format(route=route, examples=ROOT / "examples"))
    for program in ("c", "cpp"):
        (folder / "build" / program).unlink(missing_ok=True)
    build(folder, folder / "build", *options)
    return [run([folder / "build" / program]) for program in ("c", "cpp")]


@pytest.fixture(scope="module")
def fetched(downloads):
    declared = f'FetchContent_Declare(mien URL "{downloads}/mien-cpp-{VERSION}.zip")'
    return host(downloads, f"include(FetchContent)\n{declared}\nFetchContent_MakeAvailable(mien)")


@pytest.fixture(scope="module")
def shared(downloads, fetched):
    route = "add_subdirectory(build/_deps/mien-src _deps/mien-build)"
    outputs = host(downloads, route, "-DBUILD_SHARED_LIBS=ON", "-DMIEN_INSTALL=ON")
    run(["cmake", "--install", downloads / "host" / "build", "--prefix", downloads / "shared"])
    return outputs


@pytest.fixture(scope="module")
def c(downloads, shared):
    return Binding(downloads / "shared/include/mien/mien.h", next((downloads / "shared").glob("lib*/libmien.so")))


@pytest.mark.parametrize("language", ["c", "cpp"])
def test_each_example_finds_the_installed_package(downloads, installed, hello, tmp_path, language):
    build(downloads / f"mien-cpp-{VERSION}" / "examples" / language, tmp_path, f"-DCMAKE_PREFIX_PATH={installed}")
    assert run([tmp_path / "hello"]) == hello


def test_the_cmake_package_has_miens_version(installed):
    assert f'set(PACKAGE_VERSION "{VERSION}")' in next(installed.rglob("mienConfigVersion.cmake")).read_text()


def test_fetch_content_takes_the_archive(fetched, hello):
    assert fetched == [hello, hello]


def test_add_subdirectory_makes_a_shared_library(shared, hello):
    assert shared == [hello, hello]


def test_the_repository_gives_the_target_and_installs_nothing_into_a_host(tmp_path):
    route = f'add_subdirectory("{ROOT}" mien)'
    (tmp_path / "CMakeLists.txt").write_text(HOST.format(route=route, examples=ROOT / "examples"))
    run(["cmake", "-S", tmp_path, "-B", tmp_path / "build"])
    run(["cmake", "--install", tmp_path / "build", "--prefix", tmp_path / "prefix"])
    assert not (tmp_path / "prefix").exists()


def test_the_drop_in_serves_c_and_cpp_under_the_sanitizers(downloads, hello, tmp_path):
    for name in ("mien.h", "mien.cpp"):
        shutil.copy(downloads / name, tmp_path)
    example = (ROOT / "examples" / "cpp" / "hello.cpp").read_text("utf-8")
    (tmp_path / "hello.cpp").write_text(example.replace("mien/mien.hpp", "mien.h"), "utf-8")
    sanitizers = ["-fsanitize=address,undefined", "-fno-sanitize-recover=all"]
    run(["clang++", *CPP_FLAGS, *sanitizers, "-c", "mien.cpp", "hello.cpp"], tmp_path)
    run(["clang", *C_FLAGS, *sanitizers, "-I.", "-c", HERE / "c_api.c"], tmp_path)
    for name in ("hello", "c_api"):
        run(["clang++", *sanitizers, "mien.o", f"{name}.o", "-o", name], tmp_path)
    assert run([tmp_path / "hello"]) == hello
    assert re.fullmatch(r"tried 1\d\d\n", run([tmp_path / "c_api"]))
    run(["g++", "-std=c++11", "-DMIEN_C_ONLY", "-fsyntax-only", "-xc++", "mien.h"], tmp_path)


def test_a_frame_in_c_allocates_nothing_and_no_exception_crosses(installed, tmp_path):
    library = next(installed.rglob("libmien.a"))
    run(["g++", "-I", installed / "include", HERE / "c_memory.cpp", library, "-o", tmp_path / "program"])
    in_set_up, in_frames, status = map(int, run([tmp_path / "program"]).split())
    assert in_set_up > 0 and (in_frames, status) == (0, -3)


def test_every_function_refuses_each_null_pointer(c):
    spare = ctypes.create_string_buffer(100_000)  # Stands for every other pointer, as a refusal reads through none.
    refused = 0
    for name, parameters in c.parameters.items():
        kinds = c.function(name).argtypes
        pointers = [i for i, kind in enumerate(kinds) if kind in (ctypes.c_void_p, ctypes.c_char_p)]
        pointers += [i for i, kind in enumerate(kinds) if hasattr(kind, "contents")]
        fine = [ctypes.cast(spare, kind) if i in pointers else kind() for i, kind in enumerate(kinds)]
        for i, (kind, parameter) in enumerate(parameters):
            usual = {"mien_layer": c.numbers["LAYER_IDLE"], "mien_quat": c.type("mien_quat")(0, 0, 0, 1)}
            fine[i] = 1 if parameter.endswith("_count") else usual.get(kind, fine[i])
        for null in (i for i in pointers if parameters[i][1] != "user"):
            status = c.function(name)(*fine[:null], None, *fine[null + 1 :])
            assert status == (0 if name.endswith("_destroy") else c.numbers["STATUS_NULL_ARGUMENT"]), (name, null)
            refused += 1
    assert refused > 200


def test_each_setting_reaches_its_own_field(c):
    ours, theirs = c("character_create", 3), mien.Character(3)
    for controller, facts in schema().items():
        for name, setting in facts["settings"].items():
            assert c(f"{controller}_get_{name}", ours) == setting["default"]
            value = not setting["default"]
            if setting["kind"] != "bool":
                value = type(setting["default"])((setting["low"] + 2 * setting["high"]) / 3)
            c(f"{controller}_set_{name}", ours, value)
            setattr(getattr(theirs, controller), name, value)
            assert c(f"{controller}_get_{name}", ours) == value
    assert c("character_snapshot", ours).decode() == theirs.snapshot()


def test_ctypes_gives_pythons_bits_and_continues_its_snapshot(c):
    ours, theirs = c("character_create", 7), mien.Character(7)
    phones, route = [("m", 0.0, 0.2), ("ɑ", 0.2, 0.7)], [(0.5, 0.0, 0.5), (0.0, 0.0, 1.0)]
    line = c("utterance_create")
    c("utterance_set_phones", line, phones, len(phones))
    c("speech_say", ours, line)
    c("walk_follow", ours, route, len(route))
    c("face_express", ours, "happiness", 0.8, 0.2, 1.0, 0.4)
    c("blink_wink", ours, c.numbers["SIDE_RIGHT"], 0.5)
    c("character_run", ours, json.dumps({"do": "gaze.look_at", "point": [-1, 1.2, 2]}))
    theirs.speech.say(mien.Utterance(phones))
    theirs.walk.follow(route)
    theirs.face.express("happiness", 0.8, 0.2, 1.0, 0.4)
    theirs.blink.wink("right", 0.5)
    theirs.gaze.look_at((-1, 1.2, 2))
    names = []
    for frame in range(40):
        c("character_advance_to", ours, frame / 9)
        pose, expected = c("character_pose", ours), theirs.advance_to(frame / 9)
        assert pose.face[: c.numbers["CHANNELS"]] == list(expected.face.values())
        world = [number for bone in expected.bones.values() for number in flat(bone.position, bone.rotation)]
        assert doubles(pose.world, len(world)) == world
        assert c("walk_is_walking", ours) == theirs.walk.is_walking
        for event in expected.events:
            taken = c("character_next_event", ours)
            assert (taken.name.decode(), taken.time, taken.value) == (event.name, event.time, event.value)
            assert taken.kind == c.numbers[f"EVENT_{event.name.upper().replace('.', '_')}"]
            names.append(event.name)
        if frame == 10:
            ours = c("character_create", 0)
            c("character_restore", ours, theirs.snapshot())
    assert names == ["speech.start", "speech.end", "walk.arrival"] and c("character_time", ours) == theirs.time


def test_a_recording_through_the_c_api_plays_in_python(c):
    ours = c("character_create", 7)
    c("character_advance_to", ours, 0.25)
    c("character_start_recording", ours)
    c("walk_set_speed", ours, 0.7)
    c("walk_to", ours, (1.0, 0.0, 1.0))
    c("character_advance_to", ours, 1.25)
    world = mien.Scenario(json.loads(c("character_stop_recording", ours))).bake(1).table[-1, 1 + len(mien.CHANNELS) :]
    assert doubles(c("character_pose", ours).world, len(world)) == world.tolist()


def test_pieces_of_audio_of_any_length_give_pythons_bits(c):
    ours, theirs = c("character_create", 7), mien.Character(7)
    c("speech_listen", ours, 48000, False)
    theirs.speech.listen(48000)
    for count in (900, 7, 66000, 500):
        samples = [0.3 * math.sin(i * i / count) for i in range(count)]
        c("speech_hear", ours, samples, count)
        theirs.speech.hear(samples)
    assert c("character_snapshot", ours).decode() == theirs.snapshot()


def flat(position, rotation):
    return [position.x, position.y, position.z, rotation.x, rotation.y, rotation.z, rotation.w]


@pytest.fixture(scope="module")
def rig(c):
    gltf, avatar = split(mien.Avatar.default().glb).gltf, c("avatar_create")
    parents = {child: index for index, node in enumerate(gltf["nodes"]) for child in node.get("children", [])}
    for index, node in enumerate(gltf["nodes"]):
        rest = tuple(node.get("translation", (0, 0, 0))), tuple(node.get("rotation", (0, 0, 0, 1))), (1, 1, 1)
        c("avatar_add_node", avatar, node["name"], parents.get(index, -1), *rest, index in gltf["skins"][0]["joints"])
    for name in (name for mesh in gltf["meshes"] for name in mesh.get("extras", {}).get("targetNames", [])):
        c("avatar_add_shape", avatar, name)
    return c("rig_create", avatar, "")


def test_a_rig_pose_has_pythons_bits(c, rig):
    ours, theirs = c("character_create", 7), mien.Character(7, mien.Avatar.default())
    facts, expected = c("rig_describe", rig), mien.Avatar.default().rig
    assert (facts.map.decode(), facts.summary.decode()) == (mien.Avatar.default().rig_map, expected.summary)
    assert facts.nodes[: facts.node_count] == expected.nodes and facts.moves_node[facts.order[0]]
    assert facts.drives_shape[: facts.shape_count] == list(map(expected.drives_shape, range(expected.shape_count())))
    c("character_fit", ours, rig)
    for command in ({"do": "walk.to", "point": [1, 0, 1]}, {"do": "face.express", "name": "fear"}):
        c("character_run", ours, json.dumps(command))
        theirs.do(command.pop("do"), **command)
    c("character_advance_to", ours, 1.0)
    theirs.advance_to(1.0)
    solution, output = c("rig_pose_solve", c("rig_pose_create", rig), ours), RigPose(expected)
    expected.apply(theirs._core.pose(), output)
    assert doubles(solution.nodes, 7 * facts.node_count) == list(output.transforms)
    assert solution.weights[: facts.shape_count] == list(output.weights)


def test_an_overlay_walks_its_object_to_the_same_point_as_python(c, rig):
    ours, theirs, overlay = c("character_create", 7), mien.Character(7, mien.Avatar.default()), c("overlay_create", rig)
    start, goal = ((3.0, 0.5, -2.0), (0.0, 0.6, 0.0, 0.8)), (4.0, 0.5, -1.0)
    c("character_fit", ours, rig)
    c("overlay_place", overlay, ours, start)
    c("walk_to", ours, c("overlay_point", overlay, goal))
    theirs.host.set_root(*start)
    theirs.walk.to(goal)
    c("character_advance_to", ours, 5.0)
    solution, root = c("overlay_solve", overlay, ours), theirs.advance_to(5.0).root
    reached = flat(solution.object.position, solution.object.rotation)
    assert solution.moves_object and math.dist(reached[:3], goal) < 0.02
    assert reached == pytest.approx(flat(root.position, root.rotation), abs=1e-9)
