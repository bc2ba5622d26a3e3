package mien.gesture;

import mien.control.Controller;
import mien.control.Stage;
import mien.control.Status;
import mien.math.Vec3;
import mien.pose.Mixer;

/** Points at or reaches for a place in the world. */
@:controller("point", Gaze)
@:startsOn
@:allow(mien.act)
@:allow(mien.behaviour)
@:allow(mien.bml)
class PointController extends Controller {
	static final LEAD = 0.7;
	static final LENGTH = 2.4;

	function aim(point:Vec3, hand:Hand, stroke:Float, seconds:Float):Status {
		return Status.Ok;
	}

	function tick(stage:Stage):Void {}

	function apply(stage:Stage, mixer:Mixer):Void {}
}
