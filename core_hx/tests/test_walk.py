import numpy as np
import pytest
from measure import STILL, event_names, play, position, quaternion, rotation, runs, yaw

import mien

SIDES = ("left", "right")
BALL_HEIGHT = 0.015


def to(x, z, at=0.0):
    return at, "walk.to", {"point": [x, 0, z]}


def is_down(recording, side):
    return position(recording, f"{side}Toes")[:, 1] < BALL_HEIGHT + 0.001


def worst_slide(recording):
    """The furthest that the ball of a foot moves while it is within 1 mm of the floor."""
    spans = [position(recording, f"{s}Toes")[a:b, ::2] for s in SIDES for a, b in runs(is_down(recording, s))]
    return max(np.linalg.norm(span - span[0], axis=1).max() for span in spans)


def miss(recording, x, z):
    return np.linalg.norm(position(recording, "hips")[-1, ::2] - [x, z])


@pytest.fixture(scope="module")
def stride():
    """Six seconds in the middle of a long straight walk."""
    recording = play(9, to(0, 30), fps=200, settings=STILL)
    return mien.Recording(recording.table[600:], 200)


def test_speed_cadence_and_step_length_are_a_comfortable_walks(stride):
    speed = np.ptp(position(stride, "hips")[:, 2]) / np.ptp(stride.time)
    landings = [start for start, _ in runs(is_down(stride, "left"))][1:]
    cadence = 2 * 60 * 200 / np.diff(landings).mean()
    assert 1.27 <= speed <= 1.46
    assert cadence == pytest.approx(117, abs=3)
    assert 0.65 <= speed * 60 / cadence <= 0.75


@pytest.mark.parametrize("speed", [0.5, 1.35, 2.0])
def test_stance_share_follows_kirtley(speed):
    recording = play(9, to(0, 30), fps=120, settings={"walk.speed": speed})
    spans = runs(is_down(recording, "left"))[2:-1]
    share = np.mean([end - start for start, end in spans]) / np.diff([start for start, _ in spans]).mean()
    assert 100 * share == pytest.approx(64.2 - 3.5 * speed, abs=2)
    assert worst_slide(recording) < 0.005


def test_both_feet_are_down_for_about_a_fifth_of_the_time_and_never_neither(stride):
    left, right = (is_down(stride, side) for side in SIDES)
    assert 0.17 <= np.mean(left & right) <= 0.25
    assert (left | right).all()


def test_each_arm_swings_against_its_leg(stride):
    hips = position(stride, "hips")[:, 2]
    for side in SIDES:
        hand, foot = (position(stride, side + part)[:, 2] - hips for part in ("Hand", "Foot"))
        assert np.corrcoef(hand, foot)[0, 1] < -0.8 and 0.2 < np.ptp(hand) < 0.55


def test_the_weight_shifts_over_the_standing_foot_and_the_hips_rise_there(stride):
    hips = position(stride, "hips")
    left, right = (is_down(stride, side) for side in SIDES)
    assert hips[left & ~right, 0].mean() > 0.01 and hips[right & ~left, 0].mean() < -0.01
    assert hips[left ^ right, 1].mean() > hips[left & right, 1].mean() + 0.01
    assert 0.02 < np.ptp(hips[:, 1]) < 0.06


def errands(seed):
    """Goals near and far, changed in mid-stride, with the last one reached."""
    random = np.random.default_rng(seed)
    points = np.cumsum(random.normal(size=(4, 2)) * random.choice([0.15, 1, 2], (4, 1)), axis=0).tolist()
    times = np.cumsum(random.uniform(0.2, 2, 4)).tolist()
    return [to(x, z, at) for (x, z), at in zip(points, times, strict=True)], points[-1], times[-1]


@pytest.mark.parametrize("seed", range(20))
def test_any_errand_arrives_within_2_cm_on_planted_feet_and_sound_legs(seed):
    commands, goal, last = errands(seed)
    recording = play(last + 9, *commands, seed=seed)
    assert recording.events[-1][::2] == ("walk.arrival", 4)
    assert miss(recording, *goal) < 0.02
    assert worst_slide(recording) < 0.005
    assert position(recording, "hips")[:, 1].min() > 0.8, "a lunge at worst, when turned back in full stride"
    for side in SIDES:
        knee = (rotation(recording, f"{side}UpperLeg").inv() * rotation(recording, f"{side}LowerLeg")).as_rotvec()
        assert knee[:, 0].min() > 0 and np.abs(knee[:, 1:]).max() < 1e-6
        assert position(recording, f"{side}Toes")[:, 1].min() > BALL_HEIGHT - 1e-6
    feet = [position(recording, f"{side}Foot") for side in SIDES]
    assert np.linalg.norm(feet[0] - feet[1], axis=1).min() > 0.06
    assert np.linalg.norm(np.diff(recording.positions, axis=0), axis=2).max() * 60 < 8, "no joint pops"


