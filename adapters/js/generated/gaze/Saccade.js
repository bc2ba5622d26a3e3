// Generated from mien/gaze/Saccade.hx. Do not edit.
import { Stage } from "../control/Stage.js";
import { Scalar } from "../math/Scalar.js";
import { Vec3 } from "../math/Vec3.js";

/**
 * The share of the time spent speeding up, and again slowing down. It makes the peak speed 1.32 times the mean,
 * which fits the measured durations and the measured peak speeds at once.
 */
const RAMP = 0.24;

/** One jump of the eyes, from a point that they were holding. */
export class Saccade {
  static NONE = new Saccade(Stage.LONG_AGO, 0.0, Vec3.ZERO, 0.0, 0.0);

  constructor(start, amplitude, origin, originSide, originHold) {
    this.start = start;
    this.amplitude = amplitude;
    this.origin = origin;
    /** The side, by its sign, on which `origin` counts if it is behind. */
    this.originSide = originSide;
    /** How far gaze had taken over the eyes when it began, from 0 to 1. */
    this.originHold = originHold;
  }

  /** The main sequence: 21 ms, and 2.2 ms more for each degree. */
  end() {
    return this.start + 0.021 + 0.0022 * this.amplitude / 0.017453292519943295 /* Trig.DEGREE */;
  }

  /** The share of the way covered. */
  progress(time) {
    const t = Scalar.ramp(time, this.start, this.end());
    const edge = Math.min(t, 1.0 - t);
    const covered = (edge < RAMP ? 0.5 * edge * edge / RAMP : edge - 0.5 * RAMP) / (1.0 - RAMP);
    return t < 0.5 ? covered : 1.0 - covered;
  }

  /** The eyes converge more slowly than they jump. */
  vergenceProgress(time) {
    const left = 1.0 - Scalar.ramp(time, this.start, this.start + 0.35);
    return 1.0 - left * left * left;
  }
}
