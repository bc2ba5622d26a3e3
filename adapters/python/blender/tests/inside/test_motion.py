"""Blender's evaluated bones and shape keys, against the Python pose."""

import math

import bpy
import numpy as np
import pytest
from bl_ext.user_default.mien.mien.avatars.container import split
from mathutils import Matrix, Vector
from staging import (
    BONES,
    DEFAULT,
    PHONES,
    TO_GLTF,
    bind_only,
    bone,
    cue,
    empty,
    gaze_error,
    load,
    mien,
    rig_map,
    sample,
    say,
    shapes,
    state,
    turned,
)

SEEN, GOAL = (4.5, -4.0, 1.9), (3.6, -2.6, 0.0)


def stage(path, scale):
    """A character that is turned, moved and scaled, with a cue of each kind."""
    owner = load(path)
    owner.matrix_world = Matrix.Translation((3, -2, 0)) @ Matrix.Rotation(1.1, 4, "Z") @ owner.matrix_world
    owner.scale *= scale
    bpy.ops.mien.set_up(skeleton=False, materials=False, shapes=False)
    owner.mien.seed = 7
    owner.mien.settings.walk.speed = 1.1
    cue(1, "walk.to", empty(GOAL))
    cue(7, "gaze.look_at", point=SEEN)
    cue(13, "face.express", name="surprise", strength=0.7)
    say(25)
    return owner


def python_poses(path, scale, frames):
    """The same scene on the glTF file, seen from where the model stands, with its scale in the file."""
    avatar = scaled(path, scale)
    to_model = TO_GLTF @ Matrix.Rotation(-1.1, 4, "Z") @ Matrix.Translation((-3, 2, 0))
    if "soldier" in path.name:  # It faces -Z in its file, and Mien turns it round.
        to_model = Matrix.Rotation(math.pi, 4, "Y") @ to_model
    anna = mien.Character(7, avatar)
    anna.walk.speed = 1.1
    anna.walk.to(tuple(to_model @ Vector(GOAL)))
    anna.skip_to(0.25)
    anna.gaze.look_at(tuple(to_model @ Vector(SEEN)))
    anna.skip_to(0.5)
    anna.face.express("surprise", 0.7)
    anna.skip_to(1.0)
    anna.speech.say(mien.Utterance(PHONES, "ipa"))
    for frame in frames:
        bones = anna.advance_to((frame - 1) / 24).bones
        yield frame, {name: to_model.inverted() @ Vector(b.position) for name, b in bones.items()}, anna.avatar_pose()


def scaled(path, scale):
    model = split(path.read_bytes())
    nodes, scene = model.gltf["nodes"], model.gltf["scenes"][0]
    nodes.append({"name": "Scale", "scale": [scale] * 3, "children": scene["nodes"]})
    scene["nodes"] = [len(nodes) - 1]
    return mien.Avatar.from_bytes(model.glb())


@pytest.mark.parametrize(
    ("name", "scale"),
    [(None, 1.0), (None, 0.8), ("mixamo-soldier", 1.1), ("rpm-arkit-visemes", 1.0), ("unreal-names-no-face", 1.0)],
)
def test_preview_and_bake_match_the_python_pose(name, scale, scene):
    path = sample(f"avatars/{name}.glb") if name else DEFAULT
    owner, names = stage(path, scale), rig_map(path)["bones"]
    expected = list(python_poses(path, scale, (27, 33, 42, 73)))
    for how in ("preview", "bake"):
        for frame, positions, pose in expected:
            scene.frame_set(frame)
            miss = max((bone(owner, theirs).translation - positions[ours]).length for ours, theirs in names.items())
            assert miss < 1e-4, (how, frame)
            assert {name: shapes()[name] for name in pose.shapes} == pytest.approx(pose.shapes, abs=1e-4)
        if how == "preview":
            bpy.ops.mien.bake()
    assert (bone(owner, names["hips"]).translation.xy - Vector(GOAL).xy).length < 0.08
    if name is None:
        assert gaze_error(owner, SEEN) < 0.1


def test_a_face_with_no_skeleton_speaks_as_in_python(scene):
    path = sample("avatars/arkit-head-only.glb")
    bind_only(path).mien.settings.blink.enabled = False
    say(1)
    bpy.ops.mien.bake()
    scene.frame_set(10)
    anna = mien.Character(0, path)
    anna.speech.say(mien.Utterance(PHONES, "ipa"))
    assert shapes()["jawOpen"] == pytest.approx(anna.advance_to(9 / 24).face["jawOpen"], abs=1e-5)
    assert shapes()["jawOpen"] > 0.3


def test_scrubbing_in_any_order_shows_the_baked_frames():
    owner = stage(DEFAULT, 1.0)
    owner.pose.bones[BONES["head"]].rotation_mode = "ZXY"
    owner.pose.bones[BONES["neck"]].rotation_mode = "AXIS_ANGLE"
    scrubbed = {frame: state(owner, frame) for frame in (70, 50, 49, 48, 12, 60, 1, 30)}
    bpy.ops.mien.bake()
    for frame, shown in scrubbed.items():
        assert state(owner, frame) == pytest.approx(shown, abs=2e-5)
    assert gaze_error(owner, SEEN) < 0.1


