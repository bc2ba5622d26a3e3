"""The Unity component on the stand-in's scene graph. All is measured from its transforms and renderers."""

import json
import math

import numpy as np
import pytest

import mien
from codegen.generate import ROOT
from codegen.naming import camel
from mien.avatars.description import describe
from mien.avatars.shapes import morph_shapes
from mien.avatars.structure import parents
from mien.avatars.transforms import local_transform
from mien.commands import schema
from mien.generated.character import Character
from mien.generated.math.quat import Quat
from mien.generated.math.vec3 import Vec3
from mien.generated.rig import binder
from mien.generated.rig.overlay import Overlay
from mien.generated.rig.rig import Rig
from mien.generated.rig.rig_pose import RigPose

SAMPLES = ROOT.parent / "shared/samples/avatars"


def mirrored(x, y, z):
    return Vec3(-x, y, z)


def in_python(avatar, start, heading, scale, target, goal):
    """At two times, each driven node's position and rotation in Unity's axes, and each driven shape's weight."""
    tops = [i for i, parent in enumerate(parents(avatar._gltf)) if parent < 0]
    nodes = [*avatar._gltf["nodes"], {"scale": [scale] * 3, "children": tops}]
    gltf = avatar._gltf | {"nodes": nodes, "extensions": {}}
    description, above = describe(gltf), parents(gltf)
    rig = Rig(description, binder.bind(description))
    anna, output, overlay = Character(7), RigPose(rig), Overlay(rig)
    anna.fit(rig)
    overlay.place(anna, mirrored(*start), Quat.about_y(-math.radians(heading)))
    anna.gaze.look_at(overlay.point(mirrored(*target)))
    anna.walk.to(overlay.point(mirrored(*goal)))
    anna.face.express("happiness")

    def world(node):
        if node < 0:
            return Vec3(0.0, 0.0, 0.0), Quat(0.0, 0.0, 0.0, 1.0), 1.0
        t, r, s = local_transform(nodes[node])
        if node in rig.nodes:
            k = rig.nodes.index(node)
            t, r = output.translation(k) if rig.moves_node(k) else t, output.rotation(k)
        position, rotation, size = world(above[node])
        return position.plus(rotation.rotate(t.scaled(size))), rotation.times(r), size * s.y

    for time in (1.5, 6.5):
        rig.apply(anna.advance_to(time), output)
        placed = {node: world(node) for node in rig.nodes}
        yield (
            {node: ([-p.x, p.y, p.z], [q.x, -q.y, -q.z, q.w]) for node, (p, q, _) in placed.items()},
            {name: output.weights[i] for i, name in enumerate(morph_shapes(gltf)) if rig.drives_shape(i)},
        )


def degrees_apart(first, second):
    return math.degrees(2 * math.acos(min(abs(np.dot(first, second)), 1)))


def errand(play, avatar, start, heading, scale, *flags, culture="fr-FR"):
    goal, target = (np.add(start, np.multiply(way, scale)).tolist() for way in ([-1.5, 0, 1], [-4, 1.3, 1.5]))
    look = json.dumps({"do": "gaze.look_at", "point": target})
    numbers = " ".join(map(str, [*start, heading, scale, *goal]))
    seen = play("Errand", numbers, look, *flags, avatar=avatar, culture=culture)
    assert seen["half"] == "0,5"
    return seen, target, goal


def compare(play, avatar, start, heading, scale, *flags, culture="fr-FR"):
    seen, target, goal = errand(play, avatar, start, heading, scale, *flags, culture=culture)
    for i, (nodes, shapes) in enumerate(in_python(avatar, start, heading, scale, target, goal)):
        for node, (position, rotation) in nodes.items():
            assert math.dist(seen[f"positions{i}"][node], position) < 0.001 * scale
            assert degrees_apart(seen[f"rotations{i}"][node], rotation) < 0.2
        assert all(abs(weight - shapes.get(name, 0)) < 0.002 for name, weight in seen[f"shapes{i}"])
    return seen, target, goal


@pytest.mark.parametrize(
    ("start", "heading", "scale", "flags", "culture"),
    [
        ((0, 0, 0), 0, 1, (), "fr-FR"),
        ((40.5, 3, -25), 130, 0.5, ("posed",), "tr-TR"),
        ((-7, -2, 11), -75, 1.5, ("humanoid", "posed"), "tr-TR"),
        ((300, 0, 200), 180, 10, ("humanoid",), "fr-FR"),
    ],
)
def test_placed_anywhere_it_looks_and_walks_as_in_python(play, start, heading, scale, flags, culture):
    avatar = mien.Avatar.default()
    seen, target, goal = compare(play, avatar, start, heading, scale, *flags, culture=culture)
    assert math.dist(seen["object"], goal) < 0.01 * scale
    assert dict(seen["shapes0"])["mouthSmileLeft"] > 0.3
    eye = [node["name"] for node in avatar._gltf["nodes"]].index("leftEye")
    way = Vec3(*target).minus(Vec3(*seen["positions1"][eye]))
    assert math.degrees(Quat(*seen["rotations1"][eye]).forward().angle_to(way)) < 0.5


def sample(name):
    if not (SAMPLES / name).exists():
        pytest.skip("the sample avatars are not on this machine")
    return mien.Avatar.load(SAMPLES / name)


