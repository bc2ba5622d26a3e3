package mien.stride;

import mien.math.Scalar;
import mien.math.Trig;

/** How fast a cycle runs, and how large its steps are, for it to cover the ground that the body does. */
@:internal
class Tempo {
	/** Cycles a second. Any slower, and a body that sets off would outrun its standing foot. */
	static final SLOWEST = 0.75;

	static final FASTEST = 1.8;

	/** Radians that a body with no turn clip turns in two steps. */
	static final PLAIN_TURN = 110.0 * Trig.DEGREE;

	/** Cycles a second that cover `speed`, in metres or radians. Cadence and step length each grow as its root. */
	public static function covering(cycle:Cycle, speed:Float):Float {
		final natural = cycle.length / cycle.excerpt.seconds;
		final longest = cycle.turn != 0.0 ? 1.3 : Scalar.clamp(1.55 / cycle.length, 1.0, 1.6);
		return speed / (cycle.length * Scalar.clamp(Math.sqrt(speed / natural), 0.01, longest));
	}

	/** The rate for a speed and a rate of turning. `cycle` is the walk, or a turn. */
	public static function rate(walk:Cycle, cycle:Cycle, speed:Float, turning:Float):Float {
		final round = cycle.turn != 0.0 ? covering(cycle, turning) : turning / PLAIN_TURN;
		final slowest = Math.min(SLOWEST, speed > 0.0 ? Math.max(0.5, 1.0 / walk.excerpt.seconds) : SLOWEST);
		return Scalar.clamp(Math.max(covering(walk, speed), round), slowest, FASTEST);
	}
}
