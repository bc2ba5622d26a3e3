import json

import numpy as np
import pytest
from skeletons import describe, node_rows, skeleton

import mien
from mien.generated.character import Character
from mien.generated.rig import binder
from mien.generated.rig.rig import Rig
from mien.generated.rig.rig_pose import RigPose

ARKIT, OCULUS = list(mien.CHANNELS[:52]), list(mien.CHANNELS[52:])
VRM = [f"vrm:{name}" for name in "aa ih ou ee oh blink blinkLeft blinkRight happy angry sad relaxed neutral".split()]
MB_LAB = [f"phoneme_{letter}_01" for letter in "abcdefgiklmnopqrstuwz"] + ["fe_happy01", "fe_kiss01"]
MB_LAB += [f"Expressions_{name}_{end}" for name in ("eyeClosedL", "eyeClosedR", "mouthOpen") for end in ("max", "min")]


def bound(shapes):
    return json.loads(binder.bind(describe([], shapes)).write())


@pytest.mark.parametrize(
    ("shape", "channel"),
    [
        ("blendShape1.JawOpen", "jawOpen"),
        ("EyeBlink_L", "eyeBlinkLeft"),
        ("eye_blink.R", "eyeBlinkRight"),
        ("A14_Eye_Blink_Left", "eyeBlinkLeft"),
        ("CTRL_expressions_browInnerUp", "browInnerUp"),
        ("Mouth_L", "mouthLeft"),
        ("Fcl_MTH_I", "viseme_I"),
        ("Face.M_F00_000_00_Fcl_MTH_A", "viseme_aa"),
        ("Face.M_F00_000_00_Fcl_EYE_Close_L", "eyeBlinkLeft"),
        ("vrc_v_aa", "viseme_aa"),
        ("vrc.v_ou", "viseme_U"),
        ("viseme_PP.001", "viseme_PP"),
        ("h_expressions.MPB_Up_h", "viseme_PP"),
        ("V_Dental_Lip", "viseme_FF"),
        ("MBP", "viseme_PP"),
        ("FV", "viseme_FF"),
        ("WQ", "viseme_U"),
        ("L", "viseme_nn"),
        ("あ", "viseme_aa"),
        ("phoneme_f_01", "viseme_FF"),
        ("Expressions_eyeClosedR_max", "eyeBlinkRight"),
        ("vrm:blink_l", "eyeBlinkLeft"),
    ],
)
def test_a_shape_is_known_by_any_spelling(shape, channel):
    assert bound([shape])["face"] == {channel: shape}


@pytest.mark.parametrize(
    "shape", ["Eye_L", "eye.L", "Fcl_EYE_I", "EYE_A", "eye_O", "Eye.E", "eyes.oh", "eyeLook_U", "3"]
)
def test_an_eye_shape_never_binds_to_a_viseme(shape):
    rig_map = bound([shape])
    assert [name for name in [*rig_map["face"], *rig_map["approximated"]] if name.startswith("viseme")] == []


def perform(shapes, phones, family=None, before=lambda character: None):
    """The weight of each shape at 100 frames a second, and the pose of each frame's last node."""
    avatar = describe(node_rows(skeleton(family)[0]) if family else [], shapes)
    rig, character = Rig(avatar, binder.bind(avatar)), Character(1)
    character.fit(rig)
    character.blink.blinks_per_minute = character.idle.amount = 0
    before(character)
    character.speech.say(mien.Utterance([(symbol, 0.2 * i, 0.2 * i + 0.2) for i, symbol in enumerate(phones)], "ipa"))
    output, weights, transforms = RigPose(rig), [], []
    for frame in range(20 * len(phones)):
        rig.apply(character.advance_to(frame / 100), output)
        weights.append(output.weights.copy())
        transforms.append(output.transforms.copy())
    return dict(zip(shapes, np.array(weights).T, strict=True)), np.array(transforms)


