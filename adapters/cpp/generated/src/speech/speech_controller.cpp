// Generated from mien/speech/SpeechController.hx. Do not edit.
#include "mien/speech/speech_controller.hpp"

#include "mien/control/event_queue.hpp"
#include "mien/recorder.hpp"
#include "mien/math/scalar.hpp"
#include "mien/pose/mixer.hpp"
#include "mien/speech/cue.hpp"
#include "mien/speech/hearing.hpp"
#include "mien/speech/lips.hpp"
#include "mien/speech/map_entry.hpp"
#include "mien/speech/piece.hpp"
#include "mien/speech/sound.hpp"
#include "mien/speech/utterance.hpp"

MIEN_EXACT_BEGIN
namespace mien {

Status SpeechController::say(const Utterance& utterance) {
    if (is_taped_)
        return Recorder::speech_say(*this, utterance);
    Piece piece;
    const Status status = piece.read(utterance, map_);
    if (status == Status::Ok)
        play(piece);
    return status;
}

Status SpeechController::say_text(std::string text, double seconds, std::string language) {
    if (is_taped_)
        return Recorder::speech_say_text(*this, text, seconds, language);
    if (!(seconds >= 0.0 && seconds <= 14400.0))
        return Status::OutOfRange;
    Piece piece;
    const Status status = piece.read_text(text, seconds, language, map_);
    if (status == Status::Ok)
        play(piece);
    return status;
}

Status SpeechController::queue(const Utterance& utterance) {
    if (is_taped_)
        return Recorder::speech_queue(*this, utterance);
    if (!is_speaking_)
        return say(utterance);
    if (waiting_.length() == LineQueue::kMostLines)
        return Status::WrongLength;
    Piece piece;
    const Status status = piece.read(utterance, map_);
    if (status == Status::Ok) {
        waiting_.add(piece.cues, track_);
        lines_++;
        outline_.clear();
        announce(piece, lines_);
    }
    return status;
}

Status SpeechController::begin() {
    if (is_taped_)
        return Recorder::speech_begin(*this);
    begin_line();
    feed_.open();
    return Status::Ok;
}

Status SpeechController::append(const Utterance& utterance) {
    if (is_taped_)
        return Recorder::speech_append(*this, utterance);
    Piece piece;
    const Status status = feed_.admit(false) == Status::Ok ? piece.read(utterance, map_) : Status::NotOpen;
    if (status != Status::Ok || !feed_.is_open())
        return status;
    if (!feed_.has_room_for(piece.cues))
        return Status::WrongLength;
    Mouth before;
    shape(time_);
    before.copy_from(mouth_);
    feed_.merge(piece.cues, track_);
    shape(time_);
    if (mouth_.distance_to(before) > kUnnoticedJump)
        hold(before, time_, kChangeSeconds);
    announce(piece, current());
    return Status::Ok;
}

Status SpeechController::listen(int sample_rate, bool microphone) {
    if (is_taped_)
        return Recorder::speech_listen(*this, sample_rate, microphone);
    if (!(sample_rate >= 8000 && sample_rate <= 48000))
        return Status::OutOfRange;
    begin_line();
    feed_.open_audio(sample_rate, microphone);
    source_ = SpeechSource::Audio;
    unknown_phones_.clear();
    hearing_time_ = Stage::kLongAgo;
    told_ = 0.0;
    return Status::Ok;
}

Status SpeechController::hear(const Array<double>& samples) {
    if (is_taped_)
        return Recorder::speech_hear(*this, samples);
    for (const double item : samples) {
        if (!(std::fabs(item) <= 4.0))
            return Status::OutOfRange;
    }
    if (!feed_.is_open() || !feed_.is_audio() || samples.size() == 0)
        return feed_.admit(true);
    if (!feed_.is_microphone() && feed_.hearing.read().duration() > kLongestAudio)
        return Status::WrongLength;
    const bool is_first = hearing_time_ == Stage::kLongAgo;
    if (hearing_time_ != time_)
        heard_before_ = feed_.hearing.read().duration();
    if (!feed_.is_microphone() && hearing_time_ != time_ && (is_first || heard_at(time_) > heard_before_ + kUnderrun))
        jump(is_first ? 0.0 : heard_before_);
    hearing_time_ = time_;
    feed_.hearing.write().push(samples);

    // Skipping to a microphone's newest audio must not skip a whole seal, so a long piece is played through.
    const bool is_long = feed_.hearing.read().duration() - heard_before_ > Stage::kShortestHold;
    if (feed_.is_microphone())
        playhead_.restart(is_long ? heard_before_ : feed_.hearing.read().duration(), time_);
    return Status::Ok;
}

Status SpeechController::finish() {
    if (is_taped_)
        return Recorder::speech_finish(*this);
    if (feed_.is_open())
        last_command_time_ = time_;
    feed_.close();
    return Status::Ok;
}

Status SpeechController::stop() {
    if (is_taped_)
        return Recorder::speech_stop(*this);
    if (is_speaking_)
        end_lines(kStopSeconds);
    return Status::Ok;
}

Status SpeechController::pause() {
    if (is_taped_)
        return Recorder::speech_pause(*this);
    if (is_speaking_ && !is_paused_) {
        hold_mouth(time_, kStopSeconds);
        paused_at_ = playhead_.at(time_);
        is_paused_ = true;
    }
    return Status::Ok;
}

Status SpeechController::resume() {
    if (is_taped_)
        return Recorder::speech_resume(*this);
    if (is_paused_) {
        jump(paused_at_);
        is_paused_ = false;
    }
    return Status::Ok;
}

Status SpeechController::seek(double seconds) {
    if (is_taped_)
        return Recorder::speech_seek(*this, seconds);
    if (!(seconds >= 0.0 && seconds <= 14400.0))
        return Status::OutOfRange;
    if (is_speaking_) {
        jump(seconds);
        sought_line_ = current();
        sought_ = seconds;
    }
    return Status::Ok;
}

Status SpeechController::sync(double seconds) {
    if (is_taped_)
        return Recorder::speech_sync(*this, seconds);
    if (!(seconds >= 0.0 && seconds <= 14400.0))
        return Status::OutOfRange;
    if (!is_speaking_ || is_paused_)
        return Status::Ok;
    const double before = heard_at(time_);
    playhead_.report(seconds, time_);
    if (std::fabs(heard_at(time_) - before) > kUnnoticedJump) {
        shape_at(before, time_);
        hold(mouth_, time_, kChangeSeconds);
    }
    last_command_time_ = time_;
    return Status::Ok;
}

Status SpeechController::map_phone(std::string phone, Viseme viseme, std::string language, double strength,
        Viseme glide) {
    if (is_taped_)
        return Recorder::speech_map_phone(*this, phone, viseme, language, strength, glide);
    if (static_cast<int>(viseme) < 0 || static_cast<int>(viseme) >= 15)
        return Status::OutOfRange;
    if (!(strength >= 0.0 && strength <= 1.0))
        return Status::OutOfRange;
    if (static_cast<int>(glide) < 0 || static_cast<int>(glide) >= 15)
        return Status::OutOfRange;
    return map_.put(MapEntry{language, phone, Sound{viseme, strength}, glide}) ? Status::Ok : Status::WrongLength;
}

Status SpeechController::reset_map() {
    if (is_taped_)
        return Recorder::speech_reset_map(*this);
    map_.clear();
    return Status::Ok;
}

double SpeechController::position() const {
    return !is_speaking_ ? 0.0 : is_paused_ ? paused_at_ : playhead_.at(time_);
}

int SpeechController::current() const {
    return lines_ - waiting_.length();
}

double SpeechController::heard_at(double now) const {
    return playhead_.at(now) - (feed_.is_microphone() ? detail::maximum(latency_, 0.0) : latency_);
}

double SpeechController::duration() const {
    return feed_.is_audio() ? feed_.hearing.read().duration() : track_.duration();
}

void SpeechController::play(const Piece& piece) {
    begin_line();
    track_.lay(piece.cues, 0, piece.cues.size());
    announce(piece, lines_);
}

void SpeechController::announce(const Piece& piece, int line) {
    if (line == lines_)
        outline_.add(piece);
    alphabet_ = piece.alphabet();
    source_ = piece.source();
    unknown_phones_ = piece.unknown.copy();
    if (unknown_phones_.size() > 0)
        events_.add(kUnknownPhone, time_, line);
    if (source_ == SpeechSource::Guess)
        events_.add(kGuess, time_, line);
    if (piece.is_overrun())
        events_.add(kOverrun, time_, line);
    if (piece.was_unordered())
        events_.add(kUnordered, time_, line);
}

void SpeechController::begin_line() {
    end_lines(kChangeSeconds);
    playhead_.restart(0.0, time_);
    lines_++;
    outline_.clear();
    is_speaking_ = true;
    events_.add(kStart, time_, lines_);
}

void SpeechController::end_lines(double seconds) {
    hold_mouth(time_, seconds);
    track_.clear();
    feed_.drop();
    tell_voice(false, time_);
    if (is_speaking_) {
        for (int line = current(); line < lines_ + 1; line++)
            events_.add(kEnd, time_, line);
    }
    waiting_.clear();
    is_speaking_ = false;
    is_paused_ = false;
    last_command_time_ = time_;
}

void SpeechController::jump(double seconds) {
    hold_mouth(time_, is_paused_ && time_ < held_time_ + fade_seconds_ ? fade_seconds_ : kChangeSeconds);
    playhead_.restart(seconds, time_);
    paused_at_ = seconds;
    told_ = heard_at(time_);
    last_command_time_ = time_;
}

void SpeechController::hold_mouth(double now, double seconds) {
    shape(now);
    hold(mouth_, now, seconds);
}

void SpeechController::hold(const Mouth& shown, double now, double seconds) {
    held_.copy_from(shown);
    held_time_ = now;
    fade_seconds_ = seconds;
}

void SpeechController::shape(double now) const {
    shape_at(heard_at(now), now);
}

void SpeechController::shape_at(double at, double now) const {
    if (is_paused_)
        mouth_.clear();
    else if (feed_.is_audio())
        feed_.sample(at, mouth_);
    else
        track_.sample(at, mouth_);
    const double elapsed = now - held_time_;
    if (elapsed < fade_seconds_)
        mouth_.fade_from(held_, Scalar::smoothstep(elapsed, 0.0, fade_seconds_),
            Scalar::ramp(elapsed, 0.0, Mouth::kSealAttack));
}

void SpeechController::tell_voice(bool voiced, double now) {
    if (voiced != is_voiced_)
        events_.add(voiced ? kVoiceStart : kVoiceEnd, now, current());
    is_voiced_ = voiced;
}

void SpeechController::tick(Stage& stage) {
    const double now = stage.tick_start();
    const double reached = heard_at(now);
    if (is_speaking_ && feed_.is_audio()) {
        const double known = detail::minimum(reached, duration());
        tell_voice(!is_paused_ && feed_.is_voiced(reached), now);
        if (!is_paused_ && known > told_ && known - told_ < 0.25 && feed_.hearing.read().has_stress(told_, known))
            events_.add(kStress, now, current());
        told_ = known;
    }
    if (is_speaking_ && !is_paused_ && !feed_.is_open() && reached >= duration())
        run_out(now, detail::maximum(now - (reached - duration()),
            detail::maximum(last_command_time_, now - Stage::kTick)));
    stage.is_speaking = is_speaking_ && !is_paused_ && enabled_;
}

void SpeechController::run_out(double now, double passed) {
    tell_voice(false, passed);
    events_.add(kEnd, passed, current());
    if (waiting_.length() == 0) {
        is_speaking_ = false;
        playhead_.restart(playhead_.at(now), now);
        return;
    }
    hold_mouth(now, kChangeSeconds);
    track_.clear();
    feed_.drop();
    waiting_.move_first_to(track_);
    playhead_.restart(0.0, passed);
    last_command_time_ = passed;
    events_.add(kStart, passed, current());
}

void SpeechController::apply(const Stage& /*stage*/, Mixer& mixer) const {
    const bool is_sounding = !is_paused_ && heard_at(time_) < duration() + 2.0 * Track::kOnset;
    if (lines_ > 0 && (is_sounding || time_ < held_time_ + fade_seconds_)) {
        shape(time_);
        mouth_.resolve(articulation_);
        Lips::write(mouth_, articulation_, mixer);
    }
}

void SpeechController::step(Stage& stage) {
    const double goal = enabled_ ? 1.0 : 0.0;
    if (faded_ != goal || faded_before_ != goal) {
        faded_before_ = stage.ticks() == 1 ? goal : faded_;
        faded_ = Scalar::approach(faded_before_, goal, Stage::kTick / Controller::kFadeSeconds);
    }
    tick(stage);
}

void SpeechController::mix(const Stage& stage, Mixer& mixer) const {
    const double shown = weight_ * visibility(stage);
    if (shown > 0.0) {
        mixer.begin_layer(shown, mask_);
        apply(stage, mixer);
    }
}

}  // namespace mien
MIEN_EXACT_END
