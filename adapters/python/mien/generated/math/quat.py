# Generated from mien/math/Quat.hx. Do not edit.

from __future__ import annotations

import math
from typing import Final, NamedTuple

from . import scalar, trig
from .vec3 import Vec3
from .vec3 import FORWARD as VEC3_FORWARD
from .vec3 import LEFT as VEC3_LEFT


class Quat(NamedTuple):
    """A rotation, as a unit quaternion. Angles are radians, counter-clockwise seen from the tip of the axis."""

    x: float
    y: float
    z: float
    w: float

    @staticmethod
    def about_x(angle: float) -> Quat:
        """Tips +Z downward."""
        return Quat(trig.sin(0.5 * angle), 0.0, 0.0, trig.cos(0.5 * angle))

    @staticmethod
    def about_y(angle: float) -> Quat:
        """Turns +Z to the left."""
        return Quat(0.0, trig.sin(0.5 * angle), 0.0, trig.cos(0.5 * angle))

    @staticmethod
    def about_z(angle: float) -> Quat:
        """Raises the left side."""
        return Quat(0.0, 0.0, trig.sin(0.5 * angle), trig.cos(0.5 * angle))

    @staticmethod
    def from_angles(yaw: float, pitch: float) -> Quat:
        """Aims +Z left by `yaw` and up by `pitch`, with no roll."""
        across = Quat.about_y(yaw)
        up = Quat.about_x(-pitch)
        return Quat(across.w * up.x, across.y * up.w, -across.y * up.x, across.w * up.w)

    @staticmethod
    def slight(x: float, y: float, z: float) -> Quat:
        """A slight turn by about these angles round each axis, with no trigonometry. Within 1% up to 20 degrees."""
        return Quat(0.5 * x, 0.5 * y, 0.5 * z, 1.0).normalized()

    @staticmethod
    def from_axes(a: Vec3, b: Vec3, c: Vec3) -> Quat:
        """The rotation that takes +X, +Y and +Z to three perpendicular unit vectors."""
        # Each line is the same quaternion at another scale; the one chosen is far from zero.
        if a.x + b.y + c.z > 0.0:
            return Quat(b.z - c.y, c.x - a.z, a.y - b.x, 1.0 + a.x + b.y + c.z).normalized()
        if a.x > b.y and a.x > c.z:
            return Quat(1.0 + a.x - b.y - c.z, a.y + b.x, c.x + a.z, b.z - c.y).normalized()
        if b.y > c.z:
            return Quat(a.y + b.x, 1.0 - a.x + b.y - c.z, b.z + c.y, c.x - a.z).normalized()
        return Quat(c.x + a.z, b.z + c.y, 1.0 - a.x - b.y + c.z, a.y - b.x).normalized()

    @staticmethod
    def between(a: Vec3, b: Vec3) -> Quat:
        """The shortest turn from one unit vector to another."""
        if a.dot(b) < -0.999999:
            aside = a.cross(VEC3_FORWARD).cross(a).scaled(-1.0).unit_or(VEC3_LEFT)
            return Quat(aside.x, aside.y, aside.z, 0.0)
        axis = a.cross(b)
        return Quat(axis.x, axis.y, axis.z, 1.0 + a.dot(b)).normalized()

    def times(self, q: Quat) -> Quat:
        """Turns by `q` first, then by this."""
        i = self.w * q.x + self.x * q.w + self.y * q.z - self.z * q.y
        j = self.w * q.y - self.x * q.z + self.y * q.w + self.z * q.x
        k = self.w * q.z + self.x * q.y - self.y * q.x + self.z * q.w
        return Quat(i, j, k, self.w * q.w - self.x * q.x - self.y * q.y - self.z * q.z)

    def inverse(self) -> Quat:
        return Quat(-self.x, -self.y, -self.z, self.w)

    def rotate(self, v: Vec3) -> Vec3:
        a = 2.0 * (self.y * v.z - self.z * v.y)
        b = 2.0 * (self.z * v.x - self.x * v.z)
        c = 2.0 * (self.x * v.y - self.y * v.x)
        return Vec3(v.x + self.w * a + self.y * c - self.z * b, v.y + self.w * b + self.z * a - self.x * c,
            v.z + self.w * c + self.x * b - self.y * a)

    def forward(self) -> Vec3:
        """Where +Z ends up."""
        return Vec3(2.0 * (self.x * self.z + self.w * self.y), 2.0 * (self.y * self.z - self.w * self.x),
            1.0 - 2.0 * (self.x * self.x + self.y * self.y))

    def dot(self, q: Quat) -> float:
        return self.x * q.x + self.y * q.y + self.z * q.z + self.w * q.w

    def normalized(self) -> Quat:
        scale = 1.0 / math.sqrt(self.dot(self))
        return Quat(self.x * scale, self.y * scale, self.z * scale, self.w * scale)

    def blend(self, q: Quat, amount: float) -> Quat:
        """Part of the shorter way to `q`."""
        if amount >= 1.0:
            return q
        own = 1.0 - amount
        its = scalar.signed(amount, self.dot(q))
        return Quat(self.x * own + q.x * its, self.y * own + q.y * its, self.z * own + q.z * its,
            self.w * own + q.w * its).normalized()

    def _equals(self, q: Quat) -> bool:
        return self.x == q.x and self.y == q.y and self.z == q.z and self.w == q.w

    def is_rotation(self) -> bool:
        """Whether it is finite and about one unit long."""
        return abs(self.dot(self) - 1.0) <= 0.1


IDENTITY: Final = Quat(0.0, 0.0, 0.0, 1.0)
