// Generated from mien/gesture/GestureInvariants.hx. Do not edit.
import { ArmForms } from "./ArmForms.js";
import { GestureController } from "./GestureController.js";
import { GesturePhase } from "./GesturePhase.js";
import { PointController } from "./PointController.js";

/** What a snapshot must hold to, in gestures and pointing. Each returns the key at fault, or "". */
export class GestureInvariants {
  static _gesture(it) {
    // A track of the head has no room for an arm's angles.
    let isSound = it._head.length === 3;
    for (const track of it._head)
      isSound = isSound && (track.phase === GesturePhase.Rest || track.plan.usesHead());
    if (!isSound)
      return "head";
    if (it._waiting.length !== GestureController._MOST_WAITING)
      return "waiting";
    return it._waitingCount > it._waiting.length ? "waiting_count" : "";
  }

  /** It makes what room it lacks. */
  static _point(it) {
    if (it._waiting.length > PointController._MOST_WAITING)
      return "waiting";
    return it._waitingCount > it._waiting.length ? "waiting_count" : "";
  }

  static _track(it) {
    return it.form >= ArmForms._FIRST_BEAT + ArmForms._BEAT_SHAPES.length ? "form" : "";
  }
}
