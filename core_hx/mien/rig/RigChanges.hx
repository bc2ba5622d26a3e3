package mien.rig;

import mien.pose.BoneSet;
import mien.pose.Pose;

/** Does the work of `Rig.apply` only for the nodes that may have moved, for a host in which moving one is costly. */
@:access(mien.pose.Pose)
@:access(mien.rig.Rig)
class RigChanges {
	/** The whole of the latest pose. Only read it. */
	public final result:RigPose;

	/** Indices into the rig's `nodes`. The first `count` are those to move. */
	public final moved:Array<Int> = [];

	public var count(default, null) = 0;

	/** For each node, the BoneSet of the one bone that moves it; or 0 if others can too. */
	final movers:Array<Int> = [];

	/** The bones that were away from rest in the last pose. */
	var posed = BoneSet.ALL;

	public function new(rig:Rig) {
		result = new RigPose(rig);
		for (joint in rig.joints) {
			moved.push(0);
			movers.push(joint.isPlain ? BoneSet.of(joint.bone) : 0);
		}
	}

	/** `rig` is the one that this was made for, and the pose is of a character fitted to it. It allocates nothing. */
	@:hot
	public function take(rig:Rig, pose:Pose):Void {
		rig.face.apply(pose, result.weights);
		final resting = ~(posed | pose.posed);
		posed = pose.posed;
		count = 0;
		for (index in 0...movers.length) {
			if ((movers[index] & resting) == 0) {
				rig.applyNode(pose, index, result);
				moved[count] = index;
				count++;
			}
		}
	}
}
