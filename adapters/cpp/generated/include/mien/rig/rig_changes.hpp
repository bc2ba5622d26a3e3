// Generated from mien/rig/RigChanges.hx. Do not edit.
#pragma once

#include "mien/pose/bone_set.hpp"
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
    /// For each node, the BoneSet of the one bone that moves it; or 0 if others can too.
    Array<int> movers_;
    int count_ = 0;

    /// The bones that were away from rest in the last pose.
    int posed_ = BoneSet::kAll;
};

}  // namespace mien
MIEN_EXACT_END
