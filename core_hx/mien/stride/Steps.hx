package mien.stride;

import mien.body.Foot;
import mien.body.Ground;
import mien.body.Height;
import mien.body.Route;
import mien.body.Sole;
import mien.math.Placement;
import mien.math.Quat;
import mien.math.Scalar;
import mien.math.Trig;
import mien.math.Vec3;

/**
 * Steps the feet under a moving root, as a cycle does. A foot that is down keeps its print and only rocks on it. One in
 * the air takes the cycle's path, stretched between the print that it left and the one that it must make.
 * Like Route, it works at the standard body's size.
 */
@:internal
class Steps {
	/** The least that a foot lifts, and the least room between the feet as a share of half the standing width. */
	static final LEAST_LIFT = 0.025;

	static final CLEARANCE = 1.1;

	/** Radians a second. It smooths the change from one cycle to another, and is more than a walk needs. */
	static final FASTEST_ROCKING = 12.0;

	/** From the ball of a foot to the tips of its toes. */
	static final TOES = 0.075;

	static final QUICKEST_STEPS = 3.6;

	/** The left foot and the right, in the world. */
	public final feet:Array<Foot> = [];

	/** How much the ground under each rises for each metre along X and along Z. */
	public final slopes:Array<Vec3> = [];

	/** Where a Cycle is: from 0 to 1 in the left foot's step, and from 1 to 2 in the right's. */
	public var count(default, null) = 0.0;

	public var isStepping(default, null) = false;

	/** Where each foot last lay flat. */
	final prints:Array<Foot> = [];

	var landing = Foot.beside(Vec3.ZERO, 0.0, Foot.STANCE, 1.0);
	var landingSlope = Vec3.ZERO;
	var isSwinging = false;

	/** Where the root was when the foot lifted, and where it is expected to be when the foot lands. */
	var departure = Vec3.ZERO;

	var arrival = Vec3.ZERO;

	/** The floor under the ball of the standing left foot, from the root. */
	var stance = Foot.STANCE;

	public function new() {}

	/** Makes room, so that nothing else allocates. */
	public function open():Void {
		while (feet.length < 2) {
			feet.push(landing);
			prints.push(landing);
			slopes.push(Vec3.ZERO);
		}
	}

	/** Goes with a floor that has moved. */
	public function carry(move:Placement):Void {
		if (move.position.length() == 0.0 && move.rotation.y == 0.0)
			return;
		final angle = move.rotation.forward().yaw();
		for (foot in 0...2) {
			feet[foot] = feet[foot].carried(move, angle);
			prints[foot] = prints[foot].carried(move, angle);
			slopes[foot] = move.rotation.rotate(slopes[foot]);
		}
		landing = landing.carried(move, angle);
		landingSlope = move.rotation.rotate(landingSlope);
		departure = move.toWorld(departure);
		arrival = move.toWorld(arrival);
	}

	/** Whether the next `tick` may lift a foot. */
	public function isBetweenSteps(route:Route, walk:Cycle, cycle:Cycle):Bool {
		return !isStepping || count + pace(route, walk, cycle) >= Math.ffloor(count) + 1.0;
	}

	/** The length of its steps, as a share of the walk cycle's. */
	public static function size(route:Route, walk:Cycle):Float {
		final speed = route.velocity.length();
		return speed / (Tempo.rate(walk, walk, speed, Math.abs(route.turnRate)) * walk.length);
	}

	/** `cycle` is the one that this step follows: `walk`, or a turn. */
	public function tick(route:Route, ground:Ground, walk:Cycle, cycle:Cycle):Void {
		if (!isStepping && !isStanding(route))
			setOff(route);
		if (!isStepping)
			return;
		final before = Std.int(count);
		count += pace(route, walk, cycle);
		count -= count >= 2.0 ? 2.0 : 0.0;
		final foot = Std.int(count);
		if (isSwinging && (foot != before || count - foot >= swingShare(cycle, foot))) {
			prints[before] = landing;
			slopes[before] = landingSlope;
			isSwinging = false;
		}
		if (foot != before)
			beginStep(route, ground, walk, cycle);
		for (each in 0...2)
			move(each, route, ground, walk, cycle);
		isStepping = isSwinging || !isStanding(route);
	}

