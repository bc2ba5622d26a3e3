// Generated from mien/body/Patch.hx. Do not edit.
import * as support from "../support.js";
import { Height } from "./Height.js";
import { Scalar } from "../math/Scalar.js";
import { Vec3 } from "../math/Vec3.js";

/** In place of a crossing, for a link that no step crosses. */
const SMOOTH = -1.0;

/** Between the lattice's nodes, and so never taken for one. */
const VACANT = new Vec3(0.5, 0.0, 0.5);

/**
 * The ground near the character, as far as probes have found it: the heights at the nodes of a lattice, and where a
 * step crosses the links between them. A node is (column, height, row). The store wraps round, so that nodes ahead
 * take the places of those left behind.
 */
export class Patch {
  static _SIDE = 22;

  _nodes = [];

  /** For each node, how far along its links to the next column and to the next row a step lies. */
  _crossings = [];

  /** Forgets all. The first call makes the store. */
  clear() {
    while (this._nodes.length < Patch._SIDE * Patch._SIDE) {
      this._nodes.push(VACANT);
      this._crossings.push(SMOOTH);
      this._crossings.push(SMOOTH);
    }
    const end = this._nodes.length;
    for (let index = 0; index < end; index++)
      this._nodes[index] = VACANT;
  }

  has(column, row) {
    const node = this._nodes[Patch._slot(column, row)];
    return node.x === column && node.z === row;
  }

  /** The height of a node that it has. */
  heightOf(column, row) {
    return this._nodes[Patch._slot(column, row)].y;
  }

  add(node) {
    const index = Patch._slot(node.x, node.z);
    this._nodes[index] = node;
    this._crossings[2 * index] = SMOOTH;
    this._crossings[2 * index + 1] = SMOOTH;
    this._crossings[2 * Patch._slot(node.x - 1.0, node.z)] = SMOOTH;
    this._crossings[2 * Patch._slot(node.x, node.z - 1.0) + 1] = SMOOTH;
  }

  /** Notes a step at a place on a link. */
  addStep(place) {
    const column = Math.floor(place.x);
    const row = Math.floor(place.z);
    this._crossings[2 * Patch._slot(column, row) + (place.x === column ? 1 : 0)] = place.x - column + (place.z - row);
  }

  /** `Height.NOWHERE` unless it has the four nodes around the place. */
  heightAt(place) {
    const column = Math.floor(place.x);
    const row = Math.floor(place.z);
    const within = new Vec3(place.x - column, 0.0, place.z - row);

    // A step is taken to run straight between two crossings.
    let first = Vec3.ZERO;
    let last = Vec3.ZERO;
    let count = 0;
    for (let link = 0; link < 4; link++) {
      const far = 1.0 * (link >> 1);
      const isAlongRow = (link & 1) === 0;
      const share = this._crossings[isAlongRow
        ? 2 * Patch._slot(column, row + far) : 2 * Patch._slot(column + far, row) + 1];
      if (share !== SMOOTH) {
        first = last;
        last = isAlongRow ? new Vec3(share, 0.0, far) : new Vec3(far, 0.0, share);
        count++;
      }
    }
    const edge = count >= 2 ? last.minus(first) : Vec3.ZERO;
    const side = edge.cross(within.minus(first)).y;

    // Only the nodes on the same side of it count.
    let sum = 0.0;
    let weights = 0.0;
    for (let index = 0; index < 4; index++) {
      const corner = new Vec3(index & 1, 0.0, index >> 1);
      if (!this.has(column + corner.x, row + corner.z))
        return Height.NOWHERE;
      if ((edge.cross(corner.minus(first)).y >= 0.0) === (side >= 0.0)) {
        const weight = 1e-9 + Scalar.lerp(1.0 - within.x, within.x, corner.x)
          * Scalar.lerp(1.0 - within.z, within.z, corner.z);
        sum += weight * this.heightOf(column + corner.x, row + corner.z);
        weights += weight;
      }
    }
    return weights > 0.0 ? sum / weights : Height.NOWHERE;
  }

  static _slot(column, row) {
    return Patch._wrapped(column) * Patch._SIDE + Patch._wrapped(row);
  }

  static _wrapped(index) {
    return support.toInt(Scalar.clamp(index - Patch._SIDE * Math.floor(index / Patch._SIDE), 0.0, Patch._SIDE - 1.0));
  }
}
