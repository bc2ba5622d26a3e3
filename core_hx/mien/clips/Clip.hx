package mien.clips;

import mien.math.Native;
import mien.math.Noise;
import mien.math.Quat;
import mien.math.Scalar;
import mien.math.Vec3;
import mien.pose.Bone;
import mien.pose.Channel;
import mien.pose.Part;
import mien.pose.Skeleton;
import mien.script.NumberText;

/**
 * Recorded motion on the standard body, which plays on any. With one frame it is a pose.
 *
 * It never changes once made, so any number of characters can share it. Its numbers are kept to five decimals.
 */
@:shared
class Clip {
	static final STEPS = 100000.0;

	/** Why it cannot be played, or "". A clip with a problem drives nothing. */
	public var problem(default, null) = "";

	/** Frames a second. */
	public var rate(default, null) = 30.0;

	public var frameCount(default, null) = 0;

	/** Seconds from its first frame to its last. */
	public var duration(default, null) = 0.0;

	/** Sixteen hexadecimal digits that depend only on its content. Snapshots refer to it by these. */
	public var hash(default, null) = "";

	/** Whether it gives the position of the hips. */
	public var movesHips(default, null) = false;

	/** The Part bits of the bones that it drives, leaving out the hips. */
	@:allow(mien.clips) var parts = 0;

	@:allow(mien.clips) var hasFace = false;

	final values:Array<Float> = [];

	/** For each of a draft's curves: where it starts in `values` or -1, and how far apart its frames are. */
	@:allow(mien.clips) final starts:Array<Int> = [];

	final strides:Array<Int> = [];

	public function new(draft:ClipDraft) {
		problem = ClipCheck.faultOf(draft);
		if (problem == "") {
			rate = rounded(draft.rate);
			frameCount = draft.frameCount();
			duration = (frameCount - 1) / rate;
		}
		for (curve in 0...ClipDraft.CURVE_COUNT) {
			final isGiven = problem == "" && draft.framesOf(curve) > 0;
			starts.push(isGiven ? values.length : -1);
			strides.push(draft.framesOf(curve) > 1 ? ClipDraft.widthOf(curve) : 0);
			if (!isGiven)
				continue;
			for (value in draft.curves[curve])
				values.push(rounded(value));
			if (curve > 0 && curve < ClipDraft.POSITION)
				parts |= Part.ofBone(cast curve);
			hasFace = hasFace || curve >= ClipDraft.FACE;
		}
		movesHips = starts[ClipDraft.POSITION] >= 0;
		hash = digest();
	}

	/** Reads the text of a `.clip` file. Check the `problem` of what it returns. */
	public static function read(text:String):Clip {
		return new Clip(ClipFile.read(text));
	}

	/** The text of a `.clip` file, which reads back with the same hash. */
	public function write():String {
		final draft = new ClipDraft();
		draft.rate = rate;
		for (curve in 0...ClipDraft.CURVE_COUNT) {
			final count = starts[curve] < 0 ? 0 : ClipDraft.widthOf(curve) + strides[curve] * (frameCount - 1);
			for (i in 0...count)
				draft.curves[curve].push(values[starts[curve] + i]);
		}
		return ClipFile.write(draft);
	}

	public function drives(bone:Bone):Bool {
		return starts[bone] >= 0;
	}

	public function drivesChannel(channel:Channel):Bool {
		return starts[ClipDraft.FACE + (channel : Int)] >= 0;
	}

	/** A bone's rotation relative to its parent, or the identity if it does not drive it. Times past an end hold. */
	public function rotation(bone:Bone, seconds:Float):Quat {
		if (starts[bone] < 0)
			return Quat.IDENTITY;
		final place = placeOf(seconds);
		final frame = Std.int(place);
		final a = starts[bone] + frame * strides[bone];
		final before = new Quat(values[a], values[a + 1], values[a + 2], values[a + 3]);
		if (place == frame || strides[bone] == 0)
			return before.normalized();
		return before.blend(new Quat(values[a + 4], values[a + 5], values[a + 6], values[a + 7]), place - frame);
	}

	/** The position of the standard body's hips, travel included, or where they rest if it does not move them. */
	public function hips(seconds:Float):Vec3 {
		if (!movesHips)
			return Skeleton.OFFSETS[Bone.Hips];
		final place = placeOf(seconds);
		final curve = ClipDraft.POSITION;
		return new Vec3(sample(curve, 0, place), sample(curve, 1, place), sample(curve, 2, place));
	}

	/** A face channel's weight, or 0 if it does not drive it. */
	public function weight(channel:Channel, seconds:Float):Float {
		return drivesChannel(channel) ? sample(ClipDraft.FACE + (channel : Int), 0, placeOf(seconds)) : 0.0;
	}

	/** A time as a number of frames. */
	function placeOf(seconds:Float):Float {
		return seconds > 0.0 ? Math.min(Math.min(seconds, duration + 1.0) * rate, frameCount - 1) : 0.0;
	}

	function sample(curve:Int, component:Int, place:Float):Float {
		final frame = Std.int(place);
		final at = starts[curve] + frame * strides[curve] + component;
		return place == frame ? values[at] : Scalar.lerp(values[at], values[at + strides[curve]], place - frame);
	}

	static function rounded(value:Float):Float {
		return Math.ffloor(value * STEPS + 0.5) / STEPS + 0.0;
	}

	function digest():String {
		var low = Noise.mix(Std.int(rate * STEPS + 0.5));
		var high = frameCount;
		for (i in 0...starts.length + values.length) {
			final word = i < starts.length ? starts[i] : Math.floor(values[i - starts.length] * STEPS + 0.5);
			low = Noise.mix(Native.wrappingAdd(low, word));
			high = Native.wrappingAdd(Native.wrappingMul(high, 0x01000193), low);
		}
		final digits = [for (i in 0...16) NumberText.codeOf(((i < 8 ? high : low) >> (4 * (i % 8))) & 15)];
		return Native.fromCodePoints(digits);
	}
}
