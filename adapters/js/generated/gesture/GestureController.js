// Generated from mien/gesture/GestureController.hx. Do not edit.
import * as checks from "../checks.js";
import * as parts from "../parts.js";
import { Controller } from "../control/Controller.js";
import { EventQueue } from "../control/EventQueue.js";
import { Stage } from "../control/Stage.js";
import { Status } from "../control/Status.js";
import { Angles } from "../gaze/Angles.js";
import { ArmForms } from "./ArmForms.js";
import { GestureArm } from "./GestureArm.js";
import { GesturePlan } from "./GesturePlan.js";
import { GestureTrack } from "./GestureTrack.js";
import { Hand } from "./Hand.js";
import { HandShape } from "./HandShape.js";
import { Move } from "./Move.js";
import { Rhythm } from "./Rhythm.js";
import { Quat } from "../math/Quat.js";
import { Scalar } from "../math/Scalar.js";
import { Trig } from "../math/Trig.js";
import { Bone } from "../pose/Bone.js";
import { Part } from "../pose/Part.js";
import { Side } from "../pose/Side.js";

/** The head's turn at the stroke of an ordinary nod, shake and tilt, tuned by eye. */
const NOD_ANGLE = 11.0 * Trig.DEGREE;
const SHAKE_ANGLE = 13.0 * Trig.DEGREE;
const TILT_ANGLE = 12.0 * Trig.DEGREE;

/**
 * Waves, shrugs, beats, nods, shakes and tilts, and shapes the hands, with no clips.
 *
 * Gestures of different parts overlap, and a new one takes a part over from wherever it has got to.
 */
export class GestureController extends Controller {
  static _MOST_WAITING = 12;

  /** Whether it prefers its left hand. */
  get leftHanded() { return this._leftHanded; }
  set leftHanded(value) { this._leftHanded = checks.boolean(value); }
  _leftHanded = false;

  /** Whether a gesture or a hand shape shows, or is about to. */
  isGesturing = false;
  _left = new GestureArm();
  _right = new GestureArm();

  /** For the nod, the shake and the tilt. */
  _head = [new GestureTrack(), new GestureTrack(), new GestureTrack()];

  /** The first `_waitingCount` have not begun. It never grows, because gestures are asked for in mid-frame. */
  _waiting = [];
  _waitingCount = 0;

  /** The turn that gaze gives the head in a later layer, at the last two ticks. The hands must allow for it. */
  _look = Angles.AHEAD;
  _lookBefore = Angles.AHEAD;

  constructor() {
    super();
    for (let item = 0; item < GestureController._MOST_WAITING; item++)
      this._waiting.push(GesturePlan.NONE);
  }

  /** Waves a raised hand. With `seconds` at 0, as in every gesture, it takes its natural time. */
  wave(hand = Hand.Auto, amount = 1.0, seconds = 0.0) {
    checks.requireOk(this.tryWave(checks.member(hand, Hand), checks.number(amount), checks.number(seconds)),
      "gesture.wave");
  }

  tryWave(hand = Hand.Auto, amount = 1.0, seconds = 0.0) {
    if (this._isTaped)
      return parts.loaded.Recorder.gestureWave(this, hand, amount, seconds);
    if (hand < 0 || hand >= 4)
      return Status.OutOfRange;
    if (!(amount >= 0.0 && amount <= 2.0))
      return Status.OutOfRange;
    if (!(seconds >= 0.0 && seconds <= 86400.0))
      return Status.OutOfRange;
    return this._make(Move.Wave, hand, amount, this._time + GestureController._leadOf(Move.Wave), seconds);
  }

  /** Lifts the shoulders and turns the palms up. */
  shrug(hand = Hand.Auto, amount = 1.0, seconds = 0.0) {
    checks.requireOk(this.tryShrug(checks.member(hand, Hand), checks.number(amount), checks.number(seconds)),
      "gesture.shrug");
  }

  tryShrug(hand = Hand.Auto, amount = 1.0, seconds = 0.0) {
    if (this._isTaped)
      return parts.loaded.Recorder.gestureShrug(this, hand, amount, seconds);
    if (hand < 0 || hand >= 4)
      return Status.OutOfRange;
    if (!(amount >= 0.0 && amount <= 2.0))
      return Status.OutOfRange;
    if (!(seconds >= 0.0 && seconds <= 86400.0))
      return Status.OutOfRange;
    return this._make(Move.Shrug, hand, amount, this._time + GestureController._leadOf(Move.Shrug), seconds);
  }

