"""Walking with a user's own clips."""

from functools import cache

import numpy as np
import pytest
from grounds import Flight, Hills, clearance, stances
from measure import STILL, degrees_between, event_names, play, position, rotation, yaw
from strides import SIDES, downs, stepping, worst_slide

import mien
from mien.generated.math.placement import Placement


@cache
def clips():
    """Each holds its arms at an angle of its own, by which it can be told. They hang at -72 degrees with no clip."""
    return {
        "walk": stepping(1.3, seconds=1.0, arms=-40),
        "left": stepping(turn=90, arms=-10),
        "right": stepping(turn=-90, travels=False, arms=20),
    }


def using(at=0, **given):
    added = [(0, "clips.add", {"name": f"{role}{at}", "clip": clip}) for role, clip in given.items()]
    return *added, (at, "stride.walk_with", {role: f"{role}{at}" for role in given})


def to(x, z, at=0.0):
    return at, "walk.to", {"point": [x, 0, z]}


def arm(recording):
    """Degrees that the left arm is above level, less its swing."""
    turn = rotation(recording, "leftShoulder").inv() * rotation(recording, "leftUpperArm")
    return 90 - degrees_between(turn.apply([1, 0, 0]) * [1, 1, 0], [0, 1, 0])


def worst_jerk(recording):
    """The greatest change in the step of any bone from one frame to the next, in metres."""
    return np.linalg.norm(np.diff(recording.positions, 2, axis=0), axis=2).max()


def walker(**given):
    character = mien.Character(seed=1)
    for role, clip in given.items():
        character.clips.add(role, clip)
    character.walk_with(**{role: role for role in given})
    return character


@pytest.mark.parametrize("build", [{}, {"travels": False, "start": 0.7}, {"cycles": 3.4}])
def test_the_cycle_is_found_whether_the_clip_travels_or_goes_on(build):
    assert walker(walk=stepping(1.2, seconds=1.25, **build)).stride.natural_speed == pytest.approx(0.96, rel=0.01)


def test_at_its_natural_speed_the_limbs_are_the_clips():
    clip = clips()["walk"]
    recording = play(4, *using(walk=clip), to(0, 20), settings={**STILL, "walk.speed": 1.3})
    steady = mien.Recording(recording.table[180:240], 60)
    joints = {"Hips": None, "Spine": "Hips", "LeftUpperLeg": "Hips", "RightLowerLeg": "RightUpperLeg"}
    joints |= {"LeftFoot": "LeftLowerLeg", "RightUpperArm": "RightShoulder"}
    errors = []
    for bone, parent in ((b[0].lower() + b[1:], p and p[0].lower() + p[1:]) for b, p in joints.items()):
        ours = (rotation(steady, parent).inv() * rotation(steady, bone) if parent else rotation(steady, bone)).as_quat()
        its = [clip.rotation(mien.Bone(mien.BONES.index(bone)), i / 240) for i in range(240)]
        its = np.array([(q.x, q.y, q.z, q.w) for q in its])
        alike = [np.abs((ours * np.roll(its, shift, axis=0)[::4]).sum(axis=1)) for shift in range(240)]
        errors.append(np.degrees(2 * np.arccos(np.minimum(alike, 1))))
    assert np.max(errors, axis=(0, 2)).min() < 6 and np.mean(errors, axis=(0, 2)).min() < 1


@pytest.mark.parametrize("speed", [0.8, 2.0])
def test_steps_cover_the_ground_at_any_speed_and_do_not_slide(speed):
    recording = play(5.5, *using(walk=clips()["walk"]), to(0, 30), settings={"walk.speed": speed})
    prints = [position(recording, "leftToes")[start, 2] for start, _ in downs(recording, "left")]
    assert np.diff(prints)[-1] == pytest.approx(min(1.55, 1.3 * np.sqrt(speed / 1.3)), rel=0.03)
    assert worst_slide(recording) < 0.003


@pytest.fixture(scope="module")
def tour():
    route = 0.2, "walk.follow", {"points": [[0, 0, 2], [1.5, 0, 2]]}
    turns = [(at, "walk.face", {"point": point}) for at, point in ((5.5, [-4, 0, -3]), (8.5, [9, 0, 2]))]
    return play(13, *using(**clips()), route, *turns, settings=STILL)


def test_a_tour_arrives_with_planted_feet_and_no_jolt(tour):
    assert event_names(tour) == ["walk.arrival"] * 3
    assert position(tour, "hips")[-1, ::2] == pytest.approx([1.5, 2], abs=0.01)
    assert yaw(tour, "hips")[-1] == pytest.approx(90, abs=1)
    assert worst_slide(tour) < 0.003 and worst_jerk(tour) < 0.06
    assert min(position(tour, f"{side}Toes")[:, 1].min() for side in SIDES) > 0.014
    for event in tour.events:
        assert all(position(tour, f"{side}Toes")[round(60 * event.time) + 1, 1] < 0.016 for side in SIDES)


