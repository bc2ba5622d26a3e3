"""Walking on slopes and stairs, whether they are given whole or found by probes."""

import numpy as np
import pytest
from grounds import SIDES, Flight, Hills, clearance, knee, slide, stances
from measure import STILL, event_names, play, position, rotation

import mien

STAIRS = Flight(length=1.68, rise=1.02, steps=6)
RAMP = Flight(length=2, rise=0.55)
STEEP = Flight(length=1.5, rise=0.85)
UP, DOWN = [(0, 0.3), (0, 4)], [(0, 4.2), (0, 0.6)]


def trip(start, goal):
    heading = np.degrees(np.arctan2(goal[0] - start[0], goal[1] - start[1]))
    return [
        (0, "walk.place", {"point": [start[0], 0, start[1]], "heading": heading}),
        (0, "walk.to", {"point": [goal[0], 0, goal[1]]}),
    ]


def probed(ground, seconds, *commands, fps=30):
    """The log of a host that casts each ray it is asked for."""
    anna, log = mien.Character(1), list(commands)
    for _, name, arguments in commands:
        anna.do(name, **arguments)
    for frame in range(round(seconds * fps)):
        anna.skip_to(frame / fps)
        while anna.walk.is_probing:
            top, bottom = anna.walk.probe_start, anna.walk.probe_end
            height = float(ground.height(top.x, top.z))
            answer = ("walk.hit", {"point": [top.x, height, top.z]}) if bottom.y < height < top.y else ("walk.miss", {})
            anna.do(answer[0], **answer[1])
            log.append((frame / fps, *answer))
    return log


def planted(recording, ground):
    """The clearance of each point of the sole, for each footfall."""
    gaps = {side: clearance(recording, side, ground) for side in SIDES}
    return np.array([gaps[side][start + 1] for side in SIDES for start, _ in stances(recording, side)])


def assert_sound(recording, ground):
    assert event_names(recording) == ["walk.arrival"]
    for side in SIDES:
        assert clearance(recording, side, ground).min() > -0.003, "no sole in the ground, planted or swinging"
        assert slide(recording, side, ground) < 0.007
        assert 0 < knee(recording, side).min() and knee(recording, side).max() < 125
    assert planted(recording, ground).min(axis=1).max() < 0.004, "no foot floats"
    assert np.abs(np.diff(position(recording, "hips")[:, 1], 2)).max() < 0.011, "the hips do not jolt"
    assert np.linalg.norm(np.diff(recording.positions, axis=0), axis=2).max() * 60 < 8, "no joint pops"


@pytest.mark.parametrize(
    ("ground", "ends"),
    [(STAIRS, UP), (STAIRS, DOWN), (Flight(2, 0.6, 5), DOWN), (Flight(1, 0.25, 1), UP), (STEEP, UP), (STEEP, DOWN)],
)
def test_each_foot_lies_wholly_on_a_tread_or_a_slope_going_up_and_down(ground, ends):
    recording = play(8.5, *ground.commands(), *trip(*ends))
    assert_sound(recording, ground)
    assert planted(recording, ground).max() < 0.01
    assert position(recording, "hips")[-1, 1] == pytest.approx(ground.height(*ends[1]) + 0.96, abs=0.01)


def test_it_takes_stairs_one_tread_for_each_step_with_alternate_feet():
    recording = play(8, *STAIRS.commands(), *trip((0, 0), (0, 4)), fps=30)
    falls = sorted((a, s, position(recording, f"{s}Toes")[a, 1]) for s in SIDES for a, _ in stances(recording, s))
    climb = [(side, round(height / 0.17)) for _, side, height in falls if 0.1 < height < 1]
    assert [tread for _, tread in climb] == [1, 2, 3, 4, 5]
    assert len({side for side, _ in climb[::2]}) == 1 and climb[0][0] != climb[1][0]


@pytest.mark.parametrize(
    ("ground", "ends"),
    [
        (STAIRS, [(-1.5, 0.5), (1, 4)]),
        (STAIRS, [(0, 2.35), (2, 2.35)]),
        (Flight(1.5, 1.2, 6), [(0, 3.6), (0, 0.5)]),
        (Hills(), [(0, 0), (1, 6)]),
    ],
)
def test_feet_stay_on_the_ground_aslant_along_an_edge_on_short_treads_and_over_hills(ground, ends):
    assert_sound(play(9, *ground.commands(), *trip(*ends)), ground)


