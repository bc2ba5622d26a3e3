// Generated from mien/gesture/PointPlan.hx. Do not edit.
#pragma once

#include "mien/gesture/hand.hpp"
#include "mien/math/vec3.hpp"
#include "mien/support.hpp"

MIEN_EXACT_BEGIN
namespace mien {

/// A point or a reach that has been asked for.
struct PointPlan {
    static const PointPlan kNone;

    /// In the world.
    Vec3 target;
    Hand hand;
    bool reaches;

    /// When the hand should get there, and when it should leave.
    double stroke;
    double release;
};

inline constexpr PointPlan PointPlan::kNone{Vec3::kZero, Hand::Auto, false, 0.0, 0.0};

}  // namespace mien
MIEN_EXACT_END
