// Generated from mien/gesture/Glide.hx. Do not edit.
#include "mien/gesture/glide.hpp"

#include "mien/math/scalar.hpp"

MIEN_EXACT_BEGIN
namespace mien {

Glide::Glide(int count) : state_(Array<double>::zeros(4 * count)) {}

double Glide::value(int index) const {
    return state_[4 * index];
}

double Glide::at(int index, double blend) const {
    return Scalar::lerp(state_[4 * index + 1], state_[4 * index], blend);
}

void Glide::set_goal(int index, double goal) {
    state_[4 * index + 3] = goal;
}

void Glide::shift(int index, double change) {
    state_[4 * index] += change;
}

void Glide::skip(int first) {
    for (int index = first; index < (state_.size() >> 2); index++) {
        state_[4 * index] = state_[4 * index + 3];
        state_[4 * index + 2] = 0.0;
    }
}

void Glide::tick(const Stage& stage) {
    const double left = detail::maximum(arrival - stage.tick_start(), Stage::kTick);
    const double s = Stage::kTick / left;
    const double rest = 1.0 - s;
    for (int index = 0; index < (state_.size() >> 2); index++) {
        const int at = 4 * index;
        const double gap = state_[at] - state_[at + 3];
        const double speed = state_[at + 2];
        state_[at + 1] = state_[at];
        state_[at] = state_[at + 3] + rest * rest * (gap * (1.0 + 2.0 * s) + speed * Stage::kTick);
        state_[at + 2] = rest * (speed * (1.0 - 3.0 * s) - 6.0 * s * gap / left);
    }
}

}  // namespace mien
MIEN_EXACT_END
