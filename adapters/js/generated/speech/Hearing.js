// Generated from mien/speech/Hearing.hx. Do not edit.
import * as support from "../support.js";
import { Bands } from "../audio/Bands.js";
import { Frames } from "../audio/Frames.js";
import { Levels } from "../audio/Levels.js";
import { Network } from "../audio/Network.js";
import { Shaper } from "../audio/Shaper.js";
import { Scalar } from "../math/Scalar.js";
import { Mouth } from "./Mouth.js";
import { Viseme } from "./Viseme.js";

/** A frame tells of the moment 30 ms before its last sample, so this many come before the audio's start. */
const EARLY_FRAMES = 2.0;
const RECENT_FRAMES = 152;

/** Works out a mouth from audio alone, with a small trained model. See docs/live-audio.md. */
export class Hearing {
  /** How many seconds of the audio so far have a mouth. It trails what was pushed by 30 to 40 ms. */
  duration = 0.0;
  _bands = new Bands();
  _levels = new Levels();
  _network = new Network();
  _shaper = new Shaper();
  _frames = new Frames();

  /** One frame, which each stage rewrites in turn. */
  _values = new Float64Array(Network.INPUTS);

  /** Forgets all audio. Without `keepsHistory`, only the last 1.5 s can be asked for, and memory stays flat. */
  start(sampleRate, keepsHistory) {
    this._bands.start(sampleRate);
    this._levels.start();
    this._network.start();
    this._shaper.start();
    this._frames.start(keepsHistory ? 0 : RECENT_FRAMES);
    this.duration = 0.0;
    this._prepare();
  }

  /** Mono samples, each finite and within 4 of zero, where full scale is 1. */
  push(samples) {
    this._prepare();
    let index = 0;
    while (index < samples.length) {
      const value = samples[index];
      index++;
      if (this._bands.add(value))
        this._addFrame();
    }
    this.duration = Math.max(0.0, this._frames.count - 1.0 - EARLY_FRAMES) / Bands.FRAMES_PER_SECOND;
  }

  /** No more will come, so `duration` catches up with what was pushed. */
  finish() {
    this._prepare();
    this.duration = (this._frames.count + this._bands.progress / this._bands.rate) / Bands.FRAMES_PER_SECOND;
    for (let item = 0; item < support.toInt(this._bands.rate / 25.0) + 1; item++) {
      if (this._bands.add(this._bands.last))
        this._addFrame();
    }
  }

  /** Sets `mouth` to its state at a time of the audio up to `duration`. Before the start it is at rest. */
  sample(time, mouth) {
    for (let viseme = 0; viseme < Mouth.VISEME_COUNT; viseme++)
      mouth.shapes[viseme] = this._valueAt(time, viseme);
    mouth.seal = this._valueAt(time, Shaper.SEAL);
    mouth.tuck = Scalar.smoothstep(mouth.shapes[Viseme.FF], 0.2, 0.8);
    mouth.clench = Scalar.smoothstep(mouth.shapes[Viseme.SS] + mouth.shapes[Viseme.CH], 0.2, 0.8);
    mouth.rounding = mouth.shapes[Viseme.U] + 0.6 * mouth.shapes[Viseme.O];
  }

  /** Whether someone is speaking then. */
  isVoiced(time) {
    return this._valueAt(time, Shaper.VOICE) > 0.5;
  }

  /** Whether a stressed syllable is noticed after `from`, and by `to`. */
  hasStress(from, to) {
    const newest = Hearing._frameAt(to);
    for (let back = 0; back < support.toInt(Math.min(newest - Hearing._frameAt(from), this._frames.room())); back++) {
      if (this._frames.value(newest - back, Shaper.STRESS) > 0.0)
        return true;
    }
    return false;
  }

  /** After `start`, or after a snapshot has been restored. */
  _prepare() {
    this._network.prepare();
    this._bands.prepare();
  }

  _addFrame() {
    this._bands.measure(this._values);
    this._levels.normalize(this._values);
    this._network.step(this._values);
    // Up to the start the mouth rests, or a seal could be cut short.
    if (this._frames.count <= EARLY_FRAMES) {
      this._values.fill(0.0, 0, Network.OUTPUTS);
    } else {
      this._shaper.shape(this._values);
    }
    this._frames.add(this._values);
  }

  static _frameAt(time) {
    return Math.floor(time * Bands.FRAMES_PER_SECOND) + EARLY_FRAMES;
  }

  _valueAt(time, index) {
    const frame = Hearing._frameAt(time);
    const between = time * Bands.FRAMES_PER_SECOND - (frame - EARLY_FRAMES);
    const next = Math.min(frame + 1.0, this._frames.count - 1.0);
    return Scalar.lerp(this._frames.value(frame, index), this._frames.value(next, index), between);
  }
}
