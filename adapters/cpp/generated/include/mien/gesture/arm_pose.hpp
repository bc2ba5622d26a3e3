// Generated from mien/gesture/ArmPose.hx. Do not edit.
#pragma once

#include "mien/math/quat.hpp"
#include "mien/math/scalar.hpp"
#include "mien/math/trig.hpp"
#include "mien/math/vec3.hpp"
#include "mien/pose/bone.hpp"
#include "mien/pose/figure.hpp"
#include "mien/pose/mixer.hpp"
#include "mien/pose/pose.hpp"
#include "mien/pose/side.hpp"
#include "mien/support.hpp"

MIEN_EXACT_BEGIN
namespace mien {

/// An arm's joints. A right arm is held mirrored, so that +X always leads away from the body.
struct ArmPose {
    /// The collar bone and the upper arm, both relative to the chest.
    Quat collar;
    Quat upper;

    /// The elbow's bend, and then the forearm's roll about its own length.
    Quat elbow;
    Quat roll;
    Quat wrist;

    /// The arm as the layers so far have it.
    static ArmPose beneath(const Mixer& mixer, Side side) {
        const Quat collar_value = read(mixer, Bone::LeftShoulder, side);
        const Quat lower = read(mixer, Bone::LeftLowerArm, side);
        const Quat elbow_value = Quat::between(Vec3::kLeft, lower.rotate(Vec3::kLeft));
        return ArmPose{collar_value, via_middle(collar_value.times(read(mixer, Bone::LeftUpperArm, side))), elbow_value,
            elbow_value.inverse().times(lower), read(mixer, Bone::LeftHand, side)};
    }

    /// The same turn of an upper arm, with the sign that makes a blend to it pass through the middle of its range.
    static Quat via_middle(Quat q) {
        return q.dot(kMiddle) < 0.0 ? Quat{-q.x, -q.y, -q.z, -q.w} : q;
    }

    /// A left arm's or finger's bone, or its twin on the right.
    static Bone twin(Bone bone, Side side) {
        const int count = static_cast<int>(bone) >= static_cast<int>(Bone::LeftThumbMetacarpal) ? 15 : 4;
        return side == Side::Left ? bone : static_cast<Bone>(static_cast<int>(bone) + count);
    }

    static Vec3 mirror(Vec3 v, Side side) {
        return side == Side::Left ? v : Vec3{-v.x, v.y, v.z};
    }

    static Quat mirror_turn(Quat q, Side side) {
        return side == Side::Left ? q : Quat{q.x, -q.y, -q.z, q.w};
    }

    /// The offset of a left bone's twin, mirrored.
    static Vec3 offset(const Figure& figure, Bone bone, Side side) {
        return mirror(figure.offsets[static_cast<int>(twin(bone, side))], side);
    }

    /// From the wrist to the knuckles.
    static double palm_length(const Figure& figure, Side side) {
        return offset(figure, Bone::LeftMiddleProximal, side).length();
    }

    /// Where the upper arm starts, in the chest's frame.
    static Vec3 shoulder(const Figure& figure, Quat collar_value, Side side) {
        return offset(figure, Bone::LeftShoulder,
            side).plus(collar_value.rotate(offset(figure, Bone::LeftUpperArm, side)));
    }

    /// Takes a left bone's twin `amount` of the way to the mirrored rotation.
    static void write(Mixer& mixer, Bone bone, Side side, Quat rotation, double amount) {
        mixer.set_rotation(twin(bone, side), mirror_turn(rotation, side), amount);
    }

    /// Part of the way to `goal`. The upper arm's signs decide its way round: the shorter way would flip in mid-air.
    ArmPose toward(ArmPose goal, double amount) const {
        if (amount >= 1.0)
            return goal;
        const Quat sum{Scalar::lerp(upper.x, goal.upper.x, amount), Scalar::lerp(upper.y, goal.upper.y, amount),
            Scalar::lerp(upper.z, goal.upper.z, amount), Scalar::lerp(upper.w, goal.upper.w, amount)};
        return ArmPose{collar.blend(goal.collar, amount), sum.dot(sum) > 1e-12 ? sum.normalized() : upper,
            elbow.blend(goal.elbow, amount), roll.blend(goal.roll, amount), wrist.blend(goal.wrist, amount)};
    }

    /// With the upper arm swung about the chest's axes, and the elbow bent further as far as it can, in radians.
    ArmPose adjusted(Vec3 swing, double bend) const {
        const double now = -Scalar::signed_value(1.0, elbow.w) * elbow.y;
        const double room = Scalar::clamp(bend, -2.0 * detail::maximum(0.0, now - 0.02),
            2.0 * detail::maximum(0.0, kFullestBend - now));
        return ArmPose{collar, Quat::slight(swing.x, swing.y, swing.z).times(upper),
            Quat::slight(0.0, -room, 0.0).times(elbow), roll, wrist};
    }

    /// The forearm's rotation in the chest's frame.
    Quat forearm() const {
        return upper.times(elbow).times(roll);
    }

    /// Half of a turn of the palm, in degrees toward palm down. Forearm and wrist share it, so that no mesh pinches.
    static Quat half_roll(double degrees) {
        return Quat::about_x(0.5 * Trig::kDegree * degrees);
    }

    void apply(Mixer& mixer, Side side) const {
        write(mixer, Bone::LeftShoulder, side, collar, 1.0);
        write(mixer, Bone::LeftUpperArm, side, collar.inverse().times(upper), 1.0);
        write(mixer, Bone::LeftLowerArm, side, elbow.times(roll), 1.0);
        write(mixer, Bone::LeftHand, side, wrist, 1.0);
    }

private:
    /// An upper arm in the middle of its range: forward, out and a little down.
    static constexpr Quat kMiddle{-0.433, -0.25, -0.433, 0.75};

    /// The sine of half of the elbow's fullest bend, 145 degrees.
    static constexpr double kFullestBend = 0.9537;

    static Quat read(const Mixer& mixer, Bone bone, Side side) {
        return mirror_turn(mixer.pose.local_rotation(twin(bone, side)), side);
    }
};

}  // namespace mien
MIEN_EXACT_END
