// Generated from mien/generated/EventKind.hx. Do not edit.

/** What a MotionEvent reports. Compare by name: the numbers shift as controllers are added. */
export const EventKind = Object.freeze({
  /** No event is waiting. */
  Nothing: 0,
  /** A word has begun. The value is its index in the script's words. */
  ActWord: 1,
  /** A mark tag has been reached. `markName` gives its name from the value. */
  ActMark: 2,
  /** A clip has reached its last frame. */
  ClipsEnd: 3,
  /** A clip or a pose was stopped, or another took its place. */
  ClipsInterruption: 4,
  /** It has reached its point, or faced it, and both feet are down. */
  WalkArrival: 5,
  /** Another command, a root sample or being switched off ended it early. */
  WalkInterruption: 6,
  /** It has given up: no way leads to its point, a cliff is in the way, or others have long barred it. */
  WalkObstruction: 7,
  /** A block has been scheduled. */
  BmlPrediction: 8,
  /** A block has begun. */
  BmlBlockStart: 9,
  /** A behaviour has reached a sync point. */
  BmlSyncPoint: 10,
  /** A block is over, or has been replaced. */
  BmlBlockEnd: 11,
  /** Something cannot be done as it was asked for: see `problem`. */
  BmlWarning: 12,
  /** A speech has begun: start its sound. The value counts the `_voice` commands from 1, and is 0 if it had none. */
  BmlSpeech: 13,
  /** Its `name` has changed. The value is the new name's place in `emotions`. */
  EmotionChange: 14,
  /** A gesture's stroke has landed. The value is its Move. */
  GestureStroke: 15,
  /** A gesture is over, or another has taken its place. The value is its Move. */
  GestureEnd: 16,
  /** A hand has got there. The value is its Hand. */
  PointStroke: 17,
  /** A hand is back, or has been given another place. The value is its Hand. */
  PointEnd: 18,
  /** A line has begun. */
  SpeechStart: 19,
  /** A line has finished, been stopped, or given way to another. */
  SpeechEnd: 20,
  /** What was just given has phones that the map lacks. They show as a slack mouth: see `unknownPhones`. */
  SpeechUnknownPhone: 21,
  /** What was just given is in a script or a language with no spelling rules here, so its mouth is a guess. */
  SpeechGuess: 22,
  /** Someone has begun to speak in the audio that it listens to. */
  SpeechVoiceStart: 23,
  /** They have fallen silent. */
  SpeechVoiceEnd: 24,
  /** A stressed syllable sounds in the audio that it listens to. */
  SpeechStress: 25,
  /** What was just given has phones that outlast its `audioSeconds`, and they were cut. */
  SpeechOverrun: 26,
  /** What was just given has phones that are not in order of their starts, and they were sorted. */
  SpeechUnordered: 27,
});
