// Generated from mien/rig/Joint.hx. Do not edit.

/** How one node follows one bone of the pose. */
export class Joint {
  constructor(bone, own, anchor, parent, scale, isLoose, depth, isPlain) {
    this.bone = bone;
    /** The node, in the bone's frame. */
    this.own = own;
    /** The bone that the node's parent moves with, or -1 if it stands still. */
    this.anchor = anchor;
    /** The node's parent, in the anchor's frame or else in the world. */
    this.parent = parent;
    /** From metres to the parent's units. */
    this.scale = scale;
    /** Whether it needs a translation, because it does not hang from the node of its bone's parent. */
    this.isLoose = isLoose;
    /** How many ancestors the node has. */
    this.depth = depth;
    /** Whether it and its parent node lie on its bone and its bone's parent, so that the bone's own turn is enough. */
    this.isPlain = isPlain;
  }
}
