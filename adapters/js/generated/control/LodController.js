// Generated from mien/control/LodController.hx. Do not edit.
import * as checks from "../checks.js";
import { Controller } from "./Controller.js";
import { Stage } from "./Stage.js";
import { Scalar } from "../math/Scalar.js";

const SECONDS_PER_LEVEL = 0.3;

/**
 * Leaves out of the pose what cannot be seen from afar, which makes it cheaper.
 *
 * Every controller goes on ticking, so events keep their times, and back at level 0 the pose is the same to the bit
 * as if the level had never changed.
 */
export class LodController extends Controller {
  /** 0 is all of it. 1 leaves out eyes, lids and gestures' fingers; 2 expressions and lips too; 3 idle motion too. */
  get level() { return this._level; }
  set level(value) { this._level = checks.within(checks.integer(value), 0, 3, "level"); }
  _level = 0;

  /** The level as it fades, at the two ends of the tick. */
  _reached = 0.0;
  _reachedBefore = 0.0;

  _goal() {
    return this._enabled ? this._level : 0.0;
  }

  _tick(stage) {
    this._reachedBefore = stage.ticks === 1 ? this._goal() : this._reached;
    this._reached = Scalar.approach(this._reachedBefore, this._goal(), Stage.TICK / SECONDS_PER_LEVEL);
  }

  _locate(stage, mixer) {
    mixer._coarseness = stage.ticks === 0 ? this._goal() : Scalar.lerp(this._reachedBefore, this._reached, stage.blend);
  }

  _apply(stage, mixer) {}

  /** A copy of Controller's, for speed. */
  _step(stage) {
    const goal = this._enabled ? 1.0 : 0.0;
    if (this._faded !== goal || this._fadedBefore !== goal) {
      this._fadedBefore = stage.ticks === 1 ? goal : this._faded;
      this._faded = Scalar.approach(this._fadedBefore, goal, Stage.TICK / Controller._FADE_SECONDS);
    }
    this._tick(stage);
  }

  /** A copy of Controller's, for speed. */
  _mix(stage, mixer) {
    const shown = this._weight * this._visibility(stage);
    if (shown > 0.0) {
      mixer.beginLayer(shown, this._mask);
      this._apply(stage, mixer);
    }
  }

  /** A copy of Controller's, for speed. */
  _visibility(stage) {
    return this._presence(stage);
  }

  /** A copy of Controller's, for speed. */
  _presence(stage) {
    if (stage.ticks === 0)
      return this._enabled ? 1.0 : 0.0;
    if (this._faded === this._fadedBefore)
      return this._faded;
    return Scalar.smoothstep(Scalar.lerp(this._fadedBefore, this._faded, stage.blend), 0.0, 1.0);
  }
}
