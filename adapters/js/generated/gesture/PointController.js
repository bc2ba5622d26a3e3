// Generated from mien/gesture/PointController.hx. Do not edit.
import * as checks from "../checks.js";
import * as parts from "../parts.js";
import { Controller } from "../control/Controller.js";
import { EventQueue } from "../control/EventQueue.js";
import { Stage } from "../control/Stage.js";
import { Status } from "../control/Status.js";
import { Hand } from "./Hand.js";
import { PointPlan } from "./PointPlan.js";
import { PointingArm } from "./PointingArm.js";
import { Quat } from "../math/Quat.js";
import { Scalar } from "../math/Scalar.js";
import { Trig } from "../math/Trig.js";
import { Vec3 } from "../math/Vec3.js";
import { Bone } from "../pose/Bone.js";
import { Part } from "../pose/Part.js";
import { Side } from "../pose/Side.js";

/** How far the chest turns on the root, and the head on the chest. */
const MOST_TWIST = 60.0 * Trig.DEGREE;
const MOST_NECK = 75.0 * Trig.DEGREE;

/**
 * Points at or reaches for a place in the world. The eyes get there first, and then go back.
 *
 * It comes after gaze, which may turn the torso, so the finger holds its target whatever the body does.
 */
export class PointController extends Controller {
  /** The natural seconds from the start to the stroke, and for the whole of a point that markup asks for. */
  static _LEAD = 0.7;
  static _LENGTH = 2.5;
  static _MOST_WAITING = 4;

  /** How long the eyes stay on the place. At 0 they are left alone. */
  get glanceSeconds() { return this._glanceSeconds; }
  set glanceSeconds(value) { this._glanceSeconds = checks.within(checks.number(value), 0, 60, "glanceSeconds"); }
  _glanceSeconds = 1.3;

  /** Whether an arm is out, or on its way out or back. */
  isPointing = false;
  _left = new PointingArm(Side.Left);
  _right = new PointingArm(Side.Right);

  /** The first `_waitingCount` have not begun. */
  _waiting = [];
  _waitingCount = 0;
  _glanceEnd = Stage.LONG_AGO;

  /** Points at a place within 0.7 s, for `seconds` in all, or at 0 until `stop`. Call it again as the place moves. */
  at(point, hand = Hand.Auto, seconds = 0.0) {
    checks.requireOk(this.tryAt(checks.value(point, Vec3, "x", "y", "z"), checks.member(hand, Hand),
      checks.number(seconds)), "point.at");
  }

  tryAt(point, hand = Hand.Auto, seconds = 0.0) {
    if (this._isTaped)
      return parts.loaded.Recorder.pointAt(this, point, hand, seconds);
    if (!point.isPlace())
      return Status.OutOfRange;
    if (hand < 0 || hand >= 4)
      return Status.OutOfRange;
    if (!(seconds >= 0.0 && seconds <= 86400.0))
      return Status.OutOfRange;
    return this._enqueue(new PointPlan(point, hand, false, this._time + PointController._LEAD,
      PointController._releaseAfter(this._time, seconds)));
  }

  /** As `at`, but puts an open palm on the place, or as near to it as the arm goes. */
  reach(point, hand = Hand.Auto, seconds = 0.0) {
    checks.requireOk(this.tryReach(checks.value(point, Vec3, "x", "y", "z"), checks.member(hand, Hand),
      checks.number(seconds)), "point.reach");
  }

  tryReach(point, hand = Hand.Auto, seconds = 0.0) {
    if (this._isTaped)
      return parts.loaded.Recorder.pointReach(this, point, hand, seconds);
    if (!point.isPlace())
      return Status.OutOfRange;
    if (hand < 0 || hand >= 4)
      return Status.OutOfRange;
    if (!(seconds >= 0.0 && seconds <= 86400.0))
      return Status.OutOfRange;
    return this._enqueue(new PointPlan(point, hand, true, this._time + PointController._LEAD,
      PointController._releaseAfter(this._time, seconds)));
  }

  /** Lowers that hand, or else both. */
  stop(hand = Hand.Both) {
    checks.requireOk(this.tryStop(checks.member(hand, Hand)), "point.stop");
  }

  tryStop(hand = Hand.Both) {
    if (this._isTaped)
      return parts.loaded.Recorder.pointStop(this, hand);
    if (hand < 0 || hand >= 4)
      return Status.OutOfRange;
    let kept = 0;
    for (let i = 0; i < this._waitingCount; i++) {
      const plan = this._waiting[i];
      if ((hand === Hand.Left || hand === Hand.Right) && plan.hand !== hand) {
        const remaining = plan.hand !== Hand.Both ? plan.hand : hand === Hand.Left ? Hand.Right : Hand.Left;
        this._waiting[kept] = new PointPlan(plan.target, remaining, plan.reaches, plan.stroke, plan.release);
        kept++;
      }
    }
    this._waitingCount = kept;
    if (hand !== Hand.Right)
      this._left.retract(this._time);
    if (hand !== Hand.Left)
      this._right.retract(this._time);
    return Status.Ok;
  }

  _makeRoom() {
    this._events.open();
    while (this._waiting.length < PointController._MOST_WAITING)
      this._waiting.push(PointPlan.NONE);
  }

  static _releaseAfter(start, seconds) {
    return seconds > 0.0 ? start + seconds - PointingArm.RETRACTION : EventQueue.NEVER;
  }

