// Reads the host's pose from a model's bones, and shows the overlay's in its place.
//
// A bone's position and quaternion stay the host's, and only its matrix is ours. An AnimationMixer skips values that
// it has already written, and returns to those that it found, so it must never find ours.
import { Matrix4, Quaternion, Vector3 } from "three";
import { Character, Overlay, Quat, Vec3 } from "../generated/core.js";

/** @import { Object3D } from "three" */
/** @import { Model } from "./model.js" */

const matrix = new Matrix4();
const scaling = new Matrix4();
const position = new Vector3();
const rotation = new Quaternion();
const size = new Vector3();
const local = { position: new Vector3(), quaternion: new Quaternion() };

export const toVec3 = (/** @type {Vector3} */ v) => new Vec3(v.x, v.y, v.z);
export const toQuat = (/** @type {Quaternion} */ q) => new Quat(q.x, q.y, q.z, q.w);

/**
 * Puts a node at a place that is given outside its parent.
 * @param {Object3D} node @param {Matrix4} parent The parent's transform in that space. It is changed.
 * @param {Vec3 | undefined} place @param {Quat} turn
 */
export function put(node, parent, place, turn) {
  localize(node, parent, place, turn);
  copy(local, node);
  node.updateMatrix();
}

/** As `put`, but it only fills `local`. @type {typeof put} */
function localize(node, parent, place, turn) {
  parent.decompose(position, rotation, size);
  local.quaternion.set(turn.x, turn.y, turn.z, turn.w).premultiply(rotation.normalize().invert());
  if (place) local.position.copy(place).applyMatrix4(parent.invert());
  else local.position.copy(node.position);
}

export class Bones {
  /** Stands the model in the relaxed pose, which is then what a mixer fades from and returns to. @param {Model} model */
  constructor(model) {
    this.model = model;
    /** The index of each driven node's parent, if that is driven too and the node only turns on it. Otherwise -1. */
    this.parents = model.driven.map((node, k) =>
      model.rig.movesNode(k) ? -1 : model.driven.findIndex((other) => other === node.parent));
    const [still, overlay] = [new Character(), new Overlay(model.rig)];
    still.idle.amount = 0;
    still.fit(model.rig);
    overlay.place(still, Vec3.ZERO, Quat.IDENTITY);
    overlay.solve(model.rig, still);
    this.write(overlay, 1, true);
    this.bones = model.driven.map((node) => ({
      node,
      relaxed: { position: node.position.clone(), quaternion: node.quaternion.clone() },
      host: { position: new Vector3(), quaternion: new Quaternion() },
    }));
    for (const node of model.driven) node.matrixAutoUpdate = false;
  }

  /** Gives the host's pose, if it has one. @param {Overlay} overlay @param {number} scale */
  give(overlay, scale) {
    if (this.bones.every(({ node, relaxed }) => isAt(node, relaxed))) return;
    for (const { node } of this.bones) node.updateMatrix();
    this.bones.forEach(({ node }, k) => {
      this.inModel(node, scale).decompose(position, rotation, size);
      overlay.setNode(k, toVec3(position), toQuat(rotation.normalize()));
    });
  }

  /** @param {Overlay} overlay @param {number} scale @param {number} seconds @param {boolean} updatesWorld */
  show(overlay, scale, seconds, updatesWorld) {
    const lent = this.model.readsNodes ? this.bones : [];
    for (const { node, host } of lent) copy(node, host);
    this.write(overlay, scale, this.model.readsNodes);
    this.model.followThrough(seconds, updatesWorld);
    for (const { node, host } of lent) copy(host, node);
  }

  release() {
    for (const { node } of this.bones) node.matrixAutoUpdate = true;
  }

  /**
   * @private @param {Overlay} overlay @param {number} scale
   * @param {boolean} isWhole Whether it sets each position and quaternion as well as the matrix.
   */
  write(overlay, scale, isWhole) {
    const { driven, rig } = this.model;
    for (const k of overlay.order) {
      const node = driven[k];
      if (this.parents[k] < 0) {
        const place = rig.movesNode(k) ? overlay.position(k) : undefined;
        localize(node, this.inModel(node.parent, scale), place, overlay.rotation(k));
      } else {
        const { x, y, z, w } = overlay.rotation(this.parents[k]).inverse().times(overlay.rotation(k));
        local.quaternion.set(x, y, z, w);
        local.position.copy(node.position);
      }
      if (isWhole) copy(local, node);
      node.matrix.compose(local.position, local.quaternion, node.scale);
      node.matrixWorldNeedsUpdate = true;
    }
  }

  /** A node's transform in model space. @private @param {Object3D | null} node @param {number} scale */
  inModel(node, scale) {
    matrix.identity();
    for (let at = node; at && at !== this.model.object; at = at.parent) {
      if (at.matrixAutoUpdate) at.updateMatrix();
      matrix.premultiply(at.matrix);
    }
    return matrix.premultiply(scaling.makeScale(scale, scale, scale));
  }
}

/** @typedef {{position: Vector3, quaternion: Quaternion}} Placed */

/** A mixer that has faded out returns to within rounding. @param {Placed} a @param {Placed} b */
function isAt(a, b) {
  return Math.abs(a.quaternion.dot(b.quaternion)) > 1 - 1e-12 && a.position.distanceTo(b.position) < 1e-9;
}

/** @param {Placed} from @param {Placed} to */
function copy(from, to) {
  to.position.copy(from.position);
  to.quaternion.copy(from.quaternion);
}
