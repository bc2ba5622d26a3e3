// Generated from mien/body/Obstacle.hx. Do not edit.
#pragma once

#include "mien/math/scalar.hpp"
#include "mien/math/vec3.hpp"
#include "mien/support.hpp"

MIEN_EXACT_BEGIN
namespace mien {

/// All within `radius` of a line on the floor: a wall with round ends, or a pillar if the line is a point.
struct Obstacle {
    static constexpr double kFar = 1000000000.0;

    Vec3 start;
    Vec3 end;
    double radius;

    /// From a point on the floor to the nearest point of its line.
    Vec3 line_from(Vec3 point) const {
        const Vec3 span = end.minus(start);
        const double share = point.minus(start).dot(span) / detail::maximum(span.dot(span), 1e-12);
        return start.lerp(end, Scalar::clamp(share, 0.0, 1.0)).minus(point);
    }

    /// How far a point is from its surface.
    double gap(Vec3 point) const {
        return line_from(point).length() - radius;
    }

    /// How far a point can go along the unit vector `way` before it is within `margin`, or `kFar`. One that is already
    /// that near may come no nearer.
    double run(Vec3 point, Vec3 way, double margin) const {
        const double reach = detail::maximum(0.0001,
            detail::minimum(radius + margin, line_from(point).length() - 0.0001));
        const double ends = detail::minimum(meeting(start.minus(point), way, reach),
            meeting(end.minus(point), way, reach));
        const Vec3 span = end.minus(start);
        const Vec3 normal = Vec3{span.z, 0.0, -span.x}.unit_or(Vec3::kZero);
        const double aside = point.minus(start).dot(normal);
        const double closing = aside > 0.0 ? -way.dot(normal) : way.dot(normal);
        if (closing < 1e-9 || std::fabs(aside) < reach)
            return ends;
        const double distance = (std::fabs(aside) - reach) / closing;
        const double along = point.plus(way.scaled(distance)).minus(start).dot(span);
        return along >= 0.0 && along <= span.dot(span) ? distance : ends;
    }

    /// When a point that leaves the origin at `velocity` enters a circle, or `kFar`.
    static double meeting(Vec3 centre, Vec3 velocity, double reach) {
        const double closing = centre.dot(velocity);
        const double square = velocity.dot(velocity);
        const double room = closing * closing - square * (centre.dot(centre) - reach * reach);
        return closing <= 1e-9 || room <= 0.0 ? kFar : detail::maximum(0.0, (closing - std::sqrt(room)) / square);
    }
};

}  // namespace mien
MIEN_EXACT_END
