// Generated from mien/emotion/EmotionController.hx. Do not edit.
import * as checks from "../checks.js";
import * as parts from "../parts.js";
import { Controller } from "../control/Controller.js";
import { Stage } from "../control/Stage.js";
import { Status } from "../control/Status.js";
import { Bearing } from "./Bearing.js";
import { Mixture } from "./Mixture.js";
import { Places } from "./Places.js";
import { Posture } from "./Posture.js";
import { Feelings } from "../face/Feelings.js";
import { Scalar } from "../math/Scalar.js";
import { Vec3 } from "../math/Vec3.js";
import { Part } from "../pose/Part.js";

/** Its `name` has changed. The value is the new name's place in `emotions`. */
const CHANGE = 0;

/** Another emotion takes the name only when it is this many times as strong, so that the name cannot chatter. */
const NAME_MARGIN = 1.2;

/** Seconds for the mood's face to give way to an explicit expression, and to come back. */
const YIELDING = 0.3;

/** An explicit expression has the face to itself from this level up. */
const WINNING_LEVEL = 0.1;

/**
 * Feels pleasure, arousal and dominance, and shows them in the face, posture, gait, blink, breath and voice.
 *
 * An emotion rises, is sustained, and decays to the mood. It shows as a blend of twelve expressions: happy, angry,
 * annoyed, arrogant, disappointed, indifferent, carefree, interested, surprised, frightened, tired and sleeping.
 */
export class EmotionController extends Controller {
  /** The pleasure that it returns to: from miserable to delighted. */
  get moodPleasure() { return this._moodPleasure; }
  set moodPleasure(value) { this._moodPleasure = checks.within(checks.number(value), -1, 1, "moodPleasure"); }
  _moodPleasure = 0.0;

  /** The arousal that it returns to: from asleep to frantic. */
  get moodArousal() { return this._moodArousal; }
  set moodArousal(value) { this._moodArousal = checks.within(checks.number(value), -1, 1, "moodArousal"); }
  _moodArousal = 0.0;

  /** The dominance that it returns to: from helpless to in command. */
  get moodDominance() { return this._moodDominance; }
  set moodDominance(value) { this._moodDominance = checks.within(checks.number(value), -1, 1, "moodDominance"); }
  _moodDominance = 0.0;

  /** Scales each impulse. */
  get sensitivity() { return this._sensitivity; }
  set sensitivity(value) { this._sensitivity = checks.within(checks.number(value), 0, 3, "sensitivity"); }
  _sensitivity = 1.0;

  /** An impulse no longer than this, once scaled, is shrugged off. */
  get tolerance() { return this._tolerance; }
  set tolerance(value) { this._tolerance = checks.within(checks.number(value), 0, 1, "tolerance"); }
  _tolerance = 0.0;

  /** An emotion weaker than this is felt, but neither shown nor named. */
  get threshold() { return this._threshold; }
  set threshold(value) { this._threshold = checks.within(checks.number(value), 0, 0.9, "threshold"); }
  _threshold = 0.1;

  /** How long a change takes when arousal rises. */
  get fastTransition() { return this._fastTransition; }
  set fastTransition(value) { this._fastTransition = checks.within(checks.number(value), 0.1, 10, "fastTransition"); }
  _fastTransition = 0.4;

  /** How long any other change takes. */
  get slowTransition() { return this._slowTransition; }
  set slowTransition(value) { this._slowTransition = checks.within(checks.number(value), 0.1, 10, "slowTransition"); }
  _slowTransition = 1.2;

  /** How long an emotion is held once it has risen. */
  get sustain() { return this._sustain; }
  set sustain(value) { this._sustain = checks.within(checks.number(value), 0, 120, "sustain"); }
  _sustain = 4.0;

  /** How long it then takes to return to the mood. */
  get decay() { return this._decay; }
  set decay(value) { this._decay = checks.within(checks.number(value), 0, 120, "decay"); }
  _decay = 6.0;

