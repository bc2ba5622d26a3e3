// Generated from mien/generated/Dispatcher.hx. Do not edit.
#include "mien/dispatcher.hpp"

#include "mien/act/act_controller.hpp"
#include "mien/behaviour/behaviour_controller.hpp"
#include "mien/behaviour/confidence_controller.hpp"
#include "mien/bml/bml_controller.hpp"
#include "mien/body/host_controller.hpp"
#include "mien/body/idle_controller.hpp"
#include "mien/body/walk_controller.hpp"
#include "mien/clips/clip.hpp"
#include "mien/clips/clip_track.hpp"
#include "mien/clips/clips_controller.hpp"
#include "mien/control/controller.hpp"
#include "mien/control/lod_controller.hpp"
#include "mien/emotion/emotion_controller.hpp"
#include "mien/face/blink_controller.hpp"
#include "mien/face/face_controller.hpp"
#include "mien/gaze/gaze_controller.hpp"
#include "mien/character.hpp"
#include "mien/names.hpp"
#include "mien/values.hpp"
#include "mien/gesture/gesture_controller.hpp"
#include "mien/gesture/hand.hpp"
#include "mien/gesture/hand_shape.hpp"
#include "mien/gesture/point_controller.hpp"
#include "mien/math/quat.hpp"
#include "mien/math/vec3.hpp"
#include "mien/pose/bone.hpp"
#include "mien/pose/channel.hpp"
#include "mien/pose/side.hpp"
#include "mien/script/record.hpp"
#include "mien/speech/alphabet.hpp"
#include "mien/speech/phone.hpp"
#include "mien/speech/speech_controller.hpp"
#include "mien/speech/utterance.hpp"
#include "mien/speech/viseme.hpp"
#include "mien/stride/stride_controller.hpp"

