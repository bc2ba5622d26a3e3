// Generated from mien/generated/Recorder.hx. Do not edit.
#include "mien/recorder.hpp"

#include "mien/act/act_controller.hpp"
#include "mien/behaviour/behaviour_controller.hpp"
#include "mien/behaviour/confidence_controller.hpp"
#include "mien/bml/bml_controller.hpp"
#include "mien/body/host_controller.hpp"
#include "mien/body/idle_controller.hpp"
#include "mien/body/walk_controller.hpp"
#include "mien/clips/clip.hpp"
#include "mien/clips/clips_controller.hpp"
#include "mien/control/controller.hpp"
#include "mien/control/lod_controller.hpp"
#include "mien/emotion/emotion_controller.hpp"
#include "mien/face/blink_controller.hpp"
#include "mien/face/face_controller.hpp"
#include "mien/gaze/gaze_controller.hpp"
#include "mien/character.hpp"
#include "mien/names.hpp"
#include "mien/gesture/gesture_controller.hpp"
#include "mien/gesture/point_controller.hpp"
#include "mien/script/record.hpp"
#include "mien/script/record_text.hpp"
#include "mien/script/tape.hpp"
#include "mien/speech/speech_controller.hpp"
#include "mien/speech/utterance.hpp"
#include "mien/stride/stride_controller.hpp"

