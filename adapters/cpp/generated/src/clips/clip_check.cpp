// Generated from mien/clips/ClipCheck.hx. Do not edit.
#include "mien/clips/clip_check.hpp"

#include "mien/clips/clip_draft.hpp"
#include "mien/names.hpp"
#include "mien/math/quat.hpp"
#include "mien/script/json.hpp"
#include "mien/script/number_text.hpp"

MIEN_EXACT_BEGIN
namespace mien {

std::string ClipCheck::name_of(int curve) {
    if (curve == ClipDraft::kPosition)
        return "position";
    return curve < ClipDraft::kPosition ? Names::kBone[curve] : Names::kChannel[curve - ClipDraft::kFace];
}

std::string ClipCheck::fault_of(const ClipDraft& draft) {
    if (draft.problem_ != "")
        return draft.problem_;
    if (!is_rate(draft.rate))
        return "the rate must be from 1 to 240";
    const int frames = draft.frame_count();
    int total = 0;
    for (int curve = 0; curve < ClipDraft::kCurveCount; curve++) {
        total += draft.curves_[curve].size();
        if (total > kMostNumbers)
            return "it has over 2,000,000 numbers";
        const std::string fault = fault_of_curve(draft, curve, frames);
        if (fault != "")
            return (draft.lines_[curve] > 0 ? Json::at(draft.lines_[curve]) : "") + name_of(curve) + " " + fault;
    }
    return frames == 0 ? "it has no frames" : "";
}

bool ClipCheck::is_rate(double rate) {
    return rate >= 1.0 && rate <= 240.0;
}

std::string ClipCheck::fault_of_curve(const ClipDraft& draft, int curve, int frames) {
    const int width = ClipDraft::width_of(curve);
    const int count = draft.frames_of(curve);
    if (draft.curves_[curve].size() != count * width || (count == 0 && draft.lines_[curve] > 0))
        return "needs " + NumberText::format(static_cast<double>(width)) + " for each frame, but has "
            + NumberText::format(static_cast<double>(draft.curves_[curve].size())) + " numbers";
    if (count > 1 && count != frames)
        return "has " + NumberText::format(static_cast<double>(count)) + " frames; give it 1 or "
            + NumberText::format(static_cast<double>(frames));
    for (int frame = 0; frame < count; frame++) {
        if (!is_frame(draft.curves_[curve], frame * width, width))
            return "at frame " + NumberText::format(static_cast<double>(frame + 1)) + " is not "
                + (width == 4 ? "a unit quaternion" : width == 3 ? "within 1000 m" : "from 0 to 1");
    }
    return "";
}

bool ClipCheck::is_frame(const Array<double>& n, int at, int width) {
    if (width == 4)
        return Quat{n[at], n[at + 1], n[at + 2], n[at + 3]}.is_rotation();
    if (width == 3)
        return std::fabs(n[at]) <= 1000.0 && std::fabs(n[at + 1]) <= 1000.0 && std::fabs(n[at + 2]) <= 1000.0;
    return n[at] >= 0.0 && n[at] <= 1.0;
}

}  // namespace mien
MIEN_EXACT_END