  _enqueue(plan) {
    this._makeRoom();

    // Of several calls for one hand between two ticks, the last stands.
    if (this._waitingCount > 0) {
      const last = this._waiting[this._waitingCount - 1];
      if (last.hand === plan.hand && Math.abs(last.stroke - plan.stroke) <= 2.0 * Stage.TICK)
        this._waitingCount--;
    }
    if (this._waitingCount === PointController._MOST_WAITING)
      return Status.WrongLength;
    this._waiting[this._waitingCount] = plan;
    this._waitingCount++;
    this.isPointing = true;
    return Status.Ok;
  }

  _direct(stage, gaze, gesture) {
    if (!this.isPointing)
      return;
    let kept = 0;
    for (let i = 0; i < this._waitingCount; i++) {
      const plan = this._waiting[i];
      if (stage.tickEnd > plan.stroke - PointController._LEAD) {
        this._begin(stage, gaze, plan, gesture._leftHanded);
      } else {
        this._waiting[kept] = plan;
        kept++;
      }
    }
    this._waitingCount = kept;
    this._share(this._left, gesture._left);
    this._share(this._right, gesture._right);
  }

  _begin(stage, gaze, plan, leftHanded) {
    const hand = plan.hand === Hand.Auto ? this._nearer(stage, plan.target, leftHanded) : plan.hand;
    const isNew = !(hand === Hand.Left ? this._left.continues(stage, plan) : this._right.continues(stage, plan));
    if (isNew)
      this._glanceEnd = Math.min(this._time + this._glanceSeconds, Math.max(plan.stroke, plan.release));
    if (this._enabled && this._weight > 0.0 && (this._mask & Part.EYES) !== 0 && this._glanceEnd > this._time) {
      const sight = hand === Hand.Left ? this._left.sight(stage, plan.target) : this._right.sight(stage, plan.target);
      gaze.tryGlance(sight, this._glanceEnd - this._time);
    }
    if (hand !== Hand.Right)
      this._left.begin(stage, this._events, plan);
    else if (plan.hand === Hand.Auto)
      this._left.retract(this._time);
    if (hand !== Hand.Left)
      this._right.begin(stage, this._events, plan);
    else if (plan.hand === Hand.Auto)
      this._right.retract(this._time);
  }

  /** The hand on the target's side. One that is already out keeps a target up to 30 degrees across. */
  _nearer(stage, target, leftHanded) {
    const seen = stage.root.toLocal(target);
    const preference = leftHanded ? 0.02 : -0.02;
    const bias = this._left.isEngaged() === this._right.isEngaged() ? preference : this._left.isEngaged()
      ? 0.58 : -0.58;
    return seen.x + bias * Math.max(seen.z, 0.001) > 0.0 ? Hand.Left : Hand.Right;
  }

  /** Of a point and an explicit gesture that want one arm, the later has it. */
  _share(arm, other) {
    if (other.track.isExplicit() && other.track.start >= arm.start)
      arm.retract(this._time);
    other.isPointing = this._enabled && arm.isEngaged();
    if (other.isPointing)
      other.track.retract(this._time);
  }

  _tick(stage) {
    if (!this.isPointing)
      return;
    this._left.tick(stage, this._events);
    this._right.tick(stage, this._events);
    this.isPointing = this._waitingCount > 0 || this._left.isBusy() || this._right.isBusy();
  }

  _apply(stage, mixer) {
    if (!this.isPointing)
      return;
    const leftShare = mixer.allows(Bone.LeftHand) ? this._left.amount(stage.blend) : 0.0;
    const rightShare = mixer.allows(Bone.RightHand) ? this._right.amount(stage.blend) : 0.0;
    const wanted = leftShare * this._left.twist(stage.blend) + rightShare * this._right.twist(stage.blend);
    if (wanted !== 0.0 && mixer.allows(Bone.Chest))
      PointController._twist(mixer, Scalar.clamp(wanted, -MOST_TWIST, MOST_TWIST));
    const chest = mixer.placement(Bone.UpperChest);
    this._left.apply(mixer, chest, stage.blend);
    this._right.apply(mixer, chest, stage.blend);
  }

  /** Turns the chest at least this far to the left of the root, under a head that stays as it is if it can. */
  static _twist(mixer, wanted) {
    const chest = mixer.placement(Bone.UpperChest).rotation;
    const neck = mixer.pose.localRotation(Bone.Neck).times(mixer.pose.localRotation(Bone.Head));
    const way = Scalar.signed(1.0, wanted);
    const lacking = way * (wanted - mixer.pose.root.rotation.inverse().times(chest).forward().yaw());
    const turn = way * Scalar.clamp(lacking, 0.0, 2.0 * Math.abs(wanted));
    const third = Quat.aboutY(turn / 3.0);
    mixer.rotate(Bone.Spine, third);
    mixer.rotate(Bone.Chest, third);
    mixer.rotate(Bone.UpperChest, third);

    const back = way * Scalar.clamp(MOST_NECK + way * neck.forward().yaw(), 0.0, way * turn);
    const head = chest.times(Quat.aboutY(turn - back)).times(neck);
    mixer.rotate(Bone.Neck, Quat.aboutY(-0.4 * back));
    mixer.setRotation(Bone.Head, mixer.placement(Bone.Neck).rotation.inverse().times(head));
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
