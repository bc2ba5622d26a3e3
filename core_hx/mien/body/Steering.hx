package mien.body;

import mien.control.Stage;
import mien.math.Quat;
import mien.math.Scalar;
import mien.math.Trig;
import mien.math.Vec3;

/**
 * Diverts a route round obstacles and neighbours. Among people it takes the direction in which it would get nearest
 * to its aim before meeting anyone. It prefers its right, which breaks the tie when two meet head-on. Tuned by eye.
 */
@:internal
class Steering {
	/** How far ahead it looks for people, and the room that it likes beyond its body's. For the standard body. */
	static final HORIZON = 4.0;

	static final COMFORT = 0.15;

	/** It tries this many directions to each side, `FAN_STEP` apart. */
	static final FAN = 12;

	static final FAN_STEP = 10.0 * Trig.DEGREE;

	/** It gives up after this many seconds of getting no nearer. */
	static final PATIENCE = 30.0;

	/** How many seconds it waits, having backed off. */
	static final YIELD_WAIT = 1.0;

	public final pathfinder = new Pathfinder();
	public final neighbours = new Neighbours();

	/** How much of the way to the waypoint is left, in the world's metres. */
	public var remaining(default, null) = 0.0;

	var nearest = Obstacle.FAR;
	var stalled = 0.0;
	var waypoint = Vec3.ZERO;

	/** Radians to the left of its aim that it last chose. */
	var swerve = 0.0;

	/** For how many seconds people have kept it from getting nearer. */
	var jammed = 0.0;

	/** For how many more it gives way, and in what direction. */
	var yielding = 0.0;

	var escape = Vec3.ZERO;

	public function new() {}

	public function isNeeded():Bool {
		return pathfinder.obstacles.length > 0 || neighbours.movers.length > 0;
	}

	public function restart():Void {
		pathfinder.forget();
		nearest = Obstacle.FAR;
		stalled = 0.0;
		yielding = 0.0;
	}

	/** Whether it should give up the route's present waypoint. */
	public function isThwarted(route:Route):Bool {
		return pathfinder.isLost || stalled > PATIENCE || (route.isOnLastLeg() && !pathfinder.admits(waypoint));
	}

	/** Finds the way to the route's waypoint, passing over any but the last that lie in an obstacle. */
	public function plan(route:Route):Void {
		final size = pathfinder.size;
		final here = route.position.scaled(size).withY(0.0);
		while (!route.isOnLastLeg() && !pathfinder.admits(route.waypoint().scaled(size).withY(0.0)))
			route.skip();
		final target = route.waypoint().scaled(size).withY(0.0);
		if (target.minus(waypoint).length() > 0.0)
			nearest = Obstacle.FAR;
		waypoint = target;
		pathfinder.update(here, waypoint);
		remaining = pathfinder.aim(waypoint).minus(here).length() + pathfinder.beyond();
		stalled += Stage.TICK;
		if (remaining < nearest - 0.1 * size) {
			nearest = remaining;
			stalled = 0.0;
		}
	}

	/** Diverts the route for this tick, and returns the most speed for it. It means to stop `shortfall` early. */
	public function steer(route:Route, cruise:Float, shortfall:Float, time:Float):Float {
		final size = pathfinder.size;
		final here = route.position.scaled(size).withY(0.0);
		final pace = Math.max(cruise, 0.3) * Math.sqrt(size);
		var speed = cruise;
		var left = route.isOnLastLeg() ? remaining - shortfall : Obstacle.FAR;

		// If someone has its place, it waits a little way off, and not for long.
		if (shortfall == 0.0 && left < HORIZON * size && neighbours.occupy(waypoint, Pathfinder.BODY * size, time)) {
			left = Math.max(0.0, left - size);
			speed = Math.min(speed, Math.sqrt(Route.BRAKING * left / size));
			stalled += 6.0 * Stage.TICK;
		}
		final line = pathfinder.aim(waypoint).minus(here);
		final way = line.unitOr(Vec3.ZERO);
		final horizon = Math.min(HORIZON * size, left);
		final isBarred = runAmongPeople(here, way, pace, time) < horizon;
		weighYielding(here, isBarred, time);
		if (yielding > 0.0) {
			speed = yielding < YIELD_WAIT ? 0.0 : Math.min(0.7, swerveFrom(route, escape, pace, 1.5 * size, time));
		} else if (isBarred) {
			speed = Math.min(speed, swerveFrom(route, way, pace, horizon, time));
			if (!route.isOnLastLeg() && remaining < 1.2 * size)
				route.skip();
		} else {
			swerve = 0.0;
			if (pathfinder.beyond() > 0.0) {
				route.divert(line.scaled(1.0 / size));
				speed = Route.speedBefore(line, pathfinder.nextLeg(waypoint), line.length() / size, speed);
			}
		}
		for (obstacle in pathfinder.obstacles)
			speed = fend(route, obstacle.lineFrom(here), obstacle.radius, 1.0, speed);
		for (index in 0...neighbours.movers.length) {
			final mover = neighbours.movers[index];
			if (!mover.isStale(time))
				speed = fend(route, mover.positionAt(time).minus(here), neighbours.radii[index], 0.5, speed);
		}
		return speed < 0.05 ? 0.0 : speed;
	}

