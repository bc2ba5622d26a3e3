// Generated from mien/math/SelfCheck.hx. Do not edit.
import { Exponential } from "./Exponential.js";
import { Quat } from "./Quat.js";
import { Vec3 } from "./Vec3.js";

const EXPECTED = 0.5323928471625341;

/** Tells a host whether its build of Mien gives the same bits as every other. */
export class SelfCheck {
  /**
   * False if the compiler fused or reordered arithmetic, as `-ffast-math` does, or if a remainder has the wrong
   * sign. Call it once, at start-up.
   */
  static isExact() {
    return SelfCheck._probe() === EXPECTED && SelfCheck._remainder(-7, 3) === -1 && SelfCheck._remainder(7, -3) === 1;
  }

  /** Languages differ on its sign. No built-in controller depends on that, but one that a user writes may. */
  static _remainder(dividend, divisor) {
    return (dividend % divisor) | 0;
  }

  /** Each round turns by the last bits of the one before, so one wrong rounding changes the result. */
  static _probe() {
    let point = new Vec3(0.1, 0.2, 0.3);
    for (let item = 0; item < 200; item++) {
      const magnified = point.x * 1099511627776.0;
      const turn = Quat.fromAngles(6.0 * (magnified - Math.floor(magnified)), 7.0 * point.z);
      const turned = turn.rotate(point.cross(Vec3.FORWARD));
      point = turned.plus(new Vec3(point.yaw() / 3.0, Exponential.exp(point.y), 0.5)).unitOr(Vec3.LEFT);
    }
    return point.x;
  }
}
