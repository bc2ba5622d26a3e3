package mien.body;

import mien.math.Placement;
import mien.math.Quat;
import mien.math.Scalar;
import mien.math.Trig;
import mien.math.Vec3;

/**
 * Steps the feet under a moving root. In each step one foot swings, then both are down; a foot that is down never
 * moves, but rolls up onto its ball. Like Route, it works at the standard body's size, whatever the figure's.
 */
@:internal
class Gait {
	/** A comfortable walk is 1.27 to 1.46 m/s (Bohannon 1997), at about 117 steps a minute. */
	public static final COMFORTABLE_SPEED = 1.35;

	static final COMFORTABLE_CADENCE = 117.0 / 60.0;
	public static final SLOWEST_CADENCE = 95.0 / 60.0;

	/** The share of its time on the ground that an ankle spends ahead of the hips. Tuned by eye, as is the rest. */
	static final LEAD = 0.39;

	/** The most that the body turns over a planted foot. */
	static final TWIST = 50.0 * Trig.DEGREE;

	/** The least room between the feet, sideways, as a share of half the standing width. */
	static final CLEARANCE = 1.22;

	/** From the ball of a foot back to its heel. */
	static final HEEL = 0.19;

	public var left(default, null) = Foot.beside(Vec3.ZERO, 0.0, Foot.STANCE, 1.0);
	public var right(default, null) = Foot.beside(Vec3.ZERO, 0.0, Foot.STANCE, -1.0);
	public var leftFooting(default, null) = Footing.LEVEL;
	public var rightFooting(default, null) = Footing.LEVEL;
	public var carriage(default, null) = Carriage.STILL;
	public var isStepping(default, null) = false;

	/** The floor under the ball of the standing left foot, from the root. */
	public var stance = Foot.STANCE;

	/** Which foot this step belongs to: 1 for the left, -1 for the right. */
	var side = 1.0;

	/** How far through the step it is. It starts below 0, while the weight shifts. */
	var progress = 0.0;

	/** The share of the step that the swing takes, or 0 when the foot is not lifted. */
	var swingShare = 0.0;

	var lifted = Foot.beside(Vec3.ZERO, 0.0, Foot.STANCE, 1.0);
	var landing = Foot.beside(Vec3.ZERO, 0.0, Foot.STANCE, 1.0);
	var liftedFooting = Footing.LEVEL;
	var landingFooting = Footing.LEVEL;
	var arc = Arc.FLAT;

	/** How many steps it owes, as the ground has changed under its standing feet. */
	var owed = 0;

	public function new() {}

	/** Stands squarely under the root at once. */
	public function plant(route:Route, ground:Ground):Void {
		left = Foot.beside(route.position, route.heading, stance, 1.0);
		right = Foot.beside(route.position, route.heading, stance, -1.0);
		carriage = Carriage.STILL;
		isStepping = false;
		swingShare = 0.0;
		owed = 0;
		if (ground.isInUse) {
			final first = Sole.seek(ground, left, right, route.position.y);
			leftFooting = Footing.of(first, left.ball);
			left = left.withBall(first.ball);
			final second = Sole.seek(ground, right, left, route.position.y);
			rightFooting = Footing.of(second, right.ball);
			right = right.withBall(second.ball);
		}
	}

	/** Steps on the spot if the ground under its standing feet is no longer as they found it. */
	public function review(route:Route, ground:Ground):Void {
		if (isStepping)
			return;
		final level = levelFor(route, ground, route.position.y);
		if (!Sole.bears(ground, left, leftFooting, level) || !Sole.bears(ground, right, rightFooting, level)) {
			setOff(route);
			owed = 2;
		}
	}

	/** Goes with a floor that has moved, and has turned by `angle`. */
	public function carry(move:Placement, angle:Float):Void {
		left = left.carried(move, angle);
		right = right.carried(move, angle);
		lifted = lifted.carried(move, angle);
		landing = landing.carried(move, angle);
		leftFooting = leftFooting.turned(move.rotation);
		rightFooting = rightFooting.turned(move.rotation);
		liftedFooting = liftedFooting.turned(move.rotation);
		landingFooting = landingFooting.turned(move.rotation);
	}

