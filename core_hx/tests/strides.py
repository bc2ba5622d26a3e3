"""Walk and turn clips made from sines and a two-bone leg, whose every measure is known; and feet's slide."""

import numpy as np
from measure import position, runs
from scipy.spatial.transform import Rotation

import mien
from mien import Bone

SIDES = ("left", "right")
STANCE = 0.6
"""The share of a cycle that a foot is down."""
LEGS = ((1, Bone.LEFT_UPPER_LEG, 0.0), (-1, Bone.RIGHT_UPPER_LEG, 0.5))


def about(axes, *degrees):
    return Rotation.from_euler(axes, degrees[0] if len(degrees) == 1 else degrees, degrees=True)


def swing(phase):
    """How far ahead a foot is, in cycles, and how far it is lifted, from 0 to 1. It lifts at phase 0."""
    t = phase % 1 / (1 - STANCE)
    if t >= 1:
        return 1 - STANCE / 2 - phase % 1, 0.0
    return t * t * (3 - 2 * t) - STANCE / 2 - phase % 1, np.sin(np.pi * t) ** 2


def stepping(length=0.0, turn=0.0, seconds=1.1, cycles=1, travels=True, lift=0.1, arms=-40, start=0.15, rate=30):
    """Each cycle goes `length` metres or turns `turn` degrees to the left. The arms are `arms` degrees from level."""
    draft, frames = mien.ClipDraft(), round(seconds * cycles * rate)
    draft.rate = frames / (seconds * cycles)
    for phase in np.linspace(start, start + cycles, frames + 1):
        moved, wave = travels * (phase - start), np.cos(2 * np.pi * phase)
        height = 0.09 + np.sqrt(0.84**2 - (0.36 * length) ** 2) - 0.015 * np.cos(4 * np.pi * phase)
        draft.add_hips(mien.Vec3(0.0, float(height), float(moved * length)))
        turns = {Bone.HIPS: about("y", moved * turn), Bone.SPINE: about("x", 8)}
        for side, thigh, delay in LEGS:
            lead, raised = swing(phase - delay)
            heading = about("y", lead * turn)
            ankle = heading.apply([0.09 * side, 0.07 + lift * raised, lead * length])
            turns |= dict(
                zip(
                    map(Bone, range(thigh, thigh + 3)),
                    leg(ankle - [0.09 * side, height - 0.04, 0], heading),
                    strict=True,
                )
            )
            arm = Bone.LEFT_UPPER_ARM if side > 0 else Bone.RIGHT_UPPER_ARM
            turns[arm] = about("zx", side * arms, -25 * side * wave)
        for bone, rotation in turns.items():
            draft.add_rotation(bone, mien.Quat(*map(float, rotation.as_quat())))
    return mien.Clip(draft)


def leg(ankle, foot):
    """The thigh's, the shin's and the foot's rotations, for an ankle that far from the hip."""
    reach = np.linalg.norm(ankle)
    knee = np.degrees(np.arccos((reach**2 - 0.43**2 - 0.42**2) / (2 * 0.43 * 0.42)))
    forward = np.degrees(np.arcsin(0.42 * np.sin(np.radians(knee)) / reach))
    thigh = Rotation.align_vectors([ankle], [[0, -1, 0]])[0] * about("x", -forward)
    return thigh, about("x", knee), (thigh * about("x", knee)).inv() * foot


def downs(recording, side):
    return runs(position(recording, f"{side}Toes")[:, 1] < 0.016)


def worst_slide(recording):
    """The furthest that the ball of a foot moves while it is within 1 mm of the floor."""
    spans = [position(recording, f"{side}Toes")[a:b, ::2] for side in SIDES for a, b in downs(recording, side)]
    return max(np.linalg.norm(span - span[0], axis=1).max() for span in spans)
