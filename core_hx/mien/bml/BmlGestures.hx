package mien.bml;

import mien.control.EventQueue;
import mien.control.Stage;
import mien.gesture.GestureController;
import mien.gesture.GesturePlan;
import mien.gesture.GestureTrack;
import mien.gesture.Hand;
import mien.gesture.HandShape;
import mien.gesture.Move;
import mien.gesture.PointController;
import mien.gesture.PointPlan;
import mien.gesture.PointingArm;
import mien.gesture.Rhythm;
import mien.math.Vec3;
import mien.rig.Words;

/** Reads `gesture`, `head` and `pointing`, and takes their controllers through each phase at its own time. */
@:internal
@:access(mien.control.Controller)
@:access(mien.gesture.GestureController)
@:access(mien.gesture.PointController)
class BmlGestures {
	/** Places among their seven sync points. */
	static final READY = 1;

	static final STROKE_START = 2;
	static final STROKE = 3;
	static final STROKE_END = 4;

	/** A beat, a wave, a shrug, and then a hand raised in each HandShape but the first. */
	public static final LEXEMES = "BEAT WAVE SHRUG OPEN_HAND FLAT_HAND FIST INDEX_UP THUMBS_UP "
		+ "VICTORY PINCH CUPPED_HAND";

	static final MOVES = [Move.Beat, Move.Wave, Move.Shrug];
	static final HEAD_LEXEMES = "NOD SHAKE TILT";
	static final HEAD_MOVES = [Move.Nod, Move.Shake, Move.Tilt];
	static final MODES = "UNSPECIFIED LEFT_HAND RIGHT_HAND BOTH_HANDS";
	static final HANDS = [Hand.Auto, Hand.Left, Hand.Right, Hand.Both];

	/** `lexeme` is a place in LEXEMES. */
	public static function readGesture(behaviour:BmlBehaviour, element:BmlElement, lexeme:Int,
			gesture:GestureController):Void {
		behaviour.move = lexeme < MOVES.length ? MOVES[lexeme] : Move.Sign;
		behaviour.shape = lexeme < MOVES.length ? HandShape.Open : cast lexeme - MOVES.length + 1;
		readMode(behaviour, element, behaviour.move == Move.Shrug ? Hand.Both : gesture.preferred());
		final rhythm = Rhythm.OF_MOVES[behaviour.move];
		addPhases(behaviour, GestureTrack.QUICKEST_RISE, behaviour.move == Move.Beat ? rhythm.swing : rhythm.hold, 0.0);
		behaviour.hold = STROKE;
		behaviour.amount = BmlAttributes.number(behaviour, element, "amount", 1.0, 0.0, 2.0);
		BmlAttributes.expect(behaviour, element, "lexeme mode amount");
	}

	public static function readHead(behaviour:BmlBehaviour, element:BmlElement):Void {
		final lexeme = BmlAttributes.choice(behaviour, element, "lexeme", Words.split(HEAD_LEXEMES), -1);
		final axis = lexeme < 0 ? 0 : lexeme;
		behaviour.move = HEAD_MOVES[axis];
		behaviour.parts = BmlBehaviour.HEAD << axis;
		behaviour.amount = BmlAttributes.number(behaviour, element, "amount", 1.0, 0.0, 2.0);

		// The stroke is the first nod, or half of the first shake. A tilt is held, and not repeated.
		final repetition = Math.ffloor(BmlAttributes.number(behaviour, element, "repetition", 1.0, 1.0, 100.0));
		final rhythm = Rhythm.OF_MOVES[behaviour.move];
		final swinging = rhythm.swing * (2.0 * repetition - (behaviour.move == Move.Nod ? 2.0 : 1.0));
		final isTilt = behaviour.move == Move.Tilt;
		addPhases(behaviour, GestureTrack.QUICKEST, isTilt ? rhythm.hold : swinging, isTilt ? 0.0 : 0.5 * swinging);
		BmlAttributes.expect(behaviour, element, isTilt ? "lexeme amount" : "lexeme amount repetition");
	}

	/** The finger is on its target from ready until relax. */
	public static function readPointing(behaviour:BmlBehaviour, element:BmlElement, nearer:Hand):Void {
		readMode(behaviour, element, nearer);
		behaviour.addSync("ready", GestureTrack.QUICKEST_RISE, PointController.LEAD);
		for (name in ["strokeStart", "stroke", "strokeEnd"])
			behaviour.addSync(name, 0.0, 0.0);
		behaviour.addSync("relax", 0.0, 1.0);
		behaviour.addSync("end", 0.25, PointingArm.RETRACTION);
		behaviour.hold = STROKE_END;
		BmlAttributes.expect(behaviour, element, "target mode");
	}

