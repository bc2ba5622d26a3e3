package mien.clips;

import mien.math.Quat;
import mien.math.Vec3;
import mien.pose.Bone;
import mien.pose.Channel;
import mien.pose.Pose;
import mien.pose.Skeleton;

/**
 * A clip being put together, for `new Clip(draft)`.
 *
 * Each call gives one curve its next frame. A curve ends up with every frame, with one that it holds, or with none.
 */
@:allow(mien.clips)
class ClipDraft {
	/** The curves are the bones, then the hips' position, then the face channels. */
	static final POSITION = Skeleton.BONE_COUNT;

	static final FACE = POSITION + 1;
	static final CURVE_COUNT = FACE + Pose.CHANNEL_COUNT;

	/** Frames a second, from 1 to 240. */
	public var rate = 30.0;

	final curves:Array<Array<Float>> = [];

	/** For a draft read from text: why it could not be, and the line on which each curve starts. */
	var problem = "";

	final lines:Array<Int> = [];

	public function new() {
		for (_ in 0...CURVE_COUNT) {
			curves.push([]);
			lines.push(0);
		}
	}

	/** A bone's rotation relative to its parent, where the identity is the T-pose. */
	public function addRotation(bone:Bone, rotation:Quat):Void {
		curves[bone].push(rotation.x);
		curves[bone].push(rotation.y);
		curves[bone].push(rotation.z);
		curves[bone].push(rotation.w);
	}

	/** The position of the hips on the standard body, whose hips rest at (0, 0.96, 0). */
	public function addHips(position:Vec3):Void {
		curves[POSITION].push(position.x);
		curves[POSITION].push(position.y);
		curves[POSITION].push(position.z);
	}

	/** A face channel's weight, from 0 to 1. */
	public function addWeight(channel:Channel, weight:Float):Void {
		curves[FACE + (channel : Int)].push(weight);
	}

	/** How many numbers a curve has for each frame. */
	static function widthOf(curve:Int):Int {
		return curve < POSITION ? 4 : curve == POSITION ? 3 : 1;
	}

	function framesOf(curve:Int):Int {
		return Std.int(curves[curve].length / widthOf(curve));
	}

	function frameCount():Int {
		var most = 0;
		for (curve in 0...CURVE_COUNT)
			most = framesOf(curve) > most ? framesOf(curve) : most;
		return most;
	}
}
