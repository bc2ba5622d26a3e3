"""Animation files built for the tests, and forward kinematics on them with no code of Mien's."""

import re

import numpy as np
from scipy.spatial.transform import Rotation

import mien
from adapters.python.tests.avatars.player import degrees_between
from mien.generated.pose import skeleton

_LIMBS = {"UpperArm": "LowerArm", "LowerArm": "Hand", "UpperLeg": "LowerLeg", "LowerLeg": "Foot"}
LIMBS = [(side + a, side + b) for side in ("left", "right") for a, b in _LIMBS.items()]


def animate(figure, tracks, name=None):
    """Each track is (node, path, times, values) and perhaps an interpolation."""
    animation = {"channels": [], "samplers": [], **({"name": name} if name else {})}
    for node, path, times, values, *how in tracks:
        kind = "SCALAR" if np.ndim(values) == 1 else f"VEC{len(values[0])}"
        sampler = {"input": figure.accessor(times, "SCALAR"), "output": figure.accessor(values, kind)}
        target = {"node": figure.index(node), "path": path}
        animation["channels"].append({"sampler": len(animation["samplers"]), "target": target})
        animation["samplers"].append(sampler | ({"interpolation": how[0]} if how else {}))
    figure.gltf.setdefault("animations", []).append(animation)
    return figure


def wriggle(figure, seconds=0.5):
    """Turns every joint to and fro about an axis of its own."""
    times, random, tracks = np.linspace(0, seconds, round(30 * seconds) + 1), np.random.default_rng(1), []
    for node in (figure.gltf["nodes"][joint] for joint in figure.gltf["skins"][0]["joints"]):
        turns = Rotation.from_rotvec(np.sin(9 * times)[:, None] * random.normal(0, 0.3, 3))
        tracks.append((node["name"], "rotation", times, (Rotation.from_quat(node["rotation"]) * turns).as_quat()))
    return animate(figure, tracks)


def bvh_text(figure, frames, order="ZXY", interval=1 / 30):
    """A figure with no turned bones as BVH. Each frame gives the hips' position, and three angles for some joints."""
    nodes, names = figure.gltf["nodes"], []

    def joint(node, depth):
        names.append(node["name"])
        channels = [f"{a}position" for a in "XYZ" * (not depth)] + [f"{a}rotation" for a in order]
        inside = ["OFFSET " + " ".join(f"{x:.4f}" for x in node["translation"])]
        inside.append(f"CHANNELS {len(channels)} {' '.join(channels)}")
        inside += [line for child in node.get("children", ()) for line in joint(nodes[child], depth + 1)]
        inside += [] if "children" in node else ["End Site", "{", "\tOFFSET 0 0 1", "}"]
        return [f"{'JOINT' if depth else 'ROOT'} {node['name']}", "{", *(f"\t{line}" for line in inside), "}"]

    head = ["HIERARCHY", *joint(nodes[0], 0), "MOTION", f"Frames: {len(frames)}", f"Frame Time: {interval:.7f}"]
    rows = [[*place, *(x for name in names for x in angles.get(name, (0, 0, 0)))] for place, angles in frames]
    return "\n".join([*head, *(" ".join(f"{x:.4f}" for x in row) for row in rows), ""])


def bvh_positions(text):
    """Each joint's position in every frame, and the seconds for a frame."""
    head, motion = text.split("MOTION")
    interval, *numbers = motion.split("Time:")[1].split()
    columns = iter(np.array(numbers, float).reshape(int(motion.split()[1]), -1).T)
    stack, found = [(np.zeros(3), Rotation.identity())], {}
    for name, offset, channels, end in re.findall(r"(\S+)\s*\{\s*OFFSET(.*)(?:\s*CHANNELS \d(.*))?|(\})", head):
        if end:
            stack.pop()
            continue
        given = {channel: next(columns) for channel in channels.split()}
        shift = [given.get(f"{axis}position", float(x)) for axis, x in zip("XYZ", offset.split(), strict=True)]
        axes = "".join(channel[0] for channel in given if "rotation" in channel)
        position, turn = stack[-1]
        found[name] = position + turn.apply(np.array(shift).T)
        own = np.transpose([given[f"{axis}rotation"] for axis in axes])
        stack.append((found[name], turn * Rotation.from_euler(axes, own, True) if axes else turn))
    return found, float(interval)


def played(clip, times):
    """The position of each of the standard body's bones, straight from the clip."""
    positions, turns = [], []
    for bone, parent, offset in zip(mien.Bone, skeleton.PARENTS, skeleton.OFFSETS, strict=True):
        local = Rotation.from_quat([(q.x, q.y, q.z, q.w) for q in (clip.rotation(bone, float(t)) for t in times)])
        if bone == mien.Bone.HIPS:
            positions.append(np.array([(p.x, p.y, p.z) for p in (clip.hips(float(t)) for t in times)]))
            turns.append(local)
        else:
            positions.append(positions[parent] + turns[parent].apply((offset.x, offset.y, offset.z)))
            turns.append(turns[parent] * local)
    return dict(zip(mien.BONES, positions, strict=True)), dict(zip(mien.BONES, turns, strict=True))


def limb_errors(ours, theirs):
    """Degrees between each limb's direction in two sets of positions, and the heading by which the sets differ."""
    a, b = (np.concatenate([bones[end] - bones[start] for start, end in LIMBS]) for bones in (ours, theirs))
    a, b = (v / np.linalg.norm(v, axis=1, keepdims=True) for v in (a, b))
    heading = np.angle(np.sum((a[:, 2] + 1j * a[:, 0]) * (b[:, 2] - 1j * b[:, 0])))
    return degrees_between(a, Rotation.from_euler("y", heading).apply(b)), np.degrees(heading)
