package mien.body;

import mien.math.Scalar;
import mien.math.Vec3;

/** The nearest of the other characters that the host reports. */
@:internal
class Neighbours {
	static final MOST = 12;
	static final PRECEDENCE = new Vec3(0.53, 0.0, 0.85);

	public final movers:Array<Mover> = [];
	public final radii:Array<Float> = [];

	final ids:Array<Int> = [];

	public function new() {}

	/** Takes a sample. A newcomer replaces one no longer reported, or else the furthest, if it is nearer. */
	public function notice(id:Int, point:Vec3, radius:Float, time:Float, here:Vec3):Void {
		while (ids.length < MOST) {
			ids.push(-1);
			movers.push(Mover.UNSEEN);
			radii.push(0.0);
		}
		var slot = ids.indexOf(id);
		if (slot < 0) {
			var furthest = point.minus(here).withY(0.0).length();
			for (index in 0...MOST) {
				final mover = movers[index];
				final distance = mover.isStale(time) ? Obstacle.FAR : mover.position.minus(here).withY(0.0).length();
				if (distance > furthest) {
					furthest = distance;
					slot = index;
				}
			}
			if (slot < 0)
				return;
			ids[slot] = id;
			movers[slot] = Mover.UNSEEN;
		}
		movers[slot] = movers[slot].seenAt(point, time);
		radii[slot] = radius;
	}

	/**
	 * How far a point `here` can go at `velocity` before it is within `margin` of someone, or about `FAR`. It keeps no
	 * further from anyone than its `goal` is.
	 */
	public function run(here:Vec3, velocity:Vec3, margin:Float, goal:Vec3, time:Float):Float {
		var seconds = Obstacle.FAR;
		for (index in 0...movers.length) {
			final mover = movers[index];
			if (mover.isStale(time))
				continue;

			// Whoever is behind must look out for themselves.
			final line = mover.positionAt(time).minus(here);
			if (line.dot(velocity) > -0.3 * line.length() * velocity.length()) {
				final room = Scalar.clamp(mover.position.minus(goal).length() - radii[index], 0.65 * margin, margin);
				final reach = 0.98 * Math.min(radii[index] + room, line.length());
				seconds = Math.min(seconds, Obstacle.meeting(line, velocity.minus(mover.velocity), reach));
			}
		}
		return seconds * velocity.length();
	}

	/** Whether someone stands within `margin` of a point. */
	public function occupy(point:Vec3, margin:Float, time:Float):Bool {
		for (index in 0...movers.length) {
			final mover = movers[index];
			final isStanding = !mover.isStale(time) && mover.velocity.length() < 0.5;
			if (isStanding && mover.position.minus(point).length() < radii[index] + margin)
				return true;
		}
		return false;
	}

	/**
	 * The way away from all within `margin` who have the right of way, or zero. That goes by place along one odd
	 * direction, so that any two agree on it without a word, and one of any knot never has to yield.
	 */
	public function retreat(here:Vec3, margin:Float, time:Float):Vec3 {
		var away = Vec3.ZERO;
		for (index in 0...movers.length) {
			final line = movers[index].position.minus(here);
			if (!movers[index].isStale(time) && line.length() < radii[index] + margin && line.dot(PRECEDENCE) > 0.0)
				away = away.minus(line.unitOr(Vec3.ZERO));
		}
		return away.unitOr(Vec3.ZERO);
	}
}
