package mien.bml;

import mien.act.Spot;
import mien.control.EventQueue;
import mien.face.Look;
import mien.gaze.GazeReach;
import mien.gesture.Hand;
import mien.gesture.HandShape;
import mien.gesture.Move;
import mien.math.Scalar;
import mien.math.Vec3;
import mien.speech.Cue;

/** One behaviour of a block, with every name looked up, so that playing it allocates nothing. */
@:internal
class BmlBehaviour {
	/** Bits of `parts`. The head has one for each of its three axes. */
	public static final MOUTH = 1;

	public static final LEGS = 2;
	public static final EYES = 4;
	public static final LEFT_ARM = 8;
	public static final RIGHT_ARM = 16;
	public static final HEAD = 32;

	public var id = "";

	/** Its element's name, and where that is in the document. */
	public var tag = "";

	public var element = 0;
	public var kind = BmlKind.Wait;

	/** The attributes that its prediction repeats, as XML. */
	public var echo = "";

	/** Whether its effect stays after its end, until the next shift of its kind. */
	public var isShift = false;

	public var isRequired = false;

	/** Whether it will not be played. It keeps its times, for the behaviours that refer to it. */
	public var hasFailed = false;

	/** The warning that it failed with. */
	public var failure = "";

	public final warnings:Array<BmlWarning> = [];

	/** The names of its sync points, in order, and the spans between them. */
	public final syncs:Array<String> = ["start"];

	public final spans:Array<BmlSpan> = [];

	/** The span that takes all of any time to spare, or -1 if they share it. */
	public var hold = -1;

	/** What it cannot share with another behaviour. */
	public var parts = 0;

	/** Its first point in the block's network. */
	public var point = 0;

	/** The character's time at each sync point, once it is scheduled. */
	public final times:Array<Float> = [];

	/** How many of its sync points have been played. */
	public var reached = 0;

	/** When it is faded out by a later shift, or by a block that replaces it. */
	public var cutStart = EventQueue.NEVER;

	public var cutEnd = EventQueue.NEVER;

	/** Names the warning that waits for its end, in case the host disturbs it; or 0. */
	public var ticket = 0;

	// What each kind needs.
	public var amount = 1.0;
	public var pace = 1.0;
	public var move = Move.Beat;
	public var hand = Hand.Auto;
	public var shape = HandShape.Open;
	public final looks:Array<Look> = [];
	public final strengths:Array<Float> = [];

	/** For each of BmlPostures' tracks. */
	public final clips:Array<Int> = [];

	public var loops = false;

	/** Its target, and where that was last seen. */
	public var spot = Spot.NOWHERE;

	public var target = Vec3.ZERO;

	/** A gaze's offset, or the head's turn, in radians to the left and up; or the heading that a walk starts with. */
	public var yaw = 0.0;

	public var pitch = 0.0;
	public var reach = GazeReach.Usual;

	/** Where a walk starts. */
	public var origin = Vec3.ZERO;

	public final cues:Array<Cue> = [];

	/** A speech's text as its prediction shows it, cut at its marks. */
	public final runs:Array<String> = [];

	/** Which `voice` command gave its line, or 0. */
	public var voice = 0;

	/** The number that the speech or the walk controller gave it. */
	public var serial = 0;

	public function new() {}

	public function addSync(name:String, least:Float, natural:Float, most:Float = 14400.0):Void {
		syncs.push(name);
		spans.push(new BmlSpan(least, natural, most));
	}

	/** Gives it the sync points of what rises, holds and falls; or of what only rises, if it is a shift. */
	public function addEnvelope(peak:String, rise:Float, sustain:Float, fall:Float, quickest:Float):Void {
		addSync(isShift ? "end" : peak, quickest, rise);
		if (!isShift) {
			hold = 1;
			addSync("relax", 0.0, sustain);
			addSync("end", quickest, fall);
		}
	}

	public function warn(type:String, at:BmlElement, cause:String):Void {
		warnings.push(new BmlWarning(type, at.located(cause)));
	}

	public function fail(type:String, at:BmlElement, cause:String):Void {
		warn(type, at, cause);
		hasFailed = true;
		failure = at.located(cause);
	}

	public function isGesture():Bool {
		return kind == BmlKind.Gesture || kind == BmlKind.Head || kind == BmlKind.Pointing;
	}

	public function start():Float {
		return times[0];
	}

	public function end():Float {
		return times[times.length - 1];
	}

	/** Whether it has begun, and has not yet begun to give way. */
	public function isHeld():Bool {
		return reached > 0 && !hasFailed && cutStart == EventQueue.NEVER && (isShift || reached < releasePoint() + 1);
	}

	/** The sync point at which it lets go of what it holds. */
	public function releasePoint():Int {
		return syncs.length - (kind == BmlKind.Speech || syncs.length == 2 ? 1 : 2);
	}

	/** When nothing of it shows any more. */
	public function goneAt():Float {
		return isShift ? cutEnd : Math.min(end(), cutEnd);
	}

	/** How much of an envelope shows, from 0 to 1. */
	public function level(time:Float):Float {
		final fallen = isShift ? 0.0 : Scalar.smoothstep(time, times[2], times[3]);
		return Scalar.smoothstep(time, times[0], times[1]) * (1.0 - fallen)
			* (1.0 - Scalar.smoothstep(time, cutStart, cutEnd));
	}

	/** Fades it out, unless that has begun. */
	public function cut(from:Float, until:Float):Void {
		if (cutStart == EventQueue.NEVER) {
			cutStart = from;
			cutEnd = until;
		}
	}
}
