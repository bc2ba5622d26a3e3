// Generated from mien/pose/BoneSet.hx. Do not edit.
#include "mien/pose/bone_set.hpp"

MIEN_EXACT_BEGIN
namespace mien {

int BoneSet::of(Bone bone) {
    if (static_cast<int>(bone) < static_cast<int>(Bone::LeftThumbMetacarpal))
        return detail::shift_left(1, static_cast<int>(bone));
    return detail::shift_left(1, static_cast<int>(bone) < static_cast<int>(Bone::RightThumbMetacarpal)
        ? kSingles : kSingles + 1);
}

int BoneSet::first(int bit) {
    return bit <= kSingles ? bit : kSingles + kFingersPerHand * (bit - kSingles);
}

}  // namespace mien
MIEN_EXACT_END
