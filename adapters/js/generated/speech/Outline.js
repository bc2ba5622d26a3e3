// Generated from mien/speech/Outline.hx. Do not edit.
import { Viseme } from "./Viseme.js";

/** What a script needs to know of its line's sounds. */
export class Outline {
  /** In order of time. */
  vowels = [];

  /** When the first sound starts and the last one ends; both 0 if there are none. */
  start = 0.0;
  end = 0.0;

  clear() {
    this.vowels.length = 0;
    this.start = 0.0;
    this.end = 0.0;
  }

  /** A piece that comes out of its turn adds no vowels. */
  add(piece) {
    for (const vowel of piece.vowels) {
      if (this.vowels.length === 0 || vowel.time >= this.vowels[this.vowels.length - 1].time)
        this.vowels.push(vowel);
    }
    for (const cue of piece.cues) {
      if (cue.sound.viseme !== Viseme.Sil && (this.end === 0.0 || cue.start < this.start))
        this.start = cue.start;
      if (cue.sound.viseme !== Viseme.Sil && cue.end > this.end)
        this.end = cue.end;
    }
  }
}
