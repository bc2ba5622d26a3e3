// Generated from mien/gesture/GestureInvariants.hx. Do not edit.
#include "mien/gesture/gesture_invariants.hpp"

#include "mien/gesture/arm_forms.hpp"
#include "mien/gesture/gesture_controller.hpp"
#include "mien/gesture/gesture_phase.hpp"
#include "mien/gesture/gesture_plan.hpp"
#include "mien/gesture/gesture_track.hpp"
#include "mien/gesture/hand_shape.hpp"
#include "mien/gesture/point_controller.hpp"
#include "mien/gesture/point_plan.hpp"

MIEN_EXACT_BEGIN
namespace mien {

std::string GestureInvariants::gesture(const GestureController& it) {
    // A track of the head has no room for an arm's angles.
    bool is_sound = it.head_.size() == 3;
    for (const GestureTrack& track : it.head_)
        is_sound = is_sound && (track.phase() == GesturePhase::Rest || track.plan().uses_head());
    if (!is_sound)
        return "head";
    if (it.waiting_.size() != GestureController::kMostWaiting)
        return "waiting";
    return it.waiting_count_ > it.waiting_.size() ? "waiting_count" : "";
}

std::string GestureInvariants::point(const PointController& it) {
    if (it.waiting_.size() > PointController::kMostWaiting)
        return "waiting";
    return it.waiting_count_ > it.waiting_.size() ? "waiting_count" : "";
}

std::string GestureInvariants::track(const GestureTrack& it) {
    return it.form() >= ArmForms::kFirstBeat + ArmForms::kBeatShapes.size() ? "form" : "";
}

}  // namespace mien
MIEN_EXACT_END