	/** The height for the root when the next foot lands: the lower foot's, which must stay within reach. */
	public function support(speed:Float):Float {
		final other = side > 0.0 ? rightFooting.heightOf(right) : leftFooting.heightOf(left);
		if (isSwinging())
			return Math.min(other, landingFooting.heightOf(landing));
		final latest = side > 0.0 ? leftFooting.heightOf(left) : rightFooting.heightOf(right);
		return Scalar.lerp(Math.min(other, latest), latest, Scalar.ramp(speed, 0.15, 0.35));
	}

	/** How much lower than its carriage the body must be, for the swinging leg to reach as far as it is going. */
	public function overreach(route:Route):Float {
		if (!isSwinging())
			return 0.0;
		final soon = Math.max(0.0, secondsToLand(route.velocity.length()) - 0.05);
		final lead = Math.min(0.6, landing.instep().minus(route.positionIn(soon, 0.0)).withY(0.0).length());
		return Math.max(0.0, Legs.REACH - Math.sqrt(Legs.REACH * Legs.REACH - lead * lead) - carriage.dip - 0.03);
	}

	/** About how long it is until the next foot lands. */
	public function secondsToLand(speed:Float):Float {
		return isStepping ? (isSwinging() ? swingShare - progress : 1.75 - progress) / cadence(speed) : 0.0;
	}

	/** How far beyond its due the latest foot was put, along a line. */
	public function surge(line:Vec3):Float {
		return landingFooting.shift.dot(line.unitOr(Vec3.ZERO));
	}

	/** The furthest heading that the feet allow, to the left for a `direction` of 1 and to the right for -1. */
	public function headingLimit(direction:Float):Float {
		if (isSwinging())
			return (side > 0.0 ? right.heading : left.heading) + direction * TWIST;
		return direction * (Math.min(direction * left.heading, direction * right.heading) + TWIST);
	}

	/** The most speed at which the body will still be within reach of each planted foot when that foot lifts. */
	public function speedLimit(route:Route, cruise:Float):Float {
		if (!isStepping)
			return cruise;
		final rate = cadence(route.velocity.length());
		final soon = route.velocityIn(0.3);
		final next = leash(side > 0.0 ? right : left, route, soon, cruise) / Math.max((1.0 - progress) / rate, 0.1);
		final later = leash(side > 0.0 ? left : right, route, soon, cruise) * rate / (2.0 - progress);
		return Scalar.clamp(isSwinging() ? next : Math.min(next, later), 0.1, cruise);
	}

	/** How much further the body may travel from a foot. One that points the way can roll, and so allows more. */
	function leash(foot:Foot, route:Route, velocity:Vec3, cruise:Float):Float {
		final toes = Vec3.fromAngles(foot.heading, 0.0);
		final way = velocity.unitOr(toes);
		final rolling = Math.max(0.42, 1.1 * (1.0 - LEAD) * cruise * stanceSeconds(cruise));
		final reach = Scalar.lerp(0.36, rolling, Scalar.ramp(toes.dot(way), 0.3, 0.9));
		final stretch = route.position.minus(foot.ball).withY(0.0).plus(toes.scaled(stance.z));
		final along = stretch.dot(way);
		return Math.sqrt(Math.max(0.0, reach * reach - stretch.dot(stretch) + along * along)) - along;
	}

	public function tick(route:Route, ground:Ground):Void {
		if (!isStepping && !route.isStill())
			setOff(route);
		final speed = route.velocity.length();
		if (isStepping)
			step(route, ground, Math.max(speed, route.velocityIn(0.25).length()));
		final pace = route.velocity.dot(Vec3.fromAngles(route.heading, 0.0)) / COMFORTABLE_SPEED;
		carriage = carriage.lerp(isStepping ? wantedCarriage(speed, Math.max(pace, 0.0)) : Carriage.STILL,
			isStepping ? 0.3 : 0.15);
		if (!isStepping && carriage.isStill())
			carriage = Carriage.STILL;
	}

