// Generated from mien/body/Arc.hx. Do not edit.
import { Scalar } from "../math/Scalar.js";

const HIGHEST = 0.45;

/**
 * How a swing clears what lies in its way: by one hump early, for going up, and one late, for going down. A foot
 * that must rise early travels late, so that its toes clear the riser; and one that stays high late arrives early.
 */
export class Arc {
  static FLAT = new Arc(0.0, 0.0, 0.02, 0.96);

  constructor(early, late, start, end) {
    /** The humps' heights, in metres. */
    this.early = early;
    this.late = late;
    /** The shares of the swing between which the foot travels. */
    this.start = start;
    this.end = end;
  }

  /** How much of the way the foot has gone, at a share of the swing. */
  travel(t) {
    return Scalar.smoothstep(t, this.start, this.end);
  }

  height(t) {
    return this.early * Arc._hump(t) + this.late * Arc._hump(1.0 - t);
  }

  /** With the nearer hump made higher, so that it passes `metres` higher at `t`. */
  raised(t, metres) {
    const more = Math.max(0.0, metres) / Math.max(0.3, Arc._hump(Math.min(t, 1.0 - t)));
    return new Arc(t <= 0.5 ? Math.min(HIGHEST, this.early + more) : this.early,
      t > 0.5 ? Math.min(HIGHEST, this.late + more) : this.late, this.start, this.end);
  }

  /** With no humps yet, but the timing that suits these. */
  retimed() {
    const rising = Scalar.ramp(this.early - this.late, 0.0, 0.1);
    return new Arc(0.0, 0.0, Arc.FLAT.start + 0.2 * rising,
      Arc.FLAT.end - 0.2 * Scalar.ramp(this.late - this.early, 0.0, 0.1));
  }

  static _hump(t) {
    return Scalar.smoothstep(t, 0.0, 0.35) - Scalar.smoothstep(t, 0.35, 1.0);
  }
}
