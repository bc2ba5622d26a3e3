package mien.behaviour;

import mien.control.Stage;
import mien.math.Quat;
import mien.math.Scalar;
import mien.math.Spring;
import mien.math.Trig;
import mien.pose.Bone;
import mien.pose.Mixer;

/** A speaker's breathing: quickly in at a pause, and slowly out through the words. Tuned by eye. */
@:internal
class Breath {
	/** The most seconds before speech that it starts to breathe in, and the fewest between two breaths. */
	static final LEAD = 0.5;

	static final SPACING = 1.4;

	final lungs = new Spring();
	var air = 0.0;
	var drawn = Stage.LONG_AGO;

	public function new() {}

	/** `depth` is 0 unless it is speaking. */
	public function tick(moment:Moment, depth:Float, time:Float):Void {
		final isOpening = moment.isFresh && moment.position < 0.1 && !moment.isPausing;
		final isDue = isOpening || (moment.isPausing && moment.pauseEnd - moment.position <= LEAD);
		if (depth > 0.0 && isDue && time >= drawn + SPACING)
			drawn = time;
		final isDrawing = time < drawn + 0.3;
		final flow = Math.max(depth, 1.0) / (isDrawing ? 0.25 : 2.5);
		air = Scalar.approach(air, isDrawing ? depth : 0.0, flow * Stage.TICK);
		lungs.chase(air, 20.0, Stage.TICK);
	}

	/** The chest lifts and the shoulders rise. The neck gives most of it back, and the arms all. */
	public function apply(mixer:Mixer, blend:Float):Void {
		final full = Trig.DEGREE * lungs.at(blend);
		if (full == 0.0)
			return;
		mixer.rotate(Bone.Chest, Quat.slight(-2.2 * full, 0.0, 0.0));
		mixer.rotate(Bone.Neck, Quat.slight(1.6 * full, 0.0, 0.0));
		mixer.rotate(Bone.LeftShoulder, Quat.slight(0.0, 0.0, 3.5 * full));
		mixer.rotate(Bone.RightShoulder, Quat.slight(0.0, 0.0, -3.5 * full));
		mixer.rotate(Bone.LeftUpperArm, Quat.slight(0.0, 0.0, -3.0 * full));
		mixer.rotate(Bone.RightUpperArm, Quat.slight(0.0, 0.0, 3.0 * full));
	}
}
