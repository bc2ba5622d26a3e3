package mien.gesture;

import mien.control.Controller;
import mien.control.EventQueue;
import mien.control.Stage;
import mien.control.Status;
import mien.gaze.GazeController;
import mien.math.Quat;
import mien.math.Scalar;
import mien.math.Trig;
import mien.math.Vec3;
import mien.pose.Bone;
import mien.pose.Mixer;
import mien.pose.Part;
import mien.pose.Side;

/**
 * Points at or reaches for a place in the world. The eyes get there first, and then go back.
 *
 * It comes after gaze, which may turn the torso, so the finger holds its target whatever the body does.
 */
@:controller("point", Gaze)
@:part("acting")
@:startsOn
@:allow(mien.act)
@:allow(mien.behaviour)
@:allow(mien.bml)
class PointController extends Controller {
	/** A hand has got there. The value is its Hand. */
	@:event static final STROKE = GestureTrack.STROKE_EVENT;

	/** A hand is back, or has been given another place. The value is its Hand. */
	@:event static final END = GestureTrack.END_EVENT;

	/** The natural seconds from the start to the stroke, and for the whole of a point that markup asks for. */
	static final LEAD = 0.7;

	static final LENGTH = 2.5;
	static final MOST_WAITING = 4;

	/** How far the chest turns on the root, and the head on the chest. */
	static final MOST_TWIST = 60.0 * Trig.DEGREE;

	static final MOST_NECK = 75.0 * Trig.DEGREE;

	/** How long the eyes stay on the place. At 0 they are left alone. */
	@:setting(0, 60, "s") public var glanceSeconds = 1.3;

	/** Whether an arm is out, or on its way out or back. */
	public var isPointing(default, null) = false;

	@:rare final left = new PointingArm(Side.Left);
	@:rare final right = new PointingArm(Side.Right);

	/** The first `waitingCount` have not begun. */
	final waiting:Array<PointPlan> = [];

	var waitingCount = 0;
	var glanceEnd = Stage.LONG_AGO;

	/** Points at a place within 0.7 s, for `seconds` in all, or at 0 until `stop`. Call it again as the place moves. */
	@:command
	public function at(point:Vec3, hand:Hand = Hand.Auto, @:range(0, 86400, "s") seconds:Float = 0.0):Status {
		return enqueue(new PointPlan(point, hand, false, time + LEAD, releaseAfter(time, seconds)));
	}

	/** As `at`, but puts an open palm on the place, or as near to it as the arm goes. */
	@:command
	public function reach(point:Vec3, hand:Hand = Hand.Auto, @:range(0, 86400, "s") seconds:Float = 0.0):Status {
		return enqueue(new PointPlan(point, hand, true, time + LEAD, releaseAfter(time, seconds)));
	}

	/** Lowers that hand, or else both. */
	@:command
	public function stop(hand:Hand = Hand.Both):Status {
		var kept = 0;
		for (i in 0...waitingCount) {
			final plan = waiting[i];
			if ((hand == Hand.Left || hand == Hand.Right) && plan.hand != hand) {
				final remaining = plan.hand != Hand.Both ? plan.hand : hand == Hand.Left ? Hand.Right : Hand.Left;
				waiting[kept] = new PointPlan(plan.target, remaining, plan.reaches, plan.stroke, plan.release);
				kept++;
			}
		}
		waitingCount = kept;
		if (hand != Hand.Right)
			left.retract(time);
		if (hand != Hand.Left)
			right.retract(time);
		return Status.Ok;
	}

	function makeRoom():Void {
		events.open();
		while (waiting.length < MOST_WAITING)
			waiting.push(PointPlan.NONE);
	}

	static function releaseAfter(start:Float, seconds:Float):Float {
		return seconds > 0.0 ? start + seconds - PointingArm.RETRACTION : EventQueue.NEVER;
	}

	function enqueue(plan:PointPlan):Status {
		makeRoom();

		// Of several calls for one hand between two ticks, the last stands.
		if (waitingCount > 0) {
			final last = waiting[waitingCount - 1];
			if (last.hand == plan.hand && Math.abs(last.stroke - plan.stroke) <= 2.0 * Stage.TICK)
				waitingCount--;
		}
		if (waitingCount == MOST_WAITING)
			return Status.WrongLength;
		waiting[waitingCount] = plan;
		waitingCount++;
		isPointing = true;
		return Status.Ok;
	}