@pytest.mark.parametrize(
    ("name", "flags"),
    [
        ("avaturn-no-face.glb", ("humanoid",)),
        ("mixamo-soldier.glb", ("posed",)),
        ("unreal-names-no-face.glb", ()),
        ("valid-autodesk-shapes.glb", ()),
        ("vrm0-banana.vrm", ("posed",)),
        ("vrm1-robot-unskinned.vrm", ()),
        ("vroid-arkit-meshopt.glb", ()),
    ],
)
def test_other_peoples_avatars_move_in_unity_as_in_python(play, name, flags):
    compare(play, sample(name), (4, 1, -6), 130, 1.25, *flags)


def test_an_avatar_saved_out_of_its_bind_pose_still_reaches_the_same_points(play):
    """Unity starts from the bind pose and Python from the nodes, so here their shoulders and fingers differ."""
    avatar = sample("rpm-arkit-visemes.glb")
    seen, target, goal = errand(play, avatar, (4, 1, -6), 130, 1.25)
    assert math.dist(seen["object"], goal) < 0.01
    _, (nodes, _) = in_python(avatar, (4, 1, -6), 130, 1.25, target, goal)
    eye = [node["name"] for node in avatar._gltf["nodes"]].index("LeftEye")
    assert degrees_apart(seen["rotations1"][eye], nodes[eye][1]) < 0.5


def test_it_layers_over_an_animator_that_runs_is_culled_and_is_rescaled(play):
    seen = play("Layering")
    for phase in ("animated", "culled", "shrunk"):
        miss, arm_moved, hosts_shape = seen[phase]
        assert miss < 0.5 and arm_moved < 0.01 and hosts_shape == pytest.approx(0.4), phase
    assert seen["drift"] < 0.1 and seen["smile"][0] > 0.3 and seen["smile"][1] == 0
    assert seen["hips"] == pytest.approx(0.84 / 2, abs=0.001)
    assert not seen["looking"] and seen["head left turned"] < 0.1


def test_it_survives_being_copied_in_mid_wink_disabled_teleported_and_losing_a_bone(play):
    seen = play("Lifetime")
    assert seen["winking"] == 1 and seen["disabled"] == [0, 0.25, False]
    for lid, users_shape, miss in (seen["copy"], seen["enabled"]):
        assert (lid, users_shape) == (0, 0.25) and miss < 0.5
    assert seen["teleported"] == pytest.approx([50, 0, -1], abs=0.01)
    assert seen["heard"] == ["speechStart", "speechEnd", "walkArrival"]


def test_walking_can_be_left_to_a_nav_mesh_agent(play):
    seen = play("Agent", has_errors=True)
    assert seen["under way"] == [True, False, 0]
    assert seen["arrived"] == [pytest.approx([3, 0, 4], abs=1e-4), 0] and seen["miss"] < 0.5 and not seen["has path"]
    assert seen["heard"] == ["walkArrival", "walkInterruption", "walkInterruption"]
    assert len(seen["errors"]) == 1 and "on a NavMesh" in seen["errors"][0]


def test_a_unity_frame_makes_no_garbage(play):
    in_commands, in_frames, events = play("Garbage", build="desktop")["bytes"]
    assert in_commands > 0 and (in_frames, events) == (0, 4)


def test_every_setting_is_in_the_inspector_and_reaches_the_core(play):
    seen = play("Settings")
    assert seen["values"] == [0.5, 60, 1, 18, 511, 0.5]
    for controller, described in schema().items():
        expected = [
            [camel(key), True, pytest.approx([it["low"], it["high"]] if "low" in it and key != "mask" else [])]
            for key, it in described["settings"].items()
        ]
        assert seen[camel(controller)] == expected


def test_it_climbs_the_ground_layers_and_walks_round_the_others(play):
    seen = play("Terrain")
    assert seen["object"] == pytest.approx([4, 0.8, 0], abs=0.03) and seen["nearest"] > 0.5


def test_a_users_own_csharp_controller_moves_the_model(play):
    assert play("OwnController")["up"] == pytest.approx([math.sin(math.pi / 9), math.cos(math.pi / 9), 0], abs=0.01)


def test_each_mistake_is_logged_once_and_changes_nothing(play):
    commands = {
        "{": "line 1",
        '{"do": "gaze.look_at", "point": [1, 2]}': "gaze.look_at was refused: malformed",
        '{"do": "walk.to", "point": [1e9, 0, 0]}': "walk.to was refused: outOfRange",
        '{"do": "dance"}': "dance was refused: unknownName",
        '{"do": "say", "words": "Hi"}': 'one key, "text"',
        '{"do": "say", "text": " "}': "no text",
        '{"do": "say", "text": "Hi"}': "not among its Lines",
    }
    others = ["no line", "no Transform", "outOfRange", 'rig map map: The avatar cannot be used: the rig map\'s "head"']
    seen = play("Mistakes", *commands, has_errors=True)
    for error, cause in zip(seen["errors"], [*commands.values(), *others, "Optimize Game Objects"], strict=True):
        assert error.startswith("Mien, on ") and cause in error
    assert seen["miss"] < 0.5 and 1 < seen["lines in a frame"] <= 64


def test_what_the_component_records_plays_in_python_with_the_same_bits(play):
    seen = play("Recording")
    data = json.loads(seen["scenario"])
    assert {"walk.carry", "host.set_bone", "gaze.track", "idle.set"} <= {command["do"] for command in data["commands"]}
    last = mien.Scenario(data).bake(2).table[-1]
    assert last[0] == 0.75 and last[1 + len(mien.CHANNELS) :].tolist() == seen["world"]
