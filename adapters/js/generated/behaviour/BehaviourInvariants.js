// Generated from mien/behaviour/BehaviourInvariants.hx. Do not edit.
import { SpeechInvariants } from "../speech/SpeechInvariants.js";

/** What a snapshot must hold to, in automatic behaviour. Each returns the key at fault, or "". */
export class BehaviourInvariants {
  static _stresses(it) {
    const isSound = it._counts.length === it._lines.length && SpeechInvariants.addUpTo(it._counts, it._given.length);
    return isSound ? "" : "counts";
  }

  static _interests(it) {
    const count = it.names.length;
    return it._points.length !== count || it._weights.length !== count ? "names" : it._chosen >= count ? "chosen" : "";
  }
}
