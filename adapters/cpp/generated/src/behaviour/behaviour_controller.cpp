// Generated from mien/behaviour/BehaviourController.hx. Do not edit.
#include "mien/behaviour/behaviour_controller.hpp"

#include "mien/act/act_controller.hpp"
#include "mien/act/brows.hpp"
#include "mien/behaviour/aversion.hpp"
#include "mien/behaviour/confidence_controller.hpp"
#include "mien/behaviour/interests.hpp"
#include "mien/behaviour/parse.hpp"
#include "mien/behaviour/stress.hpp"
#include "mien/behaviour/stresses.hpp"
#include "mien/behaviour/token.hpp"
#include "mien/control/manner.hpp"
#include "mien/face/face_controller.hpp"
#include "mien/face/look.hpp"
#include "mien/gaze/gaze_controller.hpp"
#include "mien/recorder.hpp"
#include "mien/gesture/gesture_controller.hpp"
#include "mien/gesture/hand.hpp"
#include "mien/gesture/move.hpp"
#include "mien/markup/ending.hpp"
#include "mien/markup/script.hpp"
#include "mien/markup/script_word.hpp"
#include "mien/math/random_stream.hpp"
#include "mien/math/scalar.hpp"
#include "mien/pose/mixer.hpp"
#include "mien/pose/part.hpp"
#include "mien/speech/speech_controller.hpp"
#include "mien/speech/utterance.hpp"

