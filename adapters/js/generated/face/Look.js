// Generated from mien/face/Look.hx. Do not edit.
import { Stage } from "../control/Stage.js";
import { Feelings } from "./Feelings.js";
import { Noise } from "../math/Noise.js";
import { Scalar } from "../math/Scalar.js";

/** One expression on the face: its channels, and its rise, sustain and decay. */
export class Look {
  name = "";

  /** When it has faded away. */
  end = Stage.LONG_AGO;

  /** Its place in `Feelings.NAMES` if it has that built-in face, or -1. */
  feeling = -1;
  _channels = [];
  _weights = [];
  _key = 0;
  _initial = 0.0;
  _strength = 0.0;
  _start = Stage.LONG_AGO;
  _peak = Stage.LONG_AGO;
  _release = Stage.LONG_AGO;

  /** Becomes that expression, with no channels yet. */
  clear(expression, builtIn = -1) {
    this.name = expression;
    this.feeling = builtIn;
    this._key = Noise.hashText(0, expression);
    this._channels.length = 0;
    this._weights.length = 0;
  }

  /** Goes on from its present level. */
  begin(time, level, rise, sustain, decay) {
    this._initial = this.levelAt(time);
    this._strength = level;
    this._start = time;
    this._peak = time + rise;
    this._release = this._peak + sustain;
    this.end = this._release + decay;
  }

  /** Decays from its present level, unless it would be gone sooner anyway. */
  fade(time, seconds) {
    if (this.end <= time + seconds)
      return;
    this._strength = this.levelAt(time);
    this._peak = time;
    this._release = time;
    this.end = time + seconds;
  }

  set(channel, weight) {
    const index = this._channels.indexOf(channel);
    if (index < 0) {
      this._channels.push(channel);
      this._weights.push(weight);
    } else {
      this._weights[index] = weight;
    }
  }

  setPair(left, right, weight) {
    this.set(left, weight);
    this.set(right, weight);
  }

  /** Sets the channels that the user has defined for its name. */
  take(ingredients) {
    for (const ingredient of ingredients) {
      if (ingredient.expression === this.name)
        this.set(ingredient.channel, ingredient.weight);
    }
  }

  write(level, mixer) {
    if (this.feeling >= 0)
      Feelings.write(this.feeling, level, mixer);
    for (let i = 0; i < this._channels.length; i++)
      mixer.setChannel(this._channels[i], 1.0, level * this._weights[i]);
    mixer.showExpression(this._key, level);
  }

  levelAt(time) {
    if (time < this._peak)
      return Scalar.lerp(this._initial, this._strength, Scalar.smoothstep(time, this._start, this._peak));
    return this._strength * (1.0 - Scalar.smoothstep(time, this._release, this.end));
  }
}
