// Generated from mien/generated/Dispatcher.hx. Do not edit.
#include "mien/dispatcher.hpp"

#include "mien/act/act_controller.hpp"
#include "mien/body/host_controller.hpp"
#include "mien/body/idle_controller.hpp"
#include "mien/body/walk_controller.hpp"
#include "mien/control/controller.hpp"
#include "mien/face/blink_controller.hpp"
#include "mien/face/face_controller.hpp"
#include "mien/gaze/gaze_controller.hpp"
#include "mien/character.hpp"
#include "mien/names.hpp"
#include "mien/values.hpp"
#include "mien/gesture/gesture_controller.hpp"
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

MIEN_EXACT_BEGIN
namespace mien {

Status Dispatcher::run(Character& character, std::string command, Record& record) {
    record.begin_reading();
    if (command == "act.perform")
        return act_perform(character, record);
    else if (command == "act.prepare")
        return act_prepare(character, record);
    else if (command == "act.say")
        return act_say(character, record);
    else if (command == "act.set")
        return act_set(character.act, record);
    else if (command == "blink.now")
        return blink_now(character.blink, record);
    else if (command == "blink.set")
        return blink_set(character.blink, record);
    else if (command == "blink.wink")
        return blink_wink(character.blink, record);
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
    else if (command == "gesture.set")
        return gesture_set(character.gesture, record);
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
    else if (command == "point.set")
        return point_set(character.point, record);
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
    else if (command == "walk.face")
        return walk_face(character.walk, record);
    else if (command == "walk.follow")
        return walk_follow(character.walk, record);
    else if (command == "walk.place")
        return walk_place(character.walk, record);
    else if (command == "walk.set")
        return walk_set(character.walk, record);
    else if (command == "walk.stop")
        return walk_stop(character.walk, record);
    else if (command == "walk.to")
        return walk_to(character.walk, record);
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

Status Dispatcher::act_set(ActController& controller, Record& record) {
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

Status Dispatcher::gesture_set(GestureController& controller, Record& record) {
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

Status Dispatcher::point_set(PointController& controller, Record& record) {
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
