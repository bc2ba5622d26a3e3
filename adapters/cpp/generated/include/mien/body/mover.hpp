// Generated from mien/body/Mover.hx. Do not edit.
#pragma once

#include "mien/control/stage.hpp"
#include "mien/math/vec3.hpp"
#include "mien/support.hpp"

MIEN_EXACT_BEGIN
namespace mien {

/// Someone on the floor, known from samples that may come at any rate.
struct Mover {
    static const Mover kUnseen;

    Vec3 position;
    Vec3 velocity;
    double sampled;

    /// After one more sample.
    Mover seen_at(Vec3 point, double time) const {
        const Vec3 place = point.with_y(0.0);
        const double elapsed = time - sampled;
        if (elapsed < 0.001 || is_stale(time))
            return Mover{place, velocity_at(time), time};
        const Vec3 measured = place.minus(position).scaled(1.0 / elapsed).limited(6.0);
        return Mover{place, velocity.lerp(measured, elapsed / (elapsed + 0.1)), time};
    }

    bool is_stale(double time) const {
        return time - sampled > kMemory;
    }

    Vec3 position_at(double time) const {
        return position.plus(velocity_at(time).scaled(detail::minimum(time - sampled, 0.15)));
    }

    Vec3 velocity_at(double time) const {
        return is_stale(time) ? Vec3::kZero : velocity;
    }

private:
    /// Seconds after which a sample says nothing of how it moves.
    static constexpr double kMemory = 0.5;
};

inline constexpr Mover Mover::kUnseen{Vec3::kZero, Vec3::kZero, Stage::kLongAgo};

}  // namespace mien
MIEN_EXACT_END
