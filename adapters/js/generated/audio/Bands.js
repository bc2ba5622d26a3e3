// Generated from mien/audio/Bands.hx. Do not edit.
import * as support from "../support.js";
import { Spectrum } from "./Spectrum.js";
import { Exponential } from "../math/Exponential.js";
import { Trig } from "../math/Trig.js";

/**
 * Cuts samples into frames of 20 ms, 100 a second, and gives each frame's power in mel bands from 50 to 7,600 Hz.
 *
 * Frames and bands are laid out in seconds and hertz, so every sample rate gives much the same with no resampling.
 */
export class Bands {
  static COUNT = 24;
  static FRAMES_PER_SECOND = 100;

  rate = 0;

  /** How far the next frame has come, from 0 up to `rate`. */
  progress = 0;

  /** The latest sample. */
  last = 0.0;

  /** The steps from each sample to the next, in which a DC offset leaves no trace. */
  _ring = [];
  _oldest = 0;
  _isEmpty = true;
  _spectrum = new Spectrum();
  _preparedRate = 0;

  /** Where each bin lies, with the middle of the first band at 1, and what it counts for. */
  _places = new Float64Array(0);
  _gains = new Float64Array(0);

  start(sampleRate) {
    this.rate = sampleRate;
    this.progress = 0;
    this._oldest = 0;
    this._isEmpty = true;
    this._ring.length = 0;
    for (let item = 0; item < support.toInt(this.rate / 50.0); item++)
      this._ring.push(0.0);
  }

  /** Builds the tables, which a snapshot leaves out. */
  prepare() {
    if (this._preparedRate === this.rate)
      return;
    this._preparedRate = this.rate;
    this._spectrum.prepare(this._ring.length);
    this._places = new Float64Array(this._spectrum.bins);
    this._gains = new Float64Array(this._spectrum.bins);
    for (let bin = 1; bin < this._spectrum.bins; bin++) {
      const hertz = 0.5 * bin * this.rate / this._spectrum.bins;
      this._places[bin] = (Bands.COUNT + 1) * Bands._melsAboveLowest(hertz) / Bands._melsAboveLowest(7600.0);
      // Taking steps tilts the spectrum by the sample rate. This swaps that for 3 dB an octave.
      const tilt = Trig.sin(Trig.PI * hertz / this.rate);
      this._gains[bin] = hertz / (2000.0 * tilt * tilt * this._ring.length * this._spectrum.bins);
    }
  }

  /** True if this sample completes a frame. */
  add(sample) {
    this._ring[this._oldest] = this._isEmpty ? 0.0 : sample - this.last;
    this._oldest = this._oldest + 1 === this._ring.length ? 0 : this._oldest + 1;
    this.last = sample;
    this._isEmpty = false;
    this.progress += Bands.FRAMES_PER_SECOND;
    if (this.progress < this.rate)
      return false;
    this.progress -= this.rate;
    return true;
  }

  /** Sets the first `COUNT` values of `power`, for the frame just completed. */
  measure(power) {
    this._spectrum.transform(this._ring, this._oldest);
    power.fill(0.0, 0, Bands.COUNT);
    for (let bin = 1; bin < this._spectrum.bins; bin++) {
      const place = this._places[bin];
      if (place <= 0.0 || place >= Bands.COUNT + 1)
        continue;
      const above = support.toInt(place);
      const amount = this._gains[bin] * this._spectrum.power(bin);
      if (above > 0)
        power[above - 1] += amount * (above + 1 - place);
      if (above < Bands.COUNT)
        power[above] += amount * (place - above);
    }
  }

  static _melsAboveLowest(hertz) {
    return Exponential.log((700.0 + hertz) / 750.0);
  }
}
