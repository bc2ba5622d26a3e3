"""The plugin, built from its unpacked archive against stand-in headers, and run in a stand-in world."""

import json
import re
import shutil
import zipfile

import numpy as np
import pytest
from scipy.spatial.transform import Rotation
from skeletons import node_rows, skeleton

import mien
from adapters.python.tests.remote.serving import TOKEN, serving
from codegen.generate import ROOT, generate, write
from conformance_tests.toolchains import run
from mien.generated.names import CHANNEL
from mien.generated.script import self_test
from tools.archives import unreal
from tools.archives.common import VERSION

from . import header_tool
from .build_tool import CLANG, HERE, Plugin
from .scene import UPRIGHT, actor, imported, mesh, play, point, posed, step

SAMPLES = ROOT.parent / "shared" / "samples" / "avatars"
DEFAULT = mien.Avatar.default()
BONE = json.loads(DEFAULT.rig_map)["bones"]
# The component comes last, so that the order of ticks is right only if it asks.
ANNA = [actor(), *imported(DEFAULT), "mien", "begin"]
ANIMATED = [actor(), *imported(DEFAULT), "graph", "mien", "begin"]
FPS = 32


@pytest.fixture(scope="module")
def plugin(tmp_path_factory):
    folder = tmp_path_factory.mktemp("unreal")
    with zipfile.ZipFile(*unreal.build(folder)) as archive:
        archive.extractall(folder)
    return Plugin(folder / "Mien")


@pytest.fixture(scope="module")
def game(plugin):
    plugin.build_game()
    return plugin.out / "game"


@pytest.fixture
def line(tmp_path):
    path = tmp_path / "ja.utterance"
    path.write_text(json.dumps({"version": 1, "text": "Mä", "phones": [["m", 0, 1], ["ɑ", 1, 3]]}))
    return str(path)


def seconds(count):
    return step("play", round(count * FPS))


def gaze_error(frame, target, avatar=DEFAULT):
    """Degrees between the target and where the left eye points, which at rest is straight ahead."""
    eye = json.loads(avatar.rig_map)["bones"]["leftEye"]
    position, rotation = frame.bones[eye]
    ahead = (rotation * posed(avatar, {})[eye][1].inv()).apply((0, 0, 1))
    return np.degrees(np.arctan2(np.linalg.norm(np.cross(ahead, target - position)), ahead @ (target - position)))


def between_ankles(frame):
    return (frame.bones[BONE["leftFoot"]][0] + frame.bones[BONE["rightFoot"]][0]) / 2


def test_the_archive_is_a_plugin_that_unreals_tools_would_accept(plugin):
    assert json.loads((plugin.folder / "Mien.uplugin").read_text())["VersionName"] == VERSION
    names = [
        path.name.lower() for module in plugin.modules for path in (plugin.folder / "Source" / module).rglob("*.*")
    ]
    assert len(names) == len(set(names))
    assert list(header_tool.check(plugin.headers())) == []
    assert not re.search(r"\w\]\((?!#)", (plugin.folder / "README.md").read_text("utf-8"))
    assert "-ffp-contract=off" in plugin.rules()["Mien"]
    assert "-DMIEN_CLASS_API=MIEN_API" in plugin.rules("-define:OLDER_ENGINE")["game"]


@pytest.mark.parametrize(
    ("right", "wrong"),
    [("FVector InPoint", "mien::Vec3 InPoint"), ("InPoint", "WalkSettings"), ("Controllers.generated.h", "Types.h")],
)
def test_the_stand_in_header_tool_notices_a_fault(plugin, right, wrong):
    headers = {name: text.replace(right, wrong) for name, text in plugin.headers().items()}
    assert any(fault.startswith("MienControllers.h") for fault in header_tool.check(headers))


def test_each_source_compiles_outside_a_unity_build(plugin):
    flags, header = plugin.rules(), plugin.out / "CoreMinimal.pch"
    for module in plugin.modules:
        run([*CLANG, *flags[module], "-xc++-header", HERE / "stand_in" / "CoreMinimal.h", "-o", header])
        # Of the generated files, the core is always one unit, and the small components are all alike.
        alike = [f"Mien{name.title().replace('_', '')}Component" for name in mien.commands.schema() if name != "gaze"]
        sources = [path for path in plugin.sources(module) if path.stem not in ["MienCore", *alike]]
        run([*CLANG, *flags[module], "-include-pch", header, "-fsyntax-only", *sources])


