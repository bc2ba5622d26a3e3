// Generated from mien/generated/Dispatcher.hx. Do not edit.
#pragma once

#include "mien/control/status.hpp"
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
class ClipsController;
class LodController;
class EmotionController;
class BlinkController;
class FaceController;
class GazeController;
class Character;
class GestureController;
class PointController;
class Record;
class SpeechController;
class StrideController;

/// Runs a command by the name that scenarios use, such as "gaze.look_at". Each controller also has "set", whose keys
/// are its settings.
class MIEN_CLASS_API Dispatcher {
public:
    /// `record` holds the arguments: a point as three numbers, a Bool as 0 or 1, an enum by its name, a clip as text.
    static Status run(Character& character, std::string command, Record& record);

private:
    static Status act_prepare(Character& controller, Record& record);
    static Status act_perform(Character& controller, Record& record);
    static Status act_say(Character& controller, Record& record);
    static Status act_place(ActController& controller, Record& record);
    static Status act_pronounce(ActController& controller, Record& record);
    static Status act_load_lexicon(ActController& controller, Record& record);
    static Status act_reset_lexicon(ActController& controller, Record& record);
    static Status act_use_context(ActController& controller, Record& record);
    static Status act_set(ActController& controller, Record& record);
    static Status host_set_root(HostController& controller, Record& record);
    static Status host_set_bone(HostController& controller, Record& record);
    static Status host_set_hips(HostController& controller, Record& record);
    static Status host_set_channel(HostController& controller, Record& record);
    static Status host_release(HostController& controller, Record& record);
    static Status host_set(HostController& controller, Record& record);
    static Status lod_set(LodController& controller, Record& record);
    static Status behaviour_address(BehaviourController& controller, Record& record);
    static Status behaviour_listen(BehaviourController& controller, Record& record);
    static Status behaviour_think(BehaviourController& controller, Record& record);
    static Status behaviour_partner_pause(BehaviourController& controller, Record& record);
    static Status behaviour_dismiss(BehaviourController& controller, Record& record);
    static Status behaviour_notice(BehaviourController& controller, Record& record);
    static Status behaviour_accompany(Character& controller, Record& record);
    static Status behaviour_set(BehaviourController& controller, Record& record);
    static Status confidence_set(ConfidenceController& controller, Record& record);
    static Status idle_set(IdleController& controller, Record& record);
    static Status clips_add(ClipsController& controller, Record& record);
    static Status clips_play(ClipsController& controller, Record& record);
    static Status clips_adjust(ClipsController& controller, Record& record);
    static Status clips_stop(ClipsController& controller, Record& record);
    static Status clips_stop_track(ClipsController& controller, Record& record);
    static Status clips_set(ClipsController& controller, Record& record);
    static Status stride_walk_with(Character& controller, Record& record);
    static Status stride_set(StrideController& controller, Record& record);
    static Status walk_to(WalkController& controller, Record& record);
    static Status walk_follow(WalkController& controller, Record& record);
    static Status walk_face(WalkController& controller, Record& record);
    static Status walk_turn(WalkController& controller, Record& record);
    static Status walk_pursue(WalkController& controller, Record& record);
    static Status walk_stop(WalkController& controller, Record& record);
    static Status walk_place(WalkController& controller, Record& record);
    static Status walk_add_ramp(WalkController& controller, Record& record);
    static Status walk_add_stairs(WalkController& controller, Record& record);
    static Status walk_set_heights(WalkController& controller, Record& record);
    static Status walk_clear_ground(WalkController& controller, Record& record);
    static Status walk_hit(WalkController& controller, Record& record);
    static Status walk_miss(WalkController& controller, Record& record);
    static Status walk_add_obstacle(WalkController& controller, Record& record);
    static Status walk_add_wall(WalkController& controller, Record& record);
    static Status walk_clear_obstacles(WalkController& controller, Record& record);
    static Status walk_avoid(WalkController& controller, Record& record);
    static Status walk_carry(WalkController& controller, Record& record);
    static Status walk_spare_errand_after(WalkController& controller, Record& record);
    static Status walk_set(WalkController& controller, Record& record);
    static Status bml_realize(Character& controller, Record& record);
    static Status bml_read(BmlController& controller, Record& record);
    static Status bml_voice(BmlController& controller, Record& record);
    static Status bml_collect(BmlController& controller, Record& record);
    static Status bml_set(BmlController& controller, Record& record);
    static Status emotion_feel(EmotionController& controller, Record& record);
    static Status emotion_impulse(EmotionController& controller, Record& record);
    static Status emotion_calm(EmotionController& controller, Record& record);
    static Status emotion_set(EmotionController& controller, Record& record);
    static Status gesture_wave(GestureController& controller, Record& record);
    static Status gesture_shrug(GestureController& controller, Record& record);
    static Status gesture_beat(GestureController& controller, Record& record);
    static Status gesture_nod(GestureController& controller, Record& record);
    static Status gesture_shake(GestureController& controller, Record& record);
    static Status gesture_tilt(GestureController& controller, Record& record);
    static Status gesture_sign(GestureController& controller, Record& record);
    static Status gesture_shape(GestureController& controller, Record& record);
    static Status gesture_stop(GestureController& controller, Record& record);
    static Status gesture_set(GestureController& controller, Record& record);
    static Status gaze_look_at(GazeController& controller, Record& record);
    static Status gaze_track(GazeController& controller, Record& record);
    static Status gaze_stop(GazeController& controller, Record& record);
    static Status gaze_glance(GazeController& controller, Record& record);
    static Status gaze_set(GazeController& controller, Record& record);
    static Status point_at(PointController& controller, Record& record);
    static Status point_reach(PointController& controller, Record& record);
    static Status point_stop(PointController& controller, Record& record);
    static Status point_set(PointController& controller, Record& record);
    static Status face_express(FaceController& controller, Record& record);
    static Status face_relax(FaceController& controller, Record& record);
    static Status face_define(FaceController& controller, Record& record);
    static Status face_set(FaceController& controller, Record& record);
    static Status speech_say(SpeechController& controller, Record& record);
    static Status speech_say_text(SpeechController& controller, Record& record);
    static Status speech_queue(SpeechController& controller, Record& record);
    static Status speech_begin(SpeechController& controller, Record& record);
    static Status speech_append(SpeechController& controller, Record& record);
    static Status speech_listen(SpeechController& controller, Record& record);
    static Status speech_hear(SpeechController& controller, Record& record);
    static Status speech_finish(SpeechController& controller, Record& record);
    static Status speech_stop(SpeechController& controller, Record& record);
    static Status speech_pause(SpeechController& controller, Record& record);
    static Status speech_resume(SpeechController& controller, Record& record);
    static Status speech_seek(SpeechController& controller, Record& record);
    static Status speech_sync(SpeechController& controller, Record& record);
    static Status speech_map_phone(SpeechController& controller, Record& record);
    static Status speech_reset_map(SpeechController& controller, Record& record);
    static Status speech_set(SpeechController& controller, Record& record);
    static Status blink_now(BlinkController& controller, Record& record);
    static Status blink_wink(BlinkController& controller, Record& record);
    static Status blink_set(BlinkController& controller, Record& record);
};

}  // namespace mien
MIEN_EXACT_END
