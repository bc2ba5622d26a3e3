package mien.rig;

import mien.math.FloatBuffer;
import mien.pose.Pose;
import mien.pose.Skeleton;

/** Does the work of `Rig.apply` only for the nodes that may have moved, for a host in which moving one is costly. */
@:access(mien.rig.Rig)
class RigChanges {
	/** The whole of the latest pose. Only read it. */
	public final result:RigPose;

	/** Indices into the rig's `nodes`. The first `count` are those to move. */
	public final moved:Array<Int> = [];

	public var count(default, null) = 0;

	/** Each bone's rotation when its node was last worked out. Zeros are no rotation, so all move the first time. */
	final seen = new FloatBuffer(4 * Skeleton.BONE_COUNT);

	public function new(rig:Rig) {
		result = new RigPose(rig);
		for (_ in rig.nodes)
			moved.push(0);
	}

	/** `rig` is the one that this was made for, and the pose is of a character fitted to it. It allocates nothing. */
	@:hot
	public function take(rig:Rig, pose:Pose):Void {
		rig.face.apply(pose, result.weights);
		count = 0;
		final turns = pose.rotations;
		for (index in 0...moved.length) {
			final joint = rig.joints[index];
			final at = 4 * (joint.bone : Int);
			if (joint.isPlain && seen[at] == turns[at] && seen[at + 1] == turns[at + 1] && seen[at + 2] == turns[at + 2]
				&& seen[at + 3] == turns[at + 3])
				continue;
			for (i in at...at + 4)
				seen[i] = turns[i];
			rig.applyNode(pose, index, result);
			moved[count] = index;
			count++;
		}
	}
}
