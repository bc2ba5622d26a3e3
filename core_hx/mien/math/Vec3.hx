package mien.math;

/** A point or a direction, in metres. +Y is up; a character starts facing +Z, with +X on its left. */
@:struct
class Vec3 {
	/** How far from the origin, along each axis, a command may name a point. */
	public static final REACH = 1000000.0;

	public static final ZERO = new Vec3(0.0, 0.0, 0.0);
	public static final LEFT = new Vec3(1.0, 0.0, 0.0);
	public static final FORWARD = new Vec3(0.0, 0.0, 1.0);

	public final x:Float;
	public final y:Float;
	public final z:Float;

	public function new(x:Float, y:Float, z:Float) {
		this.x = x;
		this.y = y;
		this.z = z;
	}

	/** The unit vector turned left by `yaw` and up by `pitch` from +Z. */
	public static function fromAngles(yaw:Float, pitch:Float):Vec3 {
		final level = Trig.cos(pitch);
		return new Vec3(level * Trig.sin(yaw), Trig.sin(pitch), level * Trig.cos(yaw));
	}

	public function plus(other:Vec3):Vec3 {
		return new Vec3(x + other.x, y + other.y, z + other.z);
	}

	public function minus(other:Vec3):Vec3 {
		return new Vec3(x - other.x, y - other.y, z - other.z);
	}

	public function scaled(factor:Float):Vec3 {
		return new Vec3(x * factor, y * factor, z * factor);
	}

	public function lerp(other:Vec3, amount:Float):Vec3 {
		return new Vec3(x + (other.x - x) * amount, y + (other.y - y) * amount, z + (other.z - z) * amount);
	}

	public function dot(other:Vec3):Float {
		return x * other.x + y * other.y + z * other.z;
	}

	public function cross(other:Vec3):Vec3 {
		return new Vec3(y * other.z - z * other.y, z * other.x - x * other.z, x * other.y - y * other.x);
	}

	public function length():Float {
		return Math.sqrt(x * x + y * y + z * z);
	}

	/** The unit vector in the same direction, or `fallback` if this one is too short to have any. */
	public function unitOr(fallback:Vec3):Vec3 {
		final size = length();
		return size > 1e-9 ? scaled(1.0 / size) : fallback;
	}

	/** Shortened if it is longer than `limit`. */
	public function limited(limit:Float):Vec3 {
		final size = length();
		return size > limit ? scaled(limit / size) : this;
	}

	public function withY(height:Float):Vec3 {
		return new Vec3(x, height, z);
	}

	/** Radians to the left of +Z. */
	public function yaw():Float {
		return Trig.atan2(x, z);
	}

	/** Radians above the level. */
	public function pitch():Float {
		return Trig.atan2(y, Math.sqrt(x * x + z * z));
	}

	public function angleTo(other:Vec3):Float {
		return Trig.atan2(cross(other).length(), dot(other));
	}

	@:allow(mien)
	function equals(other:Vec3):Bool {
		return x == other.x && y == other.y && z == other.z;
	}

	/** Whether it is finite and within `REACH`. */
	public function isPlace():Bool {
		return Math.abs(x) <= REACH && Math.abs(y) <= REACH && Math.abs(z) <= REACH;
	}
}
