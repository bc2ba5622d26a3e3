// Generated from mien/face/BlinkController.hx. Do not edit.
import * as checks from "../checks.js";
import * as parts from "../parts.js";
import { Controller } from "../control/Controller.js";
import { Stage } from "../control/Stage.js";
import { Status } from "../control/Status.js";
import { Lid } from "./Lid.js";
import { Exponential } from "../math/Exponential.js";
import { Scalar } from "../math/Scalar.js";
import { Trig } from "../math/Trig.js";
import { Side } from "../pose/Side.js";

/** Seconds to close, for a spontaneous blink and a deliberate one. */
const SPONTANEOUS_CLOSING = 0.066;
const DELIBERATE_CLOSING = 0.078;

/** The standard deviation of the logarithm of an interval. Tuned by eye. */
const INTERVAL_SPREAD = 0.7;

/** The turn of the eye that would take a lid, following one to one, from open to shut. */
const LID_TRAVEL = 60.0 * Trig.DEGREE;

/**
 * Blinks by itself, on large gaze shifts and on command, and moves the lids with the eyes.
 *
 * Switched off, it finishes the blink it is in and starts no more of its own; its commands still work.
 */
export class BlinkController extends Controller {
  /** The mean rate at rest: 17 (Bentivoglio et al. 1997). At 0 it never blinks by itself. */
  get blinksPerMinute() { return this._blinksPerMinute; }
  set blinksPerMinute(value) { this._blinksPerMinute = checks.within(checks.number(value), 0, 60, "blinksPerMinute"); }
  _blinksPerMinute = 17.0;

  /** How many times as often it blinks while speaking: 26 a minute against 17 (the same study). */
  get speakingFactor() { return this._speakingFactor; }
  set speakingFactor(value) { this._speakingFactor = checks.within(checks.number(value), 0, 3, "speakingFactor"); }
  _speakingFactor = 1.53;

  /** The share of spontaneous blinks that do not shut the eye: 53% (Ousler et al. 2014). */
  get partialShare() { return this._partialShare; }
  set partialShare(value) { this._partialShare = checks.within(checks.number(value), 0, 1, "partialShare"); }
  _partialShare = 0.53;

  /** The chance of a blink on a gaze shift of 33 degrees or more; 97% is the ceiling (Evinger et al. 1994). */
  get gazeShiftChance() { return this._gazeShiftChance; }
  set gazeShiftChance(value) { this._gazeShiftChance = checks.within(checks.number(value), 0, 1, "gazeShiftChance"); }
  _gazeShiftChance = 0.7;

  /** How closely the lids follow the eyes' pitch: one to one (Becker and Fuchs 1988). */
  get lidFollow() { return this._lidFollow; }
  set lidFollow(value) { this._lidFollow = checks.within(checks.number(value), 0, 1, "lidFollow"); }
  _lidFollow = 1.0;
  _left = Lid.OPEN;
  _right = Lid.OPEN;

  /** True once a tick has found both lids at rest, which saves asking them again until the next blink. */
  _isStill = false;

  /** What is left of the current interval, in units of the mean, so that a new rate counts at once. */
  _wait = 0.0;

  /** Blinks fully with both eyes. */
  now() {
    checks.requireOk(this.tryNow(), "blink.now");
  }

  tryNow() {
    if (this._isTaped)
      return parts.loaded.Recorder.blinkNow(this);
    this._blink(this._time, 1.0, DELIBERATE_CLOSING);
    return Status.Ok;
  }

  /** Shuts one eye for a while. */
  wink(side = Side.Left, seconds = 0.25) {
    checks.requireOk(this.tryWink(checks.member(side, Side), checks.number(seconds)), "blink.wink");
  }

  tryWink(side = Side.Left, seconds = 0.25) {
    if (this._isTaped)
      return parts.loaded.Recorder.blinkWink(this, side, seconds);
    if (side < 0 || side >= 2)
      return Status.OutOfRange;
    if (!(seconds >= 0.0 && seconds <= 60.0))
      return Status.OutOfRange;
    const closure = side === Side.Left ? this._left.closure(this._time) : this._right.closure(this._time);
    const lid = new Lid(this._time, closure, 1.0, 0.1, Math.max(seconds, Stage.SHORTEST_HOLD), 0.25);
    if (side === Side.Left)
      this._left = lid;
    else
      this._right = lid;
    this._isStill = false;
    return Status.Ok;
  }

  /** Whether either lid is in a blink or a wink. */
  get isBlinking() {
    return this._isBusy(this._time);
  }

