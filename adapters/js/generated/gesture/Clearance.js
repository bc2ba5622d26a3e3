// Generated from mien/gesture/Clearance.hx. Do not edit.
import { ArmPose } from "./ArmPose.js";
import { Bulk } from "./Bulk.js";
import { Placement } from "../math/Placement.js";
import { Quat } from "../math/Quat.js";
import { Scalar } from "../math/Scalar.js";
import { Vec3 } from "../math/Vec3.js";
import { Bone } from "../pose/Bone.js";

const PASSES = 4;

/**
 * Keeps an arm out of the hips, the chest and the head. A figure has no flesh, so their sizes are guessed from its
 * bones. All is in the chest's frame, mirrored for a right arm.
 */
export class Clearance {
  constructor(side, hips, chest, head) {
    this.side = side;
    this.hips = hips;
    this.chest = chest;
    this.head = head;
  }

  /** Round the body as the layers so far have posed it, with a turn of the head that is yet to come. */
  static around(mixer, side, look) {
    const figure = mixer.pose.figure;
    const shoulder = ArmPose.shoulder(figure, Quat.IDENTITY, side);
    const tall = figure.offsets[Bone.Spine].y + figure.offsets[Bone.Chest].y + figure.offsets[Bone.UpperChest].y
      + shoulder.y;
    const depth = 0.02 * figure.size + 0.125 * Math.abs(tall) + 0.25 * Math.abs(shoulder.x);
    const ribs = new Vec3(0.0, shoulder.y - 0.35 * tall, 0.5 * shoulder.z + 0.15 * depth);

    const spine = Clearance._link(mixer,
      Clearance._link(mixer, Clearance._link(mixer, Placement.ORIGIN, Bone.Spine), Bone.Chest), Bone.UpperChest);
    const pelvis = new Placement(spine.toLocal(new Vec3(0.0, -0.1 * tall, 0.1 * depth)), spine.rotation.inverse());
    const girth = Math.abs(figure.offsets[Bone.LeftUpperLeg].x) + 0.65 * depth;

    const eyes = figure.eyeCentre();
    const skull = Clearance._link(mixer, Clearance._link(mixer, Placement.ORIGIN, Bone.Neck), Bone.Head);
    const face = skull.child(look.rotate(new Vec3(0.0, 0.65 * eyes.y, 0.4 * eyes.z)), look);
    const round = Math.max(1.05 * eyes.length(), 0.1 * figure.size);
    return new Clearance(side, new Bulk(Clearance._mirrored(pelvis, side), 0.5 * Math.abs(tall), girth, depth),
      new Bulk(new Placement(ribs, Quat.IDENTITY), 0.2 * Math.abs(tall), 0.9 * Math.abs(shoulder.x), depth),
      new Bulk(Clearance._mirrored(face, side), 0.2 * round, round, round));
  }

  static _link(mixer, parent, bone) {
    return parent.child(mixer.pose.figure.offsets[bone], mixer.pose.localRotation(bone));
  }

  static _mirrored(frame, side) {
    return new Placement(ArmPose.mirror(frame.position, side), ArmPose.mirrorTurn(frame.rotation, side));
  }

  /** As `cleared`, but an arm that has barely been taken over stays as the layers beneath have it. */
  eased(figure, arm, takenOver) {
    return arm.toward(this.cleared(figure, arm), Scalar.smoothstep(takenOver, 0.0, 0.12));
  }

  /** The arm, turned at the shoulder and the elbow until its forearm, wrist and fingers are clear. */
  cleared(figure, start) {
    const shoulder = ArmPose.shoulder(figure, start.collar, this.side);
    const palm = ArmPose.palmLength(figure, this.side);
    const radius = Math.max(0.04 * figure.size, 0.56 * palm);
    let arm = start;
    for (let item = 0; item < PASSES; item++) {
      const elbow = arm.upper.rotate(ArmPose.offset(figure, Bone.LeftLowerArm, this.side));
      const forearm = arm.forearm();
      const wrist = forearm.rotate(ArmPose.offset(figure, Bone.LeftHand, this.side));
      const hand = forearm.times(arm.wrist).rotate(new Vec3(palm, -0.15 * palm, 0.0));
      const hinge = arm.upper.rotate(new Vec3(0.0, -1.0, 0.0));
      let swing = Vec3.ZERO;
      let bend = 0.0;
      let total = 0.0;
      for (let probe = 0; probe < 4; probe++) {
        const beyond = probe === 0 ? wrist.scaled(0.4) : wrist.plus(hand.scaled(0.9 * (probe - 1)));
        const lever = elbow.plus(beyond);
        const place = shoulder.plus(lever);
        const push = this.hips.push(place,
          radius).plus(this.chest.push(place, radius)).plus(this.head.push(place, radius));
        const square = push.dot(push);
        if (square > 1e-18) {
          // The least turn of the two joints that moves this probe by its push. Deeper probes count for more.
          const byShoulder = lever.cross(push);
          const byElbow = hinge.dot(beyond.cross(push));
          const share = square * square / (byShoulder.dot(byShoulder) + byElbow * byElbow
            + 4.0 * radius * radius * square);
          swing = swing.plus(byShoulder.scaled(share));
          bend += byElbow * share;
          total += square;
        }
      }
      if (total === 0.0)
        break;
      arm = arm.adjusted(swing.scaled(1.0 / total), bend / total);
    }
    return arm;
  }
}
