// Generated from mien/gesture/GestureArm.hx. Do not edit.
#include "mien/gesture/gesture_arm.hpp"

#include "mien/control/event_queue.hpp"
#include "mien/gesture/arm_pose.hpp"
#include "mien/gesture/clearance.hpp"
#include "mien/gesture/gesture_phase.hpp"
#include "mien/gesture/gesture_plan.hpp"
#include "mien/gesture/glide.hpp"
#include "mien/gesture/move.hpp"
#include "mien/math/scalar.hpp"
#include "mien/pose/figure.hpp"
#include "mien/pose/mixer.hpp"
#include "mien/pose/pose.hpp"

MIEN_EXACT_BEGIN
namespace mien {

void GestureArm::keep(HandShape shape, double until) {
    kept_ = shape;
    kept_until_ = until;
}

bool GestureArm::is_free(double now) const {
    return !is_pointing && !is_in_clip && !track.is_explicit() && now >= kept_until_;
}

bool GestureArm::is_beating() const {
    return track.plan().move == Move::Beat && track.phase() != GesturePhase::Rest;
}

bool GestureArm::is_busy() const {
    return track.is_busy() || fingers_.is_busy();
}

void GestureArm::tick(const Stage& stage, EventQueue& events) {
    const double now = stage.tick_start();
    if (is_in_clip && !track.is_explicit())
        track.retract(now);
    const bool is_sign = track.is_engaged() && track.plan().move == Move::Sign;
    if (now < kept_until_ && !is_sign)
        fingers_.take(kept_, now + 0.3);
    else if (track.is_engaged())
        fingers_.take(ArmForms::shape_of(track.form(), track.plan().shape),
            detail::maximum(now + 0.25, track.stroke() - 0.1));
    else
        fingers_.release(now + 0.5);
    fingers_.tick(stage);
    track.tick(stage, events);
}

void GestureArm::apply(Mixer& mixer, Side side, double blend, Quat look) const {
    fingers_.apply(mixer, side, blend);
    const double amount = Scalar::clamp(track.glide.at(0, blend), 0.0, 1.0);
    if (amount == 0.0)
        return;
    const ArmPose beneath = ArmPose::beneath(mixer, side);
    const ArmPose arm = beneath.toward(ArmForms::pose(track.glide, blend, beneath.collar), amount);
    Clearance::around(mixer, side, look).eased(mixer.pose.figure, arm, amount).apply(mixer, side);
}

}  // namespace mien
MIEN_EXACT_END
