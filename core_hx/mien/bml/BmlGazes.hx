package mien.bml;

import mien.control.Stage;
import mien.gaze.Angles;
import mien.gaze.GazeController;
import mien.gaze.GazeReach;
import mien.math.Scalar;
import mien.math.Trig;
import mien.math.Vec3;
import mien.rig.Words;

/** Reads and plays `gaze`, `gazeShift` and `headDirectionShift`. */
@:internal
@:access(mien.gaze.GazeController)
class BmlGazes {
	static final INFLUENCES = "UNSPECIFIED EYES HEAD NECK SHOULDER WAIST WHOLE";
	static final REACHES = [
		GazeReach.Usual, GazeReach.Eyes, GazeReach.Head, GazeReach.Head,
		GazeReach.Torso, GazeReach.Torso, GazeReach.Torso
	];

	/** Each an eighth of a turn on from the last. */
	static final DIRECTIONS = "RIGHT UPRIGHT UP UPLEFT LEFT DOWNLEFT DOWN DOWNRIGHT";

	/** Seconds by which the eyes have made the widest jump, and the head has all but followed. */
	static final QUICKEST = 0.15;

	static final NATURAL = 0.5;
	static final MOST_YAW = 70.0 * Trig.DEGREE;
	static final MOST_PITCH = 45.0 * Trig.DEGREE;

	public static function readGaze(behaviour:BmlBehaviour, element:BmlElement):Void {
		behaviour.addEnvelope("ready", NATURAL, 1.5, NATURAL, QUICKEST);
		behaviour.parts = behaviour.isShift ? 0 : BmlBehaviour.EYES;
		final influence = BmlAttributes.choice(behaviour, element, "influence", Words.split(INFLUENCES), 0);
		behaviour.reach = REACHES[influence];
		if (influence == REACHES.length - 1)
			behaviour.warn(BmlWarning.ATTRIBUTE, element, "influence=\"WHOLE\" turns the torso, and not the feet");
		final angle = BmlAttributes.number(behaviour, element, "offsetAngle", 0.0, -180.0, 180.0) * Trig.DEGREE;
		if (angle != 0.0) {
			final eighths = BmlAttributes.choice(behaviour, element, "offsetDirection", Words.split(DIRECTIONS), 0);
			final way = 0.25 * Trig.PI * eighths;
			behaviour.yaw = -angle * Trig.cos(way);
			behaviour.pitch = angle * Trig.sin(way);
		}
		BmlAttributes.expect(behaviour, element, "target influence offsetAngle offsetDirection");
	}

	public static function readHeadDirection(behaviour:BmlBehaviour, element:BmlElement):Void {
		behaviour.addEnvelope("ready", 0.6, 0.0, 0.0, QUICKEST);
		BmlAttributes.expect(behaviour, element, "target");
	}

	/** Begins to look, or follows a target that has moved. A shift lies beneath any glance. */
	public static function look(behaviour:BmlBehaviour, now:Float, gaze:GazeController):Void {
		final line = behaviour.target.minus(gaze.viewpoint);
		final way = Vec3.fromAngles(line.yaw() + behaviour.yaw, line.pitch() + behaviour.pitch);
		final isOffset = behaviour.yaw != 0.0 || behaviour.pitch != 0.0;
		final point = isOffset ? gaze.viewpoint.plus(way.scaled(line.length())) : behaviour.target;
		if (!behaviour.isShift) {
			gaze.glance(point, Math.max(0.0, behaviour.times[2] - 0.5 * Stage.TICK - now));
			gaze.glanceReach = behaviour.reach;
			return;
		}
		final wasGlancing = gaze.isGlancing;
		if (behaviour.reached == 0)
			gaze.target.forget();
		gaze.track(point);
		gaze.isGlancing = wasGlancing;
		gaze.targetReach = behaviour.reach;
		if (behaviour.reached == 0)
			gaze.jumpAtOnce();
	}

	/** Ends it before its time. */
	public static function cut(behaviour:BmlBehaviour, now:Float, gaze:GazeController):Void {
		if (behaviour.kind == BmlKind.HeadDirection)
			gaze.targetReach = GazeReach.Usual;
		else if (behaviour.isShift)
			gaze.stop();
		else
			gaze.glanceEnd = now;
	}

	/** Works out the turn on the body that faces the target, as far as a neck goes. The eyes keep their own target. */
	public static function faceTarget(behaviour:BmlBehaviour, stage:Stage, gaze:GazeController):Void {
		gaze.targetReach = GazeReach.Eyes;
		gaze.headGoal = Angles.AHEAD;
		final line = stage.head.toLocal(stage.root.toLocal(behaviour.target));
		final seen = line.withY(line.y - stage.figure.eyeCentre().y);
		behaviour.yaw = Scalar.clamp(seen.yaw(), -MOST_YAW, MOST_YAW);
		behaviour.pitch = Scalar.clamp(seen.pitch(), -MOST_PITCH, MOST_PITCH);
	}
}
