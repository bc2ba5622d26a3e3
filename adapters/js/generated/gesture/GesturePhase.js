// Generated from mien/gesture/GesturePhase.hx. Do not edit.

/** How far a gesture has got. */
export const GesturePhase = Object.freeze({
  Rest: 0,
  Preparation: 1,
  Stroke: 2,
  Hold: 3,
  Retraction: 4,
});
