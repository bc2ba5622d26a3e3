// Generated from mien/behaviour/Breath.hx. Do not edit.
import { Stage } from "../control/Stage.js";
import { Quat } from "../math/Quat.js";
import { Scalar } from "../math/Scalar.js";
import { Spring } from "../math/Spring.js";
import { Trig } from "../math/Trig.js";
import { Bone } from "../pose/Bone.js";

/** The most seconds before speech that it starts to breathe in, and the fewest between two breaths. */
const LEAD = 0.5;
const SPACING = 1.4;

/** A speaker's breathing: quickly in at a pause, and slowly out through the words. Tuned by eye. */
export class Breath {
  _lungs = new Spring();
  _air = 0.0;
  _drawn = Stage.LONG_AGO;

  /** `depth` is 0 unless it is speaking. */
  tick(moment, depth, time) {
    const isOpening = moment.isFresh && moment.position < 0.1 && !moment.isPausing;
    const isDue = isOpening || (moment.isPausing && moment.pauseEnd - moment.position <= LEAD);
    if (depth > 0.0 && isDue && time >= this._drawn + SPACING)
      this._drawn = time;
    const isDrawing = time < this._drawn + 0.3;
    const flow = Math.max(depth, 1.0) / (isDrawing ? 0.25 : 2.5);
    this._air = Scalar.approach(this._air, isDrawing ? depth : 0.0, flow * Stage.TICK);
    this._lungs.chase(this._air, 20.0, Stage.TICK);
  }

  /** The chest lifts and the shoulders rise. The neck gives most of it back, and the arms all. */
  apply(mixer, blend) {
    const full = Trig.DEGREE * this._lungs.at(blend);
    if (full === 0.0)
      return;
    mixer.rotate(Bone.Chest, Quat.slight(-2.2 * full, 0.0, 0.0));
    mixer.rotate(Bone.Neck, Quat.slight(1.6 * full, 0.0, 0.0));
    mixer.rotate(Bone.LeftShoulder, Quat.slight(0.0, 0.0, 3.5 * full));
    mixer.rotate(Bone.RightShoulder, Quat.slight(0.0, 0.0, -3.5 * full));
    mixer.rotate(Bone.LeftUpperArm, Quat.slight(0.0, 0.0, -3.0 * full));
    mixer.rotate(Bone.RightUpperArm, Quat.slight(0.0, 0.0, 3.0 * full));
  }
}
