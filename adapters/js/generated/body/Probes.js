// Generated from mien/body/Probes.hx. Do not edit.
import * as support from "../support.js";
import { Height } from "./Height.js";
import { Patch } from "./Patch.js";
import { Placement } from "../math/Placement.js";
import { Quat } from "../math/Quat.js";
import { Scalar } from "../math/Scalar.js";
import { Vec3 } from "../math/Vec3.js";

/** Metres between nodes, for the standard body. It is under half of any tread. */
const CELL = 0.125;

/** A ray starts this far above the ground beside it, so under any ceiling, and ends as far below. */
const HALF_RAY = 0.6;
const AROUND = 5.0;
const AHEAD = 10.0;
const SQUARE = 31;

/** A host that leaves a ray unanswered for this many ticks has stopped casting them. */
const PATIENCE = 120;
const LINKS = [new Vec3(1.0, 0.0, 0.0), new Vec3(-1.0, 0.0, 0.0), new Vec3(0.0, 0.0, 1.0), new Vec3(0.0, 0.0, -1.0)];

/**
 * Finds the ground by asking the host for one ray at a time: first at each node of a lattice around and ahead of
 * the character, then along any link whose ends differ, halving it to find the edge of the step.
 */
export class Probes {
  /** Whether the host answers. */
  isOn = false;
  isAsking = true;
  _patch = new Patch();

  /** Where the lattice lies in the world. */
  _frame = Placement.ORIGIN;
  _size = 1.0;
  _centre = Vec3.ZERO;
  _way = Vec3.ZERO;
  _cursor = 0;
  _waited = 0;

  /** The node in question, and which of its links is being halved; -1 while its own height is asked. */
  _node = Vec3.ZERO;
  _link = -1;

  /** The ends of what is left of that link. */
  _near = Vec3.ZERO;
  _far = Vec3.ZERO;

  /** Forgets what it has found, and asks first about the ground under `root`. */
  restart(root, figureSize) {
    if (this.isOn)
      this._patch.clear();
    this._frame = new Placement(root, Quat.IDENTITY);
    this._size = figureSize;
    this._centre = Vec3.ZERO;
    this._node = Vec3.ZERO;
    this._link = -1;
    this._cursor = 0;
    this._waited = 0;
    this.isAsking = true;
  }

  switchOn(root, figureSize) {
    this.isOn = true;
    this.restart(root, figureSize);
  }

  switchOff() {
    this.isOn = false;
    this.isAsking = true;
  }

  carry(move) {
    this._frame = move.child(this._frame.position, this._frame.rotation);
  }

  /** Follows the root, which is heading along the unit vector `direction`, or standing if that is zero. */
  tick(root, direction) {
    const place = this._toLattice(root);
    const nearest = new Vec3(Math.floor(place.x + 0.5), place.y, Math.floor(place.z + 0.5));
    const wanted = this._frame.rotation.inverse().rotate(direction);
    if (nearest.x !== this._centre.x || nearest.z !== this._centre.z || wanted.minus(this._way).length() > 0.1) {
      this._centre = nearest;
      this._way = wanted;
      this._cursor = 0;
      if (!this.isAsking)
        this._askNextNode();
    }
    this._waited = this.isAsking ? this._waited + 1 : 0;
    if (this._waited > PATIENCE)
      this.switchOff();
  }

  /** The top of the ray for an `end` of 1, and its bottom for -1. Until it is on, that ray is through `root`. */
  ray(end, root, figureSize) {
    const place = this._link < 0 ? this._node
      : this._near.lerp(this._far, 0.5).withY(Math.max(this._near.y, this._far.y));
    const middle = this.isOn ? this._frame.toWorld(new Vec3(place.x * CELL, place.y, place.z * CELL).scaled(this._size))
      : root;
    return middle.withY(middle.y + end * HALF_RAY * figureSize);
  }

  /** Takes the height at which the ray met the ground, or `Height.NOWHERE`. */
  answer(height) {
    const found = height === Height.NOWHERE ? height : (height - this._frame.position.y) / this._size;
    this._waited = 0;
    if (this._link < 0) {
      this._node = this._node.withY(found);
      this._patch.add(this._node);
      this._askNextLink();
    } else if (!this._halve(found)) {
      this._askNextLink();
    }
  }

  heightAt(point) {
    const height = this._patch.heightAt(this._toLattice(point));
    return height < -1000.0 + this._centre.y ? Height.NOWHERE : this._frame.position.y + height * this._size;
  }

  _toLattice(point) {
    const local = this._frame.toLocal(point).scaled(1.0 / this._size);
    return new Vec3(local.x / CELL, local.y, local.z / CELL);
  }

  /** Keeps the half of the link that holds the step. False once that is found, or has proved to be a slope. */
  _halve(height) {
    const middle = this._near.lerp(this._far, 0.5);
    if (Math.abs(height - middle.y) < 0.25 * Math.abs(this._far.y - this._near.y))
      return false;
    if (Math.abs(height - this._near.y) < Math.abs(height - this._far.y))
      this._near = middle.withY(height);
    else
      this._far = middle.withY(height);
    if (this._far.minus(this._near).withY(0.0).length() > 0.04)
      return true;
    this._patch.addStep(this._near.lerp(this._far, 0.5));
    return false;
  }

  _askNextLink() {
    while (this._link < 3) {
      this._link++;
      const other = this._node.plus(LINKS[this._link]);
      if (this._patch.has(other.x, other.z) && Math.abs(this._patch.heightOf(other.x, other.z) - this._node.y) > 0.02) {
        this._near = this._node;
        this._far = other.withY(this._patch.heightOf(other.x, other.z));
        return;
      }
    }
    this._askNextNode();
  }

  /** Works outward, so that each ray can start from the height of a node nearer in. */
  _askNextNode() {
    this._link = -1;
    this.isAsking = false;
    while (!this.isAsking && this._cursor < SQUARE * SQUARE) {
      const offset = new Vec3(Probes._outward((this._cursor % SQUARE) | 0), 0.0,
        Probes._outward(support.toInt(this._cursor / SQUARE)));
      this._cursor++;
      this._node = this._centre.plus(offset);
      const aside = offset.minus(this._way.scaled(Scalar.clamp(offset.dot(this._way), 0.0, AHEAD)));
      this.isAsking = aside.dot(aside) <= AROUND * AROUND && !this._patch.has(this._node.x, this._node.z);
    }
    const column = Scalar.approach(this._node.x, this._centre.x, 1.0);
    const row = Scalar.approach(this._node.z, this._centre.z, 1.0);
    if (this._patch.has(column, row) && this._patch.heightOf(column, row) !== Height.NOWHERE)
      this._node = this._node.withY(this._patch.heightOf(column, row));
  }

  /** 0, 1, -1, 2, -2 and so on. */
  static _outward(index) {
    return (index & 1) === 1 ? 0.5 * (index + 1) : -0.5 * index;
  }
}