def test_it_follows_a_path_and_arrives_once():
    points = [[0, 0, 2], [2, 0, 2], [2, 0, 2], [2, 0, -1], [-1, 0, 1]]
    recording = play(14, (0, "walk.follow", {"points": points}))
    distances = [np.linalg.norm(position(recording, "hips")[:, ::2] - point[::2], axis=1) for point in points]
    assert max(map(min, distances)) < 0.15
    assert list(map(np.argmin, distances)) == sorted(map(np.argmin, distances))
    assert event_names(recording) == ["walk.arrival"] and miss(recording, -1, 1) < 0.02


def test_it_follows_a_closely_sampled_circle_without_crawling():
    angles = np.linspace(0, 2 * np.pi, 400)
    points = np.stack([2 - 2 * np.cos(angles), 0 * angles, 2 * np.sin(angles)], axis=1).tolist()
    recording = play(13, (0, "walk.follow", {"points": points}))
    assert np.abs(np.linalg.norm(position(recording, "hips")[:, ::2] - [2, 0], axis=1) - 2).max() < 0.15
    assert event_names(recording) == ["walk.arrival"] and position(recording, "hips")[:, 0].max() > 3.8


@pytest.mark.parametrize("angle", [3, 40, -90, 179])
def test_it_steps_round_to_face_a_point(angle):
    point = [np.sin(np.radians(angle)), 0, np.cos(np.radians(angle))]
    recording = play(5, (0, "walk.face", {"point": point}), settings=STILL)
    assert yaw(recording, "hips")[-1] == pytest.approx(angle, abs=0.01)
    assert miss(recording, 0, 0) < 1e-6 and worst_slide(recording) < 0.005
    assert event_names(recording) == ["walk.arrival"]
    assert all(np.abs(yaw(recording, f"{side}Foot", "hips")).max() < 60 for side in SIDES)


def test_stop_brings_it_to_a_stand_with_no_arrival():
    recording = play(6, to(0, 20), (2.5, "walk.stop", {}), settings=STILL)
    travelled = position(recording, "hips")[:, 2]
    assert 0.2 < travelled[-1] - travelled[150] < 0.8
    assert np.array_equal(recording.table[-1, 1:], recording.table[-20, 1:])
    assert event_names(recording) == ["walk.interruption"] and worst_slide(recording) < 0.005


def test_it_can_be_told_its_goal_every_frame():
    recording = play(7, *(to(2, 3, k / 60) for k in range(360)))
    assert miss(recording, 2, 3) < 0.02 and worst_slide(recording) < 0.005


def test_it_walks_on_from_where_the_host_put_it_10_km_away():
    root = (0, "host.set_root", {"position": [1e4, 3, -1e4], "rotation": quaternion("Y", 90)})
    recording = play(5, root, to(1e4 + 3, -1e4))
    assert miss(recording, 1e4 + 3, -1e4) < 0.02
    assert position(recording, "leftToes")[-1, 1] == pytest.approx(3 + BALL_HEIGHT)
    assert np.abs(yaw(recording, "hips") - 90).max() < 8


def test_a_root_sample_ends_a_walk():
    recording = play(3, to(0, 9), (1.5, "host.set_root", {"position": [5, 0, 5], "rotation": [0, 0, 0, 1]}))
    assert event_names(recording) == ["walk.interruption"]
    assert np.abs(position(recording, "hips")[90:, ::2] - 5).max() < 0.02


def test_a_walk_leaves_the_hosts_crouched_sidelong_stance_and_then_gives_it_back():
    stance = [
        (0, "host.set_hips", {"position": [0.05, 0.8, 0]}),
        (0, "host.set_bone", {"bone": "hips", "rotation": quaternion("y", 45)}),
        (0, "host.set_bone", {"bone": "neck", "rotation": quaternion("y", -45)}),
    ]
    errand = (0.5, "walk.to", {"point": [0, 0, 4]})
    hosted, plain = play(6, *stance, errand, settings=STILL, fps=20), play(6, errand, settings=STILL, fps=20)
    striding = (hosted.time > 1.5) & (hosted.time < 3)
    for bone in ("hips", "head", "leftLowerLeg", "rightFoot"):
        assert np.abs(position(hosted, bone) - position(plain, bone))[striding].max() < 0.02
    assert np.abs(yaw(hosted, "head")).max() < 3 and yaw(hosted, "hips")[-1] == pytest.approx(45, abs=0.5)


class Mood(mien.Controller):
    def __init__(self, walk_speed, energy):
        super().__init__()
        self.factors = walk_speed, energy

    def _tick(self, stage):
        stage.manner.walk_speed, stage.manner.energy = self.factors

    def _apply(self, stage, mixer): ...


def test_the_manner_scales_the_speed_and_the_swing_of_the_arms():
    def measure(*factors):
        anna = mien.Character()
        anna.add("mood", mien.Layer.HOST, Mood(*factors))
        anna.walk.to((0, 0, 30))
        poses = [anna.advance_to(2 + k / 20) for k in range(41)]
        swing = np.ptp([pose.bones["leftHand"].position.z - pose.root.position.z for pose in poses])
        return np.array([poses[-1].root.position.z - poses[0].root.position.z, swing])

    usual = measure(1, 1)
    assert (measure(0.7, 1) / usual)[0] == pytest.approx(0.7, abs=0.03)
    assert measure(1, 0.5) / usual == pytest.approx([1, 0.5], abs=0.15)
