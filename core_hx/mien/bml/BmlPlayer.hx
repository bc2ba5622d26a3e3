package mien.bml;

import mien.act.ActController;
import mien.behaviour.BehaviourController;
import mien.body.WalkController;
import mien.clips.ClipsController;
import mien.control.EventQueue;
import mien.control.Stage;
import mien.gaze.GazeController;
import mien.gaze.GazeReach;
import mien.gesture.GestureController;
import mien.gesture.PointController;
import mien.math.Placement;
import mien.math.Quat;
import mien.pose.Bone;
import mien.pose.Mixer;
import mien.speech.SpeechController;

/** Plays a plan. It shows faces and turns the head itself, and has the other controllers do the rest. */
@:internal
@:access(mien.act.ActController)
class BmlPlayer {
	/** The seconds in which what is replaced fades out. */
	static final FADE = 0.4;

	/** A line whose audio is this many seconds from its end, at its end, counts as spoken. */
	static final SPEECH_SLACK = 0.25;

	public final postures = new BmlPostures();

	/** The stage's head without a headDirectionShift, while it has one. */
	public var isHeadTurned(default, null) = false;

	var unturnedHead = Placement.ORIGIN;

	public function new() {}

	/** Plays each sync point on the tick that starts nearest to it. What lets go does so before what begins. */
	public function play(plan:BmlPlan, mayBegin:Bool, events:EventQueue, stage:Stage, act:ActController,
			manners:BehaviourController, speech:SpeechController, gaze:GazeController, gesture:GestureController,
			point:PointController, walk:WalkController, clips:ClipsController):Void {
		final horizon = stage.tickStart + 0.5 * Stage.TICK;
		var postureFade = -1.0;
		for (pass in 0...2) {
			for (block in plan.blocks) {
				for (behaviour in block.behaviours) {
					final isNew = behaviour.reached == 0;
					if (block.isReplaced || behaviour.hasFailed || isNew != (pass == 1) || behaviour.start() > horizon)
						continue;
					behaviour.hasFailed = isNew && !mayBegin;
					if (behaviour.hasFailed)
						continue;
					if (isNew && behaviour.isShift) {
						plan.cutShifts(behaviour.kind, behaviour.start(), behaviour.end());
						if (behaviour.kind == BmlKind.Gaze && behaviour.reach != GazeReach.Eyes)
							plan.cutShifts(BmlKind.HeadDirection, behaviour.start(), behaviour.end());
					}
					if (isNew || (behaviour.spot.index >= 0 && behaviour.isHeld())) {
						final target = act.spots.locate(behaviour.spot, stage, manners);
						final hasMoved = target.minus(behaviour.target).length() > 0.0;
						behaviour.target = target;
						if (isNew || hasMoved)
							aim(behaviour, stage, gaze, point, walk);
					}
					if (isNew)
						begin(behaviour, events, stage, speech, gesture);
					final fade = advance(behaviour, horizon, plan.feedback, stage, speech, gesture, point);
					postureFade = Math.max(postureFade, fade);
					if (behaviour.kind == BmlKind.Locomotion && BmlWalks.isUnderWay(behaviour, walk))
						stage.manner.walkSpeed *= behaviour.pace;
				}
			}
		}
		if (postureFade >= 0.0)
			postures.assume(plan.blocks, postureFade, clips);
		plan.feedback.tell(events, stage.tickStart, horizon);
	}

	/** Ends all that is playing or waiting. */
	public function interrupt(plan:BmlPlan, now:Float, speech:SpeechController, gaze:GazeController,
			gesture:GestureController, point:PointController, walk:WalkController, clips:ClipsController):Void {
		for (block in plan.blocks) {
			for (behaviour in block.behaviours) {
				if (!behaviour.isHeld())
					continue;
				if (behaviour.kind == BmlKind.Speech && BmlSpeech.isSaying(behaviour, speech))
					speech.stop();
				else if (behaviour.kind == BmlKind.Locomotion && BmlWalks.isUnderWay(behaviour, walk))
					walk.stop();
				else if (behaviour.kind == BmlKind.Gaze || behaviour.kind == BmlKind.HeadDirection)
					BmlGazes.cut(behaviour, now, gaze);
				else if (behaviour.isGesture())
					BmlGestures.release(behaviour, now, now + behaviour.spans[5].natural, gesture, point);
			}
		}
		plan.replace(now, now + FADE);
		postures.assume(plan.blocks, FADE, clips);
	}