@pytest.mark.parametrize(
    ("shapes", "ah", "oo"),
    [
        (ARKIT, "jawOpen", "mouthPucker"),
        (OCULUS, "viseme_aa", "viseme_U"),
        (VRM, "vrm:aa", "vrm:ou"),
        ("AI E O U etc L WQ MBP FV rest".split(), "AI", "U"),
        ([f"viseme_{number}" for number in range(22)], "viseme_2", "viseme_7"),
        (MB_LAB, "phoneme_a_01", "phoneme_u_01"),
        (["mouthOpen"], "mouthOpen", None),
    ],
)
def test_each_kind_of_face_opens_for_ah_shuts_for_m_and_moves_for_every_other_sound(shapes, ah, oo):
    weights, _ = perform(shapes, "ɑmufθtkʃsnɹɛio")
    middles = np.array(list(weights.values()))[:, 10::20]
    assert weights[ah][10] > 0.55 and weights[ah][30] <= weights.get("mouthClose", np.zeros(31))[30]
    assert oo is None or weights[oo][50] > 0.8
    assert middles[:, 2:].max(axis=0).min() > 0.03


@pytest.mark.parametrize(
    ("name", "wanted"),
    [
        ("happy", {"happy": 1}),
        ("carefree", {"happy": 0.44, "blink": 0.2}),
        ("annoyed", {"angry": 0.4675, "blink": 0.15}),
        ("frightened", {"sad": 0.6, "surprised": 0.5}),
        ("sleeping", {"blink": 1}),
    ],
)
def test_a_vrm_shows_a_mood_through_its_whole_face_shapes(name, wanted):
    def feel(character):
        character.emotion.slow_transition = character.emotion.fast_transition = 0.1
        character.emotion.posture_amount = character.blink.blinks_per_minute = 0.0
        character.emotion.feel(name)

    shapes = [f"vrm:{shape}" for shape in ("aa", "blink", "happy", "angry", "sad", "surprised")]
    weights, _ = perform(shapes, "ɑɑɑm", before=feel)
    shown = {shape[4:]: curve[45] for shape, curve in weights.items() if curve[45] > 1e-6 and shape != "vrm:aa"}
    assert shown == pytest.approx(wanted, abs=1e-3)
    assert not any(weights[shape][70] for shape in shapes[2:]), "they give way to the lips"


def test_speech_takes_one_route_and_a_smile_still_takes_the_other():
    weights, _ = perform(ARKIT + OCULUS, "ɑumɑ", before=lambda character: character.face.express("happiness"))
    assert weights["viseme_aa"].max() > 0.9 and weights["mouthPucker"].max() == 0 and weights["jawOpen"].max() < 0.2
    assert weights["mouthSmileLeft"][50] > 0.5 and weights["jawOpen"][50] == weights["mouthUpperUpLeft"][50] == 0


def test_a_shape_on_several_meshes_under_other_names_moves_on_all():
    weights, _ = perform(["head.viseme_aa", "teeth.viseme_aa", "head.vrc_v_aa"], "ɑ")
    assert [round(curve[10]) for curve in weights.values()] == [1, 1, 0]


def test_one_shape_for_both_lids_is_bound_to_each_and_follows_a_blink_one_to_one():
    assert bound(["Blink"])["face"] == {"eyeBlinkLeft": "Blink", "eyeBlinkRight": "Blink"}
    both, apart = (perform(names, "ɑɑ", before=lambda c: c.blink.now())[0] for names in (["Blink"], ["eyeBlinkLeft"]))
    assert both["Blink"] == pytest.approx(apart["eyeBlinkLeft"]) and both["Blink"].max() == 1


def test_a_jaw_bone_alone_speaks():
    _, transforms = perform([], "_ɑm", "makehuman")
    jaw = transforms.reshape(60, -1, 7)[:, 8, 3:]
    opening = np.degrees(2 * np.arccos(np.minimum(1, np.abs(jaw @ jaw[0]))))
    assert 12 < opening[30] < 20 and opening[50] < 1e-3


@pytest.mark.parametrize(
    ("shapes", "name", "shape"),
    [(VRM, "happiness", "vrm:happy"), (VRM, "relaxed", "vrm:relaxed"), (MB_LAB, "fe_kiss01", "fe_kiss01")],
)
def test_an_avatars_own_expression_shows_and_gives_way_to_lips_and_lids(shapes, name, shape):
    def express(character):
        character.face.express(name, 0.8, rise=0)
        character.blink.now()

    weights, _ = perform(shapes, "ɑɑɑm", before=express)
    assert weights[shape][45] == pytest.approx(0.8)
    assert weights[shape][10] == weights[shape][70] == 0
