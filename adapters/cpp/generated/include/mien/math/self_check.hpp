// Generated from mien/math/SelfCheck.hx. Do not edit.
#pragma once

#include "mien/math/exponential.hpp"
#include "mien/math/quat.hpp"
#include "mien/math/vec3.hpp"
#include "mien/support.hpp"

MIEN_EXACT_BEGIN
namespace mien {

/// Tells a host whether its build of Mien gives the same bits as every other.
class SelfCheck {
public:
    /// False if the compiler fused or reordered arithmetic, as `-ffast-math` does, or if a remainder has the wrong
    /// sign. Call it once, at start-up.
    static bool is_exact() {
        return probe() == kExpected && remainder(-7, 3) == -1 && remainder(7, -3) == 1;
    }

private:
    static constexpr double kExpected = 0.5323928471625341;

    /// Languages differ on its sign. No built-in controller depends on that, but one that a user writes may.
    static int remainder(int dividend, int divisor) {
        return dividend % divisor;
    }

    /// Each round turns by the last bits of the one before, so one wrong rounding changes the result.
    static double probe() {
        Vec3 point{0.1, 0.2, 0.3};
        for (int item = 0; item < 200; item++) {
            const double magnified = point.x * 1099511627776.0;
            const Quat turn = Quat::from_angles(6.0 * (magnified - std::floor(magnified)), 7.0 * point.z);
            const Vec3 turned = turn.rotate(point.cross(Vec3::kForward));
            point = turned.plus(Vec3{point.yaw() / 3.0, Exponential::exp(point.y), 0.5}).unit_or(Vec3::kLeft);
        }
        return point.x;
    }
};

}  // namespace mien
MIEN_EXACT_END
