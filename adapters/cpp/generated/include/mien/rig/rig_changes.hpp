// Generated from mien/rig/RigChanges.hx. Do not edit.
#pragma once

#include "mien/pose/skeleton.hpp"
#include "mien/rig/rig.hpp"
#include "mien/rig/rig_pose.hpp"
#include "mien/support.hpp"

MIEN_EXACT_BEGIN
namespace mien {

class Pose;

/// Does the work of `Rig.apply` only for the nodes that may have moved, for a host in which moving one is costly.
class MIEN_CLASS_API RigChanges {
public:
    explicit RigChanges(const Rig& rig);

    /// The whole of the latest pose. Only read it.
    RigPose result;

    /// Indices into the rig's `nodes`. The first `count` are those to move.
    Array<int> moved;
    int count() const { return count_; }

    /// `rig` is the one that this was made for, and the pose is of a character fitted to it. It allocates nothing.
    void take(const Rig& rig, const Pose& pose);

private:
    int count_ = 0;

    /// Each bone's rotation when its node was last worked out. Zeros are no rotation, so all move the first time.
    Array<double> seen_ = Array<double>::zeros(4 * Skeleton::kBoneCount);
};

}  // namespace mien
MIEN_EXACT_END