def test_a_new_controller_with_awkward_names_reaches_blueprint(tmp_path):
    for folder in ("core_hx/mien", "adapters/cpp/unreal"):
        shutil.copytree(ROOT / folder, tmp_path / folder)
    (tmp_path / "core_hx/mien/contrib").mkdir(exist_ok=True)
    shutil.copy(HERE / "EveryKindController.hx", tmp_path / "core_hx/mien/contrib")
    write(generate(tmp_path), tmp_path)
    write({f"Mien/{name}": data.decode() for name, data in unreal.members(tmp_path).items()}, tmp_path)
    plugin = Plugin(tmp_path / "Mien")
    headers = plugin.headers()
    assert list(header_tool.check(headers)) == [] and "double Max = 50.0;" in headers["MienTypes.h"]
    for expected in (
        "InSmall = 7.0",
        "TArray<FVector> EveryKindPath()",
        "FRotator EveryKindTurn()",
        "OnEveryKindError",
    ):
        assert expected in headers["MienControllers.h"]
    run([*CLANG, *plugin.rules()["Mien"], "-fsyntax-only", plugin.unity_file("Mien")])


def test_the_self_test_passes_from_blueprint_and_the_console(game):
    seen = play(game, "self_test")
    assert seen["passes"] == [1] and seen["log"] == [self_test.report()] * 2


@pytest.mark.parametrize(
    ("file", "feet", "yaw"),
    [
        (None, (0, 0, 0), 0),
        (None, (-3000, 12, 450), 217),
        ("rpm-arkit-visemes.glb", (4, 1, -2), 35),
        ("mixamo-soldier.glb", (4, 1, -2), 35),
        ("unreal-names-no-face.glb", (-7, 0, 3), 290),
        ("valid-autodesk-shapes.glb", (-7, 0, 3), 140),
    ],
)
def test_placed_anywhere_it_walks_looks_and_smiles_as_in_python(game, file, feet, yaw):
    if file and not (SAMPLES / file).exists():
        pytest.skip("the shared samples are absent")
    avatar = mien.Avatar.load(SAMPLES / file) if file else DEFAULT
    goal, target = np.add(feet, (1.5, 0, 1)), np.add(feet, (4, 1.9, 1.5))
    commands = [point("walk_to", goal), point("look_at", target), seconds(1.5), "show", seconds(3.5)]
    scene = [actor(feet, yaw), *imported(avatar), "mien", "begin"]
    seen = play(game, scene, commands, 'express "happiness"', seconds(0.5), "show")

    # Python's root is between the feet and faces forward, wherever the model's own origin is.
    model = avatar.rig._model
    turn = Rotation.from_euler("y", 90 - yaw, degrees=True) * Rotation.from_quat(tuple(model.rotation)).inv()
    anna = mien.Character(7, avatar)
    anna.host.set_root(tuple(feet - turn.apply(tuple(model.position))), tuple(turn.as_quat()))
    anna.walk.to(tuple(goal))
    anna.gaze.look_at(tuple(target))
    for frame, time in zip(seen["frame"], (1.5, 5.5), strict=True):
        anna.skip_to(time)
        expected = anna.avatar_pose()
        bones = posed(avatar, expected.nodes)
        for name in (node.name for node in expected.nodes.values()):
            assert np.linalg.norm(frame.bones[name][0] - bones[name][0]) < 1e-4, name
            assert (frame.bones[name][1] * bones[name][1].inv()).magnitude() < 1e-4, name
        assert frame.curves == pytest.approx(expected.shapes, abs=1e-5)
        if time < 5:
            anna.skip_to(5)
            anna.face.express("happiness")
    assert np.linalg.norm(frame.bones["(actor)"][0] - goal - (0, 0.9, 0)) < 0.1 and seen["arrival"] == [1]
    if "leftEye" in json.loads(avatar.rig_map)["bones"]:
        assert gaze_error(frame, target, avatar) < 0.5


