package mien.gesture;

import mien.control.EventQueue;
import mien.control.Stage;
import mien.math.Placement;
import mien.math.Quat;
import mien.math.Scalar;
import mien.math.Trig;
import mien.math.Vec3;
import mien.pose.Bone;
import mien.pose.Mixer;
import mien.pose.Side;

/** One arm of the point controller. */
@:internal
class PointingArm {
	/** The natural seconds that it takes to come down. */
	public static final RETRACTION = 0.8;

	/** An arm reaches behind by its own side, and across the body for all but the last 10 degrees. */
	static final MIDDLE_YAW = 10.0 * Trig.DEGREE;

	/** How far round from the chest's front an arm aims. */
	static final MOST_ACROSS = 120.0 * Trig.DEGREE;

	static final MOST_BEHIND = 140.0 * Trig.DEGREE;

	/** Beyond this, gaze keeps to whichever side it was on. */
	static final FURTHEST_GLANCE = 154.0 * Trig.DEGREE;

	/** A bearing that changes by more than this in a tick has jumped, and the arm takes its time to follow. */
	static final JUMP = 6.0 * Trig.DEGREE;

	/** On the standard body, the least distance that it aims at from the point between its shoulders. */
	static final NEAREST = 0.28;

	public var plan(default, null) = PointPlan.NONE;
	public var phase(default, null) = GesturePhase.Rest;
	public var start(default, null) = Stage.LONG_AGO;

	final side:Side;
	final fingers = new Fingers();

	/** How far the arm has been taken over, and how far it reaches rather than points. */
	final glide = new Glide(2);

	/** What the arm's bearing lacks of the target's, while it catches up. */
	final lag = new Glide(3);

	/** The target's yaw, pitch and nearness from between the shoulders, in the root's frame, mirrored. */
	var bearing = Vec3.ZERO;

	/** The same with the lag, at the two ends of the tick. */
	var shown = Vec3.ZERO;

	var shownBefore = Vec3.ZERO;

	/** The point between the shoulders, and the distance from it at which nearness is 1. */
	var centre = Vec3.ZERO;

	var range = NEAREST;
	var isNew = false;
	var pace = 1.0;

	public function new(side:Side) {
		this.side = side;
	}

	public function isEngaged():Bool {
		return phase == GesturePhase.Stroke || phase == GesturePhase.Hold;
	}

	public function isBusy():Bool {
		return phase != GesturePhase.Rest || glide.at(0, 0.5) != 0.0 || fingers.isBusy();
	}

	/** Where to glance. For a target far behind, that is as far as the eyes go on the side that this arm goes round. */
	public function sight(stage:Stage, target:Vec3):Vec3 {
		final seen = ArmPose.mirror(stage.root.toLocal(target), side);
		final yaw = MIDDLE_YAW + Trig.wrap(seen.yaw() - MIDDLE_YAW);
		if (Math.abs(yaw) <= FURTHEST_GLANCE)
			return target;
		final level = Vec3.fromAngles(Scalar.signed(FURTHEST_GLANCE, yaw), 0.0).scaled(seen.withY(0.0).length());
		return stage.root.toWorld(ArmPose.mirror(level.withY(seen.y), side));
	}

	/** Whether `next` only moves the target of an open-ended point a little, as a host does that calls every frame. */
	public function continues(stage:Stage, next:PointPlan):Bool {
		final from = stage.root.toWorld(centre);
		return isEngaged() && next.reaches == plan.reaches && Math.min(next.release, plan.release) == EventQueue.NEVER
			&& next.target.minus(from).angleTo(plan.target.minus(from)) < 2.0 * JUMP;
	}

	public function begin(stage:Stage, events:EventQueue, next:PointPlan):Void {
		if (continues(stage, next)) {
			plan = new PointPlan(next.target, plan.hand, plan.reaches, plan.stroke, plan.release);
			return;
		}
		final wasBusy = isBusy();
		end(events, stage.tickStart);
		plan = next;
		phase = GesturePhase.Stroke;
		start = stage.tickStart;
		isNew = true;
		glide.setGoal(0, 1.0);
		glide.setGoal(1, plan.reaches ? 1.0 : 0.0);
		if (!wasBusy)
			glide.skip(1);
		glide.arrival = Math.max(plan.stroke, start + GestureTrack.QUICKEST_RISE);
		fingers.take(plan.reaches ? HandShape.Cupped : HandShape.Point, glide.arrival - 0.1);
	}

	public function retract(now:Float):Void {
		retractBy(now + RETRACTION / pace);
	}

	public function retractBy(until:Float):Void {
		if (!isEngaged())
			return;
		phase = GesturePhase.Retraction;
		glide.setGoal(0, 0.0);
		glide.arrival = until;
		fingers.release(glide.arrival);
	}

	public function tick(stage:Stage, events:EventQueue):Void {
		if (!isBusy())
			return;
		pace = Math.sqrt(Scalar.clamp(stage.manner.energy, 0.4, 2.0));
		if (phase == GesturePhase.Hold && stage.tickStart >= plan.release)
			retract(stage.tickStart);
		shownBefore = shown;
		if (isEngaged())
			follow(stage);
		lag.tick(stage);
		shown = bearing.plus(lagging());
		glide.tick(stage);
		fingers.tick(stage);
		if (phase == GesturePhase.Stroke && stage.tickEnd >= glide.arrival) {
			phase = GesturePhase.Hold;
			events.add(GestureTrack.STROKE_EVENT, stage.tickStart, hand());
		} else if (phase == GesturePhase.Retraction && stage.tickEnd >= glide.arrival) {
			end(events, stage.tickStart);
		}
	}