	/** Steps a second. Cadence and step length each grow as the root of speed. */
	static function cadence(speed:Float):Float {
		return Math.max(SLOWEST_CADENCE, COMFORTABLE_CADENCE * Math.sqrt(speed / COMFORTABLE_SPEED));
	}

	/** The share of a stride that a foot is down (Kirtley et al. 1985). */
	static function stanceShare(speed:Float):Float {
		return 0.642 - 0.035 * speed;
	}

	static function stanceSeconds(speed:Float):Float {
		return 2.0 * stanceShare(speed) / cadence(speed);
	}

	function isSwinging():Bool {
		return isStepping && swingShare > 0.0;
	}

	/** Leads with the foot on the side that it is turning or moving to. */
	function setOff(route:Route):Void {
		final turn = route.headingIn(1.0) - route.heading;
		final drift = Quat.aboutY(-route.heading).rotate(route.velocityIn(1.0)).x;
		side = turn + drift >= 0.0 ? -1.0 : 1.0;
		progress = 0.82;
		isStepping = true;
	}

	function step(route:Route, ground:Ground, speed:Float):Void {
		// A body that is about to outrun its standing foot hurries the step.
		final present = route.velocity.length();
		final room = Math.max(0.01, leash(side > 0.0 ? right : left, route, route.velocity, speed));
		progress += Scalar.clamp((1.0 - progress) * present / room, cadence(speed), 1.4 * cadence(speed))
			* route.interval;
		if (progress >= 1.0) {
			progress -= 1.0;
			side = -side;
			lifted = side > 0.0 ? left : right;
			if (!route.isStill() || !isHome(lifted, route, side)) {
				swingShare = 2.0 * (1.0 - stanceShare(speed));
				landing = nextLanding(route, speed);
				if (ground.isInUse)
					findFoothold(route, ground);
			} else {
				progress = 0.7;
			}
		}

		final reach = Math.max(0.25, (1.0 - LEAD) * present * stanceSeconds(present));
		final wasSwinging = isSwinging();
		final moving = wasSwinging ? swing(route, ground, speed) : rolled(side, route, reach);
		final other = rolled(-side, route, reach);
		left = side > 0.0 ? moving : other;
		right = side > 0.0 ? other : moving;
		if (!wasSwinging && route.isStill() && isHome(left, route, 1.0) && isHome(right, route, -1.0))
			isStepping = false;
	}

	function isHome(foot:Foot, route:Route, footSide:Float):Bool {
		final home = Foot.beside(route.position, route.heading, stance, footSide);
		final isSquare = Math.abs(foot.heading - home.heading) < 8.0 * Trig.DEGREE && foot.pitch == 0.0;
		final shift = footSide > 0.0 ? leftFooting.shift : rightFooting.shift;
		return owed == 0 && isSquare && foot.ball.minus(home.ball).minus(shift).withY(0.0).length() < 0.04;
	}

	/** The height to look for footholds at: `usual`, unless the ground has been given far from there. */
	static function levelFor(route:Route, ground:Ground, usual:Float):Float {
		final height = ground.under(route.position);
		return height != Height.NOWHERE && Math.abs(height - usual) > 2.0 * Height.TALLEST_STEP ? height : usual;
	}

