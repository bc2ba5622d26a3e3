// Generated from mien/clips/Retargeter.hx. Do not edit.
#include "mien/clips/retargeter.hpp"

#include "mien/clips/clip.hpp"
#include "mien/clips/clip_draft.hpp"
#include "mien/math/placement.hpp"
#include "mien/math/trig.hpp"
#include "mien/pose/figure.hpp"
#include "mien/pose/part.hpp"
#include "mien/pose/skeleton.hpp"
#include "mien/rig/avatar.hpp"
#include "mien/rig/joint.hpp"
#include "mien/rig/rig.hpp"
#include "mien/rig/rig_map.hpp"

MIEN_EXACT_BEGIN
namespace mien {

Retargeter::Retargeter(const Avatar& avatar, const RigMap& map) {
    int index = 0;
    while (index < Skeleton::kBones.size()) {
        index++;
        turns_.push(Quat::kIdentity);
        is_given_.push(false);
        is_driven_.push(false);
    }
    Rig rig = Rig(avatar, map);
    problem_ = rig.problem();
    if (problem_ == "")
        bind(avatar, map, rig);
    turns_.shrink();
    is_given_.shrink();
    is_driven_.shrink();
}

void Retargeter::set_node(int index, Vec3 position, Quat rotation) {
    if (index < 0 || index >= nodes.size())
        return;
    if (!(position.scaled(scale_).is_place() && rotation.is_rotation())) {
        problem_ = "a bone is more than 1000 km away, or its rotation is not a unit quaternion";
        return;
    }
    const Bone bone = bones_[index];
    turns_[static_cast<int>(bone)] = alignment_.times(rotation.normalized()).times(corrections_[index]);
    is_given_[static_cast<int>(bone)] = true;
    is_driven_[static_cast<int>(bone)] = true;
    if (bone == Bone::Hips)
        hips_ = alignment_.rotate(position).scaled(scale_);
}

void Retargeter::set_shape(int shape, double weight) {
    face_.set(shape, weight);
}

void Retargeter::add_frame() {
    for (const Bone bone : Skeleton::kBones) {
        const Quat above = bone == Bone::Hips
            ? Quat::kIdentity : turns_[static_cast<int>(Skeleton::kParents[static_cast<int>(bone)])];
        if (!is_given_[static_cast<int>(bone)])
            turns_[static_cast<int>(bone)] = above;
        rotations_.push(above.inverse().times(turns_[static_cast<int>(bone)]));
        is_given_[static_cast<int>(bone)] = false;
    }
    travel_.add(Placement{hips_.plus(turns_[static_cast<int>(Bone::Hips)].rotate(pelvis_)),
        turns_[static_cast<int>(Bone::Hips)]}, turns_);
    face_.add_frame();
}

std::shared_ptr<const Clip> Retargeter::finish(double rate) const {
    ClipDraft draft;
    draft.rate = rate;
    draft.problem_ = problem_;
    if (is_driven_[static_cast<int>(Bone::Hips)])
        travel_.write(draft, is_captured, alignment_);
    for (const Bone bone : Skeleton::kBones) {
        if (bone != Bone::Hips && drives(bone))
            write(draft, bone);
    }
    face_.write(draft);
    return std::make_shared<const Clip>(draft);
}

void Retargeter::bind(const Avatar& avatar, const RigMap& map, const Rig& rig) {
    alignment_ = rig.model_.rotation;
    scale_ = rig.metres_per_unit() / rig.figure.size;
    pelvis_ = rig.figure.offsets[static_cast<int>(Bone::LeftUpperLeg)].lerp(
        rig.figure.offsets[static_cast<int>(Bone::RightUpperLeg)], 0.5).scaled(1.0 / rig.figure.size);
    for (int index = 0; index < rig.nodes.size(); index++) {
        const Bone bone = rig.joints_[index].bone;
        if (static_cast<int>(bone) >= static_cast<int>(Bone::LeftEye)
                && static_cast<int>(bone) < static_cast<int>(Bone::LeftUpperLeg)) {
            continue;
        }
        nodes.push(rig.nodes[index]);
        bones_.push(bone);
        corrections_.push(rig.joints_[index].own.rotation.inverse());
    }
    face_.bind(avatar, map);
    if (bones_.contains(Bone::LeftFoot)) {
        hips_ = rest_of(avatar, Bone::Hips);
        travel_.resting_ankle = rest_of(avatar, Bone::LeftFoot).y;
        if (!travel_.rests_on_floor()) {
            level_foot(avatar, Bone::LeftLowerLeg, Bone::LeftFoot, Bone::LeftToes);
            level_foot(avatar, Bone::RightLowerLeg, Bone::RightFoot, Bone::RightToes);
        }
    }
}

Vec3 Retargeter::rest_of(const Avatar& avatar, Bone bone) const {
    return alignment_.rotate(avatar.world_position(nodes[bones_.index_of(bone)])).scaled(scale_);
}

void Retargeter::level_foot(const Avatar& avatar, Bone shin, Bone foot, Bone toes) {
    const Vec3 leg = rest_of(avatar, foot).minus(rest_of(avatar, shin));
    const Quat splay = Quat::about_z(Trig::atan2(leg.x, -leg.y));
    for (int index = 0; index < bones_.size(); index++) {
        if (bones_[index] == foot || bones_[index] == toes)
            corrections_[index] = corrections_[index].times(splay);
    }
}

bool Retargeter::drives(Bone bone) const {
    if (static_cast<int>(bone) >= static_cast<int>(Bone::LeftThumbMetacarpal)) {
        const bool is_left = Part::of_bone(bone) == Part::kLeftArm;
        return is_driven_[static_cast<int>(bone)]
            && bones_.contains(is_left ? Bone::LeftRingProximal : Bone::RightRingProximal);
    }
    const bool has_next = Skeleton::kParents[static_cast<int>(bone) + 1] == bone && bone != Bone::Head
        && bones_.contains(Bone::Hips);
    return is_driven_[static_cast<int>(bone)]
        || (has_next && !bones_.contains(bone) && drives(static_cast<Bone>(static_cast<int>(bone) + 1)));
}

void Retargeter::write(ClipDraft& draft, Bone bone) const {
    int count = 1;
    for (int frame = 0; frame < travel_.frame_count(); frame++) {
        if (std::fabs(rotations_[frame * Skeleton::kBoneCount
                + static_cast<int>(bone)].dot(rotations_[static_cast<int>(bone)])) < 1.0 - 1e-10) {
            count = travel_.frame_count();
        }
    }
    for (int frame = 0; frame < (travel_.frame_count() > 0 ? count : 0); frame++)
        draft.add_rotation(bone, rotations_[frame * Skeleton::kBoneCount + static_cast<int>(bone)]);
}

}  // namespace mien
MIEN_EXACT_END
