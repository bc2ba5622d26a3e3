"""Clips from glTF, VRMA and BVH files, against the files' own forward kinematics."""

import json

import numpy as np
import pytest
from scipy.spatial.transform import Rotation

import mien
from adapters.python.tests.avatars.figures import VRM_BONES, Figure
from adapters.python.tests.avatars.player import Player
from adapters.python.tests.clips.takes import animate, bvh_positions, bvh_text, limb_errors, played, wriggle
from mien import Bone, Channel

MIXAMO = {ours: theirs for ours, theirs in VRM_BONES.items() if "Arm" in ours or "Leg" in ours or "Foot" in ours}
MIXAMO |= {"leftHand": "LeftHand", "rightHand": "RightHand"}
_DAZ = {"Arm": "Shldr", "ForeArm": "ForeArm", "Hand": "Hand", "UpLeg": "Thigh", "Leg": "Shin", "Foot": "Foot"}
DAZ = {ours: ours[0] + _DAZ[theirs.removeprefix("Left").removeprefix("Right")] for ours, theirs in MIXAMO.items()}


@pytest.fixture
def load(tmp_path):
    def run(data, name=None, file="take.glb", **options):
        (tmp_path / file).write_bytes(data.encode() if isinstance(data, str) else data)
        return mien.load_clip(tmp_path / file, name, **options)

    return run


def about(axis, *degrees):
    return Rotation.from_euler(axis, np.array(degrees)[:, None], True).as_quat()


def nod(clip, seconds):
    turn = clip.rotation(Bone.HEAD, seconds)
    return np.degrees(2 * np.arctan(turn.x / turn.w))


def dance(count=12, place=(30, 100, -20), heading=0):
    angles = np.random.default_rng(2).normal(0, 25, (len(MIXAMO), 3))
    return [
        (place, {"Hips": (0, 0, heading), **dict(zip(MIXAMO.values(), angles * np.sin(0.1 * i), strict=True))})
        for i in range(count)
    ]


@pytest.mark.parametrize(
    "build",
    [
        {"a_pose": True, "turned": True},
        {"facing": -1, "height": 1.1, "without": ("Neck", "Spine2", "LeftShoulder")},
        {"unit": 0.01, "armature_scale": 0.01, "turned": True, "extra": True},
    ],
)
def test_limbs_point_as_in_the_gltf_whatever_its_rest_pose_units_and_facing(load, build):
    figure = wriggle(Figure(**build))
    if build.get("extra"):  # A twist bone that bends would make two limbs of one.
        channels = figure.gltf["animations"][0]["channels"]
        channels[:] = [c for c in channels if "Twist" not in figure.gltf["nodes"][c["target"]["node"]]["name"]]
    source = Player(figure.glb())
    ours, _ = played(load(figure.glb()), source.time)
    errors, heading = limb_errors(ours, {bone: source.position(node) for bone, node in MIXAMO.items()})
    assert errors.max() < 0.01
    assert abs(heading) == pytest.approx(180 if build.get("facing") else 0, abs=0.01)


def test_travel_scales_with_the_legs_and_a_jump_leaves_the_floor(load):
    figure = Figure(height=0.9)
    rest = np.array(figure.gltf["nodes"][0]["translation"])
    clip = load(animate(figure, [("Hips", "translation", [0, 1], [rest, rest + (0, 0.21, 0.42)])]).glb())
    start, end = clip.hips(0), clip.hips(1)
    assert (end.y - start.y, end.z - start.z) == pytest.approx((0.425, 0.85), abs=0.005)
    assert start.y == pytest.approx(0.96, abs=0.02)


@pytest.mark.parametrize(("how", "expected"), [("STEP", [0, 0, 60]), ("LINEAR", [12, 30, 60])])
def test_keys_are_stepped_or_interpolated(load, how, expected):
    clip = load(animate(Figure(), [("Head", "rotation", [0, 1], about("x", 0, 60), how)]).glb())
    assert [nod(clip, t) for t in (0.2, 0.5, 1)] == pytest.approx(expected, abs=0.01)


def test_a_cubic_spline_follows_its_tangents_scaled_by_the_gap_between_keys(load):
    rows = [(9, 9, 9), (0, 1, 0), (0, 0, 0.2), (0, 0, -0.4), (0, 1, 0.3), (9, 9, 9)]
    clip = load(animate(Figure(), [("Hips", "translation", [0, 2], rows, "CUBICSPLINE")]).glb())
    halfway = 0.3 / 2 + 2 * (0.2 + 0.4) / 8
    travel = [clip.hips(t).z - clip.hips(0).z for t in (1, 2)]
    assert travel[0] / travel[1] == pytest.approx(halfway / 0.3, abs=1e-3)


