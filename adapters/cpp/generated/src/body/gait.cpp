// Generated from mien/body/Gait.hx. Do not edit.
#include "mien/body/gait.hpp"

#include "mien/body/foothold.hpp"
#include "mien/body/ground.hpp"
#include "mien/body/height.hpp"
#include "mien/body/legs.hpp"
#include "mien/body/route.hpp"
#include "mien/body/sole.hpp"
#include "mien/math/quat.hpp"
#include "mien/math/scalar.hpp"

MIEN_EXACT_BEGIN
namespace mien {

void Gait::plant(const Route& route, const Ground& ground) {
    left_ = Foot::beside(route.position(), route.heading(), stance, 1.0);
    right_ = Foot::beside(route.position(), route.heading(), stance, -1.0);
    carriage_ = Carriage::kStill;
    is_stepping_ = false;
    swing_share_ = 0.0;
    owed_ = 0;
    if (ground.is_in_use()) {
        const Foothold first = Sole::seek(ground, left_, right_, route.position().y);
        left_footing_ = Footing::of(first, left_.ball);
        left_ = left_.with_ball(first.ball);
        const Foothold second = Sole::seek(ground, right_, left_, route.position().y);
        right_footing_ = Footing::of(second, right_.ball);
        right_ = right_.with_ball(second.ball);
    }
}

void Gait::review(const Route& route, const Ground& ground) {
    if (is_stepping_)
        return;
    const double level = level_for(route, ground, route.position().y);
    if (!Sole::bears(ground, left_, left_footing_, level) || !Sole::bears(ground, right_, right_footing_, level)) {
        set_off(route);
        owed_ = 2;
    }
}

void Gait::carry(Placement move, double angle) {
    left_ = left_.carried(move, angle);
    right_ = right_.carried(move, angle);
    lifted_ = lifted_.carried(move, angle);
    landing_ = landing_.carried(move, angle);
    left_footing_ = left_footing_.turned(move.rotation);
    right_footing_ = right_footing_.turned(move.rotation);
    lifted_footing_ = lifted_footing_.turned(move.rotation);
    landing_footing_ = landing_footing_.turned(move.rotation);
}

double Gait::support(double speed) const {
    const double other = side_ > 0.0 ? right_footing_.height_of(right_) : left_footing_.height_of(left_);
    if (is_swinging())
        return detail::minimum(other, landing_footing_.height_of(landing_));
    const double latest = side_ > 0.0 ? left_footing_.height_of(left_) : right_footing_.height_of(right_);
    return Scalar::lerp(detail::minimum(other, latest), latest, Scalar::ramp(speed, 0.15, 0.35));
}

double Gait::overreach(const Route& route) const {
    if (!is_swinging())
        return 0.0;
    const double soon = detail::maximum(0.0, seconds_to_land(route.velocity().length()) - 0.05);
    const double lead = detail::minimum(0.6,
        landing_.instep().minus(route.position_in(soon, 0.0)).with_y(0.0).length());
    return detail::maximum(0.0, Legs::kReach - std::sqrt(Legs::kReach * Legs::kReach - lead * lead) - carriage_.dip
        - 0.03);
}

double Gait::seconds_to_land(double speed) const {
    return is_stepping_ ? (is_swinging() ? swing_share_ - progress_ : 1.75 - progress_) / cadence(speed) : 0.0;
}

double Gait::surge(Vec3 line) const {
    return landing_footing_.shift.dot(line.unit_or(Vec3::kZero));
}

double Gait::heading_limit(double direction) const {
    if (is_swinging())
        return (side_ > 0.0 ? right_.heading : left_.heading) + direction * kTwist;
    return direction * (detail::minimum(direction * left_.heading, direction * right_.heading) + kTwist);
}

double Gait::speed_limit(const Route& route, double cruise) const {
    if (!is_stepping_)
        return cruise;
    const double rate = cadence(route.velocity().length());
    const Vec3 soon = route.velocity_in(0.3);
    const double next = leash(side_ > 0.0 ? right_ : left_, route, soon,
        cruise) / detail::maximum((1.0 - progress_) / rate, 0.1);
    const double later = leash(side_ > 0.0 ? left_ : right_, route, soon, cruise) * rate / (2.0 - progress_);
    return Scalar::clamp(is_swinging() ? next : detail::minimum(next, later), 0.1, cruise);
}

double Gait::leash(Foot foot, const Route& route, Vec3 velocity, double cruise) const {
    const Vec3 toes = Vec3::from_angles(foot.heading, 0.0);
    const Vec3 way = velocity.unit_or(toes);
    const double rolling = detail::maximum(0.42, 1.1 * (1.0 - kLead) * cruise * stance_seconds(cruise));
    const double reach = Scalar::lerp(0.36, rolling, Scalar::ramp(toes.dot(way), 0.3, 0.9));
    const Vec3 stretch = route.position().minus(foot.ball).with_y(0.0).plus(toes.scaled(stance.z));
    const double along = stretch.dot(way);
    return std::sqrt(detail::maximum(0.0, reach * reach - stretch.dot(stretch) + along * along)) - along;
}

void Gait::tick(const Route& route, const Ground& ground) {
    if (!is_stepping_ && !route.is_still())
        set_off(route);
    const double speed = route.velocity().length();
    if (is_stepping_)
        step(route, ground, detail::maximum(speed, route.velocity_in(0.25).length()));
    const double pace = route.velocity().dot(Vec3::from_angles(route.heading(), 0.0)) / kComfortableSpeed;
    carriage_ = carriage_.lerp(is_stepping_ ? wanted_carriage(speed, detail::maximum(pace, 0.0)) : Carriage::kStill,
        is_stepping_ ? 0.3 : 0.15);
    if (!is_stepping_ && carriage_.is_still())
        carriage_ = Carriage::kStill;
}

double Gait::cadence(double speed) {
    return detail::maximum(kSlowestCadence, kComfortableCadence * std::sqrt(speed / kComfortableSpeed));
}

double Gait::stance_share(double speed) {
    return 0.642 - 0.035 * speed;
}

double Gait::stance_seconds(double speed) {
    return 2.0 * stance_share(speed) / cadence(speed);
}

bool Gait::is_swinging() const {
    return is_stepping_ && swing_share_ > 0.0;
}

void Gait::set_off(const Route& route) {
    const double turn = route.heading_in(1.0) - route.heading();
    const double drift = Quat::about_y(-route.heading()).rotate(route.velocity_in(1.0)).x;
    side_ = turn + drift >= 0.0 ? -1.0 : 1.0;
    progress_ = 0.82;
    is_stepping_ = true;
}

void Gait::step(const Route& route, const Ground& ground, double speed) {
    // A body that is about to outrun its standing foot hurries the step.
    const double present = route.velocity().length();
    const double room = detail::maximum(0.01, leash(side_ > 0.0 ? right_ : left_, route, route.velocity(), speed));
    progress_ += Scalar::clamp((1.0 - progress_) * present / room, cadence(speed), 1.4 * cadence(speed))
        * route.interval;
    if (progress_ >= 1.0) {
        progress_ -= 1.0;
        side_ = -side_;
        lifted_ = side_ > 0.0 ? left_ : right_;
        if (!route.is_still() || !is_home(lifted_, route, side_)) {
            swing_share_ = 2.0 * (1.0 - stance_share(speed));
            landing_ = next_landing(route, speed);
            if (ground.is_in_use())
                find_foothold(route, ground);
        } else {
            progress_ = 0.7;
        }
    }

    const double reach = detail::maximum(0.25, (1.0 - kLead) * present * stance_seconds(present));
    const bool was_swinging = is_swinging();
    const Foot moving = was_swinging ? swing(route, ground, speed) : rolled(side_, route, reach);
    const Foot other = rolled(-side_, route, reach);
    left_ = side_ > 0.0 ? moving : other;
    right_ = side_ > 0.0 ? other : moving;
    if (!was_swinging && route.is_still() && is_home(left_, route, 1.0) && is_home(right_, route, -1.0))
        is_stepping_ = false;
}

bool Gait::is_home(Foot foot, const Route& route, double foot_side) const {
    const Foot home = Foot::beside(route.position(), route.heading(), stance, foot_side);
    const bool is_square = std::fabs(foot.heading - home.heading) < 8.0 * Trig::kDegree && foot.pitch == 0.0;
    const Vec3 shift = foot_side > 0.0 ? left_footing_.shift : right_footing_.shift;
    return owed_ == 0 && is_square && foot.ball.minus(home.ball).minus(shift).with_y(0.0).length() < 0.04;
}

double Gait::level_for(const Route& route, const Ground& ground, double usual) {
    const double height = ground.under(route.position());
    return height != Height::kNowhere && std::fabs(height - usual) > 2.0 * Height::kTallestStep ? height : usual;
}

void Gait::find_foothold(const Route& route, const Ground& ground) {
    const Foot other = side_ > 0.0 ? right_ : left_;
    const double level = side_ > 0.0 ? right_footing_.height_of(right_) : left_footing_.height_of(left_);
    const Foothold hold = Sole::seek(ground, landing_, other, level_for(route, ground, level));

    // Wherever the last step finds room is home.
    const Vec3 due = route.is_still()
        ? Foot::beside(route.position(), route.heading(), stance, side_).ball : landing_.ball;
    lifted_footing_ = side_ > 0.0 ? left_footing_ : right_footing_;
    landing_footing_ = Footing::of(hold, due);
    landing_ = landing_.with_ball(hold.ball);
    arc_ = Arc::kFlat;
    if (owed_ > 0) {
        owed_--;
        return;
    }
    clear_ground(ground);
    if (arc_.early + arc_.late > 0.0) {
        arc_ = arc_.retimed();
        clear_ground(ground);
    }
}

void Gait::clear_ground(const Ground& ground) {
    const Vec3 path = landing_.ball.minus(lifted_.ball).with_y(0.0);
    for (int index = 1; index < 20; index++) {
        // From both ends inward, where each hump adds to what the other must give.
        const double t = 0.05 * ((index & 1) == 1 ? (index + 1) >> 1 : 20 - (index >> 1));
        const Foot foot = swung(t);
        const Vec3 slope = lifted_footing_.lerp(landing_footing_, arc_.travel(t)).slope;

        // It must be clear a little before and after, too.
        const double before = Sole::depth(ground, foot, slope, path.scaled(arc_.travel(t - 0.04) - arc_.travel(t)));
        const double after = Sole::depth(ground, foot, slope, path.scaled(arc_.travel(t + 0.04) - arc_.travel(t)));
        arc_ = arc_.raised(t, detail::maximum(before, after) + 0.06 * t * (1.0 - t));
    }
}

void Gait::adjust_foothold(Foot aim, const Ground& ground) {
    if (arc_.early + arc_.late > 0.0 || landing_footing_.shift.length() > 0.0)
        return;
    const Foothold hold = Sole::rest(ground, aim.ball, Vec3::from_angles(aim.heading, 0.0), landing_.ball.y);
    const Vec3 change = hold.ball.minus(landing_.ball);
    if (hold.flaw < Sole::kSound && std::fabs(change.y - landing_footing_.slope.dot(change)) < 0.01) {
        landing_ = aim.with_ball(hold.ball);
        landing_footing_ = Footing::of(hold, hold.ball);
    }
}

Foot Gait::next_landing(const Route& route, double speed) const {
    const double seconds = detail::maximum(0.0, swing_share_ - progress_) / cadence(speed);
    const double later = route.velocity_in(seconds).length();
    const double planted = stance_seconds(later);
    const Foot other = side_ > 0.0 ? right_ : left_;

    // A foot turns out from the other freely, but hardly in.
    const double turn = side_ * (route.heading_in(seconds + 0.5 * planted) - other.heading);
    const double facing = other.heading + side_ * Scalar::clamp(turn, -0.6 * kTwist, 1.5 * kTwist);
    const Vec3 coasting = route.position().plus(route.velocity().scaled(seconds));
    const double stretch = detail::maximum(0.3, kLead * speed * stance_seconds(speed)) + 0.5 * seconds;
    const Vec3 root = coasting.plus(route.position_in(seconds, kLead * planted).minus(coasting).limited(stretch));
    const bool is_last = root.minus(route.position_in(seconds + planted, 0.0)).length() < 0.01;
    const Foot foot = Foot::beside(root, facing, stance,
        side_ * (is_last ? 1.0 : 1.0 - 0.25 * detail::minimum(later, 1.0)));

    const Vec3 outward = Quat::about_y(0.5 * (facing + other.heading)).rotate(Vec3::kLeft).scaled(side_);
    const double shortfall = detail::maximum(0.0, kClearance * stance.x - foot.ball.minus(other.ball).dot(outward));
    return Foot{foot.ball.plus(outward.scaled(shortfall)), facing, 0.0, 0.0};
}

Foot Gait::swing(const Route& route, const Ground& ground, double speed) {
    const double t = progress_ / swing_share_;
    if (ground.is_in_use()) {
        const Footing footing = t >= 1.0 ? landing_footing_ : lifted_footing_.lerp(landing_footing_, arc_.travel(t));
        left_footing_ = side_ > 0.0 ? footing : left_footing_;
        right_footing_ = side_ > 0.0 ? right_footing_ : footing;
    }
    if (t >= 1.0) {
        swing_share_ = 0.0;
        return landing_;
    }

    // The aim may change freely at first, and less and less as the foot comes down.
    const Foot aim = landing_.lerp(next_landing(route, speed), 0.5 * (1.0 - Scalar::smoothstep(t, 0.5, 0.9)));
    if (ground.is_in_use())
        adjust_foothold(aim, ground);
    else
        landing_ = aim;
    return swung(t);
}

Foot Gait::swung(double t) const {
    const double stride = detail::minimum(1.0, landing_.ball.minus(lifted_.ball).length() / 1.3);
    const double toes_up = 0.2 * stride * Scalar::smoothstep(t, 0.55, 0.85) * (1.0 - Scalar::smoothstep(t, 0.85, 1.0));
    const double pitch = lifted_.pitch * (1.0 - Scalar::smoothstep(t, 0.05, 0.8)) - toes_up;

    // It is clear of the floor before it travels, and has arrived before it touches.
    const Foot level = lifted_.lerp(landing_, arc_.travel(t));
    const double lift = (0.03 + 0.012 * stride) * Trig::sin(Trig::kPi * t) + kHeel * detail::maximum(0.0, -pitch);
    const double toe_bend = lifted_.toe_bend * (1.0 - Scalar::smoothstep(t, 0.05, 0.6));
    const Vec3 ball = level.ball.plus(detour(level).scaled(detail::minimum(1.0, 2.0 * Trig::sin(Trig::kPi * t))));
    return Foot{ball.with_y(ball.y + lift + arc_.height(t)), level.heading, pitch, toe_bend};
}

Vec3 Gait::detour(Foot foot) const {
    const Foot other = side_ > 0.0 ? right_ : left_;
    const Vec3 gap = Quat::about_y(-other.heading).rotate(foot.instep().minus(other.instep()));
    const double nearness = 1.0 - Scalar::smoothstep(std::fabs(gap.z), 0.1, 0.45);
    const double shortfall = detail::maximum(0.0, kClearance * stance.x - side_ * gap.x);
    return Quat::about_y(other.heading).rotate(Vec3::kLeft).scaled(side_ * nearness * shortfall);
}

Foot Gait::rolled(double foot_side, const Route& route, double reach) const {
    const Foot foot = foot_side > 0.0 ? left_ : right_;

    // One that has gone out of its way for a foothold still stands flat.
    const Vec3 shift = foot_side > 0.0 ? left_footing_.shift : right_footing_.shift;
    const Vec3 due = foot.ball.minus(shift.scaled(1.0 - Scalar::ramp(route.velocity().length(), 0.0, 0.3)));
    const double behind = route.position().minus(due).dot(Vec3::from_angles(foot.heading, 0.0)) + stance.z;
    const double t = Scalar::ramp(behind, 0.35 * reach, reach);
    const double wanted = t * t * 62.0 * Trig::kDegree * detail::minimum(1.0, detail::maximum(reach, behind) / 0.5);
    const double pitch = Scalar::clamp(wanted, foot.pitch - 2.0 * route.interval, foot.pitch + 8.0 * route.interval);
    return Foot{foot.ball, foot.heading, pitch, pitch};
}

Carriage Gait::wanted_carriage(double speed, double pace) const {
    const double lead = kLead * speed * stance_seconds(speed);
    const double lowest = Legs::kReach - std::sqrt(Legs::kReach * Legs::kReach - lead * lead);
    const double dip = lowest * (0.6 + 0.4 * Trig::cos(2.0 * Trig::kPi * (progress_ - 0.8)));
    const double shift = -side_ * Trig::sin(Trig::kPi * (progress_ + 0.1));
    return Carriage{shift, dip, side_ * pace * Trig::cos(Trig::kPi * (progress_ - 0.78)), pace};
}

}  // namespace mien
MIEN_EXACT_END
