// Generated from mien/body/Neighbours.hx. Do not edit.
#include "mien/body/neighbours.hpp"

#include "mien/body/obstacle.hpp"
#include "mien/math/scalar.hpp"

MIEN_EXACT_BEGIN
namespace mien {

void Neighbours::notice(int id, Vec3 point, double radius, double time, Vec3 here) {
    while (ids_.size() < kMost) {
        ids_.push(-1);
        movers.push(Mover::kUnseen);
        radii.push(0.0);
    }
    int slot = ids_.index_of(id);
    if (slot < 0) {
        double furthest = point.minus(here).with_y(0.0).length();
        for (int index = 0; index < kMost; index++) {
            const Mover mover = movers[index];
            const double distance = mover.is_stale(time)
                ? Obstacle::kFar : mover.position.minus(here).with_y(0.0).length();
            if (distance > furthest) {
                furthest = distance;
                slot = index;
            }
        }
        if (slot < 0)
            return;
        ids_[slot] = id;
        movers[slot] = Mover::kUnseen;
    }
    movers[slot] = movers[slot].seen_at(point, time);
    radii[slot] = radius;
}

double Neighbours::run(Vec3 here, Vec3 velocity, double margin, Vec3 goal, double time) const {
    double seconds = Obstacle::kFar;
    for (int index = 0; index < movers.size(); index++) {
        const Mover mover = movers[index];
        if (mover.is_stale(time))
            continue;

        // Whoever is behind must look out for themselves.
        const Vec3 line = mover.position_at(time).minus(here);
        if (line.dot(velocity) > -0.3 * line.length() * velocity.length()) {
            const double room = Scalar::clamp(mover.position.minus(goal).length() - radii[index], 0.65 * margin,
                margin);
            const double reach = 0.98 * detail::minimum(radii[index] + room, line.length());
            seconds = detail::minimum(seconds, Obstacle::meeting(line, velocity.minus(mover.velocity), reach));
        }
    }
    return seconds * velocity.length();
}

bool Neighbours::occupy(Vec3 point, double margin, double time) const {
    for (int index = 0; index < movers.size(); index++) {
        const Mover mover = movers[index];
        const bool is_standing = !mover.is_stale(time) && mover.velocity.length() < 0.5;
        if (is_standing && mover.position.minus(point).length() < radii[index] + margin)
            return true;
    }
    return false;
}

Vec3 Neighbours::retreat(Vec3 here, double margin, double time) const {
    Vec3 away = Vec3::kZero;
    for (int index = 0; index < movers.size(); index++) {
        const Vec3 line = movers[index].position.minus(here);
        if (!movers[index].is_stale(time) && line.length() < radii[index] + margin && line.dot(kPrecedence) > 0.0)
            away = away.minus(line.unit_or(Vec3::kZero));
    }
    return away.unit_or(Vec3::kZero);
}

}  // namespace mien
MIEN_EXACT_END
