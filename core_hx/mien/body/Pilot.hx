package mien.body;

import mien.control.Stage;
import mien.math.Vec3;

/** Moves the route on, as fast as a pursued target, the obstacles, the neighbours and the ground allow. */
@:internal
class Pilot {
	public final steering = new Steering();
	public final pursuit = new Pursuit();

	/** For how many seconds a wall or a drop has held it up. */
	var balked = 0.0;

	public function new() {}

	public function restart():Void {
		balked = 0.0;
		steering.restart();
	}

	/** False if the route's goal should be given up. A pursuit never is: it waits for a way to open. */
	public function tick(route:Route, gait:Gait, ground:Ground, cruise:Float, time:Float):Bool {
		var speed = cruise;
		var isThwarted = false;
		if (pursuit.isOn) {
			speed = pursuit.tick(route, steering, cruise, time);
		} else if (route.hasWaypoint() && steering.isNeeded()) {
			steering.plan(route);
			isThwarted = steering.isThwarted(route);
		}
		if (route.hasWaypoint() && steering.isNeeded())
			speed = isThwarted ? 0.0 : steering.steer(route, speed, pursuit.isOn ? pursuit.distance : 0.0, time);
		if (ground.isInUse) {
			final line = route.ahead();
			if (ground.probes.isOn)
				ground.probes.tick(route.position.scaled(ground.size), line.unitOr(Vec3.ZERO));
			if (route.hasWaypoint() && speed > 0.0) {
				speed = Going.speed(ground, route.position, line, speed, gait.surge(line));
				balked = speed > 0.0 ? 0.0 : balked + Stage.TICK;
				isThwarted = balked > 1.0 && !pursuit.isOn && ground.isKnown();
			}
		}
		route.tick(speed, gait.speedLimit(route, cruise), gait.headingLimit(1.0), gait.headingLimit(-1.0));
		return !isThwarted;
	}
}
