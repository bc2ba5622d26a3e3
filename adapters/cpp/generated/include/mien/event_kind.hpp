// Generated from mien/generated/EventKind.hx. Do not edit.
#pragma once

namespace mien {

/// What a MotionEvent reports. Compare by name: the numbers shift as controllers are added.
enum class EventKind {
    /// No event is waiting.
    Nothing,
    /// A word has begun. The value is its index in the script's words.
    ActWord,
    /// A mark tag has been reached. `mark_name` gives its name from the value.
    ActMark,
    /// A clip has reached its last frame.
    ClipsEnd,
    /// A clip or a pose was stopped, or another took its place.
    ClipsInterruption,
    /// It has reached its point, or faced it, and both feet are down.
    WalkArrival,
    /// Another command, a root sample or being switched off ended it early.
    WalkInterruption,
    /// It has given up: no way leads to its point, a cliff is in the way, or others have long barred it.
    WalkObstruction,
    /// A block has been scheduled.
    BmlPrediction,
    /// A block has begun.
    BmlBlockStart,
    /// A behaviour has reached a sync point.
    BmlSyncPoint,
    /// A block is over, or has been replaced.
    BmlBlockEnd,
    /// Something cannot be done as it was asked for: see `problem`.
    BmlWarning,
    /// A speech has begun: start its sound. The value counts the `voice` commands from 1, and is 0 if it had none.
    BmlSpeech,
    /// Its `name` has changed. The value is the new name's place in `emotions`.
    EmotionChange,
    /// A gesture's stroke has landed. The value is its Move.
    GestureStroke,
    /// A gesture is over, or another has taken its place. The value is its Move.
    GestureEnd,
    /// A hand has got there. The value is its Hand.
    PointStroke,
    /// A hand is back, or has been given another place. The value is its Hand.
    PointEnd,
    /// A line has begun.
    SpeechStart,
    /// A line has finished, been stopped, or given way to another.
    SpeechEnd,
    /// What was just given has phones that the map lacks. They show as a slack mouth: see `unknown_phones`.
    SpeechUnknownPhone,
    /// What was just given is in a script or a language with no spelling rules here, so its mouth is a guess.
    SpeechGuess,
    /// Someone has begun to speak in the audio that it listens to.
    SpeechVoiceStart,
    /// They have fallen silent.
    SpeechVoiceEnd,
    /// A stressed syllable sounds in the audio that it listens to.
    SpeechStress,
    /// What was just given has phones that outlast its `audio_seconds`, and they were cut.
    SpeechOverrun,
    /// What was just given has phones that are not in order of their starts, and they were sorted.
    SpeechUnordered,
};

}  // namespace mien
