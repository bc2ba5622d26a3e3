// Generated from mien/gesture/ArmForms.hx. Do not edit.
#pragma once

#include "mien/gesture/arm_pose.hpp"
#include "mien/gesture/hand_shape.hpp"
#include "mien/gesture/move.hpp"
#include "mien/math/quat.hpp"
#include "mien/support.hpp"

MIEN_EXACT_BEGIN
namespace mien {

class Glide;

/// The poses of the arm's gestures, as joint angles, so that they suit any build. Tuned by eye.
class MIEN_CLASS_API ArmForms {
public:
    /// A Glide of an arm holds how far it has been taken over, and then this many angles.
    static constexpr int kAngles = 8;

    /// The form of a gesture. `chance`, from 0 up to 1, picks among the beats.
    static int choose(Move move, HandShape shape, double chance);

    /// The hand's shape in a form. `sign` is the one that was asked for, if any.
    static HandShape shape_of(int form, HandShape sign);
    static void set_goals(Glide& glide, int form, double size, double extent);

    /// The arm that a Glide's angles give, within human limits. The collar bone lifts from where it is.
    static ArmPose pose(const Glide& glide, double blend, Quat collar);

private:
    friend class GestureInvariants;

    static constexpr int kWave = 0;
    static constexpr int kShrug = 1;
    static constexpr int kHeldOut = 2;
    static constexpr int kHeldUp = 3;
    static constexpr int kFirstBeat = 4;

    /// The hand's shape in each beat: a chop, an offer, a press, a flick, a throw outward, a fine point.
    static constexpr Table<HandShape,
        6> kBeatShapes{{HandShape::Flat, HandShape::Open, HandShape::Relaxed, HandShape::Relaxed, HandShape::Relaxed,
        HandShape::Pinch}};

    /// Two rows of degrees for each form: its middle, and what its stroke adds. The columns are the collar bone's lift;
    /// the upper arm's swing forward, swing out and turn out; the elbow's bend; the palm's roll down; and the wrist's
    /// bend toward the palm and toward the thumb.
    static constexpr Table<double,
        160> kForms{{6.0, 38.0, 38.0, 44.0, 113.0, 55.0, -12.0, -3.0, 0.0, 0.0, 1.0, 10.0, -9.0, 0.0, 0.0, -13.0, 0.0,
        6.0, 12.0, 14.0, 76.0, -35.0, 0.0, 0.0, 21.0, 0.0, 0.0, 14.0, 16.0, -32.0, -20.0, 0.0, 2.0, 28.0, 13.0, 0.0,
        92.0, 0.0, -14.0, -6.0, 0.0, 5.0, 0.0, 0.0, -9.0, 0.0, 0.0, -3.0, 4.0, 36.0, 27.0, 30.0, 116.0, 60.0, -20.0,
        0.0, 0.0, 3.0, 0.0, 0.0, -7.0, 0.0, -4.0, 0.0, 0.0, 16.0, 12.0, -8.0, 98.0, -8.0, -10.0, 0.0, 0.0, 1.0, 0.0,
        2.0, -11.0, 0.0, 0.0, -11.0, 0.0, 14.0, 10.0, 6.0, 97.0, -52.0, -4.0, -4.0, 0.0, 2.0, 0.0, 6.0, -9.0, -12.0,
        -12.0, 0.0, 0.0, 16.0, 13.0, -5.0, 92.0, 55.0, -16.0, 0.0, 0.0, 1.0, 0.0, 0.0, -9.0, 0.0, 9.0, 0.0, 0.0, 14.0,
        12.0, -18.0, 88.0, -18.0, -4.0, 0.0, 0.0, 0.0, 0.0, 3.0, -4.0, -10.0, -11.0, -5.0, 0.0, 15.0, 11.0, 0.0, 99.0,
        -30.0, -3.0, 0.0, 0.0, 0.0, 1.0, 13.0, -8.0, -18.0, -12.0, 0.0, 1.0, 21.0, 13.0, -8.0, 106.0, 18.0, -20.0, 0.0,
        0.0, 2.0, 0.0, 0.0, -10.0, 0.0, 4.0, -8.0}};

    /// What a beat of twice the ordinary size adds to its middle: larger beats are made higher and further out.
    static constexpr Table<double, 8> kLargeBeat{{2.0, 8.0, 6.0, 8.0, 4.0, 0.0, 0.0, 0.0}};
};

}  // namespace mien
MIEN_EXACT_END
