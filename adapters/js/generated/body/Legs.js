// Generated from mien/body/Legs.hx. Do not edit.
import { Quat } from "../math/Quat.js";
import { Scalar } from "../math/Scalar.js";
import { Trig } from "../math/Trig.js";
import { Vec3 } from "../math/Vec3.js";
import { Figure } from "../pose/Figure.js";

/** A knee that locks straight snaps, so a leg reaches only this share of its length. */
const STRAIGHTEST = 0.999;

/** Two-bone inverse kinematics: bends the legs so that the feet land where they are told. */
export class Legs {
  /** How far the standard body's leg reaches. */
  static REACH = STRAIGHTEST * Figure.STANDARD_LEG;

  /**
   * Puts both ankles at their places in the world, sinking the hips as far as that takes. With more `give`, from 0
   * to 1, they begin to sink sooner, and so more gently.
   */
  static stand(mixer, left, right, amount, give = 0.0) {
    Legs.sink(mixer, left.position, right.position, amount, give);
    const hips = mixer.placement(0 /* Bone.Hips */);
    Legs._bend(mixer, hips, 9 /* Bone.LeftUpperLeg */, 10 /* Bone.LeftLowerLeg */, 11 /* Bone.LeftFoot */, left,
      amount);
    Legs._bend(mixer, hips, 13 /* Bone.RightUpperLeg */, 14 /* Bone.RightLowerLeg */, 15 /* Bone.RightFoot */, right,
      amount);
  }

  /** The first half of `stand`: it moves the hips, and leaves the legs. */
  static sink(mixer, left, right, amount, give) {
    const hips = mixer.placement(0 /* Bone.Hips */);
    const leftExcess = Legs._excessHeight(mixer, hips, 9 /* Bone.LeftUpperLeg */, left);
    const rightExcess = Legs._excessHeight(mixer, hips, 13 /* Bone.RightUpperLeg */, right);
    const softness = (0.008 + 0.035 * give) * mixer.pose.figure.size;
    const depth = Scalar.softMaximum(0.0, Scalar.softMaximum(leftExcess, rightExcess, softness), softness);
    mixer.moveHips(new Vec3(0.0, -amount * depth, 0.0));
  }

  /** How much too high the hip is for the ankle to be reached. */
  static _excessHeight(mixer, hips, thigh, ankle) {
    const offsets = mixer.pose.figure.offsets;
    const reach = -STRAIGHTEST * (offsets[thigh + 1].y + offsets[thigh + 2].y);
    const leg = mixer.pose.root.rotation.inverse().rotate(hips.toWorld(offsets[thigh]).minus(ankle));
    return Math.min(0.35 * reach, leg.y - Math.sqrt(Math.max(0.0, reach * reach - leg.x * leg.x - leg.z * leg.z)));
  }

  static _bend(mixer, hips, thigh, shin, foot, goal, amount) {
    const offsets = mixer.pose.figure.offsets;
    const top = -offsets[shin].y;
    const bottom = -offsets[foot].y;
    const leg = hips.toLocal(goal.position).minus(offsets[thigh]);
    const footTurn = hips.rotation.inverse().times(goal.rotation);
    const distance = Scalar.clamp(leg.length(), Math.abs(top - bottom) + 0.01 * top, STRAIGHTEST * (top + bottom));
    const along = (top * top - bottom * bottom + distance * distance) / (2.0 * distance);
    const out = Math.sqrt(Math.max(0.0, top * top - along * along));
    const hipAngle = Trig.atan2(out, along);
    const knee = Quat.aboutX(hipAngle + Trig.atan2(out, distance - along));

    // The knee's hinge lies midway between the hips' and the foot's, so that it points over the toes.
    const up = leg.unitOr(new Vec3(0.0, -1.0, 0.0)).scaled(-1.0);
    const ahead = footTurn.rotate(Vec3.LEFT).plus(Vec3.LEFT).cross(up).unitOr(Vec3.FORWARD);
    const upper = Quat.fromAxes(up.cross(ahead), up, ahead).times(Quat.aboutX(-hipAngle));
    mixer.setRotation(thigh, upper, amount);
    mixer.setRotation(shin, knee, amount);
    mixer.setRotation(foot, upper.times(knee).inverse().times(footTurn), amount);
  }
}
