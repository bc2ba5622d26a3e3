// Generated from mien/body/Carriage.hx. Do not edit.
#pragma once

#include "mien/math/quat.hpp"
#include "mien/math/scalar.hpp"
#include "mien/math/trig.hpp"
#include "mien/math/vec3.hpp"
#include "mien/pose/bone.hpp"
#include "mien/pose/figure.hpp"
#include "mien/pose/mixer.hpp"
#include "mien/pose/pose.hpp"
#include "mien/support.hpp"

MIEN_EXACT_BEGIN
namespace mien {

/// What the body above the legs does in a walk. Its angles are tuned by eye.
struct Carriage {
    static const Carriage kStill;

    /// From -1, over the right foot, to 1, over the left.
    double shift;

    /// Metres that the standard body's hips have sunk.
    double dip;

    /// 1 when the left leg leads in a comfortable walk, and -1 when the right does.
    double swing;

    /// Forward speed, as a share of a comfortable walk's.
    double pace;

    Carriage lerp(Carriage other, double amount) const {
        return Carriage{Scalar::lerp(shift, other.shift, amount), Scalar::lerp(dip, other.dip, amount),
            Scalar::lerp(swing, other.swing, amount), Scalar::lerp(pace, other.pace, amount)};
    }

    bool is_still() const {
        return std::fabs(shift) + std::fabs(dip) + std::fabs(swing) + std::fabs(pace) < 1e-5;
    }

    /// `energy` scales the swing of the arms, and `stoop` leans the trunk by so many radians more.
    void apply(Mixer& mixer, double energy, double stoop) const {
        const double twist = swing * Trig::kDegree;
        const double roll = shift * Trig::kDegree;
        const double lean = pace * Trig::kDegree;

        // The hips turn with the leading leg, the shoulders against it, and the head not at all.
        mixer.move_hips(Vec3{0.022 * shift, -dip, 0.0}.scaled(mixer.pose.figure.size));
        mixer.rotate(Bone::Hips, Quat::slight(lean + 0.5 * stoop, -5.0 * twist, 2.5 * roll));
        mixer.rotate(Bone::Spine, Quat::slight(2.0 * lean + 0.5 * stoop, 4.0 * twist, -2.0 * roll));
        mixer.rotate(Bone::Chest, Quat::slight(0.0, 4.5 * twist, -roll));
        mixer.rotate(Bone::Neck, Quat::slight(-2.0 * lean - 0.7 * stoop, -3.5 * twist, 0.5 * roll));

        // Each arm swings against its leg, and its elbow bends as it comes forward.
        const double arms = energy * twist;
        const double left = 1.0 - mixer.left_arm_claimed_;
        const double right = 1.0 - mixer.right_arm_claimed_;
        mixer.rotate(Bone::LeftUpperArm, Quat::slight(left * (17.0 * arms + 2.0 * lean), 0.0, 0.0));
        mixer.rotate(Bone::RightUpperArm, Quat::slight(right * (-17.0 * arms + 2.0 * lean), 0.0, 0.0));
        mixer.rotate(Bone::LeftLowerArm,
            Quat::slight(0.0, -left * detail::maximum(0.0, 12.0 * lean - 10.0 * arms), 0.0));
        mixer.rotate(Bone::RightLowerArm,
            Quat::slight(0.0, right * detail::maximum(0.0, 12.0 * lean + 10.0 * arms), 0.0));
    }
};

inline constexpr Carriage Carriage::kStill{0.0, 0.0, 0.0, 0.0};

}  // namespace mien
MIEN_EXACT_END
