package mien.emotion;

import mien.control.Stage;
import mien.gaze.Angles;
import mien.gaze.Eyes;
import mien.gaze.GazeController;
import mien.math.FloatBuffer;
import mien.math.Quat;
import mien.math.Spring;
import mien.math.Trig;
import mien.pose.Bone;
import mien.pose.Mixer;

/** How the spine, the shoulders, the head and the eyes are held: the first columns of `Bearing`. */
@:internal
class Posture {
	public static final COUNT = 8;

	/** A body takes half a second to follow a face, and the eyes a quarter. */
	static final BODY_RATE = 9.0;

	static final EYE_RATE = 19.0;

	/** Whether it changes nothing. */
	public var isPlain(default, null) = true;

	final angles:Array<Spring> = [];
	var eyeRange = 0.0;
	var fullLook = 1.0;

	public function new() {
		for (_ in 0...COUNT)
			angles.push(new Spring());
	}

	/** `goals` are in degrees. */
	public function step(goals:FloatBuffer, stage:Stage, gaze:GazeController):Void {
		eyeRange = Math.min(gaze.eyeRange, stage.figure.eyeRange) * Trig.DEGREE;
		fullLook = gaze.fullLookAngle * Trig.DEGREE;
		isPlain = true;
		for (i in 0...COUNT) {
			angles[i].chase(goals[i] * Trig.DEGREE, i < Bearing.EYE_YAW ? BODY_RATE : EYE_RATE, Stage.TICK);
			isPlain = isPlain && angles[i].at(0.0) == 0.0 && angles[i].value == 0.0;
		}
	}

	public function apply(blend:Float, mixer:Mixer):Void {
		final stoop = angles[Bearing.STOOP].at(blend);
		final lift = angles[Bearing.SHOULDER_LIFT].at(blend);
		final rounding = angles[Bearing.SHOULDER_ROUNDING].at(blend);

		// The arms give it all back, and so still hang; the head gives it back too, and so has only its own angles.
		turn(mixer, Bone.Spine, 0.35 * stoop, 0.0, 0.0);
		turn(mixer, Bone.Chest, 0.65 * stoop, 0.0, 0.0);
		turn(mixer, Bone.LeftShoulder, 0.0, -rounding, lift);
		turn(mixer, Bone.RightShoulder, 0.0, rounding, -lift);
		turn(mixer, Bone.LeftUpperArm, -stoop, 0.0, -lift);
		turn(mixer, Bone.RightUpperArm, -stoop, 0.0, lift);

		final yaw = angles[Bearing.HEAD_YAW].at(blend);
		final drop = -angles[Bearing.HEAD_PITCH].at(blend);
		final tilt = angles[Bearing.HEAD_TILT].at(blend);
		turn(mixer, Bone.Neck, 0.4 * drop - 0.2 * stoop, 0.4 * yaw, 0.4 * tilt);
		turn(mixer, Bone.Head, 0.6 * drop - 0.8 * stoop, 0.6 * yaw, 0.6 * tilt);

		final aside = angles[Bearing.EYE_YAW].at(blend);
		final up = angles[Bearing.EYE_PITCH].at(blend);
		if (aside != 0.0 || up != 0.0) {
			final beneath = Eyes.current(mixer);
			Eyes.aim(mixer, new Angles(beneath.yaw + aside, beneath.pitch + up), 0.0, eyeRange, fullLook);
		}
	}

	/** A bone with no turn stays the host's. */
	static function turn(mixer:Mixer, bone:Bone, x:Float, y:Float, z:Float):Void {
		if (x != 0.0 || y != 0.0 || z != 0.0)
			mixer.rotate(bone, Quat.slight(x, y, z));
	}
}
