// Generated from mien/body/IdleController.hx. Do not edit.
import * as checks from "../checks.js";
import { Legs } from "./Legs.js";
import { Controller } from "../control/Controller.js";
import { Stage } from "../control/Stage.js";
import { Quat } from "../math/Quat.js";
import { Scalar } from "../math/Scalar.js";
import { Vec3 } from "../math/Vec3.js";

/** Breathing in takes this share of a breath at rest. */
const INHALING = 0.4;

/** Keeps a standing body alive: it breathes, sways over planted feet, and drifts at the head and arms. Tuned by eye. */
export class IdleController extends Controller {
  /** Scales all of it. At 0 the body is still. */
  get amount() { return this._amount; }
  set amount(value) { this._amount = checks.within(checks.number(value), 0, 3, "amount"); }
  _amount = 1.0;

  /** People at rest take 12 to 20. */
  get breathsPerMinute() { return this._breathsPerMinute; }
  set breathsPerMinute(value) { this._breathsPerMinute = checks.within(checks.number(value), 0, 60,
    "breathsPerMinute"); }
  _breathsPerMinute = 15.0;

  /** Breaths taken, at the two ends of the tick. */
  _breaths = 0.0;
  _breathsBefore = 0.0;

  _tick(stage) {
    this._breathsBefore = this._breaths - Math.floor(this._breaths);
    const unevenness = 1.0 + 0.15 * this._random.wander(0, stage.tickStart / 9.0);
    this._breaths = this._breathsBefore
      + unevenness * this._breathsPerMinute * stage.manner.breathRate / 60.0 * Stage.TICK;
  }

  _apply(stage, mixer) {
    const shown = this._amount * (1.0 - mixer._stillness);
    const degree = shown * 0.017453292519943295 /* Trig.DEGREE */;
    const sideways = this._random.wander(1, this._time / 5.0);
    const lean = mixer.hostPosedLegs ? 0.0 : 0.8 * degree * sideways;
    if (!mixer.hostPosedLegs) {
      const reach = shown * stage.figure.size;
      const left = mixer.placement(11 /* Bone.LeftFoot */);
      const right = mixer.placement(15 /* Bone.RightFoot */);
      mixer.moveHips(new Vec3(0.011 * sideways, 0.0, 0.008 * this._random.wander(2, this._time / 3.7)).scaled(reach));
      mixer.rotate(0 /* Bone.Hips */, Quat.slight(0.0, 1.2 * degree * this._random.wander(3, this._time / 6.1), lean));
      if (mixer._walkHasLegs && !mixer._legsInDemand)
        Legs.sink(mixer, left.position, right.position, 1.0, 0.0);
      else
        Legs.stand(mixer, left, right, 1.0);
    }

    // The chest lifts and opens, and the neck gives it back so that the head stays level.
    const breath = degree * stage.manner.breathDepth
      * IdleController._fullness(Scalar.lerp(this._breathsBefore, this._breaths, stage.blend)
      + this._random.wander(4, 0.0) * 4.0);
    mixer.rotate(1 /* Bone.Spine */, Quat.slight(0.4 * breath, 0.0, -1.3 * lean));
    mixer.rotate(2 /* Bone.Chest */, Quat.slight(-1.4 * breath, 0.0, 0.0));
    mixer.rotate(4 /* Bone.Neck */, Quat.slight(0.8 * breath, 0.0, 0.3 * lean));
    const nod = 1.2 * this._random.wander(5, this._time / 2.3);
    const turn = 1.6 * this._random.wander(6, this._time / 3.1);
    mixer.rotate(5 /* Bone.Head */,
      Quat.slight(degree * nod, degree * turn, degree * this._random.wander(7, this._time / 4.3)));

    mixer._holdArms();
    mixer.rotate(17 /* Bone.LeftShoulder */, Quat.slight(0.0, 0.0, 1.2 * breath));
    mixer.rotate(21 /* Bone.RightShoulder */, Quat.slight(0.0, 0.0, -1.2 * breath));
    mixer.rotate(18 /* Bone.LeftUpperArm */,
      Quat.slight(1.5 * degree * this._random.wander(8, this._time / 3.3), 0.0, -breath));
    mixer.rotate(22 /* Bone.RightUpperArm */,
      Quat.slight(1.5 * degree * this._random.wander(9, this._time / 3.5), 0.0, breath));
  }

  /** How full the lungs are, from 0 to 1. */
  static _fullness(cycles) {
    const phase = cycles - Math.floor(cycles);
    return Scalar.smoothstep(phase, 0.0, INHALING) - Scalar.smoothstep(phase, INHALING, 1.0);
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
