// Generated from mien/gesture/PointPlan.hx. Do not edit.
import { Hand } from "./Hand.js";
import { Vec3 } from "../math/Vec3.js";

/** A point or a reach that has been asked for. */
export class PointPlan {
  static NONE = new PointPlan(Vec3.ZERO, Hand.Auto, false, 0.0, 0.0);

  constructor(target, hand, reaches, stroke, release) {
    /** In the world. */
    this.target = target;
    this.hand = hand;
    this.reaches = reaches;
    /** When the hand should get there, and when it should leave. */
    this.stroke = stroke;
    this.release = release;
  }
}
