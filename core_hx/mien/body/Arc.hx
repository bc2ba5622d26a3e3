package mien.body;

import mien.math.Scalar;

/**
 * How a swing clears what lies in its way: by one hump early, for going up, and one late, for going down. A foot that
 * must rise early travels late, so that its toes clear the riser; and one that stays high late arrives early.
 */
@:struct
@:internal
class Arc {
	public static final FLAT = new Arc(0.0, 0.0, 0.02, 0.96);

	static final HIGHEST = 0.45;

	/** The humps' heights, in metres. */
	public final early:Float;

	public final late:Float;

	/** The shares of the swing between which the foot travels. */
	public final start:Float;

	public final end:Float;

	public function new(early:Float, late:Float, start:Float, end:Float) {
		this.early = early;
		this.late = late;
		this.start = start;
		this.end = end;
	}

	/** How much of the way the foot has gone, at a share of the swing. */
	public function travel(t:Float):Float {
		return Scalar.smoothstep(t, start, end);
	}

	public function height(t:Float):Float {
		return early * hump(t) + late * hump(1.0 - t);
	}

	/** With the nearer hump made higher, so that it passes `metres` higher at `t`. */
	public function raised(t:Float, metres:Float):Arc {
		final more = Math.max(0.0, metres) / Math.max(0.3, hump(Math.min(t, 1.0 - t)));
		return new Arc(t <= 0.5 ? Math.min(HIGHEST, early + more) : early,
			t > 0.5 ? Math.min(HIGHEST, late + more) : late, start, end);
	}

	/** With no humps yet, but the timing that suits these. */
	public function retimed():Arc {
		final rising = Scalar.ramp(early - late, 0.0, 0.1);
		return new Arc(0.0, 0.0, FLAT.start + 0.2 * rising, FLAT.end - 0.2 * Scalar.ramp(late - early, 0.0, 0.1));
	}

	static function hump(t:Float):Float {
		return Scalar.smoothstep(t, 0.0, 0.35) - Scalar.smoothstep(t, 0.35, 1.0);
	}
}
