// Generated from the controllers' metadata. Do not edit.
#pragma once

#include "mien/mien.h"
#include "mien/mien.hpp"

struct mien_utterance {
    mien::Utterance core;
};

namespace mien::c {

/// C's number for each EventKind.
inline constexpr mien_event_kind kEventKinds[] = {
    MIEN_EVENT_NOTHING,
    MIEN_EVENT_ACT_WORD,
    MIEN_EVENT_ACT_MARK,
    MIEN_EVENT_CLIPS_END,
    MIEN_EVENT_CLIPS_INTERRUPTION,
    MIEN_EVENT_WALK_ARRIVAL,
    MIEN_EVENT_WALK_INTERRUPTION,
    MIEN_EVENT_WALK_OBSTRUCTION,
    MIEN_EVENT_BML_PREDICTION,
    MIEN_EVENT_BML_BLOCK_START,
    MIEN_EVENT_BML_SYNC_POINT,
    MIEN_EVENT_BML_BLOCK_END,
    MIEN_EVENT_BML_WARNING,
    MIEN_EVENT_BML_SPEECH,
    MIEN_EVENT_EMOTION_CHANGE,
    MIEN_EVENT_GESTURE_STROKE,
    MIEN_EVENT_GESTURE_END,
    MIEN_EVENT_POINT_STROKE,
    MIEN_EVENT_POINT_END,
    MIEN_EVENT_SPEECH_START,
    MIEN_EVENT_SPEECH_END,
    MIEN_EVENT_SPEECH_UNKNOWN_PHONE,
    MIEN_EVENT_SPEECH_GUESS,
    MIEN_EVENT_SPEECH_VOICE_START,
    MIEN_EVENT_SPEECH_VOICE_END,
    MIEN_EVENT_SPEECH_STRESS,
    MIEN_EVENT_SPEECH_OVERRUN,
    MIEN_EVENT_SPEECH_UNORDERED,
};

/// C's number for each Layer.
inline constexpr Table<mien_layer, 9> kLayers{{
    MIEN_LAYER_HOST,
    MIEN_LAYER_IDLE,
    MIEN_LAYER_CLIPS,
    MIEN_LAYER_GAIT,
    MIEN_LAYER_GESTURE,
    MIEN_LAYER_GAZE,
    MIEN_LAYER_EXPRESSION,
    MIEN_LAYER_SPEECH,
    MIEN_LAYER_BLINK,
}};

/// What each Status means.
inline constexpr const char* kReasons[] = {
    "Done.",
    "A number is not finite, or lies outside its range.",
    "Time cannot run backwards.",
    "A name is not known.",
    "A required argument is missing.",
    "An argument has the wrong kind or number of values.",
    "A list is empty, or longer than its limit.",
    "A phone ends before it starts.",
    "This is not a snapshot, or it has been cut short or altered.",
    "It was saved by a newer Mien.",
    "No line is open to add this to. Call `begin` first for timings, or `listen` for audio.",
    "The snapshot needs a clip that this character has not been given. Add it first.",
    "A clip has no left and right step that walk forward, or that turn the way it is meant to.",
};

}  // namespace mien::c
