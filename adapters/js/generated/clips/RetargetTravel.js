// Generated from mien/clips/RetargetTravel.hx. Do not edit.
import * as support from "../support.js";
import { Quat } from "../math/Quat.js";
import { Vec3 } from "../math/Vec3.js";
import { Bone } from "../pose/Bone.js";
import { Figure } from "../pose/Figure.js";
import { Skeleton } from "../pose/Skeleton.js";

/** On the standard body: the hips from the point between the thighs, and the sole's two ends from the ankle. */
const HIPS = new Vec3(0.0, 0.04, 0.0);
const HEEL = new Vec3(0.0, -0.07, -0.05);
const BALL = new Vec3(0.0, -0.07, 0.135);

/** An animation that starts further than this from its origin was not placed there on purpose. */
const FAR = 0.5;

/** Carries the path of a source's pelvis over to the standard body: upright, on the floor, and from the origin. */
export class RetargetTravel {
  /** The height of the source's ankle at rest. */
  restingAnkle = 0.0;
  _pelvises = [];

  /** Four for each frame: the heel and the ball of each of the standard body's feet. */
  _soles = [];

  frameCount() {
    return this._pelvises.length;
  }

  restsOnFloor() {
    return this.restingAnkle >= 0.0 && this.restingAnkle < 0.6 * Figure.STANDARD_LEG;
  }

  /** `turns` has each Bone's rotation in the same space as `pelvis`. */
  add(pelvis, turns) {
    this._pelvises.push(pelvis);
    for (const thigh of [Bone.LeftUpperLeg, Bone.RightUpperLeg]) {
      let ankle = pelvis.toWorld(HIPS.plus(Skeleton.OFFSETS[thigh]));
      for (let link = 0; link < 2; link++)
        ankle = ankle.plus(turns[thigh + link].rotate(Skeleton.OFFSETS[thigh + link + 1]));
      this._soles.push(ankle.plus(turns[thigh + 2].rotate(HEEL)));
      this._soles.push(ankle.plus(turns[thigh + 2].rotate(BALL)));
    }
  }

  /** `alignment` stood the skeleton up as it rests. */
  write(draft, isCaptured, alignment) {
    if (this._pelvises.length === 0)
      return;
    const tilt = this._uprighting(alignment);
    const start = tilt.rotate(this._pelvises[0].position).withY(0.0);
    const isAstray = isCaptured || start.length() > FAR;
    const across = tilt.times(this._pelvises[0].rotation).rotate(Vec3.LEFT);
    const facing = Quat.aboutY(isAstray ? -across.cross(new Vec3(0.0, 1.0, 0.0)).yaw() : 0.0);
    const origin = start.scaled(isAstray ? 1.0 : 0.0).withY(this._floor(tilt, isCaptured));
    for (const pelvis of this._pelvises) {
      draft.addHips(facing.rotate(tilt.rotate(pelvis.toWorld(HIPS)).minus(origin)));
      draft.addRotation(Bone.Hips, facing.times(tilt).times(pelvis.rotation));
    }
  }

  /** Some skeletons rest along Z, and are stood up along Y by their animation. */
  _uprighting(alignment) {
    const up = new Vec3(0.0, 1.0, 0.0);
    let mean = Vec3.ZERO;
    for (const pelvis of this._pelvises)
      mean = mean.plus(pelvis.rotation.rotate(up));
    return mean.dot(alignment.rotate(up)) > mean.y ? Quat.between(alignment.rotate(up), up) : Quat.IDENTITY;
  }

  /** The height at which the standard body's soles come down, unless the source's never reach its own floor. */
  _floor(tilt, isCaptured) {
    const lows = [];
    const items = this._pelvises;
    let index = 0;
    while (index < items.length) {
      index++;
      lows.push(Vec3.REACH);
    }
    let lowest = Vec3.REACH;
    for (let i = 0; i < this._soles.length; i++) {
      lows[i >> 2] = Math.min(lows[i >> 2], tilt.rotate(this._soles[i]).y);
      lowest = Math.min(lowest, lows[i >> 2]);
    }
    const known = this.restingAnkle + HEEL.y;
    if (!isCaptured && this.restsOnFloor() && Math.abs(lowest - known) > 0.1)
      return known;

    // The lowest frame may be a glitch. The floor is the centimetre near it in which the most frames lie.
    const counts = [];
    for (let item = 0; item < 6; item++)
      counts.push(0);
    const sums = [];
    for (let item = 0; item < 6; item++)
      sums.push(0.0);
    for (const low of lows) {
      const band = support.toInt(100.0 * (low - lowest));
      if (band < counts.length) {
        counts[band]++;
        sums[band] += low;
      }
    }
    let fullest = 0;
    for (let band = 1; band < counts.length; band++)
      fullest = counts[band] > counts[fullest] ? band : fullest;
    return sums[fullest] / counts[fullest];
  }
}
