// Generated from mien/markup/ScriptWord.hx. Do not edit.
import { Ending } from "./Ending.js";

/** A word of a Script, and how it is to be said. */
export class ScriptWord {
  /** As captions show it, with its punctuation; "" for an inserted filler. */
  written = "";

  /** What the voice is given, with its punctuation. It may be several words. */
  spoken = "";

  /** Which sentence it is in, counted from 0. */
  sentence = 0;
  ending = Ending.None;

  /** 0 is none, 0.5 moderate and 1 strong. */
  emphasis = 0.0;

  /** Seconds of silence before it. */
  pause = 0.0;

  /** Factors on the voice's own; 1 changes nothing. */
  rate = 1.0;
  pitch = 1.0;
  volume = 1.0;

  /** From 0 to 1, or -1 where no tag sets them. */
  confidence = -1.0;
  importance = -1.0;
  urgency = -1.0;

  /** Whether it was inserted, as "um" is. */
  isFiller = false;

  /** Whether its pause is a silent hesitation. */
  isHesitation = false;

  /** Seconds into the line, once it is timed. */
  start = 0.0;
  end = 0.0;

  /** When its stressed syllable sounds. */
  stress = 0.0;

  /** How new it is to the listener, from 0 to 1. */
  novelty = 0.0;

  copy() {
    const word = new ScriptWord();
    word.copyFrom(this);
    return word;
  }

  copyFrom(other) {
    this.written = other.written;
    this.spoken = other.spoken;
    this.sentence = other.sentence;
    this.ending = other.ending;
    this.emphasis = other.emphasis;
    this.pause = other.pause;
    this.rate = other.rate;
    this.pitch = other.pitch;
    this.volume = other.volume;
    this.confidence = other.confidence;
    this.importance = other.importance;
    this.urgency = other.urgency;
    this.isFiller = other.isFiller;
    this.isHesitation = other.isHesitation;
    this.start = other.start;
    this.end = other.end;
    this.stress = other.stress;
    this.novelty = other.novelty;
  }
}
