// Generated from mien/gaze/Angles.hx. Do not edit.
#pragma once

#include "mien/math/scalar.hpp"
#include "mien/math/trig.hpp"
#include "mien/math/vec3.hpp"
#include "mien/support.hpp"

MIEN_EXACT_BEGIN
namespace mien {

/// A direction as radians to the left of straight ahead, and above it.
struct Angles {
    static const Angles kAhead;

    double yaw;
    double pitch;

    static Angles of(Vec3 direction) {
        return Angles{direction.yaw(), direction.pitch()};
    }

    /// Something near dead behind counts as being on the side of `side`, so that gaze does not flick across.
    Angles kept_to(double side) const {
        const bool crosses = std::fabs(yaw) > 155.0 * Trig::kDegree && yaw * side < 0.0;
        return crosses ? Angles{yaw + Scalar::signed_value(2.0 * Trig::kPi, side), pitch} : *this;
    }

    Angles lerp(Angles other, double amount) const {
        return Angles{Scalar::lerp(yaw, other.yaw, amount), Scalar::lerp(pitch, other.pitch, amount)};
    }

    double distance_to(Angles other) const {
        return std::sqrt(squared_distance_to(other));
    }

    double squared_distance_to(Angles other) const {
        return (other.yaw - yaw) * (other.yaw - yaw) + (other.pitch - pitch) * (other.pitch - pitch);
    }

    /// Straight up or down, every yaw is the same direction: this lets it fade to zero on the way there.
    Angles calmed_at_poles() const {
        return Angles{yaw * (1.0 - Scalar::smoothstep(std::fabs(pitch), 68.0 * Trig::kDegree, 85.0 * Trig::kDegree)),
            pitch};
    }

    /// Pulled inside an eye's reach: `range` to either side, and less up and down.
    Angles within(double range) const {
        const double tall = pitch * (pitch > 0.0 ? 1.0 / 0.7 : 1.0 / 0.85);
        const double square = yaw * yaw + tall * tall;
        if (square <= range * range)
            return *this;
        const double share = range / std::sqrt(square);
        return Angles{yaw * share, pitch * share};
    }
};

inline constexpr Angles Angles::kAhead{0.0, 0.0};

}  // namespace mien
MIEN_EXACT_END
