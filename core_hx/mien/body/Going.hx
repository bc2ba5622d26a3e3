package mien.body;

import mien.math.Scalar;
import mien.math.Vec3;

/** Reads the ground ahead for how fast it can be walked. Its rates are tuned by eye. */
@:internal
class Going {
	/** Metres between the heights that it reads, of which `BEHIND` lie behind the root and `AHEAD` before it. */
	static final SPACING = 0.1;

	static final BEHIND = 3;
	static final AHEAD = 16;

	/** The steepest slope that it takes: 42°. */
	static final STEEPEST = 0.9;

	/** The root stops this far short of a wall or a drop. */
	static final BRINK = 0.35;

	/** It has slowed by this far from a slope or a step, as a foot sets out for its place about as early. */
	static final NOTICE = 1.0;

	/**
	 * The most speed for now, up to `cruise`; 0 at a wall or a drop. On stairs it is one tread for each step, and
	 * `surge`, the metres by which the last foot landed beyond its due, keeps the body in time with the treads.
	 */
	public static function speed(ground:Ground, root:Vec3, line:Vec3, cruise:Float, surge:Float):Float {
		final way = line.unitOr(Vec3.ZERO);
		var limit = cruise;
		var lastEdge = -9.0;
		var before = ground.under(root.minus(way.scaled(SPACING * BEHIND)));
		for (index in 1 - BEHIND...AHEAD + 1) {
			final far = SPACING * index;
			final height = ground.under(root.plus(way.scaled(far)));
			final rise = Math.abs(height - before);
			final edge = rise > 0.04 ? findEdge(ground, root, way, far, before, height) : far;
			final isStep = edge < far;
			if (rise > (isStep ? Height.TALLEST_STEP : STEEPEST * SPACING) || height == Height.NOWHERE) {
				if (edge > 0.0)
					return Math.min(limit, slowing(edge > line.length() + 0.1 ? 0.4 : 0.0, edge - BRINK));
			} else if (isStep) {
				final tread = Scalar.clamp(edge - lastEdge, 0.2, 0.5) * (1.0 + 1.5 * surge);
				limit = Math.min(limit, slowing(tread * Gait.SLOWEST_CADENCE, edge - NOTICE));
				lastEdge = edge;
			} else if (rise > 0.008) {
				final pace = Scalar.lerp(1.5, 0.5, Scalar.ramp(rise / SPACING, 0.08, 0.6));
				limit = Math.min(limit, slowing(pace, far - NOTICE));
			}
			before = height;
		}
		return limit;
	}

	/** Where a step lies in the stretch that ends at `far`; or `far` itself, if the stretch is a slope. */
	static function findEdge(ground:Ground, root:Vec3, way:Vec3, far:Float, first:Float, last:Float):Float {
		var start = far - SPACING;
		var length = SPACING;
		for (index in 0...4) {
			length *= 0.5;
			final share = (ground.under(root.plus(way.scaled(start + length))) - first) / (last - first);
			if (index == 0 && Math.abs(share - 0.5) < 0.25)
				return far;
			if (share < 0.5)
				start += length;
		}
		return start + 0.5 * length;
	}

	static function slowing(speed:Float, distance:Float):Float {
		return Math.sqrt(speed * speed + 2.0 * Route.BRAKING * Math.max(0.0, distance));
	}
}
