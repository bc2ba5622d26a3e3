// Generated from mien/math/Vec3.hx. Do not edit.
#pragma once

#include "mien/math/trig.hpp"
#include "mien/support.hpp"

MIEN_EXACT_BEGIN
namespace mien {

/// A point or a direction, in metres. +Y is up; a character starts facing +Z, with +X on its left.
struct Vec3 {
    /// How far from the origin, along each axis, a command may name a point.
    static constexpr double kReach = 1000000.0;
    static const Vec3 kZero;
    static const Vec3 kLeft;
    static const Vec3 kForward;

    double x;
    double y;
    double z;

    /// The unit vector turned left by `yaw` and up by `pitch` from +Z.
    static Vec3 from_angles(double yaw, double pitch) {
        const double level = Trig::cos(pitch);
        return Vec3{level * Trig::sin(yaw), Trig::sin(pitch), level * Trig::cos(yaw)};
    }

    Vec3 plus(Vec3 other) const {
        return Vec3{x + other.x, y + other.y, z + other.z};
    }

    Vec3 minus(Vec3 other) const {
        return Vec3{x - other.x, y - other.y, z - other.z};
    }

    Vec3 scaled(double factor) const {
        return Vec3{x * factor, y * factor, z * factor};
    }

    Vec3 lerp(Vec3 other, double amount) const {
        return Vec3{x + (other.x - x) * amount, y + (other.y - y) * amount, z + (other.z - z) * amount};
    }

    double dot(Vec3 other) const {
        return x * other.x + y * other.y + z * other.z;
    }

    Vec3 cross(Vec3 other) const {
        return Vec3{y * other.z - z * other.y, z * other.x - x * other.z, x * other.y - y * other.x};
    }

    double length() const {
        return std::sqrt(x * x + y * y + z * z);
    }

    /// The unit vector in the same direction, or `fallback` if this one is too short to have any.
    Vec3 unit_or(Vec3 fallback) const {
        const double size = length();
        return size > 1e-9 ? scaled(1.0 / size) : fallback;
    }

    /// Shortened if it is longer than `limit`.
    Vec3 limited(double limit) const {
        const double size = length();
        return size > limit ? scaled(limit / size) : *this;
    }

    Vec3 with_y(double height) const {
        return Vec3{x, height, z};
    }

    /// Radians to the left of +Z.
    double yaw() const {
        return Trig::atan2(x, z);
    }

    /// Radians above the level.
    double pitch() const {
        return Trig::atan2(y, std::sqrt(x * x + z * z));
    }

    double angle_to(Vec3 other) const {
        return Trig::atan2(cross(other).length(), dot(other));
    }

    /// Whether it is finite and within `kReach`.
    bool is_place() const {
        return std::fabs(x) <= kReach && std::fabs(y) <= kReach && std::fabs(z) <= kReach;
    }

private:
    friend class WalkController;
    friend class GazeController;
    friend class Pose;

    bool equals(Vec3 other) const {
        return x == other.x && y == other.y && z == other.z;
    }
};

inline constexpr Vec3 Vec3::kZero{0.0, 0.0, 0.0};

inline constexpr Vec3 Vec3::kLeft{1.0, 0.0, 0.0};

inline constexpr Vec3 Vec3::kForward{0.0, 0.0, 1.0};

}  // namespace mien
MIEN_EXACT_END
