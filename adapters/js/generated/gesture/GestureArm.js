// Generated from mien/gesture/GestureArm.hx. Do not edit.
import { Stage } from "../control/Stage.js";
import { ArmForms } from "./ArmForms.js";
import { ArmPose } from "./ArmPose.js";
import { Clearance } from "./Clearance.js";
import { Fingers } from "./Fingers.js";
import { GesturePhase } from "./GesturePhase.js";
import { GestureTrack } from "./GestureTrack.js";
import { HandShape } from "./HandShape.js";
import { Move } from "./Move.js";
import { Scalar } from "../math/Scalar.js";

/** One arm of the gesture controller: its gesture, and a shape that its hand has been told to keep. */
export class GestureArm {
  track = new GestureTrack(1 + ArmForms.ANGLES);

  /** Whether pointing has the arm. */
  isPointing = false;

  /** Whether a clip that was asked for has it. */
  isInClip = false;
  _fingers = new Fingers();
  _kept = HandShape.Relaxed;
  _keptUntil = Stage.LONG_AGO;

  keep(shape, until) {
    this._kept = shape;
    this._keptUntil = until;
  }

  /** Whether nothing explicit is using it. */
  isFree(now) {
    return !this.isPointing && !this.isInClip && !this.track.isExplicit() && now >= this._keptUntil;
  }

  /** Whether it is still up from a beat. */
  isBeating() {
    return this.track.plan.move === Move.Beat && this.track.phase !== GesturePhase.Rest;
  }

  isBusy() {
    return this.track.isBusy() || this._fingers.isBusy();
  }

  tick(stage, events) {
    const now = stage.tickStart;
    if (this.isInClip && !this.track.isExplicit())
      this.track.retract(now);
    const isSign = this.track.isEngaged() && this.track.plan.move === Move.Sign;
    if (now < this._keptUntil && !isSign)
      this._fingers.take(this._kept, now + 0.3);
    else if (this.track.isEngaged())
      this._fingers.take(ArmForms.shapeOf(this.track.form, this.track.plan.shape),
        Math.max(now + 0.25, this.track.stroke - 0.1));
    else
      this._fingers.release(now + 0.5);
    this._fingers.tick(stage);
    this.track.tick(stage, events);
  }

  apply(mixer, side, blend, look) {
    this._fingers.apply(mixer, side, blend);
    const amount = Scalar.clamp(this.track.glide.at(0, blend), 0.0, 1.0);
    if (amount === 0.0)
      return;
    const beneath = ArmPose.beneath(mixer, side);
    const arm = beneath.toward(ArmForms.pose(this.track.glide, blend, beneath.collar), amount);
    Clearance.around(mixer, side, look).eased(mixer.pose.figure, arm, amount).apply(mixer, side);
  }
}
