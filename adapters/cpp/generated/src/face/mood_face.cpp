// Generated from mien/face/MoodFace.hx. Do not edit.
#include "mien/face/mood_face.hpp"

#include "mien/math/scalar.hpp"
#include "mien/pose/mixer.hpp"

MIEN_EXACT_BEGIN
namespace mien {

void MoodFace::step(const Array<double>& shares, double amount, int parts) {
    // Two faces at half strength would each be too faint to read, so a blend keeps its length and not its sum.
    double sum = 0.0;
    double squares = 0.0;
    for (int i = 0; i < Feelings::kCount; i++) {
        sum += shares[i];
        squares += shares[i] * shares[i];
    }
    const double gain = squares > 0.0 ? amount * sum / std::sqrt(squares) : 0.0;
    mask_ = parts;
    is_showing_ = false;
    for (int i = 0; i < Feelings::kCount; i++) {
        levels_before_[i] = levels_[i];
        levels_[i] = detail::minimum(gain * shares[i], 1.0);
        is_showing_ = is_showing_ || levels_[i] + levels_before_[i] > 0.0;
    }
}

void MoodFace::forget_replacements() {
    replacements_.clear();
    replaced_.clear();
}

void MoodFace::replace(std::string name, const Array<Ingredient>& ingredients) {
    replaced_.push(Feelings::kNames.index_of(name));
    replacements_.push(Look());
    Look& look = replacements_[replacements_.size() - 1];
    look.clear(name);
    look.take(ingredients);
}

void MoodFace::write(double blend, Mixer& mixer) const {
    for (int i = 0; i < Feelings::kCount; i++) {
        const double level = Scalar::lerp(levels_before_[i], levels_[i], blend);
        if (level > 0.0 && replaced_.contains(i))
            replacements_[replaced_.index_of(i)].write(level, mixer);
        else if (level > 0.0)
            Feelings::write(i, level, mixer);
    }
}

}  // namespace mien
MIEN_EXACT_END
