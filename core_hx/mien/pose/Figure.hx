package mien.pose;

import mien.math.Native;
import mien.math.Noise;
import mien.math.Vec3;

/** The build of the body that a character moves: the standard one, or an avatar's once it has been fitted. */
class Figure {
	/** The length of the standard body's leg, from hip to ankle. */
	public static final STANDARD_LEG = 0.85;

	/** Each Bone's position relative to its parent, in metres, in the T-pose. */
	public final offsets:Array<Vec3> = [];

	/** Its legs' length over the standard body's. Steps and sway scale by this, and walking speed by its root. */
	public var size = 1.0;

	/** The most degrees that its eyes can turn to either side. */
	public var eyeRange = 55.0;

	/** The expressions that the avatar has shapes of its own for. */
	public final expressions:Array<String> = [];

	public function new() {
		for (offset in Skeleton.OFFSETS)
			offsets.push(offset);
	}

	public function copyFrom(other:Figure):Void {
		copyBuild(other);
		final names = other.expressions.copy();
		expressions.resize(0);
		for (name in names)
			expressions.push(name);
	}

	@:allow(mien.pose.Mixer)
	function copyBuild(other:Figure):Void {
		for (bone in 0...Skeleton.BONE_COUNT)
			offsets[bone] = other.offsets[bone];
		size = other.size;
		eyeRange = other.eyeRange;
	}

	/** A hash of 52 bits, of all that `copyBuild` copies. */
	function fingerprint():Float {
		return (hash(1) >>> 6) * 67108864.0 + (hash(2) >>> 6);
	}

	function hash(key:Int):Int {
		var bits = stirred(stirred(Noise.mix(key), size), eyeRange);
		for (offset in offsets)
			bits = stirred(stirred(stirred(bits, offset.x), offset.y), offset.z);
		return bits;
	}

	/** Takes in a number's whole part, and then its fraction, 24 bits at a time. */
	static function stirred(hash:Int, value:Float):Int {
		var bits = value < 0.0 ? ~hash : hash;
		var rest = Math.abs(value);
		for (_ in 0...5) {
			final whole = Math.ffloor(rest);
			bits = Noise.mix(Native.wrappingAdd(bits, Std.int(Math.min(whole, 16777216.0))));
			rest = (rest - whole) * 16777216.0;
		}
		return bits;
	}

	/** Where a bone is in the T-pose, from the root. */
	public function restPosition(bone:Bone):Vec3 {
		return bone == Bone.Hips ? offsets[bone] : restPosition(Skeleton.PARENTS[bone]).plus(offsets[bone]);
	}

	/** The point midway between the eyes, in the head's frame. */
	public function eyeCentre():Vec3 {
		return offsets[Bone.LeftEye].lerp(offsets[Bone.RightEye], 0.5);
	}
}
