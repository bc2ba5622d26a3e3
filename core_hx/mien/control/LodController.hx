package mien.control;

import mien.math.Scalar;
import mien.pose.Mixer;

/**
 * Leaves out of the pose what cannot be seen from afar, which makes it cheaper.
 *
 * Every controller goes on ticking, so events keep their times, and back at level 0 the pose is the same to the bit as
 * if the level had never changed.
 */
@:controller("lod", Host)
@:startsOn
class LodController extends Controller {
	static final SECONDS_PER_LEVEL = 0.3;

	/** 0 is all of it. 1 leaves out eyes, lids and gestures' fingers; 2 expressions and lips too; 3 idle motion too. */
	@:setting(0, 3) public var level = 0;

	/** The level as it fades, at the two ends of the tick. */
	var reached = 0.0;

	var reachedBefore = 0.0;

	function goal():Float {
		return enabled ? level : 0.0;
	}

	function tick(stage:Stage):Void {
		reachedBefore = stage.ticks == 1 ? goal() : reached;
		reached = Scalar.approach(reachedBefore, goal(), Stage.TICK / SECONDS_PER_LEVEL);
	}

	override function locate(stage:Stage, mixer:Mixer):Void {
		mixer.coarseness = stage.ticks == 0 ? goal() : Scalar.lerp(reachedBefore, reached, stage.blend);
	}

	function apply(stage:Stage, mixer:Mixer):Void {}
}
