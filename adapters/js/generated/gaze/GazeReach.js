// Generated from mien/gaze/GazeReach.hx. Do not edit.

/** How much of the body turns for a look. */
export const GazeReach = Object.freeze({
  /** As the settings have it. */
  Usual: 0,
  Eyes: 1,
  /** The head faces the target squarely, on a still torso. */
  Head: 2,
  /** The same, and the torso helps with a wide turn. */
  Torso: 3,
});
