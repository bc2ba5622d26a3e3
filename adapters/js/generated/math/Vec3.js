// Generated from mien/math/Vec3.hx. Do not edit.
import { Trig } from "./Trig.js";

/** A point or a direction, in metres. +Y is up; a character starts facing +Z, with +X on its left. */
export class Vec3 {
  /** How far from the origin, along each axis, a command may name a point. */
  static REACH = 1000000.0;
  static ZERO = new Vec3(0.0, 0.0, 0.0);
  static LEFT = new Vec3(1.0, 0.0, 0.0);
  static FORWARD = new Vec3(0.0, 0.0, 1.0);

  constructor(x, y, z) {
    this.x = x;
    this.y = y;
    this.z = z;
  }

  /** The unit vector turned left by `yaw` and up by `pitch` from +Z. */
  static fromAngles(yaw, pitch) {
    const level = Trig.cos(pitch);
    return new Vec3(level * Trig.sin(yaw), Trig.sin(pitch), level * Trig.cos(yaw));
  }

  plus(other) {
    return new Vec3(this.x + other.x, this.y + other.y, this.z + other.z);
  }

  minus(other) {
    return new Vec3(this.x - other.x, this.y - other.y, this.z - other.z);
  }

  scaled(factor) {
    return new Vec3(this.x * factor, this.y * factor, this.z * factor);
  }

  lerp(other, amount) {
    return new Vec3(this.x + (other.x - this.x) * amount, this.y + (other.y - this.y) * amount,
      this.z + (other.z - this.z) * amount);
  }

  dot(other) {
    return this.x * other.x + this.y * other.y + this.z * other.z;
  }

  cross(other) {
    return new Vec3(this.y * other.z - this.z * other.y, this.z * other.x - this.x * other.z,
      this.x * other.y - this.y * other.x);
  }

  length() {
    return Math.sqrt(this.x * this.x + this.y * this.y + this.z * this.z);
  }

  /** The unit vector in the same direction, or `fallback` if this one is too short to have any. */
  unitOr(fallback) {
    const size = this.length();
    return size > 1e-9 ? this.scaled(1.0 / size) : fallback;
  }

  /** Shortened if it is longer than `limit`. */
  limited(limit) {
    const size = this.length();
    return size > limit ? this.scaled(limit / size) : this;
  }

  withY(height) {
    return new Vec3(this.x, height, this.z);
  }

  /** Radians to the left of +Z. */
  yaw() {
    return Trig.atan2(this.x, this.z);
  }

  /** Radians above the level. */
  pitch() {
    return Trig.atan2(this.y, Math.sqrt(this.x * this.x + this.z * this.z));
  }

  angleTo(other) {
    return Trig.atan2(this.cross(other).length(), this.dot(other));
  }

  _equals(other) {
    return this.x === other.x && this.y === other.y && this.z === other.z;
  }

  /** Whether it is finite and within `REACH`. */
  isPlace() {
    return Math.abs(this.x) <= Vec3.REACH && Math.abs(this.y) <= Vec3.REACH && Math.abs(this.z) <= Vec3.REACH;
  }
}
