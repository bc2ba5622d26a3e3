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
    return is_sound ? queue(it.waiting_.size(), it.waiting_count_, GestureController::kMostWaiting) : "head";
}

std::string GestureInvariants::point(const PointController& it) {
    return queue(it.waiting_.size(), it.waiting_count_, PointController::kMostWaiting);
}

std::string GestureInvariants::track(const GestureTrack& it) {
    return it.form() >= ArmForms::kFirstBeat + ArmForms::kBeatShapes.size() ? "form" : "";
}

std::string GestureInvariants::queue(int room, int count, int most) {
    return room != 0 && room != most ? "waiting" : count > room ? "waiting_count" : "";
}

}  // namespace mien
MIEN_EXACT_END
