// Generated from mien/generated/EventKind.hx. Do not edit.

namespace Mien
{
    /// <summary>What a MotionEvent reports. Compare by name: the numbers shift as controllers are added.</summary>
    public enum EventKind
    {
        /// <summary>No event is waiting.</summary>
        Nothing,
        /// <summary>A word has begun. The value is its index in the script's words.</summary>
        ActWord,
        /// <summary>A mark tag has been reached. <c>MarkName</c> gives its name from the value.</summary>
        ActMark,
        /// <summary>A clip has reached its last frame.</summary>
        ClipsEnd,
        /// <summary>A clip or a pose was stopped, or another took its place.</summary>
        ClipsInterruption,
        /// <summary>It has reached its point, or faced it, and both feet are down.</summary>
        WalkArrival,
        /// <summary>Another command, a root sample or being switched off ended it early.</summary>
        WalkInterruption,
        /// <summary>
        /// It has given up: no way leads to its point, a cliff is in the way, or others have long barred it.
        /// </summary>
        WalkObstruction,
        /// <summary>A block has been scheduled.</summary>
        BmlPrediction,
        /// <summary>A block has begun.</summary>
        BmlBlockStart,
        /// <summary>A behaviour has reached a sync point.</summary>
        BmlSyncPoint,
        /// <summary>A block is over, or has been replaced.</summary>
        BmlBlockEnd,
        /// <summary>Something cannot be done as it was asked for: see <c>Problem</c>.</summary>
        BmlWarning,
        /// <summary>
        /// A speech has begun: start its sound. The value counts the <c>Voice</c> commands from 1, and is 0 if it had
        /// none.
        /// </summary>
        BmlSpeech,
        /// <summary>Its <c>Name</c> has changed. The value is the new name's place in <c>Emotions</c>.</summary>
        EmotionChange,
        /// <summary>A gesture's stroke has landed. The value is its Move.</summary>
        GestureStroke,
        /// <summary>A gesture is over, or another has taken its place. The value is its Move.</summary>
        GestureEnd,
        /// <summary>A hand has got there. The value is its Hand.</summary>
        PointStroke,
        /// <summary>A hand is back, or has been given another place. The value is its Hand.</summary>
        PointEnd,
        /// <summary>A line has begun.</summary>
        SpeechStart,
        /// <summary>A line has finished, been stopped, or given way to another.</summary>
        SpeechEnd,
        /// <summary>
        /// What was just given has phones that the map lacks. They show as a slack mouth: see <c>UnknownPhones</c>.
        /// </summary>
        SpeechUnknownPhone,
        /// <summary>
        /// What was just given is in a script or a language with no spelling rules here, so its mouth is a guess.
        /// </summary>
        SpeechGuess,
        /// <summary>Someone has begun to speak in the audio that it listens to.</summary>
        SpeechVoiceStart,
        /// <summary>They have fallen silent.</summary>
        SpeechVoiceEnd,
        /// <summary>A stressed syllable sounds in the audio that it listens to.</summary>
        SpeechStress,
        /// <summary>What was just given has phones that outlast its <c>AudioSeconds</c>, and they were cut.</summary>
        SpeechOverrun,
        /// <summary>
        /// What was just given has phones that are not in order of their starts, and they were sorted.
        /// </summary>
        SpeechUnordered,
    }
}