	/** Leads with the foot that is further behind, or else the one on the side that it is turning or moving to. */
	function setOff(route:Route):Void {
		final way = Quat.aboutY(-route.heading);
		final lag = way.rotate(prints[1].ball.minus(prints[0].ball)).z;
		final aside = route.headingIn(1.0) - route.heading + way.rotate(route.velocityIn(1.0)).x;
		count = (Math.abs(lag) > 0.1 ? lag : aside) >= 0.0 ? 1.9 : 0.9;
		isStepping = true;
	}

	function beginStep(route:Route, ground:Ground, walk:Cycle, cycle:Cycle):Void {
		isSwinging = !(route.isStill() && isHome(route, Std.int(count)));
		departure = route.position;
		landing = prints[Std.int(count)];
		landingSlope = slopes[Std.int(count)];
		if (isSwinging)
			aim(route, ground, walk, cycle, 1.0);
		else
			count = Std.int(count) + 0.8;
	}

	/** The share of a step that this tick is. */
	function pace(route:Route, walk:Cycle, cycle:Cycle):Float {
		final rate = Tempo.rate(walk, cycle, route.velocity.length(), Math.abs(route.turnRate));
		return Math.max(rate / cycle.span(Std.int(count)), hurry(route, walk)) * route.interval;
	}

	/** The steps a second at which this one ends before the body has outrun its standing foot. */
	function hurry(route:Route, walk:Cycle):Float {
		final foot = 1 - Std.int(count);
		final way = route.velocity.withY(0.0).unitOr(Vec3.ZERO);
		final toes = Vec3.fromAngles(prints[foot].heading, 0.0);
		final tread = walk.treads[foot];
		final rolling = Math.max(0.42, 1.08 * size(route, walk) * (stance.z - tread.print(tread.lift).z));
		final reach = Scalar.lerp(0.36, rolling, Scalar.ramp(toes.dot(way), 0.3, 0.9));
		final room = reach - route.position.minus(prints[foot].ball).plus(toes.scaled(stance.z)).dot(way);
		return Math.min(QUICKEST_STEPS, (2.0 - foot - count) * route.velocity.length() / Math.max(room, 0.01));
	}

	static function sideOf(foot:Int):Float {
		return foot == 0 ? 1.0 : -1.0;
	}

	/** The share of its step that a foot is in the air. One foot is always down, even in a run. */
	static function swingShare(cycle:Cycle, foot:Int):Float {
		return Scalar.clamp(cycle.treads[foot].swing / cycle.span(foot), 0.5, 0.95);
	}

	function isHome(route:Route, foot:Int):Bool {
		final home = Foot.beside(route.position, route.heading, stance, sideOf(foot));
		return Math.abs(prints[foot].heading - home.heading) < 8.0 * Trig.DEGREE
			&& prints[foot].ball.minus(home.ball).withY(0.0).length() < 0.04;
	}

	function isStanding(route:Route):Bool {
		return route.isStill() && isHome(route, 0) && isHome(route, 1) && feet[0].pitch == 0.0 && feet[1].pitch == 0.0;
	}

	/** Takes `landing` toward where the body will pass over the foot as it does in the walk cycle. */
	function aim(route:Route, ground:Ground, walk:Cycle, cycle:Cycle, amount:Float):Void {
		final foot = Std.int(count);
		final side = sideOf(foot);
		final tread = walk.treads[foot];
		final turning = Math.abs(route.turnRate);
		final remaining = Math.max(0.0, swingShare(cycle, foot) - (count - foot)) * cycle.span(foot);
		final seconds = remaining / Tempo.rate(walk, cycle, route.velocityIn(0.15).length(), turning);
		final speed = route.velocityIn(seconds).length();
		final rate = Tempo.rate(walk, cycle, speed, turning);
		final print = tread.print(tread.lift + tread.swing);
		final root = route.positionIn(seconds + route.interval, (print.z - stance.z) / (walk.length * rate));

		// The last step of a walk is to the stand.
		final likeness = Scalar.ramp(root.minus(route.positionIn(seconds + 1.0 / rate, 0.0)).withY(0.0).length(), 0.0,
			0.4);
		final other = prints[1 - foot];
		final turn = side * (route.headingIn(seconds + 0.25 / rate) + likeness * tread.splay - other.heading);
		final facing = other.heading + side * Scalar.clamp(turn, -0.6, 1.4);
		final width = Scalar.lerp(stance.x, side * print.x, likeness);
		final offset = new Vec3(side * width, 0.0, stance.z);
		final ball = root.plus(Quat.aboutY(facing - likeness * tread.splay).rotate(offset));
		final outward = Quat.aboutY(0.5 * (facing + other.heading)).rotate(Vec3.LEFT).scaled(side);
		final shortfall = Math.max(0.0, CLEARANCE * stance.x - ball.minus(other.ball).dot(outward));
		land(ground, landing.lerp(new Foot(ball.plus(outward.scaled(shortfall)), facing, 0.0, 0.0), amount));
		arrival = arrival.lerp(route.positionIn(seconds, 0.0), amount);
	}

