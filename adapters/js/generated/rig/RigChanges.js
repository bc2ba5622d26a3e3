// Generated from mien/rig/RigChanges.hx. Do not edit.
import { Skeleton } from "../pose/Skeleton.js";
import { RigPose } from "./RigPose.js";

/** Does the work of `Rig._apply` only for the nodes that may have moved, for a host in which moving one is costly. */
export class RigChanges {
  /** Indices into the rig's `nodes`. The first `count` are those to move. */
  moved = [];
  count = 0;

  /** Each bone's rotation when its node was last worked out. Zeros are no rotation, so all move the first time. */
  _seen = new Float64Array(4 * Skeleton.BONE_COUNT);

  constructor(rig) {
    /** The whole of the latest pose. Only read it. */
    this.result = new RigPose(rig);
    const items = rig.nodes;
    let index = 0;
    while (index < items.length) {
      index++;
      this.moved.push(0);
    }
  }

  /** `rig` is the one that this was made for, and the pose is of a character fitted to it. It allocates nothing. */
  take(rig, pose) {
    rig._face.apply(pose, this.result.weights);
    this.count = 0;
    const turns = pose.rotations;
    const end = this.moved.length;
    for (let index = 0; index < end; index++) {
      const joint = rig._joints[index];
      const at = 4 * joint.bone;
      if (joint.isPlain && this._seen[at] === turns[at] && this._seen[at + 1] === turns[at + 1]
          && this._seen[at + 2] === turns[at + 2] && this._seen[at + 3] === turns[at + 3]) {
        continue;
      }
      for (let i = at; i < at + 4; i++)
        this._seen[i] = turns[i];
      rig._applyNode(pose, index, this.result);
      this.moved[this.count] = index;
      this.count++;
    }
  }
}
