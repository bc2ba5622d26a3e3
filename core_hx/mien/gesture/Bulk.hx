package mien.gesture;

import mien.math.Placement;
import mien.math.Scalar;
import mien.math.Vec3;

/** A rounded column of flesh, oval in section, that stands along the Y axis of its frame. */
@:struct
@:internal
class Bulk {
	public final frame:Placement;

	/** Half of the length of its straight part. */
	public final height:Float;

	/** Its radii across, and from front to back. */
	public final width:Float;

	public final depth:Float;

	public function new(frame:Placement, height:Float, width:Float, depth:Float) {
		this.frame = frame;
		this.height = height;
		this.width = width;
		this.depth = depth;
	}

	/** About the shortest move that takes a ball out of it. */
	public function push(centre:Vec3, radius:Float):Vec3 {
		final p = frame.toLocal(centre);
		final across = width + radius;
		final through = depth + radius;
		final x = p.x / across;
		final y = (p.y - Scalar.clamp(p.y, -height, height)) / through;
		final z = p.z / through;
		final square = x * x + y * y + z * z;
		if (square >= 1.0)
			return Vec3.ZERO;

		// The way out flips at the very middle, so the push fades to nothing there.
		final out = Math.sqrt(square);
		final slope = new Vec3(x / across, y / through, z / through);
		return frame.rotation.rotate(slope.scaled(out * (1.0 - out) / (slope.dot(slope) + 0.03 / (through * through))));
	}
}
