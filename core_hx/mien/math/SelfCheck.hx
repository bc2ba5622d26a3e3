package mien.math;

/** Tells a host whether its build of Mien gives the same bits as every other. */
class SelfCheck {
	static final EXPECTED = 0.5323928471625341;

	/**
	 * False if the compiler fused or reordered arithmetic, as `-ffast-math` does, or if a remainder has the wrong sign.
	 * Call it once, at start-up.
	 */
	public static function isExact():Bool {
		return probe() == EXPECTED && remainder(-7, 3) == -1 && remainder(7, -3) == 1;
	}

	/** Languages differ on its sign. No built-in controller depends on that, but one that a user writes may. */
	static function remainder(dividend:Int, divisor:Int):Int {
		return dividend % divisor;
	}

	/** Each round turns by the last bits of the one before, so one wrong rounding changes the result. */
	static function probe():Float {
		var point = new Vec3(0.1, 0.2, 0.3);
		for (_ in 0...200) {
			final magnified = point.x * 1099511627776.0;
			final turn = Quat.fromAngles(6.0 * (magnified - Math.ffloor(magnified)), 7.0 * point.z);
			final turned = turn.rotate(point.cross(Vec3.FORWARD));
			point = turned.plus(new Vec3(point.yaw() / 3.0, Exponential.exp(point.y), 0.5)).unitOr(Vec3.LEFT);
		}
		return point.x;
	}
}
