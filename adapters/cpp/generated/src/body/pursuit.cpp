// Generated from mien/body/Pursuit.hx. Do not edit.
#include "mien/body/pursuit.hpp"

#include "mien/body/pathfinder.hpp"
#include "mien/body/route.hpp"
#include "mien/body/steering.hpp"
#include "mien/math/scalar.hpp"

MIEN_EXACT_BEGIN
namespace mien {

void Pursuit::begin() {
    is_on = true;
    is_waiting_ = true;
    target_ = Mover::kUnseen;
    drift_ = Vec3::kZero;
}

void Pursuit::sample(Vec3 point, double apart, double time) {
    target_ = target_.seen_at(point, time);
    distance_ = apart;
}

double Pursuit::tick(Route& route, Steering& steering, double cruise, double time) {
    const double size = steering.pathfinder.size;
    const Vec3 point = target_.position_at(time).scaled(1.0 / size);
    drift_ = drift_.lerp(target_.velocity_at(time), 0.04);
    if (drift_.length() < 1e-6)
        drift_ = Vec3::kZero;
    route.head_for(point);
    steering.plan(route);
    const Vec3 line = route.ahead();
    const double excess = (steering.remaining() - distance_) / size;

    // It matches the target's speed and makes up any distance, but keeps room to stop if the target does.
    const double receding = detail::maximum(0.0, drift_.dot(line.unit_or(Vec3::kZero))) / std::sqrt(size);
    const double stoppable = std::sqrt(2.0 * Route::kBraking * detail::maximum(0.0, excess + 0.1));
    const double speed = detail::minimum(receding + 1.1 * excess, stoppable);
    is_waiting_ = steering.pathfinder.is_lost() || (is_waiting_ ? excess < kSlack : speed < 0.12);
    if (!is_waiting_)
        return Scalar::clamp(speed, detail::minimum(0.25, cruise), cruise);
    route.drop_waypoints();
    if (std::fabs(Trig::wrap(line.yaw() - route.heading())) > kAskance && line.length() > 0.3)
        route.face(point);
    return cruise;
}

}  // namespace mien
MIEN_EXACT_END
