package mien.body;

import mien.math.Scalar;
import mien.math.Trig;
import mien.math.Vec3;

/** Decides when, and how fast, to walk after a moving target. Tuned by eye. */
@:internal
class Pursuit {
	/** Once it has stopped, the target must draw this much further away, so that it does not start at every shuffle. */
	static final SLACK = 0.4;

	/** While it waits, it steps round once the target is this far to one side. */
	static final ASKANCE = 50.0 * Trig.DEGREE;

	public var isOn = false;
	public var isWaiting(default, null) = true;
	public var distance(default, null) = 0.0;

	var target = Mover.UNSEEN;

	/** The target's velocity, smoothed further, as a hand-held target shakes. */
	var drift = Vec3.ZERO;

	public function new() {}

	public function begin():Void {
		isOn = true;
		isWaiting = true;
		target = Mover.UNSEEN;
		drift = Vec3.ZERO;
	}

	public function sample(point:Vec3, apart:Float, time:Float):Void {
		target = target.seenAt(point, time);
		distance = apart;
	}

	/** Sets the route's goal and the way there, or turns it to face the target. Returns the speed, up to `cruise`. */
	public function tick(route:Route, steering:Steering, cruise:Float, time:Float):Float {
		final size = steering.pathfinder.size;
		final point = target.positionAt(time).scaled(1.0 / size);
		drift = drift.lerp(target.velocityAt(time), 0.04);
		if (drift.length() < 1e-6)
			drift = Vec3.ZERO;
		route.headFor(point);
		steering.plan(route);
		final line = route.ahead();
		final excess = (steering.remaining - distance) / size;

		// It matches the target's speed and makes up any distance, but keeps room to stop if the target does.
		final receding = Math.max(0.0, drift.dot(line.unitOr(Vec3.ZERO))) / Math.sqrt(size);
		final stoppable = Math.sqrt(2.0 * Route.BRAKING * Math.max(0.0, excess + 0.1));
		final speed = Math.min(receding + 1.1 * excess, stoppable);
		isWaiting = steering.pathfinder.isLost || (isWaiting ? excess < SLACK : speed < 0.12);
		if (!isWaiting)
			return Scalar.clamp(speed, Math.min(0.25, cruise), cruise);
		route.dropWaypoints();
		if (Math.abs(Trig.wrap(line.yaw() - route.heading)) > ASKANCE && line.length() > 0.3)
			route.face(point);
		return cruise;
	}
}
