import random

import numpy as np
import pytest
from measure import STILL, play, position, quaternion, rotation
from scipy.spatial.transform import Rotation

import mien
from mien import Bone, Clip, Status


def clip(rate=1, **curves):
    """A bone's frames are degrees about Z."""
    rows = [f"mien.clip 1 rate {rate}"]
    for name, frames in curves.items():
        numbers = [quaternion("z", angle) for angle in frames] if name in mien.BONES else frames
        rows.append(" ".join([name, *(f"{x:.6f}" for x in np.ravel(numbers))]))
    return "\n".join(rows)


def add(name, text, at=0):
    return (at, "clips.add", {"name": name, "clip": text})


def start(at, name, **options):
    return (at, "clips.play", {"name": name, **options})


def angle(recording, bone="leftUpperArm", parent="leftShoulder"):
    return (rotation(recording, parent).inv() * rotation(recording, bone)).as_rotvec(degrees=True)[:, 2]


def events(recording):
    return [(event.name, pytest.approx(event.time), event.value) for event in recording.events if "clips" in event.name]


REST = -72
RAISE = add("raise", clip(10, leftUpperArm=np.linspace(-60, 40, 11)))
UP, OUT = add("up", clip(leftUpperArm=[40], rightUpperArm=[-40])), add("out", clip(leftUpperArm=[0], rightUpperArm=[0]))
SQUAT = clip(
    position=[[0, 0.96, 0], [0.1, 0.7, -0.1], [0, 0.96, 0.2]],
    leftUpperLeg=[0, 40, 0],
    rightUpperLeg=[0, -10, 0],
    spine=[0, 20, 5],
    leftUpperArm=[-70, 30, -50],
)


def test_a_clip_plays_at_its_speed_reports_its_end_and_lets_go():
    recording = play(1.5, RAISE, start(0.5, "raise", speed=2, fade=0.1), settings=STILL, fps=20)
    assert angle(recording)[[10, 12, 15, 20, 22, 30]] == pytest.approx([REST, -40, -10, 40, REST, REST], abs=0.01)
    assert events(recording) == [("clips.end", 1.0, 1)]


def test_a_loop_repeats_and_closes_the_gap_between_its_ends():
    recording = play(3, RAISE, start(0, "raise", loop=True, fade=0), settings=STILL)
    assert angle(recording)[[30, 90, 150]] == pytest.approx([-10] * 3, abs=0.01)
    assert np.abs(np.diff(angle(recording))).max() < 9 and events(recording) == []


def test_weight_and_speed_can_be_set_and_changed_and_a_speed_of_zero_pauses():
    adjusts = [(0.5, "clips.adjust", {"speed": 0}), (1.5, "clips.adjust", {"speed": 0.5})]
    recording = play(3, RAISE, start(0, "raise", weight=0.5), *adjusts, settings=STILL, fps=10)
    assert angle(recording)[[5, 10, 15, 20]] == pytest.approx([(REST - 10) / 2, -10, -10, 15], abs=0.01)
    assert events(recording) == [("clips.end", 2.5, 1)]


def test_a_cross_fade_goes_straight_from_one_pose_to_the_next():
    recording = play(2, UP, OUT, start(0, "up"), start(1, "out", fade=1), settings=STILL, fps=10)
    assert angle(recording)[[10, 15, 20]] == pytest.approx([40, 20, 0], abs=0.01)
    assert events(recording) == [("clips.interruption", 1, 1)]


@pytest.mark.parametrize(("gap", "metres"), [(0.003, 0.005), (0.05, 1e-9), (0.2, 1e-9)])
def test_switching_in_mid_fade_never_pops(gap, metres):
    """At the shortest gap over 24 fade at once, and the faintest is cut."""
    anna, chance = mien.Character(1), random.Random(3)
    for _, name, arguments in (RAISE, UP, add("squat", SQUAT)):
        anna.do(name, **arguments)
    for _ in range(100):
        before = np.array([bone.position for bone in anna.advance(gap).bones.values()])
        track, name = chance.choice(["body", "arms", "leftArm", "ambient"]), chance.choice(["raise", "up", "squat"])
        if chance.random() < 0.8:
            anna.clips.play(name, track, chance.random() < 0.5, additive=chance.random() < 0.2)
        else:
            chance.choice([anna.clips.stop, anna.clips.adjust, lambda: anna.clips.stop_track("arms")])()
        after = np.array([bone.position for bone in anna.pose().bones.values()])
        assert np.abs(after - before).max() < metres


