// Generated from mien/gesture/Hand.hx. Do not edit.

/** Which of the character's own hands to use. */
export const Hand = Object.freeze({
  /** Whichever suits: the nearer one, or one that is free. */
  Auto: 0,
  Left: 1,
  Right: 2,
  Both: 3,
});