	/** Makes a place the landing, unless a foot could not lie flat there. */
	function land(ground:Ground, place:Foot):Void {
		if (!ground.isInUse) {
			landing = place;
			return;
		}
		final hold = Sole.rest(ground, place.ball, Vec3.fromAngles(place.heading, 0.0), ground.under(place.ball));
		if (hold.flaw < Sole.SOUND && hold.ball.y != Height.NOWHERE) {
			landing = place.withBall(hold.ball);
			landingSlope = hold.slope;
		}
	}

	function move(foot:Int, route:Route, ground:Ground, walk:Cycle, cycle:Cycle):Void {
		final tread = cycle.treads[foot];
		final turning = route.isStill() && !isSwinging ? 0.0 : 1.0;
		final vigour = cycle.turn != 0.0 ? turning : Math.min(size(route, walk), 1.0);
		final pitch = Scalar.approach(feet[foot].pitch, vigour * tread.pitch(cycle.phaseAt(count)),
			FASTEST_ROCKING * route.interval);
		var place = prints[foot];
		var toeBend = Math.max(0.0, pitch);
		if (isSwinging && foot == Std.int(count)) {
			// The aim may change freely at first, and less and less as the foot comes down.
			final t = (count - foot) / swingShare(cycle, foot);
			aim(route, ground, walk, cycle, 0.5 * (1.0 - Scalar.smoothstep(t, 0.5, 0.9)));
			place = inFlight(route, ground, tread, t, vigour);
			slopes[foot] = slopes[foot].lerp(landingSlope, 0.3 * Scalar.smoothstep(t, 0.1, 0.6));

			// The toes straighten as they find room to.
			toeBend = Math.max(0.0, pitch - lift(tread, t, vigour) / TOES);
		}
		final rocked = Tread.rocking(place.heading, pitch);
		final tilted = rocked.minus(slopes[foot].scaled(rocked.y)).withY(rocked.y + slopes[foot].dot(rocked));
		feet[foot] = new Foot(place.ball.plus(tilted), place.heading, pitch, toeBend);
	}

	static function lift(tread:Tread, t:Float, vigour:Float):Float {
		return Math.max(vigour * tread.arc(t).y, LEAST_LIFT * Trig.sin(Trig.PI * t));
	}

	/** The swinging foot, `t` of the way through its swing. It is clear of the floor whenever it travels. */
	function inFlight(route:Route, ground:Ground, tread:Tread, t:Float, vigour:Float):Foot {
		final clear = Scalar.smoothstep(t, 0.0, 0.15) * (1.0 - Scalar.smoothstep(t, 0.85, 1.0));
		final travel = Scalar.lerp(Scalar.smoothstep(t, 0.0, 1.0), tread.travel(t), vigour);
		final share = Scalar.lerp(t < 0.5 ? 0.0 : 1.0, travel, clear);
		final level = prints[Std.int(count)].lerp(landing, share);
		final arc = new Vec3(clear * vigour * tread.arc(t).x, lift(tread, t, vigour), 0.0);
		final aside = Quat.aboutY(level.heading).rotate(arc);

		// The cycle's path is for a body at an even pace. One that is gathering speed would be left behind its foot.
		final lag = route.position.minus(departure.lerp(arrival, t)).withY(0.0).limited(0.2);
		final ball = level.ball.plus(aside).plus(lag.scaled(clear * Trig.sin(Trig.PI * t)));

		// The ground may swell between the two prints.
		final swell = ground.isInUse ? Scalar.clamp(ground.under(ball) - level.ball.y, 0.0, 0.1) : 0.0;
		return level.withBall(ball.withY(ball.y + clear * swell));
	}
}