def test_a_fade_to_an_arm_that_passes_overhead_does_not_flip():
    overhead = add("overhead", clip(leftUpperArm=[90, 125]))
    recording = play(1, overhead, start(0, "overhead", fade=1), settings=STILL)
    assert 0 <= np.diff(angle(recording)).min() and np.diff(angle(recording)).max() < 9


def test_two_hundred_switches_leave_the_hips_where_they_were():
    away = add("away", clip(position=[[3, 0.9, 1], [5, 0.9, 4]], hips=[0, 30], leftUpperLeg=[0, 30]))
    switches = [start(0.11 * k, ("squat", "away")[k % 2], loop=k % 3 == 0) for k in range(200)]
    busy, quiet = play(24, add("squat", SQUAT), away, *switches, fps=2), play(24, fps=2)
    gap = np.linalg.norm(position(busy, "hips") - position(quiet, "hips"), axis=1)
    assert 0.02 < gap.max() < 0.3 and gap[-1] < 1e-12


def test_travel_is_taken_out_but_a_shift_in_place_is_kept():
    def hips(frames, **options):
        commands = add("a", clip(position=frames, leftUpperLeg=[0], rightUpperLeg=[0])), start(0, "a", **options)
        return position(play(2, *commands, settings=STILL, fps=1), "hips")[1:]

    sit, stride = [[0, 0.96, 0], [0, 0.7, -0.1], [0, 0.5, -0.4]], [[2, 0.96, 0], [2.1, 0.9, 1], [2, 0.96, 2]]
    assert hips(sit) == pytest.approx(np.array(sit[1:]))
    assert hips(stride) == pytest.approx(np.array([[0.1, 0.9, 0], [0, 0.96, 0]]))
    assert hips(sit, loop=True) == pytest.approx(np.array([[0, 0.93, 0.1], [0, 0.96, 0]]))


def test_the_hips_move_in_proportion_on_an_avatar():
    anna = mien.Character(avatar=mien.Avatar.default())
    anna.idle.amount, anna.walk.enabled = 0, False
    standing = anna.pose().bones["hips"].position.y
    anna.clips.add("low", Clip.read(clip(position=[[0, 0.76, 0]], leftUpperLeg=[0])))
    anna.clips.play("low")
    size = mien.Avatar.default().rig.figure.size
    assert size < 0.95 and standing - anna.advance(1).bones["hips"].position.y == pytest.approx(0.2 * size, abs=0.005)


@pytest.mark.parametrize(
    ("track", "moved"),
    [
        ("body", "spine leftUpperLeg head leftHand rightHand jawOpen"),
        ("arms", "leftHand rightHand"),
        ("leftArm", "leftHand"),
        ("rightArm", "rightHand"),
        ("head", "head jawOpen"),
    ],
)
def test_a_track_moves_only_its_parts(track, moved):
    bones = "spine leftUpperLeg head leftHand rightHand".split()
    anna, ben = mien.Character(1), mien.Character(1)
    anna.clips.add("all", Clip.read(clip(jawOpen=[0.5], **{bone: [30] for bone in bones})))
    anna.clips.play("all", track)
    hers, his = anna.advance(1), ben.advance(1)
    changed = [bone for bone in bones if hers.bones[bone].local_rotation != his.bones[bone].local_rotation]
    assert changed + ["jawOpen"] * (hers.face["jawOpen"] != his.face["jawOpen"]) == moved.split()


def test_one_arm_can_be_taken_from_a_clip_on_both():
    commands = start(0, "up", track="arms"), start(1, "out", track="leftArm"), (2, "clips.stop", {})
    recording = play(3, UP, OUT, *commands, settings=STILL, fps=1)
    assert angle(recording) == pytest.approx([REST, 40, 0, REST], abs=0.01)
    assert angle(recording, "rightUpperArm", "rightShoulder") == pytest.approx([-REST, -40, -40, -REST], abs=0.01)
    assert sorted(value for *_, value in events(recording)) == [1, 2]


def test_an_additive_clip_adds_its_motion_from_its_first_frame():
    commands = start(0, "out", fade=0), start(0, "raise", additive=True, weight=0.5, fade=0)
    recording = play(1, RAISE, OUT, *commands, settings=STILL, fps=2)
    assert angle(recording) == pytest.approx([0, 25, 50], abs=0.01)


def test_the_ambient_clip_waits_for_a_clip_and_goes_on_from_there():
    ambient = add("slow", clip(head=[0, 10, 20, 30, 40, 0]))
    commands = ambient, add("b", clip(head=[-20, -20, -20])), start(0, "slow", track="ambient"), start(1, "b")
    head = angle(play(4, *commands, settings={**STILL, "gaze.enabled": False}), "head", "neck")
    assert head[[60, 120, 240]] == pytest.approx([10, -20, 20], abs=0.2) and np.abs(np.diff(head)).max() < 3