	function follow(stage:Stage):Void {
		final shoulder = stage.figure.restPosition(Bone.LeftUpperArm);
		centre = new Vec3(0.0, shoulder.y, shoulder.z);
		final line = ArmPose.mirror(stage.root.toLocal(plan.target).minus(centre), side);
		final nearest = Math.max(NEAREST * stage.figure.size, 1.5 * shoulder.x);

		// Round the back, it keeps to the way it has gone for 5 degrees more.
		final yaw = line.yaw();
		final kept = bearing.x + Trig.wrap(yaw - bearing.x);
		final keeps = !isNew && Math.abs(kept - MIDDLE_YAW) < 185.0 * Trig.DEGREE;
		final next = new Vec3(keeps ? kept : MIDDLE_YAW + Trig.wrap(yaw - MIDDLE_YAW), line.pitch(),
			nearest / Math.max(line.length(), nearest));
		final change = bearing.minus(next);
		if (glide.value(0) == 0.0) {
			lag.skip(0);
			shownBefore = next;
		} else if (isNew || change.length() > JUMP) {
			lag.shift(0, change.x);
			lag.shift(1, change.y);
			lag.shift(2, change.z);
			final way = lagging().length();
			lag.arrival = Math.max(glide.arrival, stage.tickStart + 0.25 + 0.14 * way);
			glide.arrival = phase == GesturePhase.Stroke && isNew ? lag.arrival : glide.arrival;
		}
		bearing = next;
		range = nearest;
		isNew = false;
	}

	function lagging():Vec3 {
		return new Vec3(lag.value(0), lag.value(1), lag.value(2));
	}

	function end(events:EventQueue, now:Float):Void {
		if (phase != GesturePhase.Rest)
			events.add(GestureTrack.END_EVENT, now, hand());
		phase = GesturePhase.Rest;
	}

	function hand():Hand {
		return side == Side.Left ? Hand.Left : Hand.Right;
	}

	public function amount(blend:Float):Float {
		return Scalar.clamp(glide.at(0, blend), 0.0, 1.0);
	}

	/** How far to the left the chest should face for this arm to be comfortable. */
	public function twist(blend:Float):Float {
		final now = shownBefore.lerp(shown, blend);
		final beyond = 0.5 * Math.max(0.0, now.x - 75.0 * Trig.DEGREE)
			+ 0.45 * Math.min(0.0, now.x + 10.0 * Trig.DEGREE);
		return (side == Side.Left ? beyond : -beyond) * (1.0 - steepness(now.y));
	}

	/** From 0 to 1, as a pitch nears straight up or down, where yaw means nothing. */
	static function steepness(pitch:Float):Float {
		return Scalar.smoothstep(Math.abs(pitch), 55.0 * Trig.DEGREE, 88.0 * Trig.DEGREE);
	}

	public function apply(mixer:Mixer, chest:Placement, blend:Float):Void {
		fingers.apply(mixer, side, blend);
		final taken = amount(blend);
		if (taken == 0.0)
			return;
		final figure = mixer.pose.figure;
		final now = shownBefore.lerp(shown, blend);

		// Until the chest has turned, or if it may not, the arm goes only as far round as a shoulder allows.
		final facing = ArmPose.mirror(mixer.pose.root.rotation.inverse().times(chest.rotation).forward(), side).yaw();
		final slack = 90.0 * Trig.DEGREE * steepness(now.y);
		final yaw = Scalar.clamp(now.x, facing - MOST_ACROSS - slack, facing + MOST_BEHIND + slack);

		// No elbow can draw back from something close behind the shoulder.
		final nearest = 1.0 - 0.38 * Scalar.smoothstep(now.x, 60.0 * Trig.DEGREE, 120.0 * Trig.DEGREE);
		final line = Vec3.fromAngles(yaw, now.y).scaled(range / Scalar.clamp(now.z, 1e-7, nearest));
		final world = mixer.pose.root.toWorld(centre.plus(ArmPose.mirror(line, side)));
		final target = ArmPose.mirror(chest.toLocal(world), side);
		final reach = Scalar.clamp(glide.at(1, blend), 0.0, 1.0);

		final beneath = ArmPose.beneath(mixer, side);
		final clearance = Clearance.around(mixer, side, Quat.IDENTITY);
		final sweep = 0.75 * (yaw - facing - MIDDLE_YAW) * (1.0 - steepness(now.y));
		final clear = clearance.cleared(figure, ArmAim.arm(figure, side, beneath.collar, target, reach, sweep));
		final aimed = ArmAim.finger(figure, side, clear, target, reach);

		// The elbow bends on the way up and down, so that the hand is thrust out rather than swung.
		final fold = 3.6 * taken * (1.0 - taken) * Scalar.ramp(now.y, -0.5 * Trig.PI, 0.0);
		final arm = clearance.eased(figure, beneath.toward(aimed, taken).adjusted(Vec3.ZERO, fold), taken);

		// Clearing the bent hand may have moved the arm again.
		final settled = Scalar.smoothstep(taken, 0.85, 1.0);
		arm.toward(ArmAim.finger(figure, side, arm, target, reach), settled).apply(mixer, side);
	}
}