def test_edits_show_at_once_and_settings_can_be_keyed(scene):
    owner, target = bind_only(), empty((0.5, -2, 1.5))
    cue(1, "gaze.track", target)
    scene.frame_set(40)
    target.location = (-1, -2, 1.9)
    assert gaze_error(owner, target.location) < 0.1
    gaze = owner.mien.settings.gaze
    gaze.enabled = False
    assert gaze_error(owner, target.location) > 20
    assert not target.is_property_set("mien")

    gaze.keyframe_insert("enabled", frame=1)
    gaze.enabled = True
    gaze.keyframe_insert("enabled", frame=45)
    bpy.ops.mien.bake()
    for frame, is_looking in ((44, False), (73, True)):
        scene.frame_set(frame)
        assert (gaze_error(owner, target.location) < 1) == is_looking


def test_gaze_holds_a_moving_object_while_the_user_moves_the_character(scene):
    owner, target = bind_only(), empty((-1, -3, 1.5))
    for frame, x in ((1, -1), (73, 1)):
        target.location.x, owner.location.x = x, -x / 2
        target.keyframe_insert("location", frame=frame)
        owner.keyframe_insert("location", frame=frame)
    cue(1, "gaze.track", target)
    cue(61, "gaze.stop")
    for frame in (30, 31, 45):  # What the preview saw here is outdated by the next key.
        scene.frame_set(frame)
    target.location = (1, -3, 2.2)
    target.keyframe_insert("location", frame=73)
    for frame in range(1, 34):
        scene.frame_set(frame)
    played = state(owner)
    bpy.ops.mien.bake()
    assert state(owner, 33) == pytest.approx(played, abs=2e-5)
    assert gaze_error(owner, target.location) < 2
    assert bone(owner, BONES["hips"]).translation.x == pytest.approx(owner.location.x, abs=0.03)
    scene.frame_set(73)
    assert gaze_error(owner, target.location) > 5


def test_a_character_follows_a_curve_to_its_end(scene):
    bpy.ops.curve.primitive_bezier_curve_add(radius=0.4, location=(0.3, -0.5, 0))
    path, owner = bpy.context.active_object, bind_only()
    cue(1, "walk.follow", path)
    scene.frame_end = 150
    scene.frame_set(150)
    assert tuple(bone(owner, BONES["hips"]).translation.xy) == pytest.approx((0.7, -0.5), abs=0.05)


def test_mien_lies_over_the_users_action_and_gives_it_back(scene):
    owner = load()
    arm, brow = owner.pose.bones[BONES["leftUpperArm"]], bpy.data.shape_keys[0].key_blocks["browInnerUp"]
    for frame, amount in ((5, 0.0), (15, 0.5), (25, 0.0)):
        arm.rotation_quaternion, brow.value = (1, amount, 0, 0), amount
        owner["own"] = amount
        arm.keyframe_insert("rotation_quaternion", frame=frame)
        brow.keyframe_insert("value", frame=frame)
        owner.keyframe_insert('["own"]', frame=frame)
    action = owner.animation_data.action
    for each in bpy.data.actions:
        for bag in each.layers[0].strips[0].channelbags if bpy.app.version >= (4, 4) else [each]:
            for curve in bag.fcurves:
                curve.modifiers.new("CYCLES")
    owner.pose.bones[BONES["rightHand"]].rotation_quaternion = (0.8, 0.6, 0, 0)
    alone, raised = state(owner, 55), turned(owner, arm.name)
    hand = turned(owner, BONES["rightHand"])

    bpy.ops.mien.set_up(skeleton=False, materials=False, shapes=False)
    owner.mien.settings.idle.amount = 0
    look = cue(1, "gaze.look_at", point=(0.3, -2, 1.3))
    for _ in ("previewed", "baked"):
        scene.frame_set(55)
        assert turned(owner, arm.name).rotation_difference(raised).angle < 0.01
        assert turned(owner, BONES["rightHand"]).rotation_difference(hand).angle < 0.01
        assert (brow.value, owner["own"]) == pytest.approx((0.5, 0.5), abs=1e-4)
        assert gaze_error(owner, (0.3, -2, 1.3)) < 0.1
        shown = state(owner)
        for point in ((-1, -2, 1), (0.3, -2, 1.3)):  # Mien's own pose must not be taken for the user's.
            look.arguments.point = point
            edited = state(owner)
        assert edited == pytest.approx(shown, abs=1e-5)
        bpy.ops.mien.bake()
    assert len(owner.animation_data.nla_tracks) == 1

    bpy.ops.mien.clear_bake()
    owner.mien.preview = False
    assert owner.animation_data.action == action and not owner.animation_data.nla_tracks
    assert not [kept for kept in bpy.data.actions if "Mien" in kept.name]
    assert state(owner, 55) == pytest.approx(alone, abs=1e-5)


def test_a_failed_bake_names_the_cue_and_keeps_the_earlier_one():
    owner = stage(DEFAULT, 1.0)
    bpy.ops.mien.bake()
    before = state(owner, 40)
    cue(9, "face.express", name="hapiness")
    with pytest.raises(RuntimeError, match='cue at frame 9: .*did you mean "happiness"'):
        bpy.ops.mien.bake()
    assert np.array_equal(state(owner, 40), before)


def test_a_clip_file_plays_from_a_cue(tmp_path):
    (tmp_path / "raise.clip").write_text("mien.clip 1\nleftUpperArm 0 0 0.6 0.8\n")
    owner = bind_only()
    cue(1, "clips.add", name="raise", clip=str(tmp_path / "raise.clip"))
    cue(2, "clips.play", name="raise", track="leftArm")
    bpy.context.scene.frame_set(20)
    assert bone(owner, BONES["leftHand"]).translation.z - bone(owner, BONES["leftUpperArm"]).translation.z > 0.2
