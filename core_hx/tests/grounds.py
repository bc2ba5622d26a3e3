"""Grounds to walk on, and measurements of soles against them, written apart from the core."""

from dataclasses import dataclass

import numpy as np
from measure import position, rotation, runs

SIDES = ("left", "right")


@dataclass(frozen=True)
class Flight:
    """Rises along +Z from z = 1.5 to a landing. With no steps it is a ramp."""

    length: float
    rise: float
    steps: int = 0
    width: float = 20

    def height(self, x, z):
        share = (np.asarray(z) - 1.5) / self.length
        share = (np.floor(share * self.steps) + 1) / self.steps if self.steps else share
        return self.rise * np.clip(share, 0, 1) * (np.abs(x) <= self.width / 2)

    def commands(self):
        top = [0, self.rise, 1.5 + self.length]
        flight = {"start": [0, 0, 1.5], "end": top, "width": self.width}
        first = ("walk.add_stairs", {**flight, "steps": self.steps}) if self.steps else ("walk.add_ramp", flight)
        return [(0, *first), (0, "walk.add_ramp", {"start": top, "end": [0, self.rise, 50], "width": self.width})]


class Hills:
    def height(self, x, z):
        return 0.25 * np.sin(0.9 * np.asarray(z)) + 0.2 * np.sin(1.1 * np.asarray(x) + 0.5 * np.asarray(z))

    def commands(self):
        points = [[x, float(self.height(x, z)), z] for x in np.arange(-3, 3, 0.2) for z in np.arange(-2, 8, 0.2)]
        return [(0, "walk.set_heights", {"points": points, "columns": 50})]


def sole(recording, side):
    """Points all over a sole 26 cm long and 8 cm wide, by frame."""
    ball = position(recording, f"{side}Toes")
    parts = [("Foot", z) for z in np.linspace(-0.195, 0, 14)] + [("Toes", 0.03), ("Toes", 0.065)]
    turns = {part: rotation(recording, side + part) for part in ("Foot", "Toes")}
    return np.stack([ball + turns[part].apply([x, -0.015, z]) for part, z in parts for x in (-0.04, 0.04)], axis=1)


def clearance(recording, side, ground):
    """How far each point of the sole is above the ground, by frame."""
    points = sole(recording, side)
    return points[..., 1] - ground.height(points[..., 0], points[..., 2])


def stances(recording, side):
    """The stretches of frames in which a foot's toes keep still."""
    moves = np.linalg.norm(np.diff(position(recording, f"{side}Toes"), axis=0), axis=1)
    return [(start, end) for start, end in runs(moves < 1e-4) if end - start > 4]


def slide(recording, side, ground):
    """The furthest that the ball of a foot moves while it is within 1 mm of the ground."""
    ball = sole(recording, side)[:, 26:28].mean(axis=1)
    is_down = ball[:, 1] - ground.height(ball[:, 0], ball[:, 2]) < 0.001
    return max(np.linalg.norm(ball[a:b] - ball[a], axis=1).max() for a, b in runs(is_down))


def knee(recording, side):
    turn = rotation(recording, f"{side}UpperLeg").inv() * rotation(recording, f"{side}LowerLeg")
    return turn.as_rotvec(degrees=True)[:, 0]
