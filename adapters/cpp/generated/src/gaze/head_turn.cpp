// Generated from mien/gaze/HeadTurn.hx. Do not edit.
#include "mien/gaze/head_turn.hpp"

#include "mien/math/quat.hpp"
#include "mien/math/scalar.hpp"
#include "mien/math/vec3.hpp"
#include "mien/pose/bone.hpp"
#include "mien/pose/mixer.hpp"

MIEN_EXACT_BEGIN
namespace mien {

void HeadTurn::lag_behind(double start, double shift) {
    // An earlier wait is not prolonged, or a target that keeps jumping would freeze the head.
    if (start < torso_start_)
        return;
    neck_start_ = start + Scalar::lerp(0.139, 0.05, Scalar::ramp(shift, 10.0 * Trig::kDegree, 40.0 * Trig::kDegree));
    torso_start_ = neck_start_ + kTorsoLag;
}

void HeadTurn::tick(const Stage& stage, Angles wanted, bool use_neck, bool use_torso) {
    const Angles used = Angles::of(stage.head_turn.forward());
    const Angles before = neck_goal(used, use_neck);
    if (stage.tick_end() > neck_start_)
        goal_ = wanted;
    if (stage.tick_end() > torso_start_) {
        const double slack = use_neck ? kEasyTurn : 0.0;
        const double gain = !use_torso ? 0.0 : use_neck ? 0.5 : 1.0;
        torso_goal_ = Angles{excess(goal_.yaw, slack, gain, kTorsoYaw), excess(goal_.pitch, slack, gain, kTorsoPitch)};
    }

    // Smooth changes, as when the body turns under the head, are partly met at once.
    const Angles after = neck_goal(used, use_neck);
    const double carry = stage.tick_start() > torso_start_ && before.squared_distance_to(after) < kSmooth * kSmooth
        ? 0.5 : 0.0;
    neck_yaw_.chase(after.yaw, kNeckRate, Stage::kTick, carry * (after.yaw - before.yaw));
    neck_pitch_.chase(after.pitch, kNeckRate, Stage::kTick, carry * (after.pitch - before.pitch));
    torso_yaw_.chase(torso_goal_.yaw, kTorsoRate, Stage::kTick);
    torso_pitch_.chase(torso_goal_.pitch, kTorsoRate, Stage::kTick);
}

Angles HeadTurn::total() const {
    return Angles{neck_yaw_.value() + torso_yaw_.value(), neck_pitch_.value() + torso_pitch_.value()};
}

void HeadTurn::apply(Mixer& mixer, double blend) const {
    const double twist = torso_yaw_.at(blend);
    const double bend = torso_pitch_.at(blend);
    if (twist != 0.0 || bend != 0.0) {
        const Quat third = Quat::from_angles(twist * (1.0 / 3.0), bend * (1.0 / 3.0));
        mixer.rotate(Bone::Spine, third);
        mixer.rotate(Bone::Chest, third);
        mixer.rotate(Bone::UpperChest, third);
    }

    const double yaw = neck_yaw_.at(blend);
    const double pitch = neck_pitch_.at(blend);
    if (yaw != 0.0 || pitch != 0.0) {
        // The head takes whatever the neck leaves, so that the two together do not tilt it.
        const Quat neck = Quat::from_angles(0.4 * yaw, 0.4 * pitch);
        mixer.rotate(Bone::Neck, neck);
        mixer.rotate(Bone::Head, neck.inverse().times(Quat::from_angles(yaw, pitch)));
    }
}

Angles HeadTurn::neck_goal(Angles used, bool use_neck) const {
    if (!use_neck)
        return Angles::kAhead;
    return Angles{spare(goal_.yaw - torso_yaw_.value(), goal_.yaw, used.yaw, kNeckYaw),
        spare(goal_.pitch - torso_pitch_.value(), goal_.pitch, used.pitch, kNeckPitch)};
}

double HeadTurn::spare(double turn, double whole, double used, double limit) {
    if (turn * whole <= 0.0)
        return 0.0;
    return Scalar::clamp(turn, detail::minimum(0.0, -limit - used), detail::maximum(0.0, limit - used));
}

double HeadTurn::excess(double turn, double slack, double gain, double limit) {
    return Scalar::signed_value(Scalar::clamp(gain * (std::fabs(turn) - slack), 0.0, limit), turn);
}

}  // namespace mien
MIEN_EXACT_END
