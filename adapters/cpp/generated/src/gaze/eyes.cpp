// Generated from mien/gaze/Eyes.hx. Do not edit.
#include "mien/gaze/eyes.hpp"

#include "mien/math/quat.hpp"
#include "mien/pose/bone.hpp"
#include "mien/pose/channel.hpp"
#include "mien/pose/mixer.hpp"
#include "mien/pose/pose.hpp"

MIEN_EXACT_BEGIN
namespace mien {

double Eyes::nearness(const Mixer& mixer, Vec3 sight) {
    return 1.0 / detail::maximum(sight.length(), kNearPoint * mixer.eye_gap_ + 0.004);
}

Angles Eyes::current(const Mixer& mixer) {
    const Quat left = mixer.pose.local_rotation(Bone::LeftEye);
    const Quat right = mixer.pose.local_rotation(Bone::RightEye);
    if (left.equals(Quat::kIdentity) && right.equals(Quat::kIdentity))
        return Angles::kAhead;
    return Angles::of(left.forward().plus(right.forward()));
}

void Eyes::aim(Mixer& mixer, Angles gaze, double near_value, double range, double full_look) {
    if (!mixer.hold_looks())
        return;
    const Vec3 direction = Vec3::from_angles(gaze.yaw, gaze.pitch);
    const Vec3 inward = mixer.eye_line_.scaled(0.5 * near_value);
    const Angles left = Angles::of(direction.minus(inward)).within(range);
    const Angles right = Angles::of(direction.plus(inward)).within(range);
    mixer.set_rotation(Bone::LeftEye, Quat::from_angles(left.yaw, left.pitch));
    mixer.set_rotation(Bone::RightEye, Quat::from_angles(right.yaw, right.pitch));
    const double scale = 1.0 / full_look;
    mixer.set_opposed(Channel::EyeLookOutLeft, Channel::EyeLookInLeft, left.yaw * scale);
    mixer.set_opposed(Channel::EyeLookUpLeft, Channel::EyeLookDownLeft, left.pitch * scale);
    mixer.set_opposed(Channel::EyeLookInRight, Channel::EyeLookOutRight, right.yaw * scale);
    mixer.set_opposed(Channel::EyeLookUpRight, Channel::EyeLookDownRight, right.pitch * scale);
}

}  // namespace mien
MIEN_EXACT_END
