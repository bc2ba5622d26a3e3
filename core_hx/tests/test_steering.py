"""Walking round obstacles and other characters, and after a moving target."""

import numpy as np
import pytest
from measure import STILL, event_names, play, position, runs, yaw

import mien

BODY = 0.25
DOOR = [((-9, 3), (-0.5, 3), 0.1), ((0.5, 3), (9, 3), 0.1)]


def walk_all(trips, walls=(), seconds=25):
    """Each one's track over the floor at 20 frames a second, and the events that ended their walks."""
    people = [mien.Character() for _ in trips]
    for person, ((x, z), (to_x, to_z)) in zip(people, trips, strict=True):
        person.walk.place((x, 0, z), np.degrees(np.arctan2(to_x - x, to_z - z)))
        person.walk.to((to_x, 0, to_z))
        for start, end, thickness in walls:
            person.walk.add_wall((start[0], 0, start[1]), (end[0], 0, end[1]), thickness)
    tracks, endings = [], {}
    while len(endings) < len(people) and len(tracks) < 20 * seconds:
        poses = [person.advance(0.05) for person in people]
        tracks.append([pose.root.position[::2] for pose in poses])
        for index, person in enumerate(people):
            for event in poses[index].events:
                endings[index] = event.name
            for other in set(range(len(people))) - {index}:
                person.walk.avoid(other, poses[other].root.position)
    return np.array(tracks), [endings.get(index) for index in range(len(people))]


def room(tracks, walls):
    """The least distance from anyone's root to a wall or to another's body."""
    gaps = [
        np.linalg.norm(tracks[:, i] - tracks[:, j], axis=1).min() - BODY
        for i in range(tracks.shape[1])
        for j in range(i)
    ]
    for start, end, thickness in walls:
        span, offsets = np.subtract(end, start), tracks - start
        share = np.clip(offsets @ span / max(span @ span, 1e-9), 0, 1)
        gaps.append(np.linalg.norm(offsets - share[..., None] * span, axis=2).min() - thickness / 2)
    return min(gaps)


def across_a_circle(count):
    points = 3 * np.exp(2j * np.pi * np.arange(count) / count)
    return [((point.real, point.imag), (-point.real, -point.imag)) for point in points]


SCENES = {
    "pillar": ([((0, 0), (0, 6))], [((0, 3), (0, 3), 1.2)], 6.5),
    "dead end": ([((0, 2), (0, 6))], [((-2, 4), (2, 4), 0.1), ((-2, 4), (-2, 1), 0.1), ((2, 4), (2, 1), 0.1)], 12),
    "head-on": (across_a_circle(2), [], 6.5),
    "crossing": (across_a_circle(4)[:2], [], 6.5),
    "six": (across_a_circle(6), [], 9),
    "corridor": ([((0, 0), (0, 6)), ((0, 6), (0, 0))], [((x, -2), (x, 8), 0.1) for x in (-0.75, 0.75)], 7),
    "head-on in a door": ([((0, 0), (0, 6)), ((0, 6), (0, 0))], DOOR, 20),
    "four through a door": ([((x, 0), (-x, 6)) for x in (-1.5, -0.5, 0.5, 1.5)], DOOR, 20),
}


@pytest.mark.parametrize("scene", SCENES)
def test_everyone_arrives_in_good_time_and_touches_nothing(scene):
    trips, walls, seconds = SCENES[scene]
    tracks, endings = walk_all(trips, walls, seconds)
    assert endings == ["walk.arrival"] * len(trips)
    assert np.abs(tracks[-1] - [goal for _, goal in trips]).max() < 0.02
    assert room(tracks, walls) > BODY - 0.01


@pytest.mark.parametrize(
    "walls", [[((0, 6), (0, 6), 1)], [((-1, 5), (1, 5), 0.1), ((1, 5), (0, 8), 0.1), ((0, 8), (-1, 5), 0.1)]]
)
def test_a_goal_in_an_obstacle_or_walled_in_is_given_up_at_once(walls):
    tracks, endings = walk_all([((0, 0), (0, 6))], walls)
    assert endings == ["walk.obstruction"] and len(tracks) == 1 and not tracks.any()


def test_it_waits_near_a_goal_that_someone_stands_on_and_then_gives_up():
    tracks, endings = walk_all([((0, 0), (0, 3)), ((0, 3), (0, 3))], seconds=8)
    assert endings[0] == "walk.obstruction" and tracks[-1, 0] == pytest.approx([0, 2], abs=0.1)


def test_a_path_goes_round_an_obstacle_that_lies_on_its_waypoints():
    path = (0, "walk.follow", {"points": [[0, 0, z] for z in np.linspace(0.2, 5, 25)]})
    recording = play(9, path, (0.3, "walk.add_obstacle", {"point": [0, 0, 3], "radius": 0.4}), fps=20, settings=STILL)
    assert event_names(recording) == ["walk.arrival"]
    assert np.linalg.norm(position(recording, "hips")[:, ::2] - [0, 3], axis=1).min() > 0.62


@pytest.mark.parametrize("speed", [0.4, 1.1])
def test_it_keeps_its_distance_from_a_shaky_target_and_starts_and_stops_once_for_each_move(speed):
    times = np.arange(450) / 30
    ahead = 1.2 + speed * (np.clip(times, 1, 6) - 1 + np.clip(times, 10, 12) - 10)
    targets = np.stack([0 * ahead, 0 * ahead, ahead], axis=1) + np.random.default_rng(1).normal(0, 0.02, (450, 3))
    samples = [(at, "walk.pursue", {"point": point}) for at, point in zip(times, targets.tolist(), strict=True)]
    recording = play(15, *samples, (14.98, "walk.stop", {}), fps=30, settings=STILL)
    hips = position(recording, "hips")[:450, 2]
    assert len(runs(np.diff(hips) > 2e-3)) == 2 and np.diff(hips).min() > -1e-3
    assert 0.9 < (ahead - hips).min() and (ahead - hips).max() < 2.3
    assert (ahead - hips)[[290, -1]] == pytest.approx(1.2, abs=0.25)
    assert event_names(recording) == ["walk.interruption"]


def test_while_it_waits_it_turns_to_a_target_that_circles_it():
    samples = [(k / 20, "walk.pursue", {"point": [np.sin(k / 40), 0, np.cos(k / 40)]}) for k in range(100)]
    recording = play(7, *samples, fps=20, settings=STILL)
    assert abs(yaw(recording, "hips")[-1] - np.degrees(99 / 40)) < 50
    assert np.abs(position(recording, "hips")[:, ::2]).max() < 0.05


@pytest.mark.parametrize("angle", [-90, 270])
def test_it_turns_on_the_spot_by_an_angle_even_the_long_way(angle):
    recording = play(6, (0, "walk.turn", {"angle": angle}), fps=20, settings=STILL)
    assert np.unwrap(yaw(recording, "hips"), period=360)[-1] == pytest.approx(angle, abs=0.01)
    assert event_names(recording) == ["walk.arrival"] and np.abs(position(recording, "hips")[-1, ::2]).max() < 1e-6
