// Generated from mien/clips/RetargetTravel.hx. Do not edit.
#pragma once

#include "mien/math/placement.hpp"
#include "mien/math/quat.hpp"
#include "mien/math/vec3.hpp"
#include "mien/support.hpp"

MIEN_EXACT_BEGIN
namespace mien {

class ClipDraft;

/// Carries the path of a source's pelvis over to the standard body: upright, on the floor, and from the origin.
class MIEN_CLASS_API RetargetTravel {
public:
    /// The height of the source's ankle at rest.
    double resting_ankle = 0.0;

    int frame_count() const;
    bool rests_on_floor() const;

    /// `turns` has each Bone's rotation in the same space as `pelvis`.
    void add(Placement pelvis, const Array<Quat>& turns);

    /// `alignment` stood the skeleton up as it rests.
    void write(ClipDraft& draft, bool is_captured, Quat alignment) const;

private:
    /// On the standard body: the hips from the point between the thighs, and the sole's two ends from the ankle.
    static constexpr Vec3 kHips{0.0, 0.04, 0.0};
    static constexpr Vec3 kHeel{0.0, -0.07, -0.05};
    static constexpr Vec3 kBall{0.0, -0.07, 0.135};

    /// An animation that starts further than this from its origin was not placed there on purpose.
    static constexpr double kFar = 0.5;

    Array<Placement> pelvises_;

    /// Four for each frame: the heel and the ball of each of the standard body's feet.
    Array<Vec3> soles_;

    /// Some skeletons rest along Z, and are stood up along Y by their animation.
    Quat uprighting(Quat alignment) const;

    /// The height at which the standard body's soles come down, unless the source's never reach its own floor.
    double floor(Quat tilt, bool is_captured) const;
};

}  // namespace mien
MIEN_EXACT_END
