package mien.body;

import mien.control.Controller;
import mien.control.Stage;
import mien.control.Status;
import mien.math.Placement;
import mien.math.Quat;
import mien.math.Scalar;
import mien.math.Trig;
import mien.math.Vec3;
import mien.pose.Bone;
import mien.pose.Mixer;
import mien.pose.Part;

/**
 * Walks and turns, over any ground and round any obstacles that it is given. The height of each goal is ignored.
 *
 * Each `to`, `follow`, `face`, `turn` and pursuit ends in one event, whose value counts them from 1. Its weight and
 * mask apply to the limbs: the root moves regardless. Switched off, it stops.
 */
@:controller("walk", Gait)
@:startsOn
class WalkController extends Controller {
	/** It has reached its point, or faced it, and both feet are down. */
	@:event static final ARRIVAL = 0;

	/** Another command, a root sample or being switched off ended it early. */
	@:event static final INTERRUPTION = 1;

	/** It has given up: no way leads to its point, a cliff is in the way, or others have long barred it. */
	@:event static final OBSTRUCTION = 2;

	public static final MOST_WAYPOINTS = 10000;

	static final MOST_FLIGHTS = 100;
	static final MOST_OBSTACLES = 100;

	static final TRUNK = [Bone.Hips, Bone.Spine, Bone.Chest, Bone.UpperChest, Bone.Neck];

	/** A comfortable walk is 1.27 to 1.46 (Bohannon 1997). On an avatar it scales with the root of leg length. */
	@:setting(0.1, 2, "m/s") public var speed = 1.35;

	/** Whether it is on its way, or still coming to a stand. */
	public var isWalking(get, never):Bool;

	/** Whether it would like a ray cast from `probeStart` to `probeEnd`. Answer with `hit` or `miss`, or never. */
	public var isProbing(get, never):Bool;

	/** The top of that ray. */
	public var probeStart(get, never):Vec3;

	/** The bottom of that ray. */
	public var probeEnd(get, never):Vec3;

	final route = new Route();
	final gait = new Gait();
	@:allow(mien.rig.Overlay) final ground = new Ground();
	final climb = new Climb();
	final pilot = new Pilot();
	var size = 1.0;
	var loan = Loan.NONE;
	@:allow(mien.rig.Overlay) var errands = 0;
	var hasErrand = false;
	var isErrandNew = false;

	/** Whether the last tick changed nothing, so that the next need not run unless it is disturbed. */
	var isResting = false;

	var isPlaced = false;
	var isFacing = false;
	var faced = Vec3.ZERO;

	/** Radians to turn by, from the next tick. */
	var turning = 0.0;

	/** When the host last moved the root somewhere else. */
	var movedAt = Stage.LONG_AGO;

	var ownsRoot = true;
	var isGroundNew = false;
	var energy = 1.0;

	/** How far it has taken the legs over from the host's animation. */
	var activity = 0.0;

	/** How far it holds standing feet on uneven ground, whatever the host does with them. */
	var grounding = 0.0;

	// As they were at the start of the tick.
	var activityBefore = 0.0;
	var positionBefore = Vec3.ZERO;
	var headingBefore = 0.0;
	var leftBefore = Foot.beside(Vec3.ZERO, 0.0, Foot.STANCE, 1.0);
	var rightBefore = Foot.beside(Vec3.ZERO, 0.0, Foot.STANCE, -1.0);
	var leftSlopeBefore = Vec3.ZERO;
	var rightSlopeBefore = Vec3.ZERO;
	var carriageBefore = Carriage.STILL;
	var stoopBefore = 0.0;
	var groundingBefore = 0.0;

	/** Walks to a point and stops on it. */
	@:command
	public function to(point:Vec3):Status {
		beginErrand();
		route.add(point.scaled(1.0 / size));
		return Status.Ok;
	}

	/** Walks through 1 to 10,000 points in turn, slowing for corners, and stops on the last. */
	@:command
	public function follow(points:Array<Vec3>):Status {
		if (points.length == 0 || points.length > MOST_WAYPOINTS)
			return Status.WrongLength;
		beginErrand();
		for (point in points)
			route.add(point.scaled(1.0 / size));
		return Status.Ok;
	}