def test_a_scaled_actor_reaches_its_mark_and_holds_its_gaze(game):
    goal, target = np.array((3, 0, 1)), np.array((8, 1, 1))
    scene = [actor((1, 0, 1), 20, scale=1.5), *imported(DEFAULT), "mien", point("opening_mark", goal), "begin"]
    [frame] = play(game, scene, point("target", target), seconds(5), "show")["frame"]
    assert np.linalg.norm(between_ankles(frame) - goal) < 0.2 and gaze_error(frame, target) < 0.5
    assert frame.bones[BONE["leftEye"]][0][1] == pytest.approx(
        1.5 * posed(DEFAULT, {})[BONE["leftEye"]][0][1], abs=0.05
    )


def test_the_node_keeps_the_graphs_pose_and_curves_beneath_it(game):
    target, bend = np.array((1, 1.5, 2)), Rotation.from_euler("y", 40, degrees=True).as_quat()
    clip = [step("turn", BONE[bone], bend) for bone in ("leftLowerArm", "spine")] + [step("curve", "cheekPuff", 0.5)]
    on, off = play(game, ANIMATED, clip, point("look_at", target), seconds(2), "show switch_off play 1 show")["frame"]
    hand = BONE["leftHand"]
    assert np.linalg.norm(on.bones[hand][0] - off.bones[hand][0]) < 0.15 < gaze_error(off, target)
    assert gaze_error(on, target) < 0.5 and on.curves["cheekPuff"] == 0.5 and off.curves == {"cheekPuff": 0.5}


def test_a_level_of_detail_that_strips_bones_leaves_the_rest_as_they_were(game):
    start = [*ANIMATED, step("turn", BONE["spine"], (0.1, 0, 0, 0.99**0.5)), point("look_at", (1, 1.5, 2)), seconds(1)]
    strip = step("strip", 3, [BONE[bone] for bone in ("leftEye", "leftToes", "leftHand")])
    ending = [seconds(0.5), "show", "strip 0", seconds(0.5), "show"]
    whole, stripped = play(game, start, ending)["frame"], play(game, start, strip, ending)["frame"]
    assert len(stripped[0].bones) <= len(whole[0].bones) - 3 and len(stripped[1].bones) == len(whole[1].bones)
    for full, reduced in zip(whole, stripped, strict=True):
        for name, (position, rotation) in reduced.bones.items():
            assert np.allclose(position, full.bones[name][0], atol=1e-6), name
            assert (rotation * full.bones[name][1].inv()).magnitude() < 1e-6, name


def test_a_metahuman_gets_bones_on_its_body_and_arkit_curves_on_its_face(game):
    nodes = skeleton("metahuman")[0]
    body = {name: node for name, node in nodes.items() if "FACIAL" not in name}
    body, face = ([(*row, (1, 1, 1)) for row in node_rows(part)] for part in (body, nodes))
    meshes = [*mesh("Face", face, ["head_lod0_mesh__jaw_open"]), "graph", *mesh("Body", body), "graph"]
    commands = [point("look_at", (3, 1.7, 3)), 'say "m" "ɑ"', seconds(0.9)]
    shows = ["show", "select 0", "show", seconds(0.6), "show"]
    body, shut, open_ = play(game, actor(), meshes, "mien begin", commands, shows)["frame"]
    assert body.curves == {} and body.bones["hand_l"][0][0] < 0.35
    assert shut.bones["hand_l"][0] == pytest.approx(nodes["hand_l"][1])
    assert set(CHANNEL[:52]) <= set(shut.curves) and open_.curves["jawOpen"] > 0.3
    assert open_.curves["eyeLookOutLeft"] > 0.1 and open_.curves["eyeLookInRight"] > 0.1
    together = "CTRL_expressions_mouthLipsTogetherUL"
    assert shut.curves[together] == pytest.approx(1) and open_.curves.get(together, 0) < 0.1


def test_a_face_that_follows_the_bodys_pose_gets_its_curves_through_the_body(game):
    body = [row for row in imported(DEFAULT, "Torso") if not row.startswith("morph")]
    scene = [actor(), *body, *imported(DEFAULT, "Head"), "follow mien begin select 0"]
    [frame] = play(game, scene, 'express "happiness"', seconds(1), "show")["frame"]
    assert frame.curves["mouthSmileLeft"] > 0.3


