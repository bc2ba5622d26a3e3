// Generated from mien/body/Footing.hx. Do not edit.
import { Vec3 } from "../math/Vec3.js";

/** What uneven ground adds to one foot. */
export class Footing {
  static LEVEL = new Footing(Vec3.ZERO, Vec3.ZERO);

  constructor(slope, shift) {
    /** How much the sole rises for each metre along X and along Z. */
    this.slope = slope;
    /** How far the foot has gone out of its way for a foothold. */
    this.shift = shift;
  }

  /** At a foothold, for a foot whose ball was `due` elsewhere. */
  static of(hold, due) {
    return new Footing(hold.slope, hold.ball.minus(due).withY(0.0));
  }

  /** The height of the ground under the ankle of a planted foot. */
  heightOf(foot) {
    return foot.ball.y + this.slope.dot(foot.instep().minus(foot.ball));
  }

  /** About how many metres a foot is from where a level floor at `height` would have it. */
  misfit(foot, height) {
    return Math.abs(foot.ball.y - height) + 0.2 * this.slope.length() + this.shift.length();
  }

  lerp(other, amount) {
    return new Footing(this.slope.lerp(other.slope, amount), this.shift.lerp(other.shift, amount));
  }

  turned(turn) {
    return new Footing(turn.rotate(this.slope), turn.rotate(this.shift));
  }
}
