package mien.gesture;

import mien.clips.ClipsController;
import mien.control.Controller;
import mien.control.EventQueue;
import mien.control.Stage;
import mien.control.Status;
import mien.gaze.Angles;
import mien.gaze.GazeController;
import mien.math.Quat;
import mien.math.Scalar;
import mien.math.Trig;
import mien.pose.Bone;
import mien.pose.Mixer;
import mien.pose.Part;
import mien.pose.Side;

/**
 * Waves, shrugs, beats, nods, shakes and tilts, and shapes the hands, with no clips.
 *
 * Gestures of different parts overlap, and a new one takes a part over from wherever it has got to.
 */
@:controller("gesture", Gesture)
@:part("acting")
@:startsOn
@:allow(mien.act)
@:allow(mien.behaviour)
@:allow(mien.bml)
@:allow(mien.gesture.PointController)
class GestureController extends Controller {
	/** A gesture's stroke has landed. The value is its Move. */
	@:event static final STROKE = GestureTrack.STROKE_EVENT;

	/** A gesture is over, or another has taken its place. The value is its Move. */
	@:event static final END = GestureTrack.END_EVENT;

	static final MOST_WAITING = 12;

	/** The head's turn at the stroke of an ordinary nod, shake and tilt, tuned by eye. */
	static final NOD_ANGLE = 11.0 * Trig.DEGREE;

	static final SHAKE_ANGLE = 13.0 * Trig.DEGREE;
	static final TILT_ANGLE = 12.0 * Trig.DEGREE;

	/** Whether it prefers its left hand. */
	@:setting public var leftHanded = false;

	/** Whether a gesture or a hand shape shows, or is about to. */
	public var isGesturing(default, null) = false;

	final left = new GestureArm();
	final right = new GestureArm();

	/** For the nod, the shake and the tilt. */
	final head = [new GestureTrack(), new GestureTrack(), new GestureTrack()];

	/** The first `waitingCount` have not begun. It never grows, because gestures are asked for in mid-frame. */
	final waiting:Array<GesturePlan> = [];

	var waitingCount = 0;

	/** The turn that gaze gives the head in a later layer, at the last two ticks. The hands must allow for it. */
	var look = Angles.AHEAD;

	var lookBefore = Angles.AHEAD;

	public function new() {
		super();
		for (_ in 0...MOST_WAITING)
			waiting.push(GesturePlan.NONE);
	}

	/** Waves a raised hand. With `seconds` at 0, as in every gesture, it takes its natural time. */
	@:command
	public function wave(hand:Hand = Hand.Auto, @:range(0, 2) amount:Float = 1.0,
			@:range(0, 86400, "s") seconds:Float = 0.0):Status {
		return make(Move.Wave, hand, amount, time + leadOf(Move.Wave), seconds);
	}

	/** Lifts the shoulders and turns the palms up. */
	@:command
	public function shrug(hand:Hand = Hand.Auto, @:range(0, 2) amount:Float = 1.0,
			@:range(0, 86400, "s") seconds:Float = 0.0):Status {
		return make(Move.Shrug, hand, amount, time + leadOf(Move.Shrug), seconds);
	}

	/** Stresses a word with a stroke of the hand, 0.55 s from now. The hand waits a little for another. */
	@:command
	public function beat(hand:Hand = Hand.Auto, @:range(0, 2) amount:Float = 1.0):Status {
		return make(Move.Beat, hand, amount, time + leadOf(Move.Beat), 0.0);
	}

	/** Nods twice, or for `seconds`. */
	@:command
	public function nod(@:range(0, 2) amount:Float = 1.0, @:range(0, 86400, "s") seconds:Float = 0.0):Status {
		return make(Move.Nod, Hand.Auto, amount, time + leadOf(Move.Nod), seconds);
	}

	/** Shakes the head. */
	@:command
	public function shake(@:range(0, 2) amount:Float = 1.0, @:range(0, 86400, "s") seconds:Float = 0.0):Status {
		return make(Move.Shake, Hand.Auto, amount, time + leadOf(Move.Shake), seconds);
	}

	/** Tilts the head toward the left or the right shoulder, or else toward either. */
	@:command
	public function tilt(side:Hand = Hand.Auto, @:range(0, 2) amount:Float = 1.0,
			@:range(0, 86400, "s") seconds:Float = 0.0):Status {
		return make(Move.Tilt, side, amount, time + leadOf(Move.Tilt), seconds);
	}

