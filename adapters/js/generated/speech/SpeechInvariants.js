// Generated from mien/speech/SpeechInvariants.hx. Do not edit.
import * as support from "../support.js";
import { Frames } from "../audio/Frames.js";
import { LineQueue } from "./LineQueue.js";

/** What a snapshot must hold to, in speech and in hearing. Each returns the key at fault, or "". */
export class SpeechInvariants {
  /** Whether each is one of its phone's sounds. */
  static areSound(cues) {
    for (const cue of cues) {
      if (cue.index >= cue.count || cue.count > 100000000)
        return false;
    }
    return true;
  }

  /** Whether runs of these lengths make up a list. */
  static addUpTo(counts, length) {
    let sum = 0.0;
    for (const count of counts)
      sum += count;
    return sum === length;
  }

  static _feed(it) {
    const hasRoom = it.hearing._frames._keepsAll || it.hearing._frames.room() > 0;
    return it.isAudio && (it.hearing._bands.rate < 8000 || !hasRoom) ? "is_audio" : !SpeechInvariants.areSound(it._cues)
      ? "cues" : "";
  }

  static _bands(it) {
    if (it._ring.length !== support.toInt(it.rate / 50.0))
      return "ring";
    return it._oldest > 0 && it._oldest >= it._ring.length ? "oldest" : "";
  }

  static _frames(it) {
    return it._keepsAll && (it.count !== it.room() || ((it._packed.length % Frames._INTS) | 0) !== 0) ? "packed" : "";
  }

  static _queue(it) {
    if (it.length > LineQueue.MOST_LINES || !SpeechInvariants.addUpTo(it._counts, it._cues.length))
      return "counts";
    return SpeechInvariants.areSound(it._cues) ? "" : "cues";
  }
}
