package mien.control;

import mien.math.RandomStream;
import mien.math.Scalar;
import mien.pose.Mixer;
import mien.pose.Part;
import mien.script.Tape;

/**
 * One behaviour of a character. It changes its state only in commands and in `tick`, and `apply` only reads that
 * state: so a pose never depends on how often it is asked for.
 */
@:autoBuild(ArgumentChecks.build())
abstract class Controller {
	static final FADE_SECONDS = 0.3;

	/** Switched off, it fades from the pose within 0.3 s. */
	@:setting public var enabled = false;

	/** How much of it shows, over the layers beneath. */
	@:setting(0, 1) public var weight = 1.0;

	/** The parts it may move, as a sum of Part bits. */
	@:setting(0, 511) public var mask = Part.ALL;

	/** The character's time, which is when a command takes effect. */
	var time = 0.0;

	/** Its own stream, so that no other controller changes what it draws. */
	final random = new RandomStream();

	/** Where it reports its events. */
	final events = new EventQueue();

	var faded = 0.0;
	var fadedBefore = 0.0;

	/** Whether its commands go by way of the Recorder. */
	@:transient var isTaped = false;

	/** One, once its character has recorded. */
	@:transient final tapes:Array<Tape> = [];

	public function new() {}

	/** Moves its state on to the end of the stage's tick. */
	abstract function tick(stage:Stage):Void;

	/** Writes its layer for the time `stage.now`. */
	abstract function apply(stage:Stage, mixer:Mixer):Void;

	/** Takes in `stage.figure`, which has just changed. */
	function refit(stage:Stage):Void {}

	/** May place the root. This runs for every controller before any layer is written. */
	function locate(stage:Stage, mixer:Mixer):Void {}

	/** The share of its weight that shows now. */
	function visibility(stage:Stage):Float {
		return presence(stage);
	}

	/** `enabled`, as a number that fades between 0 and 1. */
	function presence(stage:Stage):Float {
		if (stage.ticks == 0)
			return enabled ? 1.0 : 0.0;
		if (faded == fadedBefore)
			return faded;
		return Scalar.smoothstep(Scalar.lerp(fadedBefore, faded, stage.blend), 0.0, 1.0);
	}

	function step(stage:Stage):Void {
		final goal = enabled ? 1.0 : 0.0;
		if (faded != goal || fadedBefore != goal) {
			fadedBefore = stage.ticks == 1 ? goal : faded;
			faded = Scalar.approach(fadedBefore, goal, Stage.TICK / FADE_SECONDS);
		}
		tick(stage);
	}

	function mix(stage:Stage, mixer:Mixer):Void {
		final shown = weight * visibility(stage);
		if (shown > 0.0) {
			mixer.beginLayer(shown, mask);
			apply(stage, mixer);
		}
	}
}
