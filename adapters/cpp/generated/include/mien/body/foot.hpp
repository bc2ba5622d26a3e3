// Generated from mien/body/Foot.hx. Do not edit.
#pragma once

#include "mien/math/placement.hpp"
#include "mien/math/quat.hpp"
#include "mien/math/scalar.hpp"
#include "mien/math/vec3.hpp"
#include "mien/pose/bone.hpp"
#include "mien/pose/figure.hpp"
#include "mien/support.hpp"

MIEN_EXACT_BEGIN
namespace mien {

/// A foot in the world, known by its ball, which stays put however the heel rises.
struct Foot {
    /// The floor under the ball of the standard body's left foot, from the root.
    static constexpr Vec3 kStance{0.09, 0.0, 0.135};

    /// The point of the sole under the ball.
    Vec3 ball;
    double heading;

    /// Radians that the heel is raised; negative when the toes are.
    double pitch;

    /// Radians that the toes are bent up.
    double toe_bend;

    /// Flat beside a root. `side` is 1 for the left foot and -1 for the right, or less for a narrower stance.
    static Foot beside(Vec3 root, double facing, Vec3 stance, double side) {
        const Vec3 offset{side * stance.x, 0.0, stance.z};
        return Foot{root.plus(Quat::about_y(facing).rotate(offset)), facing, 0.0, 0.0};
    }

    Foot lerp(Foot other, double amount) const {
        return Foot{ball.lerp(other.ball, amount), Scalar::lerp(heading, other.heading, amount),
            Scalar::lerp(pitch, other.pitch, amount), Scalar::lerp(toe_bend, other.toe_bend, amount)};
    }

    Foot with_ball(Vec3 place) const {
        return Foot{place, heading, pitch, toe_bend};
    }

    /// On a floor that has moved, and has turned by `angle`.
    Foot carried(Placement move, double angle) const {
        return Foot{move.to_world(ball), heading + angle, pitch, toe_bend};
    }

    /// The floor under the ankle, on the standard body.
    Vec3 instep() const {
        return ball.minus(Vec3::from_angles(heading, 0.0).scaled(kStance.z));
    }

    /// Where it puts the ankle of a figure, whose own size the ball's position is scaled to, on a slope.
    Placement ankle(const Figure& figure, Bone toes, Vec3 slope) const {
        Quat rotation = Quat::from_angles(heading, -pitch);
        Vec3 thickness{0.0, figure.rest_position(toes).y, 0.0};
        if (slope.x != 0.0 || slope.z != 0.0) {
            const Quat tilt = Quat{-slope.z, 0.0, slope.x, 1.0 + std::sqrt(1.0 + slope.dot(slope))}.normalized();
            rotation = tilt.times(rotation);
            thickness = tilt.rotate(thickness);
        }
        const Vec3 joint = ball.scaled(figure.size).plus(thickness);
        return Placement{joint.minus(rotation.rotate(figure.offsets[static_cast<int>(toes)])), rotation};
    }
};

}  // namespace mien
MIEN_EXACT_END