def test_the_mouth_follows_the_sounds_playback(game, line):
    reports = [f"played {frame / FPS} play 1" for frame in range(16)]
    stall, jump = [seconds(1), "position"], ["played 2.5 play 1 position audible"]
    scene = [*ANNA[:-1], step("opening_line", line), "begin"]
    seen = play(game, scene, "stale_report play 1", reports, stall, jump, "stop_speaking play 1 audible")
    assert seen["position"] == pytest.approx([0.5, 2.5], abs=0.12)
    assert (seen["log"], seen["audible"], seen["spoken"]) == (["Mä"], [1, 0], [1])


def test_unreal_performs_a_baked_lines_markup_or_says_why_not(game, tmp_path):
    for place in ("0 0 1", "door"):
        baked = {"version": 2, "phones": [["m", 0, 3]], "markup": f'<walk to="{place}"/>Ma', "spoken": [["Ma", 0, 3]]}
        (tmp_path / f"{place}.utterance").write_text(json.dumps(baked))
    good, bad = (step("speak", str(tmp_path / f"{place}.utterance")) for place in ("0 0 1", "door"))
    seen = play(game, ANNA, good, seconds(4), bad)
    assert seen["arrival"] == [1] and 'without its markup: line 1, column 7: unknown place "door"' in seen["log"][-1]


def test_unreal_speaks_markup_from_mien_serve_and_logs_each_refusal(game):
    with serving(token=TOKEN) as server:
        asked = [step("ask", '<walk to="0 0 1"/>Café & more.'), step("ask_next", "<wav/>x"), step("ask_next", "Ma.")]
        seen = play(game, ANNA, step("server", server.url, TOKEN), asked, seconds(0.5), "queued", seconds(4))
        refused = play(game, ANNA, step("server", server.url, "wrong"), step("ask", "Ma."), seconds(0.2))
    assert (seen["spoken"], seen["arrival"]) == ([1, 2], [1])
    assert seen["queued"] == pytest.approx(seen["duration"]) and 0.5 < seen["duration"][0] < 2
    (log,) = seen["log"]
    assert server.url in log and 'did you mean "wave"' in log
    assert "needs the server's token" in refused["log"][0] and not refused["spoken"]


def test_a_line_runs_by_itself_where_no_sound_plays(game, line):
    seen = play(game, ANNA, step("speak", line), seconds(1), "position", seconds(3.5))
    assert seen["position"] == pytest.approx([1]) and seen["spoken"] == [1]


