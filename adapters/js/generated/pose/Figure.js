// Generated from mien/pose/Figure.hx. Do not edit.
import * as support from "../support.js";
import { Noise } from "../math/Noise.js";
import { Bone } from "./Bone.js";
import { Skeleton } from "./Skeleton.js";

/** The build of the body that a character moves: the standard one, or an avatar's once it has been fitted. */
export class Figure {
  /** The length of the standard body's leg, from hip to ankle. */
  static STANDARD_LEG = 0.85;

  /** Each Bone's position relative to its parent, in metres, in the T-pose. */
  offsets = [];

  /** Its legs' length over the standard body's. Steps and sway scale by this, and walking speed by its root. */
  size = 1.0;

  /** The most degrees that its eyes can turn to either side. */
  eyeRange = 55.0;

  /** The expressions that the avatar has shapes of its own for. */
  expressions = [];

  constructor() {
    for (const offset of Skeleton.OFFSETS)
      this.offsets.push(offset);
  }

  copyFrom(other) {
    this._copyBuild(other);
    const names = other.expressions.slice();
    this.expressions.length = 0;
    for (const name of names)
      this.expressions.push(name);
  }

  _copyBuild(other) {
    for (let bone = 0; bone < Skeleton.BONE_COUNT; bone++)
      this.offsets[bone] = other.offsets[bone];
    this.size = other.size;
    this.eyeRange = other.eyeRange;
  }

  /** A hash of 52 bits, of all that `_copyBuild` copies. */
  _fingerprint() {
    return (this._hash(1) >>> 6) * 67108864.0 + (this._hash(2) >>> 6);
  }

  _hash(key) {
    let bits = Figure._stirred(Figure._stirred(Noise.mix(key), this.size), this.eyeRange);
    for (const offset of this.offsets)
      bits = Figure._stirred(Figure._stirred(Figure._stirred(bits, offset.x), offset.y), offset.z);
    return bits;
  }

  /** Takes in a number's whole part, and then its fraction, 24 bits at a time. */
  static _stirred(hash, value) {
    let bits = value < 0.0 ? ~hash : hash;
    let rest = Math.abs(value);
    for (let item = 0; item < 5; item++) {
      const whole = Math.floor(rest);
      bits = Noise.mix(support.wrappingAdd(bits, support.toInt(Math.min(whole, 16777216.0))));
      rest = (rest - whole) * 16777216.0;
    }
    return bits;
  }

  /** Where a bone is in the T-pose, from the root. */
  restPosition(bone) {
    return bone === Bone.Hips ? this.offsets[bone] : this.restPosition(Skeleton.PARENTS[bone]).plus(this.offsets[bone]);
  }

  /** The point midway between the eyes, in the head's frame. */
  eyeCentre() {
    return this.offsets[Bone.LeftEye].lerp(this.offsets[Bone.RightEye], 0.5);
  }
}
