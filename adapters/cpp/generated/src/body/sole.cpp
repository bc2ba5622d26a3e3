// Generated from mien/body/Sole.hx. Do not edit.
#include "mien/body/sole.hpp"

#include "mien/body/ground.hpp"
#include "mien/body/height.hpp"
#include "mien/math/trig.hpp"

MIEN_EXACT_BEGIN
namespace mien {

Foothold Sole::rest(const Ground& ground, Vec3 ball, Vec3 toes, double level) {
    const Vec3 side{toes.z, 0.0, -toes.x};
    const Vec3 front = ball.plus(toes.scaled(kToe * ground.feet));
    const Vec3 back = ball.minus(toes.scaled(kHeel * ground.feet));
    const double a = ground.under(front.plus(side.scaled(kSide)));
    const double b = ground.under(front.minus(side.scaled(kSide)));
    const double c = ground.under(back.plus(side.scaled(kSide)));
    const double d = ground.under(back.minus(side.scaled(kSide)));
    const double middle = ground.under(front.lerp(back, 0.5));
    const double top = detail::maximum(detail::maximum(detail::maximum(a, b), detail::maximum(c, d)), middle);
    if (std::fabs(top - level) > 2.0 * Height::kTallestStep)
        return Foothold{ball.with_y(level), Vec3::kZero, kUnborne};
    const double strain = std::fabs(middle - level) > Height::kTallestStep ? 2.0 : 0.0;

    const double mean = 0.25 * (a + b + c + d);
    const double twist = 0.25 * std::fabs(a - b - c + d);
    const double along = 0.5 * (a + b - c - d) / ((kToe + kHeel) * ground.feet);
    const double fall = 0.5 * (kHeel - kToe) * ground.feet * along;
    const double beneath = ground.under(ball);
    const double unevenness = detail::maximum(std::fabs(middle - mean), std::fabs(beneath - fall - mean)) + twist;
    if (unevenness < 0.02) {
        const Vec3 slope = toes.scaled(along).plus(side.scaled(0.25 * (a - b + c - d) / kSide));
        const double height = detail::maximum(mean, middle) + twist + fall;
        return Foothold{ball.with_y(height), slope, strain + 10.0 * unevenness};
    }

    // Across an edge it lies level on the higher side. The ball matters most, and a heel may overhang.
    const double borne = 0.6 * gap(top, beneath) + 0.6 * gap(top, middle)
        + 0.3 * gap(top, ground.under(ball.lerp(back, 0.75)));
    const double corners = 0.05 * (gap(top, a) + gap(top, b) + gap(top, c) + gap(top, d));
    return Foothold{ball.with_y(top), Vec3::kZero, strain + 0.05 + borne + corners};
}

Foothold Sole::seek(const Ground& ground, Foot foot, Foot other, double level) {
    const Vec3 toes = Vec3::from_angles(foot.heading, 0.0);
    const Vec3 side{toes.z, 0.0, -toes.x};
    Foothold best = rest(ground, foot.ball, toes, level);
    double least = best.flaw < kSound ? 0.0 : best.flaw;
    double distance = 0.01;
    while (distance < detail::minimum(least, 0.3)) {
        for (int index = 0; index < (distance < 0.15 ? 4 : 2); index++) {
            const Vec3 way = index < 2 ? toes : side;
            const Vec3 ball = foot.ball.plus(way.scaled((index & 1) == 0 ? distance : -distance));
            const Foothold hold = rest(ground, ball, toes, level);
            const Vec3 apart = ball.minus(other.ball);
            const bool is_crowded = index >= 2 && apart.dot(side) * foot.ball.minus(other.ball).dot(side) < 0.016;
            const double cost = hold.flaw + (index < 2 ? distance : 2.0 * distance);
            if (cost < least && !is_crowded) {
                best = hold;
                least = cost;
            }
        }
        distance += 0.01;
    }
    return best;
}

bool Sole::bears(const Ground& ground, Foot foot, Footing footing, double level) {
    const Foothold hold = rest(ground, foot.ball, Vec3::from_angles(foot.heading, 0.0), level);
    const bool is_settled = hold.flaw < kSound || hold.flaw >= kUnborne || footing.shift.length() > 0.0;
    const double error = std::fabs(hold.ball.y - foot.ball.y) + 0.2 * hold.slope.minus(footing.slope).length();
    return is_settled && error < 0.005;
}

double Sole::depth(const Ground& ground, Foot foot, Vec3 slope, Vec3 shift) {
    const Vec3 toes = Vec3::from_angles(foot.heading, 0.0);
    const Vec3 side = Vec3{toes.z, 0.0, -toes.x}.scaled(kSide);
    double deepest = -1.0;
    double last_ground = Height::kNowhere;
    double last_sole = 1.0;
    for (int index = 0; index < 5; index++) {
        const double along = ground.feet * (index == 0 ? kToe : -kHeel * (index - 1) / 3.0);
        const double pitch = index == 0 ? foot.pitch - foot.toe_bend : foot.pitch;
        const Vec3 offset = toes.scaled(along * Trig::cos(pitch)).plus(shift);
        const double sole = -along * Trig::sin(pitch);
        const double beneath = detail::maximum(above(ground, foot.ball, offset.plus(side), slope),
            above(ground, foot.ball, offset.minus(side), slope));

        // The nose of a step may lie anywhere between two samples.
        deepest = detail::maximum(deepest, detail::maximum(beneath, last_ground) - detail::minimum(sole, last_sole));
        last_ground = beneath;
        last_sole = sole;
    }
    return deepest;
}

double Sole::above(const Ground& ground, Vec3 ball, Vec3 offset, Vec3 slope) {
    return ground.under(ball.plus(offset)) - ball.y - slope.dot(offset);
}

double Sole::gap(double sole, double height) {
    return sole - height > 0.01 ? 1.0 : 0.0;
}

}  // namespace mien
MIEN_EXACT_END
