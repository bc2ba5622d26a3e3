package mien.gaze;

import mien.control.Stage;
import mien.math.Quat;
import mien.math.Scalar;
import mien.math.Spring;
import mien.math.Trig;
import mien.pose.Bone;
import mien.pose.Mixer;

/** What the neck and the torso add to a gaze shift. The limits are comfortable ones, tuned by eye. */
@:internal
class HeadTurn {
	static final NECK_YAW = 70.0 * Trig.DEGREE;
	static final NECK_PITCH = 45.0 * Trig.DEGREE;
	static final TORSO_YAW = 40.0 * Trig.DEGREE;
	static final TORSO_PITCH = 15.0 * Trig.DEGREE;

	/** The torso joins in once the head must turn further than this. */
	static final EASY_TURN = 35.0 * Trig.DEGREE;

	/** With this rate the head has covered about 13% of a 50 degree shift when the eyes land. */
	static final NECK_RATE = 10.0;

	static final TORSO_RATE = 5.0;

	/** How many seconds the torso starts after the head. */
	static final TORSO_LAG = 0.12;

	/** A goal that moves by less than this in a tick is moving smoothly. */
	static final SMOOTH = 8.0 * Trig.DEGREE;

	final neckYaw = new Spring();
	final neckPitch = new Spring();
	final torsoYaw = new Spring();
	final torsoPitch = new Spring();
	var goal = Angles.AHEAD;
	var torsoGoal = Angles.AHEAD;
	var neckStart = Stage.LONG_AGO;
	var torsoStart = Stage.LONG_AGO;

	public function new() {}

	/** Holds the head back behind the eyes: 139 ms for a shift of 10 degrees, 50 ms for one of 40. */
	public function lagBehind(start:Float, shift:Float):Void {
		// An earlier wait is not prolonged, or a target that keeps jumping would freeze the head.
		if (start < torsoStart)
			return;
		neckStart = start + Scalar.lerp(0.139, 0.05, Scalar.ramp(shift, 10.0 * Trig.DEGREE, 40.0 * Trig.DEGREE));
		torsoStart = neckStart + TORSO_LAG;
	}

	/** Moves toward a total turn of `wanted`. */
	public function tick(stage:Stage, wanted:Angles, useNeck:Bool, useTorso:Bool):Void {
		final used = Angles.of(stage.headTurn.forward());
		final before = neckGoal(used, useNeck);
		if (stage.tickEnd > neckStart)
			goal = wanted;
		if (stage.tickEnd > torsoStart) {
			final slack = useNeck ? EASY_TURN : 0.0;
			final gain = !useTorso ? 0.0 : useNeck ? 0.5 : 1.0;
			torsoGoal = new Angles(excess(goal.yaw, slack, gain, TORSO_YAW),
				excess(goal.pitch, slack, gain, TORSO_PITCH));
		}

		// Smooth changes, as when the body turns under the head, are partly met at once.
		final after = neckGoal(used, useNeck);
		final carry = stage.tickStart > torsoStart && before.squaredDistanceTo(after) < SMOOTH * SMOOTH ? 0.5 : 0.0;
		neckYaw.chase(after.yaw, NECK_RATE, Stage.TICK, carry * (after.yaw - before.yaw));
		neckPitch.chase(after.pitch, NECK_RATE, Stage.TICK, carry * (after.pitch - before.pitch));
		torsoYaw.chase(torsoGoal.yaw, TORSO_RATE, Stage.TICK);
		torsoPitch.chase(torsoGoal.pitch, TORSO_RATE, Stage.TICK);
	}

	/** The whole turn at the end of the tick. */
	public function total():Angles {
		return new Angles(neckYaw.value + torsoYaw.value, neckPitch.value + torsoPitch.value);
	}

	public function apply(mixer:Mixer, blend:Float):Void {
		final twist = torsoYaw.at(blend);
		final bend = torsoPitch.at(blend);
		if (twist != 0.0 || bend != 0.0) {
			final third = Quat.fromAngles(twist * (1.0 / 3.0), bend * (1.0 / 3.0));
			mixer.rotate(Bone.Spine, third);
			mixer.rotate(Bone.Chest, third);
			mixer.rotate(Bone.UpperChest, third);
		}

		final yaw = neckYaw.at(blend);
		final pitch = neckPitch.at(blend);
		if (yaw != 0.0 || pitch != 0.0) {
			// The head takes whatever the neck leaves, so that the two together do not tilt it.
			final neck = Quat.fromAngles(0.4 * yaw, 0.4 * pitch);
			mixer.rotate(Bone.Neck, neck);
			mixer.rotate(Bone.Head, neck.inverse().times(Quat.fromAngles(yaw, pitch)));
		}
	}

	/** What the torso leaves, within the reach that the host's own head turn, `used`, leaves. */
	function neckGoal(used:Angles, useNeck:Bool):Angles {
		if (!useNeck)
			return Angles.AHEAD;
		return new Angles(spare(goal.yaw - torsoYaw.value, goal.yaw, used.yaw, NECK_YAW),
			spare(goal.pitch - torsoPitch.value, goal.pitch, used.pitch, NECK_PITCH));
	}

	/** Never turns against `whole`, so the neck does not swing back while the torso is still unwinding. */
	static function spare(turn:Float, whole:Float, used:Float, limit:Float):Float {
		if (turn * whole <= 0.0)
			return 0.0;
		return Scalar.clamp(turn, Math.min(0.0, -limit - used), Math.max(0.0, limit - used));
	}

	static function excess(turn:Float, slack:Float, gain:Float, limit:Float):Float {
		return Scalar.signed(Scalar.clamp(gain * (Math.abs(turn) - slack), 0.0, limit), turn);
	}
}
