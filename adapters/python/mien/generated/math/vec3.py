# Generated from mien/math/Vec3.hx. Do not edit.

from __future__ import annotations

import math
from typing import Final, NamedTuple

from ..support import new_tuple
from . import trig


class Vec3(NamedTuple):
    """A point or a direction, in metres. +Y is up; a character starts facing +Z, with +X on its left."""

    x: float
    y: float
    z: float

    @staticmethod
    def from_angles(yaw: float, pitch: float) -> Vec3:
        """The unit vector turned left by `yaw` and up by `pitch` from +Z."""
        level = trig.cos(pitch)
        return new_tuple(Vec3, (level * trig.sin(yaw), trig.sin(pitch), level * trig.cos(yaw)))

    def plus(self, other: Vec3) -> Vec3:
        return new_tuple(Vec3, (self.x + other.x, self.y + other.y, self.z + other.z))

    def minus(self, other: Vec3) -> Vec3:
        return new_tuple(Vec3, (self.x - other.x, self.y - other.y, self.z - other.z))

    def scaled(self, factor: float) -> Vec3:
        return new_tuple(Vec3, (self.x * factor, self.y * factor, self.z * factor))

    def lerp(self, other: Vec3, amount: float) -> Vec3:
        x, y, z = self
        return new_tuple(Vec3, (x + (other.x - x) * amount, y + (other.y - y) * amount, z + (other.z - z) * amount))

    def dot(self, other: Vec3) -> float:
        return self.x * other.x + self.y * other.y + self.z * other.z

    def cross(self, other: Vec3) -> Vec3:
        x, y, z = self
        other_x, other_y, other_z = other
        return new_tuple(Vec3, (y * other_z - z * other_y, z * other_x - x * other_z, x * other_y - y * other_x))

    def length(self) -> float:
        x, y, z = self
        return math.sqrt(x * x + y * y + z * z)

    def unit_or(self, fallback: Vec3) -> Vec3:
        """The unit vector in the same direction, or `fallback` if this one is too short to have any."""
        size = self.length()
        return self.scaled(1.0 / size) if size > 1e-9 else fallback

    def limited(self, limit: float) -> Vec3:
        """Shortened if it is longer than `limit`."""
        size = self.length()
        return self.scaled(limit / size) if size > limit else self

    def with_y(self, height: float) -> Vec3:
        return new_tuple(Vec3, (self.x, height, self.z))

    def yaw(self) -> float:
        """Radians to the left of +Z."""
        return trig.atan2(self.x, self.z)

    def pitch(self) -> float:
        """Radians above the level."""
        return trig.atan2(self.y, math.sqrt(self.x * self.x + self.z * self.z))

    def angle_to(self, other: Vec3) -> float:
        return trig.atan2(self.cross(other).length(), self.dot(other))

    def _equals(self, other: Vec3) -> bool:
        return self.x == other.x and self.y == other.y and self.z == other.z

    def is_place(self) -> bool:
        """Whether it is finite and within `REACH`."""
        return abs(self.x) <= REACH and abs(self.y) <= REACH and abs(self.z) <= REACH


# How far from the origin, along each axis, a command may name a point.
REACH: Final = 1000000.0
ZERO: Final = Vec3(0.0, 0.0, 0.0)
LEFT: Final = Vec3(1.0, 0.0, 0.0)
FORWARD: Final = Vec3(0.0, 0.0, 1.0)
