// Generated from mien/gaze/Eyes.hx. Do not edit.
#include "mien/gaze/eyes.hpp"

#include "mien/math/quat.hpp"
#include "mien/pose/bone.hpp"
#include "mien/pose/figure.hpp"
#include "mien/pose/mixer.hpp"
#include "mien/pose/pose.hpp"

MIEN_EXACT_BEGIN
namespace mien {

double Eyes::nearness(const Figure& figure, Vec3 point) {
    const double gap = figure.offsets[static_cast<int>(Bone::LeftEye)].minus(
        figure.offsets[static_cast<int>(Bone::RightEye)]).length();
    return 1.0 / detail::maximum(point.minus(figure.eye_centre()).length(), kNearPoint * gap + 0.004);
}

Angles Eyes::current(const Mixer& mixer) {
    const Quat left = mixer.pose.local_rotation(Bone::LeftEye);
    const Quat right = mixer.pose.local_rotation(Bone::RightEye);
    if (left.equals(Quat::kIdentity) && right.equals(Quat::kIdentity))
        return Angles::kAhead;
    return Angles::of(left.forward().plus(right.forward()));
}

void Eyes::aim(Mixer& mixer, Angles gaze, double near_value, double range, double full_look) {
    const Vec3 direction = Vec3::from_angles(gaze.yaw, gaze.pitch);
    const Vec3 centre = mixer.pose.figure.eye_centre();
    const Angles left = sight(mixer.pose.figure.offsets[static_cast<int>(Bone::LeftEye)].minus(centre), direction,
        near_value, range);
    const Angles right = sight(mixer.pose.figure.offsets[static_cast<int>(Bone::RightEye)].minus(centre), direction,
        near_value, range);
    mixer.set_rotation(Bone::LeftEye, Quat::from_angles(left.yaw, left.pitch));
    mixer.set_rotation(Bone::RightEye, Quat::from_angles(right.yaw, right.pitch));
    split(mixer, Channel::EyeLookOutLeft, Channel::EyeLookInLeft, left.yaw / full_look);
    split(mixer, Channel::EyeLookUpLeft, Channel::EyeLookDownLeft, left.pitch / full_look);
    split(mixer, Channel::EyeLookInRight, Channel::EyeLookOutRight, right.yaw / full_look);
    split(mixer, Channel::EyeLookUpRight, Channel::EyeLookDownRight, right.pitch / full_look);
}

Angles Eyes::sight(Vec3 aside, Vec3 direction, double near_value, double range) {
    return Angles::of(direction.minus(aside.scaled(near_value))).within(range);
}

void Eyes::split(Mixer& mixer, Channel positive, Channel negative, double value) {
    mixer.set_channel(positive, detail::minimum(detail::maximum(value, 0.0), 1.0));
    mixer.set_channel(negative, detail::minimum(detail::maximum(-value, 0.0), 1.0));
}

}  // namespace mien
MIEN_EXACT_END
