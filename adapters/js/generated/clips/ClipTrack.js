// Generated from mien/clips/ClipTrack.hx. Do not edit.

/**
 * Where on the body a clip plays. A clip takes over from the one before it on its track, and plays beside those on
 * others. Head takes in the face. Ambient is the whole body, beneath all others; it loops, and waits for Body.
 */
export const ClipTrack = Object.freeze({
  Body: 0,
  Arms: 1,
  LeftArm: 2,
  RightArm: 3,
  Head: 4,
  Ambient: 5,
});
