// Generated from mien/gesture/PointingArm.hx. Do not edit.
import { EventQueue } from "../control/EventQueue.js";
import { Stage } from "../control/Stage.js";
import { ArmAim } from "./ArmAim.js";
import { ArmPose } from "./ArmPose.js";
import { Clearance } from "./Clearance.js";
import { Fingers } from "./Fingers.js";
import { GesturePhase } from "./GesturePhase.js";
import { GestureTrack } from "./GestureTrack.js";
import { Glide } from "./Glide.js";
import { Hand } from "./Hand.js";
import { HandShape } from "./HandShape.js";
import { PointPlan } from "./PointPlan.js";
import { Quat } from "../math/Quat.js";
import { Scalar } from "../math/Scalar.js";
import { Trig } from "../math/Trig.js";
import { Vec3 } from "../math/Vec3.js";
import { Bone } from "../pose/Bone.js";
import { Side } from "../pose/Side.js";

/** An arm reaches behind by its own side, and across the body for all but the last 10 degrees. */
const MIDDLE_YAW = 10.0 * Trig.DEGREE;

/** How far round from the chest's front an arm aims. */
const MOST_ACROSS = 120.0 * Trig.DEGREE;
const MOST_BEHIND = 140.0 * Trig.DEGREE;

/** Beyond this, gaze keeps to whichever side it was on. */
const FURTHEST_GLANCE = 154.0 * Trig.DEGREE;

/** A bearing that changes by more than this in a tick has jumped, and the arm takes its time to follow. */
const JUMP = 6.0 * Trig.DEGREE;

/** On the standard body, the least distance that it aims at from the point between its shoulders. */
const NEAREST = 0.28;

/** One arm of the point controller. */
export class PointingArm {
  /** The natural seconds that it takes to come down. */
  static RETRACTION = 0.8;

  plan = PointPlan.NONE;
  phase = GesturePhase.Rest;
  start = Stage.LONG_AGO;
  _fingers = new Fingers();

  /** How far the arm has been taken over, and how far it reaches rather than points. */
  _glide = new Glide(2);

  /** What the arm's bearing lacks of the target's, while it catches up. */
  _lag = new Glide(3);

  /** The target's yaw, pitch and nearness from between the shoulders, in the root's frame, mirrored. */
  _bearing = Vec3.ZERO;

  /** The same with the lag, at the two ends of the tick. */
  _shown = Vec3.ZERO;
  _shownBefore = Vec3.ZERO;

  /** The point between the shoulders, and the distance from it at which nearness is 1. */
  _centre = Vec3.ZERO;
  _range = NEAREST;
  _isNew = false;
  _pace = 1.0;

  constructor(side) {
    this._side = side;
  }

  isEngaged() {
    return this.phase === GesturePhase.Stroke || this.phase === GesturePhase.Hold;
  }

  isBusy() {
    return this.phase !== GesturePhase.Rest || this._glide.at(0, 0.5) !== 0.0 || this._fingers.isBusy();
  }

  /** Where to glance. For a target far behind, that is as far as the eyes go on the side that this arm goes round. */
  sight(stage, target) {
    const seen = ArmPose.mirror(stage.root.toLocal(target), this._side);
    const yaw = MIDDLE_YAW + Trig.wrap(seen.yaw() - MIDDLE_YAW);
    if (Math.abs(yaw) <= FURTHEST_GLANCE)
      return target;
    const level = Vec3.fromAngles(Scalar.signed(FURTHEST_GLANCE, yaw), 0.0).scaled(seen.withY(0.0).length());
    return stage.root.toWorld(ArmPose.mirror(level.withY(seen.y), this._side));
  }

  /** Whether `next` only moves the target of an open-ended point a little, as a host does that calls every frame. */
  continues(stage, next) {
    const from = stage.root.toWorld(this._centre);
    return this.isEngaged() && next.reaches === this.plan.reaches
      && Math.min(next.release, this.plan.release) === EventQueue.NEVER
      && next.target.minus(from).angleTo(this.plan.target.minus(from)) < 2.0 * JUMP;
  }

  begin(stage, events, next) {
    if (this.continues(stage, next)) {
      this.plan = new PointPlan(next.target, this.plan.hand, this.plan.reaches, this.plan.stroke, this.plan.release);
      return;
    }
    const wasBusy = this.isBusy();
    this._end(events, stage.tickStart);
    this.plan = next;
    this.phase = GesturePhase.Stroke;
    this.start = stage.tickStart;
    this._isNew = true;
    this._glide.setGoal(0, 1.0);
    this._glide.setGoal(1, this.plan.reaches ? 1.0 : 0.0);
    if (!wasBusy)
      this._glide.skip(1);
    this._glide.arrival = Math.max(this.plan.stroke, this.start + GestureTrack.QUICKEST_RISE);
    this._fingers.take(this.plan.reaches ? HandShape.Cupped : HandShape.Point, this._glide.arrival - 0.1);
  }

  retract(now) {
    this.retractBy(now + PointingArm.RETRACTION / this._pace);
  }

  retractBy(until) {
    if (!this.isEngaged())
      return;
    this.phase = GesturePhase.Retraction;
    this._glide.setGoal(0, 0.0);
    this._glide.arrival = until;
    this._fingers.release(this._glide.arrival);
  }

  tick(stage, events) {
    if (!this.isBusy())
      return;
    this._pace = Math.sqrt(Scalar.clamp(stage.manner.energy, 0.4, 2.0));
    if (this.phase === GesturePhase.Hold && stage.tickStart >= this.plan.release)
      this.retract(stage.tickStart);
    this._shownBefore = this._shown;
    if (this.isEngaged())
      this._follow(stage);
    this._lag.tick(stage);
    this._shown = this._bearing.plus(this._lagging());
    this._glide.tick(stage);
    this._fingers.tick(stage);
    if (this.phase === GesturePhase.Stroke && stage.tickEnd >= this._glide.arrival) {
      this.phase = GesturePhase.Hold;
      events.add(GestureTrack.STROKE_EVENT, stage.tickStart, this._hand());
    } else if (this.phase === GesturePhase.Retraction && stage.tickEnd >= this._glide.arrival) {
      this._end(events, stage.tickStart);
    }
  }