  /** Stresses a word with a stroke of the hand, 0.55 s from now. The hand waits a little for another. */
  beat(hand = Hand.Auto, amount = 1.0) {
    checks.requireOk(this.tryBeat(checks.member(hand, Hand), checks.number(amount)), "gesture.beat");
  }

  tryBeat(hand = Hand.Auto, amount = 1.0) {
    if (this._isTaped)
      return parts.loaded.Recorder.gestureBeat(this, hand, amount);
    if (hand < 0 || hand >= 4)
      return Status.OutOfRange;
    if (!(amount >= 0.0 && amount <= 2.0))
      return Status.OutOfRange;
    return this._make(Move.Beat, hand, amount, this._time + GestureController._leadOf(Move.Beat), 0.0);
  }

  /** Nods twice, or for `seconds`. */
  nod(amount = 1.0, seconds = 0.0) {
    checks.requireOk(this.tryNod(checks.number(amount), checks.number(seconds)), "gesture.nod");
  }

  tryNod(amount = 1.0, seconds = 0.0) {
    if (this._isTaped)
      return parts.loaded.Recorder.gestureNod(this, amount, seconds);
    if (!(amount >= 0.0 && amount <= 2.0))
      return Status.OutOfRange;
    if (!(seconds >= 0.0 && seconds <= 86400.0))
      return Status.OutOfRange;
    return this._make(Move.Nod, Hand.Auto, amount, this._time + GestureController._leadOf(Move.Nod), seconds);
  }

  /** Shakes the head. */
  shake(amount = 1.0, seconds = 0.0) {
    checks.requireOk(this.tryShake(checks.number(amount), checks.number(seconds)), "gesture.shake");
  }

  tryShake(amount = 1.0, seconds = 0.0) {
    if (this._isTaped)
      return parts.loaded.Recorder.gestureShake(this, amount, seconds);
    if (!(amount >= 0.0 && amount <= 2.0))
      return Status.OutOfRange;
    if (!(seconds >= 0.0 && seconds <= 86400.0))
      return Status.OutOfRange;
    return this._make(Move.Shake, Hand.Auto, amount, this._time + GestureController._leadOf(Move.Shake), seconds);
  }

  /** Tilts the head toward the left or the right shoulder, or else toward either. */
  tilt(side = Hand.Auto, amount = 1.0, seconds = 0.0) {
    checks.requireOk(this.tryTilt(checks.member(side, Hand), checks.number(amount), checks.number(seconds)),
      "gesture.tilt");
  }

  tryTilt(side = Hand.Auto, amount = 1.0, seconds = 0.0) {
    if (this._isTaped)
      return parts.loaded.Recorder.gestureTilt(this, side, amount, seconds);
    if (side < 0 || side >= 4)
      return Status.OutOfRange;
    if (!(amount >= 0.0 && amount <= 2.0))
      return Status.OutOfRange;
    if (!(seconds >= 0.0 && seconds <= 86400.0))
      return Status.OutOfRange;
    return this._make(Move.Tilt, side, amount, this._time + GestureController._leadOf(Move.Tilt), seconds);
  }

  /** Raises a hand to show a shape, such as a thumbs-up. */
  sign(shape, hand = Hand.Auto, seconds = 0.0) {
    checks.requireOk(this.trySign(checks.member(shape, HandShape), checks.member(hand, Hand), checks.number(seconds)),
      "gesture.sign");
  }

  trySign(shape, hand = Hand.Auto, seconds = 0.0) {
    if (this._isTaped)
      return parts.loaded.Recorder.gestureSign(this, shape, hand, seconds);
    if (shape < 0 || shape >= 9)
      return Status.OutOfRange;
    if (hand < 0 || hand >= 4)
      return Status.OutOfRange;
    if (!(seconds >= 0.0 && seconds <= 86400.0))
      return Status.OutOfRange;
    return this._enqueue(new GesturePlan(Move.Sign, hand, shape, true, 1.0,
      this._time + GestureController._leadOf(Move.Sign), GestureController._holdOf(Move.Sign, seconds)));
  }

  /** Shapes the fingers and leaves the arm alone. With `seconds` at 0 they stay so until `stop`. */
  shape(shape, hand = Hand.Auto, seconds = 0.0) {
    checks.requireOk(this.tryShape(checks.member(shape, HandShape), checks.member(hand, Hand), checks.number(seconds)),
      "gesture.shape");
  }

