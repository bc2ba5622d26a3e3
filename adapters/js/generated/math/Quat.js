// Generated from mien/math/Quat.hx. Do not edit.
import { Scalar } from "./Scalar.js";
import { Trig } from "./Trig.js";
import { Vec3 } from "./Vec3.js";

/** A rotation, as a unit quaternion. Angles are radians, counter-clockwise seen from the tip of the axis. */
export class Quat {
  static IDENTITY = new Quat(0.0, 0.0, 0.0, 1.0);

  constructor(x, y, z, w) {
    this.x = x;
    this.y = y;
    this.z = z;
    this.w = w;
  }

  /** Tips +Z downward. */
  static aboutX(angle) {
    return new Quat(Trig.sin(0.5 * angle), 0.0, 0.0, Trig.cos(0.5 * angle));
  }

  /** Turns +Z to the left. */
  static aboutY(angle) {
    return new Quat(0.0, Trig.sin(0.5 * angle), 0.0, Trig.cos(0.5 * angle));
  }

  /** Raises the left side. */
  static aboutZ(angle) {
    return new Quat(0.0, 0.0, Trig.sin(0.5 * angle), Trig.cos(0.5 * angle));
  }

  /** Aims +Z left by `yaw` and up by `pitch`, with no roll. */
  static fromAngles(yaw, pitch) {
    const yawSine = Trig.sin(0.5 * yaw);
    const yawCosine = Trig.cos(0.5 * yaw);
    const dipSine = Trig.sin(-0.5 * pitch);
    const dipCosine = Trig.cos(-0.5 * pitch);
    return new Quat(yawCosine * dipSine, yawSine * dipCosine, -yawSine * dipSine, yawCosine * dipCosine);
  }

  /** A slight turn by about these angles round each axis, with no trigonometry. Within 1% up to 20 degrees. */
  static slight(x, y, z) {
    return new Quat(0.5 * x, 0.5 * y, 0.5 * z, 1.0).normalized();
  }

  /** The rotation that takes +X, +Y and +Z to three perpendicular unit vectors. */
  static fromAxes(a, b, c) {
    // Each line is the same quaternion at another scale; the one chosen is far from zero.
    if (a.x + b.y + c.z > 0.0)
      return new Quat(b.z - c.y, c.x - a.z, a.y - b.x, 1.0 + a.x + b.y + c.z).normalized();
    if (a.x > b.y && a.x > c.z)
      return new Quat(1.0 + a.x - b.y - c.z, a.y + b.x, c.x + a.z, b.z - c.y).normalized();
    if (b.y > c.z)
      return new Quat(a.y + b.x, 1.0 - a.x + b.y - c.z, b.z + c.y, c.x - a.z).normalized();
    return new Quat(c.x + a.z, b.z + c.y, 1.0 - a.x - b.y + c.z, a.y - b.x).normalized();
  }

  /** The shortest turn from one unit vector to another. */
  static between(a, b) {
    if (a.dot(b) < -0.999999) {
      const aside = a.cross(Vec3.FORWARD).cross(a).scaled(-1.0).unitOr(Vec3.LEFT);
      return new Quat(aside.x, aside.y, aside.z, 0.0);
    }
    const axis = a.cross(b);
    return new Quat(axis.x, axis.y, axis.z, 1.0 + a.dot(b)).normalized();
  }

  /** Turns by `q` first, then by this. */
  times(q) {
    const i = this.w * q.x + this.x * q.w + this.y * q.z - this.z * q.y;
    const j = this.w * q.y - this.x * q.z + this.y * q.w + this.z * q.x;
    const k = this.w * q.z + this.x * q.y - this.y * q.x + this.z * q.w;
    return new Quat(i, j, k, this.w * q.w - this.x * q.x - this.y * q.y - this.z * q.z);
  }

  inverse() {
    return new Quat(-this.x, -this.y, -this.z, this.w);
  }

  rotate(v) {
    const a = 2.0 * (this.y * v.z - this.z * v.y);
    const b = 2.0 * (this.z * v.x - this.x * v.z);
    const c = 2.0 * (this.x * v.y - this.y * v.x);
    return new Vec3(v.x + this.w * a + this.y * c - this.z * b, v.y + this.w * b + this.z * a - this.x * c,
      v.z + this.w * c + this.x * b - this.y * a);
  }

  /** Where +Z ends up. */
  forward() {
    return new Vec3(2.0 * (this.x * this.z + this.w * this.y), 2.0 * (this.y * this.z - this.w * this.x),
      1.0 - 2.0 * (this.x * this.x + this.y * this.y));
  }

  dot(q) {
    return this.x * q.x + this.y * q.y + this.z * q.z + this.w * q.w;
  }

  normalized() {
    const scale = 1.0 / Math.sqrt(this.dot(this));
    return new Quat(this.x * scale, this.y * scale, this.z * scale, this.w * scale);
  }

  /** Part of the shorter way to `q`. */
  blend(q, amount) {
    if (amount >= 1.0)
      return q;
    const own = 1.0 - amount;
    const its = Scalar.signed(amount, this.dot(q));
    return new Quat(this.x * own + q.x * its, this.y * own + q.y * its, this.z * own + q.z * its,
      this.w * own + q.w * its).normalized();
  }

  _equals(q) {
    return this.x === q.x && this.y === q.y && this.z === q.z && this.w === q.w;
  }

  /** Whether it is finite and about one unit long. */
  isRotation() {
    return Math.abs(this.dot(this) - 1.0) <= 0.1;
  }
}