	/** Stops, and steps round to face a point. */
	@:command
	public function face(point:Vec3):Status {
		beginErrand();
		isFacing = true;
		faced = point;
		return Status.Ok;
	}

	/** Stops, and steps round by an angle to the left. */
	@:command
	public function turn(@:range(-360, 360, "degrees") angle:Float):Status {
		beginErrand();
		turning = angle * Trig.DEGREE;
		return Status.Ok;
	}

	/** Keeps at `distance` from a moving point, which is given each frame, until another walk or `stop`. */
	@:command
	@:sample
	public function pursue(point:Vec3, @:range(0.3, 100, "m") distance:Float = 1.2):Status {
		if (!pilot.pursuit.isOn) {
			beginErrand();
			pilot.pursuit.begin();
		}
		pilot.pursuit.sample(point, distance, time);
		return Status.Ok;
	}

	/** Slows to a stand. */
	@:command
	public function stop():Status {
		abandon(time);
		return Status.Ok;
	}

	/** Stands at a point at once, turned `heading` to the left of +Z. Off given ground, it sets the floor's height. */
	@:command
	public function place(point:Vec3, @:range(-360, 360, "degrees") heading:Float = 0.0):Status {
		abandon(time);
		ground.probes.restart(point, size);
		standOnGround(point, heading * Trig.DEGREE);
		isPlaced = true;
		return Status.Ok;
	}

	/** Adds a ramp, or a platform if it is level, between the middles of its two ends. Up to 100, with the stairs. */
	@:command
	public function addRamp(start:Vec3, end:Vec3, @:range(0.1, 10000, "m") width:Float):Status {
		return addFlight(start, end, width, 0);
	}

	/** Adds stairs, between the foot of the lowest riser and the back of the highest tread, in either order. */
	@:command
	public function addStairs(start:Vec3, end:Vec3, @:range(0.1, 10000, "m") width:Float,
			@:range(1, 1000) steps:Int):Status {
		return addFlight(start, end, width, steps);
	}

	/** Gives the ground as a grid of up to 10,000 evenly spaced points, in two or more rows of `columns` each. */
	@:command
	public function setHeights(points:Array<Vec3>, @:range(2, 5000) columns:Int):Status {
		if (points.length > MOST_WAYPOINTS || points.length < 2 * columns || points.length % columns != 0)
			return Status.WrongLength;
		if (!ground.grid.read(points, columns))
			return Status.Malformed;
		noteGround();
		return Status.Ok;
	}

	/** Forgets the ramps, stairs, heights and probes. The floor is level, where the character stands. */
	@:command
	public function clearGround():Status {
		ground.clear(spot().y);
		isGroundNew = ground.isInUse;
		return Status.Ok;
	}

	/** Answers the probe with where its ray met the ground. Only the first answer allocates. */
	@:command
	@:sample
	public function hit(point:Vec3):Status {
		answer(point.y);
		return Status.Ok;
	}

	/** Answers that the probe's ray met nothing. */
	@:command
	@:sample
	public function miss():Status {
		answer(Height.NOWHERE);
		return Status.Ok;
	}

	/** Adds a round obstacle to walk round. Up to 100, with the walls. */
	@:command
	public function addObstacle(point:Vec3, @:range(0, 1000, "m") radius:Float):Status {
		return addWall(point, point, 2.0 * radius);
	}

	/** Adds a straight wall with round ends, to walk round. */
	@:command
	public function addWall(start:Vec3, end:Vec3, @:range(0, 2000, "m") thickness:Float = 0.1):Status {
		if (pilot.steering.pathfinder.obstacles.length == MOST_OBSTACLES)
			return Status.WrongLength;
		pilot.steering.pathfinder.add(new Obstacle(start.withY(0.0), end.withY(0.0), 0.5 * thickness));
		pilot.restart();
		return Status.Ok;
	}

	/** Forgets the obstacles and walls. */
	@:command
	public function clearObstacles():Status {
		pilot.steering.pathfinder.clear();
		return Status.Ok;
	}

	/** Says where someone else is, each frame, to walk round them. Only the first call allocates. */
	@:command
	@:sample
	public function avoid(@:range(0, 1000000) id:Int, point:Vec3, @:range(0, 10, "m") radius:Float = 0.25):Status {
		pilot.steering.neighbours.notice(id, point, radius, time, spot());
		return Status.Ok;
	}

