package mien.body;

import mien.math.Scalar;

/** Raises and lowers the root smoothly, to be at the height that the feet support as each lands. Tuned by eye. */
@:internal
class Climb {
	/** Radians that the trunk leans into a climb. */
	public var stoop(default, null) = 0.0;

	/** Metres a second, upward. */
	var rate = 0.0;

	public function new() {}

	public function stop():Void {
		stoop = 0.0;
		rate = 0.0;
	}

	public function tick(route:Route, gait:Gait):Void {
		final speed = route.velocity.length();
		final rise = gait.support(speed) - gait.overreach(route) - route.position.y;

		// Going down, the leg is at full stretch before its foot lands.
		final seconds = Math.max(0.15, gait.secondsToLand(speed) - (rise < 0.0 ? 0.13 : 0.0));
		rate = Scalar.lerp(rate, rise / seconds, Math.min(1.0, 20.0 * route.interval));
		stoop = Scalar.lerp(stoop, 0.6 * Scalar.clamp(rate, 0.0, 0.3), 0.06);
		if (Math.abs(rise) + Math.abs(rate) + stoop < 1e-6)
			stop();
		route.liftTo(route.position.y + rate * route.interval);
	}
}
