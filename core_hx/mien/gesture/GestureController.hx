package mien.gesture;

import mien.control.Controller;
import mien.control.Stage;
import mien.control.Status;
import mien.pose.Mixer;

/** Waves, shrugs, beats, nods, shakes and tilts, and shapes the hands, with no clips. */
@:controller("gesture", Gesture)
@:startsOn
@:allow(mien.act)
@:allow(mien.behaviour)
@:allow(mien.bml)
class GestureController extends Controller {
	static final LEADS = [0.65, 0.55, 0.55, 0.3, 0.25, 0.45, 0.65];
	static final LENGTHS = [2.6, 1.9, 2.2, 0.9, 1.3, 2.0, 2.4];

	static function leadOf(move:Move):Float {
		return LEADS[move];
	}

	static function lengthOf(move:Move):Float {
		return LENGTHS[move];
	}

	function make(move:Move, hand:Hand, amount:Float, stroke:Float, seconds:Float):Status {
		return Status.Ok;
	}

	function suggest(move:Move, hand:Hand, amount:Float, stroke:Float):Status {
		return Status.Ok;
	}

	function tick(stage:Stage):Void {}

	function apply(stage:Stage, mixer:Mixer):Void {}
}
