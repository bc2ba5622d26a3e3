"""The rules of the core: time, refusals, layers, the host's pose and snapshots."""

import math
from pathlib import Path

import numpy as np
import pytest
from measure import STILL, ahead, play, quaternion, yaw

import mien
from mien.generated.character import Character as Core
from mien.generated.pose.bone import Bone
from mien.generated.pose.channel import Channel
from mien.generated.script import record_text
from mien.generated.script.record import Record

STORED = Path(__file__).parent / "stored"


def busy(seed=7):
    anna = mien.Character(seed)
    anna.gaze.look_at((1, 1.6, 2))
    anna.walk.to((2, 0, 3))
    anna.speech.say(mien.Utterance([("m", 0.0, 0.1), ("ɑ", 0.1, 0.9), ("f", 0.9, 1.1), ("u", 1.1, 2.5)]))
    return anna


def test_one_step_or_288_give_the_same_bits():
    whole, pieces = busy(), busy()
    for k in range(288):
        pieces.advance_to(k / 144)
    assert whole.advance_to(2.0).row() == pieces.advance_to(2.0).row()


def test_a_zero_step_and_a_30_second_step_behave():
    anna = busy()
    assert anna.advance(1).row() == anna.advance(0).row()
    assert anna.advance(30).root.position == (2, 0, 3)


def test_a_command_applies_before_the_pose_at_its_time_and_ties_keep_their_order():
    places = [(0.5, "walk.place", {"point": [x, 0, 0]}) for x in (1, 2)]
    assert play(1, *places, settings=STILL, fps=2)["hips.px"].tolist() == [0, 2, 2]


@pytest.mark.parametrize(
    ("action", "status"),
    [
        (lambda c: c.advance(-0.1), "TIME_REVERSED"),
        (lambda c: c.advance_to(0.2), "TIME_REVERSED"),
        (lambda c: c.advance(math.nan), "OUT_OF_RANGE"),
        (lambda c: c.advance(3601), "OUT_OF_RANGE"),
        (lambda c: c.advance("1"), "MALFORMED"),
        (lambda c: c.gaze.look_at((0, math.inf, 0)), "OUT_OF_RANGE"),
        (lambda c: c.gaze.look_at((0, 1)), "MALFORMED"),
        (lambda c: c.gaze.look_at(None), "MALFORMED"),
        (lambda c: c.blink.wink("middle"), "UNKNOWN_NAME"),
        (lambda c: c.walk.follow([]), "WRONG_LENGTH"),
        (lambda c: c.walk.follow([(0, 0, 1), (math.nan, 0, 0)]), "OUT_OF_RANGE"),
        (lambda c: c.host.set_bone("head", (0, 0, 0, 0)), "OUT_OF_RANGE"),
        (lambda c: c.speech.say("hello"), "MALFORMED"),
        (lambda c: c.speech.sync(-1), "OUT_OF_RANGE"),
        (lambda c: setattr(c.idle, "amount", math.nan), "OUT_OF_RANGE"),
        (lambda c: setattr(c.gaze, "use_neck", "no"), "MALFORMED"),
        (lambda c: c.restore("hello"), "DAMAGED"),
    ],
)
def test_a_refusal_raises_and_changes_nothing(action, status):
    anna = busy()
    anna.advance(0.5)
    before = anna.snapshot()
    with pytest.raises(mien.CommandError) as refusal:
        action(anna)
    assert refusal.value.status.name == status and anna.snapshot() == before


def test_a_misspelt_setting_is_not_silently_made():
    with pytest.raises(AttributeError):
        mien.Character().blink.blink_per_minute = 3


def test_numpy_arguments_give_the_same_bits_as_floats():
    plain, numpy = mien.Character(1), mien.Character(np.int64(1))
    plain.gaze.look_at((0.5, 1.5, 2))
    numpy.gaze.look_at(np.array([0.5, 1.5, 2], np.float32))
    assert numpy.advance(np.float32(0.5)).row() == plain.advance(0.5).row()


def test_switching_one_controller_off_changes_no_other():
    usual, without_idle, without_blink = (
        play(12, settings=s, fps=30) for s in ({}, {"idle.enabled": False}, {"blink.enabled": False})
    )
    assert np.array_equal(usual.face, without_idle.face) and usual.face.max() > 0.5
    assert np.array_equal(usual.rotations, without_blink.rotations) and without_blink.face.max() == 0