@pytest.mark.parametrize(("ground", "z"), [(RAMP, 2.5), (STAIRS, 2.34)])
def test_it_stands_still_across_a_slope_or_on_two_treads(ground, z):
    recording = play(1, *ground.commands(), (0, "walk.place", {"point": [0, 0, z], "heading": 90}), settings=STILL)
    assert np.array_equal(recording.table[0, 1:], recording.table[-1, 1:])
    assert np.abs(planted(recording, ground)).max() < 0.001
    assert position(recording, "leftToes")[0, 1] < position(recording, "rightToes")[0, 1] - 0.04
    assert np.degrees(rotation(recording, "chest")[0].apply([0, 1, 0])[2]) == pytest.approx(0, abs=1)


@pytest.mark.parametrize(("ground", "ends"), [(STAIRS, [(0, 0), (0.5, 4)]), (RAMP, [(1, 4.5), (0, 0)])])
def test_probes_find_the_same_ground_with_a_few_rays_a_frame(ground, ends):
    place, walk = trip(*ends)
    place[2]["point"][1] = float(ground.height(*ends[0]))
    log = probed(ground, 8.5, place, walk)
    recording = play(8.5, *log)
    assert_sound(recording, ground)
    assert len(log) / (60 * recording.events[0].time) < 5
    assert np.array_equal(play(8.5, *log, fps=10).table, recording.table[::6])


def test_a_character_that_the_host_put_on_a_slope_steps_onto_it_and_leaves_the_root_alone():
    root = [0, float(RAMP.height(0, 2.5)), 2.5]
    log = probed(RAMP, 2.5, (0, "host.set_root", {"position": root, "rotation": [0, 0, 0, 1]}))
    recording = play(2.5, *log, settings=STILL)
    assert max(np.abs(clearance(recording, side, RAMP)[-1]).max() for side in SIDES) < 0.002
    assert np.abs(position(recording, "hips")[-1] - root - [0, 0.96, 0]).max() < 0.02


@pytest.mark.parametrize(("start", "goal", "is_probed"), [((2.5, 0, 6), (0, 6), False), ((0, 1.02, 6), (4, 6), True)])
def test_it_stops_short_of_a_cliff_from_below_or_above_and_says_so(start, goal, is_probed):
    ground = Flight(1.68, 1.02, 6, width=2)
    place, walk = trip(start[::2], goal)
    place[2]["point"] = list(start)
    commands = probed(ground, 4, place, walk) if is_probed else [*ground.commands(), place, walk]
    recording = play(4, *commands, fps=30)
    assert event_names(recording) == ["walk.obstruction"]
    assert abs(position(recording, "hips")[-1, 0] - 1) == pytest.approx(0.35, abs=0.1)
    assert np.abs(planted(recording, ground)).max() < 0.003


def test_a_short_avatar_with_long_feet_keeps_its_own_heels_and_toes_out_of_the_stairs():
    commands = [{"at": at, "do": name, **rest} for at, name, rest in [*STAIRS.commands(), *trip((0, 4), (0, 0.8))]]
    recording = mien.Scenario({"duration": 7.5, "commands": commands}).bake(30, mien.Avatar.default())
    assert event_names(recording) == ["walk.arrival"]
    for side in SIDES:
        for part, z in (("Foot", -0.18), ("Toes", 0.06)):
            point = position(recording, f"{side}Toes") + rotation(recording, side + part).apply([0, -0.025, z])
            assert (point[:, 1] - STAIRS.height(point[:, 0], point[:, 2])).min() > -0.003


def test_ground_cleared_under_it_leaves_it_standing_level():
    commands = [*RAMP.commands(), (0, "walk.place", {"point": [0, 0, 2.5]}), (0.2, "walk.clear_ground", {})]
    recording = play(2.5, *commands, fps=30)
    assert max(np.abs(clearance(recording, s, Flight(1, 0))[-1] - 0.275).max() for s in SIDES) < 0.002


@pytest.mark.parametrize(
    ("command", "status"),
    [
        (lambda walk: walk.add_ramp((0, 0, 1), (0, 2, 1), 1), "OUT_OF_RANGE"),
        (lambda walk: walk.set_heights([(0, 0, 0), (1, 0, 0), (0, 0, 1)], 2), "WRONG_LENGTH"),
        (lambda walk: walk.set_heights([(0, 0, 0), (1, 0, 0), (0, 0, 1), (2, 0, 1)], 2), "MALFORMED"),
        (lambda walk: [walk.add_stairs((0, 0, 1), (0, 1, 3), 1, 5) for _ in range(101)], "WRONG_LENGTH"),
        (lambda walk: [walk.add_obstacle((0, 0, 1), 1) for _ in range(101)], "WRONG_LENGTH"),
    ],
)
def test_bad_ground_is_refused(command, status):
    with pytest.raises(mien.CommandError) as refusal:
        command(mien.Character().walk)
    assert refusal.value.status.name == status
