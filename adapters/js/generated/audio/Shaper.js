// Generated from mien/audio/Shaper.hx. Do not edit.
import { Network } from "./Network.js";
import { Exponential } from "../math/Exponential.js";
import { Scalar } from "../math/Scalar.js";
import { Mouth } from "../speech/Mouth.js";
import { Viseme } from "../speech/Viseme.js";

/** The share of the way to the newest shapes that each frame goes. The network was trained with it. */
const FOLLOWING = 0.4;

/** Above 1, a doubt between shapes leans to the likeliest, where their mean would mumble. */
const DECISIVENESS = 1.3;

/** Lips seal above this chance, which finds 70% of closures in `tools.hearing check`, and part under the next. */
const SEALING = 0.3;
const PARTING = 0.25;

/** Six frames span 50 ms, which is over `Stage.SHORTEST_HOLD`. */
const SEAL_FRAMES = 6;

/** A voice lasts through a gap of this many frames. */
const VOICE_FRAMES = 25;
const STRESS_GAP_FRAMES = 20;

/** Turns the network's odds into motion: shapes that glide, seals that are all or nothing, and events. */
export class Shaper {
  /** A frame holds a weight for each viseme, and then these. All are 0 to 1. */
  static SEAL = 15;
  static VOICE = 16;
  static STRESS = 17;

  _shapes = new Float64Array(Mouth.VISEME_COUNT);
  _seal = 0.0;
  _speech = 0.0;
  _stress = 0.0;
  _isStressed = false;
  _sealLeft = 0;
  _voiceLeft = 0;
  _stressLeft = 0;

  start() {
    this._shapes.fill(0.0, 0, Mouth.VISEME_COUNT);
    this._seal = 0.0;
    this._speech = 0.0;
    this._stress = 0.0;
    this._isStressed = false;
    this._sealLeft = 0;
    this._voiceLeft = 0;
    this._stressLeft = 0;
  }

  /** Replaces the network's outputs with a frame. */
  shape(values) {
    const strength = Network.logistic(values[Network.STRENGTH]);
    const sealChance = Network.logistic(values[Network.SEAL]);
    const stressChance = Network.logistic(values[Network.STRESS]);
    let total = 0.0;
    for (let viseme = 0; viseme < Mouth.VISEME_COUNT; viseme++) {
      values[viseme] = Exponential.exp(DECISIVENESS * values[viseme]);
      total += values[viseme];
    }
    this._followVoice(1.0 - values[Viseme.Sil] / total);

    // A slight doubt about silence must not stir the lips, nor a doubt about a closure half shut them.
    const scale = strength * Scalar.smoothstep(this._speech, 0.1, 0.5) / total;
    values[Viseme.Sil] = 0.0;
    values[Viseme.PP] *= 0.4;
    for (let viseme = 0; viseme < Mouth.VISEME_COUNT; viseme++) {
      this._shapes[viseme] = Scalar.lerp(this._shapes[viseme], scale * values[viseme] + 1e-9, FOLLOWING);
      values[viseme] = this._shapes[viseme];
    }
    this._followSeal(this._speech > 0.3 ? sealChance : 0.0);
    values[Shaper.SEAL] = this._seal;
    values[Shaper.VOICE] = this._voiceLeft > 0 ? 1.0 : 0.0;
    values[Shaper.STRESS] = this._noticesStress(stressChance) ? 1.0 : 0.0;
  }

  _followVoice(chance) {
    this._speech = Scalar.lerp(this._speech, chance, FOLLOWING);
    if (this._speech > (this._voiceLeft > 0 ? 0.5 : 0.85))
      this._voiceLeft = VOICE_FRAMES;
    else if (this._voiceLeft > 0)
      this._voiceLeft--;
  }

  _followSeal(chance) {
    if (this._sealLeft <= 0 && chance > SEALING)
      this._sealLeft = SEAL_FRAMES;
    this._seal = this._sealLeft > 0 ? Math.min(1.0, this._seal + 0.5) : Math.max(0.0, this._seal - 0.3);
    if (this._seal === 1.0 && (this._sealLeft > 1 || chance < PARTING))
      this._sealLeft--;
  }

  _noticesStress(chance) {
    this._stress = Scalar.lerp(this._stress, chance, FOLLOWING);
    const wasStressed = this._isStressed;
    this._isStressed = this._voiceLeft > 0 && this._stress > (this._isStressed ? 0.3 : 0.5);
    if (this._stressLeft > 0)
      this._stressLeft--;
    if (!this._isStressed || wasStressed || this._stressLeft > 0)
      return false;
    this._stressLeft = STRESS_GAP_FRAMES;
    return true;
  }
}
