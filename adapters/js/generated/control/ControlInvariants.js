// Generated from mien/control/ControlInvariants.hx. Do not edit.
import { EventQueue } from "./EventQueue.js";
import { Stage } from "./Stage.js";
import { Bone } from "../pose/Bone.js";
import { Skeleton } from "../pose/Skeleton.js";

const SHINS_AND_FEET = [Bone.LeftLowerLeg, Bone.LeftFoot, Bone.RightLowerLeg, Bone.RightFoot];

/** What a snapshot must hold to, in the stage and in every controller. Each returns the key at fault, or "". */
export class ControlInvariants {
  static _stage(it) {
    if (it.tickEnd !== it.ticks / Stage.TICKS_PER_SECOND)
      return "tick_end";
    if (it.tickStart !== Math.max(it.ticks - 1.0, 0.0) / Stage.TICKS_PER_SECOND)
      return "tick_start";
    if (it.now < it.tickStart || it.now > it.tickEnd)
      return "now";
    if (!it.root.rotation.isRotation())
      return "root";
    return !it.head.rotation.isRotation() ? "head" : !it.headTurn.isRotation() ? "head_turn" : "";
  }

  static _figure(it) {
    let isSound = it.offsets.length === Skeleton.BONE_COUNT;
    for (const bone of SHINS_AND_FEET)
      isSound = isSound && it.offsets[bone].y < -1e-9;
    return isSound ? "" : "offsets";
  }

  static _queue(it) {
    return ((it._ring.length % EventQueue.CAPACITY) | 0) !== 0 ? "ring" : it._count > it._ring.length ? "count" : "";
  }

  /** For a controller that has this many kinds of event. */
  static _codes(events, kinds) {
    for (const signal of events._ring) {
      if (signal.code >= kinds)
        return "events.ring";
    }
    return "";
  }
}
