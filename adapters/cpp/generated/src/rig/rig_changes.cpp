// Generated from mien/rig/RigChanges.hx. Do not edit.
#include "mien/rig/rig_changes.hpp"

#include "mien/pose/bone.hpp"
#include "mien/pose/pose.hpp"
#include "mien/rig/face_rig.hpp"
#include "mien/rig/joint.hpp"

MIEN_EXACT_BEGIN
namespace mien {

RigChanges::RigChanges(const Rig& rig) : result(RigPose(rig)) {
    for (const Joint& joint : rig.joints_) {
        moved.push(0);
        movers_.push(joint.is_plain ? BoneSet::of(joint.bone) : 0);
    }
    moved.shrink();
    movers_.shrink();
}

MIEN_HOT void RigChanges::take(const Rig& rig, const Pose& pose) {
    rig.face_.apply(pose, result.weights);
    const int resting = ~(posed_ | pose.posed_);
    posed_ = pose.posed_;
    count_ = 0;
    for (int index = 0; index < movers_.size(); index++) {
        if ((movers_[index] & resting) == 0) {
            rig.apply_node(pose, index, result);
            moved[count_] = index;
            count_++;
        }
    }
}

}  // namespace mien
MIEN_EXACT_END
