// Generated from mien/body/Legs.hx. Do not edit.
#include "mien/body/legs.hpp"

#include "mien/math/quat.hpp"
#include "mien/math/scalar.hpp"
#include "mien/math/trig.hpp"
#include "mien/pose/mixer.hpp"
#include "mien/pose/pose.hpp"

MIEN_EXACT_BEGIN
namespace mien {

void Legs::stand(Mixer& mixer, Placement left, Placement right, double amount, double give) {
    sink(mixer, left.position, right.position, amount, give);
    const Placement hips = mixer.placement(Bone::Hips);
    bend(mixer, hips, Bone::LeftUpperLeg, Bone::LeftLowerLeg, Bone::LeftFoot, left, amount);
    bend(mixer, hips, Bone::RightUpperLeg, Bone::RightLowerLeg, Bone::RightFoot, right, amount);
}

void Legs::sink(Mixer& mixer, Vec3 left, Vec3 right, double amount, double give) {
    const Placement hips = mixer.placement(Bone::Hips);
    const double left_excess = excess_height(mixer, hips, Bone::LeftUpperLeg, left);
    const double right_excess = excess_height(mixer, hips, Bone::RightUpperLeg, right);
    const double softness = (0.008 + 0.035 * give) * mixer.pose.figure.size;
    const double depth = Scalar::soft_maximum(0.0, Scalar::soft_maximum(left_excess, right_excess, softness), softness);
    mixer.move_hips(Vec3{0.0, -amount * depth, 0.0});
}

double Legs::excess_height(const Mixer& mixer, Placement hips, Bone thigh, Vec3 ankle) {
    const Array<Vec3>& offsets = mixer.pose.figure.offsets;
    const double reach = -kStraightest
        * (offsets[static_cast<int>(thigh) + 1].y + offsets[static_cast<int>(thigh) + 2].y);
    const Vec3 leg = mixer.pose.root().rotation.inverse().rotate(
        hips.to_world(offsets[static_cast<int>(thigh)]).minus(ankle));
    return detail::minimum(0.35 * reach,
        leg.y - std::sqrt(detail::maximum(0.0, reach * reach - leg.x * leg.x - leg.z * leg.z)));
}

MIEN_HOT void Legs::bend(Mixer& mixer, Placement hips, Bone thigh, Bone shin, Bone foot, Placement goal,
        double amount) {
    const Array<Vec3>& offsets = mixer.pose.figure.offsets;
    const double top = -offsets[static_cast<int>(shin)].y;
    const double bottom = -offsets[static_cast<int>(foot)].y;
    const Vec3 leg = hips.to_local(goal.position).minus(offsets[static_cast<int>(thigh)]);
    const Quat foot_turn = hips.rotation.inverse().times(goal.rotation);
    const double distance = Scalar::clamp(leg.length(), std::fabs(top - bottom) + 0.01 * top,
        kStraightest * (top + bottom));
    const double along = (top * top - bottom * bottom + distance * distance) / (2.0 * distance);
    const double out = std::sqrt(detail::maximum(0.0, top * top - along * along));
    const double hip_angle = Trig::atan2(out, along);
    const Quat knee = Quat::about_x(hip_angle + Trig::atan2(out, distance - along));

    // The knee's hinge lies midway between the hips' and the foot's, so that it points over the toes.
    const Vec3 up = leg.unit_or(Vec3{0.0, -1.0, 0.0}).scaled(-1.0);
    const Vec3 ahead = foot_turn.rotate(Vec3::kLeft).plus(Vec3::kLeft).cross(up).unit_or(Vec3::kForward);
    const Quat upper = Quat::from_axes(up.cross(ahead), up, ahead).times(Quat::about_x(-hip_angle));
    mixer.set_rotation(thigh, upper, amount);
    mixer.set_rotation(shin, knee, amount);
    mixer.set_rotation(foot, upper.times(knee).inverse().times(foot_turn), amount);
}

}  // namespace mien
MIEN_EXACT_END
