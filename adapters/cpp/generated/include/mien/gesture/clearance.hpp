// Generated from mien/gesture/Clearance.hx. Do not edit.
#pragma once

#include "mien/gesture/arm_pose.hpp"
#include "mien/gesture/bulk.hpp"
#include "mien/math/placement.hpp"
#include "mien/math/quat.hpp"
#include "mien/math/scalar.hpp"
#include "mien/math/vec3.hpp"
#include "mien/pose/bone.hpp"
#include "mien/pose/figure.hpp"
#include "mien/pose/mixer.hpp"
#include "mien/pose/pose.hpp"
#include "mien/pose/side.hpp"
#include "mien/support.hpp"

MIEN_EXACT_BEGIN
namespace mien {

/// Keeps an arm out of the hips, the chest and the head. A figure has no flesh, so their sizes are guessed from its
/// bones. All is in the chest's frame, mirrored for a right arm.
struct Clearance {
    Side side;
    Bulk hips;
    Bulk chest;
    Bulk head;

    /// Round the body as the layers so far have posed it, with a turn of the head that is yet to come.
    static Clearance around(const Mixer& mixer, Side side_value, Quat look) {
        const Figure& figure = mixer.pose.figure;
        const Vec3 shoulder = ArmPose::shoulder(figure, Quat::kIdentity, side_value);
        const double tall = figure.offsets[static_cast<int>(Bone::Spine)].y
            + figure.offsets[static_cast<int>(Bone::Chest)].y + figure.offsets[static_cast<int>(Bone::UpperChest)].y
            + shoulder.y;
        const double depth = 0.02 * figure.size + 0.125 * std::fabs(tall) + 0.25 * std::fabs(shoulder.x);
        const Vec3 ribs{0.0, shoulder.y - 0.35 * tall, 0.5 * shoulder.z + 0.15 * depth};

        const Placement spine = link(mixer, link(mixer, link(mixer, Placement::kOrigin, Bone::Spine), Bone::Chest),
            Bone::UpperChest);
        const Placement pelvis{spine.to_local(Vec3{0.0, -0.1 * tall, 0.1 * depth}), spine.rotation.inverse()};
        const double girth = std::fabs(figure.offsets[static_cast<int>(Bone::LeftUpperLeg)].x) + 0.65 * depth;

        const Vec3 eyes = figure.eye_centre();
        const Placement skull = link(mixer, link(mixer, Placement::kOrigin, Bone::Neck), Bone::Head);
        const Placement face = skull.child(look.rotate(Vec3{0.0, 0.65 * eyes.y, 0.4 * eyes.z}), look);
        const double round = detail::maximum(1.05 * eyes.length(), 0.1 * figure.size);
        return Clearance{side_value, Bulk{mirrored(pelvis, side_value), 0.5 * std::fabs(tall), girth, depth},
            Bulk{Placement{ribs, Quat::kIdentity}, 0.2 * std::fabs(tall), 0.9 * std::fabs(shoulder.x), depth},
            Bulk{mirrored(face, side_value), 0.2 * round, round, round}};
    }

    /// As `cleared`, but an arm that has barely been taken over stays as the layers beneath have it.
    ArmPose eased(const Figure& figure, ArmPose arm, double taken_over) const {
        return arm.toward(cleared(figure, arm), Scalar::smoothstep(taken_over, 0.0, 0.12));
    }

    /// The arm, turned at the shoulder and the elbow until its forearm, wrist and fingers are clear.
    ArmPose cleared(const Figure& figure, ArmPose start) const {
        const Vec3 shoulder = ArmPose::shoulder(figure, start.collar, side);
        const double palm = ArmPose::palm_length(figure, side);
        const double radius = detail::maximum(0.04 * figure.size, 0.56 * palm);
        ArmPose arm = start;
        for (int item = 0; item < kPasses; item++) {
            const Vec3 elbow = arm.upper.rotate(ArmPose::offset(figure, Bone::LeftLowerArm, side));
            const Quat forearm = arm.forearm();
            const Vec3 wrist = forearm.rotate(ArmPose::offset(figure, Bone::LeftHand, side));
            const Vec3 hand = forearm.times(arm.wrist).rotate(Vec3{palm, -0.15 * palm, 0.0});
            const Vec3 hinge = arm.upper.rotate(Vec3{0.0, -1.0, 0.0});
            Vec3 swing = Vec3::kZero;
            double bend = 0.0;
            double total = 0.0;
            for (int probe = 0; probe < 4; probe++) {
                const Vec3 beyond = probe == 0 ? wrist.scaled(0.4) : wrist.plus(hand.scaled(0.9 * (probe - 1)));
                const Vec3 lever = elbow.plus(beyond);
                const Vec3 place = shoulder.plus(lever);
                const Vec3 push = hips.push(place,
                    radius).plus(chest.push(place, radius)).plus(head.push(place, radius));
                const double square = push.dot(push);
                if (square > 1e-18) {
                    // The least turn of the two joints that moves this probe by its push. Deeper probes count for more.
                    const Vec3 by_shoulder = lever.cross(push);
                    const double by_elbow = hinge.dot(beyond.cross(push));
                    const double share = square
                        * square / (by_shoulder.dot(by_shoulder) + by_elbow * by_elbow
                        + 4.0 * radius * radius * square);
                    swing = swing.plus(by_shoulder.scaled(share));
                    bend += by_elbow * share;
                    total += square;
                }
            }
            if (total == 0.0)
                break;
            arm = arm.adjusted(swing.scaled(1.0 / total), bend / total);
        }
        return arm;
    }

private:
    static constexpr int kPasses = 4;

    static Placement link(const Mixer& mixer, Placement parent, Bone bone) {
        return parent.child(mixer.pose.figure.offsets[static_cast<int>(bone)], mixer.pose.local_rotation(bone));
    }

    static Placement mirrored(Placement frame, Side side_value) {
        return Placement{ArmPose::mirror(frame.position, side_value), ArmPose::mirror_turn(frame.rotation, side_value)};
    }
};

}  // namespace mien
MIEN_EXACT_END
