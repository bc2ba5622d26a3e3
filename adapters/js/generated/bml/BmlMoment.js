// Generated from mien/bml/BmlMoment.hx. Do not edit.

/** A time that a constraint speaks of: a point of the network, and milliseconds after it. */
export class BmlMoment {
  static UNKNOWN = new BmlMoment(-1, 0.0);

  constructor(point, offset) {
    this.point = point;
    this.offset = offset;
  }
}