  _tick(stage) {
    // A character is met part-way through an interval, so it does not open with a stare, nor a crowd in step.
    if (stage.ticks === 1)
      this._wait = this._random.between(0.1, 1.0);
    this._isStill = !this._isBusy(stage.tickStart);
    if (!this._enabled || this._blinksPerMinute === 0.0)
      return;
    const rate = this._blinksPerMinute * stage.manner.blinkRate;
    this._wait -= rate * (stage.isSpeaking ? this._speakingFactor : 1.0)
      * (0.016666666666666666 /* Stage.TICK */ / 60.0);
    if (!this._isStill) {
      this._wait = Math.max(this._wait, -0.5);
      return;
    }

    const chance = this._gazeShiftChance
      * Scalar.ramp(stage.gazeShift, 15.0 * 0.017453292519943295 /* Trig.DEGREE */,
      33.0 * 0.017453292519943295 /* Trig.DEGREE */);
    if (chance > 0.0 && this._random.uniform() < chance) {
      this._blink(stage.tickStart, 1.0, SPONTANEOUS_CLOSING, stage.manner.blinkLength);
      this._wait = this._nextInterval();
    } else if (this._wait <= 0.0) {
      const depth = this._random.uniform() < this._partialShare ? this._random.between(0.65, 0.88) : 1.0;
      this._blink(stage.tickStart, depth, SPONTANEOUS_CLOSING, stage.manner.blinkLength);

      // Carry the overshoot forward, or high rates would come out low.
      this._wait += this._nextInterval();
    }
  }

  _visibility(stage) {
    return this._presence(stage) > 0.0 || this._isBusy(this._time) ? 1.0 : 0.0;
  }

  _apply(stage, mixer) {
    if (!mixer._holdLids())
      return;
    const follow = this._lidFollow * this._presence(stage) * (1.0 / LID_TRAVEL);
    const leftLift = follow * BlinkController._pitchOf(mixer, 6 /* Bone.LeftEye */);
    const rightLift = follow * BlinkController._pitchOf(mixer, 7 /* Bone.RightEye */);
    BlinkController._liftLid(mixer, 0 /* Channel.EyeBlinkLeft */, 6 /* Channel.EyeWideLeft */, leftLift);
    BlinkController._liftLid(mixer, 7 /* Channel.EyeBlinkRight */, 13 /* Channel.EyeWideRight */, rightLift);
    if (this._isBusy(this._time)) {
      BlinkController._shutLid(mixer, 0 /* Channel.EyeBlinkLeft */, 6 /* Channel.EyeWideLeft */,
        this._left.closure(this._time));
      BlinkController._shutLid(mixer, 7 /* Channel.EyeBlinkRight */, 13 /* Channel.EyeWideRight */,
        this._right.closure(this._time));
    }
  }

  static _pitchOf(mixer, eye) {
    return mixer.pose.localRotation(eye).forward().pitch();
  }

  static _liftLid(mixer, shut, wide, lift) {
    mixer._setHeld(lift > 0.0 ? wide : shut, 1.0, Math.min(Math.abs(lift), 1.0));
  }

  static _shutLid(mixer, shut, wide, closure) {
    const amount = Scalar.clamp(closure, 0.0, 1.0);
    mixer._setHeld(shut, 1.0, amount);
    mixer._setHeld(wide, 0.0, amount);
  }

  _isBusy(at) {
    return !this._isStill && (at < this._left.end() || at < this._right.end());
  }

  /** Log-normal with a mean of 1: most intervals are short, and a few are long. */
  _nextInterval() {
    return Exponential.exp(INTERVAL_SPREAD * (this._random.normal() - 0.5 * INTERVAL_SPREAD));
  }

  _blink(start, depth, closing, length = 1.0) {
    const holding = depth < 1.0 ? 0.008 : 0.044 /* Stage.SHORTEST_HOLD */ * Math.max(length, 1.0);
    const opening = this._random.between(0.16, 0.22) * length;
    this._left = new Lid(start, this._left.closure(start), depth, closing, holding, opening);
    this._right = new Lid(start, this._right.closure(start), depth, closing, holding, opening);
    this._isStill = false;
  }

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
  _presence(stage) {
    if (stage.ticks === 0)
      return this._enabled ? 1.0 : 0.0;
    if (this._faded === this._fadedBefore)
      return this._faded;
    return Scalar.smoothstep(Scalar.lerp(this._fadedBefore, this._faded, stage.blend), 0.0, 1.0);
  }
}
