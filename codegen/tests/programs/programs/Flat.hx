package programs;

import mien.math.Placement;
import mien.math.Quat;
import mien.math.Vec3;

/** C# and JavaScript keep these vectors in plain numbers. */
class Flat {
	@:flat
	public static function run(probe:Probe):Void {
		var point = new Vec3(probe.hidden(1), 2.0, 3.0);
		final before = point;
		point = new Vec3(point.y, point.z, point.x);
		probe.equal(digits(point), 231.0);
		probe.equal(digits(before), 123.0);

		var link = Placement.ORIGIN;
		for (_ in 0...probe.hidden(2)) {
			final last = link;
			link = link.child(point, new Quat(0.0, 1.0, 0.0, 0.0));
			probe.equal(link.position.y - last.position.y, 3.0);
		}
		probe.equal(digits(link.position), 60.0);
		probe.equal(link.rotation.w, -1.0);

		final held = new Placement(point, link.rotation);
		point = probe.hidden(1) > 0 ? point.cross(before) : before;
		probe.equal(digits(held.position), 231.0);
		probe.equal(digits(point), 651.0);
	}

	static function digits(point:Vec3):Float {
		return 100.0 * point.x + 10.0 * point.y + point.z;
	}
}
