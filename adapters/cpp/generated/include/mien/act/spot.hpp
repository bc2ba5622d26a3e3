// Generated from mien/act/Spot.hx. Do not edit.
#pragma once

#include "mien/math/vec3.hpp"
#include "mien/support.hpp"

MIEN_EXACT_BEGIN
namespace mien {

/// A place as a tag gives it.
struct Spot {
    static constexpr int kUnnamed = -1;
    static constexpr int kViewer = -2;
    static const Spot kNowhere;

    /// Which of the host's places it is, or one of the above.
    int index;
    Vec3 point;

    /// Whether `point` is a direction from the character's head.
    bool is_direction;

    bool is_known() const {
        return index >= kViewer;
    }
};

inline constexpr Spot Spot::kNowhere{-3, Vec3::kZero, false};

}  // namespace mien
MIEN_EXACT_END