def test_rotations_stored_as_whole_numbers_and_sparsely_read_alike(load):
    figure = animate(Figure(), [("Head", "rotation", [0, 1], about("x", 0, 0))])
    packed = np.round(about("x", 0, 0, 40) * 32767).astype("<i2")
    sparse = {"indices": {"bufferView": figure.view(b"\1"), "componentType": 5121}, "count": 1}
    sparse["values"] = {"bufferView": figure.view(packed[2].tobytes())}
    stored = {"bufferView": figure.view(packed[:2].tobytes()), "componentType": 5122, "normalized": True}
    figure.gltf["accessors"][-1] |= {**stored, "sparse": sparse}
    assert nod(load(figure.glb()), 1) == pytest.approx(40, abs=0.01)


def test_bones_that_the_file_does_not_animate_are_left_undriven(load):
    clip = load(animate(Figure(), [("LeftArm", "rotation", [0, 1], about("z", 0, 60))]).glb())
    assert [bone for bone in Bone if clip.drives(bone)] == [Bone.LEFT_UPPER_ARM] and not clip.moves_hips


def test_one_of_several_animations_is_picked_by_name_or_number_and_trimmed(load):
    figure = Figure()
    for name, degrees in (("Bow", 40), ("Look up", -20)):
        animate(figure, [("Head", "rotation", [0, 2], about("x", 0, degrees))], name)
    assert [nod(load(figure.glb(), name), 2) for name in ("Bow", "look UP", "2")] == pytest.approx([40, -20, -20], 1e-3)
    part = load(figure.glb(), "Bow", start=0.5, end=1.51)
    assert (part.duration, nod(part, 0), nod(part, 9)) == pytest.approx((1.01, 10, 30.2), abs=0.01)
    with pytest.raises(mien.MienError, match='take.glb: it holds 2 animations, so name one: "Bow", "Look up"'):
        load(figure.glb())
    with pytest.raises(mien.MienError, match='unknown animation "Bo"; did you mean "Bow"'):
        load(figure.glb(), "Bo")


def test_a_vrma_names_its_own_bones_and_its_expressions_reach_the_face(load):
    figure = Figure(face=("x",))
    figure.gltf["nodes"] += [{"name": name} for name in ("happy", "aa", "blinkLeft", "mine")]
    rise = [(0, 0, 0), (1, 0, 0)]
    tracks = [(name, "translation", [i, i + 1], rise) for i, name in enumerate(("blinkLeft", "aa", "happy", "mine"))]
    animate(figure, [("Head", "rotation", [0, 1], about("x", 0, 30)), *tracks])
    humanoid = {"humanBones": {bone: {"node": figure.index(node)} for bone, node in VRM_BONES.items()}}
    presets = {name: {"node": figure.index(name)} for name in ("happy", "aa", "blinkLeft")}
    expressions = {"preset": presets, "custom": {"mine": {"node": figure.index("mine")}}}
    figure.gltf["extensions"] = {"VRMC_vrm_animation": {"humanoid": humanoid, "expressions": expressions}}
    for i, node in enumerate(figure.gltf["nodes"]):
        node["name"] = f"n{i}"
    clip = load(figure.glb(), file="take.vrma")
    assert nod(clip, 1) == pytest.approx(30, abs=0.01)
    assert clip.weight(Channel.EYE_BLINK_LEFT, 0.5) == 0.5 and not clip.drives_channel(Channel.EYE_BLINK_RIGHT)
    assert clip.weight(Channel.JAW_OPEN, 1) == 0 and clip.weight(Channel.JAW_OPEN, 2) > 0.5
    assert clip.weight(Channel.MOUTH_SMILE_LEFT, 2) == 0 and clip.weight(Channel.MOUTH_SMILE_LEFT, 3) > 0.8


def test_animated_morph_targets_become_channels(load):
    figure = animate(Figure(face=("a", "browInnerUp", "b", "c")), [("FaceMesh", "weights", [0, 1], np.arange(8) / 10)])
    assert load(figure.glb()).weight(Channel.BROW_INNER_UP, 0.5) == pytest.approx(0.3)


