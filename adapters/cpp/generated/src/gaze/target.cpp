// Generated from mien/gaze/Target.hx. Do not edit.
#include "mien/gaze/target.hpp"

#include "mien/math/scalar.hpp"

MIEN_EXACT_BEGIN
namespace mien {

MIEN_HOT bool Target::sample(Vec3 point, double time, double longest_gap, Vec3 eye) {
    const double elapsed = time - sampled_;
    const double most = 2.0 * kFastestPursuit * detail::maximum(elapsed, 0.002);
    const bool continues = elapsed <= longest_gap && are_within(point.minus(eye), position_.minus(eye), most);
    if (!continues) {
        velocity_ = Vec3::kZero;
    } else if (elapsed >= 0.001) {
        velocity_ = point.minus(position_).scaled(1.0 / elapsed);
        gap_ = elapsed;
    }
    position_ = point;
    sampled_ = time;
    return continues;
}

bool Target::are_within(Vec3 a, Vec3 b, double angle) {
    const Vec3 across = a.cross(b);
    const double bound = 0.99 * angle * a.dot(b);
    return (bound > 0.0 && across.dot(across) < bound * bound) || a.angle_to(b) <= angle;
}

void Target::forget() {
    sampled_ = Stage::kLongAgo;
}

Vec3 Target::at(double time) const {
    const double elapsed = time - sampled_;
    const double overdue = 1.5 * gap_ + 2.0 * Stage::kTick;
    const double lead = detail::minimum(elapsed, overdue) * (1.0 - Scalar::ramp(elapsed, overdue, 2.0 * overdue));
    return position_.plus(velocity_.scaled(lead));
}

}  // namespace mien
MIEN_EXACT_END
