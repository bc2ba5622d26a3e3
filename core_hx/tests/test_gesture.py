import numpy as np
import pytest
from arms import BUILDS, SIDES, character, clearance, elbow, jolt, perform, random_commands, span, wrist
from measure import STILL, ahead, degrees_between, event_names, forward, gaze_error, play, rotation, runs, yaw

import mien
from mien import Hand, Move


def height(recording, side):
    return span(recording, "hips", f"{side}Hand")[:, 1]


def pitch(recording):
    return -np.degrees(np.arcsin(forward(recording, "head")[:, 1]))


def still(duration, *commands, fps=30, **settings):
    return play(duration, *commands, settings=STILL | settings, fps=fps)


@pytest.mark.parametrize(("seed", "build"), list(enumerate(BUILDS)))
def test_overlapping_gestures_keep_arms_human_and_hands_outside(seed, build):
    recording = perform(build, 20, random_commands(np.random.default_rng(seed), build, 20), fps=30)
    for side in SIDES:
        bend, off_hinge = elbow(recording, side)
        assert 0 < bend.min() < 30 < 100 < bend.max() < 150
        assert np.abs(off_hinge).max() < 1
        assert (np.abs(wrist(recording, side)).max(axis=1) < [90, 65, 40]).all()
        assert clearance(recording, side).min() > 1


@pytest.mark.parametrize("delay", [0.15, 0.6])
@pytest.mark.parametrize("second", ["gesture.stop", "gesture.shrug", "gesture.beat", "point.at"])
def test_an_interrupted_wave_does_not_pop(second, delay):
    arguments = {"point": [-2, 1, 2]} if second == "point.at" else {}
    recording = still(1.5, (0, "gesture.wave", {}), (delay, second, arguments), fps=60)
    assert max(jolt(recording, bone).max() for bone in ("rightUpperArm", "rightLowerArm", "rightHand")) < 4


@pytest.mark.parametrize("move", list(Move))
def test_each_gesture_reports_its_stroke_and_end_and_leaves_no_trace(move):
    name = move.name.lower()
    recording = still(3.5, (0, f"gesture.{name}", {"shape": "fist"} if name == "sign" else {}), fps=4)
    assert [(event.name, event.value) for event in recording.events] == [
        ("gesture.stroke", move),
        ("gesture.end", move),
    ]
    assert np.abs(recording.rotations - recording.rotations[0]).max() > 0.02
    assert np.array_equal(recording.rotations[-1], recording.rotations[0])


@pytest.mark.parametrize(("left_handed", "side"), [(False, "right"), (True, "left")])
def test_a_wave_swings_a_raised_palm_for_as_long_as_asked(left_handed, side):
    recording = still(4.2, (0, "gesture.wave", {"seconds": 4}), **{"gesture.left_handed": left_handed})
    held = slice(21, 90)
    assert span(recording, f"{side}UpperArm", f"{side}Hand")[held, 1].min() > 0
    assert rotation(recording, f"{side}Hand").apply([0, -1, 0])[held, 2].min() > 0.8
    across = span(recording, "hips", f"{side}MiddleDistal")[held, 0]
    assert np.ptp(across) > 0.15
    assert len(runs(across > across.mean())) >= 5
    assert recording.events[-1].time == pytest.approx(4, abs=0.15)


def test_a_shrug_lifts_both_shoulders_and_turns_the_palms_up():
    recording = still(0.6, (0, "gesture.shrug", {}), fps=5)
    for side in SIDES:
        assert np.ptp(span(recording, "hips", f"{side}UpperArm")[:, 1]) > 0.035
        assert rotation(recording, f"{side}Hand").apply([0, -1, 0])[-1, 1] > 0.7


def test_close_beats_stay_up_vary_and_land_on_time():
    starts = np.cumsum([0, 0.25, 0.3, 1.2, 0.5, 0.8, 0.4, 0.6, 0.7, 0.5])
    recording = still(8, *((float(at), "gesture.beat", {"hand": "right"}) for at in starts))
    strokes = [event.time for event in recording.events if event.name == "gesture.stroke"]
    assert strokes == pytest.approx(starts + 0.55, abs=0.02)
    assert len(runs(height(recording, "right") > 0.1)) == 1
    palms = rotation(recording, "rightHand").apply([0, -1, 0])[np.round(30 * np.array(strokes)).astype(int)]
    assert degrees_between(palms, palms[0]).max() > 30


