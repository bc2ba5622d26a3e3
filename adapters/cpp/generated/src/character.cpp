// Generated from mien/generated/Character.hx. Do not edit.
#include "mien/character.hpp"

#include "mien/act/act_invariants.hpp"
#include "mien/bml/bml_invariants.hpp"
#include "mien/body/body_invariants.hpp"
#include "mien/clips/clip.hpp"
#include "mien/control/controller.hpp"
#include "mien/control/detail.hpp"
#include "mien/control/event_queue.hpp"
#include "mien/control/signal.hpp"
#include "mien/event_kind.hpp"
#include "mien/recorder.hpp"
#include "mien/snapshot.hpp"
#include "mien/math/random_stream.hpp"
#include "mien/pose/figure.hpp"
#include "mien/pose/pose.hpp"
#include "mien/rig/rig.hpp"
#include "mien/script/record.hpp"
#include "mien/script/record_text.hpp"
#include "mien/stride/stride_invariants.hpp"

MIEN_EXACT_BEGIN
namespace mien {

Character::Character(int seed) : seed_(seed) {
    act.random_.restart(seed, "act");
    act.enabled_ = true;
    host.random_.restart(seed, "host");
    host.enabled_ = true;
    lod.random_.restart(seed, "lod");
    lod.enabled_ = true;
    behaviour.random_.restart(seed, "behaviour");
    behaviour.enabled_ = true;
    confidence.random_.restart(seed, "confidence");
    confidence.enabled_ = true;
    idle.random_.restart(seed, "idle");
    idle.enabled_ = true;
    clips.random_.restart(seed, "clips");
    clips.enabled_ = true;
    stride.random_.restart(seed, "stride");
    stride.enabled_ = true;
    walk.random_.restart(seed, "walk");
    walk.enabled_ = true;
    walk.events_.open();
    bml.random_.restart(seed, "bml");
    bml.enabled_ = true;
    emotion.random_.restart(seed, "emotion");
    emotion.enabled_ = true;
    emotion.events_.open();
    gesture.random_.restart(seed, "gesture");
    gesture.enabled_ = true;
    gesture.events_.open();
    gaze.random_.restart(seed, "gaze");
    gaze.enabled_ = true;
    point.random_.restart(seed, "point");
    point.enabled_ = true;
    face.random_.restart(seed, "face");
    face.enabled_ = true;
    speech.random_.restart(seed, "speech");
    speech.enabled_ = true;
    speech.events_.open();
    blink.random_.restart(seed, "blink");
    blink.enabled_ = true;
}

Status Character::advance_to(double seconds) {
    if (is_recording_)
        return Recorder::advance_to(*this, seconds);
    const Status status = stage_.admit(seconds);
    if (status != Status::Ok)
        return status;
    const bool has_guests = guests_.any();
    while (stage_.tick_toward(seconds)) {
        set_clocks(stage_.tick_start());
        act.direct(stage_, speech, face, emotion, clips, walk, behaviour, gaze, gesture, point);
        behaviour.direct(stage_, act, speech, confidence, gaze, gesture, face);
        confidence.direct(stage_, act, speech);
        stride.direct(stage_, walk);
        bml.direct(stage_, act, behaviour, speech, gaze, gesture, point, walk, clips);
        emotion.direct(stage_, face, gaze);
        gesture.direct(stage_, gaze, clips);
        point.direct(stage_, gaze, gesture);
        act.step(stage_);
        host.step(stage_);
        lod.step(stage_);
        if (has_guests)
            guests_.step(stage_, Layer::Host);
        behaviour.step(stage_);
        confidence.step(stage_);
        idle.step(stage_);
        if (has_guests)
            guests_.step(stage_, Layer::Idle);
        clips.step(stage_);
        if (has_guests)
            guests_.step(stage_, Layer::Clips);
        stride.step(stage_);
        walk.step(stage_);
        if (has_guests)
            guests_.step(stage_, Layer::Gait);
        bml.step(stage_);
        emotion.step(stage_);
        gesture.step(stage_);
        if (has_guests)
            guests_.step(stage_, Layer::Gesture);
        gaze.step(stage_);
        point.step(stage_);
        if (has_guests)
            guests_.step(stage_, Layer::Gaze);
        face.step(stage_);
        if (has_guests)
            guests_.step(stage_, Layer::Expression);
        speech.step(stage_);
        if (has_guests)
            guests_.step(stage_, Layer::Speech);
        blink.step(stage_);
        if (has_guests)
            guests_.step(stage_, Layer::Blink);
    }
    set_clocks(stage_.now());
    return Status::Ok;
}

Status Character::advance(double seconds) {
    return advance_to(stage_.now() + seconds);
}

Status Character::fit(const Rig& rig) {
    if (rig.problem() != "")
        return Status::Malformed;
    stage_.figure.copy_from(rig.figure);
    refit_mixer();
    host.refit(stage_);
    walk.refit(stage_);
    gaze.refit(stage_);
    face.refit(stage_);
    guests_.refit(stage_);
    if (is_recording_)
        start_recording();
    return Status::Ok;
}

Status Character::add(std::string name, Layer layer, std::shared_ptr<Controller> controller) {
    const int code = static_cast<int>(layer);
    if (code < 0 || code >= 9)
        return Status::OutOfRange;
    guests_.add(name, layer, std::move(controller), seed_, stage_);
    return Status::Ok;
}

Status Character::prepare(std::string text) {
    if (is_recording_)
        return Recorder::act_prepare(*this, text);
    act.make_room();
    clips.make_room();
    point.make_room();
    return act.prepare(face, emotion, clips, confidence, text);
}

Status Character::perform(std::string text, const Array<Phone>& words) {
    if (is_recording_)
        return Recorder::act_perform(*this, text, words);
    act.make_room();
    clips.make_room();
    point.make_room();
    return act.perform(speech, face, emotion, clips, walk, behaviour, text, words);
}

Status Character::say(std::string text, double seconds, std::string language) {
    if (is_recording_)
        return Recorder::act_say(*this, text, seconds, language);
    act.make_room();
    clips.make_room();
    point.make_room();
    return act.say(speech, face, emotion, clips, walk, behaviour, confidence, text, seconds, language);
}

Status Character::accompany(const Array<Phone>& phones) {
    if (is_recording_)
        return Recorder::behaviour_accompany(*this, phones);
    act.make_room();
    return behaviour.accompany(speech, phones);
}

Status Character::walk_with(std::string walk_value, std::string left, std::string right) {
    if (is_recording_)
        return Recorder::stride_walk_with(*this, walk_value, left, right);
    stride.make_room();
    return stride.walk_with(stage_, clips, walk_value, left, right);
}

Status Character::realize(std::string text) {
    if (is_recording_)
        return Recorder::bml_realize(*this, text);
    act.make_room();
    clips.make_room();
    bml.make_room();
    point.make_room();
    return bml.realize(stage_, act, behaviour, speech, face, gaze, gesture, point, walk, clips, text);
}

const Pose& Character::pose() const {
    mix_layers(mixer_);
    mixer_.pose.solve();
    return mixer_.pose;
}

void Character::refit_mixer() const {
    mixer_.fit(stage_.figure);
    fingerprint_ = stage_.figure.fingerprint();
}

void Character::mix_layers(Mixer& into) const {
    into.begin(stage_.now());
    host.locate(stage_, into);
    lod.locate(stage_, into);
    clips.locate(stage_, into);
    walk.locate(stage_, into);
    const bool has_guests = guests_.any();
    if (has_guests)
        guests_.locate(stage_, into);
    if (into.shows_below(Detail::kLayers[static_cast<int>(Layer::Host)])) {
        act.mix(stage_, into);
        host.mix(stage_, into);
        lod.mix(stage_, into);
        if (has_guests)
            guests_.mix(stage_, into, Layer::Host);
    }
    if (into.shows_below(Detail::kLayers[static_cast<int>(Layer::Idle)])) {
        behaviour.mix(stage_, into);
        confidence.mix(stage_, into);
        idle.mix(stage_, into);
        if (has_guests)
            guests_.mix(stage_, into, Layer::Idle);
    }
    if (into.shows_below(Detail::kLayers[static_cast<int>(Layer::Clips)])) {
        clips.mix(stage_, into);
        if (has_guests)
            guests_.mix(stage_, into, Layer::Clips);
    }
    if (into.shows_below(Detail::kLayers[static_cast<int>(Layer::Gait)])) {
        stride.mix(stage_, into);
        walk.mix(stage_, into);
        if (has_guests)
            guests_.mix(stage_, into, Layer::Gait);
    }
    if (into.shows_below(Detail::kLayers[static_cast<int>(Layer::Gesture)])) {
        bml.mix(stage_, into);
        emotion.mix(stage_, into);
        gesture.mix(stage_, into);
        if (has_guests)
            guests_.mix(stage_, into, Layer::Gesture);
    }
    if (into.shows_below(Detail::kLayers[static_cast<int>(Layer::Gaze)])) {
        gaze.mix(stage_, into);
        point.mix(stage_, into);
        if (has_guests)
            guests_.mix(stage_, into, Layer::Gaze);
    }
    if (into.shows_below(Detail::kLayers[static_cast<int>(Layer::Expression)])) {
        face.mix(stage_, into);
        if (has_guests)
            guests_.mix(stage_, into, Layer::Expression);
    }
    if (into.shows_below(Detail::kLayers[static_cast<int>(Layer::Speech)])) {
        speech.mix(stage_, into);
        if (has_guests)
            guests_.mix(stage_, into, Layer::Speech);
    }
    if (into.shows_below(Detail::kLayers[static_cast<int>(Layer::Blink)])) {
        blink.mix(stage_, into);
        if (has_guests)
            guests_.mix(stage_, into, Layer::Blink);
    }
    into.finish_face();
}

MotionEvent Character::next_event() {
    double earliest = EventQueue::kNever;
    earliest = detail::minimum(earliest, act.events_.next_time());
    earliest = detail::minimum(earliest, clips.events_.next_time());
    earliest = detail::minimum(earliest, walk.events_.next_time());
    earliest = detail::minimum(earliest, bml.events_.next_time());
    earliest = detail::minimum(earliest, emotion.events_.next_time());
    earliest = detail::minimum(earliest, gesture.events_.next_time());
    earliest = detail::minimum(earliest, point.events_.next_time());
    earliest = detail::minimum(earliest, speech.events_.next_time());
    if (earliest < EventQueue::kNever && earliest == act.events_.next_time())
        return MotionEvent::of(act.events_.take(), EventKind::ActWord);
    if (earliest < EventQueue::kNever && earliest == clips.events_.next_time())
        return MotionEvent::of(clips.events_.take(), EventKind::ClipsEnd);
    if (earliest < EventQueue::kNever && earliest == walk.events_.next_time())
        return MotionEvent::of(walk.events_.take(), EventKind::WalkArrival);
    if (earliest < EventQueue::kNever && earliest == bml.events_.next_time())
        return MotionEvent::of(bml.events_.take(), EventKind::BmlPrediction);
    if (earliest < EventQueue::kNever && earliest == emotion.events_.next_time())
        return MotionEvent::of(emotion.events_.take(), EventKind::EmotionChange);
    if (earliest < EventQueue::kNever && earliest == gesture.events_.next_time())
        return MotionEvent::of(gesture.events_.take(), EventKind::GestureStroke);
    if (earliest < EventQueue::kNever && earliest == point.events_.next_time())
        return MotionEvent::of(point.events_.take(), EventKind::PointStroke);
    if (earliest < EventQueue::kNever && earliest == speech.events_.next_time())
        return MotionEvent::of(speech.events_.take(), EventKind::SpeechStart);
    return MotionEvent{EventKind::Nothing, stage_.now(), 0};
}

std::string Character::snapshot() {
    Record record;
    archive(record);
    return RecordText::seal(record);
}

Status Character::restore(std::string text) {
    refused_key_ = "";
    Record saved;
    const Status readable = RecordText::unseal(text, saved);
    if (readable != Status::Ok)
        return readable;

    Record held;
    archive(held);
    const Array<std::shared_ptr<const Clip>>& items = held.clips_;
    int index = 0;
    while (index < items.size()) {
        const std::shared_ptr<const Clip> clip = items[index];
        index++;
        saved.clips_.push(clip);
    }
    for (const std::shared_ptr<const Clip>& clip : clips.given_)
        saved.clips_.push(clip);

    // A new character takes it first: a refusal then changes nothing, and what an older snapshot lacks is as new.
    saved.begin_reading();
    Character trial = Character(saved.open("seed") ? saved.integer(0) : 0);
    saved.begin_judging();
    trial.archive(saved);
    const Status fitting = saved.finish();
    refused_key_ = saved.culprit_;
    if (fitting != Status::Ok)
        return fitting;
    Record whole;
    trial.archive(whole);
    whole.begin_reading();
    archive(whole);
    refit_mixer();
    set_clocks(stage_.now());
    if (is_recording_)
        start_recording();
    return Status::Ok;
}

void Character::start_recording() {
    Recorder::start(*this);
}

std::string Character::stop_recording() {
    return tapes_.size() == 0 ? "" : Recorder::stop(*this);
}

void Character::wind_tapes(bool is_on) {
    is_recording_ = is_on;
    Recorder::wind_act(act, tapes_[0], is_on);
    Recorder::wind_host(host, tapes_[0], is_on);
    Recorder::wind_lod(lod, tapes_[0], is_on);
    Recorder::wind_behaviour(behaviour, tapes_[0], is_on);
    Recorder::wind_confidence(confidence, tapes_[0], is_on);
    Recorder::wind_idle(idle, tapes_[0], is_on);
    Recorder::wind_clips(clips, tapes_[0], is_on);
    Recorder::wind_stride(stride, tapes_[0], is_on);
    Recorder::wind_walk(walk, tapes_[0], is_on);
    Recorder::wind_bml(bml, tapes_[0], is_on);
    Recorder::wind_emotion(emotion, tapes_[0], is_on);
    Recorder::wind_gesture(gesture, tapes_[0], is_on);
    Recorder::wind_gaze(gaze, tapes_[0], is_on);
    Recorder::wind_point(point, tapes_[0], is_on);
    Recorder::wind_face(face, tapes_[0], is_on);
    Recorder::wind_speech(speech, tapes_[0], is_on);
    Recorder::wind_blink(blink, tapes_[0], is_on);
}

double Character::time() const {
    return stage_.now();
}

void Character::set_clocks(double seconds) {
    act.time_ = seconds;
    host.time_ = seconds;
    lod.time_ = seconds;
    behaviour.time_ = seconds;
    confidence.time_ = seconds;
    idle.time_ = seconds;
    clips.time_ = seconds;
    stride.time_ = seconds;
    walk.time_ = seconds;
    bml.time_ = seconds;
    emotion.time_ = seconds;
    gesture.time_ = seconds;
    gaze.time_ = seconds;
    point.time_ = seconds;
    face.time_ = seconds;
    speech.time_ = seconds;
    blink.time_ = seconds;
    guests_.set_clocks(seconds);
}

void Character::archive(Record& record) {
    // A snapshot does not tell which room has been made, and what is restored from one may need any.
    act.make_room();
    clips.make_room();
    stride.make_room();
    bml.make_room();
    point.make_room();
    if (record.open("seed"))
        seed_ = record.integer(seed_);
    Snapshot::of_stage(record, "stage", stage_);
    Snapshot::of_act_controller(record, "act", act);
    Snapshot::of_host_controller(record, "host", host);
    Snapshot::of_lod_controller(record, "lod", lod);
    Snapshot::of_behaviour_controller(record, "behaviour", behaviour);
    Snapshot::of_confidence_controller(record, "confidence", confidence);
    Snapshot::of_idle_controller(record, "idle", idle);
    Snapshot::of_clips_controller(record, "clips", clips);
    Snapshot::of_stride_controller(record, "stride", stride);
    Snapshot::of_walk_controller(record, "walk", walk);
    Snapshot::of_bml_controller(record, "bml", bml);
    Snapshot::of_emotion_controller(record, "emotion", emotion);
    Snapshot::of_gesture_controller(record, "gesture", gesture);
    Snapshot::of_gaze_controller(record, "gaze", gaze);
    Snapshot::of_point_controller(record, "point", point);
    Snapshot::of_face_controller(record, "face", face);
    Snapshot::of_speech_controller(record, "speech", speech);
    Snapshot::of_blink_controller(record, "blink", blink);
    if (record.is_judging_)
        record.blame("act", ActInvariants::act(act, face, clips));
    if (record.is_judging_)
        record.blame("stride", StrideInvariants::stride(stride, walk));
    if (record.is_judging_)
        record.blame("walk", BodyInvariants::walk(walk, stage_));
    if (record.is_judging_)
        record.blame("bml", BmlInvariants::bml(bml, act, clips));
}

}  // namespace mien
MIEN_EXACT_END
