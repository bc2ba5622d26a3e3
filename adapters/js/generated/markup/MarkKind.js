// Generated from mien/markup/MarkKind.hx. Do not edit.

/** The tag that a Mark came from. */
export const MarkKind = Object.freeze({
  /** `<mark>`, which only tells the host. */
  Signal: 0,
  Expression: 1,
  Emotion: 2,
  Gaze: 3,
  Gesture: 4,
  Point: 5,
  Reach: 6,
  Shape: 7,
  Clip: 8,
  Brows: 9,
  Walk: 10,
  Turn: 11,
  Context: 12,
});
