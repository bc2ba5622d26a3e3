// Generated from mien/control/Controller.hx. Do not edit.
#include "mien/control/controller.hpp"

#include "mien/control/stage.hpp"
#include "mien/math/scalar.hpp"
#include "mien/pose/mixer.hpp"

MIEN_EXACT_BEGIN
namespace mien {

void Controller::refit(const Stage& /*stage*/) {}

void Controller::locate(const Stage& /*stage*/, Mixer& /*mixer*/) const {}

double Controller::visibility(const Stage& stage) const {
    return presence(stage);
}

double Controller::presence(const Stage& stage) const {
    if (stage.ticks() == 0)
        return enabled_ ? 1.0 : 0.0;
    if (faded_ == faded_before_)
        return faded_;
    return Scalar::smoothstep(Scalar::lerp(faded_before_, faded_, stage.blend()), 0.0, 1.0);
}

void Controller::step(Stage& stage) {
    const double goal = enabled_ ? 1.0 : 0.0;
    if (faded_ != goal || faded_before_ != goal) {
        faded_before_ = stage.ticks() == 1 ? goal : faded_;
        faded_ = Scalar::approach(faded_before_, goal, Stage::kTick / kFadeSeconds);
    }
    tick(stage);
}

void Controller::mix(const Stage& stage, Mixer& mixer) const {
    const double shown = weight_ * visibility(stage);
    if (shown > 0.0) {
        mixer.begin_layer(shown, mask_);
        apply(stage, mixer);
    }
}

}  // namespace mien
MIEN_EXACT_END
