// Generated from mien/body/Carriage.hx. Do not edit.
import { Quat } from "../math/Quat.js";
import { Scalar } from "../math/Scalar.js";
import { Trig } from "../math/Trig.js";
import { Vec3 } from "../math/Vec3.js";
import { Bone } from "../pose/Bone.js";

/** What the body above the legs does in a walk. Its angles are tuned by eye. */
export class Carriage {
  static STILL = new Carriage(0.0, 0.0, 0.0, 0.0);

  constructor(shift, dip, swing, pace) {
    /** From -1, over the right foot, to 1, over the left. */
    this.shift = shift;
    /** Metres that the standard body's hips have sunk. */
    this.dip = dip;
    /** 1 when the left leg leads in a comfortable walk, and -1 when the right does. */
    this.swing = swing;
    /** Forward speed, as a share of a comfortable walk's. */
    this.pace = pace;
  }

  lerp(other, amount) {
    return new Carriage(Scalar.lerp(this.shift, other.shift, amount), Scalar.lerp(this.dip, other.dip, amount),
      Scalar.lerp(this.swing, other.swing, amount), Scalar.lerp(this.pace, other.pace, amount));
  }

  isStill() {
    return Math.abs(this.shift) + Math.abs(this.dip) + Math.abs(this.swing) + Math.abs(this.pace) < 1e-5;
  }

  /** `energy` scales the swing of the arms, and `stoop` leans the trunk by so many radians more. */
  apply(mixer, energy, stoop) {
    const twist = this.swing * Trig.DEGREE;
    const roll = this.shift * Trig.DEGREE;
    const lean = this.pace * Trig.DEGREE;

    // The hips turn with the leading leg, the shoulders against it, and the head not at all.
    mixer.moveHips(new Vec3(0.022 * this.shift, -this.dip, 0.0).scaled(mixer.pose.figure.size));
    mixer.rotate(Bone.Hips, Quat.slight(lean + 0.5 * stoop, -5.0 * twist, 2.5 * roll));
    mixer.rotate(Bone.Spine, Quat.slight(2.0 * lean + 0.5 * stoop, 4.0 * twist, -2.0 * roll));
    mixer.rotate(Bone.Chest, Quat.slight(0.0, 4.5 * twist, -roll));
    mixer.rotate(Bone.Neck, Quat.slight(-2.0 * lean - 0.7 * stoop, -3.5 * twist, 0.5 * roll));

    // Each arm swings against its leg, and its elbow bends as it comes forward.
    const arms = energy * twist;
    const left = 1.0 - mixer._leftArmClaimed;
    const right = 1.0 - mixer._rightArmClaimed;
    mixer.rotate(Bone.LeftUpperArm, Quat.slight(left * (17.0 * arms + 2.0 * lean), 0.0, 0.0));
    mixer.rotate(Bone.RightUpperArm, Quat.slight(right * (-17.0 * arms + 2.0 * lean), 0.0, 0.0));
    mixer.rotate(Bone.LeftLowerArm, Quat.slight(0.0, -left * Math.max(0.0, 12.0 * lean - 10.0 * arms), 0.0));
    mixer.rotate(Bone.RightLowerArm, Quat.slight(0.0, right * Math.max(0.0, 12.0 * lean + 10.0 * arms), 0.0));
  }
}