def test_amount_and_energy_size_a_gesture():
    class Lively(mien.Controller):
        def _tick(self, stage):
            stage.manner.energy *= 1.5

        def _apply(self, stage, mixer): ...

    def nod(amount, *guests):
        anna = character()
        anna.idle.amount = 0
        for guest in guests:
            anna.add("lively", mien.Layer.HOST, guest)
        anna.gesture.nod(amount, seconds=3)
        angles = pitch(anna.bake(3, fps=20))
        return angles.max(), len(runs(angles > 0.4 * angles.max()))

    (small, _), (plain, nods), (lively, more_nods) = nod(0.5), nod(1), nod(1, Lively())
    assert (small / plain, lively / plain) == pytest.approx((0.5, 1.5), abs=0.03)
    assert more_nods > nods


def test_the_head_nods_shakes_and_tilts_while_the_eyes_hold_their_target():
    target = ahead(25, 0, 2)
    moves = [(1, "gesture.nod", {}), (2, "gesture.shake", {}), (3.2, "gesture.tilt", {"side": "left"})]
    recording = still(4, (0, "gaze.look_at", {"point": target}), *moves)
    assert gaze_error(recording, target)[30:].max() < 0.5
    assert len(runs(pitch(recording)[30:60] > 5)) == 2
    assert np.ptp(yaw(recording, "head")[60:96]) > 20
    assert rotation(recording, "head").apply([0, 1, 0])[-1, 0] > 0.15


@pytest.mark.parametrize("side", SIDES)
@pytest.mark.parametrize(
    ("shape", "straight"),
    [("open", "Index Middle Ring Little"), ("fist", ""), ("point", "Index"), ("victory", "Index Middle")],
)
def test_a_shape_moves_only_that_hands_fingers(side, shape, straight):
    recording = still(2, (0, "gesture.shape", {"shape": shape, "hand": side}), (1, "gesture.stop", {}), fps=1)
    along = rotation(recording, f"{side}Hand").apply([SIDES[side], 0, 0])
    for finger in ("Index", "Middle", "Ring", "Little"):
        curl = degrees_between(span(recording, f"{side}{finger}Intermediate", f"{side}{finger}Distal"), along)[1]
        assert curl < 25 if finger in straight else curl > 140
    moved = np.array(mien.BONES)[np.abs(recording.rotations[1] - recording.rotations[0]).max(axis=1) > 0]
    assert len(moved) == 15
    assert all(bone.startswith(side) for bone in moved)
    assert np.array_equal(recording.rotations[2], recording.rotations[0])


def test_a_thumbs_up_points_the_thumb_up():
    recording = still(1, (0, "gesture.sign", {"shape": "thumbsUp"}), fps=1)
    assert degrees_between(span(recording, "rightThumbProximal", "rightThumbDistal")[1], [0, 1, 0]) < 30


@pytest.mark.parametrize(
    ("explicit", "move"),
    [
        (lambda anna: anna.gesture.shake(seconds=9), Move.NOD),
        (lambda anna: anna.gesture.shape("fist", "right"), Move.BEAT),
        (lambda anna: anna.point.at((-1, 1, 1)), Move.BEAT),
    ],
)
def test_an_automatic_gesture_is_dropped_while_an_explicit_one_has_its_part(explicit, move):
    def strokes(before):
        anna = character()
        before(anna)
        anna._core.gesture._suggest(move, Hand.RIGHT, 1.0, 1.0)
        return [e.time for e in anna.bake(1.5, fps=2).events if (e.name, e.value) == ("gesture.stroke", move)]

    assert strokes(lambda anna: None) == pytest.approx([1.0], abs=0.02)
    assert strokes(explicit) == []


def test_gestures_are_the_same_at_any_frame_rate_and_after_a_snapshot():
    commands = list(random_commands(np.random.default_rng(9), "standard", 3))
    slow, fast = (perform("standard", 3, commands, fps=fps) for fps in (1, 25))
    assert np.array_equal(slow.table, fast.table[::25])
    assert event_names(slow) == event_names(fast) != []

    anna, copy = character(), character(seed=2)
    anna.gesture.wave()
    anna.point.at((1, 1, 1))
    anna.skip_to(0.3)
    copy.restore(anna.snapshot())
    assert np.array_equal(anna.bake(1, fps=2).table, copy.bake(1, fps=2).table)
