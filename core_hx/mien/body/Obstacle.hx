package mien.body;

import mien.math.Scalar;
import mien.math.Vec3;

/** All within `radius` of a line on the floor: a wall with round ends, or a pillar if the line is a point. */
@:struct
@:internal
class Obstacle {
	public static final FAR = 1.0e9;

	public final start:Vec3;
	public final end:Vec3;
	public final radius:Float;

	public function new(start:Vec3, end:Vec3, radius:Float) {
		this.start = start;
		this.end = end;
		this.radius = radius;
	}

	/** From a point on the floor to the nearest point of its line. */
	public function lineFrom(point:Vec3):Vec3 {
		final span = end.minus(start);
		final share = point.minus(start).dot(span) / Math.max(span.dot(span), 1e-12);
		return start.lerp(end, Scalar.clamp(share, 0.0, 1.0)).minus(point);
	}

	/** How far a point is from its surface. */
	public function gap(point:Vec3):Float {
		return lineFrom(point).length() - radius;
	}

	/**
	 * How far a point can go along the unit vector `way` before it is within `margin`, or `FAR`. One that is already
	 * that near may come no nearer.
	 */
	public function run(point:Vec3, way:Vec3, margin:Float):Float {
		final reach = Math.max(1e-4, Math.min(radius + margin, lineFrom(point).length() - 1e-4));
		final ends = Math.min(meeting(start.minus(point), way, reach), meeting(end.minus(point), way, reach));
		final span = end.minus(start);
		final normal = new Vec3(span.z, 0.0, -span.x).unitOr(Vec3.ZERO);
		final aside = point.minus(start).dot(normal);
		final closing = aside > 0.0 ? -way.dot(normal) : way.dot(normal);
		if (closing < 1e-9 || Math.abs(aside) < reach)
			return ends;
		final distance = (Math.abs(aside) - reach) / closing;
		final along = point.plus(way.scaled(distance)).minus(start).dot(span);
		return along >= 0.0 && along <= span.dot(span) ? distance : ends;
	}

	/** When a point that leaves the origin at `velocity` enters a circle, or `FAR`. */
	public static function meeting(centre:Vec3, velocity:Vec3, reach:Float):Float {
		final closing = centre.dot(velocity);
		final square = velocity.dot(velocity);
		final room = closing * closing - square * (centre.dot(centre) - reach * reach);
		return closing <= 1e-9 || room <= 0.0 ? FAR : Math.max(0.0, (closing - Math.sqrt(room)) / square);
	}
}
