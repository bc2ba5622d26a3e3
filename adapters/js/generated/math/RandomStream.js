// Generated from mien/math/RandomStream.hx. Do not edit.
import * as support from "../support.js";
import { Exponential } from "./Exponential.js";
import { Noise } from "./Noise.js";
import { Scalar } from "./Scalar.js";
import { Trig } from "./Trig.js";

/** A sequence of random numbers that is the same in every language. */
export class RandomStream {
  _key = 0;
  _drawn = 0;

  /** Starts again, on a sequence that belongs to this seed and name alone. */
  restart(seed, name) {
    this._key = Noise.hashText(seed, name);
    this._drawn = 0;
  }

  /** From 0 up to, but not including, 1. */
  uniform() {
    this._drawn = support.wrappingAdd(this._drawn, 1);
    return Noise.uniform(this._key, this._drawn);
  }

  between(low, high) {
    return Scalar.lerp(low, high, this.uniform());
  }

  /** Normally distributed, with mean 0 and standard deviation 1. */
  normal() {
    const radius = Math.sqrt(Math.max(0.0, -2.0 * Exponential.log(1.0 - this.uniform())));
    return radius * Trig.cos(2.0 * 3.141592653589793 /* Trig.PI */ * this.uniform());
  }

  /** Smooth noise from -1 to 1, one curve for each `lane`. It draws nothing, so `_apply` may use it. */
  wander(lane, position) {
    // Noise is zero at whole positions, so each lane starts somewhere else.
    const laneKey = Noise.mix(this._key ^ Noise.mix(lane + 1));
    return Noise.smooth(laneKey, position + Noise.uniform(laneKey, -1));
  }
}
