// Generated from mien/control/Controller.hx. Do not edit.
import * as checks from "../checks.js";
import { EventQueue } from "./EventQueue.js";
import { Stage } from "./Stage.js";
import { RandomStream } from "../math/RandomStream.js";
import { Scalar } from "../math/Scalar.js";
import { Part } from "../pose/Part.js";

/**
 * One behaviour of a character. It changes its state only in commands and in `_tick`, and `_apply` only reads that
 * state: so a pose never depends on how often it is asked for.
 */
export class Controller {
  static _FADE_SECONDS = 0.3;

  /** Switched off, it fades from the pose within 0.3 s. */
  get enabled() { return this._enabled; }
  set enabled(value) { this._enabled = checks.boolean(value); }
  _enabled = false;

  /** How much of it shows, over the layers beneath. */
  get weight() { return this._weight; }
  set weight(value) { this._weight = checks.within(checks.number(value), 0, 1, "weight"); }
  _weight = 1.0;

  /** The parts it may move, as a sum of Part bits. */
  get mask() { return this._mask; }
  set mask(value) { this._mask = checks.within(checks.integer(value), 0, 511, "mask"); }
  _mask = Part.ALL;

  /** The character's time, which is when a command takes effect. */
  _time = 0.0;

  /** Its own stream, so that no other controller changes what it draws. */
  _random = new RandomStream();

  /** Where it reports its events. */
  _events = new EventQueue();
  _faded = 0.0;
  _fadedBefore = 0.0;

  /** Whether its commands go by way of the Recorder. */
  _isTaped = false;

  /** One, once its character has recorded. */
  _tapes = [];

  /** Takes in `stage.figure`, which has just changed. */
  _refit(stage) {}

  /** May place the root. This runs for every controller before any layer is written. */
  _locate(stage, mixer) {}

  /** The share of its weight that shows now. */
  _visibility(stage) {
    return this._presence(stage);
  }

  /** `enabled`, as a number that fades between 0 and 1. */
  _presence(stage) {
    if (stage.ticks === 0)
      return this._enabled ? 1.0 : 0.0;
    if (this._faded === this._fadedBefore)
      return this._faded;
    return Scalar.smoothstep(Scalar.lerp(this._fadedBefore, this._faded, stage.blend), 0.0, 1.0);
  }

  _step(stage) {
    const goal = this._enabled ? 1.0 : 0.0;
    if (this._faded !== goal || this._fadedBefore !== goal) {
      this._fadedBefore = stage.ticks === 1 ? goal : this._faded;
      this._faded = Scalar.approach(this._fadedBefore, goal, Stage.TICK / Controller._FADE_SECONDS);
    }
    this._tick(stage);
  }

  _mix(stage, mixer) {
    const shown = this._weight * this._visibility(stage);
    if (shown > 0.0) {
      mixer.beginLayer(shown, this._mask);
      this._apply(stage, mixer);
    }
  }
}