@pytest.mark.parametrize("order", ["ZXY", "XYZ"])
def test_limbs_point_as_in_the_bvh_which_starts_at_the_origin_facing_front(load, order):
    frames = dance()
    for _, angles in frames:
        angles["Hips"] = [70 * (axis == "Y") for axis in order]
    text = bvh_text(Figure(unit=0.01, a_pose=True), frames, order)
    clip, (source, interval) = load(text, file="take.bvh"), bvh_positions(text)
    ours, _ = played(clip, np.arange(len(frames)) * interval)
    errors, heading = limb_errors(ours, {bone: source[node] for bone, node in MIXAMO.items()})
    assert errors.max() < 0.01 and heading == pytest.approx(-70, abs=0.01)
    assert ours["hips"][0] == pytest.approx((0, 0.96, 0), abs=0.03)


def test_an_opening_frame_of_reference_pose_is_left_out(load):
    frames = dance(30)[15:]
    clip = load(bvh_text(Figure(unit=0.01), [((0, 100, 0), {}), *frames]), file="take.bvh")
    assert clip.hash == load(bvh_text(Figure(unit=0.01), frames), file="take.bvh").hash


def test_feet_that_rest_splayed_with_their_legs_stand_flat(load):
    figure = Figure(unit=0.01)
    figure.gltf["nodes"][0]["translation"] = (0, 0, 0)
    for name, length in (("LeftLeg", 44), ("LeftFoot", 40)):
        figure.gltf["nodes"][figure.index(name)]["translation"] = Rotation.from_euler("z", 20, True).apply(
            (0, -length, 0)
        )
    clip = load(bvh_text(figure, [((0, 100, 0), {"LeftUpLeg": (-20, 0, 0)})] * 2), file="take.bvh")
    assert np.degrees(played(clip, [0])[1]["leftFoot"].magnitude()) < 0.01


@pytest.mark.parametrize("fold", ["along Z", "legs up"])
def test_a_skeleton_that_only_its_motion_stands_up_comes_out_standing(load, fold):
    figure = Figure(unit=0.01)
    turn = Rotation.from_euler("x", 90 if fold == "along Z" else 180, True)
    for node in figure.gltf["nodes"]:
        if "translation" in node and (fold == "along Z" or node["name"].endswith(("tLeg", "Foot", "Base"))):
            node["translation"] = turn.apply(node["translation"])
    undone = {"Hips": (0, -90, 0)} if fold == "along Z" else dict.fromkeys(("LeftUpLeg", "RightUpLeg"), (0, 180, 0))
    ours, _ = played(load(bvh_text(figure, [((0, 100, 0), undone)] * 2), file="take.bvh"), [0])
    assert ours["head"][0] == pytest.approx((0, 1.535, 0), abs=0.03) and ours["leftHand"][0, 0] > 0.6
    assert ours["leftToes"][0, 1] < 0.03


@pytest.mark.parametrize(
    "saved",
    [
        lambda text: text.replace("\n", "\r\n\r\n").encode("utf-16"),
        lambda text: ("\ufeff" + text.replace("\n", "\r").replace("\t", "  ")).encode(),
        lambda text: text.replace(".", ",").lower().replace("Frames: ", "Frames:").encode(),
    ],
)
def test_a_bvh_reads_alike_however_it_was_saved(load, saved):
    figure = Figure(unit=0.01)
    text = bvh_text(figure, dance(4))
    for node in figure.gltf["nodes"]:
        text = text.replace(f" {node['name']}\n", f" {node['name'].replace('Left', 'L ').replace('Right', 'R ')} ")
    assert load(saved(text), file="TAKE.txt").hash == load(bvh_text(figure, dance(4)), file="take.bvh").hash


def test_a_rig_map_binds_a_skeleton_of_unknown_names(load, tmp_path):
    figure = Figure(unit=0.01)
    known = bvh_text(figure, dance(3))
    strange = known
    for i, node in enumerate(figure.gltf["nodes"]):
        strange = strange.replace(f" {node['name']}\n", f" q{i}\n")
    (tmp_path / "map.json").write_text(json.dumps({"bones": {a: f"q{figure.index(b)}" for a, b in VRM_BONES.items()}}))
    assert load(strange, file="a.bvh", rig_map=tmp_path / "map.json").hash == load(known, file="b.bvh").hash
    with pytest.raises(mien.MienError, match="a.bvh: it is not a humanoid"):
        load(strange, file="a.bvh")


