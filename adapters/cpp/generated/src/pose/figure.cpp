// Generated from mien/pose/Figure.hx. Do not edit.
#include "mien/pose/figure.hpp"

#include "mien/pose/skeleton.hpp"

MIEN_EXACT_BEGIN
namespace mien {

Figure::Figure() {
    for (const Vec3 offset : Skeleton::kOffsets)
        offsets.push(offset);
    offsets.shrink();
}

void Figure::copy_from(const Figure& other) {
    for (int bone = 0; bone < Skeleton::kBoneCount; bone++)
        offsets[bone] = other.offsets[bone];
    size = other.size;
    eye_range = other.eye_range;
    Array<std::string> names = other.expressions.copy();
    expressions.clear();
    for (const std::string& name : names)
        expressions.push(name);
}

Vec3 Figure::rest_position(Bone bone) const {
    return bone == Bone::Hips ? offsets[static_cast<int>(bone)]
        : rest_position(Skeleton::kParents[static_cast<int>(bone)]).plus(offsets[static_cast<int>(bone)]);
}

Vec3 Figure::eye_centre() const {
    return offsets[static_cast<int>(Bone::LeftEye)].lerp(offsets[static_cast<int>(Bone::RightEye)], 0.5);
}

}  // namespace mien
MIEN_EXACT_END
