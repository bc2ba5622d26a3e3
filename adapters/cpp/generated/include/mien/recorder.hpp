// Generated from mien/generated/Recorder.hx. Do not edit.
#pragma once

#include "mien/clips/clip_track.hpp"
#include "mien/control/status.hpp"
#include "mien/gesture/hand.hpp"
#include "mien/gesture/hand_shape.hpp"
#include "mien/math/quat.hpp"
#include "mien/math/vec3.hpp"
#include "mien/pose/bone.hpp"
#include "mien/pose/channel.hpp"
#include "mien/pose/side.hpp"
#include "mien/speech/alphabet.hpp"
#include "mien/speech/phone.hpp"
#include "mien/speech/viseme.hpp"
#include "mien/support.hpp"

MIEN_EXACT_BEGIN
namespace mien {

class ActController;
class BehaviourController;
class ConfidenceController;
class BmlController;
class HostController;
class IdleController;
class WalkController;
class Clip;
class ClipsController;
class LodController;
class EmotionController;
class BlinkController;
class FaceController;
class GazeController;
class Character;
class GestureController;
class PointController;
class Tape;
class SpeechController;
class Utterance;
class StrideController;

/// Where each command turns aside while its character records. The command is given again with the tape off, so that
/// those which it gives in turn are not noted, and it is noted only if it is accepted.
class MIEN_CLASS_API Recorder {
public:
    static void start(Character& it);
    static std::string stop(Character& it);
    static Status advance_to(Character& it, double seconds);
    static void wind_act(ActController& it, Tape& whole, bool is_on);
    static Status act_prepare(Character& it, std::string text);
    static Status act_perform(Character& it, std::string text, const Array<Phone>& words);
    static Status act_say(Character& it, std::string text, double seconds, std::string language);
    static Status act_place(ActController& it, std::string name, Vec3 point);
    static Status act_pronounce(ActController& it, std::string written, std::string spoken, std::string context,
        std::string since);
    static Status act_load_lexicon(ActController& it, std::string text);
    static Status act_reset_lexicon(ActController& it);
    static Status act_use_context(ActController& it, std::string name, std::string date);
    static void wind_host(HostController& it, Tape& whole, bool is_on);
    static Status host_set_root(HostController& it, Vec3 position, Quat rotation);
    static Status host_set_bone(HostController& it, Bone bone, Quat rotation);
    static Status host_set_hips(HostController& it, Vec3 position);
    static Status host_set_channel(HostController& it, Channel channel, double value);
    static Status host_release(HostController& it);
    static void wind_lod(LodController& it, Tape& whole, bool is_on);
    static void wind_behaviour(BehaviourController& it, Tape& whole, bool is_on);
    static Status behaviour_address(BehaviourController& it, Vec3 point);
    static Status behaviour_listen(BehaviourController& it);
    static Status behaviour_think(BehaviourController& it);
    static Status behaviour_partner_pause(BehaviourController& it);
    static Status behaviour_dismiss(BehaviourController& it);
    static Status behaviour_notice(BehaviourController& it, std::string name, Vec3 point, double weight);
    static Status behaviour_accompany(Character& it, const Array<Phone>& phones);
    static void wind_confidence(ConfidenceController& it, Tape& whole, bool is_on);
    static void wind_idle(IdleController& it, Tape& whole, bool is_on);
    static void wind_clips(ClipsController& it, Tape& whole, bool is_on);
    static Status clips_add(ClipsController& it, std::string name, std::shared_ptr<const Clip> clip);
    static Status clips_play(ClipsController& it, std::string name, ClipTrack track, bool loop, double speed,
        double weight, double fade, bool additive);
    static Status clips_adjust(ClipsController& it, ClipTrack track, double speed, double weight, double fade);
    static Status clips_stop(ClipsController& it, double fade);
    static Status clips_stop_track(ClipsController& it, ClipTrack track, double fade);
    static void wind_stride(StrideController& it, Tape& whole, bool is_on);
    static Status stride_walk_with(Character& it, std::string walk, std::string left, std::string right);
    static void wind_walk(WalkController& it, Tape& whole, bool is_on);
    static Status walk_to(WalkController& it, Vec3 point);
    static Status walk_follow(WalkController& it, const Array<Vec3>& points);
    static Status walk_face(WalkController& it, Vec3 point);
    static Status walk_turn(WalkController& it, double angle);
    static Status walk_pursue(WalkController& it, Vec3 point, double distance);
    static Status walk_stop(WalkController& it);
    static Status walk_place(WalkController& it, Vec3 point, double heading);
    static Status walk_add_ramp(WalkController& it, Vec3 start, Vec3 end, double width);
    static Status walk_add_stairs(WalkController& it, Vec3 start, Vec3 end, double width, int steps);
    static Status walk_set_heights(WalkController& it, const Array<Vec3>& points, int columns);
    static Status walk_clear_ground(WalkController& it);
    static Status walk_hit(WalkController& it, Vec3 point);
    static Status walk_miss(WalkController& it);
    static Status walk_add_obstacle(WalkController& it, Vec3 point, double radius);
    static Status walk_add_wall(WalkController& it, Vec3 start, Vec3 end, double thickness);
    static Status walk_clear_obstacles(WalkController& it);
    static Status walk_avoid(WalkController& it, int id, Vec3 point, double radius);
    static Status walk_carry(WalkController& it, Vec3 position, Quat rotation);
    static Status walk_spare_errand_after(WalkController& it, int count);
    static void wind_bml(BmlController& it, Tape& whole, bool is_on);
    static Status bml_realize(Character& it, std::string text);
    static Status bml_read(BmlController& it, std::string text);
    static Status bml_voice(BmlController& it, int index, const Array<Phone>& phones, const Array<Phone>& words,
        Alphabet alphabet, std::string language, double seconds);
    static Status bml_collect(BmlController& it);
    static void wind_emotion(EmotionController& it, Tape& whole, bool is_on);
    static Status emotion_feel(EmotionController& it, const std::string& name, double strength, double seconds);
    static Status emotion_impulse(EmotionController& it, double pleasure, double arousal, double dominance);
    static Status emotion_calm(EmotionController& it);
    static void wind_gesture(GestureController& it, Tape& whole, bool is_on);
    static Status gesture_wave(GestureController& it, Hand hand, double amount, double seconds);
    static Status gesture_shrug(GestureController& it, Hand hand, double amount, double seconds);
    static Status gesture_beat(GestureController& it, Hand hand, double amount);
    static Status gesture_nod(GestureController& it, double amount, double seconds);
    static Status gesture_shake(GestureController& it, double amount, double seconds);
    static Status gesture_tilt(GestureController& it, Hand side, double amount, double seconds);
    static Status gesture_sign(GestureController& it, HandShape shape, Hand hand, double seconds);
    static Status gesture_shape(GestureController& it, HandShape shape, Hand hand, double seconds);
    static Status gesture_stop(GestureController& it);
    static void wind_gaze(GazeController& it, Tape& whole, bool is_on);
    static Status gaze_look_at(GazeController& it, Vec3 point);
    static Status gaze_track(GazeController& it, Vec3 point);
    static Status gaze_stop(GazeController& it);
    static Status gaze_glance(GazeController& it, Vec3 point, double seconds);
    static void wind_point(PointController& it, Tape& whole, bool is_on);
    static Status point_at(PointController& it, Vec3 point, Hand hand, double seconds);
    static Status point_reach(PointController& it, Vec3 point, Hand hand, double seconds);
    static Status point_stop(PointController& it, Hand hand);
    static void wind_face(FaceController& it, Tape& whole, bool is_on);
    static Status face_express(FaceController& it, std::string name, double strength, double rise, double sustain,
        double decay);
    static Status face_relax(FaceController& it, double seconds);
    static Status face_define(FaceController& it, std::string name, Channel channel, double weight);
    static void wind_speech(SpeechController& it, Tape& whole, bool is_on);
    static Status speech_say(SpeechController& it, const Utterance& given);
    static Status speech_say_text(SpeechController& it, std::string text, double seconds, std::string language);
    static Status speech_queue(SpeechController& it, const Utterance& given);
    static Status speech_begin(SpeechController& it);
    static Status speech_append(SpeechController& it, const Utterance& given);
    static Status speech_listen(SpeechController& it, int sample_rate, bool microphone);
    static Status speech_hear(SpeechController& it, const Array<double>& samples);
    static Status speech_finish(SpeechController& it);
    static Status speech_stop(SpeechController& it);
    static Status speech_pause(SpeechController& it);
    static Status speech_resume(SpeechController& it);
    static Status speech_seek(SpeechController& it, double seconds);
    static Status speech_sync(SpeechController& it, double seconds);
    static Status speech_map_phone(SpeechController& it, std::string phone, Viseme viseme, std::string language,
        double strength, Viseme glide);
    static Status speech_reset_map(SpeechController& it);
    static void wind_blink(BlinkController& it, Tape& whole, bool is_on);
    static Status blink_now(BlinkController& it);
    static Status blink_wink(BlinkController& it, Side side, double seconds);

private:
    /// Notes the settings that have changed while the tape was on, and then turns it on or off.
    static void act_settings(ActController& it, bool is_on);

