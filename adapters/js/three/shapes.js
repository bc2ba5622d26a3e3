// Reads the host's weights from a model's morph targets, and shows the overlay's in their place.
//
// Both share one array. An AnimationMixer skips a weight that it has already written, so the host's last is remembered.
// When an action stops, the mixer puts back what it found at the start, which was ours: so ours carry a mark, far
// below what a graphics card can tell, and a marked weight is never taken for the host's.

/** @import { Overlay } from "../generated/core.js" */
/** @import { Model } from "./model.js" */

const STEPS = 2 ** 30;
const MARK = 77 / 2 ** 20;

const marked = (/** @type {number} */ weight) => (Math.floor(weight * STEPS) + MARK) / STEPS;
const isMarked = (/** @type {number} */ weight) => (weight * STEPS) % 1 === MARK;

export class Shapes {
  /** @param {Model} model */
  constructor(model) {
    this.model = model;
    this.morphs = model.morphs.map(({ influences, target, shape }) => ({ influences, target, shape, host: 0, shown: NaN }));
  }

  /** @param {Overlay} overlay */
  give(overlay) {
    for (const morph of this.morphs) {
      const weight = morph.influences[morph.target];
      if (weight !== morph.shown) morph.host = isMarked(weight) ? 0 : weight;
      if (morph.host) overlay.setShape(morph.shape, morph.host);
    }
  }

  /** @param {Overlay} overlay */
  show(overlay) {
    const hasExpressions = this.model.expressions.length > 0;
    if (hasExpressions) this.model.showShapes(overlay.weights);
    for (const morph of this.morphs) {
      const weight = hasExpressions ? morph.influences[morph.target] : overlay.weights[morph.shape];
      // The renderer skips a weight of exactly 0.
      morph.shown = morph.influences[morph.target] = weight || morph.host ? marked(weight) : 0;
    }
  }

  release() {
    this.model.showShapes(new Float64Array(this.model.rig.shapeCount()));
    for (const { influences, target, host } of this.morphs) influences[target] = host;
  }
}
