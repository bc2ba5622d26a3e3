// Generated from mien/body/Climb.hx. Do not edit.
#include "mien/body/climb.hpp"

#include "mien/body/gait.hpp"
#include "mien/body/route.hpp"
#include "mien/math/scalar.hpp"
#include "mien/math/vec3.hpp"

MIEN_EXACT_BEGIN
namespace mien {

void Climb::stop() {
    stoop_ = 0.0;
    rate_ = 0.0;
}

void Climb::tick(Route& route, const Gait& gait) {
    const double speed = route.velocity().length();
    const double rise = gait.support(speed) - gait.overreach(route) - route.position().y;

    // Going down, the leg is at full stretch before its foot lands.
    const double seconds = detail::maximum(0.15, gait.seconds_to_land(speed) - (rise < 0.0 ? 0.13 : 0.0));
    rate_ = Scalar::lerp(rate_, rise / seconds, detail::minimum(1.0, 20.0 * route.interval));
    stoop_ = Scalar::lerp(stoop_, 0.6 * Scalar::clamp(rate_, 0.0, 0.3), 0.06);
    if (std::fabs(rise) + std::fabs(rate_) + stoop_ < 1e-6)
        stop();
    route.lift_to(route.position().y + rate_ * route.interval);
}

}  // namespace mien
MIEN_EXACT_END
