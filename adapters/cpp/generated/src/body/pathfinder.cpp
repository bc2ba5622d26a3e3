// Generated from mien/body/Pathfinder.hx. Do not edit.
#include "mien/body/pathfinder.hpp"

MIEN_EXACT_BEGIN
namespace mien {

void Pathfinder::add(Obstacle obstacle) {
    obstacles.push(obstacle);
    while (corners_.size() < 8 * obstacles.size()) {
        corners_.push(Vec3::kZero);
        costs_.push(0.0);
        onward_.push(kGoal);
        is_closed_.push(false);
    }
    forget();
}

void Pathfinder::clear() {
    obstacles.clear();
    forget();
}

void Pathfinder::forget() {
    has_plan_ = false;
    is_lost_ = false;
    aimed_ = kGoal;
}

bool Pathfinder::admits(Vec3 point) const {
    return is_roomy(point, kBody * size);
}

void Pathfinder::update(Vec3 here, Vec3 target) {
    const bool is_stale = !has_plan_ || target.minus(goal_).length() > 0.4 * size;
    if (is_stale || (!is_lost_ && !is_clear(here, place(aimed_, target), kBody * size)))
        plan(here, target);
    while (aimed_ != kGoal && (here.minus(corners_[aimed_]).length() < 0.05 * size
            || is_clear(here, place(onward_[aimed_], target), kRoom * size))) {
        aimed_ = onward_[aimed_];
    }
}

Vec3 Pathfinder::aim(Vec3 target) const {
    return place(aimed_, target);
}

Vec3 Pathfinder::next_leg(Vec3 target) const {
    return aimed_ == kGoal ? Vec3::kZero : place(onward_[aimed_], target).minus(corners_[aimed_]);
}

double Pathfinder::beyond() const {
    return aimed_ == kGoal ? 0.0 : costs_[aimed_];
}

Vec3 Pathfinder::place(int index, Vec3 target) const {
    return index == kGoal ? target : corners_[index];
}

void Pathfinder::plan(Vec3 here, Vec3 target) {
    forget();
    has_plan_ = true;
    goal_ = target;
    if (is_clear(here, goal_, kRoom * size))
        return;
    const int count = 8 * obstacles.size();
    for (int index = 0; index < count; index++) {
        const Obstacle obstacle = obstacles[index >> 3];
        const Vec3 centre = (index & 4) == 0 ? obstacle.end : obstacle.start;
        corners_[index] = centre.plus(outward(index).scaled((obstacle.radius + 1.15 * kRoom * size) / kCosine));
        costs_[index] = Obstacle::kFar;
        is_closed_[index] = !is_roomy(corners_[index], kRoom * size);
    }
    int latest = kGoal;
    while (latest == kGoal || !is_clear(here, corners_[latest], kRoom * size)) {
        double least = Obstacle::kFar;
        int best = kGoal;
        for (int index = 0; index < count; index++) {
            if (is_closed_[index])
                continue;
            relax(latest, index);
            const double estimate = costs_[index] + corners_[index].minus(here).length();
            if (estimate < least) {
                least = estimate;
                best = index;
            }
        }
        is_lost_ = best == kGoal;
        if (is_lost_)
            return;
        is_closed_[best] = true;
        latest = best;
    }
    aimed_ = latest;
}

void Pathfinder::relax(int source, int index) {
    const Vec3 start = place(source, goal_);
    const Vec3 line = corners_[index].minus(start);
    const double cost = (source == kGoal ? 0.0 : costs_[source]) + line.length();

    // A shortest way only grazes an octagon, which rules out most lines cheaply.
    if (cost >= costs_[index] || (source != kGoal
            && std::fabs(line.dot(outward(index))) > 1.01 * kSine * line.length())) {
        return;
    }
    if (is_clear(start, corners_[index], kRoom * size)) {
        costs_[index] = cost;
        onward_[index] = source;
    }
}

Vec3 Pathfinder::outward(int index) const {
    const Obstacle obstacle = obstacles[index >> 3];
    const Vec3 axis = obstacle.end.minus(obstacle.start).unit_or(Vec3::kForward).scaled((index & 4) == 0 ? 1.0 : -1.0);
    const Vec3 aside = Vec3{axis.z, 0.0, -axis.x}.scaled((index & 2) == 0 ? 1.0 : -1.0);
    return (index & 1) == 0 ? axis.scaled(kCosine).plus(aside.scaled(kSine))
        : axis.scaled(kSine).plus(aside.scaled(kCosine));
}

bool Pathfinder::is_roomy(Vec3 point, double margin) const {
    for (const Obstacle& obstacle : obstacles) {
        if (obstacle.gap(point) < margin)
            return false;
    }
    return true;
}

bool Pathfinder::is_clear(Vec3 start, Vec3 end, double margin) const {
    const Vec3 line = end.minus(start);
    const Vec3 way = line.unit_or(Vec3::kZero);
    for (const Obstacle& obstacle : obstacles) {
        if (obstacle.run(start, way, detail::minimum(margin, obstacle.gap(end) - 0.0001)) < line.length())
            return false;
    }
    return true;
}

}  // namespace mien
MIEN_EXACT_END