	/** Raises a hand to show a shape, such as a thumbs-up. */
	@:command
	public function sign(shape:HandShape, hand:Hand = Hand.Auto, @:range(0, 86400, "s") seconds:Float = 0.0):Status {
		return enqueue(new GesturePlan(Move.Sign, hand, shape, true, 1.0, time + leadOf(Move.Sign),
			holdOf(Move.Sign, seconds)));
	}

	/** Shapes the fingers and leaves the arm alone. With `seconds` at 0 they stay so until `stop`. */
	@:command
	public function shape(shape:HandShape, hand:Hand = Hand.Auto, @:range(0, 86400, "s") seconds:Float = 0.0):Status {
		final until = seconds > 0.0 ? time + seconds : EventQueue.NEVER;
		final chosen = hand == Hand.Auto ? preferred() : hand;
		if (chosen != Hand.Right)
			left.keep(shape, until);
		if (chosen != Hand.Left)
			right.keep(shape, until);
		isGesturing = true;
		return Status.Ok;
	}

	/** Retracts every gesture, and lets go of the hands' shapes. */
	@:command
	public function stop():Status {
		waitingCount = 0;
		left.keep(HandShape.Relaxed, Stage.LONG_AGO);
		right.keep(HandShape.Relaxed, Stage.LONG_AGO);
		left.track.retract(time);
		right.track.retract(time);
		for (track in head)
			track.retract(time);
		return Status.Ok;
	}

	/** The natural time from a gesture's start until its stroke lands. */
	static function leadOf(move:Move):Float {
		return Rhythm.OF_MOVES[move].lead;
	}

	/** The natural time from a gesture's start to its end. */
	static function lengthOf(move:Move):Float {
		final rhythm = Rhythm.OF_MOVES[move];
		return rhythm.lead + rhythm.hold + rhythm.retraction;
	}

	static function holdOf(move:Move, seconds:Float):Float {
		return Rhythm.OF_MOVES[move].hold + (seconds > 0.0 ? seconds - lengthOf(move) : 0.0);
	}

	/** An explicit gesture, whose stroke lands at the time `stroke` or as soon after it as a body can. */
	function make(move:Move, hand:Hand, amount:Float, stroke:Float, seconds:Float):Status {
		final shortened = Math.max(0.0, time + leadOf(move) - stroke);
		return enqueue(new GesturePlan(move, hand, HandShape.Open, true, amount, stroke,
			holdOf(move, seconds > 0.0 ? seconds + shortened : 0.0)));
	}

	/** An automatic gesture, which is dropped if something explicit has its part. Its nod is a single one. */
	function suggest(move:Move, hand:Hand, amount:Float, stroke:Float):Status {
		return enqueue(new GesturePlan(move, hand, HandShape.Open, false, amount, stroke,
			move == Move.Nod ? 0.0 : holdOf(move, 0.0)));
	}

	function enqueue(plan:GesturePlan):Status {
		if (plan.amount <= 0.0)
			return Status.Ok;
		if (waitingCount == MOST_WAITING)
			return Status.WrongLength;
		waiting[waitingCount] = plan;
		waitingCount++;
		isGesturing = true;
		return Status.Ok;
	}

	function preferred():Hand {
		return leftHanded ? Hand.Left : Hand.Right;
	}

	@:access(mien.gaze.GazeController)
	function direct(stage:Stage, gaze:GazeController, clips:ClipsController):Void {
		if (!isGesturing)
			return;
		final parts = clips.partsPlaying();
		left.isInClip = (parts & Part.LEFT_ARM) != 0;
		right.isInClip = (parts & Part.RIGHT_ARM) != 0;
		lookBefore = look;
		look = gaze.head.total();
	}

	function tick(stage:Stage):Void {
		if (!isGesturing)
			return;
		var kept = 0;
		for (i in 0...waitingCount) {
			final plan = waiting[i];
			if (!offer(stage, plan)) {
				waiting[kept] = plan;
				kept++;
			}
		}
		waitingCount = kept;
		left.tick(stage, events);
		right.tick(stage, events);
		isGesturing = waitingCount > 0 || left.isBusy() || right.isBusy();
		for (track in head) {
			track.tick(stage, events);
			isGesturing = isGesturing || track.isBusy();
		}
	}

