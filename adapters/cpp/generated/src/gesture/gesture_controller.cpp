// Generated from mien/gesture/GestureController.hx. Do not edit.
#include "mien/gesture/gesture_controller.hpp"

#include "mien/control/stage.hpp"
#include "mien/pose/mixer.hpp"

MIEN_EXACT_BEGIN
namespace mien {

double GestureController::lead_of(Move move) {
    return kLeads[static_cast<int>(move)];
}

double GestureController::length_of(Move move) {
    return kLengths[static_cast<int>(move)];
}

Status GestureController::make(Move /*move*/, Hand /*hand*/, double /*amount*/, double /*stroke*/,
        double /*seconds*/) const {
    return Status::Ok;
}

Status GestureController::suggest(Move /*move*/, Hand /*hand*/, double /*amount*/, double /*stroke*/) const {
    return Status::Ok;
}

void GestureController::tick(Stage& /*stage*/) {}

void GestureController::apply(const Stage& /*stage*/, Mixer& /*mixer*/) const {}

}  // namespace mien
MIEN_EXACT_END