	/** Tells gaze of a headDirectionShift, as if it were the host's own animation, until `restoreHead`. */
	public function turnHead(plan:BmlPlan, stage:Stage, shown:Float):Void {
		final turn = headTurn(plan, stage.tickEnd, shown);
		isHeadTurned = turn.w != 1.0;
		if (isHeadTurned) {
			unturnedHead = stage.head;
			stage.head = new Placement(stage.head.position, stage.head.rotation.times(turn));
		}
	}

	public function restoreHead(stage:Stage):Void {
		stage.head = unturnedHead;
		isHeadTurned = false;
	}

	public static function show(plan:BmlPlan, now:Float, mixer:Mixer):Void {
		for (block in plan.blocks) {
			for (behaviour in block.behaviours) {
				if (behaviour.kind == BmlKind.Face && behaviour.reached > 0 && now < behaviour.goneAt()) {
					final level = behaviour.amount * behaviour.level(now);
					for (i in 0...behaviour.looks.length)
						behaviour.looks[i].write(level * behaviour.strengths[i], mixer);
				}
			}
		}
		final turn = headTurn(plan, now, 1.0);
		if (turn.w != 1.0) {
			final neck = Quat.IDENTITY.blend(turn, 0.4);
			mixer.rotate(Bone.Neck, neck);
			mixer.rotate(Bone.Head, neck.inverse().times(turn));
		}
	}

	/** Begins what has a target, or follows a target that has moved. */
	static function aim(behaviour:BmlBehaviour, stage:Stage, gaze:GazeController, point:PointController,
			walk:WalkController):Void {
		if (behaviour.kind == BmlKind.Gaze)
			BmlGazes.look(behaviour, stage.tickStart, gaze);
		else if (behaviour.kind == BmlKind.Pointing)
			BmlGestures.aim(behaviour, stage, behaviour.target, point);
		else if (behaviour.kind == BmlKind.Locomotion)
			BmlWalks.go(behaviour, walk);
		else if (behaviour.kind == BmlKind.HeadDirection && behaviour.reached == 0)
			BmlGazes.faceTarget(behaviour, stage, gaze);
	}

	static function begin(behaviour:BmlBehaviour, events:EventQueue, stage:Stage, speech:SpeechController,
			gesture:GestureController):Void {
		if (behaviour.kind == BmlKind.Speech) {
			BmlSpeech.say(behaviour, speech);
			events.add(BmlNews.Speech, stage.tickStart, behaviour.voice);
		} else if (behaviour.kind == BmlKind.Gesture || behaviour.kind == BmlKind.Head) {
			BmlGestures.begin(behaviour, stage, gesture);
		}
	}

	/** Passes the sync points that are due. If that changes the postures, it gives the seconds to fade; or else -1. */
	static function advance(behaviour:BmlBehaviour, horizon:Float, feedback:BmlFeedback, stage:Stage,
			speech:SpeechController, gesture:GestureController, point:PointController):Float {
		if (behaviour.kind == BmlKind.Speech && behaviour.ticket != 0 && BmlSpeech.isSaying(behaviour, speech)
			&& speech.position + SPEECH_SLACK >= behaviour.end() - behaviour.start()) {
			feedback.withdraw(behaviour.ticket);
			behaviour.ticket = 0;
		}
		var fade = -1.0;
		while (behaviour.reached < behaviour.times.length && behaviour.times[behaviour.reached] <= horizon) {
			final sync = behaviour.reached;
			final isRelease = sync == behaviour.releasePoint() && !behaviour.isShift;
			behaviour.reached++;
			if (behaviour.kind == BmlKind.Clips && (sync == 0 || isRelease))
				fade = Math.max(0.0, behaviour.times[sync + 1] - stage.tickStart);
			else if (behaviour.kind == BmlKind.Locomotion && isRelease && BmlWalks.hasArrived(behaviour, stage))
				feedback.withdraw(behaviour.ticket);
			else if (behaviour.isGesture() && isRelease)
				BmlGestures.release(behaviour, stage.tickStart, behaviour.end(), gesture, point);
		}
		return fade;
	}

	static function headTurn(plan:BmlPlan, at:Float, shown:Float):Quat {
		var yaw = 0.0;
		var pitch = 0.0;
		for (block in plan.blocks) {
			for (behaviour in block.behaviours) {
				if (behaviour.kind == BmlKind.HeadDirection && behaviour.reached > 0) {
					yaw += behaviour.level(at) * behaviour.yaw;
					pitch += behaviour.level(at) * behaviour.pitch;
				}
			}
		}
		return yaw == 0.0 && pitch == 0.0 ? Quat.IDENTITY : Quat.fromAngles(shown * yaw, shown * pitch);
	}
}
