// Generated from mien/clips/ClipDraft.hx. Do not edit.
import * as support from "../support.js";
import { Pose } from "../pose/Pose.js";
import { Skeleton } from "../pose/Skeleton.js";

/**
 * A clip being put together, for `new Clip(draft)`.
 *
 * Each call gives one curve its next frame. A curve ends up with every frame, with one that it holds, or with none.
 */
export class ClipDraft {
  /** The curves are the bones, then the hips' position, then the face channels. */
  static _POSITION = Skeleton.BONE_COUNT;
  static _FACE = ClipDraft._POSITION + 1;
  static _CURVE_COUNT = ClipDraft._FACE + Pose.CHANNEL_COUNT;

  /** Frames a second, from 1 to 240. */
  rate = 30.0;
  _curves = [];

  /** For a draft read from text: why it could not be, and the line on which each curve starts. */
  _problem = "";
  _lines = [];

  constructor() {
    for (let item = 0; item < ClipDraft._CURVE_COUNT; item++) {
      this._curves.push([]);
      this._lines.push(0);
    }
  }

  /** A bone's rotation relative to its parent, where the identity is the T-pose. */
  addRotation(bone, rotation) {
    this._curves[bone].push(rotation.x);
    this._curves[bone].push(rotation.y);
    this._curves[bone].push(rotation.z);
    this._curves[bone].push(rotation.w);
  }

  /** The position of the hips on the standard body, whose hips rest at (0, 0.96, 0). */
  addHips(position) {
    this._curves[ClipDraft._POSITION].push(position.x);
    this._curves[ClipDraft._POSITION].push(position.y);
    this._curves[ClipDraft._POSITION].push(position.z);
  }

  /** A face channel's weight, from 0 to 1. */
  addWeight(channel, weight) {
    this._curves[ClipDraft._FACE + channel].push(weight);
  }

  /** How many numbers a curve has for each frame. */
  static _widthOf(curve) {
    return curve < ClipDraft._POSITION ? 4 : curve === ClipDraft._POSITION ? 3 : 1;
  }

  _framesOf(curve) {
    return support.toInt(this._curves[curve].length / ClipDraft._widthOf(curve));
  }

  _frameCount() {
    let most = 0;
    for (let curve = 0; curve < ClipDraft._CURVE_COUNT; curve++)
      most = this._framesOf(curve) > most ? this._framesOf(curve) : most;
    return most;
  }
}
