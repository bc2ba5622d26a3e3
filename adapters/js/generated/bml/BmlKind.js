// Generated from mien/bml/BmlKind.hx. Do not edit.

/** What a behaviour does. A shift has the kind of its passing form. */
export const BmlKind = Object.freeze({
  Wait: 0,
  Speech: 1,
  Face: 2,
  Gaze: 3,
  Gesture: 4,
  Head: 5,
  Pointing: 6,
  HeadDirection: 7,
  Locomotion: 8,
  /** A posture, or a gesture that is a clip. */
  Clips: 9,
});