def test_a_controller_that_is_switched_off_fades_out():
    recording = play(3, (0, "gaze.look_at", {"point": ahead(60)}), (2, "gaze.set", {"enabled": False}), settings=STILL)
    head = yaw(recording, "head")[120:]
    assert head[0] > 30 and head[20] == 0 and np.abs(np.diff(head)).max() < 4


def test_weight_and_mask_limit_a_controller():
    def turns(**settings):
        chosen = {f"gaze.{key}": value for key, value in settings.items()}
        recording = play(3, (0, "gaze.look_at", {"point": ahead(40)}), settings={**STILL, **chosen}, fps=1)
        return yaw(recording, "head")[-1], yaw(recording, "leftEye")[-1]

    assert turns(weight=0.5)[0] == pytest.approx(turns()[0] / 2, abs=0.1)
    assert turns(mask=mien.Part.EYES) == pytest.approx((0, 40), abs=0.2)


def test_the_hosts_pose_passes_through_what_no_controller_drives():
    core = Core(1)
    core.idle.enabled = False
    core.gaze.look_at((1, 1.6, 2))
    rotations = {bone: quaternion("XYZ", 10, 20, 30) for bone in ("leftUpperArm", "rightLowerLeg", "jaw")}
    for bone, rotation in rotations.items():
        core.host.set_bone(bone, rotation)
    core.host.set_channel("cheekPuff", 0.25)
    pose = core.advance(1)
    for bone in (Bone.LEFT_UPPER_ARM, Bone.RIGHT_LOWER_LEG, Bone.JAW):
        assert pose.local_rotation(bone) == pytest.approx(rotations["jaw"], abs=1e-15)
    assert pose.weight(Channel.CHEEK_PUFF) == 0.25
    assert [pose.drives_bone(bone) for bone in (Bone.HEAD, Bone.RIGHT_HAND, Bone.LEFT_FOOT)] == [True, False, False]
    assert [pose.drives_channel(c) for c in (Channel.EYE_LOOK_IN_LEFT, Channel.JAW_OPEN)] == [True, False]


def test_a_snapshot_continues_with_the_same_bits_even_after_an_editor_saved_it():
    anna, twin = busy(), mien.Character(99)
    anna.advance_to(0.987)
    gaze = twin.gaze
    twin.restore("\ufeff" + anna.snapshot().replace("\n", "\r\n\r\n"))
    assert twin.gaze is gaze and twin.time == 0.987
    assert np.array_equal(twin.bake(8, 10).table, anna.bake(8, 10).table)


@pytest.mark.parametrize(
    ("change", "status"),
    [
        (lambda text: text[: len(text) // 2], "DAMAGED"),
        (lambda text: text.replace("walk.route.next 0", "walk.route.next -5"), "DAMAGED"),
        (lambda text: text.replace("mien.snapshot 1", "mien.snapshot 2"), "NEWER_VERSION"),
        (lambda text: "", "DAMAGED"),
    ],
)
def test_a_cut_altered_or_newer_snapshot_is_refused(change, status):
    with pytest.raises(mien.CommandError) as refusal:
        mien.Character().restore(change(busy().snapshot()))
    assert refusal.value.status.name == status


def test_a_stored_version_1_snapshot_opens_whole():
    stored = (STORED / "snapshot-1.txt").read_text("utf-8")
    anna = mien.Character()
    anna.restore(stored)
    assert set(stored.splitlines()[1:-1]) <= set(anna.snapshot().splitlines())
    assert anna.speech.is_speaking and anna.advance(8).root.position == (2, 0, 3)


@pytest.mark.parametrize("line", ["act.takes -5", "face.looks 2000000000"])
def test_a_snapshot_with_an_impossible_count_is_refused_though_its_checksum_is_right(line):
    record, anna = Record(), mien.Character()
    assert record_text.parse(line, record)
    before = anna.snapshot()
    with pytest.raises(mien.CommandError, match="outside its range"):
        anna.restore(record_text.seal(record))
    assert anna.snapshot() == before
