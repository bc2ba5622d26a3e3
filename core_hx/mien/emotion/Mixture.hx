package mien.emotion;

import mien.face.Feelings;
import mien.math.Scalar;
import mien.math.Vec3;

/**
 * How much of each of the twelve expressions a point of pleasure (x), arousal (y) and dominance (z) holds.
 *
 * Its direction chooses among them, and its length is their strength. So an emotion fades without becoming another.
 */
@:struct
@:internal
class Mixture {
	public static final NEUTRAL = new Mixture(Vec3.ZERO, -1, 0.0, 0.0);

	/** An expression drops out of a blend when it is this many times as remote as the nearest. */
	static final REACH = 5.0;

	/** Past the threshold, the strength comes in over this much more. */
	static final ONSET = 0.1;

	public final direction:Vec3;

	/** The expression that it holds most of, or -1 if none. */
	public final nearest:Int;

	/** The remoteness of that one. */
	public final least:Float;

	public final gain:Float;

	public function new(direction:Vec3, nearest:Int, least:Float, gain:Float) {
		this.direction = direction;
		this.nearest = nearest;
		this.least = least;
		this.gain = gain;
	}

	public static function of(point:Vec3, threshold:Float):Mixture {
		final size = point.length();
		if (size < 1e-6)
			return NEUTRAL;
		final heading = point.scaled(1.0 / size);
		var best = 0;
		var smallest = 3.0;
		for (i in 0...Feelings.COUNT) {
			final gap = remoteness(heading, i);
			if (gap < smallest) {
				best = i;
				smallest = gap;
			}
		}
		final unscaled = new Mixture(heading, best, smallest, 1.0);
		var sum = 0.0;
		var fullSize = 0.0;
		for (i in 0...Feelings.COUNT) {
			final part = unscaled.share(i);
			sum += part;
			fullSize += part * Places.POINTS[i].length();
		}
		final strength = Math.min(size * sum / fullSize, 1.0);
		final shown = strength * Scalar.smoothstep(strength, threshold, threshold + ONSET);
		return shown > 0.0 ? new Mixture(heading, best, smallest, shown / sum) : NEUTRAL;
	}

	/** From 0 to 1. The twelve sum to no more than 1. */
	public function share(index:Int):Float {
		return nearest < 0 ? 0.0 : gain * Math.max(0.0, least / remoteness(direction, index) - 1.0 / REACH);
	}

	/** One less the cosine of the angle to an expression, and never zero. */
	static function remoteness(heading:Vec3, index:Int):Float {
		return 1.000001 - heading.dot(Places.POINTS[index]) / Places.POINTS[index].length();
	}
}
