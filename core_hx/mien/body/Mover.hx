package mien.body;

import mien.control.Stage;
import mien.math.Vec3;

/** Someone on the floor, known from samples that may come at any rate. */
@:struct
@:internal
class Mover {
	public static final UNSEEN = new Mover(Vec3.ZERO, Vec3.ZERO, Stage.LONG_AGO);

	/** Seconds after which a sample says nothing of how it moves. */
	static final MEMORY = 0.5;

	public final position:Vec3;
	public final velocity:Vec3;
	public final sampled:Float;

	public function new(position:Vec3, velocity:Vec3, sampled:Float) {
		this.position = position;
		this.velocity = velocity;
		this.sampled = sampled;
	}

	/** After one more sample. */
	public function seenAt(point:Vec3, time:Float):Mover {
		final place = point.withY(0.0);
		final elapsed = time - sampled;
		if (elapsed < 0.001 || isStale(time))
			return new Mover(place, velocityAt(time), time);
		final measured = place.minus(position).scaled(1.0 / elapsed).limited(6.0);
		return new Mover(place, velocity.lerp(measured, elapsed / (elapsed + 0.1)), time);
	}

	public function isStale(time:Float):Bool {
		return time - sampled > MEMORY;
	}

	public function positionAt(time:Float):Vec3 {
		return position.plus(velocityAt(time).scaled(Math.min(time - sampled, 0.15)));
	}

	public function velocityAt(time:Float):Vec3 {
		return isStale(time) ? Vec3.ZERO : velocity;
	}
}
