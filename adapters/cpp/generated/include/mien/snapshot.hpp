// Generated from mien/generated/Snapshot.hx. Do not edit.
#pragma once

#include "mien/support.hpp"

MIEN_EXACT_BEGIN
namespace mien {

class ActController;
class Bands;
class Frames;
class Levels;
class Network;
class Shaper;
class Accents;
class Attention;
class Aversion;
class BehaviourController;
class Breath;
class ConfidenceController;
class Cues;
class Delivery;
class Feedback;
class History;
class Interests;
class Moment;
class Stresses;
class Gait;
class Ground;
class HeightGrid;
class HostController;
class IdleController;
class Patch;
class Probes;
class Route;
class WalkController;
class ClipsController;
class Deck;
class Playing;
class Controller;
class EventQueue;
class Manner;
class Stage;
class EmotionController;
class Posture;
class BlinkController;
class FaceController;
class Look;
class MoodFace;
class GazeController;
class HeadTurn;
class Target;
class Fingers;
class GestureArm;
class GestureController;
class GestureTrack;
class Glide;
class PointController;
class PointingArm;
class Mark;
class Script;
class ScriptWord;
class RandomStream;
class Spring;
class Figure;
class Record;
class Feed;
class Hearing;
class LineQueue;
class Mouth;
class PhoneMap;
class Playhead;
class SpeechController;
class Track;
class Cycle;
class Excerpt;
class Steps;
class StrideController;
class Tread;

/// Stores each field of each controller under its own key in a Record, or reads it back.
class MIEN_CLASS_API Snapshot {
public:
    static void of_stage(Record& record, std::string key, Stage& it);
    static void of_figure(Record& record, std::string key, Figure& it);
    static void of_manner(Record& record, std::string key, Manner& it);
    static void of_act_controller(Record& record, std::string key, ActController& it);
    static void of_controller(Record& record, std::string key, Controller& it);
    static void of_random_stream(Record& record, std::string key, RandomStream& it);
    static void of_event_queue(Record& record, std::string key, EventQueue& it);
    static void of_script(Record& record, std::string key, Script& it);
    static void of_script_word(Record& record, std::string key, ScriptWord& it);
    static void of_mark(Record& record, std::string key, Mark& it);
    static void of_host_controller(Record& record, std::string key, HostController& it);
    static void of_behaviour_controller(Record& record, std::string key, BehaviourController& it);
    static void of_history(Record& record, std::string key, History& it);
    static void of_moment(Record& record, std::string key, Moment& it);
    static void of_accents(Record& record, std::string key, Accents& it);
    static void of_stresses(Record& record, std::string key, Stresses& it);
    static void of_delivery(Record& record, std::string key, Delivery& it);
    static void of_spring(Record& record, std::string key, Spring& it);
    static void of_breath(Record& record, std::string key, Breath& it);
    static void of_attention(Record& record, std::string key, Attention& it);
    static void of_aversion(Record& record, std::string key, Aversion& it);
    static void of_interests(Record& record, std::string key, Interests& it);
    static void of_feedback(Record& record, std::string key, Feedback& it);
    static void of_confidence_controller(Record& record, std::string key, ConfidenceController& it);
    static void of_cues(Record& record, std::string key, Cues& it);
    static void of_idle_controller(Record& record, std::string key, IdleController& it);
    static void of_clips_controller(Record& record, std::string key, ClipsController& it);
    static void of_deck(Record& record, std::string key, Deck& it);
    static void of_playing(Record& record, std::string key, Playing& it);
    static void of_stride_controller(Record& record, std::string key, StrideController& it);
    static void of_cycle(Record& record, std::string key, Cycle& it);
    static void of_excerpt(Record& record, std::string key, Excerpt& it);
    static void of_tread(Record& record, std::string key, Tread& it);
    static void of_steps(Record& record, std::string key, Steps& it);
    static void of_walk_controller(Record& record, std::string key, WalkController& it);
    static void of_route(Record& record, std::string key, Route& it);
    static void of_gait(Record& record, std::string key, Gait& it);
    static void of_ground(Record& record, std::string key, Ground& it);
    static void of_height_grid(Record& record, std::string key, HeightGrid& it);
    static void of_probes(Record& record, std::string key, Probes& it);
    static void of_patch(Record& record, std::string key, Patch& it);
    static void of_emotion_controller(Record& record, std::string key, EmotionController& it);
    static void of_posture(Record& record, std::string key, Posture& it);
    static void of_gesture_controller(Record& record, std::string key, GestureController& it);
    static void of_gesture_arm(Record& record, std::string key, GestureArm& it);
    static void of_gesture_track(Record& record, std::string key, GestureTrack& it);
    static void of_glide(Record& record, std::string key, Glide& it);
    static void of_fingers(Record& record, std::string key, Fingers& it);
    static void of_gaze_controller(Record& record, std::string key, GazeController& it);
    static void of_target(Record& record, std::string key, Target& it);
    static void of_head_turn(Record& record, std::string key, HeadTurn& it);
    static void of_point_controller(Record& record, std::string key, PointController& it);
    static void of_pointing_arm(Record& record, std::string key, PointingArm& it);
    static void of_face_controller(Record& record, std::string key, FaceController& it);
    static void of_look(Record& record, std::string key, Look& it);
    static void of_mood_face(Record& record, std::string key, MoodFace& it);
    static void of_speech_controller(Record& record, std::string key, SpeechController& it);
    static void of_phone_map(Record& record, std::string key, PhoneMap& it);
    static void of_track(Record& record, std::string key, Track& it);
    static void of_feed(Record& record, std::string key, Feed& it);
    static void of_hearing(Record& record, std::string key, Hearing& it);
    static void of_bands(Record& record, std::string key, Bands& it);
    static void of_levels(Record& record, std::string key, Levels& it);
    static void of_network(Record& record, std::string key, Network& it);
    static void of_shaper(Record& record, std::string key, Shaper& it);
    static void of_frames(Record& record, std::string key, Frames& it);
    static void of_line_queue(Record& record, std::string key, LineQueue& it);
    static void of_playhead(Record& record, std::string key, Playhead& it);
    static void of_mouth(Record& record, std::string key, Mouth& it);
    static void of_blink_controller(Record& record, std::string key, BlinkController& it);
};

}  // namespace mien
MIEN_EXACT_END