MIEN_EXACT_BEGIN
namespace mien {

void Recorder::start(Character& it) {
    Record state;
    it.archive(state);
    it.tapes_.clear();
    it.tapes_.push(Tape());
    it.wind_tapes(false);

    // What the controllers had noted for an earlier recording is now part of the snapshot.
    Tape tape;
    tape.begin(it.time(), RecordText::seal(state), state.clips_);
    it.tapes_[0] = std::move(tape);
    it.wind_tapes(true);
}

std::string Recorder::stop(Character& it) {
    if (it.is_recording()) {
        it.wind_tapes(false);
        it.tapes_[0].keep(it.time());
    }
    const std::string scenario = it.tapes_[0].finish();
    it.tapes_.clear();
    return scenario;
}

Status Recorder::advance_to(Character& it, double seconds) {
    it.wind_tapes(false);
    const bool has_room = it.tapes_[0].keep(it.time());
    const Status status = it.advance_to(seconds);
    it.wind_tapes(has_room);
    return status;
}

void Recorder::wind_act(ActController& it, Tape& whole, bool is_on) {
    if (it.tapes_.size() == 0)
        it.tapes_.push(Tape());
    act_settings(it, is_on);
    whole.take(it.tapes_[0]);
}

void Recorder::act_settings(ActController& it, bool is_on) {
    const bool was_on = it.is_taped_;
    it.is_taped_ = is_on;
    Tape& tape = it.tapes_[0];
    if (tape.is_new(0, it.lenient() ? 1.0 : 0.0) && was_on)
        tape.set_bool(it.time_, "act.set", "lenient", it.lenient());
    if (tape.is_new(1, it.enabled() ? 1.0 : 0.0) && was_on)
        tape.set_bool(it.time_, "act.set", "enabled", it.enabled());
    if (tape.is_new(2, it.weight()) && was_on)
        tape.set_float(it.time_, "act.set", "weight", it.weight());
    if (tape.is_new(3, it.mask() + 0.0) && was_on)
        tape.set_int(it.time_, "act.set", "mask", it.mask());
}

Status Recorder::act_prepare(Character& it, std::string text) {
    it.wind_tapes(false);
    const Status status = it.prepare(text);
    it.wind_tapes(true);
    if (status == Status::Ok) {
        Tape& tape = it.tapes_[0];
        tape.open(it.time(), "act.prepare");
        tape.add_text("text", text);
        tape.close();
    }
    return status;
}

Status Recorder::act_perform(Character& it, std::string text, const Array<Phone>& words) {
    it.wind_tapes(false);
    const Status status = it.perform(text, words);
    it.wind_tapes(true);
    if (status == Status::Ok) {
        Tape& tape = it.tapes_[0];
        tape.open(it.time(), "act.perform");
        tape.add_text("text", text);
        tape.add_phones("words", words);
        tape.close();
    }
    return status;
}

Status Recorder::act_say(Character& it, std::string text, double seconds, std::string language) {
    it.wind_tapes(false);
    const Status status = it.say(text, seconds, language);
    it.wind_tapes(true);
    if (status == Status::Ok) {
        Tape& tape = it.tapes_[0];
        tape.open(it.time(), "act.say");
        tape.add_text("text", text);
        tape.add_float("seconds", seconds);
        tape.add_text("language", language);
        tape.close();
    }
    return status;
}

Status Recorder::act_place(ActController& it, std::string name, Vec3 point) {
    act_settings(it, false);
    const Status status = it.place(name, point);
    act_settings(it, true);
    if (status == Status::Ok) {
        Tape& tape = it.tapes_[0];
        tape.open(it.time_, "act.place");
        tape.add_text("name", name);
        tape.add_point("point", point);
        tape.close();
    }
    return status;
}

Status Recorder::act_pronounce(ActController& it, std::string written, std::string spoken, std::string context,
        std::string since) {
    act_settings(it, false);
    const Status status = it.pronounce(written, spoken, context, since);
    act_settings(it, true);
    if (status == Status::Ok) {
        Tape& tape = it.tapes_[0];
        tape.open(it.time_, "act.pronounce");
        tape.add_text("written", written);
        tape.add_text("spoken", spoken);
        tape.add_text("context", context);
        tape.add_text("since", since);
        tape.close();
    }
    return status;
}

Status Recorder::act_load_lexicon(ActController& it, std::string text) {
    act_settings(it, false);
    const Status status = it.load_lexicon(text);
    act_settings(it, true);
    if (status == Status::Ok) {
        Tape& tape = it.tapes_[0];
        tape.open(it.time_, "act.load_lexicon");
        tape.add_text("text", text);
        tape.close();
    }
    return status;
}

Status Recorder::act_reset_lexicon(ActController& it) {
    act_settings(it, false);
    const Status status = it.reset_lexicon();
    act_settings(it, true);
    if (status == Status::Ok) {
        Tape& tape = it.tapes_[0];
        tape.open(it.time_, "act.reset_lexicon");
        tape.close();
    }
    return status;
}

Status Recorder::act_use_context(ActController& it, std::string name, std::string date) {
    act_settings(it, false);
    const Status status = it.use_context(name, date);
    act_settings(it, true);
    if (status == Status::Ok) {
        Tape& tape = it.tapes_[0];
        tape.open(it.time_, "act.use_context");
        tape.add_text("name", name);
        tape.add_text("date", date);
        tape.close();
    }
    return status;
}

void Recorder::wind_host(HostController& it, Tape& whole, bool is_on) {
    if (it.tapes_.size() == 0)
        it.tapes_.push(Tape());
    host_settings(it, is_on);
    whole.take(it.tapes_[0]);
}

void Recorder::host_settings(HostController& it, bool is_on) {
    const bool was_on = it.is_taped_;
    it.is_taped_ = is_on;
    Tape& tape = it.tapes_[0];
    if (tape.is_new(0, it.enabled() ? 1.0 : 0.0) && was_on)
        tape.set_bool(it.time_, "host.set", "enabled", it.enabled());
    if (tape.is_new(1, it.weight()) && was_on)
        tape.set_float(it.time_, "host.set", "weight", it.weight());
    if (tape.is_new(2, it.mask() + 0.0) && was_on)
        tape.set_int(it.time_, "host.set", "mask", it.mask());
}

Status Recorder::host_set_root(HostController& it, Vec3 position, Quat rotation) {
    host_settings(it, false);
    const Status status = it.set_root(position, rotation);
    host_settings(it, true);
    if (status == Status::Ok) {
        Tape& tape = it.tapes_[0];
        tape.open(it.time_, "host.set_root");
        tape.add_point("position", position);
        tape.add_rotation("rotation", rotation);
        tape.close();
    }
    return status;
}

Status Recorder::host_set_bone(HostController& it, Bone bone, Quat rotation) {
    host_settings(it, false);
    const Status status = it.set_bone(bone, rotation);
    host_settings(it, true);
    if (status == Status::Ok) {
        Tape& tape = it.tapes_[0];
        tape.open(it.time_, "host.set_bone");
        tape.add_text("bone", Names::kBone[static_cast<int>(bone)]);
        tape.add_rotation("rotation", rotation);
        tape.close();
    }
    return status;
}

Status Recorder::host_set_hips(HostController& it, Vec3 position) {
    host_settings(it, false);
    const Status status = it.set_hips(position);
    host_settings(it, true);
    if (status == Status::Ok) {
        Tape& tape = it.tapes_[0];
        tape.open(it.time_, "host.set_hips");
        tape.add_point("position", position);
        tape.close();
    }
    return status;
}

Status Recorder::host_set_channel(HostController& it, Channel channel, double value) {
    host_settings(it, false);
    const Status status = it.set_channel(channel, value);
    host_settings(it, true);
    if (status == Status::Ok) {
        Tape& tape = it.tapes_[0];
        tape.open(it.time_, "host.set_channel");
        tape.add_text("channel", Names::kChannel[static_cast<int>(channel)]);
        tape.add_float("value", value);
        tape.close();
    }
    return status;
}

Status Recorder::host_release(HostController& it) {
    host_settings(it, false);
    const Status status = it.release();
    host_settings(it, true);
    if (status == Status::Ok) {
        Tape& tape = it.tapes_[0];
        tape.open(it.time_, "host.release");
        tape.close();
    }
    return status;
}

void Recorder::wind_lod(LodController& it, Tape& whole, bool is_on) {
    if (it.tapes_.size() == 0)
        it.tapes_.push(Tape());
    lod_settings(it, is_on);
    whole.take(it.tapes_[0]);
}

void Recorder::lod_settings(LodController& it, bool is_on) {
    const bool was_on = it.is_taped_;
    it.is_taped_ = is_on;
    Tape& tape = it.tapes_[0];
    if (tape.is_new(0, it.level() + 0.0) && was_on)
        tape.set_int(it.time_, "lod.set", "level", it.level());
    if (tape.is_new(1, it.enabled() ? 1.0 : 0.0) && was_on)
        tape.set_bool(it.time_, "lod.set", "enabled", it.enabled());
    if (tape.is_new(2, it.weight()) && was_on)
        tape.set_float(it.time_, "lod.set", "weight", it.weight());
    if (tape.is_new(3, it.mask() + 0.0) && was_on)
        tape.set_int(it.time_, "lod.set", "mask", it.mask());
}

void Recorder::wind_behaviour(BehaviourController& it, Tape& whole, bool is_on) {
    if (it.tapes_.size() == 0)
        it.tapes_.push(Tape());
    behaviour_settings(it, is_on);
    whole.take(it.tapes_[0]);
}

void Recorder::behaviour_settings(BehaviourController& it, bool is_on) {
    const bool was_on = it.is_taped_;
    it.is_taped_ = is_on;
    Tape& tape = it.tapes_[0];
    if (tape.is_new(0, it.amount()) && was_on)
        tape.set_float(it.time_, "behaviour.set", "amount", it.amount());
    if (tape.is_new(1, it.nods()) && was_on)
        tape.set_float(it.time_, "behaviour.set", "nods", it.nods());
    if (tape.is_new(2, it.brows()) && was_on)
        tape.set_float(it.time_, "behaviour.set", "brows", it.brows());
    if (tape.is_new(3, it.beats()) && was_on)
        tape.set_float(it.time_, "behaviour.set", "beats", it.beats());
    if (tape.is_new(4, it.breaths()) && was_on)
        tape.set_float(it.time_, "behaviour.set", "breaths", it.breaths());
    if (tape.is_new(5, it.looking_away()) && was_on)
        tape.set_float(it.time_, "behaviour.set", "looking_away", it.looking_away());
    if (tape.is_new(6, it.listener_nods()) && was_on)
        tape.set_float(it.time_, "behaviour.set", "listener_nods", it.listener_nods());
    if (tape.is_new(7, it.glances()) && was_on)
        tape.set_float(it.time_, "behaviour.set", "glances", it.glances());
    if (tape.is_new(8, it.accent_gap()) && was_on)
        tape.set_float(it.time_, "behaviour.set", "accent_gap", it.accent_gap());
    if (tape.is_new(9, it.speaking_gaze()) && was_on)
        tape.set_float(it.time_, "behaviour.set", "speaking_gaze", it.speaking_gaze());
    if (tape.is_new(10, it.listening_gaze()) && was_on)
        tape.set_float(it.time_, "behaviour.set", "listening_gaze", it.listening_gaze());
    if (tape.is_new(11, it.thinking_gaze()) && was_on)
        tape.set_float(it.time_, "behaviour.set", "thinking_gaze", it.thinking_gaze());
    if (tape.is_new(12, it.follow_sound() ? 1.0 : 0.0) && was_on)
        tape.set_bool(it.time_, "behaviour.set", "follow_sound", it.follow_sound());
    if (tape.is_new(13, it.enabled() ? 1.0 : 0.0) && was_on)
        tape.set_bool(it.time_, "behaviour.set", "enabled", it.enabled());
    if (tape.is_new(14, it.weight()) && was_on)
        tape.set_float(it.time_, "behaviour.set", "weight", it.weight());
    if (tape.is_new(15, it.mask() + 0.0) && was_on)
        tape.set_int(it.time_, "behaviour.set", "mask", it.mask());
}

Status Recorder::behaviour_address(BehaviourController& it, Vec3 point) {
    behaviour_settings(it, false);
    const Status status = it.address(point);
    behaviour_settings(it, true);
    if (status == Status::Ok) {
        Tape& tape = it.tapes_[0];
        tape.open(it.time_, "behaviour.address");
        tape.add_point("point", point);
        tape.close();
    }
    return status;
}

Status Recorder::behaviour_listen(BehaviourController& it) {
    behaviour_settings(it, false);
    const Status status = it.listen();
    behaviour_settings(it, true);
    if (status == Status::Ok) {
        Tape& tape = it.tapes_[0];
        tape.open(it.time_, "behaviour.listen");
        tape.close();
    }
    return status;
}

Status Recorder::behaviour_think(BehaviourController& it) {
    behaviour_settings(it, false);
    const Status status = it.think();
    behaviour_settings(it, true);
    if (status == Status::Ok) {
        Tape& tape = it.tapes_[0];
        tape.open(it.time_, "behaviour.think");
        tape.close();
    }
    return status;
}

Status Recorder::behaviour_partner_pause(BehaviourController& it) {
    behaviour_settings(it, false);
    const Status status = it.partner_pause();
    behaviour_settings(it, true);
    if (status == Status::Ok) {
        Tape& tape = it.tapes_[0];
        tape.open(it.time_, "behaviour.partner_pause");
        tape.close();
    }
    return status;
}

Status Recorder::behaviour_dismiss(BehaviourController& it) {
    behaviour_settings(it, false);
    const Status status = it.dismiss();
    behaviour_settings(it, true);
    if (status == Status::Ok) {
        Tape& tape = it.tapes_[0];
        tape.open(it.time_, "behaviour.dismiss");
        tape.close();
    }
    return status;
}

Status Recorder::behaviour_notice(BehaviourController& it, std::string name, Vec3 point, double weight) {
    behaviour_settings(it, false);
    const Status status = it.notice(name, point, weight);
    behaviour_settings(it, true);
    if (status == Status::Ok) {
        Tape& tape = it.tapes_[0];
        tape.open(it.time_, "behaviour.notice");
        tape.add_text("name", name);
        tape.add_point("point", point);
        tape.add_float("weight", weight);
        tape.close();
    }
    return status;
}

Status Recorder::behaviour_accompany(Character& it, const Array<Phone>& phones) {
    it.wind_tapes(false);
    const Status status = it.accompany(phones);
    it.wind_tapes(true);
    if (status == Status::Ok) {
        Tape& tape = it.tapes_[0];
        tape.open(it.time(), "behaviour.accompany");
        tape.add_phones("phones", phones);
        tape.close();
    }
    return status;
}

void Recorder::wind_confidence(ConfidenceController& it, Tape& whole, bool is_on) {
    if (it.tapes_.size() == 0)
        it.tapes_.push(Tape());
    confidence_settings(it, is_on);
    whole.take(it.tapes_[0]);
}

void Recorder::confidence_settings(ConfidenceController& it, bool is_on) {
    const bool was_on = it.is_taped_;
    it.is_taped_ = is_on;
    Tape& tape = it.tapes_[0];
    if (tape.is_new(0, it.level()) && was_on)
        tape.set_float(it.time_, "confidence.set", "level", it.level());
    if (tape.is_new(1, it.importance()) && was_on)
        tape.set_float(it.time_, "confidence.set", "importance", it.importance());
    if (tape.is_new(2, it.urgency()) && was_on)
        tape.set_float(it.time_, "confidence.set", "urgency", it.urgency());
    if (tape.is_new(3, it.at_start()) && was_on)
        tape.set_float(it.time_, "confidence.set", "at_start", it.at_start());
    if (tape.is_new(4, it.before_prepositions()) && was_on)
        tape.set_float(it.time_, "confidence.set", "before_prepositions", it.before_prepositions());
    if (tape.is_new(5, it.before_verbs()) && was_on)
        tape.set_float(it.time_, "confidence.set", "before_verbs", it.before_verbs());
    if (tape.is_new(6, it.before_nouns()) && was_on)
        tape.set_float(it.time_, "confidence.set", "before_nouns", it.before_nouns());
    if (tape.is_new(7, it.before_new_words()) && was_on)
        tape.set_float(it.time_, "confidence.set", "before_new_words", it.before_new_words());
    if (tape.is_new(8, it.filler_share()) && was_on)
        tape.set_float(it.time_, "confidence.set", "filler_share", it.filler_share());
    if (tape.is_new(9, it.hesitation()) && was_on)
        tape.set_float(it.time_, "confidence.set", "hesitation", it.hesitation());
    if (tape.is_new(10, it.slowing()) && was_on)
        tape.set_float(it.time_, "confidence.set", "slowing", it.slowing());
    if (tape.is_new(11, it.stumble_slowing()) && was_on)
        tape.set_float(it.time_, "confidence.set", "stumble_slowing", it.stumble_slowing());
    if (tape.is_new(12, it.head_drop()) && was_on)
        tape.set_float(it.time_, "confidence.set", "head_drop", it.head_drop());
    if (tape.is_new(13, it.head_tilt()) && was_on)
        tape.set_float(it.time_, "confidence.set", "head_tilt", it.head_tilt());
    if (tape.is_new(14, it.nod_shrink()) && was_on)
        tape.set_float(it.time_, "confidence.set", "nod_shrink", it.nod_shrink());
    if (tape.is_new(15, it.blink_rate()) && was_on)
        tape.set_float(it.time_, "confidence.set", "blink_rate", it.blink_rate());
    if (tape.is_new(16, it.blink_length()) && was_on)
        tape.set_float(it.time_, "confidence.set", "blink_length", it.blink_length());
    if (tape.is_new(17, it.frown()) && was_on)
        tape.set_float(it.time_, "confidence.set", "frown", it.frown());
    if (tape.is_new(18, it.cheek_puff()) && was_on)
        tape.set_float(it.time_, "confidence.set", "cheek_puff", it.cheek_puff());
    if (tape.is_new(19, it.anxiety()) && was_on)
        tape.set_float(it.time_, "confidence.set", "anxiety", it.anxiety());
    if (tape.is_new(20, it.gaze_avoidance()) && was_on)
        tape.set_float(it.time_, "confidence.set", "gaze_avoidance", it.gaze_avoidance());
    if (tape.is_new(21, it.enabled() ? 1.0 : 0.0) && was_on)
        tape.set_bool(it.time_, "confidence.set", "enabled", it.enabled());
    if (tape.is_new(22, it.weight()) && was_on)
        tape.set_float(it.time_, "confidence.set", "weight", it.weight());
    if (tape.is_new(23, it.mask() + 0.0) && was_on)
        tape.set_int(it.time_, "confidence.set", "mask", it.mask());
}

void Recorder::wind_idle(IdleController& it, Tape& whole, bool is_on) {
    if (it.tapes_.size() == 0)
        it.tapes_.push(Tape());
    idle_settings(it, is_on);
    whole.take(it.tapes_[0]);
}

void Recorder::idle_settings(IdleController& it, bool is_on) {
    const bool was_on = it.is_taped_;
    it.is_taped_ = is_on;
    Tape& tape = it.tapes_[0];
    if (tape.is_new(0, it.amount()) && was_on)
        tape.set_float(it.time_, "idle.set", "amount", it.amount());
    if (tape.is_new(1, it.breaths_per_minute()) && was_on)
        tape.set_float(it.time_, "idle.set", "breaths_per_minute", it.breaths_per_minute());
    if (tape.is_new(2, it.enabled() ? 1.0 : 0.0) && was_on)
        tape.set_bool(it.time_, "idle.set", "enabled", it.enabled());
    if (tape.is_new(3, it.weight()) && was_on)
        tape.set_float(it.time_, "idle.set", "weight", it.weight());
    if (tape.is_new(4, it.mask() + 0.0) && was_on)
        tape.set_int(it.time_, "idle.set", "mask", it.mask());
}

void Recorder::wind_clips(ClipsController& it, Tape& whole, bool is_on) {
    if (it.tapes_.size() == 0)
        it.tapes_.push(Tape());
    clips_settings(it, is_on);
    whole.take(it.tapes_[0]);
}

void Recorder::clips_settings(ClipsController& it, bool is_on) {
    const bool was_on = it.is_taped_;
    it.is_taped_ = is_on;
    Tape& tape = it.tapes_[0];
    if (tape.is_new(0, it.enabled() ? 1.0 : 0.0) && was_on)
        tape.set_bool(it.time_, "clips.set", "enabled", it.enabled());
    if (tape.is_new(1, it.weight()) && was_on)
        tape.set_float(it.time_, "clips.set", "weight", it.weight());
    if (tape.is_new(2, it.mask() + 0.0) && was_on)
        tape.set_int(it.time_, "clips.set", "mask", it.mask());
}

Status Recorder::clips_add(ClipsController& it, std::string name, std::shared_ptr<const Clip> clip) {
    clips_settings(it, false);
    const Status status = it.add(name, clip);
    clips_settings(it, true);
    if (status == Status::Ok) {
        Tape& tape = it.tapes_[0];
        tape.open(it.time_, "clips.add");
        tape.add_text("name", name);
        tape.add_clip("clip", clip);
        tape.close();
    }
    return status;
}

Status Recorder::clips_play(ClipsController& it, std::string name, ClipTrack track, bool loop, double speed,
        double weight, double fade, bool additive) {
    clips_settings(it, false);
    const Status status = it.play(name, track, loop, speed, weight, fade, additive);
    clips_settings(it, true);
    if (status == Status::Ok) {
        Tape& tape = it.tapes_[0];
        tape.open(it.time_, "clips.play");
        tape.add_text("name", name);
        tape.add_text("track", Names::kClipTrack[static_cast<int>(track)]);
        tape.add_bool("loop", loop);
        tape.add_float("speed", speed);
        tape.add_float("weight", weight);
        tape.add_float("fade", fade);
        tape.add_bool("additive", additive);
        tape.close();
    }
    return status;
}

Status Recorder::clips_adjust(ClipsController& it, ClipTrack track, double speed, double weight, double fade) {
    clips_settings(it, false);
    const Status status = it.adjust(track, speed, weight, fade);
    clips_settings(it, true);
    if (status == Status::Ok) {
        Tape& tape = it.tapes_[0];
        tape.open(it.time_, "clips.adjust");
        tape.add_text("track", Names::kClipTrack[static_cast<int>(track)]);
        tape.add_float("speed", speed);
        tape.add_float("weight", weight);
        tape.add_float("fade", fade);
        tape.close();
    }
    return status;
}

Status Recorder::clips_stop(ClipsController& it, double fade) {
    clips_settings(it, false);
    const Status status = it.stop(fade);
    clips_settings(it, true);
    if (status == Status::Ok) {
        Tape& tape = it.tapes_[0];
        tape.open(it.time_, "clips.stop");
        tape.add_float("fade", fade);
        tape.close();
    }
    return status;
}

Status Recorder::clips_stop_track(ClipsController& it, ClipTrack track, double fade) {
    clips_settings(it, false);
    const Status status = it.stop_track(track, fade);
    clips_settings(it, true);
    if (status == Status::Ok) {
        Tape& tape = it.tapes_[0];
        tape.open(it.time_, "clips.stop_track");
        tape.add_text("track", Names::kClipTrack[static_cast<int>(track)]);
        tape.add_float("fade", fade);
        tape.close();
    }
    return status;
}

void Recorder::wind_stride(StrideController& it, Tape& whole, bool is_on) {
    if (it.tapes_.size() == 0)
        it.tapes_.push(Tape());
    stride_settings(it, is_on);
    whole.take(it.tapes_[0]);
}

void Recorder::stride_settings(StrideController& it, bool is_on) {
    const bool was_on = it.is_taped_;
    it.is_taped_ = is_on;
    Tape& tape = it.tapes_[0];
    if (tape.is_new(0, it.enabled() ? 1.0 : 0.0) && was_on)
        tape.set_bool(it.time_, "stride.set", "enabled", it.enabled());
    if (tape.is_new(1, it.weight()) && was_on)
        tape.set_float(it.time_, "stride.set", "weight", it.weight());
    if (tape.is_new(2, it.mask() + 0.0) && was_on)
        tape.set_int(it.time_, "stride.set", "mask", it.mask());
}

Status Recorder::stride_walk_with(Character& it, std::string walk, std::string left, std::string right) {
    it.wind_tapes(false);
    const Status status = it.walk_with(walk, left, right);
    it.wind_tapes(true);
    if (status == Status::Ok) {
        Tape& tape = it.tapes_[0];
        tape.open(it.time(), "stride.walk_with");
        tape.add_text("walk", walk);
        tape.add_text("left", left);
        tape.add_text("right", right);
        tape.close();
    }
    return status;
}

void Recorder::wind_walk(WalkController& it, Tape& whole, bool is_on) {
    if (it.tapes_.size() == 0)
        it.tapes_.push(Tape());
    walk_settings(it, is_on);
    whole.take(it.tapes_[0]);
}

void Recorder::walk_settings(WalkController& it, bool is_on) {
    const bool was_on = it.is_taped_;
    it.is_taped_ = is_on;
    Tape& tape = it.tapes_[0];
    if (tape.is_new(0, it.speed()) && was_on)
        tape.set_float(it.time_, "walk.set", "speed", it.speed());
    if (tape.is_new(1, it.enabled() ? 1.0 : 0.0) && was_on)
        tape.set_bool(it.time_, "walk.set", "enabled", it.enabled());
    if (tape.is_new(2, it.weight()) && was_on)
        tape.set_float(it.time_, "walk.set", "weight", it.weight());
    if (tape.is_new(3, it.mask() + 0.0) && was_on)
        tape.set_int(it.time_, "walk.set", "mask", it.mask());
}

Status Recorder::walk_to(WalkController& it, Vec3 point) {
    walk_settings(it, false);
    const Status status = it.to(point);
    walk_settings(it, true);
    if (status == Status::Ok) {
        Tape& tape = it.tapes_[0];
        tape.open(it.time_, "walk.to");
        tape.add_point("point", point);
        tape.close();
    }
    return status;
}

Status Recorder::walk_follow(WalkController& it, const Array<Vec3>& points) {
    walk_settings(it, false);
    const Status status = it.follow(points);
    walk_settings(it, true);
    if (status == Status::Ok) {
        Tape& tape = it.tapes_[0];
        tape.open(it.time_, "walk.follow");
        tape.add_points("points", points);
        tape.close();
    }
    return status;
}

Status Recorder::walk_face(WalkController& it, Vec3 point) {
    walk_settings(it, false);
    const Status status = it.face(point);
    walk_settings(it, true);
    if (status == Status::Ok) {
        Tape& tape = it.tapes_[0];
        tape.open(it.time_, "walk.face");
        tape.add_point("point", point);
        tape.close();
    }
    return status;
}

Status Recorder::walk_turn(WalkController& it, double angle) {
    walk_settings(it, false);
    const Status status = it.turn(angle);
    walk_settings(it, true);
    if (status == Status::Ok) {
        Tape& tape = it.tapes_[0];
        tape.open(it.time_, "walk.turn");
        tape.add_float("angle", angle);
        tape.close();
    }
    return status;
}

Status Recorder::walk_pursue(WalkController& it, Vec3 point, double distance) {
    walk_settings(it, false);
    const Status status = it.pursue(point, distance);
    walk_settings(it, true);
    if (status == Status::Ok) {
        Tape& tape = it.tapes_[0];
        tape.open(it.time_, "walk.pursue");
        tape.add_point("point", point);
        tape.add_float("distance", distance);
        tape.close();
    }
    return status;
}

Status Recorder::walk_stop(WalkController& it) {
    walk_settings(it, false);
    const Status status = it.stop();
    walk_settings(it, true);
    if (status == Status::Ok) {
        Tape& tape = it.tapes_[0];
        tape.open(it.time_, "walk.stop");
        tape.close();
    }
    return status;
}

Status Recorder::walk_place(WalkController& it, Vec3 point, double heading) {
    walk_settings(it, false);
    const Status status = it.place(point, heading);
    walk_settings(it, true);
    if (status == Status::Ok) {
        Tape& tape = it.tapes_[0];
        tape.open(it.time_, "walk.place");
        tape.add_point("point", point);
        tape.add_float("heading", heading);
        tape.close();
    }
    return status;
}

Status Recorder::walk_add_ramp(WalkController& it, Vec3 start, Vec3 end, double width) {
    walk_settings(it, false);
    const Status status = it.add_ramp(start, end, width);
    walk_settings(it, true);
    if (status == Status::Ok) {
        Tape& tape = it.tapes_[0];
        tape.open(it.time_, "walk.add_ramp");
        tape.add_point("start", start);
        tape.add_point("end", end);
        tape.add_float("width", width);
        tape.close();
    }
    return status;
}

Status Recorder::walk_add_stairs(WalkController& it, Vec3 start, Vec3 end, double width, int steps) {
    walk_settings(it, false);
    const Status status = it.add_stairs(start, end, width, steps);
    walk_settings(it, true);
    if (status == Status::Ok) {
        Tape& tape = it.tapes_[0];
        tape.open(it.time_, "walk.add_stairs");
        tape.add_point("start", start);
        tape.add_point("end", end);
        tape.add_float("width", width);
        tape.add_int("steps", steps);
        tape.close();
    }
    return status;
}

Status Recorder::walk_set_heights(WalkController& it, const Array<Vec3>& points, int columns) {
    walk_settings(it, false);
    const Status status = it.set_heights(points, columns);
    walk_settings(it, true);
    if (status == Status::Ok) {
        Tape& tape = it.tapes_[0];
        tape.open(it.time_, "walk.set_heights");
        tape.add_points("points", points);
        tape.add_int("columns", columns);
        tape.close();
    }
    return status;
}

Status Recorder::walk_clear_ground(WalkController& it) {
    walk_settings(it, false);
    const Status status = it.clear_ground();
    walk_settings(it, true);
    if (status == Status::Ok) {
        Tape& tape = it.tapes_[0];
        tape.open(it.time_, "walk.clear_ground");
        tape.close();
    }
    return status;
}

Status Recorder::walk_hit(WalkController& it, Vec3 point) {
    walk_settings(it, false);
    const Status status = it.hit(point);
    walk_settings(it, true);
    if (status == Status::Ok) {
        Tape& tape = it.tapes_[0];
        tape.open(it.time_, "walk.hit");
        tape.add_point("point", point);
        tape.close();
    }
    return status;
}

Status Recorder::walk_miss(WalkController& it) {
    walk_settings(it, false);
    const Status status = it.miss();
    walk_settings(it, true);
    if (status == Status::Ok) {
        Tape& tape = it.tapes_[0];
        tape.open(it.time_, "walk.miss");
        tape.close();
    }
    return status;
}

Status Recorder::walk_add_obstacle(WalkController& it, Vec3 point, double radius) {
    walk_settings(it, false);
    const Status status = it.add_obstacle(point, radius);
    walk_settings(it, true);
    if (status == Status::Ok) {
        Tape& tape = it.tapes_[0];
        tape.open(it.time_, "walk.add_obstacle");
        tape.add_point("point", point);
        tape.add_float("radius", radius);
        tape.close();
    }
    return status;
}

Status Recorder::walk_add_wall(WalkController& it, Vec3 start, Vec3 end, double thickness) {
    walk_settings(it, false);
    const Status status = it.add_wall(start, end, thickness);
    walk_settings(it, true);
    if (status == Status::Ok) {
        Tape& tape = it.tapes_[0];
        tape.open(it.time_, "walk.add_wall");
        tape.add_point("start", start);
        tape.add_point("end", end);
        tape.add_float("thickness", thickness);
        tape.close();
    }
    return status;
}

Status Recorder::walk_clear_obstacles(WalkController& it) {
    walk_settings(it, false);
    const Status status = it.clear_obstacles();
    walk_settings(it, true);
    if (status == Status::Ok) {
        Tape& tape = it.tapes_[0];
        tape.open(it.time_, "walk.clear_obstacles");
        tape.close();
    }
    return status;
}

Status Recorder::walk_avoid(WalkController& it, int id, Vec3 point, double radius) {
    walk_settings(it, false);
    const Status status = it.avoid(id, point, radius);
    walk_settings(it, true);
    if (status == Status::Ok) {
        Tape& tape = it.tapes_[0];
        tape.open(it.time_, "walk.avoid");
        tape.add_int("id", id);
        tape.add_point("point", point);
        tape.add_float("radius", radius);
        tape.close();
    }
    return status;
}

Status Recorder::walk_carry(WalkController& it, Vec3 position, Quat rotation) {
    walk_settings(it, false);
    const Status status = it.carry(position, rotation);
    walk_settings(it, true);
    if (status == Status::Ok) {
        Tape& tape = it.tapes_[0];
        tape.open(it.time_, "walk.carry");
        tape.add_point("position", position);
        tape.add_rotation("rotation", rotation);
        tape.close();
    }
    return status;
}

Status Recorder::walk_spare_errand_after(WalkController& it, int count) {
    walk_settings(it, false);
    const Status status = it.spare_errand_after(count);
    walk_settings(it, true);
    if (status == Status::Ok) {
        Tape& tape = it.tapes_[0];
        tape.open(it.time_, "walk.spare_errand_after");
        tape.add_int("count", count);
        tape.close();
    }
    return status;
}

void Recorder::wind_bml(BmlController& it, Tape& whole, bool is_on) {
    if (it.tapes_.size() == 0)
        it.tapes_.push(Tape());
    bml_settings(it, is_on);
    whole.take(it.tapes_[0]);
}

void Recorder::bml_settings(BmlController& it, bool is_on) {
    const bool was_on = it.is_taped_;
    it.is_taped_ = is_on;
    Tape& tape = it.tapes_[0];
    if (tape.is_new(0, it.enabled() ? 1.0 : 0.0) && was_on)
        tape.set_bool(it.time_, "bml.set", "enabled", it.enabled());
    if (tape.is_new(1, it.weight()) && was_on)
        tape.set_float(it.time_, "bml.set", "weight", it.weight());
    if (tape.is_new(2, it.mask() + 0.0) && was_on)
        tape.set_int(it.time_, "bml.set", "mask", it.mask());
}

Status Recorder::bml_realize(Character& it, std::string text) {
    it.wind_tapes(false);
    const Status status = it.realize(text);
    it.wind_tapes(true);
    if (status == Status::Ok) {
        Tape& tape = it.tapes_[0];
        tape.open(it.time(), "bml.realize");
        tape.add_text("text", text);
        tape.close();
    }
    return status;
}

Status Recorder::bml_read(BmlController& it, std::string text) {
    bml_settings(it, false);
    const Status status = it.read(text);
    bml_settings(it, true);
    if (status == Status::Ok) {
        Tape& tape = it.tapes_[0];
        tape.open(it.time_, "bml.read");
        tape.add_text("text", text);
        tape.close();
    }
    return status;
}

Status Recorder::bml_voice(BmlController& it, int index, const Array<Phone>& phones, const Array<Phone>& words,
        Alphabet alphabet, std::string language, double seconds) {
    bml_settings(it, false);
    const Status status = it.voice(index, phones, words, alphabet, language, seconds);
    bml_settings(it, true);
    if (status == Status::Ok) {
        Tape& tape = it.tapes_[0];
        tape.open(it.time_, "bml.voice");
        tape.add_int("index", index);
        tape.add_phones("phones", phones);
        tape.add_phones("words", words);
        tape.add_text("alphabet", Names::kAlphabet[static_cast<int>(alphabet)]);
        tape.add_text("language", language);
        tape.add_float("seconds", seconds);
        tape.close();
    }
    return status;
}

Status Recorder::bml_collect(BmlController& it) {
    bml_settings(it, false);
    const Status status = it.collect();
    bml_settings(it, true);
    if (status == Status::Ok) {
        Tape& tape = it.tapes_[0];
        tape.open(it.time_, "bml.collect");
        tape.close();
    }
    return status;
}

void Recorder::wind_emotion(EmotionController& it, Tape& whole, bool is_on) {
    if (it.tapes_.size() == 0)
        it.tapes_.push(Tape());
    emotion_settings(it, is_on);
    whole.take(it.tapes_[0]);
}

void Recorder::emotion_settings(EmotionController& it, bool is_on) {
    const bool was_on = it.is_taped_;
    it.is_taped_ = is_on;
    Tape& tape = it.tapes_[0];
    if (tape.is_new(0, it.mood_pleasure()) && was_on)
        tape.set_float(it.time_, "emotion.set", "mood_pleasure", it.mood_pleasure());
    if (tape.is_new(1, it.mood_arousal()) && was_on)
        tape.set_float(it.time_, "emotion.set", "mood_arousal", it.mood_arousal());
    if (tape.is_new(2, it.mood_dominance()) && was_on)
        tape.set_float(it.time_, "emotion.set", "mood_dominance", it.mood_dominance());
    if (tape.is_new(3, it.sensitivity()) && was_on)
        tape.set_float(it.time_, "emotion.set", "sensitivity", it.sensitivity());
    if (tape.is_new(4, it.tolerance()) && was_on)
        tape.set_float(it.time_, "emotion.set", "tolerance", it.tolerance());
    if (tape.is_new(5, it.threshold()) && was_on)
        tape.set_float(it.time_, "emotion.set", "threshold", it.threshold());
    if (tape.is_new(6, it.fast_transition()) && was_on)
        tape.set_float(it.time_, "emotion.set", "fast_transition", it.fast_transition());
    if (tape.is_new(7, it.slow_transition()) && was_on)
        tape.set_float(it.time_, "emotion.set", "slow_transition", it.slow_transition());
    if (tape.is_new(8, it.sustain()) && was_on)
        tape.set_float(it.time_, "emotion.set", "sustain", it.sustain());
    if (tape.is_new(9, it.decay()) && was_on)
        tape.set_float(it.time_, "emotion.set", "decay", it.decay());
    if (tape.is_new(10, it.face_amount()) && was_on)
        tape.set_float(it.time_, "emotion.set", "face_amount", it.face_amount());
    if (tape.is_new(11, it.posture_amount()) && was_on)
        tape.set_float(it.time_, "emotion.set", "posture_amount", it.posture_amount());
    if (tape.is_new(12, it.manner_amount()) && was_on)
        tape.set_float(it.time_, "emotion.set", "manner_amount", it.manner_amount());
    if (tape.is_new(13, it.voice_amount()) && was_on)
        tape.set_float(it.time_, "emotion.set", "voice_amount", it.voice_amount());
    if (tape.is_new(14, it.enabled() ? 1.0 : 0.0) && was_on)
        tape.set_bool(it.time_, "emotion.set", "enabled", it.enabled());
    if (tape.is_new(15, it.weight()) && was_on)
        tape.set_float(it.time_, "emotion.set", "weight", it.weight());
    if (tape.is_new(16, it.mask() + 0.0) && was_on)
        tape.set_int(it.time_, "emotion.set", "mask", it.mask());
}

Status Recorder::emotion_feel(EmotionController& it, const std::string& name, double strength, double seconds) {
    emotion_settings(it, false);
    const Status status = it.feel(name, strength, seconds);
    emotion_settings(it, true);
    if (status == Status::Ok) {
        Tape& tape = it.tapes_[0];
        tape.open(it.time_, "emotion.feel");
        tape.add_text("name", name);
        tape.add_float("strength", strength);
        tape.add_float("seconds", seconds);
        tape.close();
    }
    return status;
}

Status Recorder::emotion_impulse(EmotionController& it, double pleasure, double arousal, double dominance) {
    emotion_settings(it, false);
    const Status status = it.impulse(pleasure, arousal, dominance);
    emotion_settings(it, true);
    if (status == Status::Ok) {
        Tape& tape = it.tapes_[0];
        tape.open(it.time_, "emotion.impulse");
        tape.add_float("pleasure", pleasure);
        tape.add_float("arousal", arousal);
        tape.add_float("dominance", dominance);
        tape.close();
    }
    return status;
}

Status Recorder::emotion_calm(EmotionController& it) {
    emotion_settings(it, false);
    const Status status = it.calm();
    emotion_settings(it, true);
    if (status == Status::Ok) {
        Tape& tape = it.tapes_[0];
        tape.open(it.time_, "emotion.calm");
        tape.close();
    }
    return status;
}

void Recorder::wind_gesture(GestureController& it, Tape& whole, bool is_on) {
    if (it.tapes_.size() == 0)
        it.tapes_.push(Tape());
    gesture_settings(it, is_on);
    whole.take(it.tapes_[0]);
}

void Recorder::gesture_settings(GestureController& it, bool is_on) {
    const bool was_on = it.is_taped_;
    it.is_taped_ = is_on;
    Tape& tape = it.tapes_[0];
    if (tape.is_new(0, it.left_handed() ? 1.0 : 0.0) && was_on)
        tape.set_bool(it.time_, "gesture.set", "left_handed", it.left_handed());
    if (tape.is_new(1, it.enabled() ? 1.0 : 0.0) && was_on)
        tape.set_bool(it.time_, "gesture.set", "enabled", it.enabled());
    if (tape.is_new(2, it.weight()) && was_on)
        tape.set_float(it.time_, "gesture.set", "weight", it.weight());
    if (tape.is_new(3, it.mask() + 0.0) && was_on)
        tape.set_int(it.time_, "gesture.set", "mask", it.mask());
}

Status Recorder::gesture_wave(GestureController& it, Hand hand, double amount, double seconds) {
    gesture_settings(it, false);
    const Status status = it.wave(hand, amount, seconds);
    gesture_settings(it, true);
    if (status == Status::Ok) {
        Tape& tape = it.tapes_[0];
        tape.open(it.time_, "gesture.wave");
        tape.add_text("hand", Names::kHand[static_cast<int>(hand)]);
        tape.add_float("amount", amount);
        tape.add_float("seconds", seconds);
        tape.close();
    }
    return status;
}

Status Recorder::gesture_shrug(GestureController& it, Hand hand, double amount, double seconds) {
    gesture_settings(it, false);
    const Status status = it.shrug(hand, amount, seconds);
    gesture_settings(it, true);
    if (status == Status::Ok) {
        Tape& tape = it.tapes_[0];
        tape.open(it.time_, "gesture.shrug");
        tape.add_text("hand", Names::kHand[static_cast<int>(hand)]);
        tape.add_float("amount", amount);
        tape.add_float("seconds", seconds);
        tape.close();
    }
    return status;
}

Status Recorder::gesture_beat(GestureController& it, Hand hand, double amount) {
    gesture_settings(it, false);
    const Status status = it.beat(hand, amount);
    gesture_settings(it, true);
    if (status == Status::Ok) {
        Tape& tape = it.tapes_[0];
        tape.open(it.time_, "gesture.beat");
        tape.add_text("hand", Names::kHand[static_cast<int>(hand)]);
        tape.add_float("amount", amount);
        tape.close();
    }
    return status;
}

Status Recorder::gesture_nod(GestureController& it, double amount, double seconds) {
    gesture_settings(it, false);
    const Status status = it.nod(amount, seconds);
    gesture_settings(it, true);
    if (status == Status::Ok) {
        Tape& tape = it.tapes_[0];
        tape.open(it.time_, "gesture.nod");
        tape.add_float("amount", amount);
        tape.add_float("seconds", seconds);
        tape.close();
    }
    return status;
}

Status Recorder::gesture_shake(GestureController& it, double amount, double seconds) {
    gesture_settings(it, false);
    const Status status = it.shake(amount, seconds);
    gesture_settings(it, true);
    if (status == Status::Ok) {
        Tape& tape = it.tapes_[0];
        tape.open(it.time_, "gesture.shake");
        tape.add_float("amount", amount);
        tape.add_float("seconds", seconds);
        tape.close();
    }
    return status;
}

Status Recorder::gesture_tilt(GestureController& it, Hand side, double amount, double seconds) {
    gesture_settings(it, false);
    const Status status = it.tilt(side, amount, seconds);
    gesture_settings(it, true);
    if (status == Status::Ok) {
        Tape& tape = it.tapes_[0];
        tape.open(it.time_, "gesture.tilt");
        tape.add_text("side", Names::kHand[static_cast<int>(side)]);
        tape.add_float("amount", amount);
        tape.add_float("seconds", seconds);
        tape.close();
    }
    return status;
}

Status Recorder::gesture_sign(GestureController& it, HandShape shape, Hand hand, double seconds) {
    gesture_settings(it, false);
    const Status status = it.sign(shape, hand, seconds);
    gesture_settings(it, true);
    if (status == Status::Ok) {
        Tape& tape = it.tapes_[0];
        tape.open(it.time_, "gesture.sign");
        tape.add_text("shape", Names::kHandShape[static_cast<int>(shape)]);
        tape.add_text("hand", Names::kHand[static_cast<int>(hand)]);
        tape.add_float("seconds", seconds);
        tape.close();
    }
    return status;
}

Status Recorder::gesture_shape(GestureController& it, HandShape shape, Hand hand, double seconds) {
    gesture_settings(it, false);
    const Status status = it.shape(shape, hand, seconds);
    gesture_settings(it, true);
    if (status == Status::Ok) {
        Tape& tape = it.tapes_[0];
        tape.open(it.time_, "gesture.shape");
        tape.add_text("shape", Names::kHandShape[static_cast<int>(shape)]);
        tape.add_text("hand", Names::kHand[static_cast<int>(hand)]);
        tape.add_float("seconds", seconds);
        tape.close();
    }
    return status;
}

Status Recorder::gesture_stop(GestureController& it) {
    gesture_settings(it, false);
    const Status status = it.stop();
    gesture_settings(it, true);
    if (status == Status::Ok) {
        Tape& tape = it.tapes_[0];
        tape.open(it.time_, "gesture.stop");
        tape.close();
    }
    return status;
}

void Recorder::wind_gaze(GazeController& it, Tape& whole, bool is_on) {
    if (it.tapes_.size() == 0)
        it.tapes_.push(Tape());
    gaze_settings(it, is_on);
    whole.take(it.tapes_[0]);
}

void Recorder::gaze_settings(GazeController& it, bool is_on) {
    const bool was_on = it.is_taped_;
    it.is_taped_ = is_on;
    Tape& tape = it.tapes_[0];
    if (tape.is_new(0, it.use_neck() ? 1.0 : 0.0) && was_on)
        tape.set_bool(it.time_, "gaze.set", "use_neck", it.use_neck());
    if (tape.is_new(1, it.use_torso() ? 1.0 : 0.0) && was_on)
        tape.set_bool(it.time_, "gaze.set", "use_torso", it.use_torso());
    if (tape.is_new(2, it.reaction_time()) && was_on)
        tape.set_float(it.time_, "gaze.set", "reaction_time", it.reaction_time());
    if (tape.is_new(3, it.head_alignment()) && was_on)
        tape.set_float(it.time_, "gaze.set", "head_alignment", it.head_alignment());
    if (tape.is_new(4, it.eye_range()) && was_on)
        tape.set_float(it.time_, "gaze.set", "eye_range", it.eye_range());
    if (tape.is_new(5, it.full_look_angle()) && was_on)
        tape.set_float(it.time_, "gaze.set", "full_look_angle", it.full_look_angle());
    if (tape.is_new(6, it.enabled() ? 1.0 : 0.0) && was_on)
        tape.set_bool(it.time_, "gaze.set", "enabled", it.enabled());
    if (tape.is_new(7, it.weight()) && was_on)
        tape.set_float(it.time_, "gaze.set", "weight", it.weight());
    if (tape.is_new(8, it.mask() + 0.0) && was_on)
        tape.set_int(it.time_, "gaze.set", "mask", it.mask());
}

Status Recorder::gaze_look_at(GazeController& it, Vec3 point) {
    gaze_settings(it, false);
    const Status status = it.look_at(point);
    gaze_settings(it, true);
    if (status == Status::Ok) {
        Tape& tape = it.tapes_[0];
        tape.open(it.time_, "gaze.look_at");
        tape.add_point("point", point);
        tape.close();
    }
    return status;
}

Status Recorder::gaze_track(GazeController& it, Vec3 point) {
    gaze_settings(it, false);
    const Status status = it.track(point);
    gaze_settings(it, true);
    if (status == Status::Ok) {
        Tape& tape = it.tapes_[0];
        tape.open(it.time_, "gaze.track");
        tape.add_point("point", point);
        tape.close();
    }
    return status;
}

Status Recorder::gaze_stop(GazeController& it) {
    gaze_settings(it, false);
    const Status status = it.stop();
    gaze_settings(it, true);
    if (status == Status::Ok) {
        Tape& tape = it.tapes_[0];
        tape.open(it.time_, "gaze.stop");
        tape.close();
    }
    return status;
}

Status Recorder::gaze_glance(GazeController& it, Vec3 point, double seconds) {
    gaze_settings(it, false);
    const Status status = it.glance(point, seconds);
    gaze_settings(it, true);
    if (status == Status::Ok) {
        Tape& tape = it.tapes_[0];
        tape.open(it.time_, "gaze.glance");
        tape.add_point("point", point);
        tape.add_float("seconds", seconds);
        tape.close();
    }
    return status;
}

void Recorder::wind_point(PointController& it, Tape& whole, bool is_on) {
    if (it.tapes_.size() == 0)
        it.tapes_.push(Tape());
    point_settings(it, is_on);
    whole.take(it.tapes_[0]);
}

void Recorder::point_settings(PointController& it, bool is_on) {
    const bool was_on = it.is_taped_;
    it.is_taped_ = is_on;
    Tape& tape = it.tapes_[0];
    if (tape.is_new(0, it.glance_seconds()) && was_on)
        tape.set_float(it.time_, "point.set", "glance_seconds", it.glance_seconds());
    if (tape.is_new(1, it.enabled() ? 1.0 : 0.0) && was_on)
        tape.set_bool(it.time_, "point.set", "enabled", it.enabled());
    if (tape.is_new(2, it.weight()) && was_on)
        tape.set_float(it.time_, "point.set", "weight", it.weight());
    if (tape.is_new(3, it.mask() + 0.0) && was_on)
        tape.set_int(it.time_, "point.set", "mask", it.mask());
}

Status Recorder::point_at(PointController& it, Vec3 point, Hand hand, double seconds) {
    point_settings(it, false);
    const Status status = it.at(point, hand, seconds);
    point_settings(it, true);
    if (status == Status::Ok) {
        Tape& tape = it.tapes_[0];
        tape.open(it.time_, "point.at");
        tape.add_point("point", point);
        tape.add_text("hand", Names::kHand[static_cast<int>(hand)]);
        tape.add_float("seconds", seconds);
        tape.close();
    }
    return status;
}

Status Recorder::point_reach(PointController& it, Vec3 point, Hand hand, double seconds) {
    point_settings(it, false);
    const Status status = it.reach(point, hand, seconds);
    point_settings(it, true);
    if (status == Status::Ok) {
        Tape& tape = it.tapes_[0];
        tape.open(it.time_, "point.reach");
        tape.add_point("point", point);
        tape.add_text("hand", Names::kHand[static_cast<int>(hand)]);
        tape.add_float("seconds", seconds);
        tape.close();
    }
    return status;
}

Status Recorder::point_stop(PointController& it, Hand hand) {
    point_settings(it, false);
    const Status status = it.stop(hand);
    point_settings(it, true);
    if (status == Status::Ok) {
        Tape& tape = it.tapes_[0];
        tape.open(it.time_, "point.stop");
        tape.add_text("hand", Names::kHand[static_cast<int>(hand)]);
        tape.close();
    }
    return status;
}

void Recorder::wind_face(FaceController& it, Tape& whole, bool is_on) {
    if (it.tapes_.size() == 0)
        it.tapes_.push(Tape());
    face_settings(it, is_on);
    whole.take(it.tapes_[0]);
}

void Recorder::face_settings(FaceController& it, bool is_on) {
    const bool was_on = it.is_taped_;
    it.is_taped_ = is_on;
    Tape& tape = it.tapes_[0];
    if (tape.is_new(0, it.enabled() ? 1.0 : 0.0) && was_on)
        tape.set_bool(it.time_, "face.set", "enabled", it.enabled());
    if (tape.is_new(1, it.weight()) && was_on)
        tape.set_float(it.time_, "face.set", "weight", it.weight());
    if (tape.is_new(2, it.mask() + 0.0) && was_on)
        tape.set_int(it.time_, "face.set", "mask", it.mask());
}

Status Recorder::face_express(FaceController& it, std::string name, double strength, double rise, double sustain,
        double decay) {
    face_settings(it, false);
    const Status status = it.express(name, strength, rise, sustain, decay);
    face_settings(it, true);
    if (status == Status::Ok) {
        Tape& tape = it.tapes_[0];
        tape.open(it.time_, "face.express");
        tape.add_text("name", name);
        tape.add_float("strength", strength);
        tape.add_float("rise", rise);
        tape.add_float("sustain", sustain);
        tape.add_float("decay", decay);
        tape.close();
    }
    return status;
}

Status Recorder::face_relax(FaceController& it, double seconds) {
    face_settings(it, false);
    const Status status = it.relax(seconds);
    face_settings(it, true);
    if (status == Status::Ok) {
        Tape& tape = it.tapes_[0];
        tape.open(it.time_, "face.relax");
        tape.add_float("seconds", seconds);
        tape.close();
    }
    return status;
}

Status Recorder::face_define(FaceController& it, std::string name, Channel channel, double weight) {
    face_settings(it, false);
    const Status status = it.define(name, channel, weight);
    face_settings(it, true);
    if (status == Status::Ok) {
        Tape& tape = it.tapes_[0];
        tape.open(it.time_, "face.define");
        tape.add_text("name", name);
        tape.add_text("channel", Names::kChannel[static_cast<int>(channel)]);
        tape.add_float("weight", weight);
        tape.close();
    }
    return status;
}

void Recorder::wind_speech(SpeechController& it, Tape& whole, bool is_on) {
    if (it.tapes_.size() == 0)
        it.tapes_.push(Tape());
    speech_settings(it, is_on);
    whole.take(it.tapes_[0]);
}

void Recorder::speech_settings(SpeechController& it, bool is_on) {
    const bool was_on = it.is_taped_;
    it.is_taped_ = is_on;
    Tape& tape = it.tapes_[0];
    if (tape.is_new(0, it.articulation()) && was_on)
        tape.set_float(it.time_, "speech.set", "articulation", it.articulation());
    if (tape.is_new(1, it.latency()) && was_on)
        tape.set_float(it.time_, "speech.set", "latency", it.latency());
    if (tape.is_new(2, it.enabled() ? 1.0 : 0.0) && was_on)
        tape.set_bool(it.time_, "speech.set", "enabled", it.enabled());
    if (tape.is_new(3, it.weight()) && was_on)
        tape.set_float(it.time_, "speech.set", "weight", it.weight());
    if (tape.is_new(4, it.mask() + 0.0) && was_on)
        tape.set_int(it.time_, "speech.set", "mask", it.mask());
}

Status Recorder::speech_say(SpeechController& it, const Utterance& given) {
    speech_settings(it, false);
    const Status status = it.say(given);
    speech_settings(it, true);
    if (status == Status::Ok) {
        Tape& tape = it.tapes_[0];
        tape.open(it.time_, "speech.say");
        tape.add_phones("phones", given.phones);
        tape.add_text("alphabet", Names::kAlphabet[static_cast<int>(given.alphabet)]);
        tape.add_text("language", given.language);
        tape.add_float("audio_seconds", given.audio_seconds);
        tape.close();
    }
    return status;
}

Status Recorder::speech_say_text(SpeechController& it, std::string text, double seconds, std::string language) {
    speech_settings(it, false);
    const Status status = it.say_text(text, seconds, language);
    speech_settings(it, true);
    if (status == Status::Ok) {
        Tape& tape = it.tapes_[0];
        tape.open(it.time_, "speech.say_text");
        tape.add_text("text", text);
        tape.add_float("seconds", seconds);
        tape.add_text("language", language);
        tape.close();
    }
    return status;
}

Status Recorder::speech_queue(SpeechController& it, const Utterance& given) {
    speech_settings(it, false);
    const Status status = it.queue(given);
    speech_settings(it, true);
    if (status == Status::Ok) {
        Tape& tape = it.tapes_[0];
        tape.open(it.time_, "speech.queue");
        tape.add_phones("phones", given.phones);
        tape.add_text("alphabet", Names::kAlphabet[static_cast<int>(given.alphabet)]);
        tape.add_text("language", given.language);
        tape.add_float("audio_seconds", given.audio_seconds);
        tape.close();
    }
    return status;
}

Status Recorder::speech_begin(SpeechController& it) {
    speech_settings(it, false);
    const Status status = it.begin();
    speech_settings(it, true);
    if (status == Status::Ok) {
        Tape& tape = it.tapes_[0];
        tape.open(it.time_, "speech.begin");
        tape.close();
    }
    return status;
}

Status Recorder::speech_append(SpeechController& it, const Utterance& given) {
    speech_settings(it, false);
    const Status status = it.append(given);
    speech_settings(it, true);
    if (status == Status::Ok) {
        Tape& tape = it.tapes_[0];
        tape.open(it.time_, "speech.append");
        tape.add_phones("phones", given.phones);
        tape.add_text("alphabet", Names::kAlphabet[static_cast<int>(given.alphabet)]);
        tape.add_text("language", given.language);
        tape.add_float("audio_seconds", given.audio_seconds);
        tape.close();
    }
    return status;
}

Status Recorder::speech_listen(SpeechController& it, int sample_rate, bool microphone) {
    speech_settings(it, false);
    const Status status = it.listen(sample_rate, microphone);
    speech_settings(it, true);
    if (status == Status::Ok) {
        Tape& tape = it.tapes_[0];
        tape.open(it.time_, "speech.listen");
        tape.add_int("sample_rate", sample_rate);
        tape.add_bool("microphone", microphone);
        tape.close();
    }
    return status;
}

Status Recorder::speech_hear(SpeechController& it, const Array<double>& samples) {
    speech_settings(it, false);
    const Status status = it.hear(samples);
    speech_settings(it, true);
    if (status == Status::Ok) {
        Tape& tape = it.tapes_[0];
        tape.open(it.time_, "speech.hear");
        tape.add_samples("samples", samples);
        tape.close();
    }
    return status;
}

Status Recorder::speech_finish(SpeechController& it) {
    speech_settings(it, false);
    const Status status = it.finish();
    speech_settings(it, true);
    if (status == Status::Ok) {
        Tape& tape = it.tapes_[0];
        tape.open(it.time_, "speech.finish");
        tape.close();
    }
    return status;
}

Status Recorder::speech_stop(SpeechController& it) {
    speech_settings(it, false);
    const Status status = it.stop();
    speech_settings(it, true);
    if (status == Status::Ok) {
        Tape& tape = it.tapes_[0];
        tape.open(it.time_, "speech.stop");
        tape.close();
    }
    return status;
}

Status Recorder::speech_pause(SpeechController& it) {
    speech_settings(it, false);
    const Status status = it.pause();
    speech_settings(it, true);
    if (status == Status::Ok) {
        Tape& tape = it.tapes_[0];
        tape.open(it.time_, "speech.pause");
        tape.close();
    }
    return status;
}

Status Recorder::speech_resume(SpeechController& it) {
    speech_settings(it, false);
    const Status status = it.resume();
    speech_settings(it, true);
    if (status == Status::Ok) {
        Tape& tape = it.tapes_[0];
        tape.open(it.time_, "speech.resume");
        tape.close();
    }
    return status;
}

Status Recorder::speech_seek(SpeechController& it, double seconds) {
    speech_settings(it, false);
    const Status status = it.seek(seconds);
    speech_settings(it, true);
    if (status == Status::Ok) {
        Tape& tape = it.tapes_[0];
        tape.open(it.time_, "speech.seek");
        tape.add_float("seconds", seconds);
        tape.close();
    }
    return status;
}

Status Recorder::speech_sync(SpeechController& it, double seconds) {
    speech_settings(it, false);
    const Status status = it.sync(seconds);
    speech_settings(it, true);
    if (status == Status::Ok) {
        Tape& tape = it.tapes_[0];
        tape.open(it.time_, "speech.sync");
        tape.add_float("seconds", seconds);
        tape.close();
    }
    return status;
}

Status Recorder::speech_map_phone(SpeechController& it, std::string phone, Viseme viseme, std::string language,
        double strength, Viseme glide) {
    speech_settings(it, false);
    const Status status = it.map_phone(phone, viseme, language, strength, glide);
    speech_settings(it, true);
    if (status == Status::Ok) {
        Tape& tape = it.tapes_[0];
        tape.open(it.time_, "speech.map_phone");
        tape.add_text("phone", phone);
        tape.add_text("viseme", Names::kViseme[static_cast<int>(viseme)]);
        tape.add_text("language", language);
        tape.add_float("strength", strength);
        tape.add_text("glide", Names::kViseme[static_cast<int>(glide)]);
        tape.close();
    }
    return status;
}

Status Recorder::speech_reset_map(SpeechController& it) {
    speech_settings(it, false);
    const Status status = it.reset_map();
    speech_settings(it, true);
    if (status == Status::Ok) {
        Tape& tape = it.tapes_[0];
        tape.open(it.time_, "speech.reset_map");
        tape.close();
    }
    return status;
}

void Recorder::wind_blink(BlinkController& it, Tape& whole, bool is_on) {
    if (it.tapes_.size() == 0)
        it.tapes_.push(Tape());
    blink_settings(it, is_on);
    whole.take(it.tapes_[0]);
}

void Recorder::blink_settings(BlinkController& it, bool is_on) {
    const bool was_on = it.is_taped_;
    it.is_taped_ = is_on;
    Tape& tape = it.tapes_[0];
    if (tape.is_new(0, it.blinks_per_minute()) && was_on)
        tape.set_float(it.time_, "blink.set", "blinks_per_minute", it.blinks_per_minute());
    if (tape.is_new(1, it.speaking_factor()) && was_on)
        tape.set_float(it.time_, "blink.set", "speaking_factor", it.speaking_factor());
    if (tape.is_new(2, it.partial_share()) && was_on)
        tape.set_float(it.time_, "blink.set", "partial_share", it.partial_share());
    if (tape.is_new(3, it.gaze_shift_chance()) && was_on)
        tape.set_float(it.time_, "blink.set", "gaze_shift_chance", it.gaze_shift_chance());
    if (tape.is_new(4, it.lid_follow()) && was_on)
        tape.set_float(it.time_, "blink.set", "lid_follow", it.lid_follow());
    if (tape.is_new(5, it.enabled() ? 1.0 : 0.0) && was_on)
        tape.set_bool(it.time_, "blink.set", "enabled", it.enabled());
    if (tape.is_new(6, it.weight()) && was_on)
        tape.set_float(it.time_, "blink.set", "weight", it.weight());
    if (tape.is_new(7, it.mask() + 0.0) && was_on)
        tape.set_int(it.time_, "blink.set", "mask", it.mask());
}

Status Recorder::blink_now(BlinkController& it) {
    blink_settings(it, false);
    const Status status = it.now();
    blink_settings(it, true);
    if (status == Status::Ok) {
        Tape& tape = it.tapes_[0];
        tape.open(it.time_, "blink.now");
        tape.close();
    }
    return status;
}

Status Recorder::blink_wink(BlinkController& it, Side side, double seconds) {
    blink_settings(it, false);
    const Status status = it.wink(side, seconds);
    blink_settings(it, true);
    if (status == Status::Ok) {
        Tape& tape = it.tapes_[0];
        tape.open(it.time_, "blink.wink");
        tape.add_text("side", Names::kSide[static_cast<int>(side)]);
        tape.add_float("seconds", seconds);
        tape.close();
    }
    return status;
}

}  // namespace mien
MIEN_EXACT_END
