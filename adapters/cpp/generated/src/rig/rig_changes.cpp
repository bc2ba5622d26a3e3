// Generated from mien/rig/RigChanges.hx. Do not edit.
#include "mien/rig/rig_changes.hpp"

#include "mien/pose/bone.hpp"
#include "mien/pose/pose.hpp"
#include "mien/rig/face_rig.hpp"
#include "mien/rig/joint.hpp"

MIEN_EXACT_BEGIN
namespace mien {

RigChanges::RigChanges(const Rig& rig) : result(RigPose(rig)) {
    const Array<int>& items = rig.nodes;
    int index = 0;
    while (index < items.size()) {
        index++;
        moved.push(0);
    }
}

MIEN_HOT void RigChanges::take(const Rig& rig, const Pose& pose) {
    rig.face_.apply(pose, result.weights);
    count_ = 0;
    const Array<double>& turns = pose.rotations;
    const int end = moved.size();
    for (int index = 0; index < end; index++) {
        const Joint joint = rig.joints_[index];
        const int at = 4 * static_cast<int>(joint.bone);
        if (joint.is_plain && seen_[at] == turns[at] && seen_[at + 1] == turns[at + 1] && seen_[at + 2] == turns[at + 2]
                && seen_[at + 3] == turns[at + 3]) {
            continue;
        }
        for (int i = at; i < at + 4; i++)
            seen_[i] = turns[i];
        rig.apply_node(pose, index, result);
        moved[count_] = index;
        count_++;
    }
}

}  // namespace mien
MIEN_EXACT_END
