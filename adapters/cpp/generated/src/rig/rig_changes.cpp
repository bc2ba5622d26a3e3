// Generated from mien/rig/RigChanges.hx. Do not edit.
#include "mien/rig/rig_changes.hpp"

#include "mien/pose/bone.hpp"
#include "mien/pose/pose.hpp"
#include "mien/rig/face_rig.hpp"
#include "mien/rig/joint.hpp"

MIEN_EXACT_BEGIN
namespace mien {

RigChanges::RigChanges(const Rig& rig) : result(RigPose(rig)), seen_(Array<double>::zeros(4 * rig.nodes.size())) {
    const Array<int>& items = rig.nodes;
    int index = 0;
    while (index < items.size()) {
        index++;
        moved.push(0);
    }
}

void RigChanges::take(const Rig& rig, const Pose& pose) {
    rig.face_.apply(pose, result.weights);
    count_ = 0;
    const int end = moved.size();
    for (int index = 0; index < end; index++) {
        const int at = 4 * index;
        const int from = 4 * static_cast<int>(rig.joints_[index].bone);
        if (rig.joints_[index].is_plain && seen_[at] == pose.rotations[from]
                && seen_[at + 1] == pose.rotations[from + 1] && seen_[at + 2] == pose.rotations[from + 2]
                && seen_[at + 3] == pose.rotations[from + 3]) {
            continue;
        }
        for (int i = 0; i < 4; i++)
            seen_[at + i] = pose.rotations[from + i];
        rig.apply_node(pose, index, result);
        moved[count_] = index;
        count_++;
    }
}

}  // namespace mien
MIEN_EXACT_END
