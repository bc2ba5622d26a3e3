// Generated from mien/behaviour/History.hx. Do not edit.
import { Noise } from "../math/Noise.js";

const MOST_WORDS = 200;

/** The latest content words that have been said, as hashes of their stems. */
export class History {
  _hashes = [];
  _oldest = 0;

  /** Notes a word, and returns whether it was new. */
  add(stem) {
    const hash = Noise.hashText(0, stem);
    const isNew = !this._hashes.includes(hash);
    if (this._hashes.length < MOST_WORDS) {
      this._hashes.push(hash);
    } else {
      this._hashes[this._oldest] = hash;
      this._oldest = ((this._oldest + 1) % MOST_WORDS) | 0;
    }
    return isNew;
  }

  clear() {
    this._hashes.length = 0;
    this._oldest = 0;
  }
}