	function direct(stage:Stage, gaze:GazeController, gesture:GestureController):Void {
		if (!isPointing)
			return;
		var kept = 0;
		for (i in 0...waitingCount) {
			final plan = waiting[i];
			if (stage.tickEnd > plan.stroke - LEAD) {
				begin(stage, gaze, plan, gesture.leftHanded);
			} else {
				waiting[kept] = plan;
				kept++;
			}
		}
		waitingCount = kept;
		share(left, gesture.left);
		share(right, gesture.right);
	}

	function begin(stage:Stage, gaze:GazeController, plan:PointPlan, leftHanded:Bool):Void {
		final hand = plan.hand == Hand.Auto ? nearer(stage, plan.target, leftHanded) : plan.hand;
		final isNew = !(hand == Hand.Left ? left.continues(stage, plan) : right.continues(stage, plan));
		if (isNew)
			glanceEnd = Math.min(time + glanceSeconds, Math.max(plan.stroke, plan.release));
		if (enabled && weight > 0.0 && (mask & Part.EYES) != 0 && glanceEnd > time) {
			final sight = hand == Hand.Left ? left.sight(stage, plan.target) : right.sight(stage, plan.target);
			gaze.glance(sight, glanceEnd - time);
		}
		if (hand != Hand.Right)
			left.begin(stage, events, plan);
		else if (plan.hand == Hand.Auto)
			left.retract(time);
		if (hand != Hand.Left)
			right.begin(stage, events, plan);
		else if (plan.hand == Hand.Auto)
			right.retract(time);
	}

	/** The hand on the target's side. One that is already out keeps a target up to 30 degrees across. */
	function nearer(stage:Stage, target:Vec3, leftHanded:Bool):Hand {
		final seen = stage.root.toLocal(target);
		final preference = leftHanded ? 0.02 : -0.02;
		final bias = left.isEngaged() == right.isEngaged() ? preference : left.isEngaged() ? 0.58 : -0.58;
		return seen.x + bias * Math.max(seen.z, 1e-3) > 0.0 ? Hand.Left : Hand.Right;
	}

	/** Of a point and an explicit gesture that want one arm, the later has it. */
	function share(arm:PointingArm, other:GestureArm):Void {
		if (other.track.isExplicit() && other.track.start >= arm.start)
			arm.retract(time);
		other.isPointing = enabled && arm.isEngaged();
		if (other.isPointing)
			other.track.retract(time);
	}

	function tick(stage:Stage):Void {
		if (!isPointing)
			return;
		left.tick(stage, events);
		right.tick(stage, events);
		isPointing = waitingCount > 0 || left.isBusy() || right.isBusy();
	}

	function apply(stage:Stage, mixer:Mixer):Void {
		if (!isPointing)
			return;
		final leftShare = mixer.allows(Bone.LeftHand) ? left.amount(stage.blend) : 0.0;
		final rightShare = mixer.allows(Bone.RightHand) ? right.amount(stage.blend) : 0.0;
		final wanted = leftShare * left.twist(stage.blend) + rightShare * right.twist(stage.blend);
		if (wanted != 0.0 && mixer.allows(Bone.Chest))
			twist(mixer, Scalar.clamp(wanted, -MOST_TWIST, MOST_TWIST));
		final chest = mixer.placement(Bone.UpperChest);
		left.apply(mixer, chest, stage.blend);
		right.apply(mixer, chest, stage.blend);
	}

	/** Turns the chest at least this far to the left of the root, under a head that stays as it is if it can. */
	static function twist(mixer:Mixer, wanted:Float):Void {
		final chest = mixer.placement(Bone.UpperChest).rotation;
		final neck = mixer.pose.localRotation(Bone.Neck).times(mixer.pose.localRotation(Bone.Head));
		final way = Scalar.signed(1.0, wanted);
		final lacking = way * (wanted - mixer.pose.root.rotation.inverse().times(chest).forward().yaw());
		final turn = way * Scalar.clamp(lacking, 0.0, 2.0 * Math.abs(wanted));
		final third = Quat.aboutY(turn / 3.0);
		mixer.rotate(Bone.Spine, third);
		mixer.rotate(Bone.Chest, third);
		mixer.rotate(Bone.UpperChest, third);

		final back = way * Scalar.clamp(MOST_NECK + way * neck.forward().yaw(), 0.0, way * turn);
		final head = chest.times(Quat.aboutY(turn - back)).times(neck);
		mixer.rotate(Bone.Neck, Quat.aboutY(-0.4 * back));
		mixer.setRotation(Bone.Head, mixer.placement(Bone.Neck).rotation.inverse().times(head));
	}
}
