// Generated from mien/face/Look.hx. Do not edit.
#include "mien/face/look.hpp"

#include "mien/face/feelings.hpp"
#include "mien/math/noise.hpp"
#include "mien/math/scalar.hpp"
#include "mien/pose/mixer.hpp"

MIEN_EXACT_BEGIN
namespace mien {

void Look::clear(std::string expression, int built_in) {
    name_ = expression;
    feeling_ = built_in;
    key_ = Noise::hash_text(0, expression);
    channels_.clear();
    weights_.clear();
}

void Look::begin(double time, double level, double rise, double sustain, double decay) {
    initial_ = level_at(time);
    strength_ = level;
    start_ = time;
    peak_ = time + rise;
    release_ = peak_ + sustain;
    end_ = release_ + decay;
}

void Look::fade(double time, double seconds) {
    if (end_ <= time + seconds)
        return;
    strength_ = level_at(time);
    peak_ = time;
    release_ = time;
    end_ = time + seconds;
}

void Look::set(Channel channel, double weight) {
    const int index = channels_.index_of(channel);
    if (index < 0) {
        channels_.push(channel);
        weights_.push(weight);
    } else {
        weights_[index] = weight;
    }
}

void Look::set_pair(Channel left, Channel right, double weight) {
    set(left, weight);
    set(right, weight);
}

void Look::take(const Array<Ingredient>& ingredients) {
    for (const Ingredient& ingredient : ingredients) {
        if (ingredient.expression == name_)
            set(ingredient.channel, ingredient.weight);
    }
}

void Look::write(double level, Mixer& mixer) const {
    if (feeling_ >= 0)
        Feelings::write(feeling_, level, mixer);
    for (int i = 0; i < channels_.size(); i++)
        mixer.set_channel(channels_[i], 1.0, level * weights_[i]);
    mixer.show_expression(key_, level);
}

double Look::level_at(double time) const {
    if (time < peak_)
        return Scalar::lerp(initial_, strength_, Scalar::smoothstep(time, start_, peak_));
    return strength_ * (1.0 - Scalar::smoothstep(time, release_, end_));
}

}  // namespace mien
MIEN_EXACT_END
