// Generated from mien/stride/Excerpt.hx. Do not edit.
import * as support from "../support.js";
import { Clip } from "../clips/Clip.js";
import { Placement } from "../math/Placement.js";
import { Quat } from "../math/Quat.js";
import { Scalar } from "../math/Scalar.js";
import { Trig } from "../math/Trig.js";
import { Vec3 } from "../math/Vec3.js";
import { Bone } from "../pose/Bone.js";
import { Skeleton } from "../pose/Skeleton.js";

/** A long take is searched this far, at this many samples a second. */
const LONGEST = 30.0;
const RATE = 30.0;
const LEGS = [Bone.LeftUpperLeg, Bone.LeftLowerLeg, Bone.RightUpperLeg, Bone.RightLowerLeg];

/** Finds two steps in a clip, and plays them as a seamless loop. `phase` goes from 0 to 1 over them. */
export class Excerpt {
  start = 0.0;
  seconds = 0.0;
  _clip = Clip.read("");

  /** `isTurn` says that the feet part in heading, and not in distance. A clip of just two steps is taken whole. */
  find(source, isTurn) {
    this._clip = source;
    this.start = 0.0;
    this.seconds = this._clip.duration;
    const passes = this._findPasses(isTurn);
    let least = Vec3.REACH;
    for (let i = 1; i < passes.length; i++) {
      const cost = this._mismatch(passes[i - 1], passes[i], isTurn);
      if (cost < least) {
        least = cost;
        this.start = passes[i - 1];
        this.seconds = passes[i] - this.start;
      }
    }
  }

  drives(bone) {
    return this._clip.drives(bone);
  }

  /** Whatever differs between the two ends is made up little by little over the whole loop. */
  rotation(bone, phase) {
    const gap = this._clip.rotation(bone,
      this.start + this.seconds).inverse().times(this._clip.rotation(bone, this.start));
    return this._clip.rotation(bone, this.start + phase * this.seconds).times(Quat.IDENTITY.blend(gap, phase));
  }

  /** As the clip has them, with their travel. */
  hips(phase) {
    return new Placement(this._clip.hips(this.start + phase * this.seconds),
      this._clip.rotation(Bone.Hips, this.start + phase * this.seconds));
  }

  /** Radians to the left that something faces. Its sideways axis tells that even when it points at the floor. */
  static headingOf(rotation) {
    return rotation.rotate(Vec3.LEFT).cross(new Vec3(0.0, 1.0, 0.0)).yaw();
  }

  /** The times at which the left foot overtakes the right. */
  _findPasses(isTurn) {
    const leads = [];
    for (let i = 0; i < support.toInt(Math.min(this._clip.duration, LONGEST) * RATE) + 1; i++)
      leads.push(this._lead(i / RATE, isTurn));
    let low = leads[0];
    let high = leads[0];
    for (const value of leads) {
      low = Math.min(low, value);
      high = Math.max(high, value);
    }
    const middle = 0.5 * (low + high);
    const passes = [];
    let wasBehind = false;
    for (let i = 1; i < leads.length; i++) {
      wasBehind = wasBehind || leads[i - 1] < middle - 0.2 * (high - low);
      if (wasBehind && leads[i] > middle) {
        passes.push((i - 1 + Scalar.ramp(middle, leads[i - 1], leads[i])) / RATE);
        wasBehind = false;
      }
    }
    return passes;
  }

  _lead(time, isTurn) {
    const left = this._ankle(Bone.LeftUpperLeg, time);
    const right = this._ankle(Bone.RightUpperLeg, time);
    return isTurn ? Trig.wrap(Excerpt.headingOf(left.rotation) - Excerpt.headingOf(right.rotation))
      : left.position.z - right.position.z;
  }

  /** From the hips. */
  _ankle(thigh, time) {
    let joint = Placement.ORIGIN;
    for (let link = 0; link < 3; link++)
      joint = joint.child(Skeleton.OFFSETS[thigh + link], this._clip.rotation(thigh + link, time));
    return joint;
  }

  /** In radians: how unlike the legs are at the two times, and how far a walk has veered between them. */
  _mismatch(early, late, isTurn) {
    const veer = Excerpt.headingOf(this._clip.rotation(Bone.Hips, late))
      - Excerpt.headingOf(this._clip.rotation(Bone.Hips, early));
    let sum = isTurn ? 0.0 : Math.abs(Trig.wrap(veer));
    for (const bone of LEGS)
      sum += 2.0 * Trig.acos(Math.min(1.0,
        Math.abs(this._clip.rotation(bone, early).dot(this._clip.rotation(bone, late)))));

    // Two steps that take this long have a stand between them.
    return sum + Math.max(0.0, late - early - 2.0);
  }
}
