// Generated from mien/emotion/EmotionInvariants.hx. Do not edit.
import { Posture } from "./Posture.js";

/** What a snapshot must hold to, in emotion. It returns the key at fault, or "". */
export class EmotionInvariants {
  static _posture(it) {
    return it._angles.length !== Posture.COUNT ? "angles" : "";
  }
}
