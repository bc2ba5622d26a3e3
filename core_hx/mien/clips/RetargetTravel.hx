package mien.clips;

import mien.math.Placement;
import mien.math.Quat;
import mien.math.Vec3;
import mien.pose.Bone;
import mien.pose.Figure;
import mien.pose.Skeleton;

/** Carries the path of a source's pelvis over to the standard body: upright, on the floor, and from the origin. */
@:internal
class RetargetTravel {
	/** On the standard body: the hips from the point between the thighs, and the sole's two ends from the ankle. */
	static final HIPS = new Vec3(0.0, 0.04, 0.0);

	static final HEEL = new Vec3(0.0, -0.07, -0.05);
	static final BALL = new Vec3(0.0, -0.07, 0.135);

	/** An animation that starts further than this from its origin was not placed there on purpose. */
	static final FAR = 0.5;

	/** The height of the source's ankle at rest. */
	public var restingAnkle = 0.0;

	final pelvises:Array<Placement> = [];

	/** Four for each frame: the heel and the ball of each of the standard body's feet. */
	final soles:Array<Vec3> = [];

	public function new() {}

	public function frameCount():Int {
		return pelvises.length;
	}

	public function restsOnFloor():Bool {
		return restingAnkle >= 0.0 && restingAnkle < 0.6 * Figure.STANDARD_LEG;
	}

	/** `turns` has each Bone's rotation in the same space as `pelvis`. */
	public function add(pelvis:Placement, turns:Array<Quat>):Void {
		pelvises.push(pelvis);
		for (thigh in [Bone.LeftUpperLeg, Bone.RightUpperLeg]) {
			var ankle = pelvis.toWorld(HIPS.plus(Skeleton.OFFSETS[thigh]));
			for (link in 0...2)
				ankle = ankle.plus(turns[thigh + link].rotate(Skeleton.OFFSETS[thigh + link + 1]));
			soles.push(ankle.plus(turns[thigh + 2].rotate(HEEL)));
			soles.push(ankle.plus(turns[thigh + 2].rotate(BALL)));
		}
	}

	/** `alignment` stood the skeleton up as it rests. */
	public function write(draft:ClipDraft, isCaptured:Bool, alignment:Quat):Void {
		if (pelvises.length == 0)
			return;
		final tilt = uprighting(alignment);
		final start = tilt.rotate(pelvises[0].position).withY(0.0);
		final isAstray = isCaptured || start.length() > FAR;
		final across = tilt.times(pelvises[0].rotation).rotate(Vec3.LEFT);
		final facing = Quat.aboutY(isAstray ? -across.cross(new Vec3(0.0, 1.0, 0.0)).yaw() : 0.0);
		final origin = start.scaled(isAstray ? 1.0 : 0.0).withY(floor(tilt, isCaptured));
		for (pelvis in pelvises) {
			draft.addHips(facing.rotate(tilt.rotate(pelvis.toWorld(HIPS)).minus(origin)));
			draft.addRotation(Bone.Hips, facing.times(tilt).times(pelvis.rotation));
		}
	}

	/** Some skeletons rest along Z, and are stood up along Y by their animation. */
	function uprighting(alignment:Quat):Quat {
		final up = new Vec3(0.0, 1.0, 0.0);
		var mean = Vec3.ZERO;
		for (pelvis in pelvises)
			mean = mean.plus(pelvis.rotation.rotate(up));
		return mean.dot(alignment.rotate(up)) > mean.y ? Quat.between(alignment.rotate(up), up) : Quat.IDENTITY;
	}

	/** The height at which the standard body's soles come down, unless the source's never reach its own floor. */
	function floor(tilt:Quat, isCaptured:Bool):Float {
		final lows = [for (_ in pelvises) Vec3.REACH];
		var lowest = Vec3.REACH;
		for (i in 0...soles.length) {
			lows[i >> 2] = Math.min(lows[i >> 2], tilt.rotate(soles[i]).y);
			lowest = Math.min(lowest, lows[i >> 2]);
		}
		final known = restingAnkle + HEEL.y;
		if (!isCaptured && restsOnFloor() && Math.abs(lowest - known) > 0.1)
			return known;

		// The lowest frame may be a glitch. The floor is the centimetre near it in which the most frames lie.
		final counts = [for (_ in 0...6) 0];
		final sums = [for (_ in 0...6) 0.0];
		for (low in lows) {
			final band = Std.int(100.0 * (low - lowest));
			if (band < counts.length) {
				counts[band]++;
				sums[band] += low;
			}
		}
		var fullest = 0;
		for (band in 1...counts.length)
			fullest = counts[band] > counts[fullest] ? band : fullest;
		return sums[fullest] / counts[fullest];
	}
}
