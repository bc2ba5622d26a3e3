// Shows the core's poses on a glTF or VRM that three.js has loaded.
import { RigChanges } from "../generated/core.js";
import { Model, nodesOf } from "./model.js";

/** @import { GLTF } from "three/addons/loaders/GLTFLoader.js" */
/** @import { Pose } from "../generated/core.js" */

/** A model that shows the poses it is given, and nothing else. To move or animate the model as well, use an Actor. */
export class Puppet {
  /**
   * Binds by names and skeleton shape, or by a rig map. Throws the core's reason if the avatar is refused.
   * @param {GLTF} gltf From GLTFLoader. For a VRM, register three-vrm's plugin first, and never call `vrm.update`.
   * @param {string} [rigMap] JSON text, as `mien inspect` writes it.
   */
  static async bind(gltf, rigMap) {
    return new Puppet(new Model(gltf, gltf.scene, await nodesOf(gltf), rigMap));
  }

  /** @private @param {Model} model */
  constructor(model) {
    /** Give it to `character.fit` before any other command. */
    this.rig = model.rig;

    /** Add it to a scene. It is scaled to metres. */
    this.object = model.gltf.scene;
    this.object.scale.setScalar(this.rig.metresPerUnit);

    /** Whether each frame ends with every `matrixWorld` up to date. Rendering does that too, so false saves time. */
    this.updatesWorld = true;

    /** @private */
    this.model = model;
    /** @private */
    this.changes = new RigChanges(this.rig);
    /** @private */
    this.time = Infinity;
  }

  /** Call it once a frame. @param {Pose} pose */
  apply(pose) {
    const { rig, changes, model } = this;
    changes.take(rig, pose);
    const { transforms, weights } = changes.result;
    for (let i = 0; i < changes.count; i++) {
      const k = changes.moved[i];
      model.driven[k].quaternion.fromArray(transforms, 7 * k + 3);
      if (rig.movesNode(k)) model.driven[k].position.fromArray(transforms, 7 * k);
    }
    model.showShapes(weights);
    model.followThrough(pose.time - this.time, this.updatesWorld);
    this.time = pose.time;
  }
}