	/** In a knot, as at a door, it backs off to one side from whoever has the right of way, and waits. */
	function weighYielding(here:Vec3, isBarred:Bool, time:Float):Void {
		yielding = Math.max(0.0, yielding - Stage.TICK);
		jammed = isBarred && yielding == 0.0 && stalled > 0.0 ? jammed + Stage.TICK : 0.0;
		if (jammed > 1.0) {
			escape = Quat.aboutY(0.6).rotate(neighbours.retreat(here, 0.75 * pathfinder.size, time));
			yielding = escape.length() > 0.0 ? YIELD_WAIT + 2.0 : 0.0;
		}
	}

	/** Diverts the route in the best direction near `way`, and returns a speed that suits the room there. */
	function swerveFrom(route:Route, way:Vec3, pace:Float, horizon:Float, time:Float):Float {
		final size = pathfinder.size;
		final here = route.position.scaled(size).withY(0.0);
		final before = swerve;
		var least = Obstacle.FAR;
		var room = 0.0;
		for (index in -FAN...FAN + 1) {
			final angle = index * FAN_STEP;
			final direction = Quat.aboutY(angle).rotate(way);
			final free = run(here, direction, pace, time);
			final share = Math.min(1.0, free / horizon);
			final cramp = 0.7 * (1.0 - share) + 0.8 * (1.0 - Scalar.ramp(free, 0.0, 0.5 * size));
			final habit = 0.15 * Math.abs(angle - before) + (index > 0 ? 0.12 : 0.0);
			final cost = direction.scaled(share).minus(way).length() + cramp + habit;
			if (cost < least) {
				least = cost;
				swerve = angle;
				room = free / size;
			}
		}
		route.divert(Quat.aboutY(swerve).rotate(way).scaled(Math.min(room, horizon / size)));
		return room / 0.7;
	}

	function runAmongPeople(here:Vec3, way:Vec3, pace:Float, time:Float):Float {
		return neighbours.run(here, way.scaled(pace), (Pathfinder.BODY + COMFORT) * pathfinder.size, waypoint, time);
	}

	/** How far it can go in a direction before it meets someone or something. */
	function run(here:Vec3, way:Vec3, pace:Float, time:Float):Float {
		final size = pathfinder.size;
		var free = runAmongPeople(here, way, pace, time);
		for (obstacle in pathfinder.obstacles)
			free = Math.min(free, obstacle.run(here, way, (Pathfinder.BODY + 0.02) * size));
		return free;
	}

	/**
	 * Whatever was planned, it never closes on a thing faster than it can stop within its `share` of the gap. `line`
	 * leads to the thing's middle.
	 */
	function fend(route:Route, line:Vec3, radius:Float, share:Float, speed:Float):Float {
		final gap = share * Math.max(0.0, (line.length() - radius) / pathfinder.size - Pathfinder.BODY);
		if (gap > 2.0)
			return speed;
		final toward = line.unitOr(Vec3.ZERO);
		route.restrain(toward, Math.min(Math.sqrt(6.0 * gap), 8.0 * gap));
		final closing = route.ahead().unitOr(Vec3.ZERO).dot(toward);
		return closing > 0.05 ? Math.min(speed, Math.sqrt(2.0 * Route.BRAKING * gap) / closing) : speed;
	}
}
