// Generated from mien/body/Neighbours.hx. Do not edit.
import { Mover } from "./Mover.js";
import { Obstacle } from "./Obstacle.js";
import { Scalar } from "../math/Scalar.js";
import { Vec3 } from "../math/Vec3.js";

const PRECEDENCE = new Vec3(0.53, 0.0, 0.85);

/** The nearest of the other characters that the host reports. */
export class Neighbours {
  static _MOST = 12;

  movers = [];
  radii = [];
  _ids = [];

  /** Takes a sample. A newcomer replaces one no longer reported, or else the furthest, if it is nearer. */
  notice(id, point, radius, time, here) {
    while (this._ids.length < Neighbours._MOST) {
      this._ids.push(-1);
      this.movers.push(Mover.UNSEEN);
      this.radii.push(0.0);
    }
    let slot = this._ids.indexOf(id);
    if (slot < 0) {
      let furthest = point.minus(here).withY(0.0).length();
      for (let index = 0; index < Neighbours._MOST; index++) {
        const mover = this.movers[index];
        const distance = mover.isStale(time) ? Obstacle.FAR : mover.position.minus(here).withY(0.0).length();
        if (distance > furthest) {
          furthest = distance;
          slot = index;
        }
      }
      if (slot < 0)
        return;
      this._ids[slot] = id;
      this.movers[slot] = Mover.UNSEEN;
    }
    this.movers[slot] = this.movers[slot].seenAt(point, time);
    this.radii[slot] = radius;
  }

  /**
   * How far a point `here` can go at `velocity` before it is within `margin` of someone, or about `_FAR`. It keeps
   * no further from anyone than its `goal` is.
   */
  run(here, velocity, margin, goal, time) {
    let seconds = Obstacle.FAR;
    for (let index = 0; index < this.movers.length; index++) {
      const mover = this.movers[index];
      if (mover.isStale(time))
        continue;

      // Whoever is behind must look out for themselves.
      const line = mover.positionAt(time).minus(here);
      if (line.dot(velocity) > -0.3 * line.length() * velocity.length()) {
        const room = Scalar.clamp(mover.position.minus(goal).length() - this.radii[index], 0.65 * margin, margin);
        const reach = 0.98 * Math.min(this.radii[index] + room, line.length());
        seconds = Math.min(seconds, Obstacle.meeting(line, velocity.minus(mover.velocity), reach));
      }
    }
    return seconds * velocity.length();
  }

  /** Whether someone stands within `margin` of a point. */
  occupy(point, margin, time) {
    for (let index = 0; index < this.movers.length; index++) {
      const mover = this.movers[index];
      const isStanding = !mover.isStale(time) && mover.velocity.length() < 0.5;
      if (isStanding && mover.position.minus(point).length() < this.radii[index] + margin)
        return true;
    }
    return false;
  }

  /**
   * The way away from all within `margin` who have the right of way, or zero. That goes by place along one odd
   * direction, so that any two agree on it without a word, and one of any knot never has to yield.
   */
  retreat(here, margin, time) {
    let away = Vec3.ZERO;
    for (let index = 0; index < this.movers.length; index++) {
      const line = this.movers[index].position.minus(here);
      if (!this.movers[index].isStale(time) && line.length() < this.radii[index] + margin && line.dot(PRECEDENCE) > 0.0)
        away = away.minus(line.unitOr(Vec3.ZERO));
    }
    return away.unitOr(Vec3.ZERO);
  }
}
