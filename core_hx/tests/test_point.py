import numpy as np
import pytest
from arms import BUILDS, SIDES, clearance, finger_error, jolt, perform, random_place, span
from measure import STILL, ahead, degrees_between, event_names, first_time, gaze_error, play, position, quaternion, yaw

import mien

AVATARS = ("rpm-arkit-visemes.glb", "vroid-arkit-meshopt.glb", "mixamo-soldier.glb")
# To either side, behind, overhead, underfoot and close before the chest.
AWKWARD = ([9, 1.4, 0], [-0.1, 1.4, -6], [0.05, 30, 0], [-0.1, 0, 0.15], [0.02, 1.25, 0.36])


def point(target, at=0.0, do="at", **more):
    return (at, f"point.{do}", {"point": target, **more})


def is_raised(recording, side):
    return span(recording, "hips", f"{side}Hand")[:, 1] > 0.15


def test_the_contracts_point_holds_with_a_straight_arm_to_the_end():
    target = [-1.0, 1.5, 5.0]
    recording = play(6, (2, "walk.to", {"point": [0, 0, 3]}), point(target, 5, hand="right"), fps=10, seed=7)
    assert finger_error(recording, "right", target)[57:].max() < 0.5
    for joint in ("rightUpperArm", "rightLowerArm"):
        line = target - position(recording, joint)
        assert degrees_between(span(recording, joint, "rightHand"), line)[57:].max() < 3


@pytest.mark.parametrize("build", BUILDS + AVATARS)
def test_the_nearer_finger_is_within_3_degrees_of_any_place(build):
    random = np.random.default_rng(5)
    targets = [random_place(random, build, nearest=0.75) for _ in range(10)] + [*AWKWARD[: 4 + (build == "standard")]]
    recording = perform(build, len(targets), [point(target, k) for k, target in enumerate(targets)], fps=1)
    for k, target in enumerate(targets):
        # A hand that is already out keeps a place that is nearly ahead.
        sides = SIDES if abs(target[0]) < 0.6 * target[2] else ["left" if target[0] > 0 else "right"]
        assert min(finger_error(recording, side, target)[k + 1] for side in sides) < 3, target


@pytest.mark.parametrize("side", SIDES)
def test_a_named_hand_points_all_the_way_round(side):
    targets = [ahead(degrees, 10, 4) for degrees in range(-180, 180, 30)]
    recording = perform("standard", 18, [point(t, 1.5 * k, hand=side) for k, t in enumerate(targets)], fps=2)
    assert max(finger_error(recording, side, t)[3 * k + 3] for k, t in enumerate(targets)) < 3
    assert clearance(recording, side).min() > 1
    assert np.abs(yaw(recording, "head", "upperChest")).max() < 80


def test_it_walks_points_gazes_and_speaks_at_once():
    target, partner = [-1.0, 1.2, 2.0], [1.0, 1.6, 9.0]
    phones = [["ɑ", 0.4 * k, 0.4 * k + 0.25] for k in range(10)]
    recording = play(
        4,
        (0, "walk.to", {"point": [0, 0, 8]}),
        (0, "gaze.look_at", {"point": partner}),
        (0, "speech.say", {"alphabet": "ipa", "phones": phones}),
        point(target),
        fps=25,
    )
    assert position(recording, "hips")[-1, 2] > 4
    assert finger_error(recording, "right", target)[18:].max() < 1
    assert gaze_error(recording, partner)[60:].max() < 1
    assert np.ptp(recording["jawOpen"][50:]) > 0.1
    assert np.ptp(span(recording, "hips", "leftHand")[50:, 2]) > 0.1


def test_it_points_over_the_hosts_animation_and_hands_the_arm_back():
    target = [2.0, 2.0, 3.0]
    bones = {"spine": quaternion("xy", 20, -25), "leftUpperArm": quaternion("z", 30)}
    posed = [(0, "host.set_bone", {"bone": bone, "rotation": turn}) for bone, turn in bones.items()]
    alone = play(4, *posed, fps=5)
    recording = play(4, *posed, point(target, seconds=2), settings={"point.glance_seconds": 0}, fps=5)
    assert finger_error(recording, "left", target)[5] < 1
    assert np.array_equal(recording.table[12:], alone.table[12:])


def test_the_eyes_get_there_first_and_then_go_back():
    target, partner = ahead(-45, 10, 3), ahead(10, 0, 2)
    recording = play(3, (0, "gaze.look_at", {"point": partner}), point(target, 0.5), fps=30)
    eyes = first_time(recording, gaze_error(recording, target) < 3)
    assert 0.5 < eyes < first_time(recording, finger_error(recording, "right", target) < 3) - 0.25
    assert gaze_error(recording, partner)[-1] < 1
    assert finger_error(recording, "right", target)[-1] < 1


@pytest.mark.parametrize("x", [-0.3, 0.3])
def test_the_head_turns_the_way_that_the_arm_goes_behind(x):
    recording = play(2, (0, "gaze.look_at", {"point": [-3 * x, 1.6, 2]}), point([x, 1.4, -5], 0.8), fps=1)
    assert yaw(recording, "head")[-1] * np.sign(x) > 80


@pytest.mark.parametrize("target", [[-0.2, 1.2, 0.4], [0.3, 1.6, 0.35], [0.05, 1.1, 0.3], [-0.5, 1.1, 0.1]])
def test_a_reach_puts_the_palm_on_the_place(target):
    recording, side = play(1, point(target, do="reach"), fps=1), "left" if target[0] > 0 else "right"
    palm = position(recording, f"{side}Hand") + 0.6 * span(recording, f"{side}Hand", f"{side}MiddleProximal")
    assert np.linalg.norm(palm[-1] - target) < 0.02


def test_a_place_given_every_frame_is_followed_as_one_point():
    places = [[-2 + k / 60, 1.5, 2] for k in range(91)]
    recording = play(1.5, *(point(place, k / 60) for k, place in enumerate(places)))
    assert finger_error(recording, "right", places)[45:].max() < 1
    assert event_names(recording) == ["point.stroke"]


def test_stopping_one_hand_leaves_the_other_and_never_pops():
    both = point([0, 1.6, 4], hand="both")
    recording = play(1.6, both, (0.4, "point.stop", {"hand": "left"}), settings=STILL)
    assert not is_raised(recording, "left")[-1]
    assert is_raised(recording, "right")[-1]
    assert jolt(recording, "leftLowerArm").max() < 2
    assert [(event.name, mien.Hand(event.value).name) for event in recording.events] == [
        ("point.stroke", "RIGHT"),
        ("point.end", "LEFT"),
    ]


def test_the_later_of_a_point_and_a_gesture_has_the_arm():
    target, wave = [-3, 0.2, 1], {"hand": "right", "seconds": 9}
    assert finger_error(play(2, (0, "gesture.wave", wave), point(target, 1), fps=1), "right", target)[-1] < 1
    assert is_raised(play(2, point(target), (1, "gesture.wave", wave), fps=1), "right")[-1]
    free = play(2, point(target), (1, "gesture.wave", {}), fps=1)
    assert is_raised(free, "left")[-1]
    assert finger_error(free, "right", target)[-1] < 1
