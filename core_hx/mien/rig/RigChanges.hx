package mien.rig;

import mien.math.FloatBuffer;
import mien.pose.Pose;

/** Does the work of `Rig.apply` only for the nodes that may have moved, for a host in which moving one is costly. */
@:access(mien.rig.Rig)
class RigChanges {
	/** The whole of the latest pose. Only read it. */
	public final result:RigPose;

	/** Indices into the rig's `nodes`. The first `count` are those to move. */
	public final moved:Array<Int> = [];

	public var count(default, null) = 0;

	/** Each node's bone's rotation when it was last worked out. Zeros are no rotation, so all move the first time. */
	final seen:FloatBuffer;

	public function new(rig:Rig) {
		result = new RigPose(rig);
		seen = new FloatBuffer(4 * rig.nodes.length);
		for (_ in rig.nodes)
			moved.push(0);
	}

	/** `rig` is the one that this was made for, and the pose is of a character fitted to it. It allocates nothing. */
	public function take(rig:Rig, pose:Pose):Void {
		rig.face.apply(pose, result.weights);
		count = 0;
		for (index in 0...moved.length) {
			final at = 4 * index;
			final from = 4 * (rig.joints[index].bone : Int);
			if (rig.joints[index].isPlain && seen[at] == pose.rotations[from] && seen[at + 1] == pose.rotations[from + 1]
				&& seen[at + 2] == pose.rotations[from + 2] && seen[at + 3] == pose.rotations[from + 3])
				continue;
			for (i in 0...4)
				seen[at + i] = pose.rotations[from + i];
			rig.applyNode(pose, index, result);
			moved[count] = index;
			count++;
		}
	}
}
