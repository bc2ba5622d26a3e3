package mien.contrib;

import mien.control.Controller;
import mien.control.EventQueue;
import mien.control.Stage;
import mien.control.Status;
import mien.pose.Mixer;

/** A researcher's controller that says what its snapshots may hold. */
@:controller("queue", Gesture)
class QueueController extends Controller {
	final angles:Array<Float> = [];
	@:range(0, 1000) var next = 0;
	var until = 0.0;
	var nearest = 1e30;

	/** Adds an angle, for ever. */
	@:command
	public function add(@:range(-30, 30) angle:Float):Status {
		angles.push(angle);
		until = EventQueue.NEVER;
		return Status.Ok;
	}

	@:invariants function fault():String {
		return next > angles.length ? "next" : "";
	}

	function tick(stage:Stage):Void {}

	function apply(stage:Stage, mixer:Mixer):Void {}
}
