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

/**
 * Walks and turns on a level floor, with no clips. The height of each point is ignored.
 *
 * Each `to`, `follow` and `face` ends in one event, whose value counts those commands from 1. Its weight and mask
 * apply to the limbs: the root moves regardless. Switched off, it stops.
 */
@:controller("walk", Gait)
@:startsOn
class WalkController extends Controller {
	/** It has reached its point, or faced it, and both feet are down. */
	@:event static final ARRIVAL = 0;

	/** Another command, a root sample or being switched off ended it early. */
	@:event static final INTERRUPTION = 1;

	public static final MOST_WAYPOINTS = 10000;

	static final TRUNK = [Bone.Hips, Bone.Spine, Bone.Chest, Bone.UpperChest, Bone.Neck];

	/** A comfortable walk is 1.27 to 1.46 (Bohannon 1997). On an avatar it scales with the root of leg length. */
	@:setting(0.1, 2, "m/s") public var speed = 1.35;

	/** Whether it is on its way, or still coming to a stand. */
	public var isWalking(get, never):Bool;

	final route = new Route();
	final gait = new Gait();
	final ground = new Ground();
	var size = 1.0;
	var loan = Loan.NONE;
	@:allow(mien.rig.Overlay) var errands = 0;
	var hasErrand = false;
	var isErrandNew = false;
	var isPlaced = false;
	var isFacing = false;
	var faced = Vec3.ZERO;

	/** How far it has taken the legs over from the host's animation. */
	var activity = 0.0;

	// As they were at the start of the tick.
	var activityBefore = 0.0;
	var positionBefore = Vec3.ZERO;
	var headingBefore = 0.0;
	var leftBefore = Foot.beside(Vec3.ZERO, 0.0, Foot.STANCE, 1.0);
	var rightBefore = Foot.beside(Vec3.ZERO, 0.0, Foot.STANCE, -1.0);
	var carriageBefore = Carriage.STILL;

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

	/** Slows to a stand. */
	@:command
	public function stop():Status {
		abandon(time);
		return Status.Ok;
	}

	/** Stands at a point at once, turned `heading` to the left of +Z. The point's height becomes the floor's. */
	@:command
	public function place(point:Vec3, @:range(-360, 360, "degrees") heading:Float = 0.0):Status {
		abandon(time);
		standAt(point, heading * Trig.DEGREE);
		isPlaced = true;
		return Status.Ok;
	}

	function get_isWalking():Bool {
		return hasErrand || gait.isStepping || loan.isStepping;
	}

	/** Lets a walk that was ordered after the `count`th go on from the next root sample, instead of ending there. */
	@:allow(mien.rig.Overlay)
	function spareErrandAfter(count:Int):Void {
		isErrandNew = hasErrand && errands != count;
	}

	function beginErrand():Void {
		abandon(time);
		errands++;
		hasErrand = true;
		isErrandNew = true;
	}

	function abandon(at:Float):Void {
		if (hasErrand)
			events.add(INTERRUPTION, at, errands);
		hasErrand = false;
		isErrandNew = false;
		isFacing = false;
		route.clear();
	}

	function standAt(point:Vec3, heading:Float):Void {
		ground.standAt(point);
		route.place(point.scaled(1.0 / size), heading);
		gait.plant(route);
		loan = Loan.NONE;
		remember();
	}

	function remember():Void {
		activityBefore = activity;
		positionBefore = route.position;
		headingBefore = route.heading;
		leftBefore = gait.left;
		rightBefore = gait.right;
		carriageBefore = gait.carriage;
	}

	/** Bodies of any size walk alike at the same Froude number: lengths scale with the leg, and times with its root. */
	override function refit(stage:Stage):Void {
		final spot = route.position.scaled(size);
		final left = stage.figure.restPosition(Bone.LeftToes);
		final right = stage.figure.restPosition(Bone.RightToes);
		size = stage.figure.size;
		ground.size = size;
		route.interval = Stage.TICK / Math.sqrt(size);
		gait.stance = new Vec3(Math.max(0.5 * (left.x - right.x) / size, 0.02), 0.0, 0.5 * (left.z + right.z) / size);
		abandon(time);
		standAt(spot, route.heading);
	}

	function tick(stage:Stage):Void {
		final isHostsMove = stage.hostMovedRoot && !isPlaced;
		if (hasErrand && (!enabled || (isHostsMove && !isErrandNew)))
			abandon(stage.tickStart);
		if (isHostsMove)
			standAt(stage.root.position, stage.root.rotation.forward().yaw());
		if (hasErrand || isPlaced)
			stage.hostOwnsRoot = false;
		isErrandNew = false;
		isPlaced = false;

		remember();
		if (isFacing)
			route.face(faced.scaled(1.0 / size));
		if (isWalking || !route.isAtRest())
			route.tick(speed, gait.speedLimit(route, speed), gait.headingLimit(1.0), gait.headingLimit(-1.0));
		gait.tick(route);
		activity = Scalar.approach(activity, gait.isStepping ? 1.0 : 0.0, Stage.TICK / 0.25);
		if (!stage.hostOwnsRoot)
			stage.root = new Placement(route.position.scaled(size), Quat.aboutY(route.heading));
		if (hasErrand && route.isAtRest() && !gait.isStepping && !loan.isStepping) {
			events.add(ARRIVAL, stage.tickStart, errands);
			hasErrand = false;
			isFacing = false;
		}
	}

	override function locate(stage:Stage, mixer:Mixer):Void {
		mixer.hostPlacedRoot = mixer.hostPlacedRoot && !isPlaced;
		mixer.walkLent = loan.at(stage.blend);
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
		if (mixer.hostPlacedRoot)
			return;

		// Legs that the host or a clip has posed are left to it, except in a walk.
		final posed = mixer.hostPosedLegs ? 1.0 : mixer.legsClaimed;
		final taken = posed > 0.0 ? posed * currentActivity(stage) : 0.0;
		final amount = 1.0 - posed + taken;
		if (taken > 0.0)
			standUpright(stage, mixer, taken);
		final carriage = carriageBefore.lerp(gait.carriage, stage.blend);
		if (!carriage.isStill())
			carriage.apply(mixer);

		if (amount > 0.0) {
			final left = leftBefore.lerp(gait.left, stage.blend);
			final right = rightBefore.lerp(gait.right, stage.blend);
			Legs.stand(mixer, left.ankle(stage.figure, Bone.LeftToes), right.ankle(stage.figure, Bone.RightToes),
				amount);
			mixer.setRotation(Bone.LeftToes, Quat.aboutX(-left.toeBend), amount);
			mixer.setRotation(Bone.RightToes, Quat.aboutX(-right.toeBend), amount);
		}
	}
}
