// Generated from mien/audio/Levels.hx. Do not edit.
import { Bands } from "./Bands.js";
import { Exponential } from "../math/Exponential.js";

/** The peak falls by 6.5 dB a second. */
const PEAK_KEPT = 0.985;

/** Whatever lies 60 dB under the peak is silence. */
const RANGE = 1e-6;

/** Keeps digital silence away from subnormal numbers, which are slow. */
const TRACE = 1e-22;

/**
 * Makes calibration needless. Each band is told twice: against the recent peak, which takes out the level, and
 * against its own mean, which takes out the colour of the microphone and shows steady noise for what it is.
 */
export class Levels {
  static _MEAN_FRAMES = 150.0;

  _means = new Float64Array(Bands.COUNT);
  _peak = 0.0;
  _frames = 0.0;

  start() {
    this._means.fill(0.0, 0, Bands.COUNT);
    this._peak = 0.0;
    this._frames = 0.0;
  }

  /** Replaces a frame's power in each band with twice as many inputs for the network. */
  normalize(values) {
    let total = 0.0;
    for (let band = 0; band < Bands.COUNT; band++)
      total += values[band] + TRACE;
    this._peak = Math.max(total, PEAK_KEPT * this._peak);
    this._frames = Math.min(this._frames + 1.0, Levels._MEAN_FRAMES);
    const floor = RANGE * this._peak + 1e-19;
    for (let band = 0; band < Bands.COUNT; band++) {
      const power = values[band] + TRACE;
      this._means[band] += (power - this._means[band]) / this._frames;
      values[band] = Exponential.log((power + floor) / floor) / 4.0 - 1.5;
      values[Bands.COUNT + band] = Exponential.log((power + floor) / (this._means[band] + floor)) / 3.0 + 0.5;
    }
  }
}
