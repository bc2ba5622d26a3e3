// Generated from mien/gesture/ArmAim.hx. Do not edit.
import { ArmPose } from "./ArmPose.js";
import { Quat } from "../math/Quat.js";
import { Scalar } from "../math/Scalar.js";
import { Vec3 } from "../math/Vec3.js";
import { Bone } from "../pose/Bone.js";

/** An easy direction to point in, and the level one at right angles outside it. */
const EASY = new Vec3(0.28, 0.0, 0.96);
const OUTSIDE = new Vec3(0.96, 0.0, -0.28);

/** One less the cosine of the least angle between the upper arm and the line, 2 degrees: an elbow never locks. */
const LEAST_BEND = 0.0006;

/** The cosine of the elbow's fullest bend, 140 degrees. */
const FOLDED = -0.766;

/**
 * Inverse kinematics for pointing and reaching, in the chest's frame, mirrored for a right arm.
 *
 * The forearm always lies on a line to the target. The arm is straight for a far one, and the elbow leaves the line
 * from the shoulder when the target is near or across the body.
 */
export class ArmAim {
  /**
   * `reach` runs from 0, to point from a little way off, to 1, to put the palm there. The arm goes `sweep` radians
   * outward on the level, and the rest of the way directly, which decides where its elbow ends up.
   */
  static arm(figure, side, beneath, target, reach, sweep) {
    // The collar bone rises with the arm, and follows it forward and back.
    const rough = target.minus(ArmPose.shoulder(figure, beneath, side)).unitOr(EASY);
    const rise = 0.4 * Scalar.smoothstep(rough.y, -0.6, 1.2);
    const collar = Quat.slight(0.0, 0.1 * (rough.x - 1.0) - 0.25 * Math.min(rough.z, 0.1), rise).times(beneath);

    const line = target.minus(ArmPose.shoulder(figure, collar, side));
    const along = line.unitOr(EASY);
    const palm = ArmPose.palmLength(figure, side);
    const top = ArmPose.offset(figure, Bone.LeftLowerArm, side).length() + 1e-6;
    const rest = ArmPose.offset(figure, Bone.LeftHand, side).length() + palm * Scalar.lerp(2.4, 0.6, reach);
    const distance = Math.max(line.length(), Math.sqrt(top * top + rest * rest + 2.0 * top * rest * FOLDED));

    // Across the body the elbow comes forward, so that the forearm passes in front of the chest.
    const across = Scalar.smoothstep(-along.x * (1.0 - 0.5 * Math.min(along.z, 0.0)), 0.25, 1.1);
    const crossing = LEAST_BEND + 0.85 * across * across;

    // An elbow that stayed straight until the target came within reach would snap, so it starts to bend early.
    const exact = 1.0 - (top * top + distance * distance - rest * rest) / (2.0 * top * distance);
    const fitting = 0.5 * (exact + Math.sqrt(exact * exact + Scalar.lerp(0.025, 0.008, reach)));
    const cosine = Math.max(-1.0, 1.0 - Math.sqrt(fitting * fitting + crossing * crossing));
    const sine = Math.sqrt(1.0 - cosine * cosine);
    const pole = new Vec3(0.0, -1.0, 0.0).lerp(OUTSIDE, 0.36 + 0.36 * across).unitOr(OUTSIDE);
    const easy = ArmPose.viaMiddle(Quat.fromAxes(EASY, EASY.cross(pole), pole.scaled(-1.0)));
    const off = new Quat(0.0, Math.sqrt(0.5 - 0.5 * cosine), 0.0, Math.sqrt(0.5 + 0.5 * cosine));
    const level = Quat.aboutY(sweep);
    const upper = Quat.between(level.rotate(EASY), along).times(level).times(easy).times(off);
    const forearm = new Vec3(distance * cosine - top, 0.0, distance * sine).unitOr(Vec3.LEFT);

    // A lowered palm faces the body, so that the wrist can bend round it.
    const lowered = Scalar.smoothstep(-along.y, 0.5, 0.9) * (1.0 - 1.5 * Scalar.smoothstep(-along.x, 0.05, 0.45));
    const roll = ArmPose.halfRoll(Scalar.lerp(38.0, 10.0, Math.max(reach, across)) - 62.0 * lowered);
    return new ArmPose(collar, upper, Quat.between(Vec3.LEFT, forearm), roll, roll);
  }

  /** The same arm with its wrist bent, as far as it can be, to put the index finger's line through the target. */
  static finger(figure, side, arm, target, reach) {
    const elbow = arm.upper.rotate(ArmPose.offset(figure, Bone.LeftLowerArm, side));
    const forearm = arm.forearm();
    const wrist = elbow.plus(forearm.rotate(ArmPose.offset(figure, Bone.LeftHand, side)));
    const line = target.minus(ArmPose.shoulder(figure, arm.collar, side)).minus(wrist);
    const seen = forearm.times(arm.roll).inverse().rotate(line);
    const ahead = Math.max(seen.x, 0.5 * ArmPose.palmLength(figure, side) + 1e-6);
    const wanted = new Vec3(ahead, Scalar.clamp(seen.y, -1.4 * ahead, 1.4 * ahead),
      Scalar.clamp(seen.z, -0.6 * ahead, 0.6 * ahead));

    // The finger's line runs beside the wrist, not through it.
    const beside = ArmPose.offset(figure, Bone.LeftIndexProximal, side).scaled((1.0 - reach) / wanted.length());
    const off = new Vec3(0.0, beside.y, beside.z).limited(0.25);
    const sight = new Vec3(Math.sqrt(1.0 - off.dot(off)), off.y, off.z);
    return new ArmPose(arm.collar, arm.upper, arm.elbow, arm.roll,
      arm.roll.times(Quat.between(sight, wanted.unitOr(Vec3.LEFT))));
  }
}