  _follow(stage) {
    const shoulder = stage.figure.restPosition(Bone.LeftUpperArm);
    this._centre = new Vec3(0.0, shoulder.y, shoulder.z);
    const line = ArmPose.mirror(stage.root.toLocal(this.plan.target).minus(this._centre), this._side);
    const nearest = Math.max(NEAREST * stage.figure.size, 1.5 * shoulder.x);

    // Round the back, it keeps to the way it has gone for 5 degrees more.
    const yaw = line.yaw();
    const kept = this._bearing.x + Trig.wrap(yaw - this._bearing.x);
    const keeps = !this._isNew && Math.abs(kept - MIDDLE_YAW) < 185.0 * Trig.DEGREE;
    const next = new Vec3(keeps ? kept : MIDDLE_YAW + Trig.wrap(yaw - MIDDLE_YAW), line.pitch(),
      nearest / Math.max(line.length(), nearest));
    const change = this._bearing.minus(next);
    if (this._glide.value(0) === 0.0) {
      this._lag.skip(0);
      this._shownBefore = next;
    } else if (this._isNew || change.length() > JUMP) {
      this._lag.shift(0, change.x);
      this._lag.shift(1, change.y);
      this._lag.shift(2, change.z);
      const way = this._lagging().length();
      this._lag.arrival = Math.max(this._glide.arrival, stage.tickStart + 0.25 + 0.14 * way);
      this._glide.arrival = this.phase === GesturePhase.Stroke && this._isNew ? this._lag.arrival : this._glide.arrival;
    }
    this._bearing = next;
    this._range = nearest;
    this._isNew = false;
  }

  _lagging() {
    return new Vec3(this._lag.value(0), this._lag.value(1), this._lag.value(2));
  }

  _end(events, now) {
    if (this.phase !== GesturePhase.Rest)
      events.add(GestureTrack.END_EVENT, now, this._hand());
    this.phase = GesturePhase.Rest;
  }

  _hand() {
    return this._side === Side.Left ? Hand.Left : Hand.Right;
  }

  amount(blend) {
    return Scalar.clamp(this._glide.at(0, blend), 0.0, 1.0);
  }

  /** How far to the left the chest should face for this arm to be comfortable. */
  twist(blend) {
    const now = this._shownBefore.lerp(this._shown, blend);
    const beyond = 0.5 * Math.max(0.0, now.x - 75.0 * Trig.DEGREE) + 0.45 * Math.min(0.0, now.x + 10.0 * Trig.DEGREE);
    return (this._side === Side.Left ? beyond : -beyond) * (1.0 - PointingArm._steepness(now.y));
  }

  /** From 0 to 1, as a pitch nears straight up or down, where yaw means nothing. */
  static _steepness(pitch) {
    return Scalar.smoothstep(Math.abs(pitch), 55.0 * Trig.DEGREE, 88.0 * Trig.DEGREE);
  }

  apply(mixer, chest, blend) {
    this._fingers.apply(mixer, this._side, blend);
    const taken = this.amount(blend);
    if (taken === 0.0)
      return;
    const figure = mixer.pose.figure;
    const now = this._shownBefore.lerp(this._shown, blend);

    // Until the chest has turned, or if it may not, the arm goes only as far round as a shoulder allows.
    const facing = ArmPose.mirror(mixer.pose.root.rotation.inverse().times(chest.rotation).forward(), this._side).yaw();
    const slack = 90.0 * Trig.DEGREE * PointingArm._steepness(now.y);
    const yaw = Scalar.clamp(now.x, facing - MOST_ACROSS - slack, facing + MOST_BEHIND + slack);

    // No elbow can draw back from something close behind the shoulder.
    const nearest = 1.0 - 0.38 * Scalar.smoothstep(now.x, 60.0 * Trig.DEGREE, 120.0 * Trig.DEGREE);
    const line = Vec3.fromAngles(yaw, now.y).scaled(this._range / Scalar.clamp(now.z, 1e-7, nearest));
    const world = mixer.pose.root.toWorld(this._centre.plus(ArmPose.mirror(line, this._side)));
    const target = ArmPose.mirror(chest.toLocal(world), this._side);
    const reach = Scalar.clamp(this._glide.at(1, blend), 0.0, 1.0);

    const beneath = ArmPose.beneath(mixer, this._side);
    const clearance = Clearance.around(mixer, this._side, Quat.IDENTITY);
    const sweep = 0.75 * (yaw - facing - MIDDLE_YAW) * (1.0 - PointingArm._steepness(now.y));
    const clear = clearance.cleared(figure, ArmAim.arm(figure, this._side, beneath.collar, target, reach, sweep));
    const aimed = ArmAim.finger(figure, this._side, clear, target, reach);

    // The elbow bends on the way up and down, so that the hand is thrust out rather than swung.
    const fold = 3.6 * taken * (1.0 - taken) * Scalar.ramp(now.y, -0.5 * Trig.PI, 0.0);
    const arm = clearance.eased(figure, beneath.toward(aimed, taken).adjusted(Vec3.ZERO, fold), taken);

    // Clearing the bent hand may have moved the arm again.
    const settled = Scalar.smoothstep(taken, 0.85, 1.0);
    arm.toward(ArmAim.finger(figure, this._side, arm, target, reach), settled).apply(mixer, this._side);
  }
}
