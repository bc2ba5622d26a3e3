// Generated from mien/act/ActController.hx. Do not edit.
#include "mien/act/act_controller.hpp"

#include "mien/control/event_queue.hpp"
#include "mien/control/stage.hpp"
#include "mien/markup/script_word.hpp"
#include "mien/pose/mixer.hpp"
#include "mien/speech/speech_controller.hpp"

MIEN_EXACT_BEGIN
namespace mien {

Status ActController::prepare(std::string text) {
    Script given;
    const Status status = given.read(text);
    if (status == Status::Ok)
        prepared_ = given.write();
    return status;
}

Status ActController::perform(const SpeechController& speech, std::string text, const Array<Phone>& words) {
    Script given;
    const Status status = given.read(text);
    if (status != Status::Ok || !speech.is_speaking())
        return status;
    const int count = given.words.size();
    for (int i = 0; i < count; i++) {
        given.words[i].start = words.size() == count ? words[i].start : speech.duration() * i / count;
        given.words[i].end = words.size() == count ? words[i].end : speech.duration() * (i + 1) / count;
        given.words[i].stress = 0.7 * given.words[i].start + 0.3 * given.words[i].end;
    }
    scripts_.clear();
    scripts_.push(std::move(given));
    speech_line_ = speech.lines_;
    next_word_ = 0;
    is_performing_ = false;
    serial_++;
    return Status::Ok;
}

Status ActController::say(SpeechController& speech, std::string text, double seconds, std::string language) {
    if (!(seconds >= 0.0 && seconds <= 14400.0))
        return Status::OutOfRange;
    const Status status = speech.say_text(text, seconds, language);
    return status == Status::Ok ? perform(speech, text, Array<Phone>{}) : status;
}

const Script& ActController::script() const {
    return scripts_[0];
}

void ActController::direct(const SpeechController& speech) {
    is_performing_ = enabled_ && speech.is_speaking() && speech.current() == speech_line_;
    if (!is_performing_)
        return;
    position_ = speech.position();
    while (next_word_ < script().words.size() && script().words[next_word_].start < position_ + Stage::kTick) {
        events_.add(kWord, time_, next_word_);
        next_word_++;
    }
}

void ActController::tick(Stage& /*stage*/) {}

void ActController::apply(const Stage& /*stage*/, Mixer& /*mixer*/) const {}

}  // namespace mien
MIEN_EXACT_END
