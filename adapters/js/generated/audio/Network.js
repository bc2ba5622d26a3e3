// Generated from mien/audio/Network.hx. Do not edit.
import * as parts from "../parts.js";
import * as support from "../support.js";
import { Exponential } from "../math/Exponential.js";

const FRONT = 24;
const MEMORY = 40;

/** The trained model: a rectified layer, a gated recurrent unit (Cho et al. 2014) and a linear layer. */
export class Network {
  static INPUTS = 48;

  /** The outputs are log odds: one for each viseme, and then these. */
  static STRENGTH = 15;
  static SEAL = 16;
  static STRESS = 17;
  static OUTPUTS = 18;

  _memory = new Float64Array(MEMORY);
  _weights = new Float64Array(0);
  _front = new Float64Array(0);
  _fromFront = new Float64Array(0);
  _fromMemory = new Float64Array(0);

  static logistic(x) {
    return 1.0 / (1.0 + Exponential.exp(-x));
  }

  start() {
    this._memory.fill(0.0, 0, MEMORY);
  }

  /** Unpacks the weights, once. They count in tenths from -30 at "@", and skip the backslash. */
  prepare() {
    if (this._weights.length > 0)
      return;
    const codes = support.codePoints(parts.loaded.Weights.TEXT);
    this._weights = new Float64Array(codes.length);
    for (let i = 0; i < codes.length; i++)
      this._weights[i] = (codes[i] - (codes[i] > 92 ? 95 : 94)) / 10.0;
    this._front = new Float64Array(FRONT);
    this._fromFront = new Float64Array(3 * MEMORY);
    this._fromMemory = new Float64Array(3 * MEMORY);
  }

  /** Replaces a frame's inputs with its outputs. */
  step(values) {
    let at = Network._layer(this._weights, 0, values, Network.INPUTS, this._front, FRONT);
    for (let i = 0; i < FRONT; i++)
      this._front[i] = Math.max(0.0, this._front[i]);
    at = Network._layer(this._weights, at, this._front, FRONT, this._fromFront, 3 * MEMORY);
    at = Network._layer(this._weights, at, this._memory, MEMORY, this._fromMemory, 3 * MEMORY);
    for (let i = 0; i < MEMORY; i++) {
      const recalled = Network.logistic(this._fromFront[i] + this._fromMemory[i]);
      const kept = Network.logistic(this._fromFront[MEMORY + i] + this._fromMemory[MEMORY + i]);
      const drive = this._fromFront[2 * MEMORY + i] + recalled * this._fromMemory[2 * MEMORY + i];
      this._memory[i] = kept * this._memory[i] + (1.0 - kept) * (2.0 * Network.logistic(2.0 * drive) - 1.0);
    }
    Network._layer(this._weights, at, this._memory, MEMORY, values, Network.OUTPUTS);
  }

  /** Each row of weights is led by its bias. Returns where the next layer's begin. */
  static _layer(weights, first, inputs, columns, outputs, rows) {
    let at = first;
    for (let row = 0; row < rows; row++) {
      let sum = weights[at];
      at++;
      for (let column = 0; column < columns; column++)
        sum += weights[at + column] * inputs[column];
      outputs[row] = sum;
      at += columns;
    }
    return at;
  }
}