def test_idle_motion_pauses_for_a_clip_on_the_body_and_comes_back():
    commands = add("hand", clip(leftHand=[0, 30, 0])), start(0.5, "hand")
    busy, quiet = (position(play(3, *given, fps=10), "neck") for given in (commands, ()))
    assert np.ptp(busy[9:25], axis=0).max() < 1e-9 < 1e-3 < np.ptp(quiet[9:25], axis=0).max()
    assert np.array_equal(busy[29:], quiet[29:])


def test_a_walk_keeps_the_legs_and_leaves_a_clip_its_arm():
    walk = (0, "walk.to", {"point": [0, 0, 9]})
    plain = play(3, walk, fps=10)
    armed = play(3, walk, UP, start(0, "up", track="leftArm"), fps=10)
    whole = play(3, walk, add("squat", SQUAT), start(0, "squat", loop=True), fps=10)
    assert angle(armed)[5:] == pytest.approx(40, abs=0.01)
    assert np.array_equal(position(armed, "rightHand"), position(plain, "rightHand"))
    assert np.abs(position(whole, "leftFoot") - position(plain, "leftFoot"))[10:].max() < 0.002


def test_a_clip_plays_over_the_hosts_animation():
    host = [(0, "host.set_bone", {"bone": bone, "rotation": quaternion("z", 20)}) for bone in ("leftUpperArm", "spine")]
    commands = *host, UP, start(0, "up", weight=0.5), (1, "clips.stop", {})
    recording = play(2, *commands, settings=STILL, fps=1)
    assert angle(recording) == pytest.approx([20, 30, 20], abs=0.01)
    assert angle(recording, "spine", "hips") == pytest.approx(20, abs=0.01)


def test_the_poses_that_are_built_in_hold_the_hands_where_their_names_say():
    hands = {}
    for name in mien.Character().clips.names():
        recording = play(2, start(0, name), settings=STILL, fps=1)
        hands[name] = position(recording, "leftHand")[-1]
        assert position(recording, "rightHand")[-1] * [-1, 1, 1] == pytest.approx(hands[name], abs=0.07)
    assert hands["arms_crossed"][0] < 0 and hands["hands_behind_back"][2] < -0.1 < 0.1 < hands["hands_clasped"][2]
    assert hands["hands_on_hips"] == pytest.approx([0.2, 1.05, 0], abs=0.02)


def test_a_pose_can_be_taken_from_a_character():
    anna, ben, draft = mien.Character(1), mien.Character(2), mien.ClipDraft()
    anna.clips.play("arms_crossed")
    hers = anna.advance(1)
    for name, bone in hers.bones.items():
        draft.add_rotation(Bone(mien.BONES.index(name)), bone.local_rotation)
    ben.clips.add("copy", Clip(draft))
    ben.clips.play("copy")
    turns = [Rotation.from_quat(tuple(pose.bones["leftHand"].rotation)) for pose in (hers, ben.advance(1))]
    assert (turns[0].inv() * turns[1]).magnitude() < 1e-3


def test_a_clip_that_loses_its_name_plays_on():
    renamed = [add("raise", clip(leftUpperArm=[k]), at=0.5) for k in (1, 2)]
    recording = play(3, RAISE, start(0, "raise"), *renamed, start(2, "raise"), settings=STILL, fps=1)
    assert angle(recording) == pytest.approx([REST, 40, REST, 2], abs=0.01)


def test_a_snapshot_names_clips_by_hash_and_is_refused_whole_without_them():
    shared, anna, ben = Clip.read(SQUAT), mien.Character(1), mien.Character(2)
    empty = anna.snapshot()
    anna.clips.add("squat", shared)
    anna.clips.play("squat")
    anna.clips.play("hands_on_hips", "rightArm")
    anna.advance(0.2)
    saved, untouched = anna.snapshot(), ben.snapshot()
    assert shared.hash in saved and "0.34202" in shared.write() and "0.34202" not in saved
    with pytest.raises(mien.CommandError, match="has not been given") as refusal:
        ben.restore(saved)
    assert refusal.value.status == Status.MISSING_CLIP and ben.snapshot() == untouched

    ben.clips.add("another name", Clip.read(shared.write()))
    for text in (empty, saved):
        ben.restore(text)
    assert ben.clips.is_playing and ben.advance(0.5).bones == anna.advance(0.5).bones
