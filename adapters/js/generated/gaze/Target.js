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
    const most = 2.0 * 1.7453292519943295 /* Target.FASTEST_PURSUIT */ * Math.max(elapsed, 0.002);
    const continues = elapsed <= longestGap && Target.areWithin(point.minus(eye), this._position.minus(eye), most);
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

  /** Whether two directions are no more than `angle` apart. Well inside it, their tangent settles that. */
  static areWithin(a, b, angle) {
    const across = a.cross(b);
    const bound = 0.99 * angle * a.dot(b);
    return (bound > 0.0 && across.dot(across) < bound * bound) || a.angleTo(b) <= angle;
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
