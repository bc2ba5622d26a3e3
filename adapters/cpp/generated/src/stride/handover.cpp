// Generated from mien/stride/Handover.hx. Do not edit.
#include "mien/stride/handover.hpp"

#include "mien/body/foothold.hpp"
#include "mien/body/footing.hpp"
#include "mien/body/gait.hpp"
#include "mien/body/ground.hpp"
#include "mien/body/height.hpp"
#include "mien/body/route.hpp"
#include "mien/body/sole.hpp"
#include "mien/math/vec3.hpp"
#include "mien/stride/steps.hpp"

MIEN_EXACT_BEGIN
namespace mien {

bool Handover::is_rough(const Route& route, const Ground& ground) {
    if (!ground.is_in_use())
        return false;
    const Vec3 toes = Vec3::from_angles(route.heading(), 0.0);
    const Vec3 soon = route.velocity_in(0.4);
    const Vec3 way = soon.unit_or(toes);
    const Vec3 aside = Vec3{way.z, 0.0, -way.x}.scaled(0.15);
    double along = detail::minimum(kFurthest, 0.3 + 0.6 * soon.length());
    while (along > -0.3) {
        for (int side = 0; side < 2; side++) {
            const Vec3 ball = route.position().plus(way.scaled(along)).plus(aside.scaled(2.0 * side - 1.0));
            const Foothold hold = Sole::rest(ground, ball, toes, ground.under(ball));
            if (hold.ball.y == Height::kNowhere || hold.flaw >= Sole::kSound || hold.slope.length() > kSteepest)
                return true;
        }
        along -= 0.2;
    }
    return false;
}

void Handover::copy(const Gait& gait, Steps& steps) {
    for (int foot = 0; foot < 2; foot++) {
        steps.feet[foot] = foot == 0 ? gait.left() : gait.right();
        steps.slopes[foot] = foot == 0 ? gait.left_footing().slope : gait.right_footing().slope;
        steps.prints_[foot] = Foot{steps.feet[foot].ball, steps.feet[foot].heading, 0.0, 0.0};
    }
    steps.stance_ = gait.stance;
    steps.count_ = (gait.side_ > 0.0 ? 0.0 : 1.0) + detail::minimum(gait.progress_, 0.999);
    steps.is_stepping_ = gait.is_stepping();
    steps.is_swinging_ = false;
}

bool Handover::can_let_go(const Gait& gait) {
    return !gait.is_swinging() && gait.owed_ == 0;
}

void Handover::give_back(const Steps& steps, Gait& gait) {
    gait.left_ = planted(steps, 0);
    gait.right_ = planted(steps, 1);
    gait.left_footing_ = Footing{steps.slopes[0], Vec3::kZero};
    gait.right_footing_ = Footing{steps.slopes[1], Vec3::kZero};
    gait.side_ = steps.count() < 1.0 ? 1.0 : -1.0;
    gait.progress_ = steps.count() - std::floor(steps.count());
    gait.swing_share_ = 0.0;
    gait.is_stepping_ = steps.is_stepping();
}

Foot Handover::planted(const Steps& steps, int foot) {
    const double pitch = detail::maximum(0.0, steps.feet[foot].pitch);
    return Foot{steps.prints_[foot].ball, steps.prints_[foot].heading, pitch, pitch};
}

}  // namespace mien
MIEN_EXACT_END
