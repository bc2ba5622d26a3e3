// Generated from mien/gesture/Bulk.hx. Do not edit.
#pragma once

#include "mien/math/placement.hpp"
#include "mien/math/quat.hpp"
#include "mien/math/scalar.hpp"
#include "mien/math/vec3.hpp"
#include "mien/support.hpp"

MIEN_EXACT_BEGIN
namespace mien {

/// A rounded column of flesh, oval in section, that stands along the Y axis of its frame.
struct Bulk {
    Placement frame;

    /// Half of the length of its straight part.
    double height;

    /// Its radii across, and from front to back.
    double width;
    double depth;

    /// About the shortest move that takes a ball out of it.
    Vec3 push(Vec3 centre, double radius) const {
        const Vec3 p = frame.to_local(centre);
        const double across = width + radius;
        const double through = depth + radius;
        const double x = p.x / across;
        const double y = (p.y - Scalar::clamp(p.y, -height, height)) / through;
        const double z = p.z / through;
        const double square = x * x + y * y + z * z;
        if (square >= 1.0)
            return Vec3::kZero;

        // The way out flips at the very middle, so the push fades to nothing there.
        const double out = std::sqrt(square);
        const Vec3 slope{x / across, y / through, z / through};
        return frame.rotation.rotate(slope.scaled(out * (1.0 - out) / (slope.dot(slope) + 0.03 / (through * through))));
    }
};

}  // namespace mien
MIEN_EXACT_END