def test_each_clip_shows_in_its_turn_and_none_between(tour):
    shown = arm(tour)[[round(60 * time) for time in (0.1, 1.4, 5.4, 6.3, 9.3, 13)]]
    assert shown == pytest.approx([-72, -40, -72, -10, 20, -72], abs=5)


@pytest.mark.parametrize(
    "ground", [Flight(3, 0.6), Hills(), Flight(0.84, 0.51, steps=3)], ids=["ramp", "hills", "stairs"]
)
def test_feet_lie_on_uneven_ground_and_the_arms_stay_the_clips(ground):
    recording = play(7, *ground.commands(), *using(walk=clips()["walk"]), to(0, 3.5, at=0.1), settings=STILL)
    assert event_names(recording) == ["walk.arrival"] and worst_jerk(recording) < 0.08
    for side in SIDES:
        gaps = clearance(recording, side, ground).min(axis=1)
        assert gaps[60:].min() > -0.006 and max(gaps[a:b].max() for a, b in stances(recording, side)[1:]) < 0.003
    assert arm(recording)[position(recording, "hips")[:, 2].searchsorted(2.0)] > -60


def test_a_change_of_clips_in_mid_walk_fades():
    changes = *using(1, walk=clips()["walk"]), *using(2.5, walk=stepping(1.0, arms=0)), (4.5, "stride.walk_with", {})
    recording = play(5.5, to(0, 30), *changes, settings=STILL)
    assert arm(recording)[[55, 145, 265, 329]] == pytest.approx([-72, -40, 0, -72], abs=5)
    assert worst_jerk(recording) < 0.07 and worst_slide(recording) < 0.03


def test_an_ambient_clip_stands_between_walks_and_an_arm_clip_plays_through_one():
    idle, wave = stepping(0.01, lift=0, arms=-60), stepping(0.01, lift=0, arms=45)
    added = [(0, "clips.add", {"name": name, "clip": clip}) for name, clip in (("idle", idle), ("wave", wave))]
    plays = (
        (0, "clips.play", {"name": "idle", "track": "ambient"}),
        (2, "clips.play", {"name": "wave", "track": "arms"}),
    )
    recording = play(6, *using(walk=clips()["walk"]), *added, *plays, to(0, 3.2, at=0.5), settings=STILL)
    assert arm(recording)[[28, 115, 150, 360]] == pytest.approx([-60, -40, 45, -60], abs=5)


def test_being_placed_in_mid_stride_stands_it_there_at_once():
    character = walker(**clips())
    character.walk.to((0, 0, 9))
    character.advance_to(1.51)
    character.walk.place((5, 0, 5))
    for pose in (character.pose(), character.advance(0.1)):
        foot = pose.bones["leftFoot"].position
        assert (foot.x, foot.y, foot.z) == pytest.approx((5.09, 0.07, 5), abs=0.001)


def test_a_floor_that_moves_takes_the_feet_with_it():
    riding, staying = walker(walk=clips()["walk"]), walker(walk=clips()["walk"])
    move = Placement(mien.Vec3(0.3, 0.2, 0.0), mien.Quat.about_y(0.4))
    for character in (riding, staying):
        character.walk.to((0, 0, 9))
        character.advance_to(1.01)
    riding.walk._carry(move.position, move.rotation)
    for time in (1.01, 1.4):
        ours, still = (character.advance_to(time).bones["leftToes"].position for character in (riding, staying))
        assert tuple(ours) == pytest.approx(tuple(move.to_world(still)), abs=1e-6)


def test_a_snapshot_in_mid_stride_goes_on_alike():
    first, second = walker(**clips()), mien.Character()
    for role, clip in clips().items():
        second.clips.add(role, clip)
    first.walk.to((2, 0, 0))
    first.advance_to(0.91)
    second.restore(first.snapshot())
    assert first.advance_to(1.5).bones["leftToes"] == second.advance_to(1.5).bones["leftToes"]


@pytest.mark.parametrize(
    ("given", "status"),
    [
        (lambda: {"walk": stepping(0.0)}, "NO_STEPS"),
        (lambda: {"walk": stepping(-1.0)}, "NO_STEPS"),
        (lambda: {"walk": mien.Clip.read("mien.clip 1 head 0 0 0 1")}, "NO_STEPS"),
        (lambda: {"walk": clips()["walk"], "right": clips()["left"]}, "NO_STEPS"),
        (lambda: {"walk": clips()["walk"], "left": clips()["right"]}, "NO_STEPS"),
        (lambda: {"left": clips()["left"]}, "MISSING_ARGUMENT"),
    ],
)
def test_a_clip_that_does_not_step_its_way_is_refused(given, status):
    with pytest.raises(mien.CommandError) as refusal:
        walker(**given())
    assert refusal.value.status.name == status
