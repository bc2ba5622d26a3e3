// Generated from mien/gesture/ArmAim.hx. Do not edit.
#pragma once

#include "mien/gesture/arm_pose.hpp"
#include "mien/math/quat.hpp"
#include "mien/math/vec3.hpp"
#include "mien/pose/side.hpp"
#include "mien/support.hpp"

MIEN_EXACT_BEGIN
namespace mien {

class Figure;

/// Inverse kinematics for pointing and reaching, in the chest's frame, mirrored for a right arm.
///
/// The forearm always lies on a line to the target. The arm is straight for a far one, and the elbow leaves the line
/// from the shoulder when the target is near or across the body.
class MIEN_CLASS_API ArmAim {
public:
    /// `reach` runs from 0, to point from a little way off, to 1, to put the palm there. The arm goes `sweep` radians
    /// outward on the level, and the rest of the way directly, which decides where its elbow ends up.
    static ArmPose arm(const Figure& figure, Side side, Quat beneath, Vec3 target, double reach, double sweep);

    /// The same arm with its wrist bent, as far as it can be, to put the index finger's line through the target.
    static ArmPose finger(const Figure& figure, Side side, ArmPose arm, Vec3 target, double reach);

private:
    /// An easy direction to point in, and the level one at right angles outside it.
    static constexpr Vec3 kEasy{0.28, 0.0, 0.96};
    static constexpr Vec3 kOutside{0.96, 0.0, -0.28};

    /// One less the cosine of the least angle between the upper arm and the line, 2 degrees: an elbow never locks.
    static constexpr double kLeastBend = 0.0006;

    /// The cosine of the elbow's fullest bend, 140 degrees.
    static constexpr double kFolded = -0.766;
};

}  // namespace mien
MIEN_EXACT_END
