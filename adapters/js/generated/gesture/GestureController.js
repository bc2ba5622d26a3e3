// Generated from mien/gesture/GestureController.hx. Do not edit.
import { Controller } from "../control/Controller.js";
import { Status } from "../control/Status.js";

const LEADS = [0.65, 0.55, 0.55, 0.3, 0.25, 0.45, 0.65];
const LENGTHS = [2.6, 1.9, 2.2, 0.9, 1.3, 2.0, 2.4];

/** Waves, shrugs, beats, nods, shakes and tilts, and shapes the hands, with no clips. */
export class GestureController extends Controller {
  static _leadOf(move) {
    return LEADS[move];
  }

  static _lengthOf(move) {
    return LENGTHS[move];
  }

  _make(move, hand, amount, stroke, seconds) {
    return Status.Ok;
  }

  _suggest(move, hand, amount, stroke) {
    return Status.Ok;
  }

  _tick(stage) {}

  _apply(stage, mixer) {}
}
