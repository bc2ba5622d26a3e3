// Generated from mien/gesture/Fingers.hx. Do not edit.
#include "mien/gesture/fingers.hpp"

#include "mien/control/detail.hpp"
#include "mien/control/stage.hpp"
#include "mien/gesture/arm_pose.hpp"
#include "mien/math/scalar.hpp"
#include "mien/math/trig.hpp"
#include "mien/math/vec3.hpp"
#include "mien/pose/figure.hpp"
#include "mien/pose/mixer.hpp"
#include "mien/pose/pose.hpp"
#include "mien/pose/skeleton.hpp"

MIEN_EXACT_BEGIN
namespace mien {

bool Fingers::is_busy() const {
    return is_shaped_ || glide_.at(0, 0.5) != 0.0;
}

void Fingers::take(HandShape next, double arrival) {
    if (is_shaped_ && next == shape_)
        return;
    for (int column = 0; column < kColumns; column++)
        glide_.set_goal(1 + column, kShapes[kColumns * static_cast<int>(next) + column] * Trig::kDegree);
    if (!is_busy())
        glide_.skip(1);
    glide_.set_goal(0, 1.0);
    glide_.arrival = arrival;
    shape_ = next;
    is_shaped_ = true;
}

void Fingers::release(double arrival) {
    if (!is_shaped_)
        return;
    glide_.set_goal(0, 0.0);
    glide_.arrival = arrival;
    is_shaped_ = false;
}

void Fingers::tick(const Stage& stage) {
    if (is_busy())
        glide_.tick(stage);
}

void Fingers::apply(Mixer& mixer, Side side, double blend) const {
    const double amount = Scalar::clamp(glide_.at(0, blend), 0.0, 1.0) * mixer.share_below(Detail::kFingers);
    if (amount == 0.0)
        return;
    const Quat thumb = Quat::about_x(glide_.at(1, blend)).times(Quat::about_y(glide_.at(2, blend)));
    const Quat curl = Quat::slight(0.0, glide_.at(3, blend), 0.0);
    ArmPose::write(mixer, Bone::LeftThumbMetacarpal, side, thumb.times(aligned(mixer, Bone::LeftThumbProximal, side)),
        amount);
    ArmPose::write(mixer, Bone::LeftThumbProximal, side, curl, amount);
    ArmPose::write(mixer, Bone::LeftThumbDistal, side, curl, amount);

    const double spread = glide_.at(7, blend);
    const double middle = glide_.at(5, blend);
    const double little = glide_.at(6, blend);
    const double fan = spread * (1.0 - 0.6 * little);
    bend(mixer, Bone::LeftIndexProximal, side, glide_.at(4, blend), -spread, amount);
    bend(mixer, Bone::LeftMiddleProximal, side, middle, 0.1 * spread + spread * spread * 3.0, amount);
    bend(mixer, Bone::LeftRingProximal, side, Scalar::lerp(middle, little, 0.85), fan, amount);
    bend(mixer, Bone::LeftLittleProximal, side, little, 2.0 * fan, amount);
}

void Fingers::bend(Mixer& mixer, Bone first, Side side, double curl, double spread, double amount) {
    // With this, a "slight" turn is within 3% of the angle up to a right angle.
    const double turn = curl * (1.0 + 0.11 * curl * curl);
    const Bone second = Skeleton::kBones[static_cast<int>(first) + 1];
    const Bone third = Skeleton::kBones[static_cast<int>(first) + 2];
    const Quat knuckle = Quat::slight(0.0, spread, 0.0).times(Quat::slight(0.0, 0.0, -turn));
    const Quat straight = aligned(mixer, second, side);
    const Quat middle = straight.inverse().times(Quat::slight(0.0, 0.0, -1.2 * turn)).times(aligned(mixer, third,
        side));
    ArmPose::write(mixer, first, side, knuckle.times(straight), amount);
    ArmPose::write(mixer, second, side, middle, amount);
    ArmPose::write(mixer, third, side, Quat::slight(0.0, 0.0, -0.65 * turn), amount);
}

Quat Fingers::aligned(const Mixer& mixer, Bone bone, Side side) {
    const Vec3 standard = Skeleton::kOffsets[static_cast<int>(bone)].unit_or(Vec3::kLeft);
    return Quat::between(ArmPose::offset(mixer.pose.figure, bone, side).unit_or(standard), standard);
}

}  // namespace mien
MIEN_EXACT_END