MIEN_EXACT_BEGIN
namespace mien {

Status Dispatcher::run(Character& character, std::string command, Record& record) {
    record.begin_reading();
    if (command == "act.load_lexicon")
        return act_load_lexicon(character.act, record);
    else if (command == "act.perform")
        return act_perform(character, record);
    else if (command == "act.place")
        return act_place(character.act, record);
    else if (command == "act.prepare")
        return act_prepare(character, record);
    else if (command == "act.pronounce")
        return act_pronounce(character.act, record);
    else if (command == "act.reset_lexicon")
        return act_reset_lexicon(character.act, record);
    else if (command == "act.say")
        return act_say(character, record);
    else if (command == "act.set")
        return act_set(character.act, record);
    else if (command == "act.use_context")
        return act_use_context(character.act, record);
    else if (command == "behaviour.accompany")
        return behaviour_accompany(character, record);
    else if (command == "behaviour.address")
        return behaviour_address(character.behaviour, record);
    else if (command == "behaviour.dismiss")
        return behaviour_dismiss(character.behaviour, record);
    else if (command == "behaviour.listen")
        return behaviour_listen(character.behaviour, record);
    else if (command == "behaviour.notice")
        return behaviour_notice(character.behaviour, record);
    else if (command == "behaviour.partner_pause")
        return behaviour_partner_pause(character.behaviour, record);
    else if (command == "behaviour.set")
        return behaviour_set(character.behaviour, record);
    else if (command == "behaviour.think")
        return behaviour_think(character.behaviour, record);
    else if (command == "blink.now")
        return blink_now(character.blink, record);
    else if (command == "blink.set")
        return blink_set(character.blink, record);
    else if (command == "blink.wink")
        return blink_wink(character.blink, record);
    else if (command == "bml.collect")
        return bml_collect(character.bml, record);
    else if (command == "bml.read")
        return bml_read(character.bml, record);
    else if (command == "bml.realize")
        return bml_realize(character, record);
    else if (command == "bml.set")
        return bml_set(character.bml, record);
    else if (command == "bml.voice")
        return bml_voice(character.bml, record);
    else if (command == "clips.add")
        return clips_add(character.clips, record);
    else if (command == "clips.adjust")
        return clips_adjust(character.clips, record);
    else if (command == "clips.play")
        return clips_play(character.clips, record);
    else if (command == "clips.set")
        return clips_set(character.clips, record);
    else if (command == "clips.stop")
        return clips_stop(character.clips, record);
    else if (command == "clips.stop_track")
        return clips_stop_track(character.clips, record);
    else if (command == "confidence.set")
        return confidence_set(character.confidence, record);
    else if (command == "emotion.calm")
        return emotion_calm(character.emotion, record);
    else if (command == "emotion.feel")
        return emotion_feel(character.emotion, record);
    else if (command == "emotion.impulse")
        return emotion_impulse(character.emotion, record);
    else if (command == "emotion.set")
        return emotion_set(character.emotion, record);
    else if (command == "face.define")
        return face_define(character.face, record);
    else if (command == "face.express")
        return face_express(character.face, record);
    else if (command == "face.relax")
        return face_relax(character.face, record);
    else if (command == "face.set")
        return face_set(character.face, record);
    else if (command == "gaze.glance")
        return gaze_glance(character.gaze, record);
    else if (command == "gaze.look_at")
        return gaze_look_at(character.gaze, record);
    else if (command == "gaze.set")
        return gaze_set(character.gaze, record);
    else if (command == "gaze.stop")
        return gaze_stop(character.gaze, record);
    else if (command == "gaze.track")
        return gaze_track(character.gaze, record);
    else if (command == "gesture.beat")
        return gesture_beat(character.gesture, record);
    else if (command == "gesture.nod")
        return gesture_nod(character.gesture, record);
    else if (command == "gesture.set")
        return gesture_set(character.gesture, record);
    else if (command == "gesture.shake")
        return gesture_shake(character.gesture, record);
    else if (command == "gesture.shape")
        return gesture_shape(character.gesture, record);
    else if (command == "gesture.shrug")
        return gesture_shrug(character.gesture, record);
    else if (command == "gesture.sign")
        return gesture_sign(character.gesture, record);
    else if (command == "gesture.stop")
        return gesture_stop(character.gesture, record);
    else if (command == "gesture.tilt")
        return gesture_tilt(character.gesture, record);
    else if (command == "gesture.wave")
        return gesture_wave(character.gesture, record);
    else if (command == "host.release")
        return host_release(character.host, record);
    else if (command == "host.set")
        return host_set(character.host, record);
    else if (command == "host.set_bone")
        return host_set_bone(character.host, record);
    else if (command == "host.set_channel")
        return host_set_channel(character.host, record);
    else if (command == "host.set_hips")
        return host_set_hips(character.host, record);
    else if (command == "host.set_root")
        return host_set_root(character.host, record);
    else if (command == "idle.set")
        return idle_set(character.idle, record);
    else if (command == "lod.set")
        return lod_set(character.lod, record);
    else if (command == "point.at")
        return point_at(character.point, record);
    else if (command == "point.reach")
        return point_reach(character.point, record);
    else if (command == "point.set")
        return point_set(character.point, record);
    else if (command == "point.stop")
        return point_stop(character.point, record);
    else if (command == "speech.append")
        return speech_append(character.speech, record);
    else if (command == "speech.begin")
        return speech_begin(character.speech, record);
    else if (command == "speech.finish")
        return speech_finish(character.speech, record);
    else if (command == "speech.hear")
        return speech_hear(character.speech, record);
    else if (command == "speech.listen")
        return speech_listen(character.speech, record);
    else if (command == "speech.map_phone")
        return speech_map_phone(character.speech, record);
    else if (command == "speech.pause")
        return speech_pause(character.speech, record);
    else if (command == "speech.queue")
        return speech_queue(character.speech, record);
    else if (command == "speech.reset_map")
        return speech_reset_map(character.speech, record);
    else if (command == "speech.resume")
        return speech_resume(character.speech, record);
    else if (command == "speech.say")
        return speech_say(character.speech, record);
    else if (command == "speech.say_text")
        return speech_say_text(character.speech, record);
    else if (command == "speech.seek")
        return speech_seek(character.speech, record);
    else if (command == "speech.set")
        return speech_set(character.speech, record);
    else if (command == "speech.stop")
        return speech_stop(character.speech, record);
    else if (command == "speech.sync")
        return speech_sync(character.speech, record);
    else if (command == "stride.set")
        return stride_set(character.stride, record);
    else if (command == "stride.walk_with")
        return stride_walk_with(character, record);
    else if (command == "walk.add_obstacle")
        return walk_add_obstacle(character.walk, record);
    else if (command == "walk.add_ramp")
        return walk_add_ramp(character.walk, record);
    else if (command == "walk.add_stairs")
        return walk_add_stairs(character.walk, record);
    else if (command == "walk.add_wall")
        return walk_add_wall(character.walk, record);
    else if (command == "walk.avoid")
        return walk_avoid(character.walk, record);
    else if (command == "walk.carry")
        return walk_carry(character.walk, record);
    else if (command == "walk.clear_ground")
        return walk_clear_ground(character.walk, record);
    else if (command == "walk.clear_obstacles")
        return walk_clear_obstacles(character.walk, record);
    else if (command == "walk.face")
        return walk_face(character.walk, record);
    else if (command == "walk.follow")
        return walk_follow(character.walk, record);
    else if (command == "walk.hit")
        return walk_hit(character.walk, record);
    else if (command == "walk.miss")
        return walk_miss(character.walk, record);
    else if (command == "walk.place")
        return walk_place(character.walk, record);
    else if (command == "walk.pursue")
        return walk_pursue(character.walk, record);
    else if (command == "walk.set")
        return walk_set(character.walk, record);
    else if (command == "walk.set_heights")
        return walk_set_heights(character.walk, record);
    else if (command == "walk.spare_errand_after")
        return walk_spare_errand_after(character.walk, record);
    else if (command == "walk.stop")
        return walk_stop(character.walk, record);
    else if (command == "walk.to")
        return walk_to(character.walk, record);
    else if (command == "walk.turn")
        return walk_turn(character.walk, record);
    else
        return Status::UnknownName;
}

Status Dispatcher::act_prepare(Character& controller, Record& record) {
    record.require("text");
    const std::string text = record.text("");
    const Status status = record.finish();
    return status == Status::Ok ? controller.prepare(text) : status;
}

Status Dispatcher::act_perform(Character& controller, Record& record) {
    record.require("text");
    const std::string text = record.text("");
    record.require("words");
    Array<Phone> words;
    Values::list_of_phone(record, words);
    const Status status = record.finish();
    return status == Status::Ok ? controller.perform(text, words) : status;
}

Status Dispatcher::act_say(Character& controller, Record& record) {
    record.require("text");
    const std::string text = record.text("");
    const double seconds = record.open("seconds") ? record.number(0.0) : 0.0;
    const std::string language = record.open("language") ? record.text("") : "";
    const Status status = record.finish();
    return status == Status::Ok ? controller.say(text, seconds, language) : status;
}

Status Dispatcher::act_place(ActController& controller, Record& record) {
    record.require("name");
    const std::string name = record.text("");
    record.require("point");
    const Vec3 point = Values::vec3(record, Vec3{0.0, 0.0, 0.0});
    const Status status = record.finish();
    return status == Status::Ok ? controller.place(name, point) : status;
}

Status Dispatcher::act_pronounce(ActController& controller, Record& record) {
    record.require("written");
    const std::string written = record.text("");
    record.require("spoken");
    const std::string spoken = record.text("");
    const std::string context = record.open("context") ? record.text("") : "";
    const std::string since = record.open("since") ? record.text("") : "";
    const Status status = record.finish();
    return status == Status::Ok ? controller.pronounce(written, spoken, context, since) : status;
}

Status Dispatcher::act_load_lexicon(ActController& controller, Record& record) {
    record.require("text");
    const std::string text = record.text("");
    const Status status = record.finish();
    return status == Status::Ok ? controller.load_lexicon(text) : status;
}

Status Dispatcher::act_reset_lexicon(ActController& controller, Record& record) {
    const Status status = record.finish();
    return status == Status::Ok ? controller.reset_lexicon() : status;
}

Status Dispatcher::act_use_context(ActController& controller, Record& record) {
    const std::string name = record.open("name") ? record.text("") : "";
    const std::string date = record.open("date") ? record.text("") : "";
    const Status status = record.finish();
    return status == Status::Ok ? controller.use_context(name, date) : status;
}

Status Dispatcher::act_set(ActController& controller, Record& record) {
    const bool lenient = record.open("lenient") ? record.flag(false) : controller.lenient();
    const bool enabled = record.open("enabled") ? record.flag(false) : controller.enabled();
    const double weight = record.open("weight") ? record.number(0.0) : controller.weight();
    const int mask = record.open("mask") ? record.integer(0) : controller.mask();
    const Status status = record.finish();
    if (status != Status::Ok)
        return status;
    if (!(weight >= 0.0 && weight <= 1.0))
        return Status::OutOfRange;
    if (!(mask >= 0 && mask <= 511))
        return Status::OutOfRange;
    controller.lenient_ = lenient;
    controller.enabled_ = enabled;
    controller.weight_ = weight;
    controller.mask_ = mask;
    return Status::Ok;
}

Status Dispatcher::host_set_root(HostController& controller, Record& record) {
    record.require("position");
    const Vec3 position = Values::vec3(record, Vec3{0.0, 0.0, 0.0});
    record.require("rotation");
    const Quat rotation = Values::quat(record, Quat{0.0, 0.0, 0.0, 0.0});
    const Status status = record.finish();
    return status == Status::Ok ? controller.set_root(position, rotation) : status;
}

Status Dispatcher::host_set_bone(HostController& controller, Record& record) {
    record.require("bone");
    const Bone bone = static_cast<Bone>(record.known(Names::kBone.index_of(record.text(""))));
    record.require("rotation");
    const Quat rotation = Values::quat(record, Quat{0.0, 0.0, 0.0, 0.0});
    const Status status = record.finish();
    return status == Status::Ok ? controller.set_bone(bone, rotation) : status;
}

Status Dispatcher::host_set_hips(HostController& controller, Record& record) {
    record.require("position");
    const Vec3 position = Values::vec3(record, Vec3{0.0, 0.0, 0.0});
    const Status status = record.finish();
    return status == Status::Ok ? controller.set_hips(position) : status;
}

Status Dispatcher::host_set_channel(HostController& controller, Record& record) {
    record.require("channel");
    const Channel channel = static_cast<Channel>(record.known(Names::kChannel.index_of(record.text(""))));
    record.require("value");
    const double value = record.number(0.0);
    const Status status = record.finish();
    return status == Status::Ok ? controller.set_channel(channel, value) : status;
}

Status Dispatcher::host_release(HostController& controller, Record& record) {
    const Status status = record.finish();
    return status == Status::Ok ? controller.release() : status;
}

Status Dispatcher::host_set(HostController& controller, Record& record) {
    const bool enabled = record.open("enabled") ? record.flag(false) : controller.enabled();
    const double weight = record.open("weight") ? record.number(0.0) : controller.weight();
    const int mask = record.open("mask") ? record.integer(0) : controller.mask();
    const Status status = record.finish();
    if (status != Status::Ok)
        return status;
    if (!(weight >= 0.0 && weight <= 1.0))
        return Status::OutOfRange;
    if (!(mask >= 0 && mask <= 511))
        return Status::OutOfRange;
    controller.enabled_ = enabled;
    controller.weight_ = weight;
    controller.mask_ = mask;
    return Status::Ok;
}

Status Dispatcher::lod_set(LodController& controller, Record& record) {
    const int level = record.open("level") ? record.integer(0) : controller.level();
    const bool enabled = record.open("enabled") ? record.flag(false) : controller.enabled();
    const double weight = record.open("weight") ? record.number(0.0) : controller.weight();
    const int mask = record.open("mask") ? record.integer(0) : controller.mask();
    const Status status = record.finish();
    if (status != Status::Ok)
        return status;
    if (!(level >= 0 && level <= 3))
        return Status::OutOfRange;
    if (!(weight >= 0.0 && weight <= 1.0))
        return Status::OutOfRange;
    if (!(mask >= 0 && mask <= 511))
        return Status::OutOfRange;
    controller.level_ = level;
    controller.enabled_ = enabled;
    controller.weight_ = weight;
    controller.mask_ = mask;
    return Status::Ok;
}

Status Dispatcher::behaviour_address(BehaviourController& controller, Record& record) {
    record.require("point");
    const Vec3 point = Values::vec3(record, Vec3{0.0, 0.0, 0.0});
    const Status status = record.finish();
    return status == Status::Ok ? controller.address(point) : status;
}

Status Dispatcher::behaviour_listen(BehaviourController& controller, Record& record) {
    const Status status = record.finish();
    return status == Status::Ok ? controller.listen() : status;
}

Status Dispatcher::behaviour_think(BehaviourController& controller, Record& record) {
    const Status status = record.finish();
    return status == Status::Ok ? controller.think() : status;
}

Status Dispatcher::behaviour_partner_pause(BehaviourController& controller, Record& record) {
    const Status status = record.finish();
    return status == Status::Ok ? controller.partner_pause() : status;
}

Status Dispatcher::behaviour_dismiss(BehaviourController& controller, Record& record) {
    const Status status = record.finish();
    return status == Status::Ok ? controller.dismiss() : status;
}

Status Dispatcher::behaviour_notice(BehaviourController& controller, Record& record) {
    record.require("name");
    const std::string name = record.text("");
    record.require("point");
    const Vec3 point = Values::vec3(record, Vec3{0.0, 0.0, 0.0});
    const double weight = record.open("weight") ? record.number(0.0) : 1.0;
    const Status status = record.finish();
    return status == Status::Ok ? controller.notice(name, point, weight) : status;
}

Status Dispatcher::behaviour_accompany(Character& controller, Record& record) {
    record.require("phones");
    Array<Phone> phones;
    Values::list_of_phone(record, phones);
    const Status status = record.finish();
    return status == Status::Ok ? controller.accompany(phones) : status;
}

Status Dispatcher::behaviour_set(BehaviourController& controller, Record& record) {
    const double amount = record.open("amount") ? record.number(0.0) : controller.amount();
    const double nods = record.open("nods") ? record.number(0.0) : controller.nods();
    const double brows = record.open("brows") ? record.number(0.0) : controller.brows();
    const double beats = record.open("beats") ? record.number(0.0) : controller.beats();
    const double breaths = record.open("breaths") ? record.number(0.0) : controller.breaths();
    const double looking_away = record.open("looking_away") ? record.number(0.0) : controller.looking_away();
    const double listener_nods = record.open("listener_nods") ? record.number(0.0) : controller.listener_nods();
    const double glances = record.open("glances") ? record.number(0.0) : controller.glances();
    const double accent_gap = record.open("accent_gap") ? record.number(0.0) : controller.accent_gap();
    const double speaking_gaze = record.open("speaking_gaze") ? record.number(0.0) : controller.speaking_gaze();
    const double listening_gaze = record.open("listening_gaze") ? record.number(0.0) : controller.listening_gaze();
    const double thinking_gaze = record.open("thinking_gaze") ? record.number(0.0) : controller.thinking_gaze();
    const bool follow_sound = record.open("follow_sound") ? record.flag(false) : controller.follow_sound();
    const bool enabled = record.open("enabled") ? record.flag(false) : controller.enabled();
    const double weight = record.open("weight") ? record.number(0.0) : controller.weight();
    const int mask = record.open("mask") ? record.integer(0) : controller.mask();
    const Status status = record.finish();
    if (status != Status::Ok)
        return status;
    if (!(amount >= 0.0 && amount <= 2.0))
        return Status::OutOfRange;
    if (!(nods >= 0.0 && nods <= 2.0))
        return Status::OutOfRange;
    if (!(brows >= 0.0 && brows <= 2.0))
        return Status::OutOfRange;
    if (!(beats >= 0.0 && beats <= 2.0))
        return Status::OutOfRange;
    if (!(breaths >= 0.0 && breaths <= 2.0))
        return Status::OutOfRange;
    if (!(looking_away >= 0.0 && looking_away <= 2.0))
        return Status::OutOfRange;
    if (!(listener_nods >= 0.0 && listener_nods <= 2.0))
        return Status::OutOfRange;
    if (!(glances >= 0.0 && glances <= 2.0))
        return Status::OutOfRange;
    if (!(accent_gap >= 0.4 && accent_gap <= 10.0))
        return Status::OutOfRange;
    if (!(speaking_gaze >= 0.0 && speaking_gaze <= 1.0))
        return Status::OutOfRange;
    if (!(listening_gaze >= 0.0 && listening_gaze <= 1.0))
        return Status::OutOfRange;
    if (!(thinking_gaze >= 0.0 && thinking_gaze <= 1.0))
        return Status::OutOfRange;
    if (!(weight >= 0.0 && weight <= 1.0))
        return Status::OutOfRange;
    if (!(mask >= 0 && mask <= 511))
        return Status::OutOfRange;
    controller.amount_ = amount;
    controller.nods_ = nods;
    controller.brows_ = brows;
    controller.beats_ = beats;
    controller.breaths_ = breaths;
    controller.looking_away_ = looking_away;
    controller.listener_nods_ = listener_nods;
    controller.glances_ = glances;
    controller.accent_gap_ = accent_gap;
    controller.speaking_gaze_ = speaking_gaze;
    controller.listening_gaze_ = listening_gaze;
    controller.thinking_gaze_ = thinking_gaze;
    controller.follow_sound_ = follow_sound;
    controller.enabled_ = enabled;
    controller.weight_ = weight;
    controller.mask_ = mask;
    return Status::Ok;
}

Status Dispatcher::confidence_set(ConfidenceController& controller, Record& record) {
    const double level = record.open("level") ? record.number(0.0) : controller.level();
    const double importance = record.open("importance") ? record.number(0.0) : controller.importance();
    const double urgency = record.open("urgency") ? record.number(0.0) : controller.urgency();
    const double at_start = record.open("at_start") ? record.number(0.0) : controller.at_start();
    const double before_prepositions = record.open("before_prepositions")
        ? record.number(0.0) : controller.before_prepositions();
    const double before_verbs = record.open("before_verbs") ? record.number(0.0) : controller.before_verbs();
    const double before_nouns = record.open("before_nouns") ? record.number(0.0) : controller.before_nouns();
    const double before_new_words = record.open("before_new_words")
        ? record.number(0.0) : controller.before_new_words();
    const double filler_share = record.open("filler_share") ? record.number(0.0) : controller.filler_share();
    const double hesitation = record.open("hesitation") ? record.number(0.0) : controller.hesitation();
    const double slowing = record.open("slowing") ? record.number(0.0) : controller.slowing();
    const double stumble_slowing = record.open("stumble_slowing") ? record.number(0.0) : controller.stumble_slowing();
    const double head_drop = record.open("head_drop") ? record.number(0.0) : controller.head_drop();
    const double head_tilt = record.open("head_tilt") ? record.number(0.0) : controller.head_tilt();
    const double nod_shrink = record.open("nod_shrink") ? record.number(0.0) : controller.nod_shrink();
    const double blink_rate = record.open("blink_rate") ? record.number(0.0) : controller.blink_rate();
    const double blink_length = record.open("blink_length") ? record.number(0.0) : controller.blink_length();
    const double frown = record.open("frown") ? record.number(0.0) : controller.frown();
    const double cheek_puff = record.open("cheek_puff") ? record.number(0.0) : controller.cheek_puff();
    const double anxiety = record.open("anxiety") ? record.number(0.0) : controller.anxiety();
    const double gaze_avoidance = record.open("gaze_avoidance") ? record.number(0.0) : controller.gaze_avoidance();
    const bool enabled = record.open("enabled") ? record.flag(false) : controller.enabled();
    const double weight = record.open("weight") ? record.number(0.0) : controller.weight();
    const int mask = record.open("mask") ? record.integer(0) : controller.mask();
    const Status status = record.finish();
    if (status != Status::Ok)
        return status;
    if (!(level >= 0.0 && level <= 1.0))
        return Status::OutOfRange;
    if (!(importance >= 0.0 && importance <= 1.0))
        return Status::OutOfRange;
    if (!(urgency >= 0.0 && urgency <= 1.0))
        return Status::OutOfRange;
    if (!(at_start >= 0.0 && at_start <= 1.0))
        return Status::OutOfRange;
    if (!(before_prepositions >= 0.0 && before_prepositions <= 1.0))
        return Status::OutOfRange;
    if (!(before_verbs >= 0.0 && before_verbs <= 1.0))
        return Status::OutOfRange;
    if (!(before_nouns >= 0.0 && before_nouns <= 1.0))
        return Status::OutOfRange;
    if (!(before_new_words >= 0.0 && before_new_words <= 1.0))
        return Status::OutOfRange;
    if (!(filler_share >= 0.0 && filler_share <= 1.0))
        return Status::OutOfRange;
    if (!(hesitation >= 0.0 && hesitation <= 3.0))
        return Status::OutOfRange;
    if (!(slowing >= 0.0 && slowing <= 0.5))
        return Status::OutOfRange;
    if (!(stumble_slowing >= 0.0 && stumble_slowing <= 0.5))
        return Status::OutOfRange;
    if (!(head_drop >= 0.0 && head_drop <= 25.0))
        return Status::OutOfRange;
    if (!(head_tilt >= 0.0 && head_tilt <= 20.0))
        return Status::OutOfRange;
    if (!(nod_shrink >= 0.0 && nod_shrink <= 1.0))
        return Status::OutOfRange;
    if (!(blink_rate >= 0.25 && blink_rate <= 5.0))
        return Status::OutOfRange;
    if (!(blink_length >= 0.5 && blink_length <= 3.0))
        return Status::OutOfRange;
    if (!(frown >= 0.0 && frown <= 1.0))
        return Status::OutOfRange;
    if (!(cheek_puff >= 0.0 && cheek_puff <= 1.0))
        return Status::OutOfRange;
    if (!(anxiety >= 0.0 && anxiety <= 1.0))
        return Status::OutOfRange;
    if (!(gaze_avoidance >= 0.0 && gaze_avoidance <= 1.0))
        return Status::OutOfRange;
    if (!(weight >= 0.0 && weight <= 1.0))
        return Status::OutOfRange;
    if (!(mask >= 0 && mask <= 511))
        return Status::OutOfRange;
    controller.level_ = level;
    controller.importance_ = importance;
    controller.urgency_ = urgency;
    controller.at_start_ = at_start;
    controller.before_prepositions_ = before_prepositions;
    controller.before_verbs_ = before_verbs;
    controller.before_nouns_ = before_nouns;
    controller.before_new_words_ = before_new_words;
    controller.filler_share_ = filler_share;
    controller.hesitation_ = hesitation;
    controller.slowing_ = slowing;
    controller.stumble_slowing_ = stumble_slowing;
    controller.head_drop_ = head_drop;
    controller.head_tilt_ = head_tilt;
    controller.nod_shrink_ = nod_shrink;
    controller.blink_rate_ = blink_rate;
    controller.blink_length_ = blink_length;
    controller.frown_ = frown;
    controller.cheek_puff_ = cheek_puff;
    controller.anxiety_ = anxiety;
    controller.gaze_avoidance_ = gaze_avoidance;
    controller.enabled_ = enabled;
    controller.weight_ = weight;
    controller.mask_ = mask;
    return Status::Ok;
}

Status Dispatcher::idle_set(IdleController& controller, Record& record) {
    const double amount = record.open("amount") ? record.number(0.0) : controller.amount();
    const double breaths_per_minute = record.open("breaths_per_minute")
        ? record.number(0.0) : controller.breaths_per_minute();
    const bool enabled = record.open("enabled") ? record.flag(false) : controller.enabled();
    const double weight = record.open("weight") ? record.number(0.0) : controller.weight();
    const int mask = record.open("mask") ? record.integer(0) : controller.mask();
    const Status status = record.finish();
    if (status != Status::Ok)
        return status;
    if (!(amount >= 0.0 && amount <= 3.0))
        return Status::OutOfRange;
    if (!(breaths_per_minute >= 0.0 && breaths_per_minute <= 60.0))
        return Status::OutOfRange;
    if (!(weight >= 0.0 && weight <= 1.0))
        return Status::OutOfRange;
    if (!(mask >= 0 && mask <= 511))
        return Status::OutOfRange;
    controller.amount_ = amount;
    controller.breaths_per_minute_ = breaths_per_minute;
    controller.enabled_ = enabled;
    controller.weight_ = weight;
    controller.mask_ = mask;
    return Status::Ok;
}

Status Dispatcher::clips_add(ClipsController& controller, Record& record) {
    record.require("name");
    const std::string name = record.text("");
    record.require("clip");
    const std::shared_ptr<const Clip> clip = record.clip_text();
    const Status status = record.finish();
    return status == Status::Ok ? controller.add(name, clip) : status;
}

Status Dispatcher::clips_play(ClipsController& controller, Record& record) {
    record.require("name");
    const std::string name = record.text("");
    const ClipTrack track = record.open("track")
        ? static_cast<ClipTrack>(record.known(Names::kClipTrack.index_of(record.text("")))) : ClipTrack::Body;
    const bool loop = record.open("loop") ? record.flag(false) : false;
    const double speed = record.open("speed") ? record.number(0.0) : 1.0;
    const double weight = record.open("weight") ? record.number(0.0) : 1.0;
    const double fade = record.open("fade") ? record.number(0.0) : 0.3;
    const bool additive = record.open("additive") ? record.flag(false) : false;
    const Status status = record.finish();
    return status == Status::Ok ? controller.play(name, track, loop, speed, weight, fade, additive) : status;
}

Status Dispatcher::clips_adjust(ClipsController& controller, Record& record) {
    const ClipTrack track = record.open("track")
        ? static_cast<ClipTrack>(record.known(Names::kClipTrack.index_of(record.text("")))) : ClipTrack::Body;
    const double speed = record.open("speed") ? record.number(0.0) : 1.0;
    const double weight = record.open("weight") ? record.number(0.0) : 1.0;
    const double fade = record.open("fade") ? record.number(0.0) : 0.3;
    const Status status = record.finish();
    return status == Status::Ok ? controller.adjust(track, speed, weight, fade) : status;
}

Status Dispatcher::clips_stop(ClipsController& controller, Record& record) {
    const double fade = record.open("fade") ? record.number(0.0) : 0.3;
    const Status status = record.finish();
    return status == Status::Ok ? controller.stop(fade) : status;
}

Status Dispatcher::clips_stop_track(ClipsController& controller, Record& record) {
    record.require("track");
    const ClipTrack track = static_cast<ClipTrack>(record.known(Names::kClipTrack.index_of(record.text(""))));
    const double fade = record.open("fade") ? record.number(0.0) : 0.3;
    const Status status = record.finish();
    return status == Status::Ok ? controller.stop_track(track, fade) : status;
}

Status Dispatcher::clips_set(ClipsController& controller, Record& record) {
    const bool enabled = record.open("enabled") ? record.flag(false) : controller.enabled();
    const double weight = record.open("weight") ? record.number(0.0) : controller.weight();
    const int mask = record.open("mask") ? record.integer(0) : controller.mask();
    const Status status = record.finish();
    if (status != Status::Ok)
        return status;
    if (!(weight >= 0.0 && weight <= 1.0))
        return Status::OutOfRange;
    if (!(mask >= 0 && mask <= 511))
        return Status::OutOfRange;
    controller.enabled_ = enabled;
    controller.weight_ = weight;
    controller.mask_ = mask;
    return Status::Ok;
}

Status Dispatcher::stride_walk_with(Character& controller, Record& record) {
    const std::string walk = record.open("walk") ? record.text("") : "";
    const std::string left = record.open("left") ? record.text("") : "";
    const std::string right = record.open("right") ? record.text("") : "";
    const Status status = record.finish();
    return status == Status::Ok ? controller.walk_with(walk, left, right) : status;
}

Status Dispatcher::stride_set(StrideController& controller, Record& record) {
    const bool enabled = record.open("enabled") ? record.flag(false) : controller.enabled();
    const double weight = record.open("weight") ? record.number(0.0) : controller.weight();
    const int mask = record.open("mask") ? record.integer(0) : controller.mask();
    const Status status = record.finish();
    if (status != Status::Ok)
        return status;
    if (!(weight >= 0.0 && weight <= 1.0))
        return Status::OutOfRange;
    if (!(mask >= 0 && mask <= 511))
        return Status::OutOfRange;
    controller.enabled_ = enabled;
    controller.weight_ = weight;
    controller.mask_ = mask;
    return Status::Ok;
}

Status Dispatcher::walk_to(WalkController& controller, Record& record) {
    record.require("point");
    const Vec3 point = Values::vec3(record, Vec3{0.0, 0.0, 0.0});
    const Status status = record.finish();
    return status == Status::Ok ? controller.to(point) : status;
}

Status Dispatcher::walk_follow(WalkController& controller, Record& record) {
    record.require("points");
    Array<Vec3> points;
    Values::list_of_vec3(record, points);
    const Status status = record.finish();
    return status == Status::Ok ? controller.follow(points) : status;
}

Status Dispatcher::walk_face(WalkController& controller, Record& record) {
    record.require("point");
    const Vec3 point = Values::vec3(record, Vec3{0.0, 0.0, 0.0});
    const Status status = record.finish();
    return status == Status::Ok ? controller.face(point) : status;
}

Status Dispatcher::walk_turn(WalkController& controller, Record& record) {
    record.require("angle");
    const double angle = record.number(0.0);
    const Status status = record.finish();
    return status == Status::Ok ? controller.turn(angle) : status;
}

Status Dispatcher::walk_pursue(WalkController& controller, Record& record) {
    record.require("point");
    const Vec3 point = Values::vec3(record, Vec3{0.0, 0.0, 0.0});
    const double distance = record.open("distance") ? record.number(0.0) : 1.2;
    const Status status = record.finish();
    return status == Status::Ok ? controller.pursue(point, distance) : status;
}

Status Dispatcher::walk_stop(WalkController& controller, Record& record) {
    const Status status = record.finish();
    return status == Status::Ok ? controller.stop() : status;
}

Status Dispatcher::walk_place(WalkController& controller, Record& record) {
    record.require("point");
    const Vec3 point = Values::vec3(record, Vec3{0.0, 0.0, 0.0});
    const double heading = record.open("heading") ? record.number(0.0) : 0.0;
    const Status status = record.finish();
    return status == Status::Ok ? controller.place(point, heading) : status;
}

Status Dispatcher::walk_add_ramp(WalkController& controller, Record& record) {
    record.require("start");
    const Vec3 start = Values::vec3(record, Vec3{0.0, 0.0, 0.0});
    record.require("end");
    const Vec3 end = Values::vec3(record, Vec3{0.0, 0.0, 0.0});
    record.require("width");
    const double width = record.number(0.0);
    const Status status = record.finish();
    return status == Status::Ok ? controller.add_ramp(start, end, width) : status;
}

Status Dispatcher::walk_add_stairs(WalkController& controller, Record& record) {
    record.require("start");
    const Vec3 start = Values::vec3(record, Vec3{0.0, 0.0, 0.0});
    record.require("end");
    const Vec3 end = Values::vec3(record, Vec3{0.0, 0.0, 0.0});
    record.require("width");
    const double width = record.number(0.0);
    record.require("steps");
    const int steps = record.integer(0);
    const Status status = record.finish();
    return status == Status::Ok ? controller.add_stairs(start, end, width, steps) : status;
}

Status Dispatcher::walk_set_heights(WalkController& controller, Record& record) {
    record.require("points");
    Array<Vec3> points;
    Values::list_of_vec3(record, points);
    record.require("columns");
    const int columns = record.integer(0);
    const Status status = record.finish();
    return status == Status::Ok ? controller.set_heights(points, columns) : status;
}

Status Dispatcher::walk_clear_ground(WalkController& controller, Record& record) {
    const Status status = record.finish();
    return status == Status::Ok ? controller.clear_ground() : status;
}

Status Dispatcher::walk_hit(WalkController& controller, Record& record) {
    record.require("point");
    const Vec3 point = Values::vec3(record, Vec3{0.0, 0.0, 0.0});
    const Status status = record.finish();
    return status == Status::Ok ? controller.hit(point) : status;
}

Status Dispatcher::walk_miss(WalkController& controller, Record& record) {
    const Status status = record.finish();
    return status == Status::Ok ? controller.miss() : status;
}

Status Dispatcher::walk_add_obstacle(WalkController& controller, Record& record) {
    record.require("point");
    const Vec3 point = Values::vec3(record, Vec3{0.0, 0.0, 0.0});
    record.require("radius");
    const double radius = record.number(0.0);
    const Status status = record.finish();
    return status == Status::Ok ? controller.add_obstacle(point, radius) : status;
}

Status Dispatcher::walk_add_wall(WalkController& controller, Record& record) {
    record.require("start");
    const Vec3 start = Values::vec3(record, Vec3{0.0, 0.0, 0.0});
    record.require("end");
    const Vec3 end = Values::vec3(record, Vec3{0.0, 0.0, 0.0});
    const double thickness = record.open("thickness") ? record.number(0.0) : 0.1;
    const Status status = record.finish();
    return status == Status::Ok ? controller.add_wall(start, end, thickness) : status;
}

Status Dispatcher::walk_clear_obstacles(WalkController& controller, Record& record) {
    const Status status = record.finish();
    return status == Status::Ok ? controller.clear_obstacles() : status;
}

Status Dispatcher::walk_avoid(WalkController& controller, Record& record) {
    record.require("id");
    const int id = record.integer(0);
    record.require("point");
    const Vec3 point = Values::vec3(record, Vec3{0.0, 0.0, 0.0});
    const double radius = record.open("radius") ? record.number(0.0) : 0.25;
    const Status status = record.finish();
    return status == Status::Ok ? controller.avoid(id, point, radius) : status;
}

Status Dispatcher::walk_carry(WalkController& controller, Record& record) {
    record.require("position");
    const Vec3 position = Values::vec3(record, Vec3{0.0, 0.0, 0.0});
    record.require("rotation");
    const Quat rotation = Values::quat(record, Quat{0.0, 0.0, 0.0, 0.0});
    const Status status = record.finish();
    return status == Status::Ok ? controller.carry(position, rotation) : status;
}

Status Dispatcher::walk_spare_errand_after(WalkController& controller, Record& record) {
    record.require("count");
    const int count = record.integer(0);
    const Status status = record.finish();
    return status == Status::Ok ? controller.spare_errand_after(count) : status;
}

Status Dispatcher::walk_set(WalkController& controller, Record& record) {
    const double speed = record.open("speed") ? record.number(0.0) : controller.speed();
    const bool enabled = record.open("enabled") ? record.flag(false) : controller.enabled();
    const double weight = record.open("weight") ? record.number(0.0) : controller.weight();
    const int mask = record.open("mask") ? record.integer(0) : controller.mask();
    const Status status = record.finish();
    if (status != Status::Ok)
        return status;
    if (!(speed >= 0.1 && speed <= 2.0))
        return Status::OutOfRange;
    if (!(weight >= 0.0 && weight <= 1.0))
        return Status::OutOfRange;
    if (!(mask >= 0 && mask <= 511))
        return Status::OutOfRange;
    controller.speed_ = speed;
    controller.enabled_ = enabled;
    controller.weight_ = weight;
    controller.mask_ = mask;
    return Status::Ok;
}

Status Dispatcher::bml_realize(Character& controller, Record& record) {
    record.require("text");
    const std::string text = record.text("");
    const Status status = record.finish();
    return status == Status::Ok ? controller.realize(text) : status;
}

Status Dispatcher::bml_read(BmlController& controller, Record& record) {
    record.require("text");
    const std::string text = record.text("");
    const Status status = record.finish();
    return status == Status::Ok ? controller.read(text) : status;
}

Status Dispatcher::bml_voice(BmlController& controller, Record& record) {
    record.require("index");
    const int index = record.integer(0);
    record.require("phones");
    Array<Phone> phones;
    Values::list_of_phone(record, phones);
    record.require("words");
    Array<Phone> words;
    Values::list_of_phone(record, words);
    const Alphabet alphabet = record.open("alphabet")
        ? static_cast<Alphabet>(record.known(Names::kAlphabet.index_of(record.text("")))) : Alphabet::Auto;
    const std::string language = record.open("language") ? record.text("") : "";
    const double seconds = record.open("seconds") ? record.number(0.0) : 0.0;
    const Status status = record.finish();
    return status == Status::Ok ? controller.voice(index, phones, words, alphabet, language, seconds) : status;
}

Status Dispatcher::bml_collect(BmlController& controller, Record& record) {
    const Status status = record.finish();
    return status == Status::Ok ? controller.collect() : status;
}

Status Dispatcher::bml_set(BmlController& controller, Record& record) {
    const bool enabled = record.open("enabled") ? record.flag(false) : controller.enabled();
    const double weight = record.open("weight") ? record.number(0.0) : controller.weight();
    const int mask = record.open("mask") ? record.integer(0) : controller.mask();
    const Status status = record.finish();
    if (status != Status::Ok)
        return status;
    if (!(weight >= 0.0 && weight <= 1.0))
        return Status::OutOfRange;
    if (!(mask >= 0 && mask <= 511))
        return Status::OutOfRange;
    controller.enabled_ = enabled;
    controller.weight_ = weight;
    controller.mask_ = mask;
    return Status::Ok;
}

Status Dispatcher::emotion_feel(EmotionController& controller, Record& record) {
    record.require("name");
    const std::string name = record.text("");
    const double strength = record.open("strength") ? record.number(0.0) : 1.0;
    const double seconds = record.open("seconds") ? record.number(0.0) : 0.0;
    const Status status = record.finish();
    return status == Status::Ok ? controller.feel(name, strength, seconds) : status;
}

Status Dispatcher::emotion_impulse(EmotionController& controller, Record& record) {
    const double pleasure = record.open("pleasure") ? record.number(0.0) : 0.0;
    const double arousal = record.open("arousal") ? record.number(0.0) : 0.0;
    const double dominance = record.open("dominance") ? record.number(0.0) : 0.0;
    const Status status = record.finish();
    return status == Status::Ok ? controller.impulse(pleasure, arousal, dominance) : status;
}

Status Dispatcher::emotion_calm(EmotionController& controller, Record& record) {
    const Status status = record.finish();
    return status == Status::Ok ? controller.calm() : status;
}

Status Dispatcher::emotion_set(EmotionController& controller, Record& record) {
    const double mood_pleasure = record.open("mood_pleasure") ? record.number(0.0) : controller.mood_pleasure();
    const double mood_arousal = record.open("mood_arousal") ? record.number(0.0) : controller.mood_arousal();
    const double mood_dominance = record.open("mood_dominance") ? record.number(0.0) : controller.mood_dominance();
    const double sensitivity = record.open("sensitivity") ? record.number(0.0) : controller.sensitivity();
    const double tolerance = record.open("tolerance") ? record.number(0.0) : controller.tolerance();
    const double threshold = record.open("threshold") ? record.number(0.0) : controller.threshold();
    const double fast_transition = record.open("fast_transition") ? record.number(0.0) : controller.fast_transition();
    const double slow_transition = record.open("slow_transition") ? record.number(0.0) : controller.slow_transition();
    const double sustain = record.open("sustain") ? record.number(0.0) : controller.sustain();
    const double decay = record.open("decay") ? record.number(0.0) : controller.decay();
    const double face_amount = record.open("face_amount") ? record.number(0.0) : controller.face_amount();
    const double posture_amount = record.open("posture_amount") ? record.number(0.0) : controller.posture_amount();
    const double manner_amount = record.open("manner_amount") ? record.number(0.0) : controller.manner_amount();
    const double voice_amount = record.open("voice_amount") ? record.number(0.0) : controller.voice_amount();
    const bool enabled = record.open("enabled") ? record.flag(false) : controller.enabled();
    const double weight = record.open("weight") ? record.number(0.0) : controller.weight();
    const int mask = record.open("mask") ? record.integer(0) : controller.mask();
    const Status status = record.finish();
    if (status != Status::Ok)
        return status;
    if (!(mood_pleasure >= -1.0 && mood_pleasure <= 1.0))
        return Status::OutOfRange;
    if (!(mood_arousal >= -1.0 && mood_arousal <= 1.0))
        return Status::OutOfRange;
    if (!(mood_dominance >= -1.0 && mood_dominance <= 1.0))
        return Status::OutOfRange;
    if (!(sensitivity >= 0.0 && sensitivity <= 3.0))
        return Status::OutOfRange;
    if (!(tolerance >= 0.0 && tolerance <= 1.0))
        return Status::OutOfRange;
    if (!(threshold >= 0.0 && threshold <= 0.9))
        return Status::OutOfRange;
    if (!(fast_transition >= 0.1 && fast_transition <= 10.0))
        return Status::OutOfRange;
    if (!(slow_transition >= 0.1 && slow_transition <= 10.0))
        return Status::OutOfRange;
    if (!(sustain >= 0.0 && sustain <= 120.0))
        return Status::OutOfRange;
    if (!(decay >= 0.0 && decay <= 120.0))
        return Status::OutOfRange;
    if (!(face_amount >= 0.0 && face_amount <= 1.0))
        return Status::OutOfRange;
    if (!(posture_amount >= 0.0 && posture_amount <= 1.5))
        return Status::OutOfRange;
    if (!(manner_amount >= 0.0 && manner_amount <= 1.0))
        return Status::OutOfRange;
    if (!(voice_amount >= 0.0 && voice_amount <= 2.0))
        return Status::OutOfRange;
    if (!(weight >= 0.0 && weight <= 1.0))
        return Status::OutOfRange;
    if (!(mask >= 0 && mask <= 511))
        return Status::OutOfRange;
    controller.mood_pleasure_ = mood_pleasure;
    controller.mood_arousal_ = mood_arousal;
    controller.mood_dominance_ = mood_dominance;
    controller.sensitivity_ = sensitivity;
    controller.tolerance_ = tolerance;
    controller.threshold_ = threshold;
    controller.fast_transition_ = fast_transition;
    controller.slow_transition_ = slow_transition;
    controller.sustain_ = sustain;
    controller.decay_ = decay;
    controller.face_amount_ = face_amount;
    controller.posture_amount_ = posture_amount;
    controller.manner_amount_ = manner_amount;
    controller.voice_amount_ = voice_amount;
    controller.enabled_ = enabled;
    controller.weight_ = weight;
    controller.mask_ = mask;
    return Status::Ok;
}

Status Dispatcher::gesture_wave(GestureController& controller, Record& record) {
    const Hand hand = record.open("hand")
        ? static_cast<Hand>(record.known(Names::kHand.index_of(record.text("")))) : Hand::Auto;
    const double amount = record.open("amount") ? record.number(0.0) : 1.0;
    const double seconds = record.open("seconds") ? record.number(0.0) : 0.0;
    const Status status = record.finish();
    return status == Status::Ok ? controller.wave(hand, amount, seconds) : status;
}

Status Dispatcher::gesture_shrug(GestureController& controller, Record& record) {
    const Hand hand = record.open("hand")
        ? static_cast<Hand>(record.known(Names::kHand.index_of(record.text("")))) : Hand::Auto;
    const double amount = record.open("amount") ? record.number(0.0) : 1.0;
    const double seconds = record.open("seconds") ? record.number(0.0) : 0.0;
    const Status status = record.finish();
    return status == Status::Ok ? controller.shrug(hand, amount, seconds) : status;
}

Status Dispatcher::gesture_beat(GestureController& controller, Record& record) {
    const Hand hand = record.open("hand")
        ? static_cast<Hand>(record.known(Names::kHand.index_of(record.text("")))) : Hand::Auto;
    const double amount = record.open("amount") ? record.number(0.0) : 1.0;
    const Status status = record.finish();
    return status == Status::Ok ? controller.beat(hand, amount) : status;
}

Status Dispatcher::gesture_nod(GestureController& controller, Record& record) {
    const double amount = record.open("amount") ? record.number(0.0) : 1.0;
    const double seconds = record.open("seconds") ? record.number(0.0) : 0.0;
    const Status status = record.finish();
    return status == Status::Ok ? controller.nod(amount, seconds) : status;
}

Status Dispatcher::gesture_shake(GestureController& controller, Record& record) {
    const double amount = record.open("amount") ? record.number(0.0) : 1.0;
    const double seconds = record.open("seconds") ? record.number(0.0) : 0.0;
    const Status status = record.finish();
    return status == Status::Ok ? controller.shake(amount, seconds) : status;
}

Status Dispatcher::gesture_tilt(GestureController& controller, Record& record) {
    const Hand side = record.open("side")
        ? static_cast<Hand>(record.known(Names::kHand.index_of(record.text("")))) : Hand::Auto;
    const double amount = record.open("amount") ? record.number(0.0) : 1.0;
    const double seconds = record.open("seconds") ? record.number(0.0) : 0.0;
    const Status status = record.finish();
    return status == Status::Ok ? controller.tilt(side, amount, seconds) : status;
}

Status Dispatcher::gesture_sign(GestureController& controller, Record& record) {
    record.require("shape");
    const HandShape shape = static_cast<HandShape>(record.known(Names::kHandShape.index_of(record.text(""))));
    const Hand hand = record.open("hand")
        ? static_cast<Hand>(record.known(Names::kHand.index_of(record.text("")))) : Hand::Auto;
    const double seconds = record.open("seconds") ? record.number(0.0) : 0.0;
    const Status status = record.finish();
    return status == Status::Ok ? controller.sign(shape, hand, seconds) : status;
}

Status Dispatcher::gesture_shape(GestureController& controller, Record& record) {
    record.require("shape");
    const HandShape shape = static_cast<HandShape>(record.known(Names::kHandShape.index_of(record.text(""))));
    const Hand hand = record.open("hand")
        ? static_cast<Hand>(record.known(Names::kHand.index_of(record.text("")))) : Hand::Auto;
    const double seconds = record.open("seconds") ? record.number(0.0) : 0.0;
    const Status status = record.finish();
    return status == Status::Ok ? controller.shape(shape, hand, seconds) : status;
}

Status Dispatcher::gesture_stop(GestureController& controller, Record& record) {
    const Status status = record.finish();
    return status == Status::Ok ? controller.stop() : status;
}

Status Dispatcher::gesture_set(GestureController& controller, Record& record) {
    const bool left_handed = record.open("left_handed") ? record.flag(false) : controller.left_handed();
    const bool enabled = record.open("enabled") ? record.flag(false) : controller.enabled();
    const double weight = record.open("weight") ? record.number(0.0) : controller.weight();
    const int mask = record.open("mask") ? record.integer(0) : controller.mask();
    const Status status = record.finish();
    if (status != Status::Ok)
        return status;
    if (!(weight >= 0.0 && weight <= 1.0))
        return Status::OutOfRange;
    if (!(mask >= 0 && mask <= 511))
        return Status::OutOfRange;
    controller.left_handed_ = left_handed;
    controller.enabled_ = enabled;
    controller.weight_ = weight;
    controller.mask_ = mask;
    return Status::Ok;
}

Status Dispatcher::gaze_look_at(GazeController& controller, Record& record) {
    record.require("point");
    const Vec3 point = Values::vec3(record, Vec3{0.0, 0.0, 0.0});
    const Status status = record.finish();
    return status == Status::Ok ? controller.look_at(point) : status;
}

Status Dispatcher::gaze_track(GazeController& controller, Record& record) {
    record.require("point");
    const Vec3 point = Values::vec3(record, Vec3{0.0, 0.0, 0.0});
    const Status status = record.finish();
    return status == Status::Ok ? controller.track(point) : status;
}

Status Dispatcher::gaze_stop(GazeController& controller, Record& record) {
    const Status status = record.finish();
    return status == Status::Ok ? controller.stop() : status;
}

Status Dispatcher::gaze_glance(GazeController& controller, Record& record) {
    record.require("point");
    const Vec3 point = Values::vec3(record, Vec3{0.0, 0.0, 0.0});
    const double seconds = record.open("seconds") ? record.number(0.0) : 1.0;
    const Status status = record.finish();
    return status == Status::Ok ? controller.glance(point, seconds) : status;
}

Status Dispatcher::gaze_set(GazeController& controller, Record& record) {
    const bool use_neck = record.open("use_neck") ? record.flag(false) : controller.use_neck();
    const bool use_torso = record.open("use_torso") ? record.flag(false) : controller.use_torso();
    const double reaction_time = record.open("reaction_time") ? record.number(0.0) : controller.reaction_time();
    const double head_alignment = record.open("head_alignment") ? record.number(0.0) : controller.head_alignment();
    const double eye_range = record.open("eye_range") ? record.number(0.0) : controller.eye_range();
    const double full_look_angle = record.open("full_look_angle") ? record.number(0.0) : controller.full_look_angle();
    const bool enabled = record.open("enabled") ? record.flag(false) : controller.enabled();
    const double weight = record.open("weight") ? record.number(0.0) : controller.weight();
    const int mask = record.open("mask") ? record.integer(0) : controller.mask();
    const Status status = record.finish();
    if (status != Status::Ok)
        return status;
    if (!(reaction_time >= 0.0 && reaction_time <= 1.0))
        return Status::OutOfRange;
    if (!(head_alignment >= 0.0 && head_alignment <= 1.0))
        return Status::OutOfRange;
    if (!(eye_range >= 5.0 && eye_range <= 55.0))
        return Status::OutOfRange;
    if (!(full_look_angle >= 5.0 && full_look_angle <= 90.0))
        return Status::OutOfRange;
    if (!(weight >= 0.0 && weight <= 1.0))
        return Status::OutOfRange;
    if (!(mask >= 0 && mask <= 511))
        return Status::OutOfRange;
    controller.use_neck_ = use_neck;
    controller.use_torso_ = use_torso;
    controller.reaction_time_ = reaction_time;
    controller.head_alignment_ = head_alignment;
    controller.eye_range_ = eye_range;
    controller.full_look_angle_ = full_look_angle;
    controller.enabled_ = enabled;
    controller.weight_ = weight;
    controller.mask_ = mask;
    return Status::Ok;
}

Status Dispatcher::point_at(PointController& controller, Record& record) {
    record.require("point");
    const Vec3 point = Values::vec3(record, Vec3{0.0, 0.0, 0.0});
    const Hand hand = record.open("hand")
        ? static_cast<Hand>(record.known(Names::kHand.index_of(record.text("")))) : Hand::Auto;
    const double seconds = record.open("seconds") ? record.number(0.0) : 0.0;
    const Status status = record.finish();
    return status == Status::Ok ? controller.at(point, hand, seconds) : status;
}

Status Dispatcher::point_reach(PointController& controller, Record& record) {
    record.require("point");
    const Vec3 point = Values::vec3(record, Vec3{0.0, 0.0, 0.0});
    const Hand hand = record.open("hand")
        ? static_cast<Hand>(record.known(Names::kHand.index_of(record.text("")))) : Hand::Auto;
    const double seconds = record.open("seconds") ? record.number(0.0) : 0.0;
    const Status status = record.finish();
    return status == Status::Ok ? controller.reach(point, hand, seconds) : status;
}

Status Dispatcher::point_stop(PointController& controller, Record& record) {
    const Hand hand = record.open("hand")
        ? static_cast<Hand>(record.known(Names::kHand.index_of(record.text("")))) : Hand::Both;
    const Status status = record.finish();
    return status == Status::Ok ? controller.stop(hand) : status;
}

Status Dispatcher::point_set(PointController& controller, Record& record) {
    const double glance_seconds = record.open("glance_seconds") ? record.number(0.0) : controller.glance_seconds();
    const bool enabled = record.open("enabled") ? record.flag(false) : controller.enabled();
    const double weight = record.open("weight") ? record.number(0.0) : controller.weight();
    const int mask = record.open("mask") ? record.integer(0) : controller.mask();
    const Status status = record.finish();
    if (status != Status::Ok)
        return status;
    if (!(glance_seconds >= 0.0 && glance_seconds <= 60.0))
        return Status::OutOfRange;
    if (!(weight >= 0.0 && weight <= 1.0))
        return Status::OutOfRange;
    if (!(mask >= 0 && mask <= 511))
        return Status::OutOfRange;
    controller.glance_seconds_ = glance_seconds;
    controller.enabled_ = enabled;
    controller.weight_ = weight;
    controller.mask_ = mask;
    return Status::Ok;
}

Status Dispatcher::face_express(FaceController& controller, Record& record) {
    record.require("name");
    const std::string name = record.text("");
    const double strength = record.open("strength") ? record.number(0.0) : 1.0;
    const double rise = record.open("rise") ? record.number(0.0) : 0.3;
    const double sustain = record.open("sustain") ? record.number(0.0) : 2.0;
    const double decay = record.open("decay") ? record.number(0.0) : 0.6;
    const Status status = record.finish();
    return status == Status::Ok ? controller.express(name, strength, rise, sustain, decay) : status;
}

Status Dispatcher::face_relax(FaceController& controller, Record& record) {
    const double seconds = record.open("seconds") ? record.number(0.0) : 0.5;
    const Status status = record.finish();
    return status == Status::Ok ? controller.relax(seconds) : status;
}

Status Dispatcher::face_define(FaceController& controller, Record& record) {
    record.require("name");
    const std::string name = record.text("");
    record.require("channel");
    const Channel channel = static_cast<Channel>(record.known(Names::kChannel.index_of(record.text(""))));
    record.require("weight");
    const double weight = record.number(0.0);
    const Status status = record.finish();
    return status == Status::Ok ? controller.define(name, channel, weight) : status;
}

Status Dispatcher::face_set(FaceController& controller, Record& record) {
    const bool enabled = record.open("enabled") ? record.flag(false) : controller.enabled();
    const double weight = record.open("weight") ? record.number(0.0) : controller.weight();
    const int mask = record.open("mask") ? record.integer(0) : controller.mask();
    const Status status = record.finish();
    if (status != Status::Ok)
        return status;
    if (!(weight >= 0.0 && weight <= 1.0))
        return Status::OutOfRange;
    if (!(mask >= 0 && mask <= 511))
        return Status::OutOfRange;
    controller.enabled_ = enabled;
    controller.weight_ = weight;
    controller.mask_ = mask;
    return Status::Ok;
}

Status Dispatcher::speech_say(SpeechController& controller, Record& record) {
    Utterance given;
    record.require("phones");
    Values::list_of_phone(record, given.phones);
    given.alphabet = record.open("alphabet")
        ? static_cast<Alphabet>(record.known(Names::kAlphabet.index_of(record.text("")))) : Alphabet::Auto;
    given.language = record.open("language") ? record.text("") : "";
    given.audio_seconds = record.open("audio_seconds") ? record.number(0.0) : 0.0;
    const Status status = record.finish();
    return status == Status::Ok ? controller.say(given) : status;
}

Status Dispatcher::speech_say_text(SpeechController& controller, Record& record) {
    record.require("text");
    const std::string text = record.text("");
    const double seconds = record.open("seconds") ? record.number(0.0) : 0.0;
    const std::string language = record.open("language") ? record.text("") : "";
    const Status status = record.finish();
    return status == Status::Ok ? controller.say_text(text, seconds, language) : status;
}

Status Dispatcher::speech_queue(SpeechController& controller, Record& record) {
    Utterance given;
    record.require("phones");
    Values::list_of_phone(record, given.phones);
    given.alphabet = record.open("alphabet")
        ? static_cast<Alphabet>(record.known(Names::kAlphabet.index_of(record.text("")))) : Alphabet::Auto;
    given.language = record.open("language") ? record.text("") : "";
    given.audio_seconds = record.open("audio_seconds") ? record.number(0.0) : 0.0;
    const Status status = record.finish();
    return status == Status::Ok ? controller.queue(given) : status;
}

Status Dispatcher::speech_begin(SpeechController& controller, Record& record) {
    const Status status = record.finish();
    return status == Status::Ok ? controller.begin() : status;
}

Status Dispatcher::speech_append(SpeechController& controller, Record& record) {
    Utterance given;
    record.require("phones");
    Values::list_of_phone(record, given.phones);
    given.alphabet = record.open("alphabet")
        ? static_cast<Alphabet>(record.known(Names::kAlphabet.index_of(record.text("")))) : Alphabet::Auto;
    given.language = record.open("language") ? record.text("") : "";
    given.audio_seconds = record.open("audio_seconds") ? record.number(0.0) : 0.0;
    const Status status = record.finish();
    return status == Status::Ok ? controller.append(given) : status;
}

Status Dispatcher::speech_listen(SpeechController& controller, Record& record) {
    record.require("sample_rate");
    const int sample_rate = record.integer(0);
    const bool microphone = record.open("microphone") ? record.flag(false) : false;
    const Status status = record.finish();
    return status == Status::Ok ? controller.listen(sample_rate, microphone) : status;
}

Status Dispatcher::speech_hear(SpeechController& controller, Record& record) {
    record.require("samples");
    Array<double> samples;
    Values::list_of_float(record, samples);
    const Status status = record.finish();
    return status == Status::Ok ? controller.hear(samples) : status;
}

Status Dispatcher::speech_finish(SpeechController& controller, Record& record) {
    const Status status = record.finish();
    return status == Status::Ok ? controller.finish() : status;
}

Status Dispatcher::speech_stop(SpeechController& controller, Record& record) {
    const Status status = record.finish();
    return status == Status::Ok ? controller.stop() : status;
}

Status Dispatcher::speech_pause(SpeechController& controller, Record& record) {
    const Status status = record.finish();
    return status == Status::Ok ? controller.pause() : status;
}

Status Dispatcher::speech_resume(SpeechController& controller, Record& record) {
    const Status status = record.finish();
    return status == Status::Ok ? controller.resume() : status;
}

Status Dispatcher::speech_seek(SpeechController& controller, Record& record) {
    record.require("seconds");
    const double seconds = record.number(0.0);
    const Status status = record.finish();
    return status == Status::Ok ? controller.seek(seconds) : status;
}

Status Dispatcher::speech_sync(SpeechController& controller, Record& record) {
    record.require("seconds");
    const double seconds = record.number(0.0);
    const Status status = record.finish();
    return status == Status::Ok ? controller.sync(seconds) : status;
}

Status Dispatcher::speech_map_phone(SpeechController& controller, Record& record) {
    record.require("phone");
    const std::string phone = record.text("");
    record.require("viseme");
    const Viseme viseme = static_cast<Viseme>(record.known(Names::kViseme.index_of(record.text(""))));
    const std::string language = record.open("language") ? record.text("") : "";
    const double strength = record.open("strength") ? record.number(0.0) : 1.0;
    const Viseme glide = record.open("glide")
        ? static_cast<Viseme>(record.known(Names::kViseme.index_of(record.text("")))) : Viseme::Sil;
    const Status status = record.finish();
    return status == Status::Ok ? controller.map_phone(phone, viseme, language, strength, glide) : status;
}

Status Dispatcher::speech_reset_map(SpeechController& controller, Record& record) {
    const Status status = record.finish();
    return status == Status::Ok ? controller.reset_map() : status;
}

Status Dispatcher::speech_set(SpeechController& controller, Record& record) {
    const double articulation = record.open("articulation") ? record.number(0.0) : controller.articulation();
    const double latency = record.open("latency") ? record.number(0.0) : controller.latency();
    const bool enabled = record.open("enabled") ? record.flag(false) : controller.enabled();
    const double weight = record.open("weight") ? record.number(0.0) : controller.weight();
    const int mask = record.open("mask") ? record.integer(0) : controller.mask();
    const Status status = record.finish();
    if (status != Status::Ok)
        return status;
    if (!(articulation >= 0.0 && articulation <= 1.5))
        return Status::OutOfRange;
    if (!(latency >= -0.25 && latency <= 1.0))
        return Status::OutOfRange;
    if (!(weight >= 0.0 && weight <= 1.0))
        return Status::OutOfRange;
    if (!(mask >= 0 && mask <= 511))
        return Status::OutOfRange;
    controller.articulation_ = articulation;
    controller.latency_ = latency;
    controller.enabled_ = enabled;
    controller.weight_ = weight;
    controller.mask_ = mask;
    return Status::Ok;
}

Status Dispatcher::blink_now(BlinkController& controller, Record& record) {
    const Status status = record.finish();
    return status == Status::Ok ? controller.now() : status;
}

Status Dispatcher::blink_wink(BlinkController& controller, Record& record) {
    const Side side = record.open("side")
        ? static_cast<Side>(record.known(Names::kSide.index_of(record.text("")))) : Side::Left;
    const double seconds = record.open("seconds") ? record.number(0.0) : 0.25;
    const Status status = record.finish();
    return status == Status::Ok ? controller.wink(side, seconds) : status;
}

Status Dispatcher::blink_set(BlinkController& controller, Record& record) {
    const double blinks_per_minute = record.open("blinks_per_minute")
        ? record.number(0.0) : controller.blinks_per_minute();
    const double speaking_factor = record.open("speaking_factor") ? record.number(0.0) : controller.speaking_factor();
    const double partial_share = record.open("partial_share") ? record.number(0.0) : controller.partial_share();
    const double gaze_shift_chance = record.open("gaze_shift_chance")
        ? record.number(0.0) : controller.gaze_shift_chance();
    const double lid_follow = record.open("lid_follow") ? record.number(0.0) : controller.lid_follow();
    const bool enabled = record.open("enabled") ? record.flag(false) : controller.enabled();
    const double weight = record.open("weight") ? record.number(0.0) : controller.weight();
    const int mask = record.open("mask") ? record.integer(0) : controller.mask();
    const Status status = record.finish();
    if (status != Status::Ok)
        return status;
    if (!(blinks_per_minute >= 0.0 && blinks_per_minute <= 60.0))
        return Status::OutOfRange;
    if (!(speaking_factor >= 0.0 && speaking_factor <= 3.0))
        return Status::OutOfRange;
    if (!(partial_share >= 0.0 && partial_share <= 1.0))
        return Status::OutOfRange;
    if (!(gaze_shift_chance >= 0.0 && gaze_shift_chance <= 1.0))
        return Status::OutOfRange;
    if (!(lid_follow >= 0.0 && lid_follow <= 1.0))
        return Status::OutOfRange;
    if (!(weight >= 0.0 && weight <= 1.0))
        return Status::OutOfRange;
    if (!(mask >= 0 && mask <= 511))
        return Status::OutOfRange;
    controller.blinks_per_minute_ = blinks_per_minute;
    controller.speaking_factor_ = speaking_factor;
    controller.partial_share_ = partial_share;
    controller.gaze_shift_chance_ = gaze_shift_chance;
    controller.lid_follow_ = lid_follow;
    controller.enabled_ = enabled;
    controller.weight_ = weight;
    controller.mask_ = mask;
    return Status::Ok;
}

}  // namespace mien
MIEN_EXACT_END