  /** How much it shows in the face. */
  get faceAmount() { return this._faceAmount; }
  set faceAmount(value) { this._faceAmount = checks.within(checks.number(value), 0, 1, "faceAmount"); }
  _faceAmount = 1.0;

  /** How much it shows in the spine, the shoulders, the head and the eyes' direction. */
  get postureAmount() { return this._postureAmount; }
  set postureAmount(value) { this._postureAmount = checks.within(checks.number(value), 0, 1.5, "postureAmount"); }
  _postureAmount = 1.0;

  /** How much it shows in the gait, the gestures, the blinks and the breath. */
  get mannerAmount() { return this._mannerAmount; }
  set mannerAmount(value) { this._mannerAmount = checks.within(checks.number(value), 0, 1, "mannerAmount"); }
  _mannerAmount = 1.0;

  /** How much it shows in the voice's factors. */
  get voiceAmount() { return this._voiceAmount; }
  set voiceAmount(value) { this._voiceAmount = checks.within(checks.number(value), 0, 2, "voiceAmount"); }
  _voiceAmount = 1.0;

  /** From -1 to 1. */
  pleasure = 0.0;

  /** From -1 to 1. */
  arousal = 0.0;

  /** From -1 to 1. */
  dominance = 0.0;

  /** The latest emotion, and when it begins and ends its return to the mood. */
  _stirred = Vec3.ZERO;
  _release = Stage.LONG_AGO;
  _end = Stage.LONG_AGO;

  /** Whether arousal was rising when the present change began. */
  _isQuick = false;

  /** A place in `Feelings.NAMES`, or -1. */
  _named = -1;

  /** How much of each of the twelve shows. */
  _shares = new Float64Array(Feelings.COUNT);

  /** How far the mood's face has given way to explicit expressions. */
  _yielded = 0.0;
  _isAtRest = true;
  _posture = new Posture();
  _bearing = new Float64Array(Bearing.VOICE_RATE);

  /** Feels one of `emotions`, in place of what it felt. It is held for `seconds`, or with 0, for `sustain`. */
  feel(name, strength = 1.0, seconds = 0.0) {
    checks.requireOk(this.tryFeel(checks.string(name), checks.number(strength), checks.number(seconds)),
      "emotion.feel");
  }

  tryFeel(name, strength = 1.0, seconds = 0.0) {
    if (this._isTaped)
      return parts.loaded.Recorder.emotionFeel(this, name, strength, seconds);
    if (!(strength >= 0.0 && strength <= 1.0))
      return Status.OutOfRange;
    if (!(seconds >= 0.0 && seconds <= 86400.0))
      return Status.OutOfRange;
    const index = this._indexOf(name);
    if (index < 0)
      return Status.UnknownName;
    this._stir(index, strength, seconds);
    return Status.Ok;
  }

  /** Adds to what it feels, as a kind word or an insult would. Impulses build up, to the ends of each axis. */
  impulse(pleasure = 0.0, arousal = 0.0, dominance = 0.0) {
    checks.requireOk(this.tryImpulse(checks.number(pleasure), checks.number(arousal), checks.number(dominance)),
      "emotion.impulse");
  }

  tryImpulse(pleasure = 0.0, arousal = 0.0, dominance = 0.0) {
    if (this._isTaped)
      return parts.loaded.Recorder.emotionImpulse(this, pleasure, arousal, dominance);
    if (!(pleasure >= -2.0 && pleasure <= 2.0))
      return Status.OutOfRange;
    if (!(arousal >= -2.0 && arousal <= 2.0))
      return Status.OutOfRange;
    if (!(dominance >= -2.0 && dominance <= 2.0))
      return Status.OutOfRange;
    const push = new Vec3(pleasure, arousal, dominance).scaled(this._sensitivity);
    if (push.length() > this._tolerance) {
      const sum = this._goal().plus(push);
      this._reach(new Vec3(EmotionController._onAxis(sum.x), EmotionController._onAxis(sum.y),
        EmotionController._onAxis(sum.z)), this._sustain);
    }
    return Status.Ok;
  }

