// Generated from mien/gesture/PointController.hx. Do not edit.
import { Controller } from "../control/Controller.js";
import { Status } from "../control/Status.js";

const LEAD = 0.7;
const LENGTH = 2.4;

/** Points at or reaches for a place in the world. */
export class PointController extends Controller {
  _aim(point, hand, stroke, seconds) {
    return Status.Ok;
  }

  _tick(stage) {}

  _apply(stage, mixer) {}
}
