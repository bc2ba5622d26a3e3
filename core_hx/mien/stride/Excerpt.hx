package mien.stride;

import mien.clips.Clip;
import mien.math.Placement;
import mien.math.Quat;
import mien.math.Scalar;
import mien.math.Trig;
import mien.math.Vec3;
import mien.pose.Bone;
import mien.pose.Skeleton;

/** Finds two steps in a clip, and plays them as a seamless loop. `phase` goes from 0 to 1 over them. */
@:internal
class Excerpt {
	/** A long take is searched this far, at this many samples a second. */
	static final LONGEST = 30.0;

	static final RATE = 30.0;
	static final LEGS = [Bone.LeftUpperLeg, Bone.LeftLowerLeg, Bone.RightUpperLeg, Bone.RightLowerLeg];

	public var start(default, null) = 0.0;
	public var seconds(default, null) = 0.0;

	var clip = Clip.read("");

	public function new() {}

	/** `isTurn` says that the feet part in heading, and not in distance. A clip of just two steps is taken whole. */
	public function find(source:Clip, isTurn:Bool):Void {
		clip = source;
		start = 0.0;
		seconds = clip.duration;
		final passes = findPasses(isTurn);
		var least = Vec3.REACH;
		for (i in 1...passes.length) {
			final cost = mismatch(passes[i - 1], passes[i], isTurn);
			if (cost < least) {
				least = cost;
				start = passes[i - 1];
				seconds = passes[i] - start;
			}
		}
	}

	public function drives(bone:Bone):Bool {
		return clip.drives(bone);
	}

	/** Whatever differs between the two ends is made up little by little over the whole loop. */
	public function rotation(bone:Bone, phase:Float):Quat {
		final gap = clip.rotation(bone, start + seconds).inverse().times(clip.rotation(bone, start));
		return clip.rotation(bone, start + phase * seconds).times(Quat.IDENTITY.blend(gap, phase));
	}

	/** As the clip has them, with their travel. */
	public function hips(phase:Float):Placement {
		return new Placement(clip.hips(start + phase * seconds), clip.rotation(Bone.Hips, start + phase * seconds));
	}

	/** Radians to the left that something faces. Its sideways axis tells that even when it points at the floor. */
	public static function headingOf(rotation:Quat):Float {
		return rotation.rotate(Vec3.LEFT).cross(new Vec3(0.0, 1.0, 0.0)).yaw();
	}

	/** The times at which the left foot overtakes the right. */
	function findPasses(isTurn:Bool):Array<Float> {
		final leads = [for (i in 0...Std.int(Math.min(clip.duration, LONGEST) * RATE) + 1) lead(i / RATE, isTurn)];
		var low = leads[0];
		var high = leads[0];
		for (value in leads) {
			low = Math.min(low, value);
			high = Math.max(high, value);
		}
		final middle = 0.5 * (low + high);
		final passes:Array<Float> = [];
		var wasBehind = false;
		for (i in 1...leads.length) {
			wasBehind = wasBehind || leads[i - 1] < middle - 0.2 * (high - low);
			if (wasBehind && leads[i] > middle) {
				passes.push((i - 1 + Scalar.ramp(middle, leads[i - 1], leads[i])) / RATE);
				wasBehind = false;
			}
		}
		return passes;
	}

	function lead(time:Float, isTurn:Bool):Float {
		final left = ankle(Bone.LeftUpperLeg, time);
		final right = ankle(Bone.RightUpperLeg, time);
		return isTurn ? Trig.wrap(headingOf(left.rotation) - headingOf(right.rotation)) : left.position.z
			- right.position.z;
	}

	/** From the hips. */
	function ankle(thigh:Bone, time:Float):Placement {
		var joint = Placement.ORIGIN;
		for (link in 0...3)
			joint = joint.child(Skeleton.OFFSETS[thigh + link], clip.rotation(cast(thigh + link), time));
		return joint;
	}

	/** In radians: how unlike the legs are at the two times, and how far a walk has veered between them. */
	function mismatch(early:Float, late:Float, isTurn:Bool):Float {
		final veer = headingOf(clip.rotation(Bone.Hips, late)) - headingOf(clip.rotation(Bone.Hips, early));
		var sum = isTurn ? 0.0 : Math.abs(Trig.wrap(veer));
		for (bone in LEGS)
			sum += 2.0 * Trig.acos(Math.min(1.0, Math.abs(clip.rotation(bone, early).dot(clip.rotation(bone, late)))));

		// Two steps that take this long have a stand between them.
		return sum + Math.max(0.0, late - early - 2.0);
	}
}
