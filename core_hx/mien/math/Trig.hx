package mien.math;

/** Trigonometry in radians, good to 1e-12. Each platform's own differs in the last bits, so we do not use it. */
class Trig {
	public static final PI = 3.141592653589793;

	/** One degree, in radians. */
	public static final DEGREE = PI / 180.0;

	// Two parts of a quarter turn. The first has few bits, so that its multiples are exact.
	static final QUARTER_HIGH = 1.5707963267341256;
	static final QUARTER_LOW = 6.077100506506192e-11;

	/** Most angles are under this, where the nearest quarter turn is none. */
	static final NEAR_ZERO = 0.78;

	public static function sin(angle:Float):Float {
		return Math.abs(angle) < NEAR_ZERO ? angle * sineOverAngle(angle * angle) : wave(angle, 0);
	}

	public static function cos(angle:Float):Float {
		return Math.abs(angle) < NEAR_ZERO ? cosine(angle * angle) : wave(angle, 1);
	}

	/** The angle of the point (x, y), from -pi to pi. It is 0 at the origin. */
	public static function atan2(y:Float, x:Float):Float {
		final across = Math.abs(x);
		final up = Math.abs(y);
		if (up == 0.0)
			return x < 0.0 ? PI : 0.0;
		final fraction = up <= across ? up / across : across / up;

		// Turning by 45 degrees and then halving the angle leaves a tangent under 0.2, where the series is short.
		final isSteep = fraction > 0.4142;
		final turned = isSteep ? (fraction - 1.0) / (fraction + 1.0) : fraction;
		final half = turned / (1.0 + Math.sqrt(1.0 + turned * turned));
		final square = half * half;
		final tail = 1.0 / 9.0 - square * (1.0 / 11.0 - square * (1.0 / 13.0 - square * (1.0 / 15.0)));
		var angle = 2.0 * half * (1.0 - square * (1.0 / 3.0 - square * (0.2 - square * (1.0 / 7.0 - square * tail))));
		if (isSteep)
			angle += 0.25 * PI;
		if (up > across)
			angle = 0.5 * PI - angle;
		if (x < 0.0)
			angle = PI - angle;
		return y < 0.0 ? -angle : angle;
	}

	public static function asin(sine:Float):Float {
		return atan2(sine, Math.sqrt(Math.max(0.0, (1.0 - sine) * (1.0 + sine))));
	}

	public static function acos(cosine:Float):Float {
		return 0.5 * PI - asin(cosine);
	}

	/** The same direction, from -pi to pi. */
	public static function wrap(angle:Float):Float {
		return angle - 2.0 * PI * Math.ffloor(angle / (2.0 * PI) + 0.5);
	}

	/** The sine, some quarter turns on: a Taylor series about the nearest quarter turn. */
	static function wave(angle:Float, shift:Int):Float {
		final quarters = Math.ffloor(angle * (2.0 / PI) + 0.5);
		final x = angle - quarters * QUARTER_HIGH - quarters * QUARTER_LOW;
		final quadrant = (Std.int(quarters) & 3) + shift;
		final value = (quadrant & 1) == 0 ? x * sineOverAngle(x * x) : cosine(x * x);
		return (quadrant & 2) == 0 ? value : -value;
	}

	static function sineOverAngle(square:Float):Float {
		final tail = 1.0 / 362880.0 - square * (1.0 / 39916800.0 - square * (1.0 / 6227020800.0));
		return 1.0 - square * (1.0 / 6.0 - square * (1.0 / 120.0 - square * (1.0 / 5040.0 - square * tail)));
	}

	static function cosine(square:Float):Float {
		final tail = 1.0 / 40320.0 - square * (1.0 / 3628800.0 - square * (1.0 / 479001600.0));
		return 1.0 - square * (0.5 - square * (1.0 / 24.0 - square * (1.0 / 720.0 - square * tail)));
	}
}
