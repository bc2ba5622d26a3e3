// Generated from mien/body/Loan.hx. Do not edit.
#pragma once

#include "mien/math/placement.hpp"
#include "mien/math/quat.hpp"
#include "mien/math/scalar.hpp"
#include "mien/math/vec3.hpp"
#include "mien/support.hpp"

MIEN_EXACT_BEGIN
namespace mien {

/// How far walking has lent its limbs to the stride controller, over one tick.
struct Loan {
    static const Loan kNone;

    /// From 0 to 1, at the two ends of the tick.
    double before;
    double after;

    /// Whether the borrowed feet have still to come to a stand.
    bool is_stepping;

    /// How the floor has moved since the tick.
    Placement moved;

    Loan carried(Placement move) const {
        return after == 0.0 ? *this : Loan{before, after, is_stepping, move.child(moved.position, moved.rotation)};
    }

    double at(double blend) const {
        return before + after == 0.0 ? 0.0 : Scalar::smoothstep(Scalar::lerp(before, after, blend), 0.0, 1.0);
    }
};

inline constexpr Loan Loan::kNone{0.0, 0.0, false, Placement::kOrigin};

}  // namespace mien
MIEN_EXACT_END
