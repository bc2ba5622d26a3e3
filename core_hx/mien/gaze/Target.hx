package mien.gaze;

import mien.control.Stage;
import mien.math.Scalar;
import mien.math.Trig;
import mien.math.Vec3;

/** A point in the world, known from samples that may come at any rate. */
@:internal
class Target {
	/** Smooth pursuit cannot keep up with more than this many radians a second. */
	public static final FASTEST_PURSUIT = 100.0 * Trig.DEGREE;

	var position = Vec3.ZERO;
	var velocity = Vec3.ZERO;
	var sampled = Stage.LONG_AGO;
	var gap = 0.0;

	public function new() {}

	/**
	 * Takes a sample, and returns whether it continues a movement that an eye at `eye` could follow. It does not if
	 * more than `longestGap` seconds have passed.
	 */
	@:hot
	public function sample(point:Vec3, time:Float, longestGap:Float, eye:Vec3):Bool {
		final elapsed = time - sampled;
		final most = 2.0 * FASTEST_PURSUIT * Math.max(elapsed, 0.002);
		final continues = elapsed <= longestGap && areWithin(point.minus(eye), position.minus(eye), most);
		if (!continues) {
			velocity = Vec3.ZERO;
		} else if (elapsed >= 0.001) {
			velocity = point.minus(position).scaled(1.0 / elapsed);
			gap = elapsed;
		}
		position = point;
		sampled = time;
		return continues;
	}

	/** Whether two directions are no more than `angle` apart. Well inside it, their tangent settles that. */
	public static function areWithin(a:Vec3, b:Vec3, angle:Float):Bool {
		final across = a.cross(b);
		final bound = 0.99 * angle * a.dot(b);
		return (bound > 0.0 && across.dot(across) < bound * bound) || a.angleTo(b) <= angle;
	}

	/** Makes the next sample count as a new target. */
	public function forget():Void {
		sampled = Stage.LONG_AGO;
	}

	/** Where it should be by then. Once a sample is overdue, the guess returns to the last one given. */
	public function at(time:Float):Vec3 {
		final elapsed = time - sampled;
		final overdue = 1.5 * gap + 2.0 * Stage.TICK;
		final lead = Math.min(elapsed, overdue) * (1.0 - Scalar.ramp(elapsed, overdue, 2.0 * overdue));
		return position.plus(velocity.scaled(lead));
	}
}
