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
  /** Its `name` has changed. The value is the new name's place in `emotions`. */
  EmotionChange: 8,
  /** A gesture's stroke has landed. The value is its Move. */
  GestureStroke: 9,
  /** A gesture is over, or another has taken its place. The value is its Move. */
  GestureEnd: 10,
  /** A hand has got there. The value is its Hand. */
  PointStroke: 11,
  /** A hand is back, or has been given another place. The value is its Hand. */
  PointEnd: 12,
  /** A line has begun. */
  SpeechStart: 13,
  /** A line has finished, been stopped, or given way to another. */
  SpeechEnd: 14,
  /** What was just given has phones that the map lacks. They show as a slack mouth: see `unknownPhones`. */
  SpeechUnknownPhone: 15,
  /** What was just given is in a script or a language with no spelling rules here, so its mouth is a guess. */
  SpeechGuess: 16,
  /** Someone has begun to speak in the audio that it listens to. */
  SpeechVoiceStart: 17,
  /** They have fallen silent. */
  SpeechVoiceEnd: 18,
  /** A stressed syllable sounds in the audio that it listens to. */
  SpeechStress: 19,
  /** What was just given has phones that outlast its `audioSeconds`, and they were cut. */
  SpeechOverrun: 20,
  /** What was just given has phones that are not in order of their starts, and they were sorted. */
  SpeechUnordered: 21,
});
