// Generated from mien/gesture/Move.hx. Do not edit.

/** A kind of gesture. It is the value of the gesture's events. */
export const Move = Object.freeze({
  Wave: 0,
  Shrug: 1,
  Beat: 2,
  Nod: 3,
  Shake: 4,
  Tilt: 5,
  /** A hand raised to show its shape. */
  Sign: 6,
});
