// Generated from mien/gesture/ArmPose.hx. Do not edit.
import { Quat } from "../math/Quat.js";
import { Scalar } from "../math/Scalar.js";
import { Trig } from "../math/Trig.js";
import { Vec3 } from "../math/Vec3.js";
import { Bone } from "../pose/Bone.js";
import { Side } from "../pose/Side.js";

/** An upper arm in the middle of its range: forward, out and a little down. */
const MIDDLE = new Quat(-0.433, -0.25, -0.433, 0.75);

/** The sine of half of the elbow's fullest bend, 145 degrees. */
const FULLEST_BEND = 0.9537;

/** An arm's joints. A right arm is held mirrored, so that +X always leads away from the body. */
export class ArmPose {
  constructor(collar, upper, elbow, roll, wrist) {
    /** The collar bone and the upper arm, both relative to the chest. */
    this.collar = collar;
    this.upper = upper;
    /** The elbow's bend, and then the forearm's roll about its own length. */
    this.elbow = elbow;
    this.roll = roll;
    this.wrist = wrist;
  }

  /** The arm as the layers so far have it. */
  static beneath(mixer, side) {
    const collar = ArmPose._read(mixer, Bone.LeftShoulder, side);
    const lower = ArmPose._read(mixer, Bone.LeftLowerArm, side);
    const elbow = Quat.between(Vec3.LEFT, lower.rotate(Vec3.LEFT));
    return new ArmPose(collar, ArmPose.viaMiddle(collar.times(ArmPose._read(mixer, Bone.LeftUpperArm, side))), elbow,
      elbow.inverse().times(lower), ArmPose._read(mixer, Bone.LeftHand, side));
  }

  /** The same turn of an upper arm, with the sign that makes a blend to it pass through the middle of its range. */
  static viaMiddle(q) {
    return q.dot(MIDDLE) < 0.0 ? new Quat(-q.x, -q.y, -q.z, -q.w) : q;
  }

  /** A left arm's or finger's bone, or its twin on the right. */
  static twin(bone, side) {
    const count = bone >= Bone.LeftThumbMetacarpal ? 15 : 4;
    return side === Side.Left ? bone : bone + count;
  }

  static mirror(v, side) {
    return side === Side.Left ? v : new Vec3(-v.x, v.y, v.z);
  }

  static mirrorTurn(q, side) {
    return side === Side.Left ? q : new Quat(q.x, -q.y, -q.z, q.w);
  }

  /** The offset of a left bone's twin, mirrored. */
  static offset(figure, bone, side) {
    return ArmPose.mirror(figure.offsets[ArmPose.twin(bone, side)], side);
  }

  /** From the wrist to the knuckles. */
  static palmLength(figure, side) {
    return ArmPose.offset(figure, Bone.LeftMiddleProximal, side).length();
  }

  /** Where the upper arm starts, in the chest's frame. */
  static shoulder(figure, collar, side) {
    return ArmPose.offset(figure, Bone.LeftShoulder,
      side).plus(collar.rotate(ArmPose.offset(figure, Bone.LeftUpperArm, side)));
  }

  /** Takes a left bone's twin `amount` of the way to the mirrored rotation. */
  static write(mixer, bone, side, rotation, amount) {
    mixer.setRotation(ArmPose.twin(bone, side), ArmPose.mirrorTurn(rotation, side), amount);
  }

  static _read(mixer, bone, side) {
    return ArmPose.mirrorTurn(mixer.pose.localRotation(ArmPose.twin(bone, side)), side);
  }

  /** Part of the way to `goal`. The upper arm's signs decide its way round: the shorter way would flip in mid-air. */
  toward(goal, amount) {
    if (amount >= 1.0)
      return goal;
    const sum = new Quat(Scalar.lerp(this.upper.x, goal.upper.x, amount),
      Scalar.lerp(this.upper.y, goal.upper.y, amount), Scalar.lerp(this.upper.z, goal.upper.z, amount),
      Scalar.lerp(this.upper.w, goal.upper.w, amount));
    return new ArmPose(this.collar.blend(goal.collar, amount), sum.dot(sum) > 1e-12 ? sum.normalized() : this.upper,
      this.elbow.blend(goal.elbow, amount), this.roll.blend(goal.roll, amount), this.wrist.blend(goal.wrist, amount));
  }

  /** With the upper arm swung about the chest's axes, and the elbow bent further as far as it can, in radians. */
  adjusted(swing, bend) {
    const now = -Scalar.signed(1.0, this.elbow.w) * this.elbow.y;
    const room = Scalar.clamp(bend, -2.0 * Math.max(0.0, now - 0.02), 2.0 * Math.max(0.0, FULLEST_BEND - now));
    return new ArmPose(this.collar, Quat.slight(swing.x, swing.y, swing.z).times(this.upper),
      Quat.slight(0.0, -room, 0.0).times(this.elbow), this.roll, this.wrist);
  }

  /** The forearm's rotation in the chest's frame. */
  forearm() {
    return this.upper.times(this.elbow).times(this.roll);
  }

  /** Half of a turn of the palm, in degrees toward palm down. Forearm and wrist share it, so that no mesh pinches. */
  static halfRoll(degrees) {
    return Quat.aboutX(0.5 * Trig.DEGREE * degrees);
  }

  apply(mixer, side) {
    ArmPose.write(mixer, Bone.LeftShoulder, side, this.collar, 1.0);
    ArmPose.write(mixer, Bone.LeftUpperArm, side, this.collar.inverse().times(this.upper), 1.0);
    ArmPose.write(mixer, Bone.LeftLowerArm, side, this.elbow.times(this.roll), 1.0);
    ArmPose.write(mixer, Bone.LeftHand, side, this.wrist, 1.0);
  }
}
