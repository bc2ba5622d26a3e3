package mien.gaze;

import mien.math.Scalar;
import mien.math.Trig;
import mien.math.Vec3;

/** A direction as radians to the left of straight ahead, and above it. */
@:struct
@:internal
class Angles {
	public static final AHEAD = new Angles(0.0, 0.0);

	public final yaw:Float;
	public final pitch:Float;

	public function new(yaw:Float, pitch:Float) {
		this.yaw = yaw;
		this.pitch = pitch;
	}

	public static function of(direction:Vec3):Angles {
		return new Angles(direction.yaw(), direction.pitch());
	}

	/** Something near dead behind counts as being on the side of `side`, so that gaze does not flick across. */
	public function keptTo(side:Float):Angles {
		final crosses = Math.abs(yaw) > 155.0 * Trig.DEGREE && yaw * side < 0.0;
		return crosses ? new Angles(yaw + Scalar.signed(2.0 * Trig.PI, side), pitch) : this;
	}

	public function lerp(other:Angles, amount:Float):Angles {
		return new Angles(Scalar.lerp(yaw, other.yaw, amount), Scalar.lerp(pitch, other.pitch, amount));
	}

	public function distanceTo(other:Angles):Float {
		return Math.sqrt(squaredDistanceTo(other));
	}

	public function squaredDistanceTo(other:Angles):Float {
		return (other.yaw - yaw) * (other.yaw - yaw) + (other.pitch - pitch) * (other.pitch - pitch);
	}

	/** Straight up or down, every yaw is the same direction: this lets it fade to zero on the way there. */
	public function calmedAtPoles():Angles {
		return new Angles(yaw * (1.0 - Scalar.smoothstep(Math.abs(pitch), 68.0 * Trig.DEGREE, 85.0 * Trig.DEGREE)),
			pitch);
	}

	/** Pulled inside an eye's reach: `range` to either side, and less up and down. */
	public function within(range:Float):Angles {
		final tall = pitch * (pitch > 0.0 ? 1.0 / 0.7 : 1.0 / 0.85);
		final square = yaw * yaw + tall * tall;
		if (square <= range * range)
			return this;
		final share = range / Math.sqrt(square);
		return new Angles(yaw * share, pitch * share);
	}
}
