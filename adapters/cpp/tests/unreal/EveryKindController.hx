package mien.contrib;

import mien.control.Controller;
import mien.control.Stage;
import mien.control.Status;
import mien.math.Quat;
import mien.math.Vec3;
import mien.pose.Mixer;

enum abstract Flow(Int) {
	var IN;
	var PI;
	var True;
}

/** Has every kind of argument and readout, under names that Unreal or Windows keep for themselves. */
@:controller("every_kind", Gesture)
class EveryKindController extends Controller {
	/** It is over. */
	@:event static final ERROR = 0;

	/** How far it reaches. */
	@:setting(0, 2, "m") public var max = 0.5;

	/** How many. */
	@:setting(0, 9) public var near = 1;

	public var far(default, null) = Vec3.ZERO;
	public var turn(default, null) = Quat.IDENTITY;
	public var flow(default, null) = Flow.IN;
	public var text(default, null) = "";
	public var path(default, null):Array<Vec3> = [];
	public var flags(default, null):Array<Bool> = [];

	/** Takes them all. */
	@:command
	public function check(state:Vec3, rotation:Quat, points:Array<Vec3>, @:range(0, 9) min:Int = 2,
			@:range(0, 1, "m") small:Float = 0.07, pascal:Bool = true, result:String = "é \"x\"",
			way:Flow = Flow.PI):Status {
		far = state;
		turn = rotation;
		flow = way;
		text = result;
		flags.push(pascal && min < small * points.length);
		return Status.Ok;
	}

	function tick(stage:Stage):Void {}

	function apply(stage:Stage, mixer:Mixer):Void {}
}
