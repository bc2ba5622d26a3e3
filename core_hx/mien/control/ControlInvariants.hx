package mien.control;

import mien.pose.Bone;
import mien.pose.Figure;
import mien.pose.Skeleton;

/** What a snapshot must hold to, in the stage and in every controller. Each returns the key at fault, or "". */
@:ranges(Stage.blend(0, 1), Figure.size(1e-4, 1e9), Figure.eyeRange(0, 55), Controller.faded(0, 1),
	Controller.fadedBefore(0, 1), EventQueue.first(0, EventQueue.CAPACITY - 1))
@:counters(Stage.ticks, EventQueue.count, Signal.code)
@:unbounded(Figure.expressions, RandomStream.key, RandomStream.drawn, Signal.value)
@:access(mien.control.EventQueue)
@:internal
class ControlInvariants {
	static final SHINS_AND_FEET = [Bone.LeftLowerLeg, Bone.LeftFoot, Bone.RightLowerLeg, Bone.RightFoot];

	@:invariants static function stage(it:Stage):String {
		if (it.tickEnd != it.ticks / Stage.TICKS_PER_SECOND)
			return "tick_end";
		if (it.tickStart != Math.max(it.ticks - 1.0, 0.0) / Stage.TICKS_PER_SECOND)
			return "tick_start";
		if (it.now < it.tickStart || it.now > it.tickEnd)
			return "now";
		if (!it.root.rotation.isRotation())
			return "root";
		return !it.head.rotation.isRotation() ? "head" : !it.headTurn.isRotation() ? "head_turn" : "";
	}

	@:invariants static function figure(it:Figure):String {
		var isSound = it.offsets.length == Skeleton.BONE_COUNT;
		for (bone in SHINS_AND_FEET)
			isSound = isSound && it.offsets[bone].y < -1e-9;
		return isSound ? "" : "offsets";
	}

	@:invariants static function queue(it:EventQueue):String {
		return it.ring.length % EventQueue.CAPACITY != 0 ? "ring" : it.count > it.ring.length ? "count" : "";
	}

	/** For a controller that has this many kinds of event. */
	static function codes(events:EventQueue, kinds:Int):String {
		for (signal in events.ring) {
			if (signal.code >= kinds)
				return "events.ring";
		}
		return "";
	}
}
