// Generated from mien/body/Flight.hx. Do not edit.
#pragma once

#include "mien/body/height.hpp"
#include "mien/math/vec3.hpp"
#include "mien/support.hpp"

MIEN_EXACT_BEGIN
namespace mien {

/// A ramp, a platform or a flight of stairs: a rectangle of ground that rises from one end to the other.
struct Flight {
    /// The middle of its lower end.
    Vec3 foot;

    /// From there to the middle of its upper end.
    Vec3 span;
    double width;

    /// How many risers it has, or 0 if it is smooth.
    int steps;

    /// `Height.kNowhere` beyond its sides and ends.
    double height_at(Vec3 point) const {
        const double x = point.x - foot.x;
        const double z = point.z - foot.z;
        const double square = span.x * span.x + span.z * span.z;
        const double along = (x * span.x + z * span.z) / square;
        const double across = x * span.z - z * span.x;

        // The ends reach a hair further, so that rounding leaves no crack between two that meet.
        if (std::fabs(along - 0.5) > 0.500001 || 4.0 * across * across > width * width * square)
            return Height::kNowhere;
        return foot.y + span.y * (steps == 0 ? along : detail::minimum(1.0, (std::floor(along * steps) + 1.0) / steps));
    }
};

}  // namespace mien
MIEN_EXACT_END