	/** Moves the landing onto the ground, and shapes the swing to clear what lies on the way. */
	function findFoothold(route:Route, ground:Ground):Void {
		final other = side > 0.0 ? right : left;
		final level = side > 0.0 ? rightFooting.heightOf(right) : leftFooting.heightOf(left);
		final hold = Sole.seek(ground, landing, other, levelFor(route, ground, level));

		// Wherever the last step finds room is home.
		final due = route.isStill() ? Foot.beside(route.position, route.heading, stance, side).ball : landing.ball;
		liftedFooting = side > 0.0 ? leftFooting : rightFooting;
		landingFooting = Footing.of(hold, due);
		landing = landing.withBall(hold.ball);
		arc = Arc.FLAT;
		if (owed > 0) {
			owed--;
			return;
		}
		clearGround(ground);
		if (arc.early + arc.late > 0.0) {
			arc = arc.retimed();
			clearGround(ground);
		}
	}

	function clearGround(ground:Ground):Void {
		final path = landing.ball.minus(lifted.ball).withY(0.0);
		for (index in 1...20) {
			// From both ends inward, where each hump adds to what the other must give.
			final t = 0.05 * ((index & 1) == 1 ? (index + 1) >> 1 : 20 - (index >> 1));
			final foot = swung(t);
			final slope = liftedFooting.lerp(landingFooting, arc.travel(t)).slope;

			// It must be clear a little before and after, too.
			final before = Sole.depth(ground, foot, slope, path.scaled(arc.travel(t - 0.04) - arc.travel(t)));
			final after = Sole.depth(ground, foot, slope, path.scaled(arc.travel(t + 0.04) - arc.travel(t)));
			arc = arc.raised(t, Math.max(before, after) + 0.06 * t * (1.0 - t));
		}
	}

	/** Follows a change of aim over smooth ground. Among steps, a foot keeps to the foothold that it set out for. */
	function adjustFoothold(aim:Foot, ground:Ground):Void {
		if (arc.early + arc.late > 0.0 || landingFooting.shift.length() > 0.0)
			return;
		final hold = Sole.rest(ground, aim.ball, Vec3.fromAngles(aim.heading, 0.0), landing.ball.y);
		final change = hold.ball.minus(landing.ball);
		if (hold.flaw < Sole.SOUND && Math.abs(change.y - landingFooting.slope.dot(change)) < 0.01) {
			landing = aim.withBall(hold.ball);
			landingFooting = Footing.of(hold, hold.ball);
		}
	}

	/** Where the swinging foot should come down, for the body to pass over it. */
	function nextLanding(route:Route, speed:Float):Foot {
		final seconds = Math.max(0.0, swingShare - progress) / cadence(speed);
		final later = route.velocityIn(seconds).length();
		final planted = stanceSeconds(later);
		final other = side > 0.0 ? right : left;

		// A foot turns out from the other freely, but hardly in.
		final turn = side * (route.headingIn(seconds + 0.5 * planted) - other.heading);
		final facing = other.heading + side * Scalar.clamp(turn, -0.6 * TWIST, 1.5 * TWIST);
		final coasting = route.position.plus(route.velocity.scaled(seconds));
		final stretch = Math.max(0.3, LEAD * speed * stanceSeconds(speed)) + 0.5 * seconds;
		final root = coasting.plus(route.positionIn(seconds, LEAD * planted).minus(coasting).limited(stretch));
		final isLast = root.minus(route.positionIn(seconds + planted, 0.0)).length() < 0.01;
		final foot = Foot.beside(root, facing, stance, side * (isLast ? 1.0 : 1.0 - 0.25 * Math.min(later, 1.0)));

		final outward = Quat.aboutY(0.5 * (facing + other.heading)).rotate(Vec3.LEFT).scaled(side);
		final shortfall = Math.max(0.0, CLEARANCE * stance.x - foot.ball.minus(other.ball).dot(outward));
		return new Foot(foot.ball.plus(outward.scaled(shortfall)), facing, 0.0, 0.0);
	}

