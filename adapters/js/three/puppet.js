// Shows the core's poses on a glTF or VRM that three.js has loaded.
import { RigChanges } from "../generated/core.js";
import { Model, nodesOf } from "./model.js";
import { World } from "./world.js";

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
    this.world = new World(this.object, model.driven);
    /** @private */
    this.time = Infinity;
  }

  /** Call it once a frame. @param {Pose} pose */
  apply(pose) {
    const { rig, changes, model } = this;
    // A VRM moves nodes of its own, so its model updates every matrix.
    const keepsWorld = this.updatesWorld && !model.readsNodes;
    changes.take(rig, pose);
    const { transforms, weights } = changes.result;
    for (let i = 0; i < changes.count; i++) {
      const k = changes.moved[i];
      const node = model.driven[k];
      node.quaternion.fromArray(transforms, 7 * k + 3);
      if (rig.movesNode(k)) node.position.fromArray(transforms, 7 * k);
      if (keepsWorld) node.updateMatrix();
    }
    model.showShapes(weights);
    if (keepsWorld) this.world.update();
    else this.world.forget();
    model.followThrough(pose.time - this.time, false);
    this.time = pose.time;
  }
}
