// Generated from mien/gaze/Angles.hx. Do not edit.
import { Scalar } from "../math/Scalar.js";

/** A direction as radians to the left of straight ahead, and above it. */
export class Angles {
  static AHEAD = new Angles(0.0, 0.0);

  constructor(yaw, pitch) {
    this.yaw = yaw;
    this.pitch = pitch;
  }

  static of(direction) {
    return new Angles(direction.yaw(), direction.pitch());
  }

  /** Something near dead behind counts as being on the side of `side`, so that gaze does not flick across. */
  keptTo(side) {
    const crosses = Math.abs(this.yaw) > 155.0 * 0.017453292519943295 /* Trig.DEGREE */ && this.yaw * side < 0.0;
    return crosses ? new Angles(this.yaw + Scalar.signed(2.0 * 3.141592653589793 /* Trig.PI */, side), this.pitch)
      : this;
  }

  lerp(other, amount) {
    return new Angles(Scalar.lerp(this.yaw, other.yaw, amount), Scalar.lerp(this.pitch, other.pitch, amount));
  }

  distanceTo(other) {
    return Math.sqrt(this.squaredDistanceTo(other));
  }

  squaredDistanceTo(other) {
    return (other.yaw - this.yaw) * (other.yaw - this.yaw) + (other.pitch - this.pitch) * (other.pitch - this.pitch);
  }

  /** Straight up or down, every yaw is the same direction: this lets it fade to zero on the way there. */
  calmedAtPoles() {
    return new Angles(this.yaw * (1.0
      - Scalar.smoothstep(Math.abs(this.pitch), 68.0 * 0.017453292519943295 /* Trig.DEGREE */,
      85.0 * 0.017453292519943295 /* Trig.DEGREE */)), this.pitch);
  }

  /** Pulled inside an eye's reach: `range` to either side, and less up and down. */
  within(range) {
    const tall = this.pitch * (this.pitch > 0.0 ? 1.0 / 0.7 : 1.0 / 0.85);
    const square = this.yaw * this.yaw + tall * tall;
    if (square <= range * range)
      return this;
    const share = range / Math.sqrt(square);
    return new Angles(this.yaw * share, this.pitch * share);
  }
}
