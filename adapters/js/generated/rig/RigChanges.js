// Generated from mien/rig/RigChanges.hx. Do not edit.
import { BoneSet } from "../pose/BoneSet.js";
import { RigPose } from "./RigPose.js";

/** Does the work of `Rig._apply` only for the nodes that may have moved, for a host in which moving one is costly. */
export class RigChanges {
  /** Indices into the rig's `nodes`. The first `count` are those to move. */
  moved = [];
  count = 0;

  /** For each node, the BoneSet of the one bone that moves it; or 0 if others can too. */
  _movers = [];

  /** The bones that were away from rest in the last pose. */
  _posed = BoneSet.ALL;

  constructor(rig) {
    /** The whole of the latest pose. Only read it. */
    this.result = new RigPose(rig);
    for (const joint of rig._joints) {
      this.moved.push(0);
      this._movers.push(joint.isPlain ? BoneSet.of(joint.bone) : 0);
    }
  }

  /** `rig` is the one that this was made for, and the pose is of a character fitted to it. It allocates nothing. */
  take(rig, pose) {
    rig._face.apply(pose, this.result.weights);
    const resting = ~(this._posed | pose._posed);
    this._posed = pose._posed;
    this.count = 0;
    for (let index = 0; index < this._movers.length; index++) {
      if ((this._movers[index] & resting) === 0) {
        rig._applyNode(pose, index, this.result);
        this.moved[this.count] = index;
        this.count++;
      }
    }
  }
}
