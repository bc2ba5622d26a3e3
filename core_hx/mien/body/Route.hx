package mien.body;

import mien.control.Stage;
import mien.math.Placement;
import mien.math.Scalar;
import mien.math.Trig;
import mien.math.Vec3;

/** Steers the root along its waypoints, as seen from above. Its rates are tuned by eye. */
@:internal
class Route {
	/** Metres a second, each second. */
	static final ACCELERATION = 1.8;

	/** Less than `ACCELERATION`, which leaves some for steering. */
	public static final BRAKING = 1.3;

	static final FASTEST_TURNING = 130.0 * Trig.DEGREE;
	static final TURN_ACCELERATION = 600.0 * Trig.DEGREE;

	/** Nearer to the goal than this, it shuffles there without turning to face it. */
	static final SHUFFLE_RANGE = 0.35;

	static final SHUFFLE_SPEED = 0.3;

	public var position(default, null) = Vec3.ZERO;
	public var velocity(default, null) = Vec3.ZERO;

	/** Radians to the left of +Z. It is not wrapped, so that it never jumps. */
	public var heading(default, null) = 0.0;

	/** Radians a second, to the left. */
	public var turnRate(default, null) = 0.0;

	/** How far it has walked in all, as seen from above. */
	public var travelled(default, null) = 0.0;

	/** The seconds that one tick counts for. A small body lives faster, so for it they are more. */
	public var interval = Stage.TICK;

	final waypoints:Array<Vec3> = [];
	var next = 0;
	var wantedVelocity = Vec3.ZERO;
	var wantedHeading = 0.0;

	/** Where to go on this tick in place of straight to the waypoint, or zero. */
	var diversion = Vec3.ZERO;

	/** Whether it has a waypoint, but was allowed no speed. */
	var isHeld = false;

	public function new() {
		// Room for `headFor`, which may not allocate.
		waypoints.push(Vec3.ZERO);
		waypoints.resize(0);
	}

	/** Stands there at once. Any waypoints remain. */
	public function place(point:Vec3, facing:Float):Void {
		position = point;
		velocity = Vec3.ZERO;
		wantedVelocity = Vec3.ZERO;
		heading = facing;
		wantedHeading = facing;
		turnRate = 0.0;
	}

	public function clear():Void {
		dropWaypoints();
		wantedHeading = heading + turnRate * Math.abs(turnRate) / (2.0 * TURN_ACCELERATION);
	}

	public function add(point:Vec3):Void {
		waypoints.push(point);
	}

	public function dropWaypoints():Void {
		waypoints.resize(0);
		next = 0;
	}

	/** Makes a point its only waypoint. */
	public function headFor(point:Vec3):Void {
		dropWaypoints();
		add(point);
	}

	public function hasWaypoint():Bool {
		return next < waypoints.length;
	}

	public function isOnLastLeg():Bool {
		return next >= waypoints.length - 1;
	}

	public function waypoint():Vec3 {
		return waypoints[next];
	}

	public function skip():Void {
		next++;
	}

	/** The line that it means to walk along now, or zero. */
	public function ahead():Vec3 {
		return diversion.length() > 0.0 || !hasWaypoint() ? diversion : toWaypoint(next);
	}

	/** Sends it along another line for the coming tick. */
	public function divert(line:Vec3):Void {
		diversion = line;
	}

	/** Takes away any speed along the unit vector `toward` beyond `most`. */
	public function restrain(toward:Vec3, most:Float):Void {
		velocity = velocity.minus(toward.scaled(Math.max(0.0, velocity.dot(toward) - most)));
	}

	public function liftTo(height:Float):Void {
		position = position.withY(height);
	}

	/** Goes with a floor that has moved, and has turned by `angle`. */
	public function carry(move:Placement, angle:Float):Void {
		position = move.toWorld(position);
		velocity = move.rotation.rotate(velocity);
		heading += angle;
		wantedHeading += angle;
		for (index in next...waypoints.length)
			waypoints[index] = move.toWorld(waypoints[index]);
	}

	public function turnBy(angle:Float):Void {
		wantedHeading = heading + angle;
	}

	/** Turns to a point, once it has no waypoints left to face. */
	public function face(point:Vec3):Void {
		final line = point.minus(position).withY(0.0);
		if (line.length() > 0.01 && (next >= waypoints.length || toWaypoint(next).length() <= SHUFFLE_RANGE))
			wantedHeading = heading + Trig.wrap(line.yaw() - heading);
	}

	public function isAtRest():Bool {
		return next >= waypoints.length && velocity.length() == 0.0 && heading == wantedHeading;
	}

	/** At rest, or waiting for its way to clear. */
	public function isStill():Bool {
		return (isHeld || !hasWaypoint()) && velocity.length() == 0.0 && heading == wantedHeading;
	}

