// Generated from mien/gaze/Target.hx. Do not edit.
import { Stage } from "../control/Stage.js";
import { Scalar } from "../math/Scalar.js";
import { Trig } from "../math/Trig.js";
import { Vec3 } from "../math/Vec3.js";

/** A point in the world, known from samples that may come at any rate. */
export class Target {
  /** Smooth pursuit cannot keep up with more than this many radians a second. */
  static FASTEST_PURSUIT = 100.0 * Trig.DEGREE;

  _position = Vec3.ZERO;
  _velocity = Vec3.ZERO;
  _sampled = Stage.LONG_AGO;
  _gap = 0.0;

  /**
   * Takes a sample, and returns whether it continues a movement that an eye at `eye` could follow. It does not if
   * more than `longestGap` seconds have passed.
   */
  sample(point, time, longestGap, eye) {
    const elapsed = time - this._sampled;
    const jump = point.minus(eye).angleTo(this._position.minus(eye));
    const continues = elapsed <= longestGap && jump <= 2.0 * Target.FASTEST_PURSUIT * Math.max(elapsed, 0.002);
    if (!continues) {
      this._velocity = Vec3.ZERO;
    } else if (elapsed >= 0.001) {
      this._velocity = point.minus(this._position).scaled(1.0 / elapsed);
      this._gap = elapsed;
    }
    this._position = point;
    this._sampled = time;
    return continues;
  }

  /** Makes the next sample count as a new target. */
  forget() {
    this._sampled = Stage.LONG_AGO;
  }

  /** Where it should be by then. Once a sample is overdue, the guess returns to the last one given. */
  at(time) {
    const elapsed = time - this._sampled;
    const overdue = 1.5 * this._gap + 2.0 * 0.016666666666666666 /* Stage.TICK */;
    const lead = Math.min(elapsed, overdue) * (1.0 - Scalar.ramp(elapsed, overdue, 2.0 * overdue));
    return this._position.plus(this._velocity.scaled(lead));
  }
}
