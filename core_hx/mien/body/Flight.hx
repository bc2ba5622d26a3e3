package mien.body;

import mien.math.Vec3;

/** A ramp, a platform or a flight of stairs: a rectangle of ground that rises from one end to the other. */
@:struct
@:internal
class Flight {
	/** The middle of its lower end. */
	public final foot:Vec3;

	/** From there to the middle of its upper end. */
	public final span:Vec3;

	public final width:Float;

	/** How many risers it has, or 0 if it is smooth. */
	public final steps:Int;

	public function new(foot:Vec3, span:Vec3, width:Float, steps:Int) {
		this.foot = foot;
		this.span = span;
		this.width = width;
		this.steps = steps;
	}

	/** `Height.NOWHERE` beyond its sides and ends. */
	public function heightAt(point:Vec3):Float {
		final x = point.x - foot.x;
		final z = point.z - foot.z;
		final square = span.x * span.x + span.z * span.z;
		final along = (x * span.x + z * span.z) / square;
		final across = x * span.z - z * span.x;

		// The ends reach a hair further, so that rounding leaves no crack between two that meet.
		if (Math.abs(along - 0.5) > 0.500001 || 4.0 * across * across > width * width * square)
			return Height.NOWHERE;
		return foot.y + span.y * (steps == 0 ? along : Math.min(1.0, (Math.ffloor(along * steps) + 1.0) / steps));
	}
}
