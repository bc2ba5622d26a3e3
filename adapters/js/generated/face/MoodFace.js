// Generated from mien/face/MoodFace.hx. Do not edit.
import { Feelings } from "./Feelings.js";
import { Look } from "./Look.js";
import { Scalar } from "../math/Scalar.js";
import { Part } from "../pose/Part.js";

/** The blend of the twelve expressions that the emotion controller keeps on the face. */
export class MoodFace {
  isShowing = false;

  /** The parts that it may move. */
  mask = Part.ALL;

  /** The level of each, at the two ends of the tick. */
  _levels = new Float64Array(Feelings.COUNT);
  _levelsBefore = new Float64Array(Feelings.COUNT);

  /** The faces that the user or the avatar has for some of them, and which each one stands for. */
  _replacements = [];
  _replaced = [];

  /** Takes the next tick's levels. */
  step(shares, amount, parts_) {
    // Two faces at half strength would each be too faint to read, so a blend keeps its length and not its sum.
    let sum = 0.0;
    let squares = 0.0;
    for (let i = 0; i < Feelings.COUNT; i++) {
      sum += shares[i];
      squares += shares[i] * shares[i];
    }
    const gain = squares > 0.0 ? amount * sum / Math.sqrt(squares) : 0.0;
    this.mask = parts_;
    this.isShowing = false;
    for (let i = 0; i < Feelings.COUNT; i++) {
      this._levelsBefore[i] = this._levels[i];
      this._levels[i] = Math.min(gain * shares[i], 1.0);
      this.isShowing = this.isShowing || this._levels[i] + this._levelsBefore[i] > 0.0;
    }
  }

  forgetReplacements() {
    this._replacements.length = 0;
    this._replaced.length = 0;
  }

  replace(name, ingredients) {
    this._replaced.push(Feelings.NAMES.indexOf(name));
    this._replacements.push(new Look());
    const look = this._replacements[this._replacements.length - 1];
    look.clear(name);
    look.take(ingredients);
  }

  write(blend, mixer) {
    for (let i = 0; i < 12 /* Feelings.COUNT */; i++) {
      const level = Scalar.lerp(this._levelsBefore[i], this._levels[i], blend);
      if (level > 0.0 && this._replaced.includes(i))
        this._replacements[this._replaced.indexOf(i)].write(level, mixer);
      else if (level > 0.0)
        Feelings.write(i, level, mixer);
    }
  }
}
