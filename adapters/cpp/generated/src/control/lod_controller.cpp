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

void LodController::step(Stage& stage) {
    const double goal = enabled_ ? 1.0 : 0.0;
    if (faded_ != goal || faded_before_ != goal) {
        faded_before_ = stage.ticks() == 1 ? goal : faded_;
        faded_ = Scalar::approach(faded_before_, goal, Stage::kTick / Controller::kFadeSeconds);
    }
    tick(stage);
}

void LodController::mix(const Stage& stage, Mixer& mixer) const {
    const double shown = weight_ * visibility(stage);
    if (shown > 0.0) {
        mixer.begin_layer(shown, mask_);
        apply(stage, mixer);
    }
}

}  // namespace mien
MIEN_EXACT_END
