"""Time and distance do no harm: hours of random commands, long and empty steps, and a place far from the origin."""

import numpy as np
import pytest

import mien
from conformance_tests.compare import frames_of
from conformance_tests.script import read_log, script_of, step, timeline_steps
from conformance_tests.targets import Targets
from mien.recording import frame_times
from robustness import week
from robustness.drawing import SCENARIOS


def test_hours_of_random_commands_leave_every_pose_sound_and_no_trace():
    outcome = week.live(week.build(), 2 * 3600, seed=1)
    last = outcome.periods[-1]
    assert last.time == pytest.approx(2 * 3600) and last.accepted > 10 * last.refused > 0
    assert outcome.drift < 1e-9
    assert outcome.heap_peaks[1] < 2**21


def test_no_first_command_leaves_a_frame_to_allocate():
    (last,) = week.reports(week.build(), week.short_lives(1000, seed=1))
    assert last.accepted > 5000 and last.poses > 20_000


@pytest.fixture(scope="module")
def play():
    with Targets(names=["cpp-clang-sanitized"]) as targets:
        yield targets.runners["cpp-clang-sanitized"].play


@pytest.fixture(scope="module")
def busy():
    return timeline_steps(mien.load_scenario(SCENARIOS / "everything.json").timeline([1.5]))


def test_one_step_of_30_s_ends_as_1800_frames_do(play, busy):
    long, short = (play(busy + "".join(step("frame", [1.5 + k * 30 / n]) for k in range(1, n + 1))) for n in (1, 1800))
    assert frames_of(long)[-1, 0] == 31.5 and np.array_equal(frames_of(long)[-1], frames_of(short)[-1])
    assert read_log(long.log, "event") and read_log(long.log, "refused") == []


def test_a_step_of_no_time_changes_nothing(play, busy):
    result = play(busy + step("snapshot") + step("frame", [1.5]) * 3 + step("snapshot"))
    before, after = read_log(result.log, "snapshot")
    assert before == after and len(np.unique(frames_of(result), axis=0)) == 1


def tour(origin):
    """It walks round an obstacle and over stairs, looks, points and reaches."""

    def at(*point):
        return (origin + point).tolist()

    commands = [
        {"do": "walk.place", "point": at(0, 0, 0), "heading": 20},
        {"do": "walk.add_stairs", "start": at(0, 0, 1.2), "end": at(0, 0.34, 1.76), "width": 9, "steps": 2},
        {"do": "walk.add_ramp", "start": at(0, 0.34, 1.76), "end": at(0, 0, 4), "width": 9},
        {"do": "walk.add_obstacle", "point": at(0.2, 0, 0.8), "radius": 0.1},
        {"at": 0.5, "do": "walk.to", "point": at(0.5, 0, 5)},
        {"at": 1, "do": "gaze.look_at", "point": at(2, 1.5, 7)},
        {"at": 3, "do": "point.at", "point": at(-2, 2, 8)},
        {"at": 8, "do": "point.reach", "point": at(0.8, 1.2, 5.4), "hand": "left"},
    ]
    return script_of(mien.Scenario({"duration": 10, "commands": commands}), frame_times(10, 20))


@pytest.mark.parametrize("origin", [(10_000, 0, 0), (-7_000, 3_000, 7_000), (999_000, 0, -999_000)])
def test_far_from_the_origin_it_moves_as_it_does_there(play, origin):
    near, far = (frames_of(play(tour(np.array(place, float)))) for place in ((0, 0, 0), origin))
    moved = np.concatenate([np.zeros(1 + len(mien.CHANNELS)), np.tile([*origin, 0, 0, 0, 0], len(mien.BONES))])
    assert near[-1, 1 + len(mien.CHANNELS) + 2] == pytest.approx(5, abs=0.1), "it has arrived"
    assert np.abs(far - moved - near).max() < 1e-6