	function get_isWalking():Bool {
		return (hasErrand && !(pilot.pursuit.isOn && pilot.pursuit.isWaiting)) || gait.isStepping || loan.isStepping;
	}

	/** While the host moves the root about, rays would be wasted. */
	function get_isProbing():Bool {
		return enabled && ground.probes.isAsking && time - movedAt > 0.1;
	}

	function get_probeStart():Vec3 {
		return ground.probes.ray(1.0, spot(), size);
	}

	function get_probeEnd():Vec3 {
		return ground.probes.ray(-1.0, spot(), size);
	}

	/** Where the root is, in the world. */
	function spot():Vec3 {
		return route.position.scaled(size);
	}

	function addFlight(start:Vec3, end:Vec3, width:Float, steps:Int):Status {
		if (end.minus(start).withY(0.0).length() < 0.01)
			return Status.OutOfRange;
		if (ground.flights.length == MOST_FLIGHTS)
			return Status.WrongLength;
		final foot = end.y >= start.y ? start : end;
		final top = end.y >= start.y ? end : start;
		ground.flights.push(new Flight(foot, top.minus(foot), width, steps));
		noteGround();
		return Status.Ok;
	}

	/** Ground that is given before time starts is stood on at once. Later, the feet step onto it. */
	function noteGround():Void {
		ground.use(spot().y);
		isGroundNew = time > 0.0;
		if (!isGroundNew)
			standOnGround(spot(), route.heading);
	}

	function answer(height:Float):Void {
		if (!ground.probes.isOn) {
			ground.use(spot().y);
			ground.probes.switchOn(spot(), size);
		}
		if (ground.probes.isAsking)
			ground.probes.answer(height);
		isGroundNew = true;
	}

	/** Whether walking is moving the root. */
	@:allow(mien.rig.Overlay)
	function isUnderWay():Bool {
		return hasErrand || (ownsRoot && gait.isStepping);
	}

	/** The floor has moved and turned about the vertical, and takes the character, its feet and its goals with it. */
	@:allow(mien.rig.Overlay)
	@:unlisted
	function carry(position:Vec3, rotation:Quat):Status {
		final move = new Placement(position, rotation);
		final scaled = new Placement(move.position.scaled(1.0 / size), move.rotation);
		final angle = move.rotation.forward().yaw();
		isResting = false;
		route.carry(scaled, angle);
		gait.carry(scaled, angle);
		loan = loan.carried(scaled);
		ground.floor += move.position.y;
		ground.probes.carry(move);
		faced = move.toWorld(faced);
		positionBefore = scaled.toWorld(positionBefore);
		headingBefore += angle;
		leftBefore = leftBefore.carried(scaled, angle);
		rightBefore = rightBefore.carried(scaled, angle);
		return Status.Ok;
	}

	/** Lets a walk that was ordered after the `count`th go on from the next root sample, instead of ending there. */
	@:allow(mien.rig.Overlay)
	@:unlisted
	function spareErrandAfter(@:range(0, 2000000000) count:Int):Status {
		isErrandNew = hasErrand && errands != count;
		return Status.Ok;
	}

	function beginErrand():Void {
		abandon(time);
		errands++;
		isResting = false;
		hasErrand = true;
		isErrandNew = true;
		pilot.restart();
	}

	function abandon(at:Float):Void {
		endErrand(INTERRUPTION, at);
	}

	function endErrand(event:Int, at:Float):Void {
		if (hasErrand)
			events.add(event, at, errands);
		pilot.pursuit.isOn = false;
		turning = 0.0;
		hasErrand = false;
		isErrandNew = false;
		isFacing = false;
		route.clear();
	}

	function standAt(point:Vec3, heading:Float):Void {
		ground.standAt(point);
		route.place(point.scaled(1.0 / size), heading);
		gait.plant(route, ground);
		climb.stop();
		loan = Loan.NONE;
		isResting = false;
		remember();
	}

