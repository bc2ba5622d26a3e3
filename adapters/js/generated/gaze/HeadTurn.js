// Generated from mien/gaze/HeadTurn.hx. Do not edit.
import { Stage } from "../control/Stage.js";
import { Angles } from "./Angles.js";
import { Quat } from "../math/Quat.js";
import { Scalar } from "../math/Scalar.js";
import { Spring } from "../math/Spring.js";
import { Trig } from "../math/Trig.js";

const NECK_YAW = 70.0 * Trig.DEGREE;
const NECK_PITCH = 45.0 * Trig.DEGREE;
const TORSO_YAW = 40.0 * Trig.DEGREE;
const TORSO_PITCH = 15.0 * Trig.DEGREE;

/** The torso joins in once the head must turn further than this. */
const EASY_TURN = 35.0 * Trig.DEGREE;

/** With this rate the head has covered about 13% of a 50 degree shift when the eyes land. */
const NECK_RATE = 10.0;
const TORSO_RATE = 5.0;

/** How many seconds the torso starts after the head. */
const TORSO_LAG = 0.12;

/** A goal that moves by less than this in a tick is moving smoothly. */
const SMOOTH = 8.0 * Trig.DEGREE;

/** What the neck and the torso add to a gaze shift. The limits are comfortable ones, tuned by eye. */
export class HeadTurn {
  _neckYaw = new Spring();
  _neckPitch = new Spring();
  _torsoYaw = new Spring();
  _torsoPitch = new Spring();
  _goal = Angles.AHEAD;
  _torsoGoal = Angles.AHEAD;
  _neckStart = Stage.LONG_AGO;
  _torsoStart = Stage.LONG_AGO;

  /** Holds the head back behind the eyes: 139 ms for a shift of 10 degrees, 50 ms for one of 40. */
  lagBehind(start, shift) {
    // An earlier wait is not prolonged, or a target that keeps jumping would freeze the head.
    if (start < this._torsoStart)
      return;
    this._neckStart = start + Scalar.lerp(0.139, 0.05,
      Scalar.ramp(shift, 10.0 * 0.017453292519943295 /* Trig.DEGREE */, 40.0 * 0.017453292519943295 /* Trig.DEGREE */));
    this._torsoStart = this._neckStart + TORSO_LAG;
  }

  /** Moves toward a total turn of `wanted`. */
  tick(stage, wanted, useNeck, useTorso) {
    const used = Angles.of(stage.headTurn.forward());
    const before = this._neckGoal(used, useNeck);
    if (stage.tickEnd > this._neckStart)
      this._goal = wanted;
    if (stage.tickEnd > this._torsoStart) {
      const slack = useNeck ? EASY_TURN : 0.0;
      const gain = !useTorso ? 0.0 : useNeck ? 0.5 : 1.0;
      this._torsoGoal = new Angles(HeadTurn._excess(this._goal.yaw, slack, gain, TORSO_YAW),
        HeadTurn._excess(this._goal.pitch, slack, gain, TORSO_PITCH));
    }

    // Smooth changes, as when the body turns under the head, are partly met at once.
    const after = this._neckGoal(used, useNeck);
    const carry = stage.tickStart > this._torsoStart && before.squaredDistanceTo(after) < SMOOTH * SMOOTH ? 0.5 : 0.0;
    this._neckYaw.chase(after.yaw, NECK_RATE, 0.016666666666666666 /* Stage.TICK */, carry * (after.yaw - before.yaw));
    this._neckPitch.chase(after.pitch, NECK_RATE, 0.016666666666666666 /* Stage.TICK */,
      carry * (after.pitch - before.pitch));
    this._torsoYaw.chase(this._torsoGoal.yaw, TORSO_RATE, 0.016666666666666666 /* Stage.TICK */);
    this._torsoPitch.chase(this._torsoGoal.pitch, TORSO_RATE, 0.016666666666666666 /* Stage.TICK */);
  }

  /** The whole turn at the end of the tick. */
  total() {
    return new Angles(this._neckYaw.value + this._torsoYaw.value, this._neckPitch.value + this._torsoPitch.value);
  }

  apply(mixer, blend) {
    const twist = this._torsoYaw.at(blend);
    const bend = this._torsoPitch.at(blend);
    if (twist !== 0.0 || bend !== 0.0) {
      const third = Quat.fromAngles(twist * (1.0 / 3.0), bend * (1.0 / 3.0));
      mixer.rotate(1 /* Bone.Spine */, third);
      mixer.rotate(2 /* Bone.Chest */, third);
      mixer.rotate(3 /* Bone.UpperChest */, third);
    }

    const yaw = this._neckYaw.at(blend);
    const pitch = this._neckPitch.at(blend);
    if (yaw !== 0.0 || pitch !== 0.0) {
      // The head takes whatever the neck leaves, so that the two together do not tilt it.
      const neck = Quat.fromAngles(0.4 * yaw, 0.4 * pitch);
      mixer.rotate(4 /* Bone.Neck */, neck);
      mixer.rotate(5 /* Bone.Head */, neck.inverse().times(Quat.fromAngles(yaw, pitch)));
    }
  }

  /** What the torso leaves, within the reach that the host's own head turn, `used`, leaves. */
  _neckGoal(used, useNeck) {
    if (!useNeck)
      return Angles.AHEAD;
    return new Angles(HeadTurn._spare(this._goal.yaw - this._torsoYaw.value, this._goal.yaw, used.yaw, NECK_YAW),
      HeadTurn._spare(this._goal.pitch - this._torsoPitch.value, this._goal.pitch, used.pitch, NECK_PITCH));
  }

  /** Never turns against `whole`, so the neck does not swing back while the torso is still unwinding. */
  static _spare(turn, whole, used, limit) {
    if (turn * whole <= 0.0)
      return 0.0;
    return Scalar.clamp(turn, Math.min(0.0, -limit - used), Math.max(0.0, limit - used));
  }

  static _excess(turn, slack, gain, limit) {
    return Scalar.signed(Scalar.clamp(gain * (Math.abs(turn) - slack), 0.0, limit), turn);
  }
}