  tryShape(shape, hand = Hand.Auto, seconds = 0.0) {
    if (this._isTaped)
      return parts.loaded.Recorder.gestureShape(this, shape, hand, seconds);
    if (shape < 0 || shape >= 9)
      return Status.OutOfRange;
    if (hand < 0 || hand >= 4)
      return Status.OutOfRange;
    if (!(seconds >= 0.0 && seconds <= 86400.0))
      return Status.OutOfRange;
    const until = seconds > 0.0 ? this._time + seconds : EventQueue.NEVER;
    const chosen = hand === Hand.Auto ? this._preferred() : hand;
    if (chosen !== Hand.Right)
      this._left.keep(shape, until);
    if (chosen !== Hand.Left)
      this._right.keep(shape, until);
    this.isGesturing = true;
    return Status.Ok;
  }

  /** Retracts every gesture, and lets go of the hands' shapes. */
  stop() {
    checks.requireOk(this.tryStop(), "gesture.stop");
  }

  tryStop() {
    if (this._isTaped)
      return parts.loaded.Recorder.gestureStop(this);
    this._waitingCount = 0;
    this._left.keep(HandShape.Relaxed, Stage.LONG_AGO);
    this._right.keep(HandShape.Relaxed, Stage.LONG_AGO);
    this._left.track.retract(this._time);
    this._right.track.retract(this._time);
    for (const track of this._head)
      track.retract(this._time);
    return Status.Ok;
  }

  /** The natural time from a gesture's start until its stroke lands. */
  static _leadOf(move) {
    return Rhythm.OF_MOVES[move].lead;
  }

  /** The natural time from a gesture's start to its end. */
  static _lengthOf(move) {
    const rhythm = Rhythm.OF_MOVES[move];
    return rhythm.lead + rhythm.hold + rhythm.retraction;
  }

  static _holdOf(move, seconds) {
    return Rhythm.OF_MOVES[move].hold + (seconds > 0.0 ? seconds - GestureController._lengthOf(move) : 0.0);
  }

  /** An explicit gesture, whose stroke lands at the time `stroke` or as soon after it as a body can. */
  _make(move, hand, amount, stroke, seconds) {
    const shortened = Math.max(0.0, this._time + GestureController._leadOf(move) - stroke);
    return this._enqueue(new GesturePlan(move, hand, HandShape.Open, true, amount, stroke,
      GestureController._holdOf(move, seconds > 0.0 ? seconds + shortened : 0.0)));
  }

  /** An automatic gesture, which is dropped if something explicit has its part. Its nod is a single one. */
  _suggest(move, hand, amount, stroke) {
    return this._enqueue(new GesturePlan(move, hand, HandShape.Open, false, amount, stroke,
      move === Move.Nod ? 0.0 : GestureController._holdOf(move, 0.0)));
  }

  _enqueue(plan) {
    if (plan.amount <= 0.0)
      return Status.Ok;
    if (this._waitingCount === GestureController._MOST_WAITING)
      return Status.WrongLength;
    this._waiting[this._waitingCount] = plan;
    this._waitingCount++;
    this.isGesturing = true;
    return Status.Ok;
  }

  _preferred() {
    return this._leftHanded ? Hand.Left : Hand.Right;
  }

  _direct(stage, gaze, clips) {
    if (!this.isGesturing)
      return;
    const parts_ = clips._partsPlaying();
    this._left.isInClip = (parts_ & Part.LEFT_ARM) !== 0;
    this._right.isInClip = (parts_ & Part.RIGHT_ARM) !== 0;
    this._lookBefore = this._look;
    this._look = gaze._head.total();
  }

  _tick(stage) {
    if (!this.isGesturing)
      return;
    let kept = 0;
    for (let i = 0; i < this._waitingCount; i++) {
      const plan = this._waiting[i];
      if (!this._offer(stage, plan)) {
        this._waiting[kept] = plan;
        kept++;
      }
    }
    this._waitingCount = kept;
    this._left.tick(stage, this._events);
    this._right.tick(stage, this._events);
    this.isGesturing = this._waitingCount > 0 || this._left.isBusy() || this._right.isBusy();
    for (const track of this._head) {
      track.tick(stage, this._events);
      this.isGesturing = this.isGesturing || track.isBusy();
    }
  }

  /** Begins or drops a gesture whose time has come. False if it must wait on. */
  _offer(stage, plan) {
    if (stage.tickEnd <= plan.stroke - plan.rhythm().lead)
      return false;

    // A run of one gesture lets each stroke land. Strokes too close to tell apart become one.
    const leftDue = plan.hand === Hand.Right ? Stage.LONG_AGO : this._left.track.strokeDue(plan);
    const rightDue = plan.hand === Hand.Left ? Stage.LONG_AGO : this._right.track.strokeDue(plan);
    const due = plan.usesHead() ? this._head[GestureController._axisOf(plan.move)].strokeDue(plan)
      : Math.max(leftDue, rightDue);
    if (due > Stage.LONG_AGO)
      return plan.stroke < due + GestureTrack.QUICKEST;

    const size = Math.min(2.0, plan.amount * Scalar.clamp(stage.manner.energy, 0.3, 2.0));
    if (plan.usesHead())
      this._beginHead(stage, plan, size, true);
    else
      this._beginArms(stage, plan, size);
    return true;
  }

