// Generated from mien/gesture/Glide.hx. Do not edit.
import { Stage } from "../control/Stage.js";
import { Scalar } from "../math/Scalar.js";

/**
 * Numbers that come to rest on their goals at a set time. Each tick follows the cubic from their present values and
 * speeds, so goals and time may change at any moment with no jump in either.
 */
export class Glide {
  /** When the goals are reached. */
  arrival = Stage.LONG_AGO;

  constructor(count) {
    /** For each number: its value, its value a tick earlier, its speed and its goal. */
    this._state = new Float64Array(4 * count);
  }

  value(index) {
    return this._state[4 * index];
  }

  /** A value part of the way through the last tick. */
  at(index, blend) {
    return Scalar.lerp(this._state[4 * index + 1], this._state[4 * index], blend);
  }

  setGoal(index, goal) {
    this._state[4 * index + 3] = goal;
  }

  /** Moves a value outright, keeping its speed and its goal. */
  shift(index, change) {
    this._state[4 * index] += change;
  }

  /** Puts the numbers from `first` on at their goals at once. */
  skip(first) {
    for (let index = first; index < (this._state.length >> 2); index++) {
      this._state[4 * index] = this._state[4 * index + 3];
      this._state[4 * index + 2] = 0.0;
    }
  }

  tick(stage) {
    const left = Math.max(this.arrival - stage.tickStart, Stage.TICK);
    const s = Stage.TICK / left;
    const rest = 1.0 - s;
    for (let index = 0; index < (this._state.length >> 2); index++) {
      const at = 4 * index;
      const gap = this._state[at] - this._state[at + 3];
      const speed = this._state[at + 2];
      this._state[at + 1] = this._state[at];
      this._state[at] = this._state[at + 3] + rest * rest * (gap * (1.0 + 2.0 * s) + speed * Stage.TICK);
      this._state[at + 2] = rest * (speed * (1.0 - 3.0 * s) - 6.0 * s * gap / left);
    }
  }
}
