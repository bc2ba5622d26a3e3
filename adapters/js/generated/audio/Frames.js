// Generated from mien/audio/Frames.hx. Do not edit.
import * as support from "../support.js";

const FULL = 1023;

/** The frames that `Shaper` has made: all, or the latest only. A value takes 10 bits, so an hour takes 9 MB. */
export class Frames {
  /** Each Int holds three values. */
  static _INTS = 6;

  /** A Float, as a microphone may stay on for longer than an Int can count. */
  count = 0.0;
  _packed = [];
  _keepsAll = false;

  /** With `latest` at 0 it keeps all. Otherwise it keeps that many, and allocates no more. */
  start(latest) {
    this.count = 0.0;
    this._keepsAll = latest === 0;
    this._packed.length = 0;
    for (let item = 0; item < latest * Frames._INTS; item++)
      this._packed.push(0);
  }

  add(values) {
    if (this._keepsAll) {
      for (let item = 0; item < Frames._INTS; item++)
        this._packed.push(0);
    }
    for (let i = 0; i < Frames._INTS; i++) {
      let three = 0;
      for (let part = 0; part < 3; part++)
        three = three | (support.toInt(values[3 * i + part] * FULL + 0.5) << (10 * part));
      this._packed[this._placeOf(this.count) + i] = three;
    }
    this.count += 1.0;
  }

  /** One value of the frame with that whole number. It is 0 if there is no such frame, or none any more. */
  value(frame, index) {
    if (frame < 0.0 || frame >= this.count || frame < this.count - this.room())
      return 0.0;
    return ((this._packed[this._placeOf(frame)
      + support.toInt(index / 3.0)] >> (10 * ((index % 3) | 0))) & FULL) / FULL;
  }

  room() {
    return support.toInt(this._packed.length / Frames._INTS);
  }

  _placeOf(frame) {
    return Frames._INTS * support.toInt(frame - this.room() * Math.floor(frame / this.room()));
  }
}
