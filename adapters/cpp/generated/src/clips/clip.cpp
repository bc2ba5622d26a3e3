// Generated from mien/clips/Clip.hx. Do not edit.
#include "mien/clips/clip.hpp"

#include "mien/clips/clip_check.hpp"
#include "mien/clips/clip_draft.hpp"
#include "mien/clips/clip_file.hpp"
#include "mien/math/noise.hpp"
#include "mien/math/scalar.hpp"
#include "mien/pose/part.hpp"
#include "mien/pose/skeleton.hpp"
#include "mien/script/number_text.hpp"

MIEN_EXACT_BEGIN
namespace mien {

Clip::Clip(const ClipDraft& draft) {
    problem_ = ClipCheck::fault_of(draft);
    if (problem_ == "") {
        rate_ = rounded(draft.rate);
        frame_count_ = draft.frame_count();
        duration_ = (frame_count_ - 1) / rate_;
    }
    for (int curve = 0; curve < ClipDraft::kCurveCount; curve++) {
        const bool is_given = problem_ == "" && draft.frames_of(curve) > 0;
        starts_.push(is_given ? values_.size() : -1);
        strides_.push(draft.frames_of(curve) > 1 ? ClipDraft::width_of(curve) : 0);
        if (!is_given)
            continue;
        const Array<double>& items = draft.curves_[curve];
        int index = 0;
        while (index < items.size()) {
            const double value = items[index];
            index++;
            values_.push(rounded(value));
        }
        if (curve > 0 && curve < ClipDraft::kPosition)
            parts_ = parts_ | Part::of_bone(static_cast<Bone>(curve));
        has_face_ = has_face_ || curve >= ClipDraft::kFace;
    }
    moves_hips_ = starts_[ClipDraft::kPosition] >= 0;
    hash_ = digest();
    starts_.shrink();
    values_.shrink();
    strides_.shrink();
}

std::shared_ptr<const Clip> Clip::read(const std::string& text) {
    return std::make_shared<const Clip>(ClipFile::read(text));
}

std::string Clip::write() const {
    ClipDraft draft;
    draft.rate = rate_;
    for (int curve = 0; curve < ClipDraft::kCurveCount; curve++) {
        const int count = starts_[curve] < 0 ? 0 : ClipDraft::width_of(curve) + strides_[curve] * (frame_count_ - 1);
        for (int i = 0; i < count; i++)
            draft.curves_[curve].push(values_[starts_[curve] + i]);
    }
    return ClipFile::write(draft);
}

bool Clip::drives(Bone bone) const {
    return starts_[static_cast<int>(bone)] >= 0;
}

bool Clip::drives_channel(Channel channel) const {
    return starts_[ClipDraft::kFace + static_cast<int>(channel)] >= 0;
}

Quat Clip::rotation(Bone bone, double seconds) const {
    if (starts_[static_cast<int>(bone)] < 0)
        return Quat::kIdentity;
    const double place = place_of(seconds);
    const int frame = detail::to_int(place);
    const int a = starts_[static_cast<int>(bone)] + frame * strides_[static_cast<int>(bone)];
    const Quat before{values_[a], values_[a + 1], values_[a + 2], values_[a + 3]};
    if (place == frame || strides_[static_cast<int>(bone)] == 0)
        return before.normalized();
    return before.blend(Quat{values_[a + 4], values_[a + 5], values_[a + 6], values_[a + 7]}, place - frame);
}

Vec3 Clip::hips(double seconds) const {
    if (!moves_hips_)
        return Skeleton::kOffsets[static_cast<int>(Bone::Hips)];
    const double place = place_of(seconds);
    const int curve = ClipDraft::kPosition;
    return Vec3{sample(curve, 0, place), sample(curve, 1, place), sample(curve, 2, place)};
}

double Clip::weight(Channel channel, double seconds) const {
    return drives_channel(channel) ? sample(ClipDraft::kFace + static_cast<int>(channel), 0, place_of(seconds)) : 0.0;
}

double Clip::place_of(double seconds) const {
    return seconds > 0.0 ? detail::minimum(detail::minimum(seconds, duration_ + 1.0) * rate_,
        static_cast<double>(frame_count_ - 1)) : 0.0;
}

double Clip::sample(int curve, int component, double place) const {
    const int frame = detail::to_int(place);
    const int at = starts_[curve] + frame * strides_[curve] + component;
    return place == frame ? values_[at] : Scalar::lerp(values_[at], values_[at + strides_[curve]], place - frame);
}

double Clip::rounded(double value) {
    return std::floor(value * kSteps + 0.5) / kSteps + 0.0;
}

std::string Clip::digest() const {
    int low = Noise::mix(detail::to_int(rate_ * kSteps + 0.5));
    int high = frame_count_;
    for (int i = 0; i < starts_.size() + values_.size(); i++) {
        const int word = i < starts_.size()
            ? starts_[i] : detail::to_int(std::floor(values_[i - starts_.size()] * kSteps + 0.5));
        low = Noise::mix(detail::wrapping_add(low, word));
        high = detail::wrapping_add(detail::wrapping_mul(high, 0x1000193), low);
    }
    Array<int> digits;
    for (int i = 0; i < 16; i++)
        digits.push(NumberText::code_of(detail::shift_right(i < 8 ? high : low, 4 * (i % 8)) & 15));
    return detail::from_code_points(digits);
}

}  // namespace mien
MIEN_EXACT_END
