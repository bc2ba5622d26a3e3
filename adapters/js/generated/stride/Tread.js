// Generated from mien/stride/Tread.hx. Do not edit.
import * as support from "../support.js";
import { Scalar } from "../math/Scalar.js";
import { Trig } from "../math/Trig.js";
import { Vec3 } from "../math/Vec3.js";
import { Skeleton } from "../pose/Skeleton.js";
import { Excerpt } from "./Excerpt.js";

/** From the ball of a foot back to its heel, and down to its sole. */
const HEEL = 0.19;
const SOLE = 0.015;

/** What one foot does in a cycle, on the standard body, as seen from a root that travels and turns evenly. */
export class Tread {
  /** The phase at which it lifts, and the share of the cycle that it is in the air. */
  lift = 0.0;
  swing = 0.0;

  /** Metres that the body travels in a cycle, or radians that it turns, if the planted foot is to stay still. */
  length = 0.0;

  /** In mid-stance: the height of the sole, and how far the toes point to the left. */
  floor = 0.0;
  splay = 0.0;

  /** Where the ball would be if the foot were laid flat, with the height of the sole's lowest point. */
  _prints = [];
  _pitches = [];

  /** How far ahead it is: in metres for a walk, and in radians for a turn. */
  _leads = [];
  _pitchBias = 0.0;

  /** `hips` are at even steps of phase, with both ends. `turn` is 1 to the left, -1 to the right, or 0. */
  measure(excerpt, hips, thigh, turn) {
    const headings = [];
    const samples = hips.length - 1.0;
    for (let i = 0; i < hips.length; i++) {
      let ankle = hips[i];
      for (let link = 0; link < 3; link++)
        ankle = ankle.child(Skeleton.OFFSETS[thigh + link], excerpt.rotation(thigh + link, i / samples));
      const heading = Excerpt.headingOf(ankle.rotation);
      const toes = Vec3.fromAngles(heading, 0.0);
      const pitch = Trig.atan2(-ankle.rotation.forward().y, ankle.rotation.forward().dot(toes));
      const ball = ankle.toWorld(Skeleton.OFFSETS[thigh + 3]).minus(Tread.rocking(heading, pitch));
      this._prints.push(ball.withY(ball.y - SOLE));
      this._pitches.push(pitch);
      headings.push(heading);
      this._leads.push(turn === 0.0 ? ball.z : turn * heading);
    }
    this._findSwing();
    const planted = this.lift + this.swing + 0.35 * (1.0 - this.swing);
    this.floor = this.print(planted).y;
    this.splay = Scalar.clamp(Tread._sample(headings, planted), -0.5, 0.5);

    // Skeletons differ by some degrees in what they call a flat foot.
    this._pitchBias = Scalar.clamp(Tread._sample(this._pitches, planted), -0.2, 0.2);
  }

  /** How far the ball leaves its print when the toes are raised, as the foot rocks on its heel. */
  static rocking(heading, pitch) {
    if (pitch >= 0.0)
      return Vec3.ZERO;
    return Vec3.fromAngles(heading, -pitch).minus(Vec3.fromAngles(heading, 0.0)).scaled(HEEL);
  }

  print(phase) {
    const place = (phase - Math.floor(phase)) * (this._prints.length - 1);
    const index = support.toInt(Math.min(place, this._prints.length - 2.0));
    return this._prints[index].lerp(this._prints[index + 1], place - index);
  }

  /** Radians that the heel is raised. */
  pitch(phase) {
    return Tread._sample(this._pitches, phase) - this._pitchBias;
  }

  /** The share of its way that it has come, `t` of the way through its swing. */
  travel(t) {
    const gained = Tread._sample(this._leads, this.lift + t * this.swing) - Tread._sample(this._leads, this.lift)
      + this.length * t * this.swing;
    return Scalar.clamp(gained / this.length, 0.0, 1.0);
  }

  /** How far it is from the straight line between its two prints. */
  arc(t) {
    return this.print(this.lift + t
      * this.swing).minus(this.print(this.lift).lerp(this.print(this.lift + this.swing), t));
  }

  /**
   * A planted foot falls behind at a steady rate. So stance lies between its greatest lead and its least, but for
   * the ends, where it is still slowing or has begun to move.
   */
  _findSwing() {
    const samples = this._leads.length - 1;
    let first = 0;
    let last = 0;
    for (let i = 0; i < samples; i++) {
      first = this._leads[i] > this._leads[first] ? i : first;
      last = this._leads[i] < this._leads[last] ? i : last;
    }
    last += last <= first ? samples : 0;
    const steady = 0.75 * (this._leads[first] - this._leads[(last % samples) | 0]) / (last - first);
    while (this._leads[(first % samples) | 0] - this._leads[((first + 1) % samples) | 0] < steady)
      first++;
    while (this._leads[((last - 1) % samples) | 0] - this._leads[(last % samples) | 0] < steady)
      last--;
    this.lift = ((last % samples) | 0) / samples;
    this.swing = 1.0 - (last - first) / samples;
    const margin = 0.2 * (1.0 - this.swing);
    this.length = (Tread._sample(this._leads, this.lift + this.swing + margin)
      - Tread._sample(this._leads, this.lift - margin)) / (3.0 * margin);
  }

  static _sample(values, phase) {
    const place = (phase - Math.floor(phase)) * (values.length - 1);
    const index = support.toInt(Math.min(place, values.length - 2.0));
    return Scalar.lerp(values[index], values[index + 1], place - index);
  }
}
