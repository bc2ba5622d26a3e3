// Generated from mien/emotion/Posture.hx. Do not edit.
#include "mien/emotion/posture.hpp"

#include "mien/control/stage.hpp"
#include "mien/emotion/bearing.hpp"
#include "mien/gaze/angles.hpp"
#include "mien/gaze/eyes.hpp"
#include "mien/gaze/gaze_controller.hpp"
#include "mien/math/quat.hpp"
#include "mien/math/trig.hpp"
#include "mien/pose/figure.hpp"
#include "mien/pose/mixer.hpp"

MIEN_EXACT_BEGIN
namespace mien {

Posture::Posture() {
    for (int item = 0; item < kCount; item++)
        angles_.push(Spring());
    angles_.shrink();
}

void Posture::step(const Array<double>& goals, const Stage& stage, const GazeController& gaze) {
    eye_range_ = detail::minimum(gaze.eye_range(), stage.figure.eye_range) * Trig::kDegree;
    full_look_ = gaze.full_look_angle() * Trig::kDegree;
    is_plain_ = true;
    for (int i = 0; i < kCount; i++) {
        angles_[i].chase(goals[i] * Trig::kDegree, i < Bearing::kEyeYaw ? kBodyRate : kEyeRate, Stage::kTick);
        is_plain_ = is_plain_ && angles_[i].at(0.0) == 0.0 && angles_[i].value() == 0.0;
    }
}

void Posture::apply(double blend, Mixer& mixer) const {
    const double stoop = angles_[Bearing::kStoop].at(blend);
    const double lift = angles_[Bearing::kShoulderLift].at(blend);
    const double rounding = angles_[Bearing::kShoulderRounding].at(blend);

    // The arms give it all back, and so still hang; the head gives it back too, and so has only its own angles.
    turn(mixer, Bone::Spine, 0.35 * stoop, 0.0, 0.0);
    turn(mixer, Bone::Chest, 0.65 * stoop, 0.0, 0.0);
    turn(mixer, Bone::LeftShoulder, 0.0, -rounding, lift);
    turn(mixer, Bone::RightShoulder, 0.0, rounding, -lift);
    turn(mixer, Bone::LeftUpperArm, -stoop, 0.0, -lift);
    turn(mixer, Bone::RightUpperArm, -stoop, 0.0, lift);

    const double yaw = angles_[Bearing::kHeadYaw].at(blend);
    const double drop = -angles_[Bearing::kHeadPitch].at(blend);
    const double tilt = angles_[Bearing::kHeadTilt].at(blend);
    turn(mixer, Bone::Neck, 0.4 * drop - 0.2 * stoop, 0.4 * yaw, 0.4 * tilt);
    turn(mixer, Bone::Head, 0.6 * drop - 0.8 * stoop, 0.6 * yaw, 0.6 * tilt);

    const double aside = angles_[Bearing::kEyeYaw].at(blend);
    const double up = angles_[Bearing::kEyePitch].at(blend);
    if (aside != 0.0 || up != 0.0) {
        const Angles beneath = Eyes::current(mixer);
        Eyes::aim(mixer, Angles{beneath.yaw + aside, beneath.pitch + up}, 0.0, eye_range_, full_look_);
    }
}

void Posture::turn(Mixer& mixer, Bone bone, double x, double y, double z) {
    if (x != 0.0 || y != 0.0 || z != 0.0)
        mixer.rotate(bone, Quat::slight(x, y, z));
}

}  // namespace mien
MIEN_EXACT_END
