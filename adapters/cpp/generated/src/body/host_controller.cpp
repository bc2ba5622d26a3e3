// Generated from mien/body/HostController.hx. Do not edit.
#include "mien/body/host_controller.hpp"

#include "mien/control/stage.hpp"
#include "mien/recorder.hpp"
#include "mien/pose/figure.hpp"
#include "mien/pose/mixer.hpp"
#include "mien/pose/part.hpp"
#include "mien/pose/skeleton.hpp"

MIEN_EXACT_BEGIN
namespace mien {

HostController::HostController() {
    for (int item = 0; item < Skeleton::kBoneCount; item++) {
        rotations_.push(Quat::kIdentity);
        is_given_.push(false);
    }
    clear();
    rotations_.shrink();
    is_given_.shrink();
}

Status HostController::set_root(Vec3 position, Quat rotation) {
    if (is_taped_)
        return Recorder::host_set_root(*this, position, rotation);
    if (!position.is_place())
        return Status::OutOfRange;
    if (!rotation.is_rotation())
        return Status::OutOfRange;
    root_ = Placement{position, rotation.normalized()};
    has_root_ = true;
    is_root_new_ = true;
    return Status::Ok;
}

Status HostController::set_bone(Bone bone, Quat rotation) {
    if (is_taped_)
        return Recorder::host_set_bone(*this, bone, rotation);
    if (static_cast<int>(bone) < 0 || static_cast<int>(bone) >= 55)
        return Status::OutOfRange;
    if (!rotation.is_rotation())
        return Status::OutOfRange;
    rotations_[static_cast<int>(bone)] = rotation.normalized();
    is_given_[static_cast<int>(bone)] = true;
    has_bones_ = true;
    has_legs_ = has_legs_ || Part::of_bone(bone) == Part::kLegs;
    is_spine_new_ = true;
    return Status::Ok;
}

Status HostController::set_hips(Vec3 position) {
    if (is_taped_)
        return Recorder::host_set_hips(*this, position);
    if (!position.is_place())
        return Status::OutOfRange;
    hips_ = position;
    has_hips_ = true;
    has_legs_ = true;
    is_spine_new_ = true;
    return Status::Ok;
}

Status HostController::set_channel(Channel channel, double value) {
    if (is_taped_)
        return Recorder::host_set_channel(*this, channel, value);
    if (static_cast<int>(channel) < 0 || static_cast<int>(channel) >= 67)
        return Status::OutOfRange;
    if (!(value >= 0.0 && value <= 1.0))
        return Status::OutOfRange;
    face_[static_cast<int>(channel)] = value;
    has_face_ = true;
    return Status::Ok;
}

Status HostController::release() {
    if (is_taped_)
        return Recorder::host_release(*this);
    clear();
    return Status::Ok;
}

void HostController::clear() {
    for (int bone = 0; bone < Skeleton::kBoneCount; bone++) {
        rotations_[bone] = Quat::kIdentity;
        is_given_[bone] = false;
    }
    for (int channel = 0; channel < Pose::kChannelCount; channel++)
        face_[channel] = kNotGiven;
    has_hips_ = false;
    has_root_ = false;
    has_face_ = false;
    has_bones_ = false;
    has_legs_ = false;
    is_spine_new_ = true;
}

void HostController::refit(const Stage& /*stage*/) {
    is_spine_new_ = true;
}

void HostController::tick(Stage& stage) {
    stage.host_moved_root = is_root_new_ && enabled_;
    stage.host_owns_root = has_root_ && enabled_ && (is_root_new_ || stage.host_owns_root);
    if (stage.host_moved_root)
        stage.root = root_;
    if (is_spine_new_ || has_bones_ || has_legs_) {
        const double shown = weight_ * faded_;
        const double moved = has_hips_ && (mask_ & Part::kLegs) != 0 ? shown : 0.0;
        Placement link{stage.figure.offsets[static_cast<int>(Bone::Hips)].lerp(hips_, moved), given(Bone::Hips, shown)};
        for (const Bone bone : kSpine)
            link = link.child(stage.figure.offsets[static_cast<int>(bone)], given(bone, shown));
        stage.head = link;
        stage.head_turn = given(Bone::Neck, shown).times(given(Bone::Head, shown));
    }
    is_root_new_ = false;
    is_spine_new_ = false;
}

Quat HostController::given(Bone bone, double shown) const {
    return (mask_ & Part::of_bone(bone)) == 0
        ? Quat::kIdentity : Quat::kIdentity.blend(rotations_[static_cast<int>(bone)], shown);
}

void HostController::locate(const Stage& stage, Mixer& mixer) const {
    mixer.host_placed_root = enabled_ && (is_root_new_ || stage.host_owns_root);
    if (mixer.host_placed_root)
        mixer.place_root(root_);
}

void HostController::apply(const Stage& /*stage*/, Mixer& mixer) const {
    mixer.host_posed_legs = has_legs_ && mixer.allows(Bone::Hips);
    if (has_hips_)
        mixer.move_hips(hips_.minus(mixer.pose.hips_position()));
    if (has_bones_) {
        for (const Bone bone : Skeleton::kBones) {
            if (is_given_[static_cast<int>(bone)])
                mixer.set_rotation(bone, rotations_[static_cast<int>(bone)]);
        }
    }
    if (has_face_) {
        for (int channel = 0; channel < Pose::kChannelCount; channel++) {
            if (face_[channel] != kNotGiven)
                mixer.set_channel(static_cast<Channel>(channel), face_[channel]);
        }
    }
}

void HostController::step(Stage& stage) {
    const double goal = enabled_ ? 1.0 : 0.0;
    if (faded_ != goal || faded_before_ != goal) {
        faded_before_ = stage.ticks() == 1 ? goal : faded_;
        faded_ = Scalar::approach(faded_before_, goal, Stage::kTick / Controller::kFadeSeconds);
    }
    tick(stage);
}

void HostController::mix(const Stage& stage, Mixer& mixer) const {
    const double shown = weight_ * visibility(stage);
    if (shown > 0.0) {
        mixer.begin_layer(shown, mask_);
        apply(stage, mixer);
    }
}

}  // namespace mien
MIEN_EXACT_END
