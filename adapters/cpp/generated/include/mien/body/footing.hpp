// Generated from mien/body/Footing.hx. Do not edit.
#pragma once

#include "mien/body/foot.hpp"
#include "mien/body/foothold.hpp"
#include "mien/math/quat.hpp"
#include "mien/math/vec3.hpp"
#include "mien/support.hpp"

MIEN_EXACT_BEGIN
namespace mien {

/// What uneven ground adds to one foot.
struct Footing {
    static const Footing kLevel;

    /// How much the sole rises for each metre along X and along Z.
    Vec3 slope;

    /// How far the foot has gone out of its way for a foothold.
    Vec3 shift;

    /// At a foothold, for a foot whose ball was `due` elsewhere.
    static Footing of(Foothold hold, Vec3 due) {
        return Footing{hold.slope, hold.ball.minus(due).with_y(0.0)};
    }

    /// The height of the ground under the ankle of a planted foot.
    double height_of(Foot foot) const {
        return foot.ball.y + slope.dot(foot.instep().minus(foot.ball));
    }

    /// About how many metres a foot is from where a level floor at `height` would have it.
    double misfit(Foot foot, double height) const {
        return std::fabs(foot.ball.y - height) + 0.2 * slope.length() + shift.length();
    }

    Footing lerp(Footing other, double amount) const {
        return Footing{slope.lerp(other.slope, amount), shift.lerp(other.shift, amount)};
    }

    Footing turned(Quat turn) const {
        return Footing{turn.rotate(slope), turn.rotate(shift)};
    }
};

inline constexpr Footing Footing::kLevel{Vec3::kZero, Vec3::kZero};

}  // namespace mien
MIEN_EXACT_END
