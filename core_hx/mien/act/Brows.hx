package mien.act;

import mien.control.Stage;
import mien.math.Scalar;
import mien.pose.Channel;
import mien.pose.Mixer;

/** Raises the brows, or with an amount under 0 lowers them, for a while. */
@:internal
class Brows {
	static final RISE = 0.15;
	static final FALL = 0.3;

	var from = 0.0;
	var amount = 0.0;
	var start = Stage.LONG_AGO;
	var release = Stage.LONG_AGO;

	public function new() {}

	public function move(now:Float, height:Float, seconds:Float):Void {
		from = levelAt(now);
		amount = height;
		start = now;
		release = now + Math.max(seconds, RISE);
	}

	public function isMoving(now:Float):Bool {
		return now < release + FALL;
	}

	public function apply(now:Float, mixer:Mixer):Void {
		final level = levelAt(now);
		if (level > 0.0) {
			mixer.setChannel(Channel.BrowInnerUp, 1.0, level);
			mixer.setChannel(Channel.BrowOuterUpLeft, 1.0, level);
			mixer.setChannel(Channel.BrowOuterUpRight, 1.0, level);
		} else if (level < 0.0) {
			mixer.setChannel(Channel.BrowDownLeft, 1.0, -level);
			mixer.setChannel(Channel.BrowDownRight, 1.0, -level);
		}
	}

	function levelAt(now:Float):Float {
		final risen = Scalar.lerp(from, amount, Scalar.smoothstep(now, start, start + RISE));
		return risen * (1.0 - Scalar.smoothstep(now, release, release + FALL));
	}
}