	function swing(route:Route, ground:Ground, speed:Float):Foot {
		final t = progress / swingShare;
		if (ground.isInUse) {
			final footing = t >= 1.0 ? landingFooting : liftedFooting.lerp(landingFooting, arc.travel(t));
			leftFooting = side > 0.0 ? footing : leftFooting;
			rightFooting = side > 0.0 ? rightFooting : footing;
		}
		if (t >= 1.0) {
			swingShare = 0.0;
			return landing;
		}

		// The aim may change freely at first, and less and less as the foot comes down.
		final aim = landing.lerp(nextLanding(route, speed), 0.5 * (1.0 - Scalar.smoothstep(t, 0.5, 0.9)));
		if (ground.isInUse)
			adjustFoothold(aim, ground);
		else
			landing = aim;
		return swung(t);
	}

	/** The swinging foot, at a share of its swing. */
	function swung(t:Float):Foot {
		final stride = Math.min(1.0, landing.ball.minus(lifted.ball).length() / 1.3);
		final toesUp = 0.2 * stride * Scalar.smoothstep(t, 0.55, 0.85) * (1.0 - Scalar.smoothstep(t, 0.85, 1.0));
		final pitch = lifted.pitch * (1.0 - Scalar.smoothstep(t, 0.05, 0.8)) - toesUp;

		// It is clear of the floor before it travels, and has arrived before it touches.
		final level = lifted.lerp(landing, arc.travel(t));
		final lift = (0.03 + 0.012 * stride) * Trig.sin(Trig.PI * t) + HEEL * Math.max(0.0, -pitch);
		final toeBend = lifted.toeBend * (1.0 - Scalar.smoothstep(t, 0.05, 0.6));
		final ball = level.ball.plus(detour(level).scaled(Math.min(1.0, 2.0 * Trig.sin(Trig.PI * t))));
		return new Foot(ball.withY(ball.y + lift + arc.height(t)), level.heading, pitch, toeBend);
	}

	/** How far outward a swinging foot must go to pass the planted one, and not pass through it. */
	function detour(foot:Foot):Vec3 {
		final other = side > 0.0 ? right : left;
		final gap = Quat.aboutY(-other.heading).rotate(foot.instep().minus(other.instep()));
		final nearness = 1.0 - Scalar.smoothstep(Math.abs(gap.z), 0.1, 0.45);
		final shortfall = Math.max(0.0, CLEARANCE * stance.x - side * gap.x);
		return Quat.aboutY(other.heading).rotate(Vec3.LEFT).scaled(side * nearness * shortfall);
	}

	/** A planted foot, whose heel rises as the body leaves it behind, fully at `reach` metres. */
	function rolled(footSide:Float, route:Route, reach:Float):Foot {
		final foot = footSide > 0.0 ? left : right;

		// One that has gone out of its way for a foothold still stands flat.
		final shift = footSide > 0.0 ? leftFooting.shift : rightFooting.shift;
		final due = foot.ball.minus(shift.scaled(1.0 - Scalar.ramp(route.velocity.length(), 0.0, 0.3)));
		final behind = route.position.minus(due).dot(Vec3.fromAngles(foot.heading, 0.0)) + stance.z;
		final t = Scalar.ramp(behind, 0.35 * reach, reach);
		final wanted = t * t * 62.0 * Trig.DEGREE * Math.min(1.0, Math.max(reach, behind) / 0.5);
		final pitch = Scalar.clamp(wanted, foot.pitch - 2.0 * route.interval, foot.pitch + 8.0 * route.interval);
		return new Foot(foot.ball, foot.heading, pitch, pitch);
	}

	function wantedCarriage(speed:Float, pace:Float):Carriage {
		final lead = LEAD * speed * stanceSeconds(speed);
		final lowest = Legs.REACH - Math.sqrt(Legs.REACH * Legs.REACH - lead * lead);
		final dip = lowest * (0.6 + 0.4 * Trig.cos(2.0 * Trig.PI * (progress - 0.8)));
		final shift = -side * Trig.sin(Trig.PI * (progress + 0.1));
		return new Carriage(shift, dip, side * pace * Trig.cos(Trig.PI * (progress - 0.78)), pace);
	}
}
