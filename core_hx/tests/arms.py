"""Bodies of several builds, and measurements of their arms, written apart from the core so that they can judge it."""

from functools import cache
from pathlib import Path

import numpy as np
import pytest
from measure import degrees_between, position, rotation
from skeletons import describe, node_rows, skeleton

import mien
from mien.generated.rig import binder
from mien.generated.rig.rig import Rig
from mien.recording import Recording

SAMPLES = Path(__file__).parents[3] / "shared" / "samples" / "avatars"
SIDES = {"left": 1, "right": -1}

# The whole body's scale, its width's, and its arms' length.
_SHAPES = {"child": (0.6, 1.0, 0.9), "broad": (1.0, 1.3, 0.85), "lanky": (1.15, 0.85, 1.2)}
BUILDS = ("standard", "default", *_SHAPES)


@cache
def _rig(build):
    if build == "default":
        return mien.Avatar.default().rig
    if build not in _SHAPES:
        if not (SAMPLES / build).exists():
            pytest.skip("the sample avatars are not here")
        return mien.Avatar.load(SAMPLES / build).rig
    scale, width, length = _SHAPES[build]
    nodes, _ = skeleton("mixamo")
    for name, (parent, place) in nodes.items():
        shoulder = np.array([np.sign(place[0]) * 0.18, 1.45, -0.02])
        is_arm = "Arm" in name or "Hand" in name
        base = shoulder if is_arm else np.array(place)
        nodes[name] = (parent, base * [width, 1, 1] + (place - base) * length)
    avatar = describe(node_rows(nodes, scale=scale))
    return Rig(avatar, binder.bind(avatar))


def character(build="standard", seed=1):
    made = mien.Character(seed)
    if build != "standard":
        made._core.fit(_rig(build))
    return made


def perform(build, duration, commands, fps=60, seed=1):
    """As `measure.play`, on a body of that build."""
    listed = [{"at": at, "do": name, **arguments} for at, name, arguments in commands]
    scenario, actor = mien.Scenario({"duration": duration, "commands": listed}), character(build, seed)
    times = np.arange(round(duration * fps) + 1) / fps

    def poses():
        for time, command in scenario.timeline(times):
            actor.skip_to(time)
            if command is None:
                yield actor.pose()
            else:
                actor.do(command)

    return Recording.of(poses(), len(times), fps)


@cache
def shoulder_height(build):
    return character(build).pose().bones["leftUpperArm"].position.y


def span(recording, start, end):
    return position(recording, end) - position(recording, start)


def finger_error(recording, side, target):
    """For each frame, the degrees by which the line of the index finger misses."""
    finger = span(recording, f"{side}IndexProximal", f"{side}IndexDistal")
    return degrees_between(finger, np.asarray(target) - position(recording, f"{side}IndexProximal"))


def elbow(recording, side):
    """Degrees of bend, which is negative if it goes the wrong way, and degrees off the hinge's plane."""
    forearm = rotation(recording, f"{side}UpperArm").inv().apply(span(recording, f"{side}LowerArm", f"{side}Hand"))
    along, off, forward = (forearm / np.linalg.norm(forearm, axis=1, keepdims=True)).T
    return np.degrees(np.arctan2(forward, SIDES[side] * along)), np.degrees(np.arcsin(off))


def wrist(recording, side):
    """Degrees of the palm's roll from the elbow's plane, of the wrist's bend, and of its bend to the side."""
    bend, _ = elbow(recording, side)
    upper = rotation(recording, f"{side}UpperArm")
    hinged = upper * type(upper).from_euler("y", -SIDES[side] * bend[:, None], degrees=True)
    return (hinged.inv() * rotation(recording, f"{side}Hand")).as_euler("XZY", degrees=True).T


def clearance(recording, side):
    """For each frame, how far out the hand is: 1 on the skin of the torso or the head, and 0 at its middle."""
    half = np.linalg.norm(span(recording, "leftUpperArm", "rightUpperArm")[0]) / 2
    trunk = np.linalg.norm(span(recording, "hips", "neck")[0])
    hip = np.linalg.norm(span(recording, "leftUpperLeg", "rightUpperLeg")[0]) / 2
    chest = np.array([0.85 * half, 0.27 * trunk, 0.22 * trunk])
    pelvis = np.array([hip + 0.13 * trunk, 0.3 * trunk, 0.22 * trunk])
    hips, neck, head = (position(recording, bone) for bone in ("hips", "neck", "head"))
    eyes = (position(recording, "leftEye") + position(recording, "rightEye")) / 2
    lumps = [
        (hips, "hips", pelvis),
        (hips + 0.35 * (neck - hips), "spine", chest),
        (hips + 0.68 * (neck - hips), "upperChest", chest),
        (head + 0.5 * (eyes - head), "head", np.full(3, 0.85 * np.linalg.norm((eyes - head)[0]))),
    ]
    bones = ("Hand", "IndexProximal", "IndexDistal", "MiddleDistal", "LittleDistal", "ThumbDistal")
    return np.min(
        [
            np.linalg.norm(
                rotation(recording, frame).inv().apply(position(recording, side + bone) - centre) / radii, axis=1
            )
            for centre, frame, radii in lumps
            for bone in bones
        ],
        axis=0,
    )


def jolt(recording, bone):
    """For each frame but two, how much the bone's turning on the chest changes, in degrees per frame per frame."""
    turned = rotation(recording, "upperChest").inv() * rotation(recording, bone)
    steps = (turned[1:] * turned[:-1].inv()).as_rotvec(degrees=True)
    return np.linalg.norm(np.diff(steps, axis=0), axis=1)


def random_place(random, build, nearest=0.45):
    """In any direction from between the shoulders; as often within two arms' lengths as beyond."""
    direction = random.normal(size=3)
    height = shoulder_height(build)
    distance = random.uniform(nearest, 1.2) if random.random() < 0.5 else random.uniform(1.2, 20)
    return (direction / np.linalg.norm(direction) * distance * height / 1.4 + [0, height, 0]).tolist()


def random_commands(random, build, duration):
    """Gestures, points and looks that overlap and interrupt each other."""
    at = 0.0
    while at < duration:
        hand = {"hand": str(random.choice(["auto", "left", "right", "both"]))}
        sized = {**hand, "amount": random.uniform(0.2, 2)}
        place = {"point": random_place(random, build, nearest=0.0)}
        choices = [
            *[(f"gesture.{name}", sized) for name in ("wave", "shrug", "beat", "beat")],
            *[(f"point.{name}", hand | place) for name in ("at", "at", "at", "reach")],
            *[(name, {}) for name in ("gesture.nod", "gesture.shake", "gesture.tilt", "gesture.stop", "point.stop")],
            ("gesture.sign", hand | {"shape": str(random.choice(["thumbsUp", "victory", "open"]))}),
            ("gaze.look_at", place),
            ("walk.to", {"point": [random.uniform(-1, 1), 0, random.uniform(-1, 1)]}),
        ]
        yield at, *choices[random.integers(len(choices))]
        at += random.exponential(0.4)