MIEN_EXACT_BEGIN
namespace mien {

Status BehaviourController::address(Vec3 point) {
    if (is_taped_)
        return Recorder::behaviour_address(*this, point);
    if (!point.is_place())
        return Status::OutOfRange;
    attention_.has_partner = true;
    attention_.partner = point;
    return Status::Ok;
}

Status BehaviourController::listen() {
    if (is_taped_)
        return Recorder::behaviour_listen(*this);
    silent_role_ = Role::Listening;
    return Status::Ok;
}

Status BehaviourController::think() {
    if (is_taped_)
        return Recorder::behaviour_think(*this);
    silent_role_ = Role::Thinking;
    return Status::Ok;
}

Status BehaviourController::partner_pause() {
    if (is_taped_)
        return Recorder::behaviour_partner_pause(*this);
    feedback_.paused_at = time_;
    busy_ = time_;
    return Status::Ok;
}

Status BehaviourController::dismiss() {
    if (is_taped_)
        return Recorder::behaviour_dismiss(*this);
    attention_.has_partner = false;
    silent_role_ = Role::Idle;
    history_.clear();
    return Status::Ok;
}

Status BehaviourController::notice(std::string name, Vec3 point, double weight) {
    if (is_taped_)
        return Recorder::behaviour_notice(*this, name, point, weight);
    if (!point.is_place())
        return Status::OutOfRange;
    if (!(weight >= 0.0 && weight <= 100.0))
        return Status::OutOfRange;
    const bool is_full = attention_.interests.names.size() == Interests::kMost;
    if (is_full && weight > 0.0 && !attention_.interests.names.contains(name))
        return Status::WrongLength;
    attention_.interests.put(name, point, weight);
    return Status::Ok;
}

Status BehaviourController::accompany(const SpeechController& speech, const Array<Phone>& phones) {
    Utterance line;
    int index = 0;
    while (index < phones.size()) {
        const Phone phone = phones[index];
        index++;
        line.phones.push(phone);
    }
    const Status status = speech.is_speaking() ? line.validate() : Status::NotOpen;
    if (status == Status::Ok) {
        accents_.stresses.add(speech, phones);
        accents_.rewind();
    }
    return status;
}

void BehaviourController::study(Script& script) {
    Parse parse = Parse(script);
    for (int i = 0; i < parse.tokens.size(); i++) {
        const double content = parse.content(i);
        const bool is_new = content > 0.0 && history_.add(parse.tokens[i].stem());
        script.words[parse.places[i]].novelty = content * (parse.is_rheme(i) ? 1.0 : 0.45) * (is_new ? 1.0 : 0.25);
    }
}

void BehaviourController::direct(Stage& stage, const ActController& act, const SpeechController& speech,
        const ConfidenceController& confidence, GazeController& gaze, GestureController& gesture,
        const FaceController& face) {
    const bool is_following = enabled_
        && (act.is_performing() || (follow_sound_ && speech.is_speaking()) || accents_.stresses.covers(speech));
    const bool is_attending = attention_.has_partner || silent_role_ != Role::Idle
        || attention_.interests.names.size() > 0;
    if (is_following || (enabled_ && is_attending))
        busy_ = time_;
    if (time_ > busy_ + kSettling)
        return;

    moment_.update(act, speech, time_);
    const bool is_delivering = is_following && moment_.is_speaking();
    if (moment_.is_speaking() && (is_following || is_attending))
        spoke_ = time_;
    if (!is_delivering || moment_.is_fresh()) {
        delivery_.expect(0.0, 0.0);
        accents_.rewind();
    }
    if (is_delivering)
        deliver(act, speech, confidence, gesture);
    delivery_.tick(time_, amount_ * brows_ * freedom_of_brows(act, face), is_delivering ? amount_ * nods_ : 0.0);

    const double depth = is_delivering ? detail::minimum(amount_ * breaths_, 2.0) : 0.0;
    breath_.tick(moment_, depth, time_);
    breath_held_ = Scalar::approach(breath_held_, detail::minimum(depth, 1.0), Stage::kTick);
    stage.manner.breath_depth *= 1.0 - 0.7 * weight_ * breath_held_;

    if (enabled_)
        converse(act, speech, confidence, gesture);
    else
        role_ = Role::Idle;
    if (enabled_ && weight_ > 0.0 && (mask_ & Part::kEyes) != 0)
        attention_.steer(stage, gaze, role_, amount_ * glances_ > 0.0, random_);
    else
        gaze.withdraw();
}

void BehaviourController::deliver(const ActController& act, const SpeechController& speech,
        const ConfidenceController& confidence, GestureController& gesture) {
    const double gap = accent_gap_ * (1.0 - 0.3 * detail::maximum(confidence.gravity_, confidence.haste_));
    if (!delivery_.is_waiting() && accents_.choose(moment_, act, speech, time_, gap))
        plan(confidence, gesture);
    delivery_.release(accents_.chosen(), moment_.position(), time_, gesture);

    const int climax = moment_.climax(act, 0.2);
    if (climax >= 0) {
        const bool is_question = act.script().words[climax].ending == Ending::Question;
        delivery_.raise(is_question ? 0.7 : 0.8, time_, is_question ? 0.35 : 0.05);
    }
    if (moment_.is_fresh() || (moment_.is_pausing() && moment_.pause_end() - moment_.position() <= 0.2))
        delivery_.shift(time_, random_);
}

void BehaviourController::plan(const ConfidenceController& confidence, GestureController& gesture) {
    const Stress stress = accents_.chosen();
    const bool is_asked = stress.weight > Stress::kHeaviest;
    const double chance = is_asked ? 1.0 : 0.5 * stress.weight + 0.3 * confidence.gravity_;
    const double size = is_asked ? 0.5 * stress.weight : (0.3 + 0.2 * stress.weight) * random_.between(0.75, 1.15);
    const double force = size * (1.0 + 0.4 * confidence.gravity_) * (1.0 - confidence.nod_shrink() * confidence.doubt_);
    const double lift = random_.uniform() < chance ? 0.85 * size : 0.0;
    delivery_.expect(force * nods_ * share_of(Part::kHead), lift);

    const double reach = beats_ * share_of(Part::kLeftArm | Part::kRightArm);
    const double wait = stress.time - moment_.position();
    if (random_.uniform() < chance * (is_asked ? 1.0 : reach) && reach > 0.0 && wait > (is_asked ? 0.0 : 0.3))
        gesture.suggest(Move::Beat, Hand::Auto, 1.3 * force * reach, time_ + wait);
    else
        delivery_.shift(time_, random_);
}

void BehaviourController::converse(const ActController& act, const SpeechController& speech,
        const ConfidenceController& confidence, GestureController& gesture) {
    // A turn lasts through the gaps between its lines.
    const Role before = role_;
    const bool is_in_turn = spoke_ == time_
        || (role_ == Role::Speaking && silent_role_ != Role::Thinking && time_ < spoke_ + 0.8);
    role_ = is_in_turn ? Role::Speaking : silent_role_;
    if (silent_role_ == Role::Thinking && moment_.is_speaking() && moment_.is_fresh())
        silent_role_ = Role::Idle;

    const double remaining = moment_.is_speaking() ? moment_.remaining(speech) : 0.0;
    const double share = time_away(confidence);
    if (role_ != before) {
        const bool is_brief = role_ == Role::Speaking && remaining < 2.0 * kHandover;
        attention_.aversion.enter(role_, is_brief ? 0.0 : share, time_, random_);
        feedback_.wait(time_, random_);
    }
    const double size = moment_.is_speaking() ? 0.0 : listener_nods_ * share_of(Part::kHead);
    const bool has_answered = feedback_.tick(role_ == Role::Listening, size, time_, gesture, random_);
    const bool is_emphatic = moment_.is_scripted() && act.script().words[moment_.word()].emphasis > 0.0;
    const bool is_ending = role_ == Role::Speaking
        && remaining < kHandover + (attention_.aversion.is_away() ? 0.0 : 0.6);
    if (share > 0.0 && (moment_.is_filling(act) || moment_.is_hesitating(act)))
        attention_.aversion.search(time_, random_);
    else if (is_ending || is_emphatic || has_answered || moment_.climax(act, 0.8) >= 0)
        attention_.aversion.attend(time_, random_);
    else
        attention_.aversion.wander(role_, share, time_, random_);
}

double BehaviourController::time_away(const ConfidenceController& confidence) const {
    const double usual = role_ == Role::Speaking ? speaking_gaze_ : role_ == Role::Thinking
        ? thinking_gaze_ : listening_gaze_;
    const double contact = usual * (1.0 - confidence.gaze_avoidance() * confidence.doubt_);
    const double away = looking_away_ * (1.0 - contact)
        * (1.0 - 0.6 * detail::maximum(confidence.gravity_, confidence.haste_));
    const bool is_glancing = role_ == Role::Idle && attention_.interests.names.size() > 0 && glances_ > 0.0;
    return detail::minimum(amount_ * (is_glancing ? 0.35 * glances_ : away), 0.95);
}

double BehaviourController::share_of(int parts) const {
    return (mask_ & parts) == parts ? amount_ * weight_ : 0.0;
}

double BehaviourController::freedom_of_brows(const ActController& act, const FaceController& face) const {
    double strongest = act.brows_.is_moving(time_) ? 1.0 : 0.0;
    for (const Look& look : face.looks_)
        strongest = detail::maximum(strongest, time_ < look.end() ? look.level_at(time_) : 0.0);
    return 1.0 - Scalar::smoothstep(strongest, 0.4, 0.8);
}

void BehaviourController::tick(Stage& /*stage*/) {}

void BehaviourController::apply(const Stage& stage, Mixer& mixer) const {
    if (stage.tick_start() > busy_ + kSettling)
        return;
    breath_.apply(mixer, stage.blend());
    delivery_.apply(mixer, stage.blend());
}

void BehaviourController::step(Stage& stage) {
    const double goal = enabled_ ? 1.0 : 0.0;
    if (faded_ != goal || faded_before_ != goal) {
        faded_before_ = stage.ticks() == 1 ? goal : faded_;
        faded_ = Scalar::approach(faded_before_, goal, Stage::kTick / Controller::kFadeSeconds);
    }
    tick(stage);
}

void BehaviourController::mix(const Stage& stage, Mixer& mixer) const {
    const double shown = weight_ * visibility(stage);
    if (shown > 0.0) {
        mixer.begin_layer(shown, mask_);
        apply(stage, mixer);
    }
}

}  // namespace mien
MIEN_EXACT_END
