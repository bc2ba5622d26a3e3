// Generated from mien/math/Quat.hx. Do not edit.
#pragma once

#include "mien/math/scalar.hpp"
#include "mien/math/trig.hpp"
#include "mien/math/vec3.hpp"
#include "mien/support.hpp"

MIEN_EXACT_BEGIN
namespace mien {

/// A rotation, as a unit quaternion. Angles are radians, counter-clockwise seen from the tip of the axis.
struct Quat {
    static const Quat kIdentity;

    double x;
    double y;
    double z;
    double w;

    /// Tips +Z downward.
    static Quat about_x(double angle) {
        return Quat{Trig::sin(0.5 * angle), 0.0, 0.0, Trig::cos(0.5 * angle)};
    }

    /// Turns +Z to the left.
    static Quat about_y(double angle) {
        return Quat{0.0, Trig::sin(0.5 * angle), 0.0, Trig::cos(0.5 * angle)};
    }

    /// Raises the left side.
    static Quat about_z(double angle) {
        return Quat{0.0, 0.0, Trig::sin(0.5 * angle), Trig::cos(0.5 * angle)};
    }

    /// Aims +Z left by `yaw` and up by `pitch`, with no roll.
    static Quat from_angles(double yaw, double pitch) {
        const double yaw_sine = Trig::sin(0.5 * yaw);
        const double yaw_cosine = Trig::cos(0.5 * yaw);
        const double dip_sine = Trig::sin(-0.5 * pitch);
        const double dip_cosine = Trig::cos(-0.5 * pitch);
        return Quat{yaw_cosine * dip_sine, yaw_sine * dip_cosine, -yaw_sine * dip_sine, yaw_cosine * dip_cosine};
    }

    /// A slight turn by about these angles round each axis, with no trigonometry. Within 1% up to 20 degrees.
    static Quat slight(double x_value, double y_value, double z_value) {
        return Quat{0.5 * x_value, 0.5 * y_value, 0.5 * z_value, 1.0}.normalized();
    }

    /// The rotation that takes +X, +Y and +Z to three perpendicular unit vectors.
    static Quat from_axes(Vec3 a, Vec3 b, Vec3 c) {
        // Each line is the same quaternion at another scale; the one chosen is far from zero.
        if (a.x + b.y + c.z > 0.0)
            return Quat{b.z - c.y, c.x - a.z, a.y - b.x, 1.0 + a.x + b.y + c.z}.normalized();
        if (a.x > b.y && a.x > c.z)
            return Quat{1.0 + a.x - b.y - c.z, a.y + b.x, c.x + a.z, b.z - c.y}.normalized();
        if (b.y > c.z)
            return Quat{a.y + b.x, 1.0 - a.x + b.y - c.z, b.z + c.y, c.x - a.z}.normalized();
        return Quat{c.x + a.z, b.z + c.y, 1.0 - a.x - b.y + c.z, a.y - b.x}.normalized();
    }

    /// The shortest turn from one unit vector to another.
    static Quat between(Vec3 a, Vec3 b) {
        if (a.dot(b) < -0.999999) {
            const Vec3 aside = a.cross(Vec3::kForward).cross(a).scaled(-1.0).unit_or(Vec3::kLeft);
            return Quat{aside.x, aside.y, aside.z, 0.0};
        }
        const Vec3 axis = a.cross(b);
        return Quat{axis.x, axis.y, axis.z, 1.0 + a.dot(b)}.normalized();
    }

    /// Turns by `q` first, then by this.
    Quat times(Quat q) const {
        const double i = w * q.x + x * q.w + y * q.z - z * q.y;
        const double j = w * q.y - x * q.z + y * q.w + z * q.x;
        const double k = w * q.z + x * q.y - y * q.x + z * q.w;
        return Quat{i, j, k, w * q.w - x * q.x - y * q.y - z * q.z};
    }

    Quat inverse() const {
        return Quat{-x, -y, -z, w};
    }

    Vec3 rotate(Vec3 v) const {
        const double a = 2.0 * (y * v.z - z * v.y);
        const double b = 2.0 * (z * v.x - x * v.z);
        const double c = 2.0 * (x * v.y - y * v.x);
        return Vec3{v.x + w * a + y * c - z * b, v.y + w * b + z * a - x * c, v.z + w * c + x * b - y * a};
    }

    /// Where +Z ends up.
    Vec3 forward() const {
        return Vec3{2.0 * (x * z + w * y), 2.0 * (y * z - w * x), 1.0 - 2.0 * (x * x + y * y)};
    }

    double dot(Quat q) const {
        return x * q.x + y * q.y + z * q.z + w * q.w;
    }

    Quat normalized() const {
        const double scale = 1.0 / std::sqrt(dot(*this));
        return Quat{x * scale, y * scale, z * scale, w * scale};
    }

    /// Part of the shorter way to `q`.
    Quat blend(Quat q, double amount) const {
        if (amount >= 1.0)
            return q;
        const double own = 1.0 - amount;
        const double its = Scalar::signed_value(amount, dot(q));
        return Quat{x * own + q.x * its, y * own + q.y * its, z * own + q.z * its, w * own + q.w * its}.normalized();
    }

    /// Whether it is finite and about one unit long.
    bool is_rotation() const {
        return std::fabs(dot(*this) - 1.0) <= 0.1;
    }

private:
    friend class Eyes;
    friend class Pose;

    bool equals(Quat q) const {
        return x == q.x && y == q.y && z == q.z && w == q.w;
    }
};

inline constexpr Quat Quat::kIdentity{0.0, 0.0, 0.0, 1.0};

}  // namespace mien
MIEN_EXACT_END
