// Generated from mien/control/LodController.hx. Do not edit.
#include "mien/control/lod_controller.hpp"

#include "mien/control/stage.hpp"
#include "mien/math/scalar.hpp"
#include "mien/pose/mixer.hpp"

MIEN_EXACT_BEGIN
namespace mien {

double LodController::goal() const {
    return enabled_ ? static_cast<double>(level_) : 0.0;
}

void LodController::tick(Stage& stage) {
    reached_before_ = stage.ticks() == 1 ? goal() : reached_;
    reached_ = Scalar::approach(reached_before_, goal(), Stage::kTick / kSecondsPerLevel);
}

void LodController::locate(const Stage& stage, Mixer& mixer) const {
    mixer.coarseness_ = stage.ticks() == 0 ? goal() : Scalar::lerp(reached_before_, reached_, stage.blend());
}

void LodController::apply(const Stage& /*stage*/, Mixer& /*mixer*/) const {}

}  // namespace mien
MIEN_EXACT_END
