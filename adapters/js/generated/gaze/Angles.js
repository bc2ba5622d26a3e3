// Generated from mien/gaze/Angles.hx. Do not edit.
import { Scalar } from "../math/Scalar.js";
import { Vec3 } from "../math/Vec3.js";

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
    return new Vec3(other.yaw - this.yaw, other.pitch - this.pitch, 0.0).length();
  }

  /** Straight up or down, every yaw is the same direction: this lets it fade to zero on the way there. */
  calmedAtPoles() {
    return new Angles(this.yaw * (1.0
      - Scalar.smoothstep(Math.abs(this.pitch), 68.0 * 0.017453292519943295 /* Trig.DEGREE */,
      85.0 * 0.017453292519943295 /* Trig.DEGREE */)), this.pitch);
  }

  /** Pulled inside an eye's reach: `range` to either side, and less up and down. */
  within(range) {
    if (Math.abs(this.yaw) + 1.5 * Math.abs(this.pitch) < 0.99 * range)
      return this;
    const tall = this.pitch / (this.pitch > 0.0 ? 0.7 : 0.85);
    const size = Math.sqrt(this.yaw * this.yaw + tall * tall);
    return size > range ? new Angles(this.yaw * range / size, this.pitch * range / size) : this;
  }
}
