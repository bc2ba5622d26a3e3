// Generated from mien/speech/Mouth.hx. Do not edit.
import { Scalar } from "../math/Scalar.js";
import { Viseme } from "./Viseme.js";

/** The share of a tongue sound's viseme that gives way to early rounding. */
const ROUNDED_SHARE = 0.45;

/** A speaking mouth at one moment: a blend of visemes, and the contacts that override the blend. Each is 0 to 1. */
export class Mouth {
  static VISEME_COUNT = 15;

  /** A line that opens on p, b or m has no time to prepare, so its lips meet in this many seconds. */
  static SEAL_ATTACK = 0.012;

  shapes = new Float64Array(Mouth.VISEME_COUNT);

  /** Lips together: p, b, m. */
  seal = 0.0;

  /** Lower lip to the upper teeth: f, v. */
  tuck = 0.0;

  /** Teeth nearly together: s, z, sh. */
  clench = 0.0;

  /** Lips forward, for a rounded vowel now or soon. */
  rounding = 0.0;

  clear() {
    this.shapes.fill(0.0, 0, 15 /* Mouth.VISEME_COUNT */);
    this.seal = 0.0;
    this.tuck = 0.0;
    this.clench = 0.0;
    this.rounding = 0.0;
  }

  copyFrom(other) {
    this.clear();
    this.fadeFrom(other, 0.0, 0.0);
  }

  /** Takes it toward rest. */
  scale(factor) {
    for (let viseme = 0; viseme < Mouth.VISEME_COUNT; viseme++)
      this.shapes[viseme] *= factor;
    this.seal *= factor;
    this.tuck *= factor;
    this.clench *= factor;
    this.rounding *= factor;
  }

  distanceTo(other) {
    let sum = Math.abs(this.seal - other.seal) + Math.abs(this.tuck - other.tuck)
      + Math.abs(this.clench - other.clench);
    for (let viseme = 0; viseme < Mouth.VISEME_COUNT; viseme++)
      sum += Math.abs(this.shapes[viseme] - other.shapes[viseme]);
    return sum + Math.abs(this.rounding - other.rounding);
  }

  /** Fades in from `earlier` by `amount`. New contacts come in by `contactAmount`, which may be sooner. */
  fadeFrom(earlier, amount, contactAmount) {
    for (let viseme = 0; viseme < Mouth.VISEME_COUNT; viseme++)
      this.shapes[viseme] = Scalar.lerp(earlier.shapes[viseme], this.shapes[viseme], amount);
    this.seal = Math.max(Scalar.lerp(earlier.seal, this.seal, amount), this.seal * contactAmount);
    this.tuck = Math.max(Scalar.lerp(earlier.tuck, this.tuck, amount), this.tuck * contactAmount);
    this.clench = Scalar.lerp(earlier.clench, this.clench, amount);
    this.rounding = Scalar.lerp(earlier.rounding, this.rounding, amount);
  }

  /** Folds rounding and the contacts into `shapes`. `articulation` scales all but the contacts. */
  resolve(articulation) {
    for (let viseme = Viseme.TH; viseme < Viseme.Aa; viseme++) {
      const given = this.shapes[viseme] * ROUNDED_SHARE * this.rounding;
      this.shapes[viseme] -= given;
      this.shapes[Viseme.U] += given;
    }
    for (let viseme = 0; viseme < Mouth.VISEME_COUNT; viseme++)
      this.shapes[viseme] *= articulation * (1.0 - this.tuck) * (1.0 - this.seal);
    this.shapes[Viseme.FF] += this.tuck * (1.0 - this.seal);
    this.shapes[Viseme.PP] += this.seal;
  }
}
