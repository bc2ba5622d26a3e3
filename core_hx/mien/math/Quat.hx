package mien.math;

/** A rotation, as a unit quaternion. Angles are radians, counter-clockwise seen from the tip of the axis. */
@:struct
class Quat {
	public static final IDENTITY = new Quat(0.0, 0.0, 0.0, 1.0);

	public final x:Float;
	public final y:Float;
	public final z:Float;
	public final w:Float;

	public function new(x:Float, y:Float, z:Float, w:Float) {
		this.x = x;
		this.y = y;
		this.z = z;
		this.w = w;
	}

	/** Tips +Z downward. */
	public static function aboutX(angle:Float):Quat {
		return new Quat(Trig.sin(0.5 * angle), 0.0, 0.0, Trig.cos(0.5 * angle));
	}

	/** Turns +Z to the left. */
	public static function aboutY(angle:Float):Quat {
		return new Quat(0.0, Trig.sin(0.5 * angle), 0.0, Trig.cos(0.5 * angle));
	}

	/** Raises the left side. */
	public static function aboutZ(angle:Float):Quat {
		return new Quat(0.0, 0.0, Trig.sin(0.5 * angle), Trig.cos(0.5 * angle));
	}

	/** Aims +Z left by `yaw` and up by `pitch`, with no roll. */
	public static function fromAngles(yaw:Float, pitch:Float):Quat {
		final yawSine = Trig.sin(0.5 * yaw);
		final yawCosine = Trig.cos(0.5 * yaw);
		final dipSine = Trig.sin(-0.5 * pitch);
		final dipCosine = Trig.cos(-0.5 * pitch);
		return new Quat(yawCosine * dipSine, yawSine * dipCosine, -yawSine * dipSine, yawCosine * dipCosine);
	}

	/** A slight turn by about these angles round each axis, with no trigonometry. Within 1% up to 20 degrees. */
	public static function slight(x:Float, y:Float, z:Float):Quat {
		return new Quat(0.5 * x, 0.5 * y, 0.5 * z, 1.0).normalized();
	}

	/** The rotation that takes +X, +Y and +Z to three perpendicular unit vectors. */
	public static function fromAxes(a:Vec3, b:Vec3, c:Vec3):Quat {
		// Each line is the same quaternion at another scale; the one chosen is far from zero.
		if (a.x + b.y + c.z > 0.0)
			return new Quat(b.z - c.y, c.x - a.z, a.y - b.x, 1.0 + a.x + b.y + c.z).normalized();
		if (a.x > b.y && a.x > c.z)
			return new Quat(1.0 + a.x - b.y - c.z, a.y + b.x, c.x + a.z, b.z - c.y).normalized();
		if (b.y > c.z)
			return new Quat(a.y + b.x, 1.0 - a.x + b.y - c.z, b.z + c.y, c.x - a.z).normalized();
		return new Quat(c.x + a.z, b.z + c.y, 1.0 - a.x - b.y + c.z, a.y - b.x).normalized();
	}

	/** The shortest turn from one unit vector to another. */
	public static function between(a:Vec3, b:Vec3):Quat {
		if (a.dot(b) < -0.999999) {
			final aside = a.cross(Vec3.FORWARD).cross(a).scaled(-1.0).unitOr(Vec3.LEFT);
			return new Quat(aside.x, aside.y, aside.z, 0.0);
		}
		final axis = a.cross(b);
		return new Quat(axis.x, axis.y, axis.z, 1.0 + a.dot(b)).normalized();
	}

	/** Turns by `q` first, then by this. */
	public function times(q:Quat):Quat {
		final i = w * q.x + x * q.w + y * q.z - z * q.y;
		final j = w * q.y - x * q.z + y * q.w + z * q.x;
		final k = w * q.z + x * q.y - y * q.x + z * q.w;
		return new Quat(i, j, k, w * q.w - x * q.x - y * q.y - z * q.z);
	}

	public function inverse():Quat {
		return new Quat(-x, -y, -z, w);
	}

	public function rotate(v:Vec3):Vec3 {
		final a = 2.0 * (y * v.z - z * v.y);
		final b = 2.0 * (z * v.x - x * v.z);
		final c = 2.0 * (x * v.y - y * v.x);
		return new Vec3(v.x + w * a + y * c - z * b, v.y + w * b + z * a - x * c, v.z + w * c + x * b - y * a);
	}

	/** Where +Z ends up. */
	public function forward():Vec3 {
		return new Vec3(2.0 * (x * z + w * y), 2.0 * (y * z - w * x), 1.0 - 2.0 * (x * x + y * y));
	}

	public function dot(q:Quat):Float {
		return x * q.x + y * q.y + z * q.z + w * q.w;
	}

	public function normalized():Quat {
		final scale = 1.0 / Math.sqrt(dot(this));
		return new Quat(x * scale, y * scale, z * scale, w * scale);
	}

	/** Part of the shorter way to `q`. */
	public function blend(q:Quat, amount:Float):Quat {
		if (amount >= 1.0)
			return q;
		final own = 1.0 - amount;
		final its = Scalar.signed(amount, dot(q));
		return new Quat(x * own + q.x * its, y * own + q.y * its, z * own + q.z * its,
			w * own + q.w * its).normalized();
	}

	@:allow(mien)
	function equals(q:Quat):Bool {
		return x == q.x && y == q.y && z == q.z && w == q.w;
	}

	/** Whether it is finite and about one unit long. */
	public function isRotation():Bool {
		return Math.abs(dot(this) - 1.0) <= 0.1;
	}
}
