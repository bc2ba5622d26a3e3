// Generated from mien/face/BlinkController.hx. Do not edit.
#include "mien/face/blink_controller.hpp"

#include "mien/control/manner.hpp"
#include "mien/control/stage.hpp"
#include "mien/recorder.hpp"
#include "mien/math/exponential.hpp"
#include "mien/math/quat.hpp"
#include "mien/math/random_stream.hpp"
#include "mien/math/scalar.hpp"
#include "mien/math/vec3.hpp"
#include "mien/pose/mixer.hpp"
#include "mien/pose/pose.hpp"

MIEN_EXACT_BEGIN
namespace mien {

Status BlinkController::now() {
    if (is_taped_)
        return Recorder::blink_now(*this);
    blink(time_, 1.0, kDeliberateClosing);
    return Status::Ok;
}

Status BlinkController::wink(Side side, double seconds) {
    if (is_taped_)
        return Recorder::blink_wink(*this, side, seconds);
    if (static_cast<int>(side) < 0 || static_cast<int>(side) >= 2)
        return Status::OutOfRange;
    if (!(seconds >= 0.0 && seconds <= 60.0))
        return Status::OutOfRange;
    const double closure = side == Side::Left ? left_.closure(time_) : right_.closure(time_);
    const Lid lid{time_, closure, 1.0, 0.1, detail::maximum(seconds, Stage::kShortestHold), 0.25};
    if (side == Side::Left)
        left_ = lid;
    else
        right_ = lid;
    is_still_ = false;
    return Status::Ok;
}

bool BlinkController::is_blinking() const {
    return is_busy(time_);
}

MIEN_HOT void BlinkController::tick(Stage& stage) {
    // A character is met part-way through an interval, so it does not open with a stare, nor a crowd in step.
    if (stage.ticks() == 1)
        wait_ = random_.between(0.1, 1.0);
    is_still_ = !is_busy(stage.tick_start());
    if (!enabled_ || blinks_per_minute_ == 0.0)
        return;
    const double rate = blinks_per_minute_ * stage.manner.blink_rate;
    wait_ -= rate * (stage.is_speaking ? speaking_factor_ : 1.0) * (Stage::kTick / 60.0);
    if (!is_still_) {
        wait_ = detail::maximum(wait_, -0.5);
        return;
    }

    const double chance = gaze_shift_chance_
        * Scalar::ramp(stage.gaze_shift, 15.0 * Trig::kDegree, 33.0 * Trig::kDegree);
    if (chance > 0.0 && random_.uniform() < chance) {
        blink(stage.tick_start(), 1.0, kSpontaneousClosing, stage.manner.blink_length);
        wait_ = next_interval();
    } else if (wait_ <= 0.0) {
        const double depth = random_.uniform() < partial_share_ ? random_.between(0.65, 0.88) : 1.0;
        blink(stage.tick_start(), depth, kSpontaneousClosing, stage.manner.blink_length);

        // Carry the overshoot forward, or high rates would come out low.
        wait_ += next_interval();
    }
}

double BlinkController::visibility(const Stage& stage) const {
    return presence(stage) > 0.0 || is_busy(time_) ? 1.0 : 0.0;
}

MIEN_HOT void BlinkController::apply(const Stage& stage, Mixer& mixer) const {
    if (!mixer.hold_lids())
        return;
    const double follow = lid_follow_ * presence(stage) * (1.0 / kLidTravel);
    const double left_lift = follow * pitch_of(mixer, Bone::LeftEye);
    const double right_lift = follow * pitch_of(mixer, Bone::RightEye);
    lift_lid(mixer, Channel::EyeBlinkLeft, Channel::EyeWideLeft, left_lift);
    lift_lid(mixer, Channel::EyeBlinkRight, Channel::EyeWideRight, right_lift);
    if (is_busy(time_)) {
        shut_lid(mixer, Channel::EyeBlinkLeft, Channel::EyeWideLeft, left_.closure(time_));
        shut_lid(mixer, Channel::EyeBlinkRight, Channel::EyeWideRight, right_.closure(time_));
    }
}

double BlinkController::pitch_of(const Mixer& mixer, Bone eye) {
    return mixer.pose.local_rotation(eye).forward().pitch();
}

void BlinkController::lift_lid(Mixer& mixer, Channel shut, Channel wide, double lift) {
    mixer.set_held(lift > 0.0 ? wide : shut, 1.0, detail::minimum(std::fabs(lift), 1.0));
}

void BlinkController::shut_lid(Mixer& mixer, Channel shut, Channel wide, double closure) {
    const double amount = Scalar::clamp(closure, 0.0, 1.0);
    mixer.set_held(shut, 1.0, amount);
    mixer.set_held(wide, 0.0, amount);
}

bool BlinkController::is_busy(double at) const {
    return !is_still_ && (at < left_.end() || at < right_.end());
}

double BlinkController::next_interval() {
    return Exponential::exp(kIntervalSpread * (random_.normal() - 0.5 * kIntervalSpread));
}

void BlinkController::blink(double start, double depth, double closing, double length) {
    const double holding = depth < 1.0 ? 0.008 : Stage::kShortestHold * detail::maximum(length, 1.0);
    const double opening = random_.between(0.16, 0.22) * length;
    left_ = Lid{start, left_.closure(start), depth, closing, holding, opening};
    right_ = Lid{start, right_.closure(start), depth, closing, holding, opening};
    is_still_ = false;
}

void BlinkController::step(Stage& stage) {
    const double goal = enabled_ ? 1.0 : 0.0;
    if (faded_ != goal || faded_before_ != goal) {
        faded_before_ = stage.ticks() == 1 ? goal : faded_;
        faded_ = Scalar::approach(faded_before_, goal, Stage::kTick / Controller::kFadeSeconds);
    }
    tick(stage);
}

void BlinkController::mix(const Stage& stage, Mixer& mixer) const {
    const double shown = weight_ * visibility(stage);
    if (shown > 0.0) {
        mixer.begin_layer(shown, mask_);
        apply(stage, mixer);
    }
}

}  // namespace mien
MIEN_EXACT_END
