// Generated from mien/stride/Steps.hx. Do not edit.
#include "mien/stride/steps.hpp"

#include "mien/body/foothold.hpp"
#include "mien/body/ground.hpp"
#include "mien/body/height.hpp"
#include "mien/body/route.hpp"
#include "mien/body/sole.hpp"
#include "mien/math/quat.hpp"
#include "mien/math/scalar.hpp"
#include "mien/math/trig.hpp"
#include "mien/stride/cycle.hpp"
#include "mien/stride/tempo.hpp"
#include "mien/stride/tread.hpp"

MIEN_EXACT_BEGIN
namespace mien {

void Steps::open() {
    while (feet.size() < 2) {
        feet.push(landing_);
        prints_.push(landing_);
        slopes.push(Vec3::kZero);
    }
}

void Steps::carry(Placement move) {
    if (move.position.length() == 0.0 && move.rotation.y == 0.0)
        return;
    const double angle = move.rotation.forward().yaw();
    for (int foot = 0; foot < 2; foot++) {
        feet[foot] = feet[foot].carried(move, angle);
        prints_[foot] = prints_[foot].carried(move, angle);
        slopes[foot] = move.rotation.rotate(slopes[foot]);
    }
    landing_ = landing_.carried(move, angle);
    landing_slope_ = move.rotation.rotate(landing_slope_);
    departure_ = move.to_world(departure_);
    arrival_ = move.to_world(arrival_);
}

bool Steps::is_between_steps(const Route& route, const Cycle& walk, const Cycle& cycle) const {
    return !is_stepping_ || count_ + pace(route, walk, cycle) >= std::floor(count_) + 1.0;
}

double Steps::size(const Route& route, const Cycle& walk) {
    const double speed = route.velocity().length();
    return speed / (Tempo::rate(walk, walk, speed, std::fabs(route.turn_rate())) * walk.length());
}

void Steps::tick(const Route& route, const Ground& ground, const Cycle& walk, const Cycle& cycle) {
    if (!is_stepping_ && !is_standing(route))
        set_off(route);
    if (!is_stepping_)
        return;
    const int before = detail::to_int(count_);
    count_ += pace(route, walk, cycle);
    count_ -= count_ >= 2.0 ? 2.0 : 0.0;
    const int foot = detail::to_int(count_);
    if (is_swinging_ && (foot != before || count_ - foot >= swing_share(cycle, foot))) {
        prints_[before] = landing_;
        slopes[before] = landing_slope_;
        is_swinging_ = false;
    }
    if (foot != before)
        begin_step(route, ground, walk, cycle);
    for (int each = 0; each < 2; each++)
        move(each, route, ground, walk, cycle);
    is_stepping_ = is_swinging_ || !is_standing(route);
}

void Steps::set_off(const Route& route) {
    const Quat way = Quat::about_y(-route.heading());
    const double lag = way.rotate(prints_[1].ball.minus(prints_[0].ball)).z;
    const double aside = route.heading_in(1.0) - route.heading() + way.rotate(route.velocity_in(1.0)).x;
    count_ = (std::fabs(lag) > 0.1 ? lag : aside) >= 0.0 ? 1.9 : 0.9;
    is_stepping_ = true;
}

void Steps::begin_step(const Route& route, const Ground& ground, const Cycle& walk, const Cycle& cycle) {
    is_swinging_ = !(route.is_still() && is_home(route, detail::to_int(count_)));
    departure_ = route.position();
    landing_ = prints_[detail::to_int(count_)];
    landing_slope_ = slopes[detail::to_int(count_)];
    if (is_swinging_)
        aim(route, ground, walk, cycle, 1.0);
    else
        count_ = detail::to_int(count_) + 0.8;
}

double Steps::pace(const Route& route, const Cycle& walk, const Cycle& cycle) const {
    const double rate = Tempo::rate(walk, cycle, route.velocity().length(), std::fabs(route.turn_rate()));
    return detail::maximum(rate / cycle.span(detail::to_int(count_)), hurry(route, walk)) * route.interval;
}

double Steps::hurry(const Route& route, const Cycle& walk) const {
    const int foot = 1 - detail::to_int(count_);
    const Vec3 way = route.velocity().with_y(0.0).unit_or(Vec3::kZero);
    const Vec3 toes = Vec3::from_angles(prints_[foot].heading, 0.0);
    const Tread& tread = walk.treads[foot];
    const double rolling = detail::maximum(0.42, 1.08 * size(route, walk) * (stance_.z - tread.print(tread.lift()).z));
    const double reach = Scalar::lerp(0.36, rolling, Scalar::ramp(toes.dot(way), 0.3, 0.9));
    const double room = reach - route.position().minus(prints_[foot].ball).plus(toes.scaled(stance_.z)).dot(way);
    return detail::minimum(kQuickestSteps,
        (2.0 - foot - count_) * route.velocity().length() / detail::maximum(room, 0.01));
}

double Steps::side_of(int foot) {
    return foot == 0 ? 1.0 : -1.0;
}

double Steps::swing_share(const Cycle& cycle, int foot) {
    return Scalar::clamp(cycle.treads[foot].swing() / cycle.span(foot), 0.5, 0.95);
}

bool Steps::is_home(const Route& route, int foot) const {
    const Foot home = Foot::beside(route.position(), route.heading(), stance_, side_of(foot));
    return std::fabs(prints_[foot].heading - home.heading) < 8.0 * Trig::kDegree
        && prints_[foot].ball.minus(home.ball).with_y(0.0).length() < 0.04;
}

bool Steps::is_standing(const Route& route) const {
    return route.is_still() && is_home(route, 0) && is_home(route, 1) && feet[0].pitch == 0.0 && feet[1].pitch == 0.0;
}

void Steps::aim(const Route& route, const Ground& ground, const Cycle& walk, const Cycle& cycle, double amount) {
    const int foot = detail::to_int(count_);
    const double side = side_of(foot);
    const Tread& tread = walk.treads[foot];
    const double turning = std::fabs(route.turn_rate());
    const double remaining = detail::maximum(0.0, swing_share(cycle, foot) - (count_ - foot)) * cycle.span(foot);
    const double seconds = remaining / Tempo::rate(walk, cycle, route.velocity_in(0.15).length(), turning);
    const double speed = route.velocity_in(seconds).length();
    const double rate = Tempo::rate(walk, cycle, speed, turning);
    const Vec3 print = tread.print(tread.lift() + tread.swing());
    const Vec3 root = route.position_in(seconds + route.interval, (print.z - stance_.z) / (walk.length() * rate));

    // The last step of a walk is to the stand.
    const double likeness = Scalar::ramp(root.minus(route.position_in(seconds + 1.0 / rate, 0.0)).with_y(0.0).length(),
        0.0, 0.4);
    const Foot other = prints_[1 - foot];
    const double turn = side * (route.heading_in(seconds + 0.25 / rate) + likeness * tread.splay() - other.heading);
    const double facing = other.heading + side * Scalar::clamp(turn, -0.6, 1.4);
    const double width = Scalar::lerp(stance_.x, side * print.x, likeness);
    const Vec3 offset{side * width, 0.0, stance_.z};
    const Vec3 ball = root.plus(Quat::about_y(facing - likeness * tread.splay()).rotate(offset));
    const Vec3 outward = Quat::about_y(0.5 * (facing + other.heading)).rotate(Vec3::kLeft).scaled(side);
    const double shortfall = detail::maximum(0.0, kClearance * stance_.x - ball.minus(other.ball).dot(outward));
    land(ground, landing_.lerp(Foot{ball.plus(outward.scaled(shortfall)), facing, 0.0, 0.0}, amount));
    arrival_ = arrival_.lerp(route.position_in(seconds, 0.0), amount);
}

void Steps::land(const Ground& ground, Foot place) {
    if (!ground.is_in_use()) {
        landing_ = place;
        return;
    }
    const Foothold hold = Sole::rest(ground, place.ball, Vec3::from_angles(place.heading, 0.0),
        ground.under(place.ball));
    if (hold.flaw < Sole::kSound && hold.ball.y != Height::kNowhere) {
        landing_ = place.with_ball(hold.ball);
        landing_slope_ = hold.slope;
    }
}

void Steps::move(int foot, const Route& route, const Ground& ground, const Cycle& walk, const Cycle& cycle) {
    const Tread& tread = cycle.treads[foot];
    const double turning = route.is_still() && !is_swinging_ ? 0.0 : 1.0;
    const double vigour = cycle.turn() != 0.0 ? turning : detail::minimum(size(route, walk), 1.0);
    const double pitch = Scalar::approach(feet[foot].pitch, vigour * tread.pitch(cycle.phase_at(count_)),
        kFastestRocking * route.interval);
    Foot place = prints_[foot];
    double toe_bend = detail::maximum(0.0, pitch);
    if (is_swinging_ && foot == detail::to_int(count_)) {
        // The aim may change freely at first, and less and less as the foot comes down.
        const double t = (count_ - foot) / swing_share(cycle, foot);
        aim(route, ground, walk, cycle, 0.5 * (1.0 - Scalar::smoothstep(t, 0.5, 0.9)));
        place = in_flight(route, ground, tread, t, vigour);
        slopes[foot] = slopes[foot].lerp(landing_slope_, 0.3 * Scalar::smoothstep(t, 0.1, 0.6));

        // The toes straighten as they find room to.
        toe_bend = detail::maximum(0.0, pitch - lift(tread, t, vigour) / kToes);
    }
    const Vec3 rocked = Tread::rocking(place.heading, pitch);
    const Vec3 tilted = rocked.minus(slopes[foot].scaled(rocked.y)).with_y(rocked.y + slopes[foot].dot(rocked));
    feet[foot] = Foot{place.ball.plus(tilted), place.heading, pitch, toe_bend};
}

double Steps::lift(const Tread& tread, double t, double vigour) {
    return detail::maximum(vigour * tread.arc(t).y, kLeastLift * Trig::sin(Trig::kPi * t));
}

Foot Steps::in_flight(const Route& route, const Ground& ground, const Tread& tread, double t, double vigour) const {
    const double clear = Scalar::smoothstep(t, 0.0, 0.15) * (1.0 - Scalar::smoothstep(t, 0.85, 1.0));
    const double travel = Scalar::lerp(Scalar::smoothstep(t, 0.0, 1.0), tread.travel(t), vigour);
    const double share = Scalar::lerp(t < 0.5 ? 0.0 : 1.0, travel, clear);
    const Foot level = prints_[detail::to_int(count_)].lerp(landing_, share);
    const Vec3 arc{clear * vigour * tread.arc(t).x, lift(tread, t, vigour), 0.0};
    const Vec3 aside = Quat::about_y(level.heading).rotate(arc);

    // The cycle's path is for a body at an even pace. One that is gathering speed would be left behind its foot.
    const Vec3 lag = route.position().minus(departure_.lerp(arrival_, t)).with_y(0.0).limited(0.2);
    const Vec3 ball = level.ball.plus(aside).plus(lag.scaled(clear * Trig::sin(Trig::kPi * t)));

    // The ground may swell between the two prints.
    const double swell = ground.is_in_use() ? Scalar::clamp(ground.under(ball) - level.ball.y, 0.0, 0.1) : 0.0;
    return level.with_ball(ball.with_y(ball.y + clear * swell));
}

}  // namespace mien
MIEN_EXACT_END