@pytest.mark.parametrize(
    ("old", "new", "message"),
    [
        ("HIERARCHY", "hello", "it is not a BVH file"),
        ("Zrotation", "Zrot", 'line 5: unknown channel "Zrot"; did you mean "Zrotation"'),
        ("OFFSET", "OFSET", 'line 4: expected OFFSET, not "OFSET"'),
        ("\n30.0000", "\nNaN", r'line \d+: expected a number under 1e9, not "NaN"'),
        ("\n30.0000", "\n3_0", r'line \d+: expected a number under 1e9, not "3_0"'),
        ("\n30.0000", "\n", r"line \d+: it has 74 numbers, and its joints have 75 channels"),
        ("Frames: 3", "Frames: 900000000", "it is truncated: its header promises 900000000 frames, and it has 3"),
        ("0.0333333", "0", r"line \d+: expected from 0.0001 to 10 seconds for a frame, not 0"),
        ("MOTION", "ROOT", "it has a second skeleton"),
        ("\tJOINT Spine\n", "JOINT a { OFFSET 0 0 0\n" * 300, "256 deep"),
    ],
    ids=lambda value: value[:12],
)
def test_a_faulty_bvh_is_refused_with_its_line_and_cause(load, old, new, message):
    with pytest.raises(mien.MienError, match=f"take.bvh: .*{message}"):
        load(bvh_text(Figure(unit=0.01), dance(3)).replace(old, new, 1), file="take.bvh")


@pytest.mark.parametrize(
    ("track", "message"),
    [
        (("Head", "rotation", [1, 0], about("x", 0, 9)), r"animations\[0\]: channels\[0\]: its times run backwards"),
        (("Head", "rotation", [0, 1], about("x", 0, 9), "CUBICSPLINE"), "its 2 keys need 24 numbers, and it has 8"),
        (("Head", "rotation", [0, 1], about("x", 0, 9), "Linear"), 'did you mean "LINEAR"'),
        (("Head", "rotation", [0, 1], np.full((2, 4), np.nan)), r"accessors\[\d+\]: it holds NaN"),
        (("Head", "rotation", [0, 1], np.zeros((2, 4))), "a rotation is all zeros at 0 s"),
        (("Head", "rotation", [0, 1e6], about("x", 0, 9)), "it lasts 1000000 s, and the limit is 240 s"),
        (("Hips", "translation", [0, 1], [(0, 1, 0), (0, 1, 1e9)]), "a bone is more than 1000 km away"),
        (("FaceMesh", "scale", [0, 1], np.ones((2, 3))), "its animation moves no bone"),
    ],
)
def test_a_faulty_gltf_animation_is_refused_with_its_place_and_cause(load, track, message):
    with pytest.raises(mien.MienError, match=f"take.glb: .*{message}"):
        load(animate(Figure(), [track]).glb())


@pytest.mark.parametrize(
    ("file", "names", "skipped"),
    [("cmu-01_01", MIXAMO, 1), ("cmu-05_20", MIXAMO, 1), ("cmu-05_20-daz-names", DAZ, 0), ("pymo-walk", MIXAMO, 0)],
)
def test_real_captures_keep_their_limbs_directions(samples, file, names, skipped):
    path = samples / "clips" / f"{file}.bvh"
    source, interval = bvh_positions(path.read_text())
    ours, _ = played(mien.load_clip(path, start=120 * interval, end=360 * interval), np.arange(0, 240, 4) * interval)
    theirs = {bone: source[node][120 + skipped : 360 + skipped : 4] for bone, node in names.items()}
    assert limb_errors(ours, theirs)[0].max() < 0.05


@pytest.mark.parametrize(
    ("file", "name", "seconds"),
    [
        ("clips/avaturn-animation.glb", None, 10.017),
        ("clips/wave.vrma", None, 4),
        ("clips/three-vrm-test.vrma", None, 3),
        ("avatars/mixamo-soldier.glb", "Idle", 1.967),
    ],
)
def test_real_animations_stand_on_the_floor(samples, file, name, seconds):
    clip = mien.load_clip(samples / file, name)
    ours, _ = played(clip, [0, 1])
    assert clip.duration == pytest.approx(seconds, abs=0.001)
    assert np.minimum(ours["leftToes"], ours["rightToes"])[:, 1] == pytest.approx([0.015] * 2, abs=0.015)
