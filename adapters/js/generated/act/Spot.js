// Generated from mien/act/Spot.hx. Do not edit.
import { Vec3 } from "../math/Vec3.js";

/** A place as a tag gives it. */
export class Spot {
  static UNNAMED = -1;
  static VIEWER = -2;
  static NOWHERE = new Spot(-3, Vec3.ZERO, false);

  constructor(index, point, isDirection) {
    /** Which of the host's places it is, or one of the above. */
    this.index = index;
    this.point = point;
    /** Whether `point` is a direction from the character's head. */
    this.isDirection = isDirection;
  }

  isKnown() {
    return this.index >= Spot.VIEWER;
  }
}
