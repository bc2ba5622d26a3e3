// Generated from mien/body/Foothold.hx. Do not edit.
#pragma once

#include "mien/math/vec3.hpp"
#include "mien/support.hpp"

MIEN_EXACT_BEGIN
namespace mien {

/// How a foot would rest at a place.
struct Foothold {
    /// The point of the sole under the ball.
    Vec3 ball;

    /// How much the sole rises for each metre along X and along Z.
    Vec3 slope;

    /// 0 on flat ground. Otherwise, the metres that a foot would go out of its way for better.
    double flaw;
};

}  // namespace mien
MIEN_EXACT_END
