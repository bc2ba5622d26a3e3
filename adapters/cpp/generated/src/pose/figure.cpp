// Generated from mien/pose/Figure.hx. Do not edit.
#include "mien/pose/figure.hpp"

#include "mien/math/noise.hpp"
#include "mien/pose/skeleton.hpp"

MIEN_EXACT_BEGIN
namespace mien {

Figure::Figure() {
    for (const Vec3 offset : Skeleton::kOffsets)
        offsets.push(offset);
    offsets.shrink();
}

void Figure::copy_from(const Figure& other) {
    copy_build(other);
    Array<std::string> names = other.expressions.copy();
    expressions.clear();
    for (const std::string& name : names)
        expressions.push(name);
}

void Figure::copy_build(const Figure& other) {
    for (int bone = 0; bone < Skeleton::kBoneCount; bone++)
        offsets[bone] = other.offsets[bone];
    size = other.size;
    eye_range = other.eye_range;
}

double Figure::fingerprint() const {
    return detail::shift_right_unsigned(hash(1), 6) * 67108864.0 + detail::shift_right_unsigned(hash(2), 6);
}

int Figure::hash(int key) const {
    int bits = stirred(stirred(Noise::mix(key), size), eye_range);
    for (const Vec3& offset : offsets)
        bits = stirred(stirred(stirred(bits, offset.x), offset.y), offset.z);
    return bits;
}

int Figure::stirred(int hash, double value) {
    int bits = value < 0.0 ? ~hash : hash;
    double rest = std::fabs(value);
    for (int item = 0; item < 5; item++) {
        const double whole = std::floor(rest);
        bits = Noise::mix(detail::wrapping_add(bits, detail::to_int(detail::minimum(whole, 16777216.0))));
        rest = (rest - whole) * 16777216.0;
    }
    return bits;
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
