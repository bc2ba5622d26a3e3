// Generated from mien/math/Trig.hx. Do not edit.
import * as support from "../support.js";

const QUARTER_HIGH = 1.5707963267341256;
const QUARTER_LOW = 6.077100506506192e-11;

/** Most angles are under this, where the nearest quarter turn is none. */
const NEAR_ZERO = 0.78;

/** Trigonometry in radians, good to 1e-12. Each platform's own differs in the last bits, so we do not use it. */
export class Trig {
  static PI = 3.141592653589793;

  /** One degree, in radians. */
  static DEGREE = Trig.PI / 180.0;

  static sin(angle) {
    return Math.abs(angle) < NEAR_ZERO ? angle * Trig._sineOverAngle(angle * angle) : Trig._wave(angle, 0);
  }

  static cos(angle) {
    return Math.abs(angle) < NEAR_ZERO ? Trig._cosine(angle * angle) : Trig._wave(angle, 1);
  }

  /** The angle of the point (x, y), from -pi to pi. It is 0 at the origin. */
  static atan2(y, x) {
    const across = Math.abs(x);
    const up = Math.abs(y);
    if (up === 0.0)
      return x < 0.0 ? 3.141592653589793 /* Trig.PI */ : 0.0;
    const fraction = up <= across ? up / across : across / up;

    // Turning by 45 degrees and then halving the angle leaves a tangent under 0.2, where the series is short.
    const isSteep = fraction > 0.4142;
    const turned = isSteep ? (fraction - 1.0) / (fraction + 1.0) : fraction;
    const half = turned / (1.0 + Math.sqrt(1.0 + turned * turned));
    const square = half * half;
    const tail = 1.0 / 9.0 - square * (1.0 / 11.0 - square * (1.0 / 13.0 - square * (1.0 / 15.0)));
    let angle = 2.0 * half * (1.0 - square * (1.0 / 3.0 - square * (0.2 - square * (1.0 / 7.0 - square * tail))));
    if (isSteep)
      angle += 0.25 * 3.141592653589793 /* Trig.PI */;
    if (up > across)
      angle = 0.5 * 3.141592653589793 /* Trig.PI */ - angle;
    if (x < 0.0)
      angle = 3.141592653589793 /* Trig.PI */ - angle;
    return y < 0.0 ? -angle : angle;
  }

  static asin(sine) {
    return Trig.atan2(sine, Math.sqrt(Math.max(0.0, (1.0 - sine) * (1.0 + sine))));
  }

  static acos(cosine) {
    return 0.5 * Trig.PI - Trig.asin(cosine);
  }

  /** The same direction, from -pi to pi. */
  static wrap(angle) {
    return angle - 2.0 * Trig.PI * Math.floor(angle / (2.0 * Trig.PI) + 0.5);
  }

  /** The sine, some quarter turns on: a Taylor series about the nearest quarter turn. */
  static _wave(angle, shift) {
    const quarters = Math.floor(angle * (2.0 / 3.141592653589793 /* Trig.PI */) + 0.5);
    const x = angle - quarters * QUARTER_HIGH - quarters * QUARTER_LOW;
    const quadrant = (support.toInt(quarters) & 3) + shift;
    const value = (quadrant & 1) === 0 ? x * Trig._sineOverAngle(x * x) : Trig._cosine(x * x);
    return (quadrant & 2) === 0 ? value : -value;
  }

  static _sineOverAngle(square) {
    const tail = 1.0 / 362880.0 - square * (1.0 / 39916800.0 - square * (1.0 / 6227020800.0));
    return 1.0 - square * (1.0 / 6.0 - square * (1.0 / 120.0 - square * (1.0 / 5040.0 - square * tail)));
  }

  static _cosine(square) {
    const tail = 1.0 / 40320.0 - square * (1.0 / 3628800.0 - square * (1.0 / 479001600.0));
    return 1.0 - square * (0.5 - square * (1.0 / 24.0 - square * (1.0 / 720.0 - square * tail)));
  }
}