	/** Gives a behaviour the seven sync points of its move. */
	public static function addPhases(behaviour:BmlBehaviour, quickest:Float, swinging:Float, leastSwinging:Float):Void {
		final rhythm = Rhythm.OF_MOVES[behaviour.move];
		final preparation = rhythm.lead - rhythm.stroke;
		final leastPreparation = Math.min(preparation, 0.6 * quickest);
		behaviour.addSync("ready", leastPreparation, preparation);
		behaviour.addSync("strokeStart", 0.0, 0.0);
		behaviour.addSync("stroke", quickest - leastPreparation, rhythm.stroke);
		behaviour.addSync("strokeEnd", leastSwinging, swinging);
		behaviour.addSync("relax", 0.0, 0.0);
		behaviour.addSync("end", 0.7 * quickest, rhythm.retraction);
	}

	static function readMode(behaviour:BmlBehaviour, element:BmlElement, usual:Hand):Void {
		final hand = HANDS[BmlAttributes.choice(behaviour, element, "mode", Words.split(MODES), 0)];
		behaviour.hand = hand == Hand.Auto ? usual : hand;
		behaviour.parts = (behaviour.hand == Hand.Right ? 0 : BmlBehaviour.LEFT_ARM)
			+ (behaviour.hand == Hand.Left ? 0 : BmlBehaviour.RIGHT_ARM);
	}

	public static function begin(behaviour:BmlBehaviour, stage:Stage, gesture:GestureController):Void {
		final plan = new GesturePlan(behaviour.move, behaviour.hand, behaviour.shape, true, behaviour.amount,
			behaviour.times[STROKE], EventQueue.NEVER);
		if (behaviour.amount == 0.0)
			return;
		if (plan.usesHead())
			gesture.beginHead(stage, plan, behaviour.amount, true);
		else
			gesture.beginArms(stage, plan, behaviour.amount);
		gesture.isGesturing = true;
		retime(behaviour, gesture.left.track);
		retime(behaviour, gesture.right.track);
		for (track in gesture.head)
			retime(behaviour, track);
	}

	/** An arm swings at its own pace for as long as it is given. The head keeps the count of its nods. */
	static function retime(behaviour:BmlBehaviour, track:GestureTrack):Void {
		if (!isPlaying(behaviour, track))
			return;
		final seconds = behaviour.times[STROKE_END + 1] - behaviour.times[STROKE];
		final isCounted = behaviour.kind == BmlKind.Head && seconds > 0.0;
		final pace = isCounted ? Math.max(behaviour.spans[STROKE].natural / seconds, 1e-6) : 1.0;
		track.retime(behaviour.times[READY], behaviour.times[STROKE_START], pace);
	}

	/** Retracts it by the time `until`, wherever nothing else has taken over. */
	public static function release(behaviour:BmlBehaviour, now:Float, until:Float, gesture:GestureController,
			point:PointController):Void {
		if (behaviour.kind == BmlKind.Pointing) {
			lower(behaviour, until, point.left);
			lower(behaviour, until, point.right);
			return;
		}
		retract(behaviour, gesture.left.track, now, until);
		retract(behaviour, gesture.right.track, now, until);
		for (track in gesture.head)
			retract(behaviour, track, now, until);
	}

	static function retract(behaviour:BmlBehaviour, track:GestureTrack, now:Float, until:Float):Void {
		// A shrug brings a tilt of the head with it.
		final isEscort = behaviour.move == Move.Shrug && track.plan.move == Move.Tilt && !track.plan.isExplicit;
		if (isPlaying(behaviour, track) || (isEscort && track.isEngaged() && track.plan.hold == EventQueue.NEVER)) {
			track.retract(now);
			track.glide.arrival = until;
		}
	}

	static function isPlaying(behaviour:BmlBehaviour, track:GestureTrack):Bool {
		return track.isEngaged() && track.plan.move == behaviour.move && track.plan.stroke == behaviour.times[STROKE];
	}

	/** Begins to point, or follows a target that has moved. It leaves the eyes to the planner. */
	public static function aim(behaviour:BmlBehaviour, stage:Stage, target:Vec3, point:PointController):Void {
		final plan = new PointPlan(target, behaviour.hand, false, behaviour.times[READY], EventQueue.NEVER);
		if (behaviour.hand != Hand.Right)
			point.left.begin(stage, point.events, plan);
		if (behaviour.hand != Hand.Left)
			point.right.begin(stage, point.events, plan);
		point.isPointing = true;
	}

	static function lower(behaviour:BmlBehaviour, until:Float, arm:PointingArm):Void {
		if (arm.isEngaged() && arm.plan.stroke == behaviour.times[READY] && arm.plan.hand == behaviour.hand)
			arm.retractBy(until);
	}
}