	/** Begins or drops a gesture whose time has come. False if it must wait on. */
	function offer(stage:Stage, plan:GesturePlan):Bool {
		if (stage.tickEnd <= plan.stroke - plan.rhythm().lead)
			return false;

		// A run of one gesture lets each stroke land. Strokes too close to tell apart become one.
		final leftDue = plan.hand == Hand.Right ? Stage.LONG_AGO : left.track.strokeDue(plan);
		final rightDue = plan.hand == Hand.Left ? Stage.LONG_AGO : right.track.strokeDue(plan);
		final due = plan.usesHead() ? head[axisOf(plan.move)].strokeDue(plan) : Math.max(leftDue, rightDue);
		if (due > Stage.LONG_AGO)
			return plan.stroke < due + GestureTrack.QUICKEST;

		final size = Math.min(2.0, plan.amount * Scalar.clamp(stage.manner.energy, 0.3, 2.0));
		if (plan.usesHead())
			beginHead(stage, plan, size, true);
		else
			beginArms(stage, plan, size);
		return true;
	}

	static function axisOf(move:Move):Int {
		return (move : Int) - (Move.Nod : Int);
	}

	function beginHead(stage:Stage, plan:GesturePlan, size:Float, reports:Bool):Void {
		if (!plan.isExplicit && (head[0].isExplicit() || head[1].isExplicit() || head[2].isExplicit()))
			return;
		for (track in head) {
			if (plan.isExplicit && !track.isExplicit())
				track.retract(stage.tickStart);
		}
		final chance = random.uniform();
		final isRight = plan.move != Move.Nod && (plan.hand == Hand.Right || (plan.hand != Hand.Left && chance < 0.5));
		head[axisOf(plan.move)].begin(stage, events, plan, 0, isRight ? -size : size, reports);
	}

	function beginArms(stage:Stage, plan:GesturePlan, size:Float):Void {
		final now = stage.tickStart;
		final hand = plan.hand == Hand.Auto ? handFor(plan, now) : plan.hand;
		final usesLeft = hand != Hand.Right && (plan.isExplicit || left.isFree(now));
		final usesRight = hand != Hand.Left && (plan.isExplicit || right.isFree(now));

		// Close beats mostly keep their form, as a speaker's do.
		final chance = random.uniform();
		var form = ArmForms.choose(plan.move, plan.shape, random.uniform());
		if (plan.move == Move.Beat && chance < 0.55 && (left.isBeating() || right.isBeating()))
			form = right.isBeating() ? right.track.form : left.track.form;

		// No two are quite alike, and nor are two hands.
		final leftSize = size * random.between(0.85, 1.1);
		final rightSize = size * random.between(0.85, 1.1);
		if (usesLeft)
			left.track.begin(stage, events, plan, form, leftSize, !usesRight);
		if (usesRight)
			right.track.begin(stage, events, plan, form, rightSize, true);
		if (plan.move == Move.Shrug && (usesLeft || usesRight)) {
			final aside = new GesturePlan(Move.Tilt, hand, plan.shape, false, 1.0, plan.stroke, plan.hold);
			beginHead(stage, aside, 0.5 * size, false);
		}
	}

	/** The hand to use when none was named. */
	function handFor(plan:GesturePlan, now:Float):Hand {
		final isLeftFree = left.isFree(now);
		if (left.isPointing != right.isPointing)
			return left.isPointing ? Hand.Right : Hand.Left;
		if (plan.move != Move.Beat)
			return plan.move == Move.Shrug ? Hand.Both : preferred();
		if (left.isBeating() || right.isBeating())
			return !left.isBeating() ? Hand.Right : right.isBeating() ? Hand.Both : Hand.Left;
		if (isLeftFree != right.isFree(now))
			return isLeftFree ? Hand.Left : Hand.Right;
		final chance = random.uniform();
		return chance < 0.1 + 0.2 * plan.amount ? Hand.Both : (chance < 0.82) == leftHanded ? Hand.Left : Hand.Right;
	}

	function apply(stage:Stage, mixer:Mixer):Void {
		if (!isGesturing)
			return;
		final pitch = NOD_ANGLE * head[0].glide.at(0, stage.blend);
		final yaw = SHAKE_ANGLE * head[1].glide.at(0, stage.blend);
		final roll = -TILT_ANGLE * head[2].glide.at(0, stage.blend);
		if (pitch != 0.0 || yaw != 0.0 || roll != 0.0) {
			mixer.rotate(Bone.Neck, Quat.slight(0.3 * pitch, 0.3 * yaw, 0.4 * roll));
			mixer.rotate(Bone.Head, Quat.slight(0.7 * pitch, 0.7 * yaw, 0.6 * roll));
		}
		if (left.isBusy() || right.isBusy()) {
			final turn = lookBefore.lerp(look, stage.blend);
			final coming = Quat.fromAngles(turn.yaw, turn.pitch);
			left.apply(mixer, Side.Left, stage.blend, coming);
			right.apply(mixer, Side.Right, stage.blend, coming);
		}
	}
}
