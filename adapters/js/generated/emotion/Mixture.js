// Generated from mien/emotion/Mixture.hx. Do not edit.
import { Places } from "./Places.js";
import { Feelings } from "../face/Feelings.js";
import { Scalar } from "../math/Scalar.js";
import { Vec3 } from "../math/Vec3.js";

/** An expression drops out of a blend when it is this many times as remote as the nearest. */
const REACH = 5.0;

/** Past the threshold, the strength comes in over this much more. */
const ONSET = 0.1;

/**
 * How much of each of the twelve expressions a point of pleasure (x), arousal (y) and dominance (z) holds.
 *
 * Its direction chooses among them, and its length is their strength. So an emotion fades without becoming another.
 */
export class Mixture {
  static NEUTRAL = new Mixture(Vec3.ZERO, -1, 0.0, 0.0);

  constructor(direction, nearest, least, gain) {
    this.direction = direction;
    /** The expression that it holds most of, or -1 if none. */
    this.nearest = nearest;
    /** The remoteness of that one. */
    this.least = least;
    this.gain = gain;
  }

  static of(point, threshold) {
    const size = point.length();
    if (size < 1e-6)
      return Mixture.NEUTRAL;
    const heading = point.scaled(1.0 / size);
    let best = 0;
    let smallest = 3.0;
    for (let i = 0; i < Feelings.COUNT; i++) {
      const gap = Mixture._remoteness(heading, i);
      if (gap < smallest) {
        best = i;
        smallest = gap;
      }
    }
    const unscaled = new Mixture(heading, best, smallest, 1.0);
    let sum = 0.0;
    let fullSize = 0.0;
    for (let i = 0; i < Feelings.COUNT; i++) {
      const part = unscaled.share(i);
      sum += part;
      fullSize += part * Places.POINTS[i].length();
    }
    const strength = Math.min(size * sum / fullSize, 1.0);
    const shown = strength * Scalar.smoothstep(strength, threshold, threshold + ONSET);
    return shown > 0.0 ? new Mixture(heading, best, smallest, shown / sum) : Mixture.NEUTRAL;
  }

  /** From 0 to 1. The twelve sum to no more than 1. */
  share(index) {
    return this.nearest < 0 ? 0.0
      : this.gain * Math.max(0.0, this.least / Mixture._remoteness(this.direction, index) - 1.0 / REACH);
  }

  /** One less the cosine of the angle to an expression, and never zero. */
  static _remoteness(heading, index) {
    return 1.000001 - heading.dot(Places.POINTS[index]) / Places.POINTS[index].length();
  }
}
