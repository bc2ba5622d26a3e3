// Generated from mien/gesture/GestureArm.hx. Do not edit.
#pragma once

#include "mien/control/stage.hpp"
#include "mien/gesture/arm_forms.hpp"
#include "mien/gesture/fingers.hpp"
#include "mien/gesture/gesture_track.hpp"
#include "mien/gesture/hand_shape.hpp"
#include "mien/math/quat.hpp"
#include "mien/pose/side.hpp"
#include "mien/support.hpp"

MIEN_EXACT_BEGIN
namespace mien {

class EventQueue;
class Mixer;

/// One arm of the gesture controller: its gesture, and a shape that its hand has been told to keep.
class MIEN_CLASS_API GestureArm {
public:
    GestureTrack track = GestureTrack(1 + ArmForms::kAngles);

    /// Whether pointing has the arm.
    bool is_pointing = false;

    /// Whether a clip that was asked for has it.
    bool is_in_clip = false;

    void keep(HandShape shape, double until);

    /// Whether nothing explicit is using it.
    bool is_free(double now) const;

    /// Whether it is still up from a beat.
    bool is_beating() const;
    bool is_busy() const;
    void tick(const Stage& stage, EventQueue& events);
    void apply(Mixer& mixer, Side side, double blend, Quat look) const;

private:
    friend class Snapshot;

    Fingers fingers_;
    double kept_until_ = Stage::kLongAgo;
    HandShape kept_ = HandShape::Relaxed;
};

}  // namespace mien
MIEN_EXACT_END
