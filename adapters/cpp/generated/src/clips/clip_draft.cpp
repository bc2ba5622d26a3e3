// Generated from mien/clips/ClipDraft.hx. Do not edit.
#include "mien/clips/clip_draft.hpp"

MIEN_EXACT_BEGIN
namespace mien {

ClipDraft::ClipDraft() {
    for (int item = 0; item < kCurveCount; item++) {
        curves_.push(Array<double>{});
        lines_.push(0);
    }
    curves_.shrink();
    lines_.shrink();
}

void ClipDraft::add_rotation(Bone bone, Quat rotation) {
    curves_[static_cast<int>(bone)].push(rotation.x);
    curves_[static_cast<int>(bone)].push(rotation.y);
    curves_[static_cast<int>(bone)].push(rotation.z);
    curves_[static_cast<int>(bone)].push(rotation.w);
}

void ClipDraft::add_hips(Vec3 position) {
    curves_[kPosition].push(position.x);
    curves_[kPosition].push(position.y);
    curves_[kPosition].push(position.z);
}

void ClipDraft::add_weight(Channel channel, double weight) {
    curves_[kFace + static_cast<int>(channel)].push(weight);
}

int ClipDraft::width_of(int curve) {
    return curve < kPosition ? 4 : curve == kPosition ? 3 : 1;
}

int ClipDraft::frames_of(int curve) const {
    return detail::to_int(static_cast<double>(curves_[curve].size()) / width_of(curve));
}

int ClipDraft::frame_count() const {
    int most = 0;
    for (int curve = 0; curve < kCurveCount; curve++)
        most = frames_of(curve) > most ? frames_of(curve) : most;
    return most;
}

}  // namespace mien
MIEN_EXACT_END