	/** `fastest`, `leftmost` and `rightmost` are the speed and the headings that the planted feet allow. */
	public function tick(speed:Float, fastest:Float, leftmost:Float, rightmost:Float):Void {
		while (next < waypoints.length - 1 && toWaypoint(next).length() < 0.06 + 0.1 * velocity.length())
			next++;
		wantedVelocity = next < waypoints.length ? steer(speed) : Vec3.ZERO;
		diversion = Vec3.ZERO;
		isHeld = speed == 0.0;
		velocity = velocity.plus(wantedVelocity.limited(fastest).minus(velocity).limited(ACCELERATION * interval));
		position = position.plus(velocity.scaled(interval));
		travelled += velocity.length() * interval;
		if (next == waypoints.length - 1 && toWaypoint(next).length() < 0.001 && velocity.length() < 0.08) {
			position = waypoints[next].withY(position.y);
			velocity = Vec3.ZERO;
			next++;
		}

		final error = Scalar.clamp(wantedHeading, Math.min(rightmost, heading), Math.max(leftmost, heading)) - heading;
		final rate = Math.min(Math.min(fastestTurn(), Math.sqrt(TURN_ACCELERATION * Math.abs(error))),
			Math.abs(error) / interval);
		turnRate = Scalar.approach(turnRate, Scalar.signed(rate, error), TURN_ACCELERATION * interval);
		heading += turnRate * interval;
		if (Math.abs(wantedHeading - heading) < 0.003 && Math.abs(turnRate) < 0.3) {
			heading = wantedHeading;
			turnRate = 0.0;
		}
	}

	/** The velocity that it expects to have in some seconds. */
	public function velocityIn(seconds:Float):Vec3 {
		return velocity.plus(wantedVelocity.minus(velocity).limited(ACCELERATION * seconds));
	}

	/** Where it expects to be in `seconds`, and `lead` more at the speed it has by then. Never past its goal. */
	public function positionIn(seconds:Float, lead:Float):Vec3 {
		final later = velocityIn(seconds);
		final changing = later.minus(velocity).length() / ACCELERATION;
		final travel = later.scaled(seconds + lead).plus(velocity.minus(later).scaled(0.5 * changing));
		if (next != waypoints.length - 1)
			return position.plus(travel);
		final remaining = toWaypoint(next);
		final passes = travel.dot(remaining) >= remaining.dot(remaining)
			&& velocity.length() <= brakingSpeed(remaining) + 0.2;
		return position.plus(passes ? remaining : travel);
	}

	public function headingIn(seconds:Float):Float {
		return Scalar.approach(heading, wantedHeading, fastestTurn() * seconds);
	}

	function toWaypoint(index:Int):Vec3 {
		return waypoints[index].minus(position).withY(0.0);
	}

	/** A fast walker turns wide, or the body would face one way and travel another. */
	function fastestTurn():Float {
		return Math.min(FASTEST_TURNING, ACCELERATION / Math.max(velocity.length(), 0.1));
	}

	static function brakingSpeed(line:Vec3):Float {
		return Math.sqrt(2.0 * BRAKING * line.length());
	}

	function steer(speed:Float):Vec3 {
		final line = ahead();
		final direction = line.unitOr(Vec3.ZERO);
		final isNear = toWaypoint(next).length() <= SHUFFLE_RANGE && next == waypoints.length - 1;
		final error = Trig.wrap(line.yaw() - heading);
		if (!isNear && speed > 0.0)
			wantedHeading = heading + error;

		final aligned = speed * Scalar.smoothstep(Trig.cos(error), 0.2, 0.95);
		final cruise = isNear ? Math.max(aligned, Math.min(speed, SHUFFLE_SPEED)) : aligned;
		return direction.scaled(Math.min(cruise, speedForPathAhead(speed)));
	}

	/** The most speed, up to `speed`, at some distance from the corner between two legs. */
	public static function speedBefore(leg:Vec3, following:Vec3, distance:Float, speed:Float):Float {
		final corner = speed * Scalar.lerp(1.0, 0.25, Scalar.ramp(leg.angleTo(following), 0.2, 1.6));
		return Math.min(speed, Math.sqrt(corner * corner + 2.0 * BRAKING * distance));
	}

	/** The most speed from which it can still slow for the corners ahead, and stop at the end. */
	function speedForPathAhead(speed:Float):Float {
		var limit = speed;
		var leg = toWaypoint(next);
		var distance = leg.length();
		var index = next;
		while (2.0 * BRAKING * distance < limit * limit && index < next + 64) {
			index++;
			if (index == waypoints.length)
				return Math.min(Math.sqrt(2.0 * BRAKING * distance), 0.5 * distance / interval);
			final following = waypoints[index].minus(waypoints[index - 1]).withY(0.0);
			limit = Math.min(limit, speedBefore(leg, following, distance, speed));
			distance += following.length();
			leg = following;
		}
		return limit;
	}
}
