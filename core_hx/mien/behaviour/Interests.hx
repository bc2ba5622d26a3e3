package mien.behaviour;

import mien.math.Placement;
import mien.math.RandomStream;
import mien.math.Vec3;

/** Named places that draw an idle glance. */
@:internal
class Interests {
	public static final MOST = 32;

	public final names:Array<String> = [];

	final points:Array<Vec3> = [];
	final weights:Array<Float> = [];

	/** The one that it looks at, or -1; and the one before. */
	var chosen = -1;

	var previous = -1;

	public function new() {}

	/** Whether a point is far enough round to the front to look at in comfort. */
	public static function isInView(root:Placement, point:Vec3):Bool {
		final seen = root.toLocal(point);
		return seen.z > -0.35 * Math.abs(seen.x);
	}

	/** Adds one, or moves it. With no weight it is removed. */
	public function put(name:String, point:Vec3, weight:Float):Void {
		if (!names.contains(name)) {
			names.push(name);
			points.push(point);
			weights.push(weight);
		}
		final index = names.indexOf(name);
		final last = names.length - 1;
		points[index] = weight > 0.0 ? point : points[last];
		weights[index] = weight > 0.0 ? weight : weights[last];
		if (weight > 0.0)
			return;
		final moved = names.pop();
		points.pop();
		weights.pop();
		if (index < last)
			names[index] = moved;
		chosen = chosen == index ? -1 : chosen == last ? index : chosen;
	}

	/** Picks one in view by weight. The one that it saw last is less likely. */
	public function choose(root:Placement, random:RandomStream):Void {
		previous = chosen;
		chosen = -1;
		var total = 0.0;
		for (i in 0...points.length) {
			final weight = !isInView(root, points[i]) ? 0.0 : i == previous ? 0.4 * weights[i] : weights[i];
			total += weight;
			if (random.uniform() * total < weight)
				chosen = i;
		}
	}

	public function hasChoice():Bool {
		return chosen >= 0;
	}

	public function choice():Vec3 {
		return points[chosen];
	}
}
