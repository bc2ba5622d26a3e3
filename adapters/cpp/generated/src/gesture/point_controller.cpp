// Generated from mien/gesture/PointController.hx. Do not edit.
#include "mien/gesture/point_controller.hpp"

#include "mien/control/stage.hpp"
#include "mien/pose/mixer.hpp"

MIEN_EXACT_BEGIN
namespace mien {

Status PointController::aim(Vec3 /*point*/, Hand /*hand*/, double /*stroke*/, double /*seconds*/) const {
    return Status::Ok;
}

void PointController::tick(Stage& /*stage*/) {}

void PointController::apply(const Stage& /*stage*/, Mixer& /*mixer*/) const {}

}  // namespace mien
MIEN_EXACT_END
