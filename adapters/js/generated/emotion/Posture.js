// Generated from mien/emotion/Posture.hx. Do not edit.
import { Stage } from "../control/Stage.js";
import { Bearing } from "./Bearing.js";
import { Angles } from "../gaze/Angles.js";
import { Eyes } from "../gaze/Eyes.js";
import { Quat } from "../math/Quat.js";
import { Spring } from "../math/Spring.js";
import { Trig } from "../math/Trig.js";
import { Bone } from "../pose/Bone.js";

/** A body takes half a second to follow a face, and the eyes a quarter. */
const BODY_RATE = 9.0;
const EYE_RATE = 19.0;

/** How the spine, the shoulders, the head and the eyes are held: the first columns of `Bearing`. */
export class Posture {
  static COUNT = 8;

  /** Whether it changes nothing. */
  isPlain = true;
  _angles = [];
  _eyeRange = 0.0;
  _fullLook = 1.0;

  constructor() {
    for (let item = 0; item < Posture.COUNT; item++)
      this._angles.push(new Spring());
  }

  /** `goals` are in degrees. */
  step(goals, stage, gaze) {
    this._eyeRange = Math.min(gaze._eyeRange, stage.figure.eyeRange) * Trig.DEGREE;
    this._fullLook = gaze._fullLookAngle * Trig.DEGREE;
    this.isPlain = true;
    for (let i = 0; i < Posture.COUNT; i++) {
      this._angles[i].chase(goals[i] * Trig.DEGREE, i < Bearing.EYE_YAW ? BODY_RATE : EYE_RATE, Stage.TICK);
      this.isPlain = this.isPlain && this._angles[i].at(0.0) === 0.0 && this._angles[i].value === 0.0;
    }
  }

  apply(blend, mixer) {
    const stoop = this._angles[Bearing.STOOP].at(blend);
    const lift = this._angles[Bearing.SHOULDER_LIFT].at(blend);
    const rounding = this._angles[Bearing.SHOULDER_ROUNDING].at(blend);

    // The arms give it all back, and so still hang; the head gives it back too, and so has only its own angles.
    Posture._turn(mixer, Bone.Spine, 0.35 * stoop, 0.0, 0.0);
    Posture._turn(mixer, Bone.Chest, 0.65 * stoop, 0.0, 0.0);
    Posture._turn(mixer, Bone.LeftShoulder, 0.0, -rounding, lift);
    Posture._turn(mixer, Bone.RightShoulder, 0.0, rounding, -lift);
    Posture._turn(mixer, Bone.LeftUpperArm, -stoop, 0.0, -lift);
    Posture._turn(mixer, Bone.RightUpperArm, -stoop, 0.0, lift);

    const yaw = this._angles[Bearing.HEAD_YAW].at(blend);
    const drop = -this._angles[Bearing.HEAD_PITCH].at(blend);
    const tilt = this._angles[Bearing.HEAD_TILT].at(blend);
    Posture._turn(mixer, Bone.Neck, 0.4 * drop - 0.2 * stoop, 0.4 * yaw, 0.4 * tilt);
    Posture._turn(mixer, Bone.Head, 0.6 * drop - 0.8 * stoop, 0.6 * yaw, 0.6 * tilt);

    const aside = this._angles[Bearing.EYE_YAW].at(blend);
    const up = this._angles[Bearing.EYE_PITCH].at(blend);
    if (aside !== 0.0 || up !== 0.0) {
      const beneath = Eyes.current(mixer);
      Eyes.aim(mixer, new Angles(beneath.yaw + aside, beneath.pitch + up), 0.0, this._eyeRange, this._fullLook);
    }
  }

  /** A bone with no turn stays the host's. */
  static _turn(mixer, bone, x, y, z) {
    if (x !== 0.0 || y !== 0.0 || z !== 0.0)
      mixer.rotate(bone, Quat.slight(x, y, z));
  }
}
