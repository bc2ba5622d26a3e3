// Generated from mien/body/Pathfinder.hx. Do not edit.
import { Obstacle } from "./Obstacle.js";
import { Vec3 } from "../math/Vec3.js";

const ROOM = 0.3;
const COSINE = 0.9238795325112867;
const SINE = 0.3826834323650898;

/**
 * The shortest way round the obstacles, by A* among the corners of an octagon drawn round each. It works on the
 * floor, in the world's metres.
 */
export class Pathfinder {
  /** The room that the standard body needs around its root, and the room that a way is planned with. */
  static BODY = 0.25;

  /** In place of a corner's index. */
  static _GOAL = -1;

  obstacles = [];

  /** The figure's size. */
  size = 1.0;

  /** Whether the last plan found no way. */
  isLost = false;
  _corners = [];
  _costs = [];
  _onward = [];
  _isClosed = [];
  _hasPlan = false;
  _goal = Vec3.ZERO;
  _aimed = Pathfinder._GOAL;

  add(obstacle) {
    this.obstacles.push(obstacle);
    while (this._corners.length < 8 * this.obstacles.length) {
      this._corners.push(Vec3.ZERO);
      this._costs.push(0.0);
      this._onward.push(Pathfinder._GOAL);
      this._isClosed.push(false);
    }
    this.forget();
  }

  clear() {
    this.obstacles.length = 0;
    this.forget();
  }

  forget() {
    this._hasPlan = false;
    this.isLost = false;
    this._aimed = Pathfinder._GOAL;
  }

  /** Whether a body fits at a point. */
  admits(point) {
    return this._isRoomy(point, Pathfinder.BODY * this.size);
  }

  /** Keeps its plan true for a body `here`, planning afresh if the target has moved or the body has strayed. */
  update(here, target) {
    const isStale = !this._hasPlan || target.minus(this._goal).length() > 0.4 * this.size;
    if (isStale || (!this.isLost && !this._isClear(here, this._place(this._aimed, target),
        Pathfinder.BODY * this.size))) {
      this._plan(here, target);
    }
    while (this._aimed !== Pathfinder._GOAL
        && (here.minus(this._corners[this._aimed]).length() < 0.05 * this.size
        || this._isClear(here, this._place(this._onward[this._aimed], target), ROOM * this.size))) {
      this._aimed = this._onward[this._aimed];
    }
  }

  /** The point to head for now. */
  aim(target) {
    return this._place(this._aimed, target);
  }

  /** The leg that follows that point, or zero. */
  nextLeg(target) {
    return this._aimed === Pathfinder._GOAL
      ? Vec3.ZERO : this._place(this._onward[this._aimed], target).minus(this._corners[this._aimed]);
  }

  /** The length of the way beyond that point. */
  beyond() {
    return this._aimed === Pathfinder._GOAL ? 0.0 : this._costs[this._aimed];
  }

  _place(index, target) {
    return index === Pathfinder._GOAL ? target : this._corners[index];
  }

  /** It searches from the goal, so that each corner comes to know the next. */
  _plan(here, target) {
    this.forget();
    this._hasPlan = true;
    this._goal = target;
    if (this._isClear(here, this._goal, ROOM * this.size))
      return;
    const count = 8 * this.obstacles.length;
    for (let index = 0; index < count; index++) {
      const obstacle = this.obstacles[index >> 3];
      const centre = (index & 4) === 0 ? obstacle.end : obstacle.start;
      this._corners[index] = centre.plus(this._outward(index).scaled((obstacle.radius
        + 1.15 * ROOM * this.size) / COSINE));
      this._costs[index] = Obstacle.FAR;
      this._isClosed[index] = !this._isRoomy(this._corners[index], ROOM * this.size);
    }
    let latest = Pathfinder._GOAL;
    while (latest === Pathfinder._GOAL || !this._isClear(here, this._corners[latest], ROOM * this.size)) {
      let least = Obstacle.FAR;
      let best = Pathfinder._GOAL;
      for (let index = 0; index < count; index++) {
        if (this._isClosed[index])
          continue;
        this._relax(latest, index);
        const estimate = this._costs[index] + this._corners[index].minus(here).length();
        if (estimate < least) {
          least = estimate;
          best = index;
        }
      }
      this.isLost = best === Pathfinder._GOAL;
      if (this.isLost)
        return;
      this._isClosed[best] = true;
      latest = best;
    }
    this._aimed = latest;
  }

  _relax(source, index) {
    const start = this._place(source, this._goal);
    const line = this._corners[index].minus(start);
    const cost = (source === Pathfinder._GOAL ? 0.0 : this._costs[source]) + line.length();

    // A shortest way only grazes an octagon, which rules out most lines cheaply.
    if (cost >= this._costs[index]
        || (source !== Pathfinder._GOAL && Math.abs(line.dot(this._outward(index))) > 1.01 * SINE * line.length())) {
      return;
    }
    if (this._isClear(start, this._corners[index], ROOM * this.size)) {
      this._costs[index] = cost;
      this._onward[index] = source;
    }
  }

  /** The unit vector to a corner from the end of its obstacle. */
  _outward(index) {
    const obstacle = this.obstacles[index >> 3];
    const axis = obstacle.end.minus(obstacle.start).unitOr(Vec3.FORWARD).scaled((index & 4) === 0 ? 1.0 : -1.0);
    const aside = new Vec3(axis.z, 0.0, -axis.x).scaled((index & 2) === 0 ? 1.0 : -1.0);
    return (index & 1) === 0 ? axis.scaled(COSINE).plus(aside.scaled(SINE))
      : axis.scaled(SINE).plus(aside.scaled(COSINE));
  }

  _isRoomy(point, margin) {
    for (const obstacle of this.obstacles) {
      if (obstacle.gap(point) < margin)
        return false;
    }
    return true;
  }

  /** Whether a line keeps `margin` from every obstacle, or at least as much as its own ends do. */
  _isClear(start, end, margin) {
    const line = end.minus(start);
    const way = line.unitOr(Vec3.ZERO);
    for (const obstacle of this.obstacles) {
      if (obstacle.run(start, way, Math.min(margin, obstacle.gap(end) - 0.0001)) < line.length())
        return false;
    }
    return true;
  }
}
