// Generated from mien/body/Route.hx. Do not edit.
#include "mien/body/route.hpp"

#include "mien/math/quat.hpp"
#include "mien/math/scalar.hpp"

MIEN_EXACT_BEGIN
namespace mien {

Route::Route() {
    // Room for `head_for`, which may not allocate.
    waypoints_.push(Vec3::kZero);
    waypoints_.clear();
}

void Route::place(Vec3 point, double facing) {
    position_ = point;
    velocity_ = Vec3::kZero;
    wanted_velocity_ = Vec3::kZero;
    heading_ = facing;
    wanted_heading_ = facing;
    turn_rate_ = 0.0;
}

void Route::clear() {
    drop_waypoints();
    wanted_heading_ = heading_ + turn_rate_ * std::fabs(turn_rate_) / (2.0 * kTurnAcceleration);
}

void Route::add(Vec3 point) {
    waypoints_.push(point);
}

void Route::drop_waypoints() {
    waypoints_.clear();
    next_ = 0;
}

void Route::head_for(Vec3 point) {
    drop_waypoints();
    add(point);
}

bool Route::has_waypoint() const {
    return next_ < waypoints_.size();
}

bool Route::is_on_last_leg() const {
    return next_ >= waypoints_.size() - 1;
}

Vec3 Route::waypoint() const {
    return waypoints_[next_];
}

void Route::skip() {
    next_++;
}

Vec3 Route::ahead() const {
    return diversion_.length() > 0.0 || !has_waypoint() ? diversion_ : to_waypoint(next_);
}

void Route::divert(Vec3 line) {
    diversion_ = line;
}

void Route::restrain(Vec3 toward, double most) {
    velocity_ = velocity_.minus(toward.scaled(detail::maximum(0.0, velocity_.dot(toward) - most)));
}

void Route::lift_to(double height) {
    position_ = position_.with_y(height);
}

void Route::carry(Placement move, double angle) {
    position_ = move.to_world(position_);
    velocity_ = move.rotation.rotate(velocity_);
    heading_ += angle;
    wanted_heading_ += angle;
    const int end = waypoints_.size();
    for (int index = next_; index < end; index++)
        waypoints_[index] = move.to_world(waypoints_[index]);
}

void Route::turn_by(double angle) {
    wanted_heading_ = heading_ + angle;
}

void Route::face(Vec3 point) {
    const Vec3 line = point.minus(position_).with_y(0.0);
    if (line.length() > 0.01 && (next_ >= waypoints_.size() || to_waypoint(next_).length() <= kShuffleRange))
        wanted_heading_ = heading_ + Trig::wrap(line.yaw() - heading_);
}

bool Route::is_at_rest() const {
    return next_ >= waypoints_.size() && velocity_.length() == 0.0 && heading_ == wanted_heading_;
}

bool Route::is_still() const {
    return (is_held_ || !has_waypoint()) && velocity_.length() == 0.0 && heading_ == wanted_heading_;
}

void Route::tick(double speed, double fastest, double leftmost, double rightmost) {
    while (next_ < waypoints_.size() - 1 && to_waypoint(next_).length() < 0.06 + 0.1 * velocity_.length())
        next_++;
    wanted_velocity_ = next_ < waypoints_.size() ? steer(speed) : Vec3::kZero;
    diversion_ = Vec3::kZero;
    is_held_ = speed == 0.0;
    velocity_ = velocity_.plus(wanted_velocity_.limited(fastest).minus(velocity_).limited(kAcceleration * interval));
    position_ = position_.plus(velocity_.scaled(interval));
    travelled_ += velocity_.length() * interval;
    if (next_ == waypoints_.size() - 1 && to_waypoint(next_).length() < 0.001 && velocity_.length() < 0.08) {
        position_ = waypoints_[next_].with_y(position_.y);
        velocity_ = Vec3::kZero;
        next_++;
    }

    const double error = Scalar::clamp(wanted_heading_, detail::minimum(rightmost, heading_),
        detail::maximum(leftmost, heading_)) - heading_;
    const double rate = detail::minimum(detail::minimum(fastest_turn(),
        std::sqrt(kTurnAcceleration * std::fabs(error))), std::fabs(error) / interval);
    turn_rate_ = Scalar::approach(turn_rate_, Scalar::signed_value(rate, error), kTurnAcceleration * interval);
    heading_ += turn_rate_ * interval;
    if (std::fabs(wanted_heading_ - heading_) < 0.003 && std::fabs(turn_rate_) < 0.3) {
        heading_ = wanted_heading_;
        turn_rate_ = 0.0;
    }
}

Vec3 Route::velocity_in(double seconds) const {
    return velocity_.plus(wanted_velocity_.minus(velocity_).limited(kAcceleration * seconds));
}

Vec3 Route::position_in(double seconds, double lead) const {
    const Vec3 later = velocity_in(seconds);
    const double changing = later.minus(velocity_).length() / kAcceleration;
    const Vec3 travel = later.scaled(seconds + lead).plus(velocity_.minus(later).scaled(0.5 * changing));
    if (next_ != waypoints_.size() - 1)
        return position_.plus(travel);
    const Vec3 remaining = to_waypoint(next_);
    const bool passes = travel.dot(remaining) >= remaining.dot(remaining)
        && velocity_.length() <= braking_speed(remaining) + 0.2;
    return position_.plus(passes ? remaining : travel);
}

double Route::heading_in(double seconds) const {
    return Scalar::approach(heading_, wanted_heading_, fastest_turn() * seconds);
}

Vec3 Route::to_waypoint(int index) const {
    return waypoints_[index].minus(position_).with_y(0.0);
}

double Route::fastest_turn() const {
    return detail::minimum(kFastestTurning, kAcceleration / detail::maximum(velocity_.length(), 0.1));
}

double Route::braking_speed(Vec3 line) {
    return std::sqrt(2.0 * kBraking * line.length());
}

Vec3 Route::steer(double speed) {
    const Vec3 line = ahead();
    const Vec3 direction = line.unit_or(Vec3::kZero);
    const bool is_near = to_waypoint(next_).length() <= kShuffleRange && next_ == waypoints_.size() - 1;
    const double error = Trig::wrap(line.yaw() - heading_);
    if (!is_near && speed > 0.0)
        wanted_heading_ = heading_ + error;

    const double aligned = speed * Scalar::smoothstep(Trig::cos(error), 0.2, 0.95);
    const double cruise = is_near ? detail::maximum(aligned, detail::minimum(speed, kShuffleSpeed)) : aligned;
    return direction.scaled(detail::minimum(cruise, speed_for_path_ahead(speed)));
}

double Route::speed_before(Vec3 leg, Vec3 following, double distance, double speed) {
    const double corner = speed * Scalar::lerp(1.0, 0.25, Scalar::ramp(leg.angle_to(following), 0.2, 1.6));
    return detail::minimum(speed, std::sqrt(corner * corner + 2.0 * kBraking * distance));
}

double Route::speed_for_path_ahead(double speed) const {
    double limit = speed;
    Vec3 leg = to_waypoint(next_);
    double distance = leg.length();
    int index = next_;
    while (2.0 * kBraking * distance < limit * limit && index < next_ + 64) {
        index++;
        if (index == waypoints_.size())
            return detail::minimum(std::sqrt(2.0 * kBraking * distance), 0.5 * distance / interval);
        const Vec3 following = waypoints_[index].minus(waypoints_[index - 1]).with_y(0.0);
        limit = detail::minimum(limit, speed_before(leg, following, distance, speed));
        distance += following.length();
        leg = following;
    }
    return limit;
}

}  // namespace mien
MIEN_EXACT_END
