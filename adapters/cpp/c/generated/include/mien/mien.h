/* Generated from the controllers' metadata. Do not edit.

   Mien's C API, in C99. Metres and seconds, right-handed, +Y up. Text is UTF-8 and ends in a zero byte.

   A function returns MIEN_STATUS_OK, or changes nothing and returns the reason. Results come through its last
   parameter. What a result points to belongs to the handle that was asked, and lasts until that handle is next
   asked for the same kind of thing, or is destroyed. Handles may be destroyed in any order, and destroying NULL does
   nothing. One thread at a time may use a handle, though any number may share a rig. */
#ifndef MIEN_H
#define MIEN_H

#include <stdbool.h>
#include <stdint.h>

#ifdef __cplusplus
extern "C" {
#endif

/* Every number below keeps its meaning in later releases. */

/* How a command ended. Unless it is Ok, the command changed nothing. */
typedef int32_t mien_status;
enum {
    MIEN_STATUS_OK = 0, /* Done. */
    MIEN_STATUS_OUT_OF_RANGE = 1, /* A number is not finite, or lies outside its range. */
    MIEN_STATUS_TIME_REVERSED = 2, /* Time cannot run backwards. */
    MIEN_STATUS_UNKNOWN_NAME = 3, /* A name is not known. */
    MIEN_STATUS_MISSING_ARGUMENT = 4, /* A required argument is missing. */
    MIEN_STATUS_MALFORMED = 5, /* An argument has the wrong kind or number of values. */
    MIEN_STATUS_WRONG_LENGTH = 6, /* A list is empty, or longer than its limit. */
    MIEN_STATUS_OUT_OF_ORDER = 7, /* A phone ends before it starts. */
    MIEN_STATUS_DAMAGED = 8, /* This is not a snapshot, or it has been cut short or altered. */
    MIEN_STATUS_NEWER_VERSION = 9, /* It was saved by a newer Mien. */
    MIEN_STATUS_NOT_OPEN = 10, /* No line is open to add this to. Call `begin` first for timings, or `listen` for audio. */
    MIEN_STATUS_MISSING_CLIP = 11, /* The snapshot needs a clip that this character has not been given. Add it first. */
    MIEN_STATUS_NO_STEPS = 12, /* A clip has no left and right step that walk forward, or that turn the way it is meant to. */
    MIEN_STATUS_NULL_ARGUMENT = -1, /* A pointer is NULL. */
    MIEN_STATUS_BUSY = -2, /* A callback tried to change the character that called it. */
    MIEN_STATUS_FAILED = -3 /* Memory ran out, or a callback threw. Destroy the handle, which may be half changed. */
};

/* What an event reports. Each number comes from its name, so new controllers move none. */
typedef int32_t mien_event_kind;
enum {
    /* A word has begun. The value is its index in the script's words. */
    MIEN_EVENT_ACT_WORD = 1338662283,
    /* A mark tag has been reached. `mark_name` gives its name from the value. */
    MIEN_EVENT_ACT_MARK = 1783618283,
    /* A clip has reached its last frame. */
    MIEN_EVENT_CLIPS_END = 277721213,
    /* A clip or a pose was stopped, or another took its place. */
    MIEN_EVENT_CLIPS_INTERRUPTION = 870297761,
    /* It has reached its point, or faced it, and both feet are down. */
    MIEN_EVENT_WALK_ARRIVAL = 96858053,
    /* Another command, a root sample or being switched off ended it early. */
    MIEN_EVENT_WALK_INTERRUPTION = 366124474,
    /* It has given up: no way leads to its point, a cliff is in the way, or others have long barred it. */
    MIEN_EVENT_WALK_OBSTRUCTION = 1766299482,
    /* A block has been scheduled. */
    MIEN_EVENT_BML_PREDICTION = 1507199621,
    /* A block has begun. */
    MIEN_EVENT_BML_BLOCK_START = 1357529377,
    /* A behaviour has reached a sync point. */
    MIEN_EVENT_BML_SYNC_POINT = 1048255684,
    /* A block is over, or has been replaced. */
    MIEN_EVENT_BML_BLOCK_END = 1476566472,
    /* Something cannot be done as it was asked for: see `problem`. */
    MIEN_EVENT_BML_WARNING = 1286557881,
    /* A speech has begun: start its sound. The value counts the `voice` commands from 1, and is 0 if it had none. */
    MIEN_EVENT_BML_SPEECH = 944467369,
    /* Its `name` has changed. The value is the new name's place in `emotions`. */
    MIEN_EVENT_EMOTION_CHANGE = 24723119,
    /* A gesture's stroke has landed. The value is its Move. */
    MIEN_EVENT_GESTURE_STROKE = 1198322774,
    /* A gesture is over, or another has taken its place. The value is its Move. */
    MIEN_EVENT_GESTURE_END = 1386874060,
    /* A hand has got there. The value is its Hand. */
    MIEN_EVENT_POINT_STROKE = 720402323,
    /* A hand is back, or has been given another place. The value is its Hand. */
    MIEN_EVENT_POINT_END = 11761361,
    /* A line has begun. */
    MIEN_EVENT_SPEECH_START = 1977200457,
    /* A line has finished, been stopped, or given way to another. */
    MIEN_EVENT_SPEECH_END = 1470114675,
    /* What was just given has phones that the map lacks. They show as a slack mouth: see `unknown_phones`. */
    MIEN_EVENT_SPEECH_UNKNOWN_PHONE = 1406913965,
    /* What was just given is in a script or a language with no spelling rules here, so its mouth is a guess. */
    MIEN_EVENT_SPEECH_GUESS = 1483994448,
    /* Someone has begun to speak in the audio that it listens to. */
    MIEN_EVENT_SPEECH_VOICE_START = 578708690,
    /* They have fallen silent. */
    MIEN_EVENT_SPEECH_VOICE_END = 1150915869,
    /* A stressed syllable sounds in the audio that it listens to. */
    MIEN_EVENT_SPEECH_STRESS = 16725203,
    /* What was just given has phones that outlast its `audio_seconds`, and they were cut. */
    MIEN_EVENT_SPEECH_OVERRUN = 1123180860,
    /* What was just given has phones that are not in order of their starts, and they were sorted. */
    MIEN_EVENT_SPEECH_UNORDERED = 1116672009,
    /* No event is waiting. */
    MIEN_EVENT_NOTHING = 0
};

/* The layers, in the order in which they combine. Their numbers also come from their names. */
typedef int32_t mien_layer;
enum {
    MIEN_LAYER_HOST = 1863695555,
    MIEN_LAYER_IDLE = 2081823275,
    MIEN_LAYER_CLIPS = 162804960,
    MIEN_LAYER_GAIT = 231045956,
    MIEN_LAYER_GESTURE = 1815970732,
    MIEN_LAYER_GAZE = 110762532,
    MIEN_LAYER_EXPRESSION = 393041361,
    MIEN_LAYER_SPEECH = 223864001,
    MIEN_LAYER_BLINK = 1945746137
};

/* The bits of a controller's mask. */
enum {
    MIEN_PART_LIDS = 1,
    MIEN_PART_EYES = 2,
    MIEN_PART_MOUTH = 4,
    MIEN_PART_UPPER_FACE = 8,
    MIEN_PART_HEAD = 16,
    MIEN_PART_TORSO = 32,
    MIEN_PART_LEFT_ARM = 64,
    MIEN_PART_RIGHT_ARM = 128,
    MIEN_PART_LEGS = 256,
    MIEN_PART_ALL = 511
};

/* A character's part in a conversation. */
typedef int32_t mien_role;
enum {
    MIEN_ROLE_IDLE = 0,
    MIEN_ROLE_LISTENING = 1,
    MIEN_ROLE_THINKING = 2,
    MIEN_ROLE_SPEAKING = 3
};

/* Where on the body a clip plays. A clip takes over from the one before it on its track, and plays beside those on
   others. Head takes in the face. Ambient is the whole body, beneath all others; it loops, and waits for Body. */
typedef int32_t mien_clip_track;
enum {
    MIEN_CLIP_TRACK_BODY = 0,
    MIEN_CLIP_TRACK_ARMS = 1,
    MIEN_CLIP_TRACK_LEFT_ARM = 2,
    MIEN_CLIP_TRACK_RIGHT_ARM = 3,
    MIEN_CLIP_TRACK_HEAD = 4,
    MIEN_CLIP_TRACK_AMBIENT = 5
};

/* Which of the character's own hands to use. */
typedef int32_t mien_hand;
enum {
    MIEN_HAND_AUTO = 0,
    MIEN_HAND_LEFT = 1,
    MIEN_HAND_RIGHT = 2,
    MIEN_HAND_BOTH = 3
};

/* What the fingers do. */
typedef int32_t mien_hand_shape;
enum {
    MIEN_HAND_SHAPE_RELAXED = 0,
    MIEN_HAND_SHAPE_OPEN = 1,
    MIEN_HAND_SHAPE_FLAT = 2,
    MIEN_HAND_SHAPE_FIST = 3,
    MIEN_HAND_SHAPE_POINT = 4,
    MIEN_HAND_SHAPE_THUMBS_UP = 5,
    MIEN_HAND_SHAPE_VICTORY = 6,
    MIEN_HAND_SHAPE_PINCH = 7,
    MIEN_HAND_SHAPE_CUPPED = 8
};

/* The humanoid bones of VRM 1.0. A parent comes before its children. */
typedef int32_t mien_bone;
enum {
    MIEN_BONE_HIPS = 0,
    MIEN_BONE_SPINE = 1,
    MIEN_BONE_CHEST = 2,
    MIEN_BONE_UPPER_CHEST = 3,
    MIEN_BONE_NECK = 4,
    MIEN_BONE_HEAD = 5,
    MIEN_BONE_LEFT_EYE = 6,
    MIEN_BONE_RIGHT_EYE = 7,
    MIEN_BONE_JAW = 8,
    MIEN_BONE_LEFT_UPPER_LEG = 9,
    MIEN_BONE_LEFT_LOWER_LEG = 10,
    MIEN_BONE_LEFT_FOOT = 11,
    MIEN_BONE_LEFT_TOES = 12,
    MIEN_BONE_RIGHT_UPPER_LEG = 13,
    MIEN_BONE_RIGHT_LOWER_LEG = 14,
    MIEN_BONE_RIGHT_FOOT = 15,
    MIEN_BONE_RIGHT_TOES = 16,
    MIEN_BONE_LEFT_SHOULDER = 17,
    MIEN_BONE_LEFT_UPPER_ARM = 18,
    MIEN_BONE_LEFT_LOWER_ARM = 19,
    MIEN_BONE_LEFT_HAND = 20,
    MIEN_BONE_RIGHT_SHOULDER = 21,
    MIEN_BONE_RIGHT_UPPER_ARM = 22,
    MIEN_BONE_RIGHT_LOWER_ARM = 23,
    MIEN_BONE_RIGHT_HAND = 24,
    MIEN_BONE_LEFT_THUMB_METACARPAL = 25,
    MIEN_BONE_LEFT_THUMB_PROXIMAL = 26,
    MIEN_BONE_LEFT_THUMB_DISTAL = 27,
    MIEN_BONE_LEFT_INDEX_PROXIMAL = 28,
    MIEN_BONE_LEFT_INDEX_INTERMEDIATE = 29,
    MIEN_BONE_LEFT_INDEX_DISTAL = 30,
    MIEN_BONE_LEFT_MIDDLE_PROXIMAL = 31,
    MIEN_BONE_LEFT_MIDDLE_INTERMEDIATE = 32,
    MIEN_BONE_LEFT_MIDDLE_DISTAL = 33,
    MIEN_BONE_LEFT_RING_PROXIMAL = 34,
    MIEN_BONE_LEFT_RING_INTERMEDIATE = 35,
    MIEN_BONE_LEFT_RING_DISTAL = 36,
    MIEN_BONE_LEFT_LITTLE_PROXIMAL = 37,
    MIEN_BONE_LEFT_LITTLE_INTERMEDIATE = 38,
    MIEN_BONE_LEFT_LITTLE_DISTAL = 39,
    MIEN_BONE_RIGHT_THUMB_METACARPAL = 40,
    MIEN_BONE_RIGHT_THUMB_PROXIMAL = 41,
    MIEN_BONE_RIGHT_THUMB_DISTAL = 42,
    MIEN_BONE_RIGHT_INDEX_PROXIMAL = 43,
    MIEN_BONE_RIGHT_INDEX_INTERMEDIATE = 44,
    MIEN_BONE_RIGHT_INDEX_DISTAL = 45,
    MIEN_BONE_RIGHT_MIDDLE_PROXIMAL = 46,
    MIEN_BONE_RIGHT_MIDDLE_INTERMEDIATE = 47,
    MIEN_BONE_RIGHT_MIDDLE_DISTAL = 48,
    MIEN_BONE_RIGHT_RING_PROXIMAL = 49,
    MIEN_BONE_RIGHT_RING_INTERMEDIATE = 50,
    MIEN_BONE_RIGHT_RING_DISTAL = 51,
    MIEN_BONE_RIGHT_LITTLE_PROXIMAL = 52,
    MIEN_BONE_RIGHT_LITTLE_INTERMEDIATE = 53,
    MIEN_BONE_RIGHT_LITTLE_DISTAL = 54
};

/* The 52 ARKit blend shapes, then the 15 Oculus visemes. Left and right are the character's own. */
typedef int32_t mien_channel;
enum {
    MIEN_CHANNEL_EYE_BLINK_LEFT = 0,
    MIEN_CHANNEL_EYE_LOOK_DOWN_LEFT = 1,
    MIEN_CHANNEL_EYE_LOOK_IN_LEFT = 2,
    MIEN_CHANNEL_EYE_LOOK_OUT_LEFT = 3,
    MIEN_CHANNEL_EYE_LOOK_UP_LEFT = 4,
    MIEN_CHANNEL_EYE_SQUINT_LEFT = 5,
    MIEN_CHANNEL_EYE_WIDE_LEFT = 6,
    MIEN_CHANNEL_EYE_BLINK_RIGHT = 7,
    MIEN_CHANNEL_EYE_LOOK_DOWN_RIGHT = 8,
    MIEN_CHANNEL_EYE_LOOK_IN_RIGHT = 9,
    MIEN_CHANNEL_EYE_LOOK_OUT_RIGHT = 10,
    MIEN_CHANNEL_EYE_LOOK_UP_RIGHT = 11,
    MIEN_CHANNEL_EYE_SQUINT_RIGHT = 12,
    MIEN_CHANNEL_EYE_WIDE_RIGHT = 13,
    MIEN_CHANNEL_JAW_FORWARD = 14,
    MIEN_CHANNEL_JAW_LEFT = 15,
    MIEN_CHANNEL_JAW_RIGHT = 16,
    MIEN_CHANNEL_JAW_OPEN = 17,
    MIEN_CHANNEL_MOUTH_CLOSE = 18,
    MIEN_CHANNEL_MOUTH_FUNNEL = 19,
    MIEN_CHANNEL_MOUTH_PUCKER = 20,
    MIEN_CHANNEL_MOUTH_LEFT = 21,
    MIEN_CHANNEL_MOUTH_RIGHT = 22,
    MIEN_CHANNEL_MOUTH_SMILE_LEFT = 23,
    MIEN_CHANNEL_MOUTH_SMILE_RIGHT = 24,
    MIEN_CHANNEL_MOUTH_FROWN_LEFT = 25,
    MIEN_CHANNEL_MOUTH_FROWN_RIGHT = 26,
    MIEN_CHANNEL_MOUTH_DIMPLE_LEFT = 27,
    MIEN_CHANNEL_MOUTH_DIMPLE_RIGHT = 28,
    MIEN_CHANNEL_MOUTH_STRETCH_LEFT = 29,
    MIEN_CHANNEL_MOUTH_STRETCH_RIGHT = 30,
    MIEN_CHANNEL_MOUTH_ROLL_LOWER = 31,
    MIEN_CHANNEL_MOUTH_ROLL_UPPER = 32,
    MIEN_CHANNEL_MOUTH_SHRUG_LOWER = 33,
    MIEN_CHANNEL_MOUTH_SHRUG_UPPER = 34,
    MIEN_CHANNEL_MOUTH_PRESS_LEFT = 35,
    MIEN_CHANNEL_MOUTH_PRESS_RIGHT = 36,
    MIEN_CHANNEL_MOUTH_LOWER_DOWN_LEFT = 37,
    MIEN_CHANNEL_MOUTH_LOWER_DOWN_RIGHT = 38,
    MIEN_CHANNEL_MOUTH_UPPER_UP_LEFT = 39,
    MIEN_CHANNEL_MOUTH_UPPER_UP_RIGHT = 40,
    MIEN_CHANNEL_BROW_DOWN_LEFT = 41,
    MIEN_CHANNEL_BROW_DOWN_RIGHT = 42,
    MIEN_CHANNEL_BROW_INNER_UP = 43,
    MIEN_CHANNEL_BROW_OUTER_UP_LEFT = 44,
    MIEN_CHANNEL_BROW_OUTER_UP_RIGHT = 45,
    MIEN_CHANNEL_CHEEK_PUFF = 46,
    MIEN_CHANNEL_CHEEK_SQUINT_LEFT = 47,
    MIEN_CHANNEL_CHEEK_SQUINT_RIGHT = 48,
    MIEN_CHANNEL_NOSE_SNEER_LEFT = 49,
    MIEN_CHANNEL_NOSE_SNEER_RIGHT = 50,
    MIEN_CHANNEL_TONGUE_OUT = 51,
    MIEN_CHANNEL_VISEME_SIL = 52,
    MIEN_CHANNEL_VISEME_PP = 53,
    MIEN_CHANNEL_VISEME_FF = 54,
    MIEN_CHANNEL_VISEME_TH = 55,
    MIEN_CHANNEL_VISEME_DD = 56,
    MIEN_CHANNEL_VISEME_KK = 57,
    MIEN_CHANNEL_VISEME_CH = 58,
    MIEN_CHANNEL_VISEME_SS = 59,
    MIEN_CHANNEL_VISEME_NN = 60,
    MIEN_CHANNEL_VISEME_RR = 61,
    MIEN_CHANNEL_VISEME_AA = 62,
    MIEN_CHANNEL_VISEME_E = 63,
    MIEN_CHANNEL_VISEME_I = 64,
    MIEN_CHANNEL_VISEME_O = 65,
    MIEN_CHANNEL_VISEME_U = 66
};

/* The character's own left or right. */
typedef int32_t mien_side;
enum {
    MIEN_SIDE_LEFT = 0,
    MIEN_SIDE_RIGHT = 1
};

/* What a line's symbols are: phones in some spelling, the visemes of some tool, words or characters. */
typedef int32_t mien_alphabet;
enum {
    MIEN_ALPHABET_AUTO = 0,
    MIEN_ALPHABET_ARPABET = 1,
    MIEN_ALPHABET_IPA = 2,
    MIEN_ALPHABET_SAMPA = 3,
    MIEN_ALPHABET_ROMAJI = 4,
    MIEN_ALPHABET_PINYIN = 5,
    MIEN_ALPHABET_OCULUS = 6,
    MIEN_ALPHABET_AZURE = 7,
    MIEN_ALPHABET_SAPI = 8,
    MIEN_ALPHABET_POLLY = 9,
    MIEN_ALPHABET_RHUBARB = 10,
    MIEN_ALPHABET_PAPAGAYO = 11,
    MIEN_ALPHABET_WORDS = 12,
    MIEN_ALPHABET_CHARACTERS = 13
};

/* What a line's mouth shapes were worked out from. */
typedef int32_t mien_speech_source;
enum {
    MIEN_SPEECH_SOURCE_PHONES = 0,
    MIEN_SPEECH_SOURCE_VISEMES = 1,
    MIEN_SPEECH_SOURCE_SPELLING = 2,
    MIEN_SPEECH_SOURCE_GUESS = 3,
    MIEN_SPEECH_SOURCE_AUDIO = 4
};

/* The 15 Oculus mouth shapes, in the order of their channels. */
typedef int32_t mien_viseme;
enum {
    MIEN_VISEME_SIL = 0,
    MIEN_VISEME_PP = 1,
    MIEN_VISEME_FF = 2,
    MIEN_VISEME_TH = 3,
    MIEN_VISEME_DD = 4,
    MIEN_VISEME_KK = 5,
    MIEN_VISEME_CH = 6,
    MIEN_VISEME_SS = 7,
    MIEN_VISEME_NN = 8,
    MIEN_VISEME_RR = 9,
    MIEN_VISEME_AA = 10,
    MIEN_VISEME_E = 11,
    MIEN_VISEME_I = 12,
    MIEN_VISEME_O = 13,
    MIEN_VISEME_U = 14
};

enum { MIEN_CHANNELS = 67, MIEN_BONES = 55 };

typedef struct mien_utterance mien_utterance;
typedef struct mien_character mien_character;
typedef struct mien_clip mien_clip;
typedef struct mien_avatar mien_avatar;
typedef struct mien_rig mien_rig;
typedef struct mien_rig_pose mien_rig_pose;
typedef struct mien_overlay mien_overlay;
typedef struct mien_controller mien_controller;
typedef struct mien_mixer mien_mixer;
typedef struct mien_crowd mien_crowd;

typedef struct mien_vec3 { double x, y, z; } mien_vec3;
typedef struct mien_quat { double x, y, z, w; } mien_quat;
typedef struct mien_placement { mien_vec3 position; mien_quat rotation; } mien_placement;
typedef struct mien_phone { const char* symbol; double start, end; } mien_phone;

/* Why this thread's latest refused call was refused, in words. */
const char* mien_problem(void);

/* Plays a built-in scene. It passes if this build gives the same bits as Python. `report` is a line for a log. */
mien_status mien_self_test(bool* passes, const char** report);

/* ---- A character. Each frame: advance it, give commands, read its pose, and take its events. */

typedef struct mien_event {
    mien_event_kind kind;
    int32_t value; /* Which line or which walk it belongs to, counted from 1. */
    double time;
    const char* name; /* Such as "walk.arrival". It lasts for ever. */
} mien_event;

typedef struct mien_pose {
    double time;
    mien_placement root; /* The point on the floor under it, and the way it faces. */
    mien_vec3 hips_position; /* Relative to the root. */
    const double* face; /* A weight from 0 to 1 for each mien_channel. */
    const mien_quat* rotations; /* Each mien_bone, relative to its parent. All are the identity in the T-pose. */
    const mien_placement* world; /* Each mien_bone in the world. */
    const bool* drives_channel; /* False for what no layer touched. Leave that to your engine. */
    const bool* drives_bone;
    mien_viseme viseme; /* The one mouth to show on a face of sprites or textures. */
    bool lids_shut;
} mien_pose;

/* The same seed gives the same blinks and sway in every language. */
mien_status mien_character_create(int32_t seed, mien_character** made);
mien_status mien_character_destroy(mien_character* character);

/* Moves on to a time, up to an hour ahead. One step or many, the result is the same to the bit. */
mien_status mien_character_advance_to(mien_character* character, double seconds);
mien_status mien_character_advance(mien_character* character, double seconds);
mien_status mien_character_time(const mien_character* character, double* seconds);
mien_status mien_character_pose(mien_character* character, const mien_pose** pose);

/* Takes the oldest event not yet taken, or one of the kind MIEN_EVENT_NOTHING. */
mien_status mien_character_next_event(mien_character* character, mien_event* event);

/* Runs a command as a scenario writes it: {"do": "gaze.look_at", "point": [0, 1.6, 2]}. What it leaves out takes
   its usual value. */
mien_status mien_character_run(mien_character* character, const char* json);

/* Its whole state as text, which can be restored in any language. Controllers that you added are left out. */
mien_status mien_character_snapshot(mien_character* character, const char** text);
mien_status mien_character_restore(mien_character* character, const char* text);

/* Records its state now, and from here on each command and change of a setting. Stopping gives the text of a scenario,
   which `mien run` plays, or "" if there was no recording. */
mien_status mien_character_start_recording(mien_character* character);
mien_status mien_character_stop_recording(mien_character* character, const char** text);

/* Takes on an avatar's proportions, eye range and expressions. Any walk ends. */
mien_status mien_character_fit(mien_character* character, const mien_rig* rig);

/* Fills an utterance from the text of a baked `.utterance` file, or of MaryTTS's REALISED_DURATIONS. */
mien_status mien_utterance_read(mien_utterance* utterance, const char* text);

/* Reads the text of a `.clip` file. If it is refused, mien_problem says why. Any number of characters and threads may
   share a clip, and a character keeps those that it is given, so the handle may be destroyed at once. */
mien_status mien_clip_create(const char* text, mien_clip** made);
mien_status mien_clip_destroy(mien_clip* clip);
mien_status mien_clip_duration(const mien_clip* clip, double* seconds);

/* The likest viseme among those drawn, where bit `1 << viseme` of `available` is set for each. */
mien_status mien_viseme_nearest(mien_viseme wanted, int32_t available, mien_viseme* nearest);

/* ---- A crowd is threads that share out a list of characters. Each gets the same bits as it would alone. */

/* Runs on the thread that has just advanced the character. Give commands and take the pose here, and touch no other
   character. */
typedef void (*mien_each)(void* user, int32_t index, mien_character* character);

/* `threads`, up to 256, counts the caller's own. At 0 there is one for each processor. */
mien_status mien_crowd_create(int32_t threads, mien_crowd** made);
mien_status mien_crowd_destroy(mien_crowd* crowd);

/* Returns when all are done. None may be listed twice. One that refuses the step is left out, and the first such
   refusal is returned. `user` may be NULL. */
mien_status mien_crowd_advance(mien_crowd* crowd, mien_character* const* characters, int32_t character_count,
    double seconds, mien_each each, void* user);

/* ---- An avatar is a model's nodes at rest and its shapes' names, in glTF's axes. A rig carries poses over to it. */

typedef struct mien_rig_facts {
    int32_t node_count;
    int32_t shape_count;
    const int32_t* nodes; /* The avatar's nodes that it drives. "The rig's node k" is nodes[k]. */
    const int32_t* order; /* Each k, after those of its ancestors. */
    const bool* moves_node; /* For each k, whether it takes a position as well as a rotation. */
    const bool* drives_shape; /* For each of the avatar's shapes. */
    double metres_per_unit;
    const char* summary; /* What was bound, approximated and dropped. */
    const char* map; /* The rig map as JSON, to edit and give back. */
} mien_rig_facts;

typedef struct mien_solution {
    const mien_placement* nodes; /* For each of the rig's nodes. */
    const double* weights; /* From 0 to 1, for each of the avatar's shapes. */
    mien_placement object; /* From an overlay: where the object is in the host's world, */
    bool moves_object; /* and whether walking has moved it there. */
    mien_viseme viseme;
    bool lids_shut;
} mien_solution;

mien_status mien_avatar_create(mien_avatar** made);
mien_status mien_avatar_destroy(mien_avatar* avatar);

/* Nodes are numbered in the order given. `parent` is -1 at the top, and may be a node given later. */
mien_status mien_avatar_add_node(mien_avatar* avatar, const char* name, int32_t parent, mien_vec3 translation,
    mien_quat rotation, mien_vec3 scale, bool is_joint);

/* Meshes that share a name share a shape. */
mien_status mien_avatar_add_shape(mien_avatar* avatar, const char* name, int32_t* index);

/* Says which node is a bone, where the file or the engine knows. */
mien_status mien_avatar_assign_bone(mien_avatar* avatar, mien_bone bone, int32_t node);

/* The most degrees that its eye bones may turn each way; and whether gaze is to use shapes even so. */
mien_status mien_avatar_limit_eyes(mien_avatar* avatar, double sideways, double up, double down);
mien_status mien_avatar_set_eyes_are_shapes(mien_avatar* avatar, bool eyes_are_shapes);

/* `map` is a rig map's JSON, or "" to bind by names and shape. If the avatar is refused, mien_problem says why. */
mien_status mien_rig_create(const mien_avatar* avatar, const char* map, mien_rig** made);
mien_status mien_rig_destroy(mien_rig* rig);
mien_status mien_rig_describe(const mien_rig* rig, const mien_rig_facts** facts);

/* For a model that Mien alone moves. Each node is given relative to its parent, in the avatar's units. */
mien_status mien_rig_pose_create(const mien_rig* rig, mien_rig_pose** made);
mien_status mien_rig_pose_destroy(mien_rig_pose* rig_pose);
mien_status mien_rig_pose_solve(mien_rig_pose* rig_pose, mien_character* character, const mien_solution** solution);

/* ---- An overlay is for a model that the host moves and animates too. The object is the host's transform that carries
   the model. Nodes are in model space: the object's position and rotation, at the world's scale. */

mien_status mien_overlay_create(const mien_rig* rig, mien_overlay** made);
mien_status mien_overlay_destroy(mien_overlay* overlay);

/* Says where the object is. If the host has moved it, the character goes with it, and any walk is interrupted. */
mien_status mien_overlay_place(mien_overlay* overlay, mien_character* character, mien_placement object);

/* Give the rig's node k, and the avatar's shapes, as the host's animation left them. They last for one solve. */
mien_status mien_overlay_set_node(mien_overlay* overlay, int32_t k, mien_placement node);
mien_status mien_overlay_set_shape(mien_overlay* overlay, int32_t shape, double weight);

/* A point of the host's world, as the character's commands take it. */
mien_status mien_overlay_point(mien_overlay* overlay, mien_vec3 world, mien_vec3* point);
mien_status mien_overlay_solve(mien_overlay* overlay, mien_character* character, const mien_solution** solution);

/* ---- A controller of your own. What a callback is given lasts until it returns. */

typedef struct mien_stage {
    double now; /* The time of the pose; in a tick, its end. */
    double tick_start, tick_end; /* The latest tick. */
    double blend; /* How far `now` is through it, from 0 to 1. */
    mien_placement root;
    double gaze_shift; /* The size in radians of a gaze shift that begins on this tick, or 0. */
    bool is_speaking;
} mien_stage;

/* Moves your state on to the end of a tick of 1/60 s. */
typedef void (*mien_tick)(void* user, const mien_stage* stage, mien_controller* controller);

/* Writes your layer for `stage->now`. It must change no state, or the motion will depend on the frame rate. */
typedef void (*mien_apply)(void* user, const mien_stage* stage, mien_mixer* mixer);

/* It acts last in its layer, and `name` seeds its random stream. `user` may be NULL; it stays yours, and must last
   as long as the character does. The character owns what is made. */
mien_status mien_character_add(mien_character* character, const char* name, mien_layer layer, mien_tick tick,
    mien_apply apply, void* user, mien_controller** made);
mien_status mien_controller_set_enabled(mien_controller* controller, bool enabled);
mien_status mien_controller_set_weight(mien_controller* controller, double weight);
mien_status mien_controller_set_mask(mien_controller* controller, int32_t mask);

/* The next number of its own stream, from 0 to 1. Draw in `tick`, and never in `apply`. */
mien_status mien_controller_random(mien_controller* controller, double* value);

/* Each of these goes through the controller's weight and mask. `amount` is how far to go, from 0 to 1. */
mien_status mien_mixer_set_channel(mien_mixer* mixer, mien_channel channel, double value, double amount);
mien_status mien_mixer_add_to_channel(mien_mixer* mixer, mien_channel channel, double value);
mien_status mien_mixer_set_rotation(mien_mixer* mixer, mien_bone bone, mien_quat rotation, double amount);
mien_status mien_mixer_rotate(mien_mixer* mixer, mien_bone bone, mien_quat turn);
mien_status mien_mixer_move_hips(mien_mixer* mixer, mien_vec3 offset);

/* Where the layers so far have put a bone, in the world. */
mien_status mien_mixer_placement(mien_mixer* mixer, mien_bone bone, mien_placement* placement);

/* ---- A line to speak. In a scenario, its fields are the keys of the command. */

mien_status mien_utterance_create(mien_utterance** made);
mien_status mien_utterance_destroy(mien_utterance* record);

/* Up to 200,000 phones within four hours. They are sorted by their starts, and each ends by the next. */
mien_status mien_utterance_set_phones(mien_utterance* record, const mien_phone* phones, int32_t phones_count);

/* What the symbols are. */
mien_status mien_utterance_set_alphabet(mien_utterance* record, mien_alphabet alphabet);

/* A code such as "en" or "fr-CA", which picks the entries of the phone map that apply. */
mien_status mien_utterance_set_language(mien_utterance* record, const char* language);

/* The length of its sound, or 0 if that is not known. The line lasts as long, and phones past it are cut. */
mien_status mien_utterance_set_audio_seconds(mien_utterance* record, double audio_seconds);

/* ---- act: Performs markup: it follows the line that `speech` plays, and fires each tag at its word. It keeps the
   places and the pronunciations that markup may name. When it refuses a command, `problem` says why. */

/* Whether bad tags are dropped instead of refused, as suits a language model's output. (usually false) */
mien_status mien_act_set_lenient(mien_character* character, bool lenient);
mien_status mien_act_get_lenient(const mien_character* character, bool* value);

/* Switched off, it fades from the pose within 0.3 s. (usually true) */
mien_status mien_act_set_enabled(mien_character* character, bool enabled);
mien_status mien_act_get_enabled(const mien_character* character, bool* value);

/* How much of it shows, over the layers beneath. (0 to 1, usually 1.0) */
mien_status mien_act_set_weight(mien_character* character, double weight);
mien_status mien_act_get_weight(const mien_character* character, double* value);

/* The parts it may move, as a sum of Part bits. (0 to 511, usually 511) */
mien_status mien_act_set_mask(mien_character* character, int32_t mask);
mien_status mien_act_get_mask(const mien_character* character, int32_t* value);

/* Makes markup ready for a voice, and leaves it in `prepared`: with its pronunciations, its disfluencies and the
   tone of its emotion. Preparing that again changes nothing. */
mien_status mien_act_prepare(mien_character* character, const char* text);

/* Gives the line just given to `speech` its markup. `words` are rows of a word, its start and its end, from any
   voice or aligner. With none, the times are estimated. */
mien_status mien_act_perform(mien_character* character, const char* text,
    const mien_phone* words, int32_t words_count);

/* Prepares, mouths and performs markup with no voice, over `seconds`, or at a natural pace if that is 0. `language`
   is a code such as "en". `seconds`: 0 to 14400 s, usually 0.0. */
mien_status mien_act_say(mien_character* character, const char* text, double seconds, const char* language);

/* Names a point for tags to look at, point at and walk to, or moves it; up to 1,000. "viewer" is the audience.
   `point`: x, y, z in metres, each within 1000000 of zero. */
mien_status mien_act_place(mien_character* character, const char* name, mien_vec3 point);

/* Says how a word is spoken in a context such as "gov.military" and those under it, or with "" in all; from the day
   `since` on, such as "2010-06-30". An empty `spoken` withdraws it from that day. */
mien_status mien_act_pronounce(mien_character* character, const char* written, const char* spoken,
    const char* context, const char* since);

/* Adds the pronunciations of a lexicon file, given its contents. */
mien_status mien_act_load_lexicon(mien_character* character, const char* text);

/* Forgets every pronunciation, and returns to the root context. */
mien_status mien_act_reset_lexicon(mien_character* character);

/* Reads later lines in this context wherever no tag names one; as of a day, or with "" by the latest revisions. */
mien_status mien_act_use_context(mien_character* character, const char* name, const char* date);

/* True while a line that has a script plays. */
mien_status mien_act_is_performing(const mien_character* character, bool* value);

/* Seconds into that line, as it is heard. */
mien_status mien_act_get_position(const mien_character* character, double* value);

/* The markup that `prepare` left. */
mien_status mien_act_get_prepared(const mien_character* character, const char** value);

/* The name of the latest mark tag that was reached. */
mien_status mien_act_get_latest_mark(const mien_character* character, const char** value);

/* The place and cause of its latest command's refusal, or of the first tag that was dropped; or "". */
mien_status mien_act_get_problem(const mien_character* character, const char** value);

/* The line of the text that the problem is in, counted from 1; or 0. */
mien_status mien_act_get_problem_line(const mien_character* character, int32_t* value);

/* Its column, in characters. */
mien_status mien_act_get_problem_column(const mien_character* character, int32_t* value);

/* ---- host: The pose from the host's own animation and navigation, which every other layer builds on. A sample
   stands until the next. For the best timing, advance the character, give the samples, then read the pose. */

/* Switched off, it fades from the pose within 0.3 s. (usually true) */
mien_status mien_host_set_enabled(mien_character* character, bool enabled);
mien_status mien_host_get_enabled(const mien_character* character, bool* value);

/* How much of it shows, over the layers beneath. (0 to 1, usually 1.0) */
mien_status mien_host_set_weight(mien_character* character, double weight);
mien_status mien_host_get_weight(const mien_character* character, double* value);

/* The parts it may move, as a sum of Part bits. (0 to 511, usually 511) */
mien_status mien_host_set_mask(mien_character* character, int32_t mask);
mien_status mien_host_get_mask(const mien_character* character, int32_t* value);

/* Puts the character there, ending any walk. A later `walk` command starts from this place. `position`: x, y, z in
   metres, each within 1000000 of zero. `rotation`: a unit quaternion x, y, z, w. It allocates nothing. */
mien_status mien_host_set_root(mien_character* character, mien_vec3 position, mien_quat rotation);

/* Gives a bone's rotation relative to its parent, where the identity is the T-pose. `rotation`: a unit quaternion
   x, y, z, w. It allocates nothing. */
mien_status mien_host_set_bone(mien_character* character, mien_bone bone, mien_quat rotation);

/* Gives the position of the hips relative to the root. The standard body's rest at (0, 0.96, 0). `position`: x, y,
   z in metres, each within 1000000 of zero. It allocates nothing. */
mien_status mien_host_set_hips(mien_character* character, mien_vec3 position);

/* Gives the weight of a face channel. `value`: 0 to 1. It allocates nothing. */
mien_status mien_host_set_channel(mien_character* character, mien_channel channel, double value);

/* Forgets every sample. The character stays where it is, and stands upright. */
mien_status mien_host_release(mien_character* character);

/* ---- lod: Leaves out of the pose what cannot be seen from afar, which makes it cheaper. Every controller goes on
   ticking, so events keep their times, and back at level 0 the pose is the same to the bit as if the level had
   never changed. */

/* 0 is all of it. 1 leaves out eyes, lids and gestures' fingers; 2 expressions and lips too; 3 idle motion too. (0
   to 3, usually 0) */
mien_status mien_lod_set_level(mien_character* character, int32_t level);
mien_status mien_lod_get_level(const mien_character* character, int32_t* value);

/* Switched off, it fades from the pose within 0.3 s. (usually true) */
mien_status mien_lod_set_enabled(mien_character* character, bool enabled);
mien_status mien_lod_get_enabled(const mien_character* character, bool* value);

/* How much of it shows, over the layers beneath. (0 to 1, usually 1.0) */
mien_status mien_lod_set_weight(mien_character* character, double weight);
mien_status mien_lod_get_weight(const mien_character* character, double* value);

/* The parts it may move, as a sum of Part bits. (0 to 511, usually 511) */
mien_status mien_lod_set_mask(mien_character* character, int32_t mask);
mien_status mien_lod_get_mask(const mien_character* character, int32_t* value);

/* ---- behaviour: Nods, raises the brows, beats, breathes and looks away by itself, to suit what it says and whom
   it is with. It does nothing until a line has a script, or it is given someone or something to attend to. Commands
   to `gaze` and `gesture` win over it. */

/* Scales all of it. At 0 it only looks at its partner. (0 to 2, usually 1.0) */
mien_status mien_behaviour_set_amount(mien_character* character, double amount);
mien_status mien_behaviour_get_amount(const mien_character* character, double* value);

/* The size of its nods on new information, and of the head's shifts between phrases. (0 to 2, usually 1.0) */
mien_status mien_behaviour_set_nods(mien_character* character, double nods);
mien_status mien_behaviour_get_nods(const mien_character* character, double* value);

/* How far the brows rise on new information, questions and exclamations. (0 to 2, usually 1.0) */
mien_status mien_behaviour_set_brows(mien_character* character, double brows);
mien_status mien_behaviour_get_brows(const mien_character* character, double* value);

/* How large the beats of its hands are; under 1, they are rarer too. (0 to 2, usually 1.0) */
mien_status mien_behaviour_set_beats(mien_character* character, double beats);
mien_status mien_behaviour_get_beats(const mien_character* character, double* value);

/* How deeply it breathes in at pauses. (0 to 2, usually 1.0) */
mien_status mien_behaviour_set_breaths(mien_character* character, double breaths);
mien_status mien_behaviour_get_breaths(const mien_character* character, double* value);

/* Scales the share of time that it looks away from its partner. (0 to 2, usually 1.0) */
mien_status mien_behaviour_set_looking_away(mien_character* character, double looking_away);
mien_status mien_behaviour_get_looking_away(const mien_character* character, double* value);

/* The size of its nods while it listens. (0 to 2, usually 1.0) */
mien_status mien_behaviour_set_listener_nods(mien_character* character, double listener_nods);
mien_status mien_behaviour_get_listener_nods(const mien_character* character, double* value);

/* How often it glances at points of interest while idle. (0 to 2, usually 1.0) */
mien_status mien_behaviour_set_glances(mien_character* character, double glances);
mien_status mien_behaviour_get_glances(const mien_character* character, double* value);

/* The least time between two accents, which are the words that get a nod, the brows or a beat. (0.4 to 10 s,
   usually 0.9) */
mien_status mien_behaviour_set_accent_gap(mien_character* character, double accent_gap);
mien_status mien_behaviour_get_accent_gap(const mien_character* character, double* value);

/* The share of a long turn that it looks at its partner: 41% in people (Argyle). (0 to 1, usually 0.41) */
mien_status mien_behaviour_set_speaking_gaze(mien_character* character, double speaking_gaze);
mien_status mien_behaviour_get_speaking_gaze(const mien_character* character, double* value);

/* The share of time that it looks at its partner while listening: 75% in people (Argyle). (0 to 1, usually 0.75) */
mien_status mien_behaviour_set_listening_gaze(mien_character* character, double listening_gaze);
mien_status mien_behaviour_get_listening_gaze(const mien_character* character, double* value);

/* The share of time that it looks at its partner while thinking. Tuned by eye. (0 to 1, usually 0.24) */
mien_status mien_behaviour_set_thinking_gaze(mien_character* character, double thinking_gaze);
mien_status mien_behaviour_get_thinking_gaze(const mien_character* character, double* value);

/* Whether lines with no script get behaviour too, from the stresses of their audio or their long vowels. (usually
   false) */
mien_status mien_behaviour_set_follow_sound(mien_character* character, bool follow_sound);
mien_status mien_behaviour_get_follow_sound(const mien_character* character, bool* value);

/* Switched off, it fades from the pose within 0.3 s. (usually true) */
mien_status mien_behaviour_set_enabled(mien_character* character, bool enabled);
mien_status mien_behaviour_get_enabled(const mien_character* character, bool* value);

/* How much of it shows, over the layers beneath. (0 to 1, usually 1.0) */
mien_status mien_behaviour_set_weight(mien_character* character, double weight);
mien_status mien_behaviour_get_weight(const mien_character* character, double* value);

/* The parts it may move, as a sum of Part bits. (0 to 511, usually 511) */
mien_status mien_behaviour_set_mask(mien_character* character, int32_t mask);
mien_status mien_behaviour_get_mask(const mien_character* character, int32_t* value);

/* Gives the place of its partner's eyes, to look at and away from. Call it again whenever they move. `point`: x, y,
   z in metres, each within 1000000 of zero. It allocates nothing. */
mien_status mien_behaviour_address(mien_character* character, mien_vec3 point);

/* Listens, whenever it is not speaking: it mostly looks at its partner, and nods. */
mien_status mien_behaviour_listen(mien_character* character);

/* Thinks, until it next starts to speak: it mostly looks away. */
mien_status mien_behaviour_think(mien_character* character);

/* Reports that its partner has paused. Unless it is speaking it nods, at most every 1.5 s. */
mien_status mien_behaviour_partner_pause(mien_character* character);

/* Ends the conversation: it has no partner, is idle, and forgets what has been said. */
mien_status mien_behaviour_dismiss(mien_character* character);

/* Adds or moves one of up to 32 points that it glances at while idle. A `weight` of 0 removes it. `point`: x, y, z
   in metres, each within 1000000 of zero. `weight`: 0 to 100, usually 1.0. */
mien_status mien_behaviour_notice(mien_character* character, const char* name, mien_vec3 point, double weight);

/* Gives behaviour to the line just given to `speech`, which has no script. Its stresses are those of `phones` that
   are marked, as ˈa and AA1 are, or a lone ˈ. With none, they are its long vowels, or those heard in its audio. */
mien_status mien_behaviour_accompany(mien_character* character, const mien_phone* phones, int32_t phones_count);

/* Its part in the conversation. A line that gets no behaviour leaves it idle. */
mien_status mien_behaviour_get_role(const mien_character* character, mien_role* value);

/* ---- confidence: Shows how sure the character is of what it says, after ENGAGE; and how important and urgent that
   is. Each of the other settings is an effect at a level of 0, and shrinks in step to nothing at 1. They are tuned
   by eye. */

/* How sure it is, where no tag says. At 1 nothing shows. (0 to 1, usually 1.0) */
mien_status mien_confidence_set_level(mien_character* character, double level);
mien_status mien_confidence_get_level(const mien_character* character, double* value);

/* How much its words matter, where no tag says: slower, louder, with larger nods and more eye contact. (0 to 1,
   usually 0.0) */
mien_status mien_confidence_set_importance(mien_character* character, double importance);
mien_status mien_confidence_get_importance(const mien_character* character, double* value);

/* How pressing its words are, where no tag says: faster and higher, with wide eyes and brisk gestures. (0 to 1,
   usually 0.0) */
mien_status mien_confidence_set_urgency(mien_character* character, double urgency);
mien_status mien_confidence_get_urgency(const mien_character* character, double* value);

/* The chance of a stumble, which is a filler or a silent hesitation, at the start of a sentence. (0 to 1, usually
   0.9) */
mien_status mien_confidence_set_at_start(mien_character* character, double at_start);
mien_status mien_confidence_get_at_start(const mien_character* character, double* value);

/* The chance of a stumble before a preposition. (0 to 1, usually 0.3) */
mien_status mien_confidence_set_before_prepositions(mien_character* character, double before_prepositions);
mien_status mien_confidence_get_before_prepositions(const mien_character* character, double* value);

/* The chance of a stumble before a verb. (0 to 1, usually 0.25) */
mien_status mien_confidence_set_before_verbs(mien_character* character, double before_verbs);
mien_status mien_confidence_get_before_verbs(const mien_character* character, double* value);

/* The chance of a stumble before a noun. (0 to 1, usually 0.2) */
mien_status mien_confidence_set_before_nouns(mien_character* character, double before_nouns);
mien_status mien_confidence_get_before_nouns(const mien_character* character, double* value);

/* The chance of a stumble before a name or a long noun, the first time that a text has it. (0 to 1, usually 0.6) */
mien_status mien_confidence_set_before_new_words(mien_character* character, double before_new_words);
mien_status mien_confidence_get_before_new_words(const mien_character* character, double* value);

/* The share of stumbles that are fillers, such as "um". The rest are silent. (0 to 1, usually 0.55) */
mien_status mien_confidence_set_filler_share(mien_character* character, double filler_share);
mien_status mien_confidence_get_filler_share(const mien_character* character, double* value);

/* The mean length of a silent hesitation. (0 to 3 s, usually 0.8) */
mien_status mien_confidence_set_hesitation(mien_character* character, double hesitation);
mien_status mien_confidence_get_hesitation(const mien_character* character, double* value);

/* The share of its speed that all speech loses. (0 to 0.5, usually 0.15) */
mien_status mien_confidence_set_slowing(mien_character* character, double slowing);
mien_status mien_confidence_get_slowing(const mien_character* character, double* value);

/* The share that the words on either side of a stumble lose as well. (0 to 0.5, usually 0.15) */
mien_status mien_confidence_set_stumble_slowing(mien_character* character, double stumble_slowing);
mien_status mien_confidence_get_stumble_slowing(const mien_character* character, double* value);

/* How far the head drops. (0 to 25 degrees, usually 10.0) */
mien_status mien_confidence_set_head_drop(mien_character* character, double head_drop);
mien_status mien_confidence_get_head_drop(const mien_character* character, double* value);

/* How far the head tilts in a silent hesitation. (0 to 20 degrees, usually 9.0) */
mien_status mien_confidence_set_head_tilt(mien_character* character, double head_tilt);
mien_status mien_confidence_get_head_tilt(const mien_character* character, double* value);

/* The share of their size that automatic nods and beats lose. (0 to 1, usually 0.6) */
mien_status mien_confidence_set_nod_shrink(mien_character* character, double nod_shrink);
mien_status mien_confidence_get_nod_shrink(const mien_character* character, double* value);

/* How many times as often it blinks in a silent hesitation. At other times the change is half as great. (0.25 to 5,
   usually 2.6) */
mien_status mien_confidence_set_blink_rate(mien_character* character, double blink_rate);
mien_status mien_confidence_get_blink_rate(const mien_character* character, double* value);

/* How many times as long those blinks last. (0.5 to 3, usually 1.8) */
mien_status mien_confidence_set_blink_length(mien_character* character, double blink_length);
mien_status mien_confidence_get_blink_length(const mien_character* character, double* value);

/* How deeply it frowns during a filler. (0 to 1, usually 0.7) */
mien_status mien_confidence_set_frown(mien_character* character, double frown);
mien_status mien_confidence_get_frown(const mien_character* character, double* value);

/* How fully it puffs its cheeks in a silent hesitation, which it does at most every 5 s. (0 to 1, usually 0.7) */
mien_status mien_confidence_set_cheek_puff(mien_character* character, double cheek_puff);
mien_status mien_confidence_get_cheek_puff(const mien_character* character, double* value);

/* The strength of its anxious look, a blend of fear and anger. (0 to 1, usually 0.6) */
mien_status mien_confidence_set_anxiety(mien_character* character, double anxiety);
mien_status mien_confidence_get_anxiety(const mien_character* character, double* value);

/* How much of its time in eye contact it loses, as a share. (0 to 1, usually 0.4) */
mien_status mien_confidence_set_gaze_avoidance(mien_character* character, double gaze_avoidance);
mien_status mien_confidence_get_gaze_avoidance(const mien_character* character, double* value);

/* Switched off, it fades from the pose within 0.3 s. (usually true) */
mien_status mien_confidence_set_enabled(mien_character* character, bool enabled);
mien_status mien_confidence_get_enabled(const mien_character* character, bool* value);

/* How much of it shows, over the layers beneath. (0 to 1, usually 1.0) */
mien_status mien_confidence_set_weight(mien_character* character, double weight);
mien_status mien_confidence_get_weight(const mien_character* character, double* value);

/* The parts it may move, as a sum of Part bits. (0 to 511, usually 511) */
mien_status mien_confidence_set_mask(mien_character* character, int32_t mask);
mien_status mien_confidence_get_mask(const mien_character* character, int32_t* value);

/* ---- idle: Keeps a standing body alive: it breathes, sways over planted feet, and drifts at the head and arms.
   Tuned by eye. */

/* Scales all of it. At 0 the body is still. (0 to 3, usually 1.0) */
mien_status mien_idle_set_amount(mien_character* character, double amount);
mien_status mien_idle_get_amount(const mien_character* character, double* value);

/* People at rest take 12 to 20. (0 to 60 per minute, usually 15.0) */
mien_status mien_idle_set_breaths_per_minute(mien_character* character, double breaths_per_minute);
mien_status mien_idle_get_breaths_per_minute(const mien_character* character, double* value);

/* Switched off, it fades from the pose within 0.3 s. (usually true) */
mien_status mien_idle_set_enabled(mien_character* character, bool enabled);
mien_status mien_idle_get_enabled(const mien_character* character, bool* value);

/* How much of it shows, over the layers beneath. (0 to 1, usually 1.0) */
mien_status mien_idle_set_weight(mien_character* character, double weight);
mien_status mien_idle_get_weight(const mien_character* character, double* value);

/* The parts it may move, as a sum of Part bits. (0 to 511, usually 511) */
mien_status mien_idle_set_mask(mien_character* character, int32_t mask);
mien_status mien_idle_get_mask(const mien_character* character, int32_t* value);

/* ---- clips: Plays recorded clips and holds poses, on the whole body or on parts of it. Clips play in place, and
   never move the root. Each `play` ends in one event, whose value counts them from 1. */

/* Switched off, it fades from the pose within 0.3 s. (usually true) */
mien_status mien_clips_set_enabled(mien_character* character, bool enabled);
mien_status mien_clips_get_enabled(const mien_character* character, bool* value);

/* How much of it shows, over the layers beneath. (0 to 1, usually 1.0) */
mien_status mien_clips_set_weight(mien_character* character, double weight);
mien_status mien_clips_get_weight(const mien_character* character, double* value);

/* The parts it may move, as a sum of Part bits. (0 to 511, usually 511) */
mien_status mien_clips_set_mask(mien_character* character, int32_t mask);
mien_status mien_clips_get_mask(const mien_character* character, int32_t* value);

/* Gives a clip a name, for up to 1,024 names. A clip that had the name plays on to its end. */
mien_status mien_clips_add(mien_character* character, const char* name, const mien_clip* clip);

/* Fades a clip in over whatever its track was playing. A pose holds until it is stopped. An additive clip adds its
   motion to the others, and takes over only from another additive one. `track`: usually body. `loop`: usually
   false. `speed`: 0 to 10, usually 1.0. `weight`: 0 to 1, usually 1.0. `fade`: 0 to 10 s, usually 0.3. `additive`:
   usually false. */
mien_status mien_clips_play(mien_character* character, const char* name, mien_clip_track track, bool loop,
    double speed, double weight, double fade, bool additive);

/* Changes the speed and the weight of what a track is playing. A speed of 0 pauses it. `track`: usually body.
   `speed`: 0 to 10, usually 1.0. `weight`: 0 to 1, usually 1.0. `fade`: 0 to 10 s, usually 0.3. */
mien_status mien_clips_adjust(mien_character* character, mien_clip_track track, double speed, double weight,
    double fade);

/* Fades out every clip and pose but the ambient one. `fade`: 0 to 10 s, usually 0.3. */
mien_status mien_clips_stop(mien_character* character, double fade);

/* Fades out what one track is playing. `fade`: 0 to 10 s, usually 0.3. */
mien_status mien_clips_stop_track(mien_character* character, mien_clip_track track, double fade);

/* Whether a clip is playing or a pose is held, on any track but the ambient one. */
mien_status mien_clips_is_playing(const mien_character* character, bool* value);

/* ---- stride: Gives `walk` the limbs of your own walk and turn clips. Its commands, route, speed and events stay
   the same. */

/* Switched off, it fades from the pose within 0.3 s. (usually true) */
mien_status mien_stride_set_enabled(mien_character* character, bool enabled);
mien_status mien_stride_get_enabled(const mien_character* character, bool* value);

/* How much of it shows, over the layers beneath. (0 to 1, usually 1.0) */
mien_status mien_stride_set_weight(mien_character* character, double weight);
mien_status mien_stride_get_weight(const mien_character* character, double* value);

/* The parts it may move, as a sum of Part bits. (0 to 511, usually 511) */
mien_status mien_stride_set_mask(mien_character* character, int32_t mask);
mien_status mien_stride_get_mask(const mien_character* character, int32_t* value);

/* Walks with clips that `clips.add` has named, each of two steps or more, travelling or on the spot. With no turn
   clips it turns in plain steps. With no names at all, it walks without clips again. */
mien_status mien_stride_walk_with(mien_character* character, const char* walk, const char* left, const char* right);

/* The `walk.speed` at which the walk clip plays as it was made, or 0 if it has none. */
mien_status mien_stride_get_natural_speed(const mien_character* character, double* value);

/* ---- walk: Walks and turns, over any ground and round any obstacles that it is given. The height of each goal is
   ignored. Each `to`, `follow`, `face`, `turn` and pursuit ends in one event, whose value counts them from 1. Its
   weight and mask apply to the limbs: the root moves regardless. Switched off, it stops. */

/* A comfortable walk is 1.27 to 1.46 (Bohannon 1997). On an avatar it scales with the root of leg length. (0.1 to 2
   m/s, usually 1.35) */
mien_status mien_walk_set_speed(mien_character* character, double speed);
mien_status mien_walk_get_speed(const mien_character* character, double* value);

/* Switched off, it fades from the pose within 0.3 s. (usually true) */
mien_status mien_walk_set_enabled(mien_character* character, bool enabled);
mien_status mien_walk_get_enabled(const mien_character* character, bool* value);

/* How much of it shows, over the layers beneath. (0 to 1, usually 1.0) */
mien_status mien_walk_set_weight(mien_character* character, double weight);
mien_status mien_walk_get_weight(const mien_character* character, double* value);

/* The parts it may move, as a sum of Part bits. (0 to 511, usually 511) */
mien_status mien_walk_set_mask(mien_character* character, int32_t mask);
mien_status mien_walk_get_mask(const mien_character* character, int32_t* value);

/* Walks to a point and stops on it. `point`: x, y, z in metres, each within 1000000 of zero. */
mien_status mien_walk_to(mien_character* character, mien_vec3 point);

/* Walks through 1 to 10,000 points in turn, slowing for corners, and stops on the last. `points`: x, y, z in
   metres, each within 1000000 of zero. */
mien_status mien_walk_follow(mien_character* character, const mien_vec3* points, int32_t points_count);

/* Stops, and steps round to face a point. `point`: x, y, z in metres, each within 1000000 of zero. */
mien_status mien_walk_face(mien_character* character, mien_vec3 point);

/* Stops, and steps round by an angle to the left. `angle`: -360 to 360 degrees. */
mien_status mien_walk_turn(mien_character* character, double angle);

/* Keeps at `distance` from a moving point, which is given each frame, until another walk or `stop`. `point`: x, y,
   z in metres, each within 1000000 of zero. `distance`: 0.3 to 100 m, usually 1.2. It allocates nothing. */
mien_status mien_walk_pursue(mien_character* character, mien_vec3 point, double distance);

/* Slows to a stand. */
mien_status mien_walk_stop(mien_character* character);

/* Stands at a point at once, turned `heading` to the left of +Z. Off given ground, it sets the floor's height.
   `point`: x, y, z in metres, each within 1000000 of zero. `heading`: -360 to 360 degrees, usually 0.0. */
mien_status mien_walk_place(mien_character* character, mien_vec3 point, double heading);

/* Adds a ramp, or a platform if it is level, between the middles of its two ends. Up to 100, with the stairs.
   `start`: x, y, z in metres, each within 1000000 of zero. `end`: x, y, z in metres, each within 1000000 of zero.
   `width`: 0.1 to 10000 m. */
mien_status mien_walk_add_ramp(mien_character* character, mien_vec3 start, mien_vec3 end, double width);

/* Adds stairs, between the foot of the lowest riser and the back of the highest tread, in either order. `start`: x,
   y, z in metres, each within 1000000 of zero. `end`: x, y, z in metres, each within 1000000 of zero. `width`: 0.1
   to 10000 m. `steps`: 1 to 1000. */
mien_status mien_walk_add_stairs(mien_character* character, mien_vec3 start, mien_vec3 end, double width,
    int32_t steps);

/* Gives the ground as a grid of up to 10,000 evenly spaced points, in two or more rows of `columns` each. `points`:
   x, y, z in metres, each within 1000000 of zero. `columns`: 2 to 5000. */
mien_status mien_walk_set_heights(mien_character* character, const mien_vec3* points, int32_t points_count,
    int32_t columns);

/* Forgets the ramps, stairs, heights and probes. The floor is level, where the character stands. */
mien_status mien_walk_clear_ground(mien_character* character);

/* Answers the probe with where its ray met the ground. Only the first answer allocates. `point`: x, y, z in metres,
   each within 1000000 of zero. It allocates nothing. */
mien_status mien_walk_hit(mien_character* character, mien_vec3 point);

/* Answers that the probe's ray met nothing. It allocates nothing. */
mien_status mien_walk_miss(mien_character* character);

/* Adds a round obstacle to walk round. Up to 100, with the walls. `point`: x, y, z in metres, each within 1000000
   of zero. `radius`: 0 to 1000 m. */
mien_status mien_walk_add_obstacle(mien_character* character, mien_vec3 point, double radius);

/* Adds a straight wall with round ends, to walk round. `start`: x, y, z in metres, each within 1000000 of zero.
   `end`: x, y, z in metres, each within 1000000 of zero. `thickness`: 0 to 2000 m, usually 0.1. */
mien_status mien_walk_add_wall(mien_character* character, mien_vec3 start, mien_vec3 end, double thickness);

/* Forgets the obstacles and walls. */
mien_status mien_walk_clear_obstacles(mien_character* character);

/* Says where someone else is, each frame, to walk round them. Only the first call allocates. `id`: 0 to 1e+06.
   `point`: x, y, z in metres, each within 1000000 of zero. `radius`: 0 to 10 m, usually 0.25. It allocates nothing. */
mien_status mien_walk_avoid(mien_character* character, int32_t id, mien_vec3 point, double radius);

/* Whether it is on its way, or still coming to a stand. */
mien_status mien_walk_is_walking(const mien_character* character, bool* value);

/* Whether it would like a ray cast from `probe_start` to `probe_end`. Answer with `hit` or `miss`, or never. */
mien_status mien_walk_is_probing(const mien_character* character, bool* value);

/* The top of that ray. */
mien_status mien_walk_get_probe_start(const mien_character* character, mien_vec3* value);

/* The bottom of that ray. */
mien_status mien_walk_get_probe_end(const mien_character* character, mien_vec3* value);

/* ---- bml: Realizes the Behavior Markup Language, BML 1.0: it schedules each block, plays it, and gives the
   standard's feedback. Bad BML is not refused, but answered with a warning, as planners expect. An event's value
   counts the blocks from 1, and `collect` gives the XML of each. Switched off, it keeps time and begins nothing. */

/* Switched off, it fades from the pose within 0.3 s. (usually true) */
mien_status mien_bml_set_enabled(mien_character* character, bool enabled);
mien_status mien_bml_get_enabled(const mien_character* character, bool* value);

/* How much of it shows, over the layers beneath. (0 to 1, usually 1.0) */
mien_status mien_bml_set_weight(mien_character* character, double weight);
mien_status mien_bml_get_weight(const mien_character* character, double* value);

/* The parts it may move, as a sum of Part bits. (0 to 511, usually 511) */
mien_status mien_bml_set_mask(mien_character* character, int32_t mask);
mien_status mien_bml_get_mask(const mien_character* character, int32_t* value);

/* Schedules the blocks in a text, to start with the next frame unless their composition says otherwise. */
mien_status mien_bml_realize(mien_character* character, const char* text);

/* Leaves the text of each speech in `speeches`, for a voice to speak; or else says why not, in `problem`. */
mien_status mien_bml_read(mien_character* character, const char* text);

/* Gives the next `realize` a timed line for the speech at `index` of `speeches`: its phones, its words, or both, as
   rows of a symbol, a start and an end. `seconds` is the length of its sound, if that is known. `index`: 0 to
   100000. `alphabet`: usually auto. `seconds`: 0 to 14400 s, usually 0.0. */
mien_status mien_bml_voice(mien_character* character, int32_t index, const mien_phone* phones, int32_t phones_count,
    const mien_phone* words, int32_t words_count, mien_alphabet alphabet, const char* language, double seconds);

/* Moves the feedback that has come since the last call to `feedback`. It keeps the latest 4,096 or more. */
mien_status mien_bml_collect(mien_character* character);

/* The text of each speech in the BML last given to `read`. */
mien_status mien_bml_get_speeches_count(const mien_character* character, int32_t* value);
mien_status mien_bml_get_speeches_at(const mien_character* character, int32_t index, const char** value);

/* The messages that `collect` took, each as the standard's XML. */
mien_status mien_bml_get_feedback_count(const mien_character* character, int32_t* value);
mien_status mien_bml_get_feedback_at(const mien_character* character, int32_t index, const char** value);

/* Whether a block is playing or waiting. */
mien_status mien_bml_is_realizing(const mien_character* character, bool* value);

/* The first warning about the latest BML that it was given, with its line and column; or "". */
mien_status mien_bml_get_problem(const mien_character* character, const char** value);

/* ---- emotion: Feels pleasure, arousal and dominance, and shows them in the face, posture, gait, blink, breath and
   voice. An emotion rises, is sustained, and decays to the mood. It shows as a blend of twelve expressions: happy,
   angry, annoyed, arrogant, disappointed, indifferent, carefree, interested, surprised, frightened, tired and
   sleeping. */

/* The pleasure that it returns to: from miserable to delighted. (-1 to 1, usually 0.0) */
mien_status mien_emotion_set_mood_pleasure(mien_character* character, double mood_pleasure);
mien_status mien_emotion_get_mood_pleasure(const mien_character* character, double* value);

/* The arousal that it returns to: from asleep to frantic. (-1 to 1, usually 0.0) */
mien_status mien_emotion_set_mood_arousal(mien_character* character, double mood_arousal);
mien_status mien_emotion_get_mood_arousal(const mien_character* character, double* value);

/* The dominance that it returns to: from helpless to in command. (-1 to 1, usually 0.0) */
mien_status mien_emotion_set_mood_dominance(mien_character* character, double mood_dominance);
mien_status mien_emotion_get_mood_dominance(const mien_character* character, double* value);

/* Scales each impulse. (0 to 3, usually 1.0) */
mien_status mien_emotion_set_sensitivity(mien_character* character, double sensitivity);
mien_status mien_emotion_get_sensitivity(const mien_character* character, double* value);

/* An impulse no longer than this, once scaled, is shrugged off. (0 to 1, usually 0.0) */
mien_status mien_emotion_set_tolerance(mien_character* character, double tolerance);
mien_status mien_emotion_get_tolerance(const mien_character* character, double* value);

/* An emotion weaker than this is felt, but neither shown nor named. (0 to 0.9, usually 0.1) */
mien_status mien_emotion_set_threshold(mien_character* character, double threshold);
mien_status mien_emotion_get_threshold(const mien_character* character, double* value);

/* How long a change takes when arousal rises. (0.1 to 10 s, usually 0.4) */
mien_status mien_emotion_set_fast_transition(mien_character* character, double fast_transition);
mien_status mien_emotion_get_fast_transition(const mien_character* character, double* value);

/* How long any other change takes. (0.1 to 10 s, usually 1.2) */
mien_status mien_emotion_set_slow_transition(mien_character* character, double slow_transition);
mien_status mien_emotion_get_slow_transition(const mien_character* character, double* value);

/* How long an emotion is held once it has risen. (0 to 120 s, usually 4.0) */
mien_status mien_emotion_set_sustain(mien_character* character, double sustain);
mien_status mien_emotion_get_sustain(const mien_character* character, double* value);

/* How long it then takes to return to the mood. (0 to 120 s, usually 6.0) */
mien_status mien_emotion_set_decay(mien_character* character, double decay);
mien_status mien_emotion_get_decay(const mien_character* character, double* value);

/* How much it shows in the face. (0 to 1, usually 1.0) */
mien_status mien_emotion_set_face_amount(mien_character* character, double face_amount);
mien_status mien_emotion_get_face_amount(const mien_character* character, double* value);

/* How much it shows in the spine, the shoulders, the head and the eyes' direction. (0 to 1.5, usually 1.0) */
mien_status mien_emotion_set_posture_amount(mien_character* character, double posture_amount);
mien_status mien_emotion_get_posture_amount(const mien_character* character, double* value);

/* How much it shows in the gait, the gestures, the blinks and the breath. (0 to 1, usually 1.0) */
mien_status mien_emotion_set_manner_amount(mien_character* character, double manner_amount);
mien_status mien_emotion_get_manner_amount(const mien_character* character, double* value);

/* How much it shows in the voice's factors. (0 to 2, usually 1.0) */
mien_status mien_emotion_set_voice_amount(mien_character* character, double voice_amount);
mien_status mien_emotion_get_voice_amount(const mien_character* character, double* value);

/* Switched off, it fades from the pose within 0.3 s. (usually true) */
mien_status mien_emotion_set_enabled(mien_character* character, bool enabled);
mien_status mien_emotion_get_enabled(const mien_character* character, bool* value);

/* How much of it shows, over the layers beneath. (0 to 1, usually 1.0) */
mien_status mien_emotion_set_weight(mien_character* character, double weight);
mien_status mien_emotion_get_weight(const mien_character* character, double* value);

/* The parts it may move, as a sum of Part bits. (0 to 511, usually 511) */
mien_status mien_emotion_set_mask(mien_character* character, int32_t mask);
mien_status mien_emotion_get_mask(const mien_character* character, int32_t* value);

/* Feels one of `emotions`, in place of what it felt. It is held for `seconds`, or with 0, for `sustain`.
   `strength`: 0 to 1, usually 1.0. `seconds`: 0 to 86400 s, usually 0.0. */
mien_status mien_emotion_feel(mien_character* character, const char* name, double strength, double seconds);

/* Adds to what it feels, as a kind word or an insult would. Impulses build up, to the ends of each axis.
   `pleasure`: -2 to 2, usually 0.0. `arousal`: -2 to 2, usually 0.0. `dominance`: -2 to 2, usually 0.0. */
mien_status mien_emotion_impulse(mien_character* character, double pleasure, double arousal, double dominance);

/* Returns to the mood now. */
mien_status mien_emotion_calm(mien_character* character);

/* From -1 to 1. */
mien_status mien_emotion_get_pleasure(const mien_character* character, double* value);

/* From -1 to 1. */
mien_status mien_emotion_get_arousal(const mien_character* character, double* value);

/* From -1 to 1. */
mien_status mien_emotion_get_dominance(const mien_character* character, double* value);

/* The strongest of the twelve in what it feels, or "neutral". */
mien_status mien_emotion_get_name(const mien_character* character, const char** value);

/* A factor for the voice's speed. Like the other two, it is that of the emotion being reached. */
mien_status mien_emotion_get_voice_rate(const mien_character* character, double* value);

/* A factor for the voice's frequency. */
mien_status mien_emotion_get_voice_pitch(const mien_character* character, double* value);

/* A factor for the voice's amplitude. */
mien_status mien_emotion_get_voice_volume(const mien_character* character, double* value);

/* ---- gesture: Waves, shrugs, beats, nods, shakes and tilts, and shapes the hands, with no clips. Gestures of
   different parts overlap, and a new one takes a part over from wherever it has got to. */

/* Whether it prefers its left hand. (usually false) */
mien_status mien_gesture_set_left_handed(mien_character* character, bool left_handed);
mien_status mien_gesture_get_left_handed(const mien_character* character, bool* value);

/* Switched off, it fades from the pose within 0.3 s. (usually true) */
mien_status mien_gesture_set_enabled(mien_character* character, bool enabled);
mien_status mien_gesture_get_enabled(const mien_character* character, bool* value);

/* How much of it shows, over the layers beneath. (0 to 1, usually 1.0) */
mien_status mien_gesture_set_weight(mien_character* character, double weight);
mien_status mien_gesture_get_weight(const mien_character* character, double* value);

/* The parts it may move, as a sum of Part bits. (0 to 511, usually 511) */
mien_status mien_gesture_set_mask(mien_character* character, int32_t mask);
mien_status mien_gesture_get_mask(const mien_character* character, int32_t* value);

/* Waves a raised hand. With `seconds` at 0, as in every gesture, it takes its natural time. `hand`: usually auto.
   `amount`: 0 to 2, usually 1.0. `seconds`: 0 to 86400 s, usually 0.0. */
mien_status mien_gesture_wave(mien_character* character, mien_hand hand, double amount, double seconds);

/* Lifts the shoulders and turns the palms up. `hand`: usually auto. `amount`: 0 to 2, usually 1.0. `seconds`: 0 to
   86400 s, usually 0.0. */
mien_status mien_gesture_shrug(mien_character* character, mien_hand hand, double amount, double seconds);

/* Stresses a word with a stroke of the hand, 0.55 s from now. The hand waits a little for another. `hand`: usually
   auto. `amount`: 0 to 2, usually 1.0. */
mien_status mien_gesture_beat(mien_character* character, mien_hand hand, double amount);

/* Nods twice, or for `seconds`. `amount`: 0 to 2, usually 1.0. `seconds`: 0 to 86400 s, usually 0.0. */
mien_status mien_gesture_nod(mien_character* character, double amount, double seconds);

/* Shakes the head. `amount`: 0 to 2, usually 1.0. `seconds`: 0 to 86400 s, usually 0.0. */
mien_status mien_gesture_shake(mien_character* character, double amount, double seconds);

/* Tilts the head toward the left or the right shoulder, or else toward either. `side`: usually auto. `amount`: 0 to
   2, usually 1.0. `seconds`: 0 to 86400 s, usually 0.0. */
mien_status mien_gesture_tilt(mien_character* character, mien_hand side, double amount, double seconds);

/* Raises a hand to show a shape, such as a thumbs-up. `hand`: usually auto. `seconds`: 0 to 86400 s, usually 0.0. */
mien_status mien_gesture_sign(mien_character* character, mien_hand_shape shape, mien_hand hand, double seconds);

/* Shapes the fingers and leaves the arm alone. With `seconds` at 0 they stay so until `stop`. `hand`: usually auto.
   `seconds`: 0 to 86400 s, usually 0.0. */
mien_status mien_gesture_shape(mien_character* character, mien_hand_shape shape, mien_hand hand, double seconds);

/* Retracts every gesture, and lets go of the hands' shapes. */
mien_status mien_gesture_stop(mien_character* character);

/* Whether a gesture or a hand shape shows, or is about to. */
mien_status mien_gesture_is_gesturing(const mien_character* character, bool* value);

/* ---- gaze: Looks at a point in the world: the eyes jump first, the head follows, and then the torso. The eyes are
   aimed last, from wherever the head has ended up, so they hold their target whatever the body does. A glance wins
   over a target, and a target over automatic gaze. With none it leaves the eyes and the head alone. */

/* Whether the neck and head may turn. (usually true) */
mien_status mien_gaze_set_use_neck(mien_character* character, bool use_neck);
mien_status mien_gaze_get_use_neck(const mien_character* character, bool* value);

/* Whether the torso may turn. (usually true) */
mien_status mien_gaze_set_use_torso(mien_character* character, bool use_torso);
mien_status mien_gaze_get_use_torso(const mien_character* character, bool* value);

/* The wait before the eyes jump to a new target. People take 0.18 to 0.2 s. (0 to 1 s, usually 0.18) */
mien_status mien_gaze_set_reaction_time(mien_character* character, double reaction_time);
mien_status mien_gaze_get_reaction_time(const mien_character* character, double* value);

/* At 0 the eyes do most of a shift under 20 degrees; at 1 the head faces the target squarely. (0 to 1, usually 0.0) */
mien_status mien_gaze_set_head_alignment(mien_character* character, double head_alignment);
mien_status mien_gaze_get_head_alignment(const mien_character* character, double* value);

/* How far an eye turns to either side: about 55 in people. It turns 70% as far up and 85% as far down. (5 to 55
   degrees, usually 54.0) */
mien_status mien_gaze_set_eye_range(mien_character* character, double eye_range);
mien_status mien_gaze_get_eye_range(const mien_character* character, double* value);

/* The turn of an eye at which its eyeLook channel reads 1. Match it to the rig's shapes. (5 to 90 degrees, usually
   35.0) */
mien_status mien_gaze_set_full_look_angle(mien_character* character, double full_look_angle);
mien_status mien_gaze_get_full_look_angle(const mien_character* character, double* value);

/* Switched off, it fades from the pose within 0.3 s. (usually true) */
mien_status mien_gaze_set_enabled(mien_character* character, bool enabled);
mien_status mien_gaze_get_enabled(const mien_character* character, bool* value);

/* How much of it shows, over the layers beneath. (0 to 1, usually 1.0) */
mien_status mien_gaze_set_weight(mien_character* character, double weight);
mien_status mien_gaze_get_weight(const mien_character* character, double* value);

/* The parts it may move, as a sum of Part bits. (0 to 511, usually 511) */
mien_status mien_gaze_set_mask(mien_character* character, int32_t mask);
mien_status mien_gaze_get_mask(const mien_character* character, int32_t* value);

/* Looks at a point and keeps looking. Called every frame, it does the same as `track`. `point`: x, y, z in metres,
   each within 1000000 of zero. */
mien_status mien_gaze_look_at(mien_character* character, mien_vec3 point);

/* Gives the latest position of a moving target, to follow smoothly. Call it 10 times a second or more. `point`: x,
   y, z in metres, each within 1000000 of zero. It allocates nothing. */
mien_status mien_gaze_track(mien_character* character, mien_vec3 point);

/* Ends any look or glance, and hands the eyes and the head back. */
mien_status mien_gaze_stop(mien_character* character);

/* Looks at a point for a while, with no reaction time, and then back at whatever it was looking at. `point`: x, y,
   z in metres, each within 1000000 of zero. `seconds`: 0 to 86400 s, usually 1.0. */
mien_status mien_gaze_glance(mien_character* character, mien_vec3 point, double seconds);

/* Whether it has a target from `look_at` or `track`. */
mien_status mien_gaze_is_looking(const mien_character* character, bool* value);

/* ---- point: Points at or reaches for a place in the world. The eyes get there first, and then go back. It comes
   after gaze, which may turn the torso, so the finger holds its target whatever the body does. */

/* How long the eyes stay on the place. At 0 they are left alone. (0 to 60 s, usually 1.3) */
mien_status mien_point_set_glance_seconds(mien_character* character, double glance_seconds);
mien_status mien_point_get_glance_seconds(const mien_character* character, double* value);

/* Switched off, it fades from the pose within 0.3 s. (usually true) */
mien_status mien_point_set_enabled(mien_character* character, bool enabled);
mien_status mien_point_get_enabled(const mien_character* character, bool* value);

/* How much of it shows, over the layers beneath. (0 to 1, usually 1.0) */
mien_status mien_point_set_weight(mien_character* character, double weight);
mien_status mien_point_get_weight(const mien_character* character, double* value);

/* The parts it may move, as a sum of Part bits. (0 to 511, usually 511) */
mien_status mien_point_set_mask(mien_character* character, int32_t mask);
mien_status mien_point_get_mask(const mien_character* character, int32_t* value);

/* Points at a place within 0.7 s, for `seconds` in all, or at 0 until `stop`. Call it again as the place moves.
   `point`: x, y, z in metres, each within 1000000 of zero. `hand`: usually auto. `seconds`: 0 to 86400 s, usually
   0.0. */
mien_status mien_point_at(mien_character* character, mien_vec3 point, mien_hand hand, double seconds);

/* As `at`, but puts an open palm on the place, or as near to it as the arm goes. `point`: x, y, z in metres, each
   within 1000000 of zero. `hand`: usually auto. `seconds`: 0 to 86400 s, usually 0.0. */
mien_status mien_point_reach(mien_character* character, mien_vec3 point, mien_hand hand, double seconds);

/* Lowers that hand, or else both. `hand`: usually both. */
mien_status mien_point_stop(mien_character* character, mien_hand hand);

/* Whether an arm is out, or on its way out or back. */
mien_status mien_point_is_pointing(const mien_character* character, bool* value);

/* ---- face: Shows expressions, up to 16 at once. Each takes its channels part of the remaining way to 1, so none
   passes it. Built in are happiness, sadness, surprise, fear, anger, disgust and contempt, and the emotion
   controller's twelve. A fitted avatar adds its own, such as MB-Lab's fe_ shapes and a VRM's custom expressions,
   and `define` adds more. Either takes the place of one of the twelve that has its name. */

/* Switched off, it fades from the pose within 0.3 s. (usually true) */
mien_status mien_face_set_enabled(mien_character* character, bool enabled);
mien_status mien_face_get_enabled(const mien_character* character, bool* value);

/* How much of it shows, over the layers beneath. (0 to 1, usually 1.0) */
mien_status mien_face_set_weight(mien_character* character, double weight);
mien_status mien_face_get_weight(const mien_character* character, double* value);

/* The parts it may move, as a sum of Part bits. (0 to 511, usually 511) */
mien_status mien_face_set_mask(mien_character* character, int32_t mask);
mien_status mien_face_get_mask(const mien_character* character, int32_t* value);

/* Rises to a strength, holds it, and decays. Given again, it goes on from where it is. `strength`: 0 to 1, usually
   1.0. `rise`: 0 to 60 s, usually 0.3. `sustain`: 0 to 86400 s, usually 2.0. `decay`: 0 to 60 s, usually 0.6. */
mien_status mien_face_express(mien_character* character, const char* name, double strength, double rise,
    double sustain, double decay);

/* Lets every expression decay now. `seconds`: 0 to 60 s, usually 0.5. */
mien_status mien_face_relax(mien_character* character, double seconds);

/* Sets one channel of an expression, new or built in, for when it is next shown. It keeps up to 4,096. `weight`: 0
   to 1. */
mien_status mien_face_define(mien_character* character, const char* name, mien_channel channel, double weight);

/* ---- speech: Moves the mouth to timed phones, visemes or words, to plain text, or to audio. It plays no sound:
   start the audio with the line, and report its clock to `sync`. Every line has one end event, and one start event
   unless it is dropped from the queue. An event's value counts the lines from 1, in the order in which they were
   given. */

/* How widely the mouth moves. The lips still meet for p, b and m at any value. (0 to 1.5, usually 1.0) */
mien_status mien_speech_set_articulation(mien_character* character, double articulation);
mien_status mien_speech_get_articulation(const mien_character* character, double* value);

/* How long after its clock the sound is heard, as through wireless headphones. The mouth waits as long. (-0.25 to 1
   s, usually 0.0) */
mien_status mien_speech_set_latency(mien_character* character, double latency);
mien_status mien_speech_get_latency(const mien_character* character, double* value);

/* Switched off, it fades from the pose within 0.3 s. (usually true) */
mien_status mien_speech_set_enabled(mien_character* character, bool enabled);
mien_status mien_speech_get_enabled(const mien_character* character, bool* value);

/* How much of it shows, over the layers beneath. (0 to 1, usually 1.0) */
mien_status mien_speech_set_weight(mien_character* character, double weight);
mien_status mien_speech_get_weight(const mien_character* character, double* value);

/* The parts it may move, as a sum of Part bits. (0 to 511, usually 511) */
mien_status mien_speech_set_mask(mien_character* character, int32_t mask);
mien_status mien_speech_get_mask(const mien_character* character, int32_t* value);

/* Starts a line now, in place of any other and of the queue. It may hold up to 1,000 different phones. */
mien_status mien_speech_say(mien_character* character, const mien_utterance* record);

/* As `say`, for a text with no timings: it is spread over `seconds`, or at a natural pace if that is 0. `language`
   is a code such as "en". `seconds`: 0 to 14400 s, usually 0.0. */
mien_status mien_speech_say_text(mien_character* character, const char* text, double seconds, const char* language);

/* Starts a line when those before it have ended, or now if there are none. Up to 30 may wait. */
mien_status mien_speech_queue(mien_character* character, const mien_utterance* record);

/* Starts a line now whose timings are still to come, through `append`. It lasts until `finish` at the least. */
mien_status mien_speech_begin(mien_character* character);

/* Adds to the line from `begin`, with times that count from the start of that line. Pieces may come in any order,
   and one that is late delays nothing. Once the line has been stopped, they are dropped. */
mien_status mien_speech_append(mien_character* character, const mien_utterance* record);

/* Starts a line now whose audio comes through `hear`. It plays from the first audio on, and waits if it runs dry. A
   `microphone`'s line always shows the newest audio instead. It lasts until `finish` at the least. `sample_rate`:
   8000 to 48000 Hz. `microphone`: usually false. */
mien_status mien_speech_listen(mien_character* character, int32_t sample_rate, bool microphone);

/* Adds mono audio to the line from `listen`, in pieces of any size; an hour of it at most, unless it is a
   microphone's. Once the line has been stopped, it is dropped. Only a microphone's is sure to allocate nothing.
   `samples`: mono audio from -1 to 1, so divide 16-bit numbers by 32768. */
mien_status mien_speech_hear(mien_character* character, const double* samples, int32_t samples_count);

/* Says that no more will come of the line from `begin` or `listen`. It ends once what it has is played. */
mien_status mien_speech_finish(mien_character* character);

/* Ends the line now, and those in the queue. The mouth is at rest within 0.2 s. */
mien_status mien_speech_stop(mien_character* character);

/* Holds the line where it is, with the mouth at rest, until `resume`. */
mien_status mien_speech_pause(mien_character* character);

/* Goes on from where `pause` held the line. */
mien_status mien_speech_resume(mien_character* character);

/* Moves to a place in the line. Past its end, the line ends. `seconds`: 0 to 14400 s. */
mien_status mien_speech_seek(mien_character* character, double seconds);

/* Reports how far the line's audio has played. Call it every frame: the mouth waits while the value stands still,
   and follows it when it jumps. It does nothing while the line is paused, or once it has ended. `seconds`: 0 to
   14400 s. It allocates nothing. */
mien_status mien_speech_sync(mien_character* character, double seconds);

/* Gives a phone a look of its own in later lines of one language, or of all if `language` is empty. A `glide` other
   than sil is a second shape that it moves on to. The map holds up to 4,096 entries. `strength`: 0 to 1, usually
   1.0. `glide`: usually sil. */
mien_status mien_speech_map_phone(mien_character* character, const char* phone, mien_viseme viseme,
    const char* language, double strength, mien_viseme glide);

/* Forgets every `map_phone`. */
mien_status mien_speech_reset_map(mien_character* character);

/* True from a line's start event until its end event. */
mien_status mien_speech_is_speaking(const mien_character* character, bool* value);

/* Whether the line is held by `pause`. */
mien_status mien_speech_is_paused(const mien_character* character, bool* value);

/* Whether someone is speaking in the audio that it listens to. */
mien_status mien_speech_is_voiced(const mien_character* character, bool* value);

/* The symbols of the latest line or piece that the map lacks, each once. */
mien_status mien_speech_get_unknown_phones_count(const mien_character* character, int32_t* value);
mien_status mien_speech_get_unknown_phones_at(const mien_character* character, int32_t index, const char** value);

/* The alphabet that the latest line or piece was read in. */
mien_status mien_speech_get_alphabet(const mien_character* character, mien_alphabet* value);

/* What the mouth shapes of the latest line or piece came from. */
mien_status mien_speech_get_source(const mien_character* character, mien_speech_source* value);

/* Seconds into the current line, or 0 when there is none. */
mien_status mien_speech_get_position(const mien_character* character, double* value);

/* ---- blink: Blinks by itself, on large gaze shifts and on command, and moves the lids with the eyes. Switched
   off, it finishes the blink it is in and starts no more of its own; its commands still work. */

/* The mean rate at rest: 17 (Bentivoglio et al. 1997). At 0 it never blinks by itself. (0 to 60 per minute, usually
   17.0) */
mien_status mien_blink_set_blinks_per_minute(mien_character* character, double blinks_per_minute);
mien_status mien_blink_get_blinks_per_minute(const mien_character* character, double* value);

/* How many times as often it blinks while speaking: 26 a minute against 17 (the same study). (0 to 3, usually 1.53) */
mien_status mien_blink_set_speaking_factor(mien_character* character, double speaking_factor);
mien_status mien_blink_get_speaking_factor(const mien_character* character, double* value);

/* The share of spontaneous blinks that do not shut the eye: 53% (Ousler et al. 2014). (0 to 1, usually 0.53) */
mien_status mien_blink_set_partial_share(mien_character* character, double partial_share);
mien_status mien_blink_get_partial_share(const mien_character* character, double* value);

/* The chance of a blink on a gaze shift of 33 degrees or more; 97% is the ceiling (Evinger et al. 1994). (0 to 1,
   usually 0.7) */
mien_status mien_blink_set_gaze_shift_chance(mien_character* character, double gaze_shift_chance);
mien_status mien_blink_get_gaze_shift_chance(const mien_character* character, double* value);

/* How closely the lids follow the eyes' pitch: one to one (Becker and Fuchs 1988). (0 to 1, usually 1.0) */
mien_status mien_blink_set_lid_follow(mien_character* character, double lid_follow);
mien_status mien_blink_get_lid_follow(const mien_character* character, double* value);

/* Switched off, it fades from the pose within 0.3 s. (usually true) */
mien_status mien_blink_set_enabled(mien_character* character, bool enabled);
mien_status mien_blink_get_enabled(const mien_character* character, bool* value);

/* How much of it shows, over the layers beneath. (0 to 1, usually 1.0) */
mien_status mien_blink_set_weight(mien_character* character, double weight);
mien_status mien_blink_get_weight(const mien_character* character, double* value);

/* The parts it may move, as a sum of Part bits. (0 to 511, usually 511) */
mien_status mien_blink_set_mask(mien_character* character, int32_t mask);
mien_status mien_blink_get_mask(const mien_character* character, int32_t* value);

/* Blinks fully with both eyes. */
mien_status mien_blink_now(mien_character* character);

/* Shuts one eye for a while. `side`: usually left. `seconds`: 0 to 60 s, usually 0.25. */
mien_status mien_blink_wink(mien_character* character, mien_side side, double seconds);

/* Whether either lid is in a blink or a wink. */
mien_status mien_blink_is_blinking(const mien_character* character, bool* value);

#ifdef __cplusplus
}
#endif
#endif
