// Generated from mien/rig/RigChanges.hx. Do not edit.
import { RigPose } from "./RigPose.js";

/** Does the work of `Rig._apply` only for the nodes that may have moved, for a host in which moving one is costly. */
export class RigChanges {
  /** Indices into the rig's `nodes`. The first `count` are those to move. */
  moved = [];
  count = 0;

  constructor(rig) {
    /** The whole of the latest pose. Only read it. */
    this.result = new RigPose(rig);
    /** Each node's bone's rotation when it was last worked out. Zeros are no rotation, so all move the first time. */
    this._seen = new Float64Array(4 * rig.nodes.length);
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
    const end = this.moved.length;
    for (let index = 0; index < end; index++) {
      const at = 4 * index;
      const from = 4 * rig._joints[index].bone;
      if (rig._joints[index].isPlain && this._seen[at] === pose.rotations[from]
          && this._seen[at + 1] === pose.rotations[from + 1] && this._seen[at + 2] === pose.rotations[from + 2]
          && this._seen[at + 3] === pose.rotations[from + 3]) {
        continue;
      }
      for (let i = 0; i < 4; i++)
        this._seen[at + i] = pose.rotations[from + i];
      rig._applyNode(pose, index, this.result);
      this.moved[this.count] = index;
      this.count++;
    }
  }
}
