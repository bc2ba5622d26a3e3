// Generated from mien/behaviour/ConfidenceController.hx. Do not edit.
#include "mien/behaviour/confidence_controller.hpp"

#include "mien/act/act_controller.hpp"
#include "mien/behaviour/rewriter.hpp"
#include "mien/control/manner.hpp"
#include "mien/markup/script.hpp"
#include "mien/markup/script_word.hpp"
#include "mien/math/random_stream.hpp"
#include "mien/math/scalar.hpp"
#include "mien/math/spring.hpp"
#include "mien/pose/mixer.hpp"
#include "mien/speech/speech_controller.hpp"

MIEN_EXACT_BEGIN
namespace mien {

void ConfidenceController::rewrite(Script& script) const {
    bool is_coloured = false;
    for (const ScriptWord& word : script.words)
        is_coloured = is_coloured || doubt_of(word) + importance_of(word) + urgency_of(word) > 0.0;
    if (is_coloured) {
        // Wandering draws nothing, so it tells the seed and leaves the stream as it is.
        Rewriter rewriter;
        rewriter.rewrite(script, *this, detail::to_int(1000000000.0 * random_.wander(0, 0.0)));
    }
}

double ConfidenceController::doubt_of(const ScriptWord& word) const {
    return !enabled_ ? 0.0 : 1.0 - (word.confidence < 0.0 ? level_ : word.confidence);
}

double ConfidenceController::importance_of(const ScriptWord& word) const {
    return !enabled_ ? 0.0 : word.importance < 0.0 ? importance_ : word.importance;
}

double ConfidenceController::urgency_of(const ScriptWord& word) const {
    return !enabled_ ? 0.0 : word.urgency < 0.0 ? urgency_ : word.urgency;
}

void ConfidenceController::direct(Stage& stage, const ActController& act, const SpeechController& speech) {
    if (level_ == 1.0 && importance_ + urgency_ == 0.0 && !act.is_performing() && time_ > busy_ + kSettling)
        return;
    moment_.update(act, speech, time_);
    if (moment_.is_scripted()) {
        doubt_ = doubt_of(act.script().words[moment_.word()]);
        gravity_ = importance_of(act.script().words[moment_.word()]);
        haste_ = urgency_of(act.script().words[moment_.word()]);
    } else {
        doubt_ = enabled_ ? 1.0 - level_ : 0.0;
        gravity_ = enabled_ ? importance_ : 0.0;
        haste_ = enabled_ ? urgency_ : 0.0;
    }
    if (doubt_ + gravity_ + haste_ > 0.0)
        busy_ = time_;
    if (time_ > busy_ + kSettling)
        return;

    // A recording cannot be given stumbles, so the pauses within it stand for both kinds.
    const bool is_own_pause = moment_.is_interrupted(act);
    const bool is_planned = moment_.is_hesitating(act);
    const bool is_silent = is_planned || is_own_pause;
    const double knit = moment_.is_filling(act) ? 1.0 : is_own_pause && !is_planned ? 0.6 : 0.0;
    cues_.hold(doubt_, gravity_, haste_);
    cues_.stumble(knit * frown_ * doubt_, is_silent ? head_tilt_ * doubt_ : 0.0, random_);
    cues_.puff(is_silent ? moment_.pause_end() - moment_.position() : 0.0, cheek_puff_ * doubt_, time_);

    const double unease = weight_ * doubt_ * (is_silent ? 1.0 : 0.5);
    stage.manner.blink_rate *= Scalar::lerp(1.0, blink_rate_, unease) * (1.0 - 0.3 * weight_ * gravity_);
    stage.manner.blink_length *= Scalar::lerp(1.0, blink_length_, unease);
    stage.manner.breath_rate *= 1.0 + 0.5 * weight_ * haste_;
    stage.manner.energy *= 1.0 + 0.3 * weight_ * cues_.haste.value();
}

void ConfidenceController::tick(Stage& /*stage*/) {}

void ConfidenceController::apply(const Stage& stage, Mixer& mixer) const {
    if (stage.tick_start() <= busy_ + kSettling)
        cues_.apply(mixer, stage.blend(), head_drop_, anxiety_);
}

void ConfidenceController::step(Stage& stage) {
    const double goal = enabled_ ? 1.0 : 0.0;
    if (faded_ != goal || faded_before_ != goal) {
        faded_before_ = stage.ticks() == 1 ? goal : faded_;
        faded_ = Scalar::approach(faded_before_, goal, Stage::kTick / Controller::kFadeSeconds);
    }
    tick(stage);
}

void ConfidenceController::mix(const Stage& stage, Mixer& mixer) const {
    const double shown = weight_ * visibility(stage);
    if (shown > 0.0) {
        mixer.begin_layer(shown, mask_);
        apply(stage, mixer);
    }
}

}  // namespace mien
MIEN_EXACT_END
