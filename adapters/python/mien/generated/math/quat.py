# Generated from mien/math/Quat.hx. Do not edit.

from __future__ import annotations

import math
from typing import Final, NamedTuple

from ..support import new_tuple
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
        return new_tuple(Quat, (trig.sin(0.5 * angle), 0.0, 0.0, trig.cos(0.5 * angle)))

    @staticmethod
    def about_y(angle: float) -> Quat:
        """Turns +Z to the left."""
        return new_tuple(Quat, (0.0, trig.sin(0.5 * angle), 0.0, trig.cos(0.5 * angle)))

    @staticmethod
    def about_z(angle: float) -> Quat:
        """Raises the left side."""
        return new_tuple(Quat, (0.0, 0.0, trig.sin(0.5 * angle), trig.cos(0.5 * angle)))

    @staticmethod
    def from_angles(yaw: float, pitch: float) -> Quat:
        """Aims +Z left by `yaw` and up by `pitch`, with no roll."""
        yaw_sine = trig.sin(0.5 * yaw)
        yaw_cosine = trig.cos(0.5 * yaw)
        dip_sine = trig.sin(-0.5 * pitch)
        dip_cosine = trig.cos(-0.5 * pitch)
        return new_tuple(Quat, (yaw_cosine * dip_sine, yaw_sine * dip_cosine, -yaw_sine * dip_sine,
            yaw_cosine * dip_cosine))

    @staticmethod
    def slight(x: float, y: float, z: float) -> Quat:
        """A slight turn by about these angles round each axis, with no trigonometry. Within 1% up to 20 degrees."""
        return new_tuple(Quat, (0.5 * x, 0.5 * y, 0.5 * z, 1.0)).normalized()

    @staticmethod
    def from_axes(a: Vec3, b: Vec3, c: Vec3) -> Quat:
        """The rotation that takes +X, +Y and +Z to three perpendicular unit vectors."""
        a_x, a_y, a_z = a
        b_x, b_y, b_z = b
        c_x, c_y, c_z = c
        # Each line is the same quaternion at another scale; the one chosen is far from zero.
        if a_x + b_y + c_z > 0.0:
            return new_tuple(Quat, (b_z - c_y, c_x - a_z, a_y - b_x, 1.0 + a_x + b_y + c_z)).normalized()
        if a_x > b_y and a_x > c_z:
            return new_tuple(Quat, (1.0 + a_x - b_y - c_z, a_y + b_x, c_x + a_z, b_z - c_y)).normalized()
        if b_y > c_z:
            return new_tuple(Quat, (a_y + b_x, 1.0 - a_x + b_y - c_z, b_z + c_y, c_x - a_z)).normalized()
        return new_tuple(Quat, (c_x + a_z, b_z + c_y, 1.0 - a_x - b_y + c_z, a_y - b_x)).normalized()

    @staticmethod
    def between(a: Vec3, b: Vec3) -> Quat:
        """The shortest turn from one unit vector to another."""
        if a.dot(b) < -0.999999:
            aside = a.cross(VEC3_FORWARD).cross(a).scaled(-1.0).unit_or(VEC3_LEFT)
            return new_tuple(Quat, (aside.x, aside.y, aside.z, 0.0))
        axis = a.cross(b)
        return new_tuple(Quat, (axis.x, axis.y, axis.z, 1.0 + a.dot(b))).normalized()

    def times(self, q: Quat) -> Quat:
        """Turns by `q` first, then by this."""
        x, y, z, w = self
        q_x, q_y, q_z, q_w = q
        i = w * q_x + x * q_w + y * q_z - z * q_y
        j = w * q_y - x * q_z + y * q_w + z * q_x
        k = w * q_z + x * q_y - y * q_x + z * q_w
        return new_tuple(Quat, (i, j, k, w * q_w - x * q_x - y * q_y - z * q_z))

    def inverse(self) -> Quat:
        return new_tuple(Quat, (-self.x, -self.y, -self.z, self.w))

    def rotate(self, v: Vec3) -> Vec3:
        x, y, z, w = self
        v_x, v_y, v_z = v
        a = 2.0 * (y * v_z - z * v_y)
        b = 2.0 * (z * v_x - x * v_z)
        c = 2.0 * (x * v_y - y * v_x)
        return new_tuple(Vec3, (v_x + w * a + y * c - z * b, v_y + w * b + z * a - x * c, v_z + w * c + x * b - y * a))

    def forward(self) -> Vec3:
        """Where +Z ends up."""
        x, y, z, w = self
        return new_tuple(Vec3, (2.0 * (x * z + w * y), 2.0 * (y * z - w * x), 1.0 - 2.0 * (x * x + y * y)))

    def dot(self, q: Quat) -> float:
        return self.x * q.x + self.y * q.y + self.z * q.z + self.w * q.w

    def normalized(self) -> Quat:
        scale = 1.0 / math.sqrt(self.dot(self))
        return new_tuple(Quat, (self.x * scale, self.y * scale, self.z * scale, self.w * scale))

    def blend(self, q: Quat, amount: float) -> Quat:
        """Part of the shorter way to `q`."""
        if amount >= 1.0:
            return q
        own = 1.0 - amount
        its = scalar.signed(amount, self.dot(q))
        return new_tuple(Quat, (self.x * own + q.x * its, self.y * own + q.y * its, self.z * own + q.z * its,
            self.w * own + q.w * its)).normalized()

    def _equals(self, q: Quat) -> bool:
        return self.x == q.x and self.y == q.y and self.z == q.z and self.w == q.w

    def is_rotation(self) -> bool:
        """Whether it is finite and about one unit long."""
        return abs(self.dot(self) - 1.0) <= 0.1


IDENTITY: Final = Quat(0.0, 0.0, 0.0, 1.0)