	function standOnGround(point:Vec3, heading:Float):Void {
		ground.standAt(point);
		final height = ground.heightAt(point);
		standAt(height == Height.NOWHERE ? point : point.withY(height), heading);
		if (ground.isInUse)
			route.liftTo(gait.support(0.0));
		remember();
	}

	function followHost(stage:Stage):Void {
		if (ground.isInUse) {
			if (!ownsRoot && isAtRoot(stage.root))
				return;
			movedAt = stage.tickStart;
			grounding = 0.0;
			ground.probes.restart(stage.root.position, size);
		}
		standAt(stage.root.position, stage.root.rotation.forward().yaw());
	}

	/** Whether the feet were planted for a root that the host has given. */
	function isAtRoot(root:Placement):Bool {
		final aside = root.rotation.forward().minus(Vec3.fromAngles(route.heading, 0.0));
		return root.position.minus(spot()).length() + aside.length() < 1e-4;
	}

	function remember():Void {
		activityBefore = activity;
		positionBefore = route.position;
		headingBefore = route.heading;
		leftBefore = gait.left;
		rightBefore = gait.right;
		leftSlopeBefore = gait.leftFooting.slope;
		rightSlopeBefore = gait.rightFooting.slope;
		carriageBefore = gait.carriage;
		stoopBefore = climb.stoop;
		groundingBefore = grounding;
	}

	/** Bodies of any size walk alike at the same Froude number: lengths scale with the leg, and times with its root. */
	override function refit(stage:Stage):Void {
		final point = spot();
		final left = stage.figure.restPosition(Bone.LeftToes);
		final right = stage.figure.restPosition(Bone.RightToes);
		size = stage.figure.size;
		ground.size = size;
		ground.feet = Scalar.clamp(stage.figure.offsets[Bone.LeftToes].z / size / Foot.STANCE.z, 0.7, 1.4);
		ground.probes.restart(point, size);
		pilot.steering.pathfinder.size = size;
		route.interval = Stage.TICK / Math.sqrt(size);
		gait.stance = new Vec3(Math.max(0.5 * (left.x - right.x) / size, 0.02), 0.0, 0.5 * (left.z + right.z) / size);
		abandon(time);
		standAt(point, route.heading);
	}

	function tick(stage:Stage):Void {
		energy = Scalar.approach(energy, Scalar.clamp(stage.manner.energy, 0.0, 2.0), 2.0 * Stage.TICK);
		if (isResting && !stage.hostMovedRoot && ownsRoot != stage.hostOwnsRoot && !ground.isInUse)
			return;
		final isHostsMove = stage.hostMovedRoot && !isPlaced;
		if (hasErrand && (!enabled || (isHostsMove && !isErrandNew)))
			abandon(stage.tickStart);
		if (isHostsMove)
			followHost(stage);
		if (hasErrand || isPlaced)
			stage.hostOwnsRoot = false;
		ownsRoot = !stage.hostOwnsRoot;
		isErrandNew = false;
		isPlaced = false;

		remember();
		if (isFacing)
			route.face(faced.scaled(1.0 / size));
		if (turning != 0.0)
			route.turnBy(turning);
		turning = 0.0;
		if (hasErrand || gait.isStepping || !route.isAtRest()) {
			final cruise = Scalar.clamp(speed * stage.manner.walkSpeed, 0.1, 2.0);
			if (!pilot.tick(route, gait, ground, cruise, stage.tickStart))
				endErrand(OBSTRUCTION, stage.tickStart);
		} else if (ground.probes.isOn) {
			ground.probes.tick(spot(), Vec3.ZERO);
		}
		gait.tick(route, ground);
		if (ground.isInUse)
			keepToGround();
		activity = Scalar.approach(activity, gait.isStepping ? 1.0 : 0.0, Stage.TICK / 0.25);
		if (!stage.hostOwnsRoot)
			stage.root = new Placement(spot(), Quat.aboutY(route.heading));
		if (hasErrand && !pilot.pursuit.isOn && route.isAtRest() && !gait.isStepping && !loan.isStepping)
			endErrand(ARRIVAL, stage.tickStart);
		isResting = !hasErrand && !ground.isInUse && activity + activityBefore + loan.after == 0.0 && route.isAtRest()
			&& carriageBefore.isStill() && headingBefore == route.heading && positionBefore.equals(route.position);
	}

