// Generated from mien/bml/BmlInvariants.hx. Do not edit.
import { BmlKind } from "./BmlKind.js";
import { BmlPostures } from "./BmlPostures.js";
import { Status } from "../control/Status.js";
import { SpeechInvariants } from "../speech/SpeechInvariants.js";

/** What a snapshot must hold to, in BML that has been scheduled. Each returns the key at fault, or "". */
export class BmlInvariants {
  static bml(it, act, clips) {
    for (const block of it._plan.blocks) {
      for (const behaviour of block.behaviours) {
        let isBound = behaviour.spot.index < act._spots._points.length;
        for (const clip of behaviour.clips)
          isBound = isBound && clip < clips._library.length;
        if (!isBound)
          return "plan.blocks";
      }
    }
    return "";
  }

  static _behaviour(it) {
    const count = it.syncs.length;
    if (it.times.length !== count || it.spans.length !== count - 1)
      return "syncs";
    if (it.reached > (it.hasFailed ? 0 : count))
      return "reached";
    if (it.strengths.length !== it.looks.length)
      return "strengths";
    if (!SpeechInvariants.areSound(it.cues))
      return "cues";
    if (it.hasFailed)
      return "";
    if (it.kind === BmlKind.Clips && it.clips.length !== BmlPostures._TRACKS.length)
      return "clips";
    const hasEnvelope = [BmlKind.Face, BmlKind.Gaze, BmlKind.HeadDirection, BmlKind.Clips].includes(it.kind);
    return count < (it.isGesture() ? 7 : hasEnvelope && !it.isShift ? 4 : 2) ? "syncs" : "";
  }

  static _feedback(it) {
    return it._told > it._messages.length ? "told" : "";
  }

  static _voice(it) {
    return it.line.validate() !== Status.Ok ? "line.phones" : it.words.validate() !== Status.Ok ? "words.phones" : "";
  }

  static _player(it) {
    const count = it.postures._shown.length;
    if (count > BmlPostures._TRACKS.length || it.postures._ranks.length !== count)
      return "postures.shown";
    return it._unturnedHead.rotation.isRotation() ? "" : "unturned_head";
  }
}
