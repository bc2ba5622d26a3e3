// Generated from mien/body/Steering.hx. Do not edit.
#include "mien/body/steering.hpp"

#include "mien/body/mover.hpp"
#include "mien/body/route.hpp"
#include "mien/control/stage.hpp"
#include "mien/math/quat.hpp"
#include "mien/math/scalar.hpp"

MIEN_EXACT_BEGIN
namespace mien {

bool Steering::is_needed() const {
    return pathfinder.obstacles.size() > 0 || neighbours.movers.size() > 0;
}

void Steering::restart() {
    pathfinder.forget();
    nearest_ = Obstacle::kFar;
    stalled_ = 0.0;
    yielding_ = 0.0;
}

bool Steering::is_thwarted(const Route& route) const {
    return pathfinder.is_lost() || stalled_ > kPatience || (route.is_on_last_leg() && !pathfinder.admits(waypoint_));
}

void Steering::plan(Route& route) {
    const double size = pathfinder.size;
    const Vec3 here = route.position().scaled(size).with_y(0.0);
    while (!route.is_on_last_leg() && !pathfinder.admits(route.waypoint().scaled(size).with_y(0.0)))
        route.skip();
    const Vec3 target = route.waypoint().scaled(size).with_y(0.0);
    if (target.minus(waypoint_).length() > 0.0)
        nearest_ = Obstacle::kFar;
    waypoint_ = target;
    pathfinder.update(here, waypoint_);
    remaining_ = pathfinder.aim(waypoint_).minus(here).length() + pathfinder.beyond();
    stalled_ += Stage::kTick;
    if (remaining_ < nearest_ - 0.1 * size) {
        nearest_ = remaining_;
        stalled_ = 0.0;
    }
}

double Steering::steer(Route& route, double cruise, double shortfall, double time) {
    const double size = pathfinder.size;
    const Vec3 here = route.position().scaled(size).with_y(0.0);
    const double pace = detail::maximum(cruise, 0.3) * std::sqrt(size);
    double speed = cruise;
    double left = route.is_on_last_leg() ? remaining_ - shortfall : Obstacle::kFar;

    // If someone has its place, it waits a little way off, and not for long.
    if (shortfall == 0.0 && left < kHorizon * size && neighbours.occupy(waypoint_, Pathfinder::kBody * size, time)) {
        left = detail::maximum(0.0, left - size);
        speed = detail::minimum(speed, std::sqrt(Route::kBraking * left / size));
        stalled_ += 6.0 * Stage::kTick;
    }
    const Vec3 line = pathfinder.aim(waypoint_).minus(here);
    const Vec3 way = line.unit_or(Vec3::kZero);
    const double horizon = detail::minimum(kHorizon * size, left);
    const bool is_barred = run_among_people(here, way, pace, time) < horizon;
    weigh_yielding(here, is_barred, time);
    if (yielding_ > 0.0) {
        speed = yielding_ < kYieldWait
            ? 0.0 : detail::minimum(0.7, swerve_from(route, escape_, pace, 1.5 * size, time));
    } else if (is_barred) {
        speed = detail::minimum(speed, swerve_from(route, way, pace, horizon, time));
        if (!route.is_on_last_leg() && remaining_ < 1.2 * size)
            route.skip();
    } else {
        swerve_ = 0.0;
        if (pathfinder.beyond() > 0.0) {
            route.divert(line.scaled(1.0 / size));
            speed = Route::speed_before(line, pathfinder.next_leg(waypoint_), line.length() / size, speed);
        }
    }
    for (const Obstacle& obstacle : pathfinder.obstacles)
        speed = fend(route, obstacle.line_from(here), obstacle.radius, 1.0, speed);
    for (int index = 0; index < neighbours.movers.size(); index++) {
        const Mover mover = neighbours.movers[index];
        if (!mover.is_stale(time))
            speed = fend(route, mover.position_at(time).minus(here), neighbours.radii[index], 0.5, speed);
    }
    return speed < 0.05 ? 0.0 : speed;
}

void Steering::weigh_yielding(Vec3 here, bool is_barred, double time) {
    yielding_ = detail::maximum(0.0, yielding_ - Stage::kTick);
    jammed_ = is_barred && yielding_ == 0.0 && stalled_ > 0.0 ? jammed_ + Stage::kTick : 0.0;
    if (jammed_ > 1.0) {
        escape_ = Quat::about_y(0.6).rotate(neighbours.retreat(here, 0.75 * pathfinder.size, time));
        yielding_ = escape_.length() > 0.0 ? kYieldWait + 2.0 : 0.0;
    }
}

double Steering::swerve_from(Route& route, Vec3 way, double pace, double horizon, double time) {
    const double size = pathfinder.size;
    const Vec3 here = route.position().scaled(size).with_y(0.0);
    const double before = swerve_;
    double least = Obstacle::kFar;
    double room = 0.0;
    for (int index = -kFan; index < kFan + 1; index++) {
        const double angle = index * kFanStep;
        const Vec3 direction = Quat::about_y(angle).rotate(way);
        const double free = run(here, direction, pace, time);
        const double share = detail::minimum(1.0, free / horizon);
        const double cramp = 0.7 * (1.0 - share) + 0.8 * (1.0 - Scalar::ramp(free, 0.0, 0.5 * size));
        const double habit = 0.15 * std::fabs(angle - before) + (index > 0 ? 0.12 : 0.0);
        const double cost = direction.scaled(share).minus(way).length() + cramp + habit;
        if (cost < least) {
            least = cost;
            swerve_ = angle;
            room = free / size;
        }
    }
    route.divert(Quat::about_y(swerve_).rotate(way).scaled(detail::minimum(room, horizon / size)));
    return room / 0.7;
}

double Steering::run_among_people(Vec3 here, Vec3 way, double pace, double time) const {
    return neighbours.run(here, way.scaled(pace), (Pathfinder::kBody + kComfort) * pathfinder.size, waypoint_, time);
}

double Steering::run(Vec3 here, Vec3 way, double pace, double time) const {
    const double size = pathfinder.size;
    double free = run_among_people(here, way, pace, time);
    for (const Obstacle& obstacle : pathfinder.obstacles)
        free = detail::minimum(free, obstacle.run(here, way, (Pathfinder::kBody + 0.02) * size));
    return free;
}

double Steering::fend(Route& route, Vec3 line, double radius, double share, double speed) const {
    const double gap = share * detail::maximum(0.0, (line.length() - radius) / pathfinder.size - Pathfinder::kBody);
    if (gap > 2.0)
        return speed;
    const Vec3 toward = line.unit_or(Vec3::kZero);
    route.restrain(toward, detail::minimum(std::sqrt(6.0 * gap), 8.0 * gap));
    const double closing = route.ahead().unit_or(Vec3::kZero).dot(toward);
    return closing > 0.05 ? detail::minimum(speed, std::sqrt(2.0 * Route::kBraking * gap) / closing) : speed;
}

}  // namespace mien
MIEN_EXACT_END
