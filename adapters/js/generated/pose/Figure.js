// Generated from mien/pose/Figure.hx. Do not edit.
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
    for (let bone = 0; bone < Skeleton.BONE_COUNT; bone++)
      this.offsets[bone] = other.offsets[bone];
    this.size = other.size;
    this.eyeRange = other.eyeRange;
    const names = other.expressions.slice();
    this.expressions.length = 0;
    for (const name of names)
      this.expressions.push(name);
  }

  /** Where a bone is in the T-pose, from the root. */
  restPosition(bone) {
    return bone === Bone.Hips ? this.offsets[bone] : this.restPosition(Skeleton.PARENTS[bone]).plus(this.offsets[bone]);
  }

  /** The point midway between the eyes, in the head's frame. */
  eyeCentre() {
    return this.offsets[6 /* Bone.LeftEye */].lerp(this.offsets[7 /* Bone.RightEye */], 0.5);
  }
}
