// Generated from mien/body/Pilot.hx. Do not edit.
#include "mien/body/pilot.hpp"

#include "mien/body/gait.hpp"
#include "mien/body/going.hpp"
#include "mien/body/ground.hpp"
#include "mien/body/probes.hpp"
#include "mien/body/route.hpp"
#include "mien/control/stage.hpp"
#include "mien/math/vec3.hpp"

MIEN_EXACT_BEGIN
namespace mien {

void Pilot::restart() {
    balked_ = 0.0;
    steering.restart();
}

bool Pilot::tick(Route& route, const Gait& gait, Ground& ground, double cruise, double time) {
    double speed = cruise;
    bool is_thwarted = false;
    if (pursuit.is_on) {
        speed = pursuit.tick(route, steering, cruise, time);
    } else if (route.has_waypoint() && steering.is_needed()) {
        steering.plan(route);
        is_thwarted = steering.is_thwarted(route);
    }
    if (route.has_waypoint() && steering.is_needed())
        speed = is_thwarted ? 0.0 : steering.steer(route, speed, pursuit.is_on ? pursuit.distance() : 0.0, time);
    if (ground.is_in_use()) {
        const Vec3 line = route.ahead();
        if (ground.probes.is_on())
            ground.probes.tick(route.position().scaled(ground.size), line.unit_or(Vec3::kZero));
        if (route.has_waypoint() && speed > 0.0) {
            speed = Going::speed(ground, route.position(), line, speed, gait.surge(line));
            balked_ = speed > 0.0 ? 0.0 : balked_ + Stage::kTick;
            is_thwarted = balked_ > 1.0 && !pursuit.is_on && ground.is_known();
        }
    }
    route.tick(speed, gait.speed_limit(route, cruise), gait.heading_limit(1.0), gait.heading_limit(-1.0));
    return !is_thwarted;
}

}  // namespace mien
MIEN_EXACT_END