  /** Returns to the mood now. */
  calm() {
    checks.requireOk(this.tryCalm(), "emotion.calm");
  }

  tryCalm() {
    if (this._isTaped)
      return parts.loaded.Recorder.emotionCalm(this);
    this._release = this._time;
    this._end = this._time;
    return Status.Ok;
  }

  /** Every name that `feel` takes: the twelve, then the face's seven basic ones, and "neutral". */
  emotions() {
    const names = [];
    for (const each of Feelings.NAMES)
      names.push(each);
    for (const each of Places.OTHERS)
      names.push(each);
    return names;
  }

  /** An index for `_stir`, or -1. */
  _indexOf(emotion) {
    return Places.indexOf(emotion);
  }

  /** As `feel`, with the name looked up already. */
  _stir(index, strength, seconds = 0.0) {
    this._reach(Places.POINTS[index].scaled(strength), seconds > 0.0 ? seconds : this._sustain);
  }

  _reach(point, seconds) {
    this._stirred = point;
    this._isQuick = point.y > this.arousal;
    this._release = this._time + this._transition() + seconds;
    this._end = this._release + this._decay;
  }

  _transition() {
    return this._isQuick ? this._fastTransition : this._slowTransition;
  }

  /** Where the state is heading now. */
  _goal() {
    const mood = new Vec3(this._moodPleasure, this._moodArousal, this._moodDominance);
    return this._time >= this._end
      ? mood : this._stirred.lerp(mood, Scalar.smoothstep(this._time, this._release, this._end));
  }

  static _onAxis(value) {
    return Scalar.clamp(value, -1.0, 1.0);
  }

  /** The strongest of the twelve in what it feels, or "neutral". */
  get name() {
    return this._named < 0 ? "neutral" : Feelings.NAMES[this._named];
  }

  /** A factor for the voice's speed. Like the other two, it is that of the emotion being reached. */
  get voiceRate() {
    return this._voiceFactor(Bearing.VOICE_RATE);
  }

  /** A factor for the voice's frequency. */
  get voicePitch() {
    return this._voiceFactor(Bearing.VOICE_PITCH);
  }

  /** A factor for the voice's amplitude. */
  get voiceVolume() {
    return this._voiceFactor(Bearing.VOICE_VOLUME);
  }

  /** A line is synthesized whole before it is spoken, so it cannot wait for the transition. */
  _voiceFactor(column) {
    const mixture = this._enabled ? Mixture.of(this._goal(), this._threshold) : Mixture.NEUTRAL;
    let change = 0.0;
    for (let i = 0; i < Feelings.COUNT; i++)
      change += mixture.share(i) * Bearing.of(i, column);
    return 1.0 + 0.01 * this._weight * this._voiceAmount * change;
  }

  _direct(stage, face, gaze) {
    const hasMood = this._moodPleasure !== 0.0 || this._moodArousal !== 0.0 || this._moodDominance !== 0.0;
    if (this._isAtRest && !(this._enabled && (hasMood || this._time < this._end || this._time < face._feelingsEnd)))
      return;
    const isFeeling = this._move();
    const cover = this._explicitLevel(face);
    this._yielded = this._isAtRest ? cover : Scalar.approach(this._yielded, cover, Stage.TICK / YIELDING);
    const room = 1.0 - Scalar.smoothstep(this._yielded, 0.0, 1.0);
    face._mood.step(this._shares, this._weight * this._faceAmount * room, this._mask);

    this._gather(room);
    this._colour(stage);
    this._addAttitudes(face);
    this._posture.step(this._bearing, stage, gaze);
    this._isAtRest = !isFeeling && !face._mood.isShowing && this._posture.isPlain;
  }

