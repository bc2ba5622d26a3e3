// Generated from mien/stride/Cycle.hx. Do not edit.
import * as support from "../support.js";
import { Placement } from "../math/Placement.js";
import { Quat } from "../math/Quat.js";
import { Trig } from "../math/Trig.js";
import { Vec3 } from "../math/Vec3.js";
import { Bone } from "../pose/Bone.js";
import { Part } from "../pose/Part.js";
import { Skeleton } from "../pose/Skeleton.js";
import { Excerpt } from "./Excerpt.js";
import { Tread } from "./Tread.js";

/**
 * Two steps of a walk or of a turn, on the spot, whether or not their clip travels.
 *
 * Cycles keep time with each other by `_steps`, which is 0 when the left foot lifts, 1 when the right does, and so
 * on.
 */
export class Cycle {
  static _SAMPLES = 48;

  /** 1 for a turn to the left, -1 for one to the right, and 0 for a walk. */
  turn = 0.0;

  /** Metres that it travels, or radians that it turns. */
  length = 0.0;
  excerpt = new Excerpt();

  /** The left foot, then the right. */
  treads = [];
  _hips = [];

  /** Call it once. Until then, `length` is 0. */
  measure(clip, way) {
    this.turn = way;
    this.excerpt.find(clip, this.turn !== 0.0);
    const turned = this._holdInPlace();
    for (const thigh of [Bone.LeftUpperLeg, Bone.RightUpperLeg]) {
      const tread = new Tread();
      tread.measure(this.excerpt, this._hips, thigh, this.turn);
      this.treads.push(tread);
    }

    // Feet pivot in a turn, so the hips tell its angle better, unless the clip keeps them facing front.
    this.length = this.turn !== 0.0 && Math.abs(turned) > 0.3
      ? this.turn * turned : 0.5 * (this.treads[0].length + this.treads[1].length);
  }

  /** Whether each foot in turn lifts and goes the right way. */
  isUsable() {
    for (let foot = 0; foot < 2; foot++) {
      const tread = this.treads[foot];
      if (tread.length < 0.1 || tread.swing > 0.9 || this.span(foot) < 0.15 || tread.arc(0.5).y < -0.01)
        return false;
    }
    return this.length > 0.2 && this.excerpt.seconds > 0.3 && this.excerpt.seconds < 6.0;
  }

  /** The share of the cycle from one foot's lifting to the other's. */
  span(foot) {
    const gap = this.treads[1 - foot].lift - this.treads[foot].lift;
    return gap - Math.floor(gap);
  }

  phaseAt(steps) {
    const foot = support.toInt(Math.floor(steps)) & 1;
    const phase = this.treads[foot].lift + (steps - Math.floor(steps)) * this.span(foot);
    return phase - Math.floor(phase);
  }

  /** Takes all but the legs `amount` of the way to the cycle. What a clip is playing on the arms stays. */
  pose(mixer, steps, amount) {
    const phase = this.phaseAt(steps);
    const index = support.toInt(Math.min(phase * Cycle._SAMPLES, Cycle._SAMPLES - 1.0));
    const place = this._hips[index].position.lerp(this._hips[index + 1].position, phase * Cycle._SAMPLES - index);
    const floor = 0.5 * (this.treads[0].floor + this.treads[1].floor);
    const shift = place.withY(place.y - floor).minus(Skeleton.OFFSETS[Bone.Hips]).scaled(mixer.pose.figure.size);
    mixer.moveHips(mixer.pose.figure.offsets[Bone.Hips].plus(shift).minus(mixer.pose.hipsPosition).scaled(amount));
    mixer.setRotation(Bone.Hips, this._hips[index].rotation.blend(this._hips[index + 1].rotation,
      phase * Cycle._SAMPLES - index), amount);
    for (const bone of Skeleton.BONES) {
      const part = Part.ofBone(bone);
      const claimed = part === Part.LEFT_ARM ? mixer._leftArmClaimed : part === Part.RIGHT_ARM
        ? mixer._rightArmClaimed : 0.0;
      if (part >= Part.HEAD && part !== Part.LEGS && this.excerpt.drives(bone))
        mixer.setRotation(bone, this.excerpt.rotation(bone, phase), amount * (1.0 - claimed));
    }
  }

  /** Fills `_hips`, less the even part of their travel and turning. Returns how far they turned, to the left. */
  _holdInPlace() {
    let heading = Excerpt.headingOf(this.excerpt.hips(0.0).rotation);
    const first = heading;
    let sum = 0.0;
    for (let i = 1; i < Cycle._SAMPLES + 1; i++) {
      const before = heading;
      heading += Trig.wrap(Excerpt.headingOf(this.excerpt.hips(i / Cycle._SAMPLES).rotation) - heading);
      sum += 0.5 * (before + heading) / Cycle._SAMPLES;
    }
    const turned = heading - first;
    const origin = this.excerpt.hips(0.0).position;
    const chord = this.excerpt.hips(1.0).position.minus(origin);
    const held = [];
    let centre = Vec3.ZERO;
    for (let i = 0; i < Cycle._SAMPLES + 1; i++) {
      // A walk that veers follows an arc.
      const phase = i / Cycle._SAMPLES;
      const path = origin.plus(Quat.aboutY(0.5 * turned * (phase - 1.0)).rotate(chord).scaled(phase));
      const back = Quat.aboutY(-(sum + turned * (phase - 0.5)));
      const given = this.excerpt.hips(phase);
      held.push(new Placement(back.rotate(given.position.minus(path)), back.times(given.rotation)));
      centre = centre.plus(held[i].position.scaled(i < Cycle._SAMPLES ? 1.0 / Cycle._SAMPLES : 0.0));
    }
    const gap = held[Cycle._SAMPLES].rotation.inverse().times(held[0].rotation);
    for (let i = 0; i < Cycle._SAMPLES + 1; i++) {
      const rotation = held[i].rotation.times(Quat.IDENTITY.blend(gap, i / Cycle._SAMPLES));
      this._hips.push(new Placement(held[i].position.minus(centre.withY(-origin.y)), rotation));
    }
    return turned;
  }
}
