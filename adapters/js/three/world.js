// Keeps a puppet's world matrices up to date, in about half the time that `updateMatrixWorld` takes.
//
// That method composes and multiplies every matrix afresh. A puppet owns its model's transforms, so while the model
// stays where it is, only what hangs from a driven node moves, and only by its parent's matrix and its own.
import { Matrix4, Object3D } from "three";

export class World {
  #object;
  #driven;
  /** @type {Set<Object3D>} What the model held at the start. */
  #own = new Set();
  /** Where the model was at the last update. */
  #placed = new Matrix4();
  #isSorted = false;
  /** @type {{above: number[], local: number[], world: number[]}[]} Parents come first. */
  #carried = [];
  /** @type {Object3D[]} What sees to itself, and to all below it. */
  #others = [];

  /** @param {Object3D} object @param {Object3D[]} driven Whoever moves one of these calls its `updateMatrix`. */
  constructor(object, driven) {
    this.#object = object;
    this.#driven = new Set(driven);
    const forget = () => this.forget();
    object.traverse((node) => {
      this.#own.add(node);
      node.addEventListener("childadded", forget);
      node.addEventListener("childremoved", forget);
    });
  }

  /** For when the tree changes, or nodes move without `updateMatrix`. */
  forget() {
    this.#isSorted = false;
  }

  update() {
    if (!this.#isSorted) {
      [this.#carried, this.#others] = [[], []];
      this.#sortChildren(this.#object, false);
      this.#isSorted = true;
    } else if (this.#hasStayed()) {
      for (const { above, local, world } of this.#carried) multiply(above, local, world);
      for (const node of this.#others) node.updateMatrixWorld(true);
      return;
    }
    this.#object.updateMatrixWorld(true);
    this.#placed.copy(this.#object.matrixWorld);
  }

  /** It must not have been drawn elsewhere in between, either. */
  #hasStayed() {
    if (!this.#object.matrixWorld.equals(this.#placed)) return false;
    this.#object.updateWorldMatrix(false, false, true);
    return this.#object.matrixWorld.equals(this.#placed);
  }

  /** @param {Object3D} parent @param {boolean} isCarried Whether it is driven, or hangs from a node that is. */
  #sortChildren(parent, isCarried) {
    for (const node of parent.children) {
      const moves = isCarried || this.#driven.has(node);
      // A skinned mesh or a camera has more to update than its matrix.
      const isPlain = node.updateMatrixWorld === Object3D.prototype.updateMatrixWorld && node.matrixWorldAutoUpdate;
      if (!this.#own.has(node) || (!isPlain && (moves || node.children.length > 0))) {
        this.#others.push(node);
        continue;
      }
      const [above, local, world] = [parent.matrixWorld, node.matrix, node.matrixWorld].map(({ elements }) => elements);
      if (moves) this.#carried.push({ above, local, world });
      this.#sortChildren(node, moves);
    }
  }
}

/** All have a bottom row of 0, 0, 0, 1. @param {number[]} a @param {number[]} b @param {number[]} product */
function multiply(a, b, product) {
  const a0 = a[0], a1 = a[1], a2 = a[2], a4 = a[4], a5 = a[5], a6 = a[6], a8 = a[8], a9 = a[9], a10 = a[10];
  const b0 = b[0], b1 = b[1], b2 = b[2], b4 = b[4], b5 = b[5], b6 = b[6], b8 = b[8], b9 = b[9], b10 = b[10];
  const x = b[12], y = b[13], z = b[14];
  product[0] = a0 * b0 + a4 * b1 + a8 * b2;
  product[1] = a1 * b0 + a5 * b1 + a9 * b2;
  product[2] = a2 * b0 + a6 * b1 + a10 * b2;
  product[4] = a0 * b4 + a4 * b5 + a8 * b6;
  product[5] = a1 * b4 + a5 * b5 + a9 * b6;
  product[6] = a2 * b4 + a6 * b5 + a10 * b6;
  product[8] = a0 * b8 + a4 * b9 + a8 * b10;
  product[9] = a1 * b8 + a5 * b9 + a9 * b10;
  product[10] = a2 * b8 + a6 * b9 + a10 * b10;
  product[12] = a0 * x + a4 * y + a8 * z + a[12];
  product[13] = a1 * x + a5 * y + a9 * z + a[13];
  product[14] = a2 * x + a6 * y + a10 * z + a[14];
}