@pytest.fixture
def babble(tmp_path):
    """Writes a second of a voice that glides, with hisses, in channels that differ. Gives the steps and the samples."""

    def make(rate, channels):
        time = np.arange(rate) / rate
        voice = sum(np.sin(2 * np.pi * 130 * k * time) / (1 + (k - 3 - 5 * time) ** 2) for k in range(1, 25))
        hiss = np.random.default_rng(1).normal(0, 0.05, rate)
        mono = np.where(time % 0.5 < 0.35, 0.2 * voice * np.sin(np.pi * (time % 0.5) / 0.35), hiss)
        samples = np.outer(mono, np.linspace(1, 0.2, channels)).astype(np.float32)
        samples[rate // 3, 0], samples[rate // 2, -1] = np.nan, 1e9
        samples.tofile(tmp_path / "babble")
        return [step("mixer", rate, channels), step("samples", str(tmp_path / "babble")), "length 1"], samples

    return make


@pytest.mark.parametrize(
    ("start", "rate", "channels", "stride"),
    [
        ("speak_sound", 48000, 2, 1),
        ("layered speak_sound", 96000, 6, 2),
        ("microphone", 16000, 2, 1),
        ("own_voice listen_to play_voice", 32000, 1, 1),
    ],
)
def test_a_sound_or_a_microphone_moves_the_mouth_as_in_python(game, babble, start, rate, channels, stride):
    scene, samples = babble(rate, channels)
    seen = play(game, ANNA, scene, start, ["play 1 show"] * 20)
    mono = np.clip(np.nan_to_num(samples.astype(float)), -4, 4).reshape(-1, stride * channels).mean(axis=1)
    anna = mien.Character(7, DEFAULT)
    anna.speech.listen(rate // stride, True)
    for count, (frame, piece) in enumerate(zip(seen["frame"], np.split(mono, FPS), strict=False), 1):
        anna.skip_to(count / FPS)
        anna.speech.hear(piece.tolist())
        assert frame.curves == pytest.approx(anna.avatar_pose().shapes, abs=1e-5)
    assert np.ptp([frame.curves.get("jawOpen", 0) for frame in seen["frame"]]) > 0.05 and seen["log"] == []


def test_a_bare_sound_ends_once_and_allocates_nothing_while_the_mixer_races_the_game(game, babble):
    script = "speak_sound race play 4 allocations play 20 allocations play 32 taps"
    seen = play(game, ANNA, babble(16000, 2)[0], script)
    assert (seen["allocations"][1], seen["spoken"], seen["taps"], seen["log"]) == (0, [1], [0], [])


def test_a_hitch_costs_only_a_quarter_second_of_analysis(game, babble):
    [position] = play(game, ANNA, babble(16000, 1)[0], "microphone hitch 0.75 play 2 position")["position"]
    assert 0.15 < position < 0.3


@pytest.mark.parametrize("ending", ["stop", 'say "m" "a"', "end_play"])
@pytest.mark.parametrize("start", ["microphone", "speak_sound"])
def test_a_line_that_listens_lets_go_of_its_source(game, start, ending):
    assert play(game, "mien begin mixer 48000 1", start, "taps", ending, "taps")["taps"] == [1, 0]


def test_a_sound_that_cannot_be_heard_says_what_to_change(game):
    seen = play(game, ANNA, "speak_sound stop_voice play 3 play_voice listen_to mixer 4000 1 microphone play 1")
    unplayed, late, slow = seen["log"]
    assert "did not play Hello" in unplayed and "before it plays" in late and "below 8 kHz" in slow
    assert seen["spoken"] == [1] and seen["status"] == [0, 0, 1]


@pytest.mark.parametrize("way", ["", "cpp_"])
def test_pause_seek_and_stop_act_on_the_sound_and_the_mouth(game, line, way):
    commands = [f"{way}{command} play 16 heard position" for command in ("pause", "seek 2", "resume", "seek 0.25")]
    ending = [f"{way}pause {way}stop audible", step("speak", line), "play 16 heard"]
    seen = play(game, ANNA, "mixer 48000 1", step("speak", line), "play 16", commands, ending)
    assert seen["heard"] == [0.5, 2, 2.5, 0.75, 0.5]
    assert seen["position"] == pytest.approx(seen["heard"][:4], abs=0.001)
    assert (seen["audible"], seen["spoken"]) == ([0], [1])


def test_a_character_that_is_replaced_in_mid_line_falls_silent(game, line):
    assert play(game, ANNA, step("speak", line), "play 4 cpp_replace audible")["audible"] == [0]


def test_a_bare_sound_is_paused_moved_and_stopped_with_its_line(game, babble):
    script = "speak_sound play 4 pause play 4 heard resume seek 0.5 play 4 heard stop audible play 4"
    seen = play(game, ANNA, babble(16000, 1)[0], script)
    assert (seen["heard"], seen["audible"], seen["spoken"]) == ([0.125, 0.625], [0], [1])


def test_a_report_from_before_a_seek_does_not_pull_the_mouth_back(game, line):
    seen = play(game, ANNA, step("speak", line), "played 1 play 1 seek 3 played 1.03 play 1 position seek 9 audible")
    assert seen["position"] == pytest.approx([3 + 1 / FPS]) and seen["audible"] == [0]


def test_queued_lines_get_their_own_sounds_among_silent_and_dropped_ones(game, line):
    first, later = step("speak", line), step("speak_next", line)
    looks = [seconds(4.5), "audible", seconds(1), "audible heard position"]
    seen = play(game, ANNA, "mixer 48000 1", first, later, "queue", first, "queue", later, looks, seconds(4))
    assert seen["audible"] == [0, 1] and seen["spoken"] == [1, 2, 3, 4, 5, 6]
    assert seen["heard"] + seen["position"] == pytest.approx([0.5, 0.5], abs=0.07)


@pytest.mark.parametrize(("change", "ends"), [("stop_voice", [1]), ("procedural", [])])
def test_a_line_ends_early_only_if_its_sound_does(game, line, change, ends):
    assert play(game, ANNA, "mixer 48000 1", step("speak", line), "play 2", change, "play 16")["spoken"] == ends


def test_a_line_stops_its_own_loop_but_never_the_games_sound(game, line):
    assert play(game, ANNA, "length 3", step("speak", line), "loop", seconds(3.25), "audible")["audible"] == [0]
    assert play(game, ANNA, 'own_voice play_voice say "m" "a" seek 1 stop audible heard')["audible"] == [1]


def test_timings_that_outlast_the_sound_are_cut_and_logged(game, line):
    seen = play(game, ANNA, "mixer 48000 1 length 2", step("speak", line), seconds(2.25), "show")
    assert "outlast its sound" in seen["log"][1] and seen["spoken"] == [1]
    assert seen["frame"][0].curves.get("jawOpen", 0) < 0.01


def test_a_text_is_spread_over_its_sound_as_in_python(game):
    script = ['speak_text "mama papa"', *["play 3 show"] * 10, "heard play 8", 'speak_text "你好"']
    seen = play(game, ANNA, "mixer 48000 1 length 1", script)
    anna = mien.Character(7, DEFAULT)
    anna.speech.say_text("mama papa", 1)
    for count, frame in enumerate(seen["frame"], 1):
        anna.skip_to(3 * count / FPS)
        assert frame.curves == pytest.approx(anna.avatar_pose().shapes, abs=1e-5)
    [notice] = seen["log"]
    assert seen["heard"] == [30 / FPS] and seen["spoken"] == [1] and "is a guess" in notice


def test_curves_are_flagged_so_that_they_move_morph_targets(game):
    seen = play(game, ANNA, 'express "happiness" play 8 show morphs')
    assert seen["morphs"] == [len(seen["frame"][0].curves)] != [0]


def test_a_bad_file_command_or_actor_is_reported_with_its_name(game, tmp_path):
    (bad := tmp_path / "bad.utterance").write_text('{"phones": [["m", 0]]}')
    speak = [step("speak", str(path)) for path in (bad, tmp_path / "absent.utterance")]
    log = play(game, "mien begin play 3", speak, 'express "smug" say "ɑ" "☃" unknown_phones')["log"]
    assert log[0] == "Anna: the actor has no skeletal mesh" and log[1].startswith(f"{bad}: line 1")
    assert log[3].endswith("absent.utterance: it cannot be read")
    assert log[2] == log[4] == "Anna: Speak was refused: missingArgument"
    assert log[5] == "Anna: Face Express was refused: unknownName"
    assert log[6:] == ["Anna: a line has unknown phones. Give them to Speech Map Phone: ☃", "☃"]
    [warning] = play(game, mesh("Crate", [("lid", -1, (0, 0, 0), UPRIGHT, (1, 1, 1))]), "mien begin play 3")["log"]
    assert warning.startswith("Anna: ") and "not a humanoid" in warning


def test_a_graph_that_never_runs_the_node_is_reported_once(game):
    [warning] = play(game, ANIMATED, "cull 1", seconds(4))["log"]
    assert warning.startswith("Anna: no Mien node has run") and play(game, ANIMATED, seconds(4))["log"] == []


def test_a_rig_map_binds_whatever_the_case_of_its_names(game):
    rig_map = json.dumps({"version": 1, "face": {"mouthSmileLeft": "CHEEKPUFF"}})
    scene = [*ANNA[:-1], step("rig_map", rig_map), "begin"]
    [frame] = play(game, scene, 'express "happiness"', seconds(1), "show")["frame"]
    assert list(frame.curves) == ["cheekPuff"] and frame.curves["cheekPuff"] > 0.3


def test_gaze_passes_from_a_destroyed_target_to_the_player_or_stops(game):
    target, camera = np.array((1, 1, 2)), np.array((-1, 1.8, 2))
    script = [point("target", target), seconds(1), "show destroy_target", seconds(1), "show looking"]
    seen = play(game, ANNA, point("camera", camera), "look_at_player", script)
    assert gaze_error(seen["frame"][0], target) < 0.5 and gaze_error(seen["frame"][1], camera) < 0.5
    assert seen["looking"] + play(game, ANNA, script)["looking"] == [1, 0]


def test_it_walks_while_culled_and_from_where_it_has_just_been_put(game):
    route = point("walk_through", (5, 0, 6), (6, 0, 6))
    seen = play(game, ANNA, "play 2 cull 1", actor((5, 0, 5)), route, seconds(5), "cull 0 play 1 show")
    assert np.linalg.norm(between_ankles(seen["frame"][0]) - (6, 0, 6)) < 0.15 and seen["arrival"] == [1]


def test_it_climbs_the_traced_ground_and_walks_round_another_actor(game):
    start = [point("terrain", (2, 0.4, 0)), point("walk_to", (4, 0, 0))]
    seen = play(game, ANNA, *start, *[seconds(0.25), "show"] * 28)
    track = np.array([between_ankles(frame) for frame in seen["frame"]])
    assert seen["arrival"] == [1] and np.linalg.norm(track[-1] - (4, 0.8, 0)) < 0.15
    assert np.linalg.norm(track[:, ::2] - (2, 0), axis=1).min() > 0.45


def test_a_movement_component_takes_the_actor_over_with_no_lag(game):
    target = np.array((0, 1.6, 1.5))
    scene = [*ANNA[:-1], point("movement", (0.03, 0, 0)), "begin"]
    seen = play(game, scene, point("walk_to", (0, 0, 5)), point("look_at", target), seconds(1), "show")
    assert seen["interruption"] == [1] and gaze_error(seen["frame"][0], target) < 0.5


@pytest.mark.parametrize("setting", ["speed 50", "separate_speed 0.5"])
def test_a_speed_is_in_centimetres_except_on_the_separate_component(game, setting):
    frames = play(game, ANNA, setting, point("walk_to", (0, 0, 20)), [seconds(2), "show"] * 2)["frame"]
    assert frames[1].bones["(actor)"][0][2] - frames[0].bones["(actor)"][0][2] == pytest.approx(1, abs=0.1)


@pytest.mark.parametrize("before", ["speed 120", "separate_speed 1.2"])
def test_a_profile_changes_the_settings_for_good(game, before):
    profile = step("profile", mien.Profile({"settings": {"walk.speed": 0.5}}).to_json().replace("\n", ""))
    frames = play(game, ANNA, before, profile, point("walk_to", (0, 0, 20)), [seconds(2), "show"] * 2)["frame"]
    assert frames[1].bones["(actor)"][0][2] - frames[0].bones["(actor)"][0][2] == pytest.approx(1, abs=0.1)


def test_a_recording_from_blueprint_replays_in_python_to_the_same_state(game, line, tmp_path):
    scene, state = tmp_path / "scene.json", tmp_path / "state"
    before = [point("target", (1, 1, 2)), point("terrain", (2, 0.4, 0)), seconds(0.5)]
    told = [point("walk_to", (4, 0, 0)), step("speak", line), seconds(1), 'express "happiness"', seconds(1)]
    play(game, ANNA, before, "record", told, step("save_recording", str(scene)), step("save_snapshot", str(state)))
    scenario = mien.load_scenario(scene)
    assert (scenario.start, scenario.duration) == (0.5, 2)
    assert {"walk.to", "speech.say", "face.express"} <= {command.name for _, command in scenario.commands}
    assert next(scenario.play([2])).snapshot() == state.read_text("utf-8")


def test_a_game_module_can_add_a_controller_in_cpp(game):
    [frame] = play(game, ANNA, "add_controller", seconds(0.5), "show")["frame"]
    assert frame.curves["cheekPuff"] == 0.75


def test_a_frame_in_unreal_allocates_nothing(game, line):
    busy = [step("turn", BONE["spine"], (0.1, 0, 0, 0.99**0.5)), point("target", (1, 1, 2)), step("speak", line)]
    start = [*ANIMATED, *busy, point("walk_to", (0, 0, 20)), "played 0.1 play 2 allocations"]
    in_set_up, in_frames = play(game, start, seconds(2), "allocations")["allocations"]
    assert in_set_up > 0 and in_frames == 0


def test_a_clip_file_is_imported_shared_and_played(game, tmp_path):
    (tmp_path / "raise.clip").write_text("mien.clip 1\nleftUpperArm 0 0 0.6 0.8\n")
    (tmp_path / "bad.clip").write_text("mien.clip 1\ntail 0")
    given = [step("play_clip", str(tmp_path / name)) for name in ("bad.clip", "raise.clip")]
    seen = play(game, ANNA, given, seconds(0.5), "show")
    bones = seen["frame"][-1].bones
    assert bones[BONE["leftHand"]][0][1] - bones[BONE["leftUpperArm"]][0][1] > 0.2
    assert seen["shared"] == [0, 1] and "bad.clip: line 2" in seen["log"][0] and "Clips Add" in seen["log"][1]
