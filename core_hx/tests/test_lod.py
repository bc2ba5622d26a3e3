"""The level of detail, and the solving of only those bones that moved."""

import numpy as np
import pytest

import mien

FINGER = "rightIndexProximal"


def busy(level=0):
    anna = mien.Character(3)
    anna.lod.level = level
    anna.gaze.look_at((0.4, 1.9, 1.5))
    anna.face.express("happiness", sustain=60)
    anna.do("speech.say", phones=[("ɑ", 0, 60)])
    anna.gesture.sign("fist", "right", 60)
    return anna


def numbers(pose):
    return np.array(
        [*pose.face.values(), *(x for bone in pose.bones.values() for x in (*bone.position, *bone.rotation))]
    )


@pytest.mark.parametrize(
    ("level", "left_out"),
    [(0, ""), (1, "eyes fingers"), (2, "eyes fingers smile jaw"), (3, "eyes fingers smile jaw sway")],
)
def test_each_level_leaves_out_what_it_says(level, left_out):
    pose, rest = busy(level).advance_to(1.2), mien.Character().pose()
    shown = {
        "eyes": pose.face["eyeLookUpLeft"] > 0,
        "fingers": pose.bones[FINGER].local_rotation != rest.bones[FINGER].local_rotation,
        "smile": pose.face["mouthSmileLeft"] > 0,
        "jaw": pose.face["jawOpen"] > 0,
        "sway": pose.bones["hips"].position.x != 0,
        "head": pose.bones["head"].rotation.y > 0.01,
        "arm": pose.bones["rightHand"].position.y > 1,
    }
    assert [name for name, is_shown in shown.items() if not is_shown] == left_out.split()


def test_a_change_fades_and_leaves_no_trace():
    changed, steady = busy(), busy()
    for anna in (changed, steady):
        anna.blink.blinks_per_minute = 0
        anna.skip_to(1.2)
    gaps = []
    for frame in range(130):
        changed.lod.level = 3 if frame < 60 else 0
        now = 1.2 + (frame + 1) / 60
        gaps.append(numbers(changed.advance_to(now)) - numbers(steady.advance_to(now)))
    # A fade of 0.3 s moves a twelfth of the way in a frame, at its steepest.
    assert np.abs(np.diff([0 * gaps[0], *gaps], axis=0)).max() < 0.1 * np.abs(gaps).max()
    assert np.abs(gaps).max() > 0.5 and not gaps[-1].any()


def test_a_pose_does_not_depend_on_those_taken_before_it():
    """A character's first pose solves every bone, and later ones only those that have moved."""
    commands = [
        {"at": 0.0, "do": "gaze.look_at", "point": (0.5, 1.6, 1)},
        {"at": 0.5, "do": "gaze.stop"},
        {"at": 0.5, "do": "gesture.shape", "shape": "fist", "hand": "left", "seconds": 0.3},
        {"at": 1.5, "do": "clips.play", "name": "hands_clasped"},
        {"at": 2.0, "do": "clips.stop"},
        {"at": 3.0, "do": "host.set_root", "position": (1, 0, 0), "rotation": (0, 0, 0, 1)},
    ]
    settings = {"idle.enabled": False, "walk.enabled": False}
    scenario = mien.Scenario({"duration": 3.5, "settings": settings, "commands": commands})
    times = [0.45, 0.95, 1.45, 1.95, 2.95, 3.45]
    for now, pose in zip(times, scenario.poses(times), strict=True):
        assert (numbers(pose) == numbers(next(scenario.poses([now])))).all(), now
