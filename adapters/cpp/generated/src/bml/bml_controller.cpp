// Generated from mien/bml/BmlController.hx. Do not edit.
#include "mien/bml/bml_controller.hpp"

#include "mien/act/act_controller.hpp"
#include "mien/behaviour/behaviour_controller.hpp"
#include "mien/bml/bml_behaviour.hpp"
#include "mien/bml/bml_block.hpp"
#include "mien/bml/bml_document.hpp"
#include "mien/bml/bml_element.hpp"
#include "mien/bml/bml_feedback.hpp"
#include "mien/bml/bml_kind.hpp"
#include "mien/bml/bml_outline.hpp"
#include "mien/bml/bml_postures.hpp"
#include "mien/bml/bml_reader.hpp"
#include "mien/bml/bml_speech.hpp"
#include "mien/bml/bml_walks.hpp"
#include "mien/bml/bml_warning.hpp"
#include "mien/body/walk_controller.hpp"
#include "mien/clips/clips_controller.hpp"
#include "mien/control/event_queue.hpp"
#include "mien/control/stage.hpp"
#include "mien/face/face_controller.hpp"
#include "mien/gaze/gaze_controller.hpp"
#include "mien/recorder.hpp"
#include "mien/gesture/gesture_controller.hpp"
#include "mien/gesture/point_controller.hpp"
#include "mien/pose/mixer.hpp"
#include "mien/speech/speech_controller.hpp"

MIEN_EXACT_BEGIN
namespace mien {

Status BmlController::realize(const Stage& stage, const ActController& act, const BehaviourController& manners,
        SpeechController& speech, const FaceController& face, GazeController& gaze, GestureController& gesture,
        PointController& point, WalkController& walk, ClipsController& clips, std::string text) {
    BmlDocument document;
    document.read(text);
    plan_.write().feedback.problem = "";
    player_.write().postures.open();
    if (document.problem() != "") {
        BmlBlock unread = plan_.write().open("", "");
        plan_.write().feedback.warn(unread, "", BmlWarning{BmlWarning::kParsing, document.problem()});
    }
    Array<int> spoken = BmlSpeech::all(document);
    for (const int index : document.blocks) {
        BmlOutline outline;
        outline.read(document, index);
        const BmlElement& element = document.elements[index];
        BmlBlock block = plan_.write().open(element.value("id", "bml"), element.value("characterId", ""));
        if (!plan_.write().admit(block, outline, time_))
            continue;
        if (outline.replaces())
            player_.write().interrupt(plan_.write(), time_, speech, gaze, gesture, point, walk, clips);
        block.start = outline.appends() ? detail::maximum(plan_.read().end(), stage.tick_end()) : stage.tick_end();
        for (int i = 0; i < outline.behaviours.size(); i++) {
            BmlBehaviour behaviour;
            behaviour.id = outline.ids[i];
            behaviour.element = outline.behaviours[i];
            behaviour.is_required = outline.required.contains(behaviour.element);
            BmlReader::classify(behaviour, document, stage, act, manners);
            if (behaviour.kind == BmlKind::Locomotion)
                plan_.read().place_walk(behaviour, block, stage);
            if (behaviour.kind == BmlKind::Speech)
                read_speech(behaviour, document, spoken.index_of(behaviour.element), speech);
            else
                BmlReader::read(behaviour, document, stage, face, gesture, point, walk, clips);
            block.behaviours.push(std::move(behaviour));
        }
        if (!plan_.write().schedule(block, document, outline))
            continue;
        for (BmlBehaviour& behaviour : block.behaviours) {
            if (behaviour.kind == BmlKind::Locomotion && !behaviour.has_failed)
                BmlWalks::fit_pace(behaviour, stage, walk);
        }
        plan_.write().add(std::move(block));
    }
    voices_.clear();
    plan_.write().feedback.tell(events_, time_, BmlFeedback::kAtOnce);
    return Status::Ok;
}

Status BmlController::read(std::string text) {
    if (is_taped_)
        return Recorder::bml_read(*this, text);
    BmlDocument document;
    document.read(text);
    plan_.write().feedback.problem = document.problem();
    Array<std::string> items;
    for (const int index : BmlSpeech::all(document))
        items.push(BmlSpeech::text_at(document, index));
    speeches_ = std::move(items);
    return Status::Ok;
}

Status BmlController::voice(int index, const Array<Phone>& phones, const Array<Phone>& words, Alphabet alphabet,
        std::string language, double seconds) {
    if (is_taped_)
        return Recorder::bml_voice(*this, index, phones, words, alphabet, language, seconds);
    if (!(index >= 0 && index <= 100000))
        return Status::OutOfRange;
    if (static_cast<int>(alphabet) < 0 || static_cast<int>(alphabet) >= 14)
        return Status::OutOfRange;
    if (!(seconds >= 0.0 && seconds <= 14400.0))
        return Status::OutOfRange;
    BmlVoice given;
    const Status status = given.take(phones, words, alphabet, language, seconds);
    if (status != Status::Ok)
        return status;
    if (voices_.size() == kMostVoices)
        return Status::WrongLength;
    voice_count_++;
    given.index = index;
    given.number = voice_count_;
    voices_.push(std::move(given));
    return Status::Ok;
}

Status BmlController::collect() {
    if (is_taped_)
        return Recorder::bml_collect(*this);
    feedback_ = plan_.write().feedback.collect();
    return Status::Ok;
}

void BmlController::make_room() {
    plan_.write();
    player_.write();
    events_.open();
}

bool BmlController::is_realizing() const {
    return time_ < plan_.read().end();
}

std::string BmlController::problem() const {
    return plan_.read().feedback.problem;
}

void BmlController::read_speech(BmlBehaviour& behaviour, const BmlDocument& document, int index,
        SpeechController& speech) const {
    int latest = voices_.size() - 1;
    while (latest >= 0 && voices_[latest].index != index)
        latest--;
    if (latest >= 0)
        BmlSpeech::read(behaviour, document, voices_[latest], speech);
    else
        BmlSpeech::read(behaviour, document, BmlVoice(), speech);
}

void BmlController::direct(Stage& stage, const ActController& act, const BehaviourController& manners,
        SpeechController& speech, GazeController& gaze, GestureController& gesture, PointController& point,
        WalkController& walk, ClipsController& clips) {
    if (player_.read().is_head_turned())
        player_.write().restore_head(stage);
    if (time_ <= plan_.read().gone() + Stage::kTick)
        player_.write().play(plan_.write(), enabled_, events_, stage, act, manners, speech, gaze, gesture, point, walk,
            clips);
}

void BmlController::tick(Stage& stage) {
    if (time_ <= plan_.read().gone())
        player_.write().turn_head(plan_.read(), stage, weight_ * faded_);
}

void BmlController::apply(const Stage& /*stage*/, Mixer& mixer) const {
    if (time_ <= plan_.read().gone())
        BmlPlayer::show(plan_.read(), time_, mixer);
}

void BmlController::step(Stage& stage) {
    const double goal = enabled_ ? 1.0 : 0.0;
    if (faded_ != goal || faded_before_ != goal) {
        faded_before_ = stage.ticks() == 1 ? goal : faded_;
        faded_ = Scalar::approach(faded_before_, goal, Stage::kTick / Controller::kFadeSeconds);
    }
    tick(stage);
}

void BmlController::mix(const Stage& stage, Mixer& mixer) const {
    const double shown = weight_ * visibility(stage);
    if (shown > 0.0) {
        mixer.begin_layer(shown, mask_);
        apply(stage, mixer);
    }
}

}  // namespace mien
MIEN_EXACT_END
