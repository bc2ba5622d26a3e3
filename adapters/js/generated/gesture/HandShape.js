// Generated from mien/gesture/HandShape.hx. Do not edit.

/** What the fingers do. */
export const HandShape = Object.freeze({
  Relaxed: 0,
  /** Fingers straight and spread. */
  Open: 1,
  /** Fingers straight and together. */
  Flat: 2,
  Fist: 3,
  Point: 4,
  ThumbsUp: 5,
  /** Two fingers in a V. */
  Victory: 6,
  /** The tips of the thumb and the index finger together. */
  Pinch: 7,
  /** Curved, as round a ball. */
  Cupped: 8,
});