    /// Notes the settings that have changed while the tape was on, and then turns it on or off.
    static void host_settings(HostController& it, bool is_on);

    /// Notes the settings that have changed while the tape was on, and then turns it on or off.
    static void lod_settings(LodController& it, bool is_on);

    /// Notes the settings that have changed while the tape was on, and then turns it on or off.
    static void behaviour_settings(BehaviourController& it, bool is_on);

    /// Notes the settings that have changed while the tape was on, and then turns it on or off.
    static void confidence_settings(ConfidenceController& it, bool is_on);

    /// Notes the settings that have changed while the tape was on, and then turns it on or off.
    static void idle_settings(IdleController& it, bool is_on);

    /// Notes the settings that have changed while the tape was on, and then turns it on or off.
    static void clips_settings(ClipsController& it, bool is_on);

    /// Notes the settings that have changed while the tape was on, and then turns it on or off.
    static void stride_settings(StrideController& it, bool is_on);

    /// Notes the settings that have changed while the tape was on, and then turns it on or off.
    static void walk_settings(WalkController& it, bool is_on);

    /// Notes the settings that have changed while the tape was on, and then turns it on or off.
    static void bml_settings(BmlController& it, bool is_on);

    /// Notes the settings that have changed while the tape was on, and then turns it on or off.
    static void emotion_settings(EmotionController& it, bool is_on);

    /// Notes the settings that have changed while the tape was on, and then turns it on or off.
    static void gesture_settings(GestureController& it, bool is_on);

    /// Notes the settings that have changed while the tape was on, and then turns it on or off.
    static void gaze_settings(GazeController& it, bool is_on);

    /// Notes the settings that have changed while the tape was on, and then turns it on or off.
    static void point_settings(PointController& it, bool is_on);

    /// Notes the settings that have changed while the tape was on, and then turns it on or off.
    static void face_settings(FaceController& it, bool is_on);

    /// Notes the settings that have changed while the tape was on, and then turns it on or off.
    static void speech_settings(SpeechController& it, bool is_on);

    /// Notes the settings that have changed while the tape was on, and then turns it on or off.
    static void blink_settings(BlinkController& it, bool is_on);
};

}  // namespace mien
MIEN_EXACT_END
