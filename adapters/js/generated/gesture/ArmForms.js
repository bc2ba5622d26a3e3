// Generated from mien/gesture/ArmForms.hx. Do not edit.
import * as support from "../support.js";
import { ArmPose } from "./ArmPose.js";
import { HandShape } from "./HandShape.js";
import { Move } from "./Move.js";
import { Quat } from "../math/Quat.js";
import { Scalar } from "../math/Scalar.js";
import { Trig } from "../math/Trig.js";

const WAVE = 0;
const SHRUG = 1;
const HELD_OUT = 2;
const HELD_UP = 3;

/**
 * Two rows of degrees for each form: its middle, and what its stroke adds. The columns are the collar bone's lift;
 * the upper arm's swing forward, swing out and turn out; the elbow's bend; the palm's roll down; and the wrist's
 * bend toward the palm and toward the thumb.
 */
const FORMS = [6.0, 38.0, 38.0, 44.0, 113.0, 55.0, -12.0, -3.0, 0.0, 0.0, 1.0, 10.0, -9.0, 0.0, 0.0, -13.0, 0.0, 6.0,
  12.0, 14.0, 76.0, -35.0, 0.0, 0.0, 21.0, 0.0, 0.0, 14.0, 16.0, -32.0, -20.0, 0.0, 2.0, 28.0, 13.0, 0.0, 92.0, 0.0,
  -14.0, -6.0, 0.0, 5.0, 0.0, 0.0, -9.0, 0.0, 0.0, -3.0, 4.0, 36.0, 27.0, 30.0, 116.0, 60.0, -20.0, 0.0, 0.0, 3.0, 0.0,
  0.0, -7.0, 0.0, -4.0, 0.0, 0.0, 16.0, 12.0, -8.0, 98.0, -8.0, -10.0, 0.0, 0.0, 1.0, 0.0, 2.0, -11.0, 0.0, 0.0, -11.0,
  0.0, 14.0, 10.0, 6.0, 97.0, -52.0, -4.0, -4.0, 0.0, 2.0, 0.0, 6.0, -9.0, -12.0, -12.0, 0.0, 0.0, 16.0, 13.0, -5.0,
  92.0, 55.0, -16.0, 0.0, 0.0, 1.0, 0.0, 0.0, -9.0, 0.0, 9.0, 0.0, 0.0, 14.0, 12.0, -18.0, 88.0, -18.0, -4.0, 0.0, 0.0,
  0.0, 0.0, 3.0, -4.0, -10.0, -11.0, -5.0, 0.0, 15.0, 11.0, 0.0, 99.0, -30.0, -3.0, 0.0, 0.0, 0.0, 1.0, 13.0, -8.0,
  -18.0, -12.0, 0.0, 1.0, 21.0, 13.0, -8.0, 106.0, 18.0, -20.0, 0.0, 0.0, 2.0, 0.0, 0.0, -10.0, 0.0, 4.0, -8.0];

/** What a beat of twice the ordinary size adds to its middle: larger beats are made higher and further out. */
const LARGE_BEAT = [2.0, 8.0, 6.0, 8.0, 4.0, 0.0, 0.0, 0.0];

/** The poses of the arm's gestures, as joint angles, so that they suit any build. Tuned by eye. */
export class ArmForms {
  /** A Glide of an arm holds how far it has been taken over, and then this many angles. */
  static ANGLES = 8;
  static _FIRST_BEAT = 4;

  /** The hand's shape in each beat: a chop, an offer, a press, a flick, a throw outward, a fine point. */
  static _BEAT_SHAPES = [HandShape.Flat, HandShape.Open, HandShape.Relaxed, HandShape.Relaxed, HandShape.Relaxed,
    HandShape.Pinch];

  /** The form of a gesture. `chance`, from 0 up to 1, picks among the beats. */
  static choose(move, shape, chance) {
    if (move === Move.Beat)
      return ArmForms._FIRST_BEAT + support.toInt(chance * (ArmForms._BEAT_SHAPES.length - 0.5));
    if (move === Move.Sign)
      return shape === HandShape.ThumbsUp || shape === HandShape.Cupped ? HELD_OUT : HELD_UP;
    return move === Move.Wave ? WAVE : SHRUG;
  }

  /** The hand's shape in a form. `sign` is the one that was asked for, if any. */
  static shapeOf(form, sign) {
    return form >= ArmForms._FIRST_BEAT ? ArmForms._BEAT_SHAPES[form - ArmForms._FIRST_BEAT] : form <= SHRUG
      ? HandShape.Open : sign;
  }

  static setGoals(glide, form, size, extent) {
    // A collar bone rises only so far.
    const stroke = extent * (form === SHRUG ? Math.min(size, 0.7 + 0.3 * size) : size);
    const large = form >= ArmForms._FIRST_BEAT ? size - 1.0 : 0.0;
    glide.setGoal(0, 1.0);
    for (let angle = 0; angle < ArmForms.ANGLES; angle++) {
      const at = Math.imul(2 * ArmForms.ANGLES, form) + angle;
      glide.setGoal(1 + angle, FORMS[at] + stroke * FORMS[at + ArmForms.ANGLES] + large * LARGE_BEAT[angle]);
    }
  }

  /** The arm that a Glide's angles give, within human limits. The collar bone lifts from where it is. */
  static pose(glide, blend, collar) {
    const lift = Quat.slight(0.0, 0.0, glide.at(1, blend) * Trig.DEGREE);
    const forward = Quat.aboutX(-glide.at(2, blend) * Trig.DEGREE);
    const swing = Quat.aboutZ(glide.at(3, blend) * Trig.DEGREE).times(forward);
    const hanging = new Quat(0.0, 0.0, -Math.sqrt(0.5), Math.sqrt(0.5));
    const upper = swing.times(Quat.aboutY(glide.at(4, blend) * Trig.DEGREE)).times(hanging);
    const elbow = Quat.aboutY(-Scalar.clamp(glide.at(5, blend), 5.0, 140.0) * Trig.DEGREE);
    const roll = ArmPose.halfRoll(Scalar.clamp(glide.at(6, blend), -85.0, 85.0));
    const wrist = Quat.slight(0.0, -Scalar.clamp(glide.at(8, blend), -30.0, 20.0) * Trig.DEGREE,
      -Scalar.clamp(glide.at(7, blend), -55.0, 55.0) * Trig.DEGREE);
    return new ArmPose(lift.times(collar), upper, elbow, roll, roll.times(wrist));
  }
}
