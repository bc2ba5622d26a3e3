// Generated from mien/pose/RestPose.hx. Do not edit.
#include "mien/pose/rest_pose.hpp"

MIEN_EXACT_BEGIN
namespace mien {

Quat RestPose::rotation(Bone bone) {
    if (static_cast<int>(bone) < static_cast<int>(Bone::LeftShoulder))
        return Quat::kIdentity;
    if (static_cast<int>(bone) < static_cast<int>(Bone::RightShoulder))
        return kArm[static_cast<int>(bone) - static_cast<int>(Bone::LeftShoulder)];
    if (static_cast<int>(bone) < static_cast<int>(Bone::LeftThumbMetacarpal))
        return mirrored(kArm[static_cast<int>(bone) - static_cast<int>(Bone::RightShoulder)]);
    if (static_cast<int>(bone) < static_cast<int>(Bone::RightThumbMetacarpal))
        return kFingers[static_cast<int>(bone) - static_cast<int>(Bone::LeftThumbMetacarpal)];
    return mirrored(kFingers[static_cast<int>(bone) - static_cast<int>(Bone::RightThumbMetacarpal)]);
}

Quat RestPose::mirrored(Quat left) {
    return Quat{left.x, -left.y, -left.z, left.w};
}

}  // namespace mien
MIEN_EXACT_END
