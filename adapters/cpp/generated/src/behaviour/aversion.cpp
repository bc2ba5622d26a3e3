// Generated from mien/behaviour/Aversion.hx. Do not edit.
#include "mien/behaviour/aversion.hpp"

#include "mien/math/random_stream.hpp"
#include "mien/math/scalar.hpp"

MIEN_EXACT_BEGIN
namespace mien {

void Aversion::enter(Role role, double share, double time, RandomStream& random) {
    const bool opens = role == Role::Speaking && random.uniform() < kOpeningChance * Scalar::ramp(share, 0.0, 0.5);
    if (!opens && (role != Role::Thinking || share == 0.0)) {
        come_back(time, random);
        return;
    }
    if (!is_away_)
        leave(role == Role::Thinking, time, random);
    left_ = random.between(0.7, 1.3) * (opens ? kOpeningSeconds / kSeconds[static_cast<int>(role)] : 1.0);
}

void Aversion::wander(Role role, double share, double time, RandomStream& random) {
    // Looks at the partner that were very short would seem furtive, so the looks away lengthen instead.
    const double odds = share / (1.0 - share);
    left_ -= Stage::kTick / detail::maximum(kSeconds[static_cast<int>(role)], kLeastContact * odds)
        * (is_away_ ? 1.0 : odds);
    if (left_ <= 0.0 && !is_away_ && time >= changed_ + kShortestSpell) {
        leave(role == Role::Thinking, time, random);
    } else if (is_away_ && (left_ <= 0.0 || share == 0.0)) {
        come_back(time, random);
    } else if (is_away_ && time >= next_shift_ && left_ > 0.3) {
        // Eyes that are away do not stare: they move on a little, about the same place.
        const double step = random.between(0.05, 0.08);
        across_ = Scalar::signed_value(std::fabs(across_) + (std::fabs(across_) > 0.27 ? -step : step), across_);
        next_shift_ = time + random.between(0.9, 1.6);
    }
}

void Aversion::attend(double time, RandomStream& random) {
    if (!is_away_)
        left_ = detail::maximum(left_, 0.3);
    else if (time >= changed_ + kShortestSpell)
        come_back(time, random);
}

void Aversion::search(double time, RandomStream& random) {
    if (is_away_) {
        left_ = detail::maximum(left_, 0.15);
    } else if (time >= changed_ + kShortestSpell) {
        leave(true, time, random);
        left_ = 0.35;
    }
}

Vec3 Aversion::point(Vec3 eye, Vec3 partner) const {
    if (!is_away_)
        return partner;
    const Vec3 sight = partner.minus(eye);
    return partner.plus(Vec3{sight.z * across_, sight.length() * up_, -sight.x * across_});
}

void Aversion::come_back(double time, RandomStream& random) {
    changed_ = is_away_ ? time : changed_;
    is_away_ = false;
    left_ = random.between(0.6, 1.4);
}

void Aversion::leave(bool is_thought, double time, RandomStream& random) {
    const double way = random.uniform();
    const double size = random.between(0.22, 0.36);
    const double side = random.uniform() < 0.5 ? -size : size;
    const bool is_up = way < 0.29;
    const bool is_down = !is_up && way < (is_thought ? 0.69 : 0.43);
    across_ = is_up || is_down ? 0.6 * side : side;
    up_ = size * (is_up ? 0.55 : is_down ? -0.8 : -0.15);
    is_away_ = true;
    count_++;
    changed_ = time;
    next_shift_ = time + random.between(0.9, 1.6);
    left_ = random.between(0.7, 1.3);
}

}  // namespace mien
MIEN_EXACT_END
