package mien.rig;

import mien.math.Placement;
import mien.pose.Bone;

/** How one node follows one bone of the pose. */
@:struct
@:internal
class Joint {
	public final bone:Bone;

	/** The node, in the bone's frame. */
	public final own:Placement;

	/** The bone that the node's parent moves with, or -1 if it stands still. */
	public final anchor:Int;

	/** The node's parent, in the anchor's frame or else in the world. */
	public final parent:Placement;

	/** From metres to the parent's units. */
	public final scale:Float;

	/** Whether it needs a translation, because it does not hang from the node of its bone's parent. */
	public final isLoose:Bool;

	/** How many ancestors the node has. */
	public final depth:Int;

	/** Whether it and its parent node lie on its bone and its bone's parent, so that the bone's own turn is enough. */
	public final isPlain:Bool;

	public function new(bone:Bone, own:Placement, anchor:Int, parent:Placement, scale:Float, isLoose:Bool, depth:Int,
			isPlain:Bool) {
		this.bone = bone;
		this.own = own;
		this.anchor = anchor;
		this.parent = parent;
		this.scale = scale;
		this.isLoose = isLoose;
		this.depth = depth;
		this.isPlain = isPlain;
	}
}