  /** Takes the state and the shares a tick further. Returns whether anything is felt. */
  _move() {
    const point = this._enabled ? this._goal() : Vec3.ZERO;
    if (this._time >= this._release)
      this._isQuick = point.y > this.arousal;
    const pace = Stage.TICK / (this._enabled ? this._transition() : Controller._FADE_SECONDS);
    this.pleasure = EmotionController._ease(this.pleasure, point.x, pace);
    this.arousal = EmotionController._ease(this.arousal, point.y, pace);
    this.dominance = EmotionController._ease(this.dominance, point.z, pace);

    // The shares head straight for their goal: following the state would flash each expression on its way.
    const mixture = Mixture.of(point, this._threshold);
    let total = Math.abs(this.pleasure) + Math.abs(this.arousal) + Math.abs(this.dominance);
    for (let i = 0; i < Feelings.COUNT; i++) {
      this._shares[i] = EmotionController._ease(this._shares[i], mixture.share(i), pace);
      total += this._shares[i];
    }
    this._rename(mixture);
    return total > 0.0;
  }

  /** Fast and then slow, closing a gap of 1 in 1 / `pace` ticks. */
  static _ease(value, wanted, pace) {
    return Scalar.approach(value, wanted, (4.0 * Math.abs(wanted - value) + 0.075) * pace);
  }

  _rename(mixture) {
    const next = mixture.nearest;
    if (next === this._named || (next >= 0 && this._named >= 0
        && mixture.share(next) < NAME_MARGIN * mixture.share(this._named))) {
      return;
    }
    this._named = next;
    this._events.add(CHANGE, this._time, next < 0 ? Places.POINTS.length - 1 : next);
  }

  _explicitLevel(face) {
    let most = 0.0;
    for (const look of face._looks) {
      if (this._time < look.end)
        most = Math.max(most, look.levelAt(this._time));
    }
    return Math.min(most / WINNING_LEVEL, 1.0);
  }

  /** Fills `_bearing` from the shares. The head and the eyes belong to the face, and have only its `room`. */
  _gather(room) {
    this._bearing.fill(0.0, 0, this._bearing.length);
    for (let i = 0; i < Feelings.COUNT; i++) {
      if (this._shares[i] === 0.0)
        continue;
      for (let column = 0; column < this._bearing.length; column++) {
        const amount = column >= Posture.COUNT ? 0.01 * this._weight * this._mannerAmount : column >= Bearing.HEAD_YAW
          ? this._postureAmount * room : this._postureAmount;
        this._bearing[column] += amount * this._shares[i] * Bearing.of(i, column);
      }
    }
  }

  _colour(stage) {
    stage.manner.blinkRate *= this._factor(Bearing.BLINK_RATE);
    stage.manner.blinkLength *= this._factor(Bearing.BLINK_LENGTH);
    stage.manner.breathRate *= this._factor(Bearing.BREATH_RATE);
    stage.manner.breathDepth *= this._factor(Bearing.BREATH_DEPTH);
    stage.manner.walkSpeed *= this._factor(Bearing.WALK_SPEED);
    stage.manner.energy *= this._factor(Bearing.ENERGY);
  }

  _factor(column) {
    return Math.max(0.0, 1.0 + this._bearing[column]);
  }

  /** The face comes after gaze, too late to turn the head, so explicit expressions' attitudes are taken here. */
  _addAttitudes(face) {
    if (this._time >= face._feelingsEnd || !face._enabled)
      return;
    let total = 0.0;
    for (const look of face._looks)
      total += look.feeling < 0 ? 0.0 : look.levelAt(this._time);
    const gain = face._weight * this._postureAmount / Math.max(total, 1.0);
    for (const look of face._looks) {
      const level = look.feeling < 0 ? 0.0 : gain * look.levelAt(this._time);
      for (let column = Bearing.HEAD_YAW; column < Posture.COUNT; column++) {
        if (level > 0.0 && (face._mask & (column < Bearing.EYE_YAW ? Part.HEAD : Part.EYES)) !== 0)
          this._bearing[column] += level * Bearing.of(look.feeling, column);
      }
    }
  }

  _tick(stage) {}

  _visibility(stage) {
    return this._posture.isPlain ? 0.0 : this._presence(stage);
  }

  _apply(stage, mixer) {
    this._posture.apply(stage.blend, mixer);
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
