package mien.act;

import mien.body.WalkController;
import mien.clips.ClipTrack;
import mien.clips.ClipsController;
import mien.control.EventQueue;
import mien.emotion.EmotionController;
import mien.face.FaceController;
import mien.generated.Names;
import mien.gesture.GestureController;
import mien.gesture.GesturePlan;
import mien.gesture.HandShape;
import mien.gesture.Move;
import mien.gesture.PointController;
import mien.gesture.PointPlan;
import mien.gesture.PointingArm;
import mien.markup.Mark;
import mien.markup.MarkKind;
import mien.markup.MarkTags;
import mien.math.Vec3;
import mien.rig.Words;

/** Turns marks into deeds, and gives the arms and the clips theirs. */
@:internal
@:access(mien.body.WalkController)
@:access(mien.body.Route)
class Director {
	/** The seconds that a pose holds when nothing says how long; and that a clip fades for. */
	static final POSE_SECONDS = 2.0;

	static final FADE = 0.3;

	/** For each track of clips, when to stop what a tag started there. It is empty until a script has a clip. */
	final clipEnds:Array<Float> = [];

	public function new() {}

	/** The mark's names have been checked. */
	public function bind(mark:Mark, spots:Spots, face:FaceController, emotion:EmotionController, clips:ClipsController,
			walk:WalkController):Deed {
		final deed = new Deed();
		deed.kind = mark.kind;
		deed.amount = mark.amount;
		deed.isState = mark.isState();
		final hand = Repertoire.indexIn(Words.split(MarkTags.HANDS), mark.part);
		deed.hand = cast(hand < 0 ? 0 : hand);
		switch mark.kind {
			case MarkKind.Expression:
				deed.handle = face.prepare(mark.name);
			case MarkKind.Emotion:
				deed.handle = emotion.indexOf(mark.name);
			case MarkKind.Clip:
				deed.handle = clips.indexOf(mark.name);
				deed.detail = mark.part == "" ? 0 : Repertoire.indexIn(Repertoire.tracks(), mark.part);
				while (clipEnds.length < Names.CLIP_TRACK.length)
					clipEnds.push(EventQueue.NEVER);
			case MarkKind.Gesture:
				final index = Repertoire.indexIn(Repertoire.gestures(), mark.name);
				final sign:Int = Move.Sign;
				deed.handle = index < sign ? index : sign;
				deed.detail = index - deed.handle;
				deed.lead = GestureController.leadOf(cast deed.handle);
			case MarkKind.Shape:
				deed.detail = Repertoire.indexIn(Repertoire.shapes(), mark.name);
			case MarkKind.Point | MarkKind.Reach:
				deed.spot = spots.find(mark);
				deed.lead = PointController.LEAD;
			case MarkKind.Gaze | MarkKind.Walk | MarkKind.Turn:
				deed.spot = spots.find(mark);
			case _:
		}
		if (mark.kind == MarkKind.Walk) {
			// Room for a waypoint, so that setting off in mid-frame allocates nothing.
			walk.route.waypoints.push(Vec3.ZERO);
			walk.route.waypoints.pop();
		}
		return deed;
	}

	/** `seconds` counts from the stroke, and 0 is the natural length. */
	public static function gesture(deed:Deed, stroke:Float, seconds:Float, gestures:GestureController):Void {
		final move:Move = cast deed.handle;
		final hold = seconds > 0.0 && move != Move.Beat ? seconds : GestureController.holdOf(move, 0.0);
		final shown:HandShape = cast deed.detail;
		final shape = move == Move.Sign ? shown : HandShape.Open;
		gestures.enqueue(new GesturePlan(move, deed.hand, shape, true, deed.amount, stroke, hold));
	}

	public static function aim(deed:Deed, place:Vec3, stroke:Float, seconds:Float, point:PointController):Void {
		final natural = PointController.LENGTH - PointController.LEAD - PointingArm.RETRACTION;
		point.enqueue(new PointPlan(place, deed.hand, deed.kind == MarkKind.Reach, stroke,
			stroke + (seconds > 0.0 ? seconds : natural)));
	}

	/** With a length, the clip loops until then. */
	public function play(deed:Deed, now:Float, seconds:Float, clips:ClipsController):Void {
		final track:ClipTrack = cast deed.detail;
		final length = seconds > 0.0 || clips.lengthOf(deed.handle) > 0.0 ? seconds : POSE_SECONDS;
		clips.start(deed.handle, track, length > 0.0, deed.amount, 1.0, FADE, false);
		clipEnds[deed.detail] = length > 0.0 ? now + length : EventQueue.NEVER;
	}

	public function endClips(now:Float, clips:ClipsController):Void {
		for (track in 0...clipEnds.length) {
			if (now >= clipEnds[track]) {
				clips.stopTrack(cast track, FADE);
				clipEnds[track] = EventQueue.NEVER;
			}
		}
	}
}
