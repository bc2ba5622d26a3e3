// Generated from mien/gesture/GestureTrack.hx. Do not edit.
import { Stage } from "../control/Stage.js";
import { ArmForms } from "./ArmForms.js";
import { GesturePhase } from "./GesturePhase.js";
import { GesturePlan } from "./GesturePlan.js";
import { Glide } from "./Glide.js";
import { Scalar } from "../math/Scalar.js";

/** Takes an arm, or one axis of the head, through a gesture's phases. A new gesture carries on from wherever it is. */
export class GestureTrack {
  /** The codes of the events of both controllers. */
  static STROKE_EVENT = 0;
  static END_EVENT = 1;

  /** The fewest seconds in which a stroke can land: with the limb in place, and with an arm that must first rise. */
  static QUICKEST = 0.14;
  static QUICKEST_RISE = 0.35;

  plan = GesturePlan.NONE;
  phase = GesturePhase.Rest;

  /** An arm's form, among ArmForms. */
  form = 0;

  /** When the gesture began, and when its stroke lands. */
  start = Stage.LONG_AGO;
  stroke = Stage.LONG_AGO;
  _size = 0.0;
  _pace = 1.0;
  _swings = 0;

  /** A prepared stroke waits until then. */
  _departure = Stage.LONG_AGO;

  /** Of the tracks that share a gesture, one reports its events. */
  _reports = false;

  constructor(count = 1) {
    /** An arm's is laid out as ArmForms says. The head's holds the extent, times the gesture's size. */
    this.glide = new Glide(count);
  }

  /** Whether its gesture is yet to be retracted. */
  isEngaged() {
    return this.phase !== GesturePhase.Rest && this.phase !== GesturePhase.Retraction;
  }

  isExplicit() {
    return this.plan.isExplicit && this.isEngaged();
  }

  /** When a stroke lands that `next` must wait for, or LONG_AGO if there is none. */
  strokeDue(next) {
    const isComing = this.phase === GesturePhase.Preparation || this.phase === GesturePhase.Stroke;
    return isComing && next.isLike(this.plan) && next.isExplicit === this.plan.isExplicit
      ? this.stroke : Stage.LONG_AGO;
  }

  /** Whether it shows on this tick. */
  isBusy() {
    return this.phase !== GesturePhase.Rest || this.glide.at(0, 0.5) !== 0.0;
  }

  begin(stage, events, next, nextForm, nextSize, isReporter) {
    const now = stage.tickStart;
    const wasBusy = this.isBusy();
    const inPlace = next.usesHead() ? 1.0 : next.isLike(this.plan) ? this.glide.value(0) : 0.0;
    this._end(events, now);
    this.plan = next;
    this.form = nextForm;
    this._size = nextSize;
    this._reports = isReporter;
    this._pace = Math.sqrt(Scalar.clamp(stage.manner.energy, 0.4, 2.0));
    this.start = now;
    this.stroke = Math.max(this.plan.stroke,
      now + Scalar.lerp(GestureTrack.QUICKEST_RISE, GestureTrack.QUICKEST, inPlace));
    this._swings = 0;
    this._departure = now;

    // In a hurry the preparation shrinks, and then is left out.
    const rhythm = this.plan.rhythm();
    const ready = this.stroke - Math.min(rhythm.stroke / this._pace, 0.6 * (this.stroke - now));
    const prepares = rhythm.ready !== 0.0 && ready - now >= Scalar.lerp(0.28, 0.07, inPlace);
    this.phase = prepares ? GesturePhase.Preparation : GesturePhase.Stroke;
    this._steer(prepares ? rhythm.ready * Math.min(1.0, (ready - now) / 0.12) : 1.0, prepares ? ready : this.stroke);
    if (!wasBusy)
      this.glide.skip(1);
  }

  /** For a gesture just begun: when it is to be prepared, when its stroke sets off, and how fast it then swings. */
  retime(ready, strokeStart, swingPace) {
    this._pace = swingPace;
    if (this.phase === GesturePhase.Preparation) {
      this.glide.arrival = ready;
      this._departure = strokeStart;
    }
  }

  retract(now) {
    if (!this.isEngaged())
      return;
    this.phase = GesturePhase.Retraction;
    this.glide.setGoal(0, 0.0);
    this.glide.arrival = now + this.plan.rhythm().retraction / this._pace;
  }

  tick(stage, events) {
    if (!this.isBusy())
      return;
    this.glide.tick(stage);
    if (stage.tickEnd < this.glide.arrival
        || (this.phase === GesturePhase.Preparation && stage.tickEnd < this._departure)) {
      return;
    }
    if (this.phase === GesturePhase.Preparation) {
      this.phase = GesturePhase.Stroke;
      this._steer(1.0, this.stroke);
    } else if (this.phase === GesturePhase.Retraction) {
      this._end(events, stage.tickStart);
    } else if (this.phase !== GesturePhase.Rest) {
      if (this.phase === GesturePhase.Stroke && this._reports)
        events.add(GestureTrack.STROKE_EVENT, stage.tickStart, this.plan.move);
      this.phase = GesturePhase.Hold;
      this._swing();
    }
  }

  _swing() {
    const rhythm = this.plan.rhythm();
    const seconds = rhythm.swing / this._pace;
    if (this.glide.arrival + 0.5 * seconds > this.stroke + this.plan.hold) {
      this.retract(this.glide.arrival);
      return;
    }
    this._swings++;
    this._steer(rhythm.extent(this._swings), this.glide.arrival + seconds);
  }

  _steer(extent, arrival) {
    if (this.plan.usesHead())
      this.glide.setGoal(0, this._size * extent);
    else
      ArmForms.setGoals(this.glide, this.form, this._size, extent);
    this.glide.arrival = arrival;
  }

  _end(events, now) {
    if (this.phase !== GesturePhase.Rest && this._reports)
      events.add(GestureTrack.END_EVENT, now, this.plan.move);
    this.phase = GesturePhase.Rest;
  }
}