  static _axisOf(move) {
    return move - Move.Nod;
  }

  _beginHead(stage, plan, size, reports) {
    if (!plan.isExplicit && (this._head[0].isExplicit() || this._head[1].isExplicit() || this._head[2].isExplicit()))
      return;
    for (const track of this._head) {
      if (plan.isExplicit && !track.isExplicit())
        track.retract(stage.tickStart);
    }
    const chance = this._random.uniform();
    const isRight = plan.move !== Move.Nod && (plan.hand === Hand.Right || (plan.hand !== Hand.Left && chance < 0.5));
    this._head[GestureController._axisOf(plan.move)].begin(stage, this._events, plan, 0, isRight ? -size : size,
      reports);
  }

  _beginArms(stage, plan, size) {
    const now = stage.tickStart;
    const hand = plan.hand === Hand.Auto ? this._handFor(plan, now) : plan.hand;
    const usesLeft = hand !== Hand.Right && (plan.isExplicit || this._left.isFree(now));
    const usesRight = hand !== Hand.Left && (plan.isExplicit || this._right.isFree(now));

    // Close beats mostly keep their form, as a speaker's do.
    const chance = this._random.uniform();
    let form = ArmForms.choose(plan.move, plan.shape, this._random.uniform());
    if (plan.move === Move.Beat && chance < 0.55 && (this._left.isBeating() || this._right.isBeating()))
      form = this._right.isBeating() ? this._right.track.form : this._left.track.form;

    // No two are quite alike, and nor are two hands.
    const leftSize = size * this._random.between(0.85, 1.1);
    const rightSize = size * this._random.between(0.85, 1.1);
    if (usesLeft)
      this._left.track.begin(stage, this._events, plan, form, leftSize, !usesRight);
    if (usesRight)
      this._right.track.begin(stage, this._events, plan, form, rightSize, true);
    if (plan.move === Move.Shrug && (usesLeft || usesRight)) {
      const aside = new GesturePlan(Move.Tilt, hand, plan.shape, false, 1.0, plan.stroke, plan.hold);
      this._beginHead(stage, aside, 0.5 * size, false);
    }
  }

  /** The hand to use when none was named. */
  _handFor(plan, now) {
    const isLeftFree = this._left.isFree(now);
    if (this._left.isPointing !== this._right.isPointing)
      return this._left.isPointing ? Hand.Right : Hand.Left;
    if (plan.move !== Move.Beat)
      return plan.move === Move.Shrug ? Hand.Both : this._preferred();
    if (this._left.isBeating() || this._right.isBeating())
      return !this._left.isBeating() ? Hand.Right : this._right.isBeating() ? Hand.Both : Hand.Left;
    if (isLeftFree !== this._right.isFree(now))
      return isLeftFree ? Hand.Left : Hand.Right;
    const chance = this._random.uniform();
    return chance < 0.1 + 0.2 * plan.amount ? Hand.Both : (chance < 0.82) === this._leftHanded ? Hand.Left : Hand.Right;
  }

  _apply(stage, mixer) {
    if (!this.isGesturing)
      return;
    const pitch = NOD_ANGLE * this._head[0].glide.at(0, stage.blend);
    const yaw = SHAKE_ANGLE * this._head[1].glide.at(0, stage.blend);
    const roll = -TILT_ANGLE * this._head[2].glide.at(0, stage.blend);
    if (pitch !== 0.0 || yaw !== 0.0 || roll !== 0.0) {
      mixer.rotate(Bone.Neck, Quat.slight(0.3 * pitch, 0.3 * yaw, 0.4 * roll));
      mixer.rotate(Bone.Head, Quat.slight(0.7 * pitch, 0.7 * yaw, 0.6 * roll));
    }
    if (this._left.isBusy() || this._right.isBusy()) {
      const turn = this._lookBefore.lerp(this._look, stage.blend);
      const coming = Quat.fromAngles(turn.yaw, turn.pitch);
      this._left.apply(mixer, Side.Left, stage.blend, coming);
      this._right.apply(mixer, Side.Right, stage.blend, coming);
    }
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