	function keepToGround():Void {
		if (isGroundNew && !gait.isStepping && ground.isKnown()) {
			gait.review(route, ground);
			isGroundNew = false;
		}
		if (ownsRoot)
			climb.tick(route, gait);
		final level = route.position.y;
		final misfit = gait.leftFooting.misfit(gait.left, level) + gait.rightFooting.misfit(gait.right, level);
		grounding = Scalar.approach(grounding, misfit > 0.005 ? 1.0 : 0.0, Stage.TICK / 0.25);
	}

	override function locate(stage:Stage, mixer:Mixer):Void {
		mixer.hostPlacedRoot = mixer.hostPlacedRoot && !isPlaced;
		mixer.walkLent = loan.at(stage.blend);
		mixer.walkCarried = loan.moved;
		mixer.walkHasLegs = !mixer.hostPlacedRoot && (mask & Part.LEGS) != 0 && weight * visibility(stage) >= 1.0;
		if (!mixer.hostPlacedRoot) {
			final rotation = Quat.aboutY(Scalar.lerp(headingBefore, route.heading, stage.blend));
			mixer.placeRoot(new Placement(positionBefore.lerp(route.position, stage.blend).scaled(size), rotation));
		}
	}

	/** Switched off in mid-stride, it still shows the steps that bring it to a stand. */
	override function visibility(stage:Stage):Float {
		return Math.max(presence(stage), currentActivity(stage)) * (1.0 - loan.at(stage.blend));
	}

	function currentActivity(stage:Stage):Float {
		return Scalar.smoothstep(Scalar.lerp(activityBefore, activity, stage.blend), 0.0, 1.0);
	}

	/**
	 * A host's idle may crouch, or stand side on. The trunk leaves that stance, and the head stays turned as it was.
	 */
	function standUpright(stage:Stage, mixer:Mixer, amount:Float):Void {
		final head = mixer.placement(Bone.Head).rotation;
		mixer.moveHips(stage.figure.offsets[Bone.Hips].minus(mixer.pose.hipsPosition).scaled(amount));
		for (bone in TRUNK)
			mixer.setRotation(bone, Quat.IDENTITY, amount);
		mixer.setRotation(Bone.Head, mixer.placement(Bone.Neck).rotation.inverse().times(head));
	}

	function apply(stage:Stage, mixer:Mixer):Void {
		if (mixer.hostPlacedRoot && !(grounding + groundingBefore > 0.0 && isAtRoot(mixer.pose.root)))
			return;

		// Legs that the host or a clip has posed are left to it, except in a walk or, for the host, on uneven ground.
		final posed = mixer.hostPosedLegs ? 1.0 : mixer.legsClaimed;
		final taken = posed > 0.0 ? posed * currentActivity(stage) : 0.0;
		final held = (1.0 - mixer.legsClaimed)
			* Scalar.smoothstep(Scalar.lerp(groundingBefore, grounding, stage.blend), 0.0, 1.0);
		final amount = mixer.hostPlacedRoot ? held : Math.max(1.0 - posed + taken, held);
		if (taken > 0.0)
			standUpright(stage, mixer, taken);
		final carriage = carriageBefore.lerp(gait.carriage, stage.blend);
		if (!carriage.isStill() || stoopBefore > 0.0)
			carriage.apply(mixer, energy, Scalar.lerp(stoopBefore, climb.stoop, stage.blend));

		if (amount > 0.0) {
			final left = leftBefore.lerp(gait.left, stage.blend);
			final right = rightBefore.lerp(gait.right, stage.blend);
			final leftSlope = leftSlopeBefore.lerp(gait.leftFooting.slope, stage.blend);
			final rightSlope = rightSlopeBefore.lerp(gait.rightFooting.slope, stage.blend);
			Legs.stand(mixer, left.ankle(stage.figure, Bone.LeftToes, leftSlope),
				right.ankle(stage.figure, Bone.RightToes, rightSlope), amount, held * currentActivity(stage));
			mixer.setRotation(Bone.LeftToes, Quat.aboutX(-left.toeBend), amount);
			mixer.setRotation(Bone.RightToes, Quat.aboutX(-right.toeBend), amount);
		}
	}
}
