// Generated from mien/behaviour/History.hx. Do not edit.
import { Noise } from "../math/Noise.js";

/** The latest content words that have been said, as hashes of their stems. */
export class History {
  static _MOST_WORDS = 200;

  _hashes = [];
  _oldest = 0;

  /** Notes a word, and returns whether it was new. */
  add(stem) {
    const hash = Noise.hashText(0, stem);
    const isNew = !this._hashes.includes(hash);
    if (this._hashes.length < History._MOST_WORDS) {
      this._hashes.push(hash);
    } else {
      this._hashes[this._oldest] = hash;
      this._oldest = ((this._oldest + 1) % History._MOST_WORDS) | 0;
    }
    return isNew;
  }

  clear() {
    this._hashes.length = 0;
    this._oldest = 0;
  }
}
